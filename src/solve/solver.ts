/** What the two kinds of solver have in common: `SatSolver` and `Backtracker`. */
import type { Layer } from "./clauses/area.ts";
import type { Literal } from "./clauses/formula.ts";

/** A search of one problem. It can pause, and it takes further requirements between its solutions. */
export interface Solver {
  /** The generation that an answer is read from. */
  readonly layer: Layer;
  /** Searches on. It pauses with `open` after the work of so many conflicts, which are a SAT solver's dead ends. */
  solve(conflicts: number): "found" | "none" | "open";
  /** Whether a literal holds in the solution that has just been found. */
  holds(literal: Literal): boolean;
  /** Requires that at least one of the literals holds. */
  require(clause: readonly Literal[]): void;
  /** Requires that the layer has fewer live cells than this. No later call may give a larger number. */
  requireFewerThan(cells: number): void;
  dispose(): void;
}

/** Says what has run out, if anything has. */
export type Lacks = () => "time" | "memory" | undefined;

/** Thrown out of a search when its time or its memory has run out. */
export class GaveUp extends Error {
  override readonly name = "GaveUp";
  readonly lacked: "time" | "memory";

  constructor(lacked: GaveUp["lacked"]) {
    super(`The solver ran out of ${lacked}.`);
    this.lacked = lacked;
  }
}

export function giveUpIf(lacks: Lacks): void {
  const lacked = lacks();
  if (lacked) throw new GaveUp(lacked);
}
