import { min } from "../../core/bounds.ts";
import type { Task } from "../../core/task.ts";
import type { Snapshot, Universe } from "../../engines/universe.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { withRule } from "../../pattern/states.ts";
import { sameCells } from "../../pattern/transform.ts";
import { withTrail } from "../../rules/behaviour.ts";
import type { Era } from "../history/era.ts";
import type { Moment } from "../history/moment.ts";
import { Scratch } from "../scratch.ts";
import { Insight } from "./insight.ts";

/** If no rule can leave the marks, each generation is added to the trail, which is shown after every so many. */
const STRETCH = 256n;

/** A trail that is fewer generations than this behind is about to catch up. */
const NOTABLE_LAG = 2000n;

/** An era, up to the last generation that the timeline has of it. */
interface Span {
  readonly era: Era;
  readonly reached: bigint;
}

export function spanOf({ era, lastEra }: Moment): Span {
  const next = era === lastEra ? undefined : lastEra.eraAfter(era.start.generation);
  return { era, reached: next ? (next.gap?.first ?? next.start.generation) - 1n : era.reached };
}

/**
 * Every cell that has been alive since the last edit, as far as the board has been run. It stays when the board is
 * wound back, which is when it helps with aiming. It replays the era, so a jump leaves no gaps in it.
 */
export class Trail extends Insight<Span, Snapshot> {
  private readonly replays: Scratch;
  private readonly marks: Scratch;
  private replay: Universe | undefined;
  private laid: Universe | undefined;
  /** An earlier phase, to notice that the pattern repeats and so has no new cells to visit. */
  private earlierPhase: Pattern | undefined;
  private isComplete = false;
  private shownUpTo = 0n;

  constructor(memory: number, onChange: () => void) {
    super(onChange);
    this.replays = new Scratch(memory);
    this.marks = new Scratch(memory);
  }

  /** The generation that a trail being laid has got to, if that is well short of where the era has. */
  lagsAt({ era: { start }, reached }: Span): bigint | null {
    if (!this.laid) return null;
    const upTo = this.result ? this.shownUpTo : start.generation;
    return !this.isComplete && reached - upTo > NOTABLE_LAG ? upTo : null;
  }

  protected continues(last: Span, next: Span): boolean {
    return last.era === next.era && last.reached <= next.reached;
  }

  protected forget(): void {
    this.replay = this.laid = this.earlierPhase = undefined;
    this.isComplete = false;
  }

  protected catchUp({ era: { start }, reached }: Span): Task<void> | undefined {
    if (reached === start.generation || this.isComplete) return undefined;
    const markingRule = withTrail(start.rule);
    this.replay ??= this.replays.load(withRule(start, markingRule ?? start.rule));
    const end = markingRule ? reached : min(reached, this.replay.generation + STRETCH);
    if (this.replay.generation >= end) return undefined;
    if (markingRule) return this.runWithMarks(this.replay, end);
    this.laid ??= this.marks.load(start);
    return this.lay(this.replay, this.laid, end, start.generation);
  }

  private *runWithMarks(replay: Universe, end: bigint): Task<void> {
    yield* replay.advanceTask(end - replay.generation);
    this.show(replay.snapshot());
  }

  private *lay(replay: Universe, laid: Universe, end: bigint, start: bigint): Task<void> {
    while (replay.generation < end && !this.isComplete) {
      yield* replay.advanceTask(1);
      const phase = replay.toPattern();
      laid.paste(phase, "or");
      const age = replay.generation - start;
      // Under a rule that flashes the background, only every second generation can be compared.
      if (age % 2n === 0n) {
        this.isComplete = this.earlierPhase !== undefined && sameCells(phase, this.earlierPhase);
        if ((age & (age - 1n)) === 0n) this.earlierPhase = phase;
      }
      yield;
    }
    this.shownUpTo = replay.generation;
    this.show(laid.snapshot());
  }
}
