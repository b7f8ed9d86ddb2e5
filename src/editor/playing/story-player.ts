/** Plays a script's story on the app's board or an embedded one: it moves the camera, and stops and starts the clock. */
import { makeBounds } from "../../core/bounds.ts";
import type { Aim, Story, Waypoint } from "../../formats/script/story.ts";
import { centreOn, MAX_SCALE, type Viewport } from "../../render/viewport.ts";

/** What a story is played on. What is asked of it has been done when its promise, if any, resolves. */
export interface Stage {
  readonly generation: bigint;
  /** The generation on the screen, which may be a little behind. */
  readonly shownGeneration: bigint;
  readonly playing: boolean;
  readonly view: Viewport;
  /** Whether the reader has asked for less motion. The camera then cuts from view to view. */
  readonly reducesMotion: boolean;
  setView(view: Viewport): void;
  /** Shows the whole pattern, and with `follows` goes on doing so. */
  fit(follows: boolean): void;
  /** Generations a second. */
  setRate(rate: number): void;
  play(): unknown;
  pause(): unknown;
  /** Also pauses. */
  goTo(generation: bigint): unknown;
}

/** A viewport counts its centre in parts of a cell, of which there are this many. */
const CELL = 65_536;

export class StoryPlayer {
  readonly story: Story;
  /** Generations from the origin at which it starts again. */
  loop: number | undefined;
  /** The index of the point of interest that was last gone to. */
  sight: number | undefined;

  private readonly stage: Stage;
  private elapsed: number;
  /** The pauses before this waypoint are over. */
  private pausesFrom = 0;
  private pause: { readonly index: number; readonly began: number } | undefined;
  private glide: { readonly from: Aim; readonly began: number } | undefined;
  private isWaiting = false;
  /** The waypoint whose rate and fit have been set. */
  private entered: Waypoint | undefined;
  /** The position and zoom for a view that gives none. Undefined once the user has moved the view: then only TRACK moves it. */
  private base: Aim | undefined;
  private lastView: Viewport | undefined;
  /** The elapsed generations for which the view has been moved by TRACK. */
  private tracked: number;

  constructor(story: Story, stage: Stage) {
    this.story = story;
    this.stage = stage;
    this.loop = story.loop;
    this.elapsed = this.elapsedAt(stage.generation);
    this.tracked = this.elapsed;
    this.skipPassedPauses();
  }

  /** Whether the pattern stands still for the story's sake, and will go on by itself. */
  get isPausing(): boolean {
    return this.pause !== undefined;
  }

  /** Whether `update` should be called at the next display frame, even if the pattern stands still. */
  get isMoving(): boolean {
    return this.isWaiting || this.pause !== undefined || this.glide !== undefined;
  }

  get caption(): string {
    const { waypoints, sights } = this.story;
    if (this.sight !== undefined) return sights[this.sight].caption;
    const { caption } = waypoints[this.nextWaypoint];
    return this.elapsed === 0 && !this.pause ? waypoints[0].caption || caption : caption;
  }

  /** Goes back to the opening view. */
  restart(plays: boolean): Promise<void> {
    return this.wait(async () => {
      await this.rewind();
      this.stage.fit(false);
      [this.sight, this.glide, this.entered, this.lastView] = [undefined, undefined, undefined, undefined];
      [this.base, this.tracked] = [this.aimOf(this.stage.view), 0];
      const { rate } = this.story.waypoints[0];
      if (rate) this.stage.setRate(rate);
      if (plays) await this.goOn();
    });
  }

  /** Ends a pause of the story's without going on. */
  cancelPause(): void {
    this.pause = undefined;
  }

  showSight(index: number): void {
    const from = this.aimOf(this.stage.view, this.tracked);
    [this.sight, this.lastView] = [index, undefined];
    this.base ??= from;
    this.glide = { from, began: performance.now() };
  }

  /** Brings the stage in line with the story. Call it at each display frame in which anything has changed. */
  update(): void {
    if (this.isWaiting) return;
    const { stage, story, pause, loop } = this;
    const before = this.elapsed;
    this.elapsed = this.elapsedAt(stage.generation);
    const hasReached = (time: number | undefined): time is number =>
      time !== undefined && stage.playing && before < time && time <= this.elapsed;
    const next = story.waypoints[this.nextWaypoint];
    if (pause && this.elapsed === before) {
      // Pressing Play cuts a pause short.
      if (stage.playing || this.shareOfWay(before) === 1) {
        [this.pause, this.pausesFrom] = [undefined, pause.index + 1];
        void this.wait(() => this.goOn());
      }
    } else if (this.elapsed !== before && (!stage.playing || pause || this.elapsed < before)) {
      this.pause = undefined;
      this.skipPassedPauses();
    } else if (stage.playing && this.isDue(next)) {
      void this.wait(() => this.goTo(next.time).then(() => this.goOn()));
    } else if (hasReached(story.stop)) {
      const { stop } = story;
      void this.wait(() => this.goTo(stop));
    } else if (hasReached(loop)) void this.wait(() => this.rewind().then(() => this.goOn()));
    this.moveCamera();
  }

  private elapsedAt(generation: bigint): number {
    return Number(generation - this.story.origin.generation);
  }

  /** The index of the waypoint that is next, or else the last. */
  private get nextWaypoint(): number {
    const { waypoints } = this.story;
    const index = waypoints.findIndex(({ seconds, time }, at) =>
      seconds > 0 ? at >= this.pausesFrom : time > this.elapsed,
    );
    return index < 0 ? waypoints.length - 1 : index;
  }

  private isDue(waypoint: Waypoint): boolean {
    return waypoint.seconds > 0 && this.nextWaypoint >= this.pausesFrom && waypoint.time <= this.elapsed;
  }

  private skipPassedPauses(): void {
    this.pausesFrom = this.story.waypoints.findLastIndex(({ time }) => time < this.elapsed) + 1;
  }

  private async wait(work: () => Promise<void>): Promise<void> {
    this.isWaiting = true;
    try {
      await work();
    } finally {
      this.isWaiting = false;
    }
  }

  private async goTo(time: number): Promise<void> {
    await this.stage.goTo(this.story.origin.generation + BigInt(time));
    this.elapsed = this.elapsedAt(this.stage.generation);
  }

  private async rewind(): Promise<void> {
    await this.goTo(0);
    this.pause = undefined;
    this.skipPassedPauses();
  }

  /** Starts the pause that is due, or else plays. */
  private async goOn(): Promise<void> {
    if (!this.isDue(this.story.waypoints[this.nextWaypoint])) return void (await this.stage.play());
    await this.stage.pause();
    this.pause = { index: this.nextWaypoint, began: performance.now() };
  }

  /** How far it is from the last waypoint to the next, from 0 to 1. */
  private shareOfWay(elapsed: number): number {
    const { nextWaypoint: next, pause } = this;
    const { waypoints } = this.story;
    const { time, seconds } = waypoints[next];
    if (pause) return shareOf(performance.now() - pause.began, seconds * 1000);
    if (seconds > 0) return next >= this.pausesFrom ? 0 : 1;
    const start = waypoints[next - 1]?.time ?? time;
    return shareOf(elapsed - start, time - start);
  }

  private moveCamera(): void {
    const { stage, story, lastView } = this;
    const { view } = stage;
    const waypoint = story.waypoints[this.nextWaypoint];
    const isMoved = (["centreX", "centreY", "scale"] as const).some((key) => lastView?.[key] !== view[key]);
    if (lastView && isMoved && !this.entered?.fits) [this.base, this.glide] = [undefined, undefined];
    if (waypoint !== this.entered) {
      if (this.entered && waypoint.rate && waypoint.rate !== this.entered.rate) stage.setRate(waypoint.rate);
      if (waypoint.fits && this.base) stage.fit(true);
      [this.entered, this.lastView] = [waypoint, undefined];
    }
    const shown = this.elapsedAt(stage.shownGeneration);
    const scripted = this.base && this.scriptedAim(this.base, shown);
    const isTracking = story.track.some(Boolean) && shown !== this.tracked && !waypoint.fits;
    const aim = scripted ?? (isTracking ? this.aimOf(view, this.tracked) : undefined);
    this.tracked = shown;
    if (!aim) return;
    const next = this.viewOf(aim, shown);
    if (next.centreX !== view.centreX || next.centreY !== view.centreY || next.scale !== view.scale) {
      stage.setView(next);
    }
    this.lastView = stage.view;
  }

  /** Undefined while the story leaves the view to the stage. */
  private scriptedAim(base: Aim, shown: number): Aim | undefined {
    const { waypoints, sights } = this.story;
    const { glide, stage } = this;
    if (this.sight !== undefined) {
      const { aim, seconds } = sights[this.sight];
      const share =
        glide && !stage.reducesMotion ? shareOf(performance.now() - glide.began, seconds * 1000) : 1;
      if (share === 1) this.glide = undefined;
      return between(glide?.from ?? base, { ...base, ...aim }, share, {});
    }
    const [to, from = to] = [waypoints[this.nextWaypoint], waypoints[this.nextWaypoint - 1]];
    if (to.fits || Object.keys(to.aim).length === 0) return undefined;
    const share = this.shareOfWay(shown);
    const cut = stage.reducesMotion ? Math.ceil(share) : share;
    return between({ ...base, ...from.aim }, { ...base, ...to.aim }, cut, to.linear);
  }

  /** The inverse of `viewOf`: the aim that gives this view once the camera has tracked for `elapsed` generations. */
  private aimOf(view: Viewport, elapsed = 0): Aim {
    const zero = this.viewOf({ x: 0, y: 0, zoom: 1 }, elapsed);
    const [x, y] = [view.centreX - zero.centreX, view.centreY - zero.centreY].map(
      (way) => Number(way) / CELL,
    );
    return { x, y, zoom: view.scale };
  }

  private viewOf({ x, y, zoom }: Aim, elapsed: number): Viewport {
    const { origin, track } = this.story;
    const view = centreOn(this.stage.view, makeBounds(origin.centre.x, origin.centre.y, 0, 0));
    const parts = (cells: number) => BigInt(Math.round(cells * CELL));
    return {
      ...view,
      centreX: view.centreX + parts(x) + parts(track[0] * elapsed),
      centreY: view.centreY + parts(y) + parts(track[1] * elapsed),
      scale: Math.min(MAX_SCALE, zoom),
    };
  }
}

const shareOf = (part: number, whole: number): number => (part >= whole ? 1 : Math.max(0, part / whole));

/** An aim part of the way between two. The zoom changes by equal factors, and the position by equal distances. */
function between(from: Aim, to: Aim, share: number, linear: Waypoint["linear"]): Aim {
  if (share === 1) return to;
  const eased = (axis: keyof Aim) => (linear[axis] ? share : share * share * (3 - 2 * share));
  return {
    x: from.x + (to.x - from.x) * eased("x"),
    y: from.y + (to.y - from.y) * eased("y"),
    zoom: from.zoom * (to.zoom / from.zoom) ** eased("zoom"),
  };
}
