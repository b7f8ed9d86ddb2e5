import { max } from "../../core/bounds.ts";
import type { Task } from "../../core/task.ts";
import type { Snapshot } from "../../engines/universe.ts";
import { agesAfter, agesOverTask, hasAges, OLD, recordPhasesTask } from "../../render/ages.ts";
import type { Frame } from "../../render/frame.ts";
import { renderFrame } from "../../render/sample.ts";
import type { Viewport } from "../../render/viewport.ts";
import type { Moment } from "../history/moment.ts";
import { Scratch } from "../scratch.ts";
import { Insight } from "./insight.ts";

/**
 * The ages of the cells in view. It watches each generation that the board steps through, shown or not. After a jump
 * or a pan it knows nothing of the cells that it missed; once the board rests, it replays the last generations for them.
 */
export class AgeTracker extends Insight<Moment, Frame> {
  private readonly scratch: Scratch;
  private now: Moment | undefined;
  private isResting = false;
  private view: Viewport | undefined;
  private ages: Frame | undefined;
  /** The cells from which `ages` last came, until a scene takes them or the view moves. */
  private cells: Frame | undefined;
  /** The generations in a row, up to the present, in which `ages` has taken in all that is in view. */
  private watched = 0;
  /** The last generations, which are kept while the board rests so that panning need not run them again. */
  private readonly phases: Snapshot[] = [];

  constructor(memory: number, onChange: () => void) {
    super(onChange);
    this.scratch = new Scratch(memory);
  }

  /** To be called at every change of the board. */
  watch(now: Moment, isResting: boolean): void {
    const last = this.now;
    [this.now, this.isResting] = [now, isResting];
    if (last && !this.continues(last, now)) this.carryAges(last, now);
    this.replayIfResting();
  }

  /** The cells that are shown, which a stroke under way may have changed, and their ages. Both are the caller's. */
  framesOf(shown: Snapshot, view: Viewport): { cells: Frame; ages: Frame | null } {
    const now = this.now?.snapshot;
    if (!now || view.scale < 1 || !hasAges(now.rule)) {
      this.stop();
      return { cells: renderFrame(shown.tree, view), ages: null };
    }
    if (!this.view || !isSameView(this.view, view))
      [this.view, this.cells, this.watched] = [view, undefined, 0];
    this.replayIfResting();
    const ready = shown === now ? this.cells : undefined;
    this.cells = undefined;
    if (ready && this.ages)
      return { cells: ready, ages: { ...this.ages, samples: this.ages.samples.slice() } };
    const cells = renderFrame(shown.tree, view);
    this.ages ??= agesAfter(undefined, shown === now ? cells : renderFrame(now.tree, view), 0);
    return { cells, ages: agesAfter(this.ages, cells, 0) ?? null };
  }

  /** Until frames are next asked for. */
  stop(): void {
    this.view = this.cells = this.ages = undefined;
    this.replayIfResting();
  }

  private carryAges(last: Moment, now: Moment): void {
    const { generation, tree, rule } = now.snapshot;
    const elapsed = generation - last.snapshot.generation;
    const isStep = elapsed === 1n && now.era === last.era;
    const isEdit = elapsed === 0n && now.era.eraAt(generation - 1n) === last.era.eraAt(generation - 1n);
    const view = (isStep || isEdit) && hasAges(rule) ? this.view : undefined;
    this.cells = view && renderFrame(tree, view);
    this.ages = this.cells && agesAfter(this.ages, this.cells, isStep ? 1 : 0);
    this.watched = isStep ? this.watched + 1 : Number(isEdit);
  }

  private replayIfResting(): void {
    this.update(this.isResting && this.view ? this.now : undefined);
  }

  protected continues(last: Moment, next: Moment): boolean {
    return last.snapshot === next.snapshot && last.era === next.era;
  }

  protected forget(): void {
    for (const phase of this.phases.splice(0)) phase.release();
  }

  protected catchUp(now: Moment): Task<void> | undefined {
    const { generation, rule } = now.snapshot;
    const first = max(now.era.start.generation, generation - BigInt(OLD));
    const hasMissed = first < generation && this.watched <= generation - first;
    return hasMissed && hasAges(rule) ? this.replay(now, first) : undefined;
  }

  private *replay({ era, snapshot }: Moment, first: bigint): Task<void> {
    if (this.phases.length === 0)
      yield* recordPhasesTask(this.scratch.load(era.checkpointFor(first)), snapshot.generation, this.phases);
    const view = this.view as Viewport;
    this.ages = yield* agesOverTask(this.phases, view);
    this.cells = undefined;
    this.watched = isSameView(view, this.view as Viewport) ? this.phases.length : 0;
    this.show(this.ages);
  }
}

const isSameView = (a: Viewport, b: Viewport): boolean =>
  (Object.keys(a) as (keyof Viewport)[]).every((key) => a[key] === b[key]);
