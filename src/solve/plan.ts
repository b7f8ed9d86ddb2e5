import type { Pattern } from "../pattern/pattern.ts";
import type { Coordinates, Layer } from "./clauses/area.ts";
import type { Formula } from "./clauses/formula.ts";

/** Writes a formula, and returns the generation that a solution of it is read from. */
export type Problem = (formula: Formula) => Layer;

/** A question as formulas, and what the solver needs to judge their solutions. */
export interface Plan {
  /** The question has an answer if and only if one of these has a solution. */
  readonly problems: readonly Problem[];
  /** Narrower problems that are quicker. A solution of one is an answer, but its having none proves nothing. */
  readonly shortcuts: readonly Problem[];
  /** Those of the problems and the shortcuts that suit the backtracker, the easiest first. */
  readonly toBacktrack: readonly Problem[];
  /** If this has no solution either, the pattern has no parent of any size. */
  readonly anyParent?: Problem;
  /** The answer that has these live cells in the generation that was solved for. */
  patternOf(cells: readonly Coordinates[]): Pattern;
  /** Runs an answer on the engine, to see that it is one. */
  isRight(answer: Pattern): boolean;
  /** The shapes in which an answer may come again: its phases, or the part of a parent that was solved for. */
  shapesOf(answer: Pattern): Coordinates[][];
}
