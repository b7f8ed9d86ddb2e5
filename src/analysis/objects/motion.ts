/** How something repeats: after `period` generations it is as it was, moved by (dx, dy). */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export type PeriodicKind = "still life" | "oscillator" | "spaceship";
export type GrowingKind = "gun" | "puffer";
export type PatternKind = "empty" | PeriodicKind | GrowingKind | "quadratic growth" | "settles" | "unknown";

export const moves = ({ dx, dy }: Motion): boolean => dx !== 0 || dy !== 0;

export const sameVelocity = (a: Motion, b: Motion): boolean =>
  a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;

export function kindOf(motion: Motion): PeriodicKind {
  if (moves(motion)) return "spaceship";
  return motion.period === 1 ? "still life" : "oscillator";
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The first generation at which all of these are back in phase. Infinity if that is past 2^53. */
export function commonPeriod(motions: readonly Pick<Motion, "period">[]): number {
  let common = 1;
  for (const { period } of motions) {
    common *= period / gcd(common, period);
    if (common > Number.MAX_SAFE_INTEGER) return Infinity;
  }
  return common;
}
