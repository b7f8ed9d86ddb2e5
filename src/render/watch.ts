/** Tells what a pattern does by watching it run. It knows less than `identify`, but is a small part of its code. */
import type { Identity } from "../analysis/identify.ts";
import type { Task } from "../core/task.ts";
import type { Universe } from "../engines/universe.ts";
import { boundsOf, populationOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { crop, sameCells, translate } from "../pattern/transform.ts";

export type Behaviour = Pick<Identity, "kind" | "period" | "dx" | "dy" | "lifespan">;

export const UNKNOWN: Behaviour = { kind: "unknown", period: null, dx: 0, dy: 0, lifespan: null };

/** A gun has at least this many cells, which tells it from some ash that stays where a small seed was. */
const LEAST_GUN_CELLS = 20n;

/** Watching ends once a pattern has grown by more cells than any gun fires in the time. */
const MOST_NEW_CELLS = 5000n;

/** An oscillator or a spaceship, if the universe that started from the pattern now has the same shape again. */
export function findRepeat(pattern: Pattern, universe: Universe): Behaviour | undefined {
  if (universe.population !== populationOf(pattern)) return undefined;
  const [before, now] = [boundsOf(pattern), universe.bounds];
  if (!before || !now) return undefined;
  const [dx, dy] = [Number(now.x - before.x), Number(now.y - before.y)];
  if (!sameCells(universe.toPattern(), translate(pattern, dx, dy))) return undefined;
  const period = Number(universe.generation - pattern.generation);
  return { kind: dx === 0 && dy === 0 ? "oscillator" : "spaceship", period, dx, dy, lifespan: null };
}

/** Compares each generation with the first, and with the last whose number was a power of two. */
export function* watchBehaviour(pattern: Pattern, universe: Universe, limit: number): Task<Behaviour> {
  const [home, first] = [boundsOf(pattern), populationOf(pattern)];
  if (!home) return { ...UNKNOWN, kind: "empty" };
  universe.load(pattern);
  let earlier = { time: 0, whole: pattern, atHome: pattern, isAsh: false };
  for (let time = 1; time <= limit; time++) {
    yield* universe.advanceTask(1);
    yield;
    const { population } = universe;
    if (population > first + MOST_NEW_CELLS) break;
    const repeat = findRepeat(pattern, universe);
    if (repeat) return repeat;
    const now = universe.toPattern();
    const period = time - earlier.time;
    const gain = population - populationOf(earlier.whole);
    if (gain === 0n && sameCells(now, earlier.whole)) {
      return { ...UNKNOWN, kind: "settles", period, lifespan: earlier.whole.generation };
    }
    const atHome = crop(now, home);
    const staying = populationOf(atHome);
    // No gun has a period as short as that of the blinkers and blocks that a soup leaves behind.
    if (period > 2 && gain > 0n && staying >= LEAST_GUN_CELLS && 2n * staying > first) {
      if (staying === populationOf(earlier.atHome) && sameCells(atHome, earlier.atHome) && !earlier.isAsh) {
        return { ...UNKNOWN, kind: "gun", period };
      }
    }
    if (period === 2 && sameCells(atHome, earlier.atHome)) earlier.isAsh = true;
    if ((time & (time - 1)) === 0) earlier = { time, whole: now, atHome, isAsh: false };
  }
  return UNKNOWN;
}
