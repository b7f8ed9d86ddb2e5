/** How to show a pattern in motion: for how long, which cells to keep in view, and whether to travel with it. */
import { canAnalyse } from "../analysis/fate/probe.ts";
import { identifyTask } from "../analysis/identify.ts";
import { gcd } from "../analysis/objects/motion.ts";
import { type Bounds, makeBounds, uniteBounds } from "../core/bounds.ts";
import type { Task } from "../core/task.ts";
import type { Universe } from "../engines/universe.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { crop, sameCells } from "../pattern/transform.ts";
import { isShownWhole, surroundings } from "./picture.ts";
import { moveByCells, pan, rowHeightOf, type Viewport } from "./viewport.ts";
import { type Behaviour, findRepeat, UNKNOWN } from "./watch.ts";

/** A spaceship moves (dx, dy) cells in each period. */
export interface Drift {
  readonly dx: number;
  readonly dy: number;
  readonly period: number;
}

export interface AnimationPlan {
  /** The cells to keep in view, as they lie at the start. */
  readonly area: Bounds;
  readonly frames: number;
  /** Whether there is more to see after the last frame, as the pattern has not yet settled or come round. */
  readonly unfinished: boolean;
  /** The generations to skip so that the last frame leads back to the first: a gun must first fill the view. */
  readonly warmUp: bigint;
  /** The generations after which the picture repeats, if it does from the start. */
  readonly period?: number;
  /** Set for a spaceship, which the view follows. */
  readonly drift?: Drift;
}

export interface PlanOptions {
  /** The longest period to look for. */
  readonly limit: number;
  readonly frames?: number;
  /** Generations from one frame to the next. */
  readonly step?: number;
}

/** The length of an animation of something that does not repeat. */
export const USUAL_FRAMES = 200;

/** How long the end of a pattern that settles is left on show. */
const CLOSING_FRAMES = 10;

/** The generations that it takes to know a common gun or spaceship. */
const LEAST_ANALYSED_GENERATIONS = 500;

const MOST_ANALYSED_CELLS = 20_000n;
const MOST_ANALYSED_SPAN = 1_000_000n;

/** The room around a gun for its stream, in cells. */
const GUN_MARGIN = 10n;
const MOST_WARM_UP_PERIODS = 100;

/** Plans an animation by running the pattern in `universe`, whose contents are replaced. */
export function* planAnimation(
  pattern: Pattern,
  universe: Universe,
  options: PlanOptions,
): Task<AnimationPlan> {
  const { limit, step = 1 } = options;
  // A period far longer than the frames asked for would change nothing in them.
  const longest = Math.max(LEAST_ANALYSED_GENERATIONS, 4 * step * (options.frames ?? limit));
  const identity = yield* findBehaviour(pattern, universe, Math.min(limit, longest));
  return yield* planForBehaviour(identity, pattern, universe, options);
}

/** The same for a pattern whose behaviour is known. */
export function* planForBehaviour(
  identity: Behaviour,
  pattern: Pattern,
  universe: Universe,
  options: PlanOptions,
): Task<AnimationPlan> {
  const { limit, step = 1 } = options;
  const { kind, period, dx, dy } = identity;
  const { width, height } = pattern.topology;
  // On a board that is shown whole, the view stays put while a spaceship goes round.
  const laps =
    kind === "spaceship" && ((dx !== 0 && isShownWhole(width)) || (dy !== 0 && isShownWhole(height)));
  const drift = kind === "spaceship" && period && !laps ? { dx, dy, period } : undefined;
  const loop = laps && period ? yield* measureLap(pattern, universe, period, limit) : period;
  const needed = framesToSeeAll({ ...identity, period: loop }, pattern.generation, step);
  const frames = options.frames ?? needed ?? USUAL_FRAMES;
  const unfinished = needed === undefined || frames < needed;
  universe.load(pattern);
  if (kind === "gun" && period) return { frames, unfinished, period, ...(yield* planGun(universe, period)) };

  let reach: Bounds | null = null;
  for (let frame = 0; frame < frames; frame++) {
    if (frame > 0) yield* universe.advanceTask(step);
    const { bounds } = universe;
    if (!bounds) break;
    const [x, y] = travelled(drift, universe.generation - pattern.generation);
    const followed = { ...bounds, x: bounds.x - x, y: bounds.y - y };
    reach = uniteBounds(reach ?? followed, followed);
    yield;
  }
  const area = surroundings(reach, pattern.topology);
  const repeats = kind !== "settles" && kind !== "puffer";
  return { area, frames, unfinished, warmUp: 0n, drift, period: (repeats && loop) || undefined };
}

/** In the usual number of frames, no gun or spaceship reaches this many times its population plus 100. */
const MOST_GROWTH = 20n;

/** What a pattern does. Analysis goes cell by cell, so a huge pattern is only watched for a short period. */
function* findBehaviour(pattern: Pattern, universe: Universe, limit: number): Task<Behaviour> {
  universe.load(pattern);
  const { population, bounds } = universe;
  if (!canAnalyse(pattern.rule)) return UNKNOWN;
  if (!bounds || (population <= MOST_ANALYSED_CELLS && bounds.width + bounds.height <= MOST_ANALYSED_SPAN)) {
    // What spreads over the plane has no period to find, and would take long to analyse.
    yield* universe.advanceTask(Math.min(limit, USUAL_FRAMES));
    if (universe.population > MOST_GROWTH * (population + 100n)) return UNKNOWN;
    return yield* identifyTask(pattern, { limit, universe });
  }
  for (let time = 1; time <= USUAL_FRAMES; time++) {
    yield* universe.advanceTask(1);
    yield;
    const repeat = findRepeat(pattern, universe);
    if (repeat) return repeat;
  }
  return UNKNOWN;
}

/** A whole number of periods, or the life of something that soon settles. Otherwise there is no such number. */
function framesToSeeAll(
  { kind, period, lifespan }: Behaviour,
  start: bigint,
  step: number,
): number | undefined {
  if (kind === "empty") return 1;
  if (kind === "settles" && lifespan !== null) {
    const frames = Math.ceil(Number(lifespan - start) / step) + CLOSING_FRAMES;
    return frames <= USUAL_FRAMES ? frames : undefined;
  }
  return period && kind !== "puffer" ? period / gcd(period, step) : undefined;
}

/** The generations until a spaceship is back where it started, or null if that is past the limit. */
function* measureLap(
  pattern: Pattern,
  universe: Universe,
  period: number,
  limit: number,
): Task<number | null> {
  universe.load(pattern);
  for (let generations = period; generations <= limit; generations += period) {
    yield* universe.advanceTask(period);
    if (sameCells(universe.toPattern(), pattern)) return generations;
    yield;
  }
  return null;
}

function* planGun(universe: Universe, period: number): Task<Pick<AnimationPlan, "area" | "warmUp">> {
  const { x, y, width, height } = universe.bounds as Bounds;
  const roomy = makeBounds(x - GUN_MARGIN, y - GUN_MARGIN, width + 2n * GUN_MARGIN, height + 2n * GUN_MARGIN);
  const area = surroundings(roomy, universe.topology);
  let before = crop(universe.toPattern(), area);
  for (let periods = 0; periods < MOST_WARM_UP_PERIODS; periods++) {
    yield* universe.advanceTask(period);
    const now = crop(universe.toPattern(), area);
    // One period more than the first repeat, for ships that are in view only in between.
    if (sameCells(before, now)) return { area, warmUp: BigInt((periods + 1) * period) };
    before = now;
  }
  return { area, warmUp: 0n };
}

/** The whole cells that a spaceship has moved after so many generations. */
export function travelled(drift: Drift | undefined, generations: bigint): [bigint, bigint] {
  if (!drift) return [0n, 0n];
  const period = BigInt(drift.period);
  return [(BigInt(drift.dx) * generations) / period, (BigInt(drift.dy) * generations) / period];
}

/** The view after so many generations. It glides at the ship's mean speed, by whole pixels to keep cells sharp. */
export function viewAfter(view: Viewport, drift: Drift | undefined, generations: bigint): Viewport {
  if (!drift) return view;
  const within = generations % BigInt(drift.period);
  const [x, y] = travelled(drift, generations - within);
  const pixels = (cells: number) => -Math.round((cells * view.scale * Number(within)) / drift.period);
  return pan(
    moveByCells(view, x, y),
    pixels(drift.dx - (view.hexagonal ? drift.dy / 2 : 0)),
    pixels(drift.dy * rowHeightOf(view)),
  );
}
