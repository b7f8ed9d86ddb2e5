/**
 * The present, the steps of undo and redo, and the snapshots that they and their timelines hold.
 *
 * Moments and eras share snapshots freely, so nobody owns one: whatever is no longer reachable is released. Over
 * budget, checkpoints go first, as they can be worked out again; then the oldest steps of undo; then the oldest eras,
 * which leave a gap. Only an edit can cost steps or eras: moving through time drops nothing but checkpoints.
 */
import type { Snapshot } from "../../engines/universe.ts";
import type { Era } from "./era.ts";
import { Footprint } from "./footprint.ts";
import type { Moment } from "./moment.ts";

const MAX_UNDO_STEPS = 2000;

/** So many steps of undo, and eras of each timeline, are kept whatever they cost. */
const ALWAYS_KEPT = 3;

const MAX_CHECKPOINTS = 256;

/** The share of the budget that is cleared when it is full, so that the next count is some way off. */
const ROOM = 0.25;

const olderHalf = (count: number): number => Math.ceil(Math.max(0, count - ALWAYS_KEPT) / 2);

export class History {
  now: Moment;
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];

  private readonly budget: number;
  private held = new Set<Snapshot>();
  /** Never less than the bytes held. An exact count walks every snapshot, so it is made only once this is over budget. */
  private estimatedBytes = 0;
  private lastCount = 0;

  /** `budget` is in bytes, beyond what the present pattern takes. */
  constructor(first: Moment, budget: number) {
    this.now = first;
    this.budget = budget;
    this.held = this.reachable();
    this.addToEstimate(first.snapshot);
  }

  /** Makes an edit, as a new step of undo. */
  push(moment: Moment): void {
    this.keepNow();
    this.past.splice(0, this.past.length - MAX_UNDO_STEPS);
    if (moment.era !== this.now.era) this.addToEstimate(moment.era.start);
    this.estimatedBytes += moment.era.bytes;
    this.now = moment;
    this.future.length = 0;
    this.keepToBudget();
  }

  /** Moves through time. Edits that were undone can still be redone; a move that was undone gives way to this one. */
  travel(moment: Moment, isNewStep: boolean): void {
    if (isNewStep) this.keepNow();
    this.now = moment;
    while (this.future.at(-1)?.edition === moment.edition) this.future.pop();
    this.releaseUnused();
  }

  /** Starts again from these moments, oldest first, and these steps of redo, furthest first. */
  reset(moments: readonly Moment[], future: readonly Moment[] = []): void {
    this.past.splice(0, this.past.length, ...moments.slice(0, -1));
    this.estimatedBytes = Number.POSITIVE_INFINITY;
    this.now = moments[moments.length - 1];
    this.future.splice(0, this.future.length, ...future);
    this.keepToBudget();
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  addCheckpoint(era: Era, snapshot: Snapshot): void {
    era.addCheckpoint(snapshot);
    if (era.checkpoints.length > MAX_CHECKPOINTS) era.thin();
    this.held.add(snapshot);
    this.addToEstimate(snapshot);
    this.estimatedBytes += era.bytes;
    // Edits may fill the budget by themselves, and then counting at every checkpoint would slow the run.
    if (this.estimatedBytes > Math.max(this.budget, this.lastCount + this.budget * ROOM)) {
      this.shrink(() => this.thinCheckpoints());
      this.releaseUnused();
    }
  }

  /** Releases the snapshots that nothing leads to any more, among those held and these others. */
  releaseUnused(others: readonly Snapshot[] = []): void {
    const reachable = this.reachable();
    for (const snapshot of new Set([...this.held, ...others]))
      if (!reachable.has(snapshot)) snapshot.release();
    this.held = reachable;
  }

  /** The bytes that history takes beyond the present pattern. */
  countBytes(): number {
    const footprint = new Footprint();
    footprint.add(this.now.snapshot.tree);
    let bytes = 0;
    for (const { tree } of this.reachable()) bytes += footprint.add(tree);
    for (const era of this.eras()) bytes += era.bytes;
    return bytes;
  }

  private move(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.now);
    this.now = moment;
  }

  /** Makes the present a step of undo. */
  private keepNow(): void {
    const { snapshot, era } = this.now;
    this.past.push(this.now);
    if (snapshot !== era.start) this.addToEstimate(snapshot);
    this.estimatedBytes += era.bytes;
  }

  /** Adds a snapshot to the estimate, as if it shared no node with another. */
  private addToEstimate({ tree }: Snapshot): void {
    this.estimatedBytes += new Footprint().add(tree);
  }

  private keepToBudget(): void {
    if (this.estimatedBytes > this.budget) {
      this.shrink(() => this.thinCheckpoints() || this.dropUndoSteps() || this.dropEras());
    }
    this.releaseUnused();
  }

  /** Calls `drop` until there is room, or until it returns false as nothing more can go. */
  private shrink(drop: () => boolean): void {
    do this.lastCount = this.countBytes();
    while (this.lastCount > this.budget * (1 - ROOM) && drop());
    this.estimatedBytes = this.lastCount;
    // `countBytes` leaves out the present pattern, but history may keep that once the board moves on.
    this.addToEstimate(this.now.snapshot);
  }

  private thinCheckpoints(): boolean {
    const eras = [...this.eras()].filter((era) => era.checkpoints.length > 0);
    for (const era of eras) era.thin();
    return eras.length > 0;
  }

  private dropUndoSteps(): boolean {
    return this.past.splice(0, olderHalf(this.past.length)).length > 0;
  }

  /** The first era of a timeline stays, so that Reset does, and so do those that a moment is in or ends with. */
  private dropEras(): boolean {
    const needed = new Set(this.moments().flatMap(({ era, lastEra }) => [era, lastEra]));
    const spare = [...this.eras()].filter((era) => era.previous && !needed.has(era));
    spare.sort((a, b) => Number(a.start.generation - b.start.generation));
    const dropped = new Set(spare.slice(0, olderHalf(spare.length)));
    const isKept = (era: Era) => !dropped.has(era);
    for (const era of this.eras()) {
      if (isKept(era)) Object.assign(era, era.linkAmong(isKept));
    }
    return dropped.size > 0;
  }

  private moments(): Moment[] {
    return [...this.past, this.now, ...this.future];
  }

  private eras(): Set<Era> {
    const eras = new Set<Era>();
    for (const { lastEra } of this.moments()) {
      for (let era: Era | undefined = lastEra; era && !eras.has(era); era = era.previous) eras.add(era);
    }
    return eras;
  }

  private reachable(): Set<Snapshot> {
    const snapshots = new Set(this.moments().map(({ snapshot }) => snapshot));
    for (const era of this.eras()) for (const kept of [era.start, ...era.checkpoints]) snapshots.add(kept);
    return snapshots;
  }
}
