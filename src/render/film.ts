/** The frames of a pattern in motion, for a GIF or a video to encode. */

import { type Bounds, uniteBounds } from "../core/bounds.ts";
import { LimitError } from "../core/errors.ts";
import type { Task } from "../core/task.ts";
import type { Universe } from "../engines/universe.ts";
import { boundsOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { agesAfter, agesOverTask, FADE, OLD } from "./ages.ts";
import { type AnimationPlan, planAnimation, travelled, viewAfter } from "./animation.ts";
import { drawPicture } from "./draw.ts";
import type { Frame } from "./frame.ts";
import { MAX_DELAY, MAX_FRAMES, MIN_DELAY } from "./limits.ts";
import { tooLongAnimation } from "./messages.ts";
import {
  checkWhole,
  type IndexedPicture,
  type PictureOptions,
  type PictureSize,
  pictureView,
  showsAges,
  surroundings,
} from "./picture.ts";
import { withRoomForLabels } from "./picture-labels.ts";
import { renderFrame } from "./sample.ts";
import type { Viewport } from "./viewport.ts";

export interface FilmOptions extends PictureOptions {
  /** Left out: exactly one period, so that the loop has no seam, or up to 200 if the pattern does not repeat. */
  readonly frames?: number;
  /** Generations from one frame to the next. */
  readonly step?: number;
  /** Milliseconds a frame, which a GIF rounds to tens. Left out, it is shorter as there are more frames. */
  readonly delay?: number;
}

/** What a kind of file asks of its frames. */
export interface FilmFormat {
  readonly size: PictureSize;
  /** The most pixels in all the frames together. */
  readonly mostPixels: number;
  /** For a file that does not loop: the milliseconds to fill with whole periods, unless `frames` is given. */
  readonly leastDuration?: number;
}

export interface Film {
  readonly view: Viewport;
  readonly frames: number;
  readonly delay: number;
  /** To be run once for each frame. */
  drawNext(): Task<IndexedPicture>;
}

/** The film runs in `universe`, whose contents are replaced. */
export function* planFilm(
  pattern: Pattern,
  universe: Universe,
  options: FilmOptions,
  { size, mostPixels, leastDuration = 0 }: FilmFormat,
): Task<Film> {
  checkWhole("frames", options.frames, 1, MAX_FRAMES);
  checkWhole("step", options.step, 1, Number.MAX_SAFE_INTEGER);
  checkWhole("delay", options.delay, MIN_DELAY, MAX_DELAY);
  const hasAges = showsAges(pattern, options);
  const viewOf = (area: Bounds, frames = 1): Viewport => {
    const view = pictureView(pattern, options.bounds ?? area, options, size);
    if (frames * view.width * view.height <= mostPixels) return view;
    throw new LimitError(tooLongAnimation(frames, view.width, view.height));
  };
  // Planning runs every frame. At a given scale the view only grows from its start, so what is too large fails now.
  if (options.scale || options.pixels)
    viewOf(surroundings(boundsOf(pattern), pattern.topology), options.frames);
  const plain = yield* planAnimation(pattern, universe, { ...options, limit: MAX_FRAMES });
  const plan = hasAges ? withRoomForAges(plain) : plain;
  const delay = options.delay ?? usualDelay(plan.frames);
  const repeats = plan.period && !options.frames ? Math.ceil(leastDuration / (plan.frames * delay)) : 1;
  const frames = plan.frames * Math.max(1, repeats);
  const makesRoom = options.labels !== false && !options.bounds;
  const view = viewOf(makesRoom ? withRoomForLabels(pattern, plan.area, viewOf) : plan.area, frames);

  const viewNow = () => viewAfter(view, plan.drift, universe.generation - pattern.generation);
  let ages: Frame | undefined;
  if (hasAges) ages = yield* agesOverTask(options.phases ?? [pattern], view);
  universe.load(pattern);
  let generationsToNext = plan.warmUp;

  function* drawNext(): Task<IndexedPicture> {
    // Only the last generations before a frame bear on its ages, and only they are watched.
    const watched = ages ? Math.min(Number(generationsToNext), OLD) : 0;
    yield* universe.advanceTask(generationsToNext - BigInt(watched));
    if (ages && generationsToNext > watched)
      ages = agesAfter(undefined, renderFrame(universe.tree, viewNow()), 0);
    for (let count = 0; count < watched; count++) {
      yield* universe.advanceTask(1);
      ages = agesAfter(ages, renderFrame(universe.tree, viewNow()), 1);
    }
    generationsToNext = BigInt(options.step ?? 1);
    const { tree, generation } = universe;
    return drawPicture({ ...pattern, tree, generation }, viewNow(), options, ages);
  }
  return { view, frames, delay, drawNext };
}

/** A loop starts once its colours repeat as well as its cells, and a spaceship has room for its trail. */
function withRoomForAges(plan: AnimationPlan): AnimationPlan {
  const { area, period, drift, warmUp } = plan;
  if (!period || plan.unfinished) return plan;
  const [dx, dy] = travelled(drift, BigInt(FADE));
  return {
    ...plan,
    area: uniteBounds(area, { ...area, x: area.x - dx / 2n, y: area.y - dy / 2n }),
    warmUp: warmUp + BigInt(Math.ceil(OLD / period) * period),
  };
}

/** A blinker at full speed would strobe, and a long period at a blinker's pace would bore. */
function usualDelay(frames: number): number {
  return Math.min(400, Math.max(60, 1000 / frames));
}
