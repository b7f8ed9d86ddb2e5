import type { Bounds } from "../../core/bounds.ts";
import type { Snapshot, Universe } from "../../engines/universe.ts";
import { populationOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { sameCells } from "../../pattern/transform.ts";
import { serialiseRule } from "../../rules/spell.ts";
import { afterEdit, type TypedCredits, withTyped } from "./credits.ts";
import { Era } from "./era.ts";
import { History } from "./history.ts";
import { type Credits, creditsOf, edited, type Moment, NO_CREDITS, newEdition } from "./moment.ts";

/**
 * A universe with its history. An edit is made as a draft, which shows at once but enters history only when it is
 * committed: so a stroke is one step of undo, and one that is cancelled or fails leaves no trace.
 */
export class Document {
  readonly universe: Universe;
  readonly history: History;
  private drafted: Snapshot | undefined;

  constructor(universe: Universe, budget: number) {
    this.universe = universe;
    this.history = new History(this.firstMoment(NO_CREDITS), budget);
  }

  get now(): Moment {
    return this.history.now;
  }

  /** The cells to show. Unlike the universe, they can be read in the middle of a step. */
  get shown(): Snapshot {
    return this.drafted ?? this.now.snapshot;
  }

  get isDrafting(): boolean {
    return this.drafted !== undefined;
  }

  draft(change: (universe: Universe) => void): void {
    const earlier = this.drafted;
    this.drafted = this.capture(change);
    earlier?.release();
  }

  /** A snapshot of the universe after a change. If either fails, as for want of memory, it goes back to what is shown. */
  capture(change?: (universe: Universe) => void): Snapshot {
    try {
      change?.(this.universe);
      return this.universe.snapshot();
    } catch (error) {
      this.universe.restore(this.shown);
      throw error;
    }
  }

  discard(): void {
    this.universe.restore(this.now.snapshot);
    this.drafted?.release();
    this.drafted = undefined;
  }

  /** Makes the draft a step of undo, and the start of a new era. A draft that changed nothing is neither. */
  commit(selection = this.now.selection): void {
    const snapshot = this.drafted;
    if (!snapshot || isSameBoard(snapshot, this.now.snapshot)) {
      this.discard();
      this.select(selection);
      return;
    }
    this.drafted = undefined;
    const era = new Era(snapshot, this.now.era);
    const credits = afterEdit(this.now.credits);
    this.history.push({ ...this.now, ...edited(), snapshot, era, lastEra: era, selection, credits });
  }

  edit(change: (universe: Universe) => void, selection = this.now.selection): void {
    this.draft(change);
    this.commit(selection);
  }

  /** Selecting is not a step of undo, but each step remembers its selection. */
  select(selection: Bounds | null): void {
    this.history.now = { ...this.now, selection };
  }

  setCredits(typed: TypedCredits): void {
    const credits = withTyped(this.now.credits, typed);
    if (credits !== this.now.credits) this.history.push({ ...this.now, ...edited(), credits });
  }

  /** Ends the timeline with the present era, as a step of undo. */
  dropLaterEdits(): void {
    const { now } = this;
    if (now.era !== now.lastEra) this.history.push({ ...now, ...edited(), lastEra: now.era });
  }

  open(pattern: Pattern, { fresh = false, fromCatalogue = false } = {}): void {
    this.universe.load(pattern);
    const moment = this.firstMoment(creditsOf({ ...pattern, fromCatalogue }));
    if (fresh) this.history.reset([moment]);
    else this.history.push(moment);
  }

  /** False for an empty board at generation 0 with nothing ahead of it. */
  get canClear(): boolean {
    const { tree, generation } = this.shown;
    return tree.root !== 0 || generation !== 0n || this.now.era !== this.now.lastEra;
  }

  /** Starts a new timeline from an empty pattern. Unlike Open, it is an edit, and the view stays. */
  clear(empty: Pattern): void {
    this.universe.load(empty);
    this.history.push({ ...this.firstMoment(NO_CREDITS), ...edited(), origin: this.now.origin });
  }

  undo(): void {
    this.history.undo();
    this.universe.restore(this.now.snapshot);
  }

  redo(): void {
    this.history.redo();
    this.universe.restore(this.now.snapshot);
  }

  private firstMoment(credits: Credits): Moment {
    const snapshot = this.universe.snapshot();
    const era = new Era(snapshot);
    const edition = newEdition(true);
    return { snapshot, era, lastEra: era, selection: null, credits, edition, origin: {}, travelled: false };
  }
}

function isSameBoard(a: Snapshot, b: Snapshot): boolean {
  return (
    serialiseRule(a.rule, a.topology) === serialiseRule(b.rule, b.topology) &&
    populationOf(a) === populationOf(b) &&
    sameCells(a, b)
  );
}
