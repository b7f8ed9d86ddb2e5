import { bitLength } from "../../core/bits.ts";
import { max, min } from "../../core/bounds.ts";
import { finishAsync, nextTurn, SLICE_MS } from "../../core/task.ts";
import { rewindTask } from "../../engines/rewind.ts";
import type { Document } from "../history/document.ts";
import type { Era } from "../history/era.ts";
import { clipToBoard } from "../tools/selection.ts";

/** After this many milliseconds of running, a checkpoint is worth its memory: it bounds the wait of a scrub. */
const CHECKPOINT_MS = 25;

/** A long run shows where it has got to this often. */
const SHOW_MS = 200;

/** A jump to a generation that the graph lacks stops about this many times, to record the population. */
const GRAPH_POINTS = 64n;

/**
 * Moves a document along its timeline, edits included, and by the rule beyond its end. It records what it passes, and
 * never changes or drops an edit. One move at a time.
 */
export class TimeNavigator {
  /** The last era that was entered from an earlier one, and when. */
  passed: { readonly era: Era; readonly time: number } | undefined;

  private readonly document: Document;
  private readonly onMove: () => void;
  /** The edition in which the user last asked for a move. */
  private askedIn: object | undefined;
  private unrecordedMs = 0;

  constructor(document: Document, onMove: () => void) {
    this.document = document;
    this.onMove = onMove;
  }

  /** Marks the next move as one that the user asked for. Any other, such as play resuming, joins the last undo step. */
  beginUndoStep(): void {
    this.askedIn = this.document.now.edition;
  }

  /** Goes to a generation, or to the start if it is before that. A move that would end in a gap goes on across it. */
  async moveTo(generation: bigint, signal: AbortSignal, { graphed = true } = {}): Promise<void> {
    const { universe, now } = this.document;
    const here = now.snapshot.generation;
    const gap = now.lastEra.gapAt(generation);
    const kept = !gap ? generation : generation > here ? gap.last + 1n : gap.first - 1n;
    const era = now.lastEra.eraAt(kept);
    const target = max(kept, era.start.generation);
    const checkpoint = era.checkpointFor(target);
    if (here > target || here < checkpoint.generation) universe.restore(checkpoint);
    const distance = target - universe.generation;
    const stride =
      graphed && era.graph.at(target) === null ? powerOfTwoOver(distance / GRAPH_POINTS) : distance;
    await this.runEra(era, target, stride, signal);
  }

  /** Runs a reversible rule back from the start of the timeline, which from then on starts at this generation. */
  async extendBackTo(generation: bigint, signal: AbortSignal): Promise<void> {
    const { universe, history, now } = this.document;
    const [era] = now.lastEra.chain();
    const { start } = era;
    try {
      universe.restore(start);
      await finishAsync(rewindTask(universe, start.generation - generation), { signal });
      era.startEarlier(universe.snapshot());
      history.addCheckpoint(era, start);
    } finally {
      universe.restore(now.snapshot);
    }
  }

  /** However it ends, the document is left at the generation that the universe has reached. */
  private async runEra(era: Era, target: bigint, stride: bigint, signal: AbortSignal): Promise<void> {
    const { universe } = this.document;
    let [shownAt, pausedAt, countedAt] = Array<number>(3).fill(performance.now());
    const arrive = () => {
      this.unrecordedMs += performance.now() - countedAt;
      this.arrive(era);
      shownAt = countedAt = performance.now();
    };
    const onProgress = () => {
      if (performance.now() - shownAt > SHOW_MS) arrive();
    };
    try {
      while (universe.generation < target) {
        await universe.run(min(stride, target - universe.generation), { signal, onProgress });
        if (universe.generation === target) break;
        era.recordPopulation(universe.generation, universe.population);
        onProgress();
        if (performance.now() - pausedAt > SLICE_MS) {
          await nextTurn();
          pausedAt = performance.now();
        }
      }
    } finally {
      arrive();
    }
  }

  private arrive(era: Era): void {
    const { universe, history, now } = this.document;
    if (universe.generation === now.snapshot.generation) return;
    const snapshot = this.document.capture();
    era.record(snapshot);
    if (era.start.generation > now.snapshot.generation) this.passed = { era, time: performance.now() };
    // Another era may have a smaller board.
    const selection = clipToBoard(now.selection, snapshot.topology);
    const isNewStep = now.edition === this.askedIn && !now.travelled;
    history.travel({ ...now, snapshot, era, selection, travelled: true }, isNewStep);
    if (this.unrecordedMs > CHECKPOINT_MS) {
      this.unrecordedMs = 0;
      history.addCheckpoint(era, snapshot);
    }
    this.onMove();
  }
}

/** HashLife takes a power of two in one stride. */
const powerOfTwoOver = (value: bigint): bigint => 1n << BigInt(bitLength(value));
