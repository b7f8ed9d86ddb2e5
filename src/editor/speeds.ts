import type { Text } from "../core/language.ts";
import { grouped } from "../core/numbers.ts";

/** How fast a board plays. */
export interface Speed {
  /** `steady` keeps to the clock, `flat out` runs all it can, and `doubling` makes each step twice the last. */
  readonly pace: "steady" | "flat out" | "doubling";
  readonly stepsPerSecond: number;
  /** The generations in one step. */
  readonly stride: bigint;
  /** Steps that were missed in so many milliseconds are added to the next. Otherwise lost time is not made up. */
  readonly catchUpMs?: number;
}

type NamedSpeed = Speed & { readonly label: Text };

function steady(stepsPerSecond: number, stride = 1): NamedSpeed {
  const rate = grouped(stepsPerSecond * stride);
  const label = { en: `${rate} gen/s`, ja: `毎秒${rate}世代` };
  return { label, pace: "steady", stepsPerSecond, stride: BigInt(stride) };
}

/** From slowest to fastest. */
export const SPEEDS: readonly NamedSpeed[] = [
  ...[1, 2, 4, 8, 15, 30, 60].map((rate) => steady(rate)),
  ...[4, 16, 64].map((stride) => steady(60, stride)),
  { label: { en: "Flat out", ja: "最高速" }, pace: "flat out", stepsPerSecond: 60, stride: 256n },
  { label: { en: "Doubling", ja: "倍々で加速" }, pace: "doubling", stepsPerSecond: 8, stride: 1024n },
];

/** The index of the steady speed that is nearest to so many generations a second. */
export function nearestSpeed(rate: number): number {
  const errors = SPEEDS.map(({ pace, stepsPerSecond, stride }) =>
    pace === "steady" ? Math.abs(Math.log((stepsPerSecond * Number(stride)) / rate)) : Infinity,
  );
  return errors.indexOf(Math.min(...errors));
}

/** Slow enough to follow a glider by eye. */
export const DEFAULT_SPEED = 3;
