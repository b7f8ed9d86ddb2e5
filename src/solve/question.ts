/** What the solver can be asked, and what it answers. All of it is plain data, so it can cross to a worker. */
import { type Bounds, makeBounds } from "../core/bounds.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { firstCell, type Topology } from "../rules/topology.ts";
import type { SymmetryName } from "./symmetries.ts";

interface Wishes {
  /** Whether to go on until no answer has fewer cells. */
  readonly fewest?: boolean;
  /** Earlier answers. The next must differ from each by more than a shift, a turn, a mirror or a phase. */
  readonly unlike?: readonly Pattern[];
}

/** Which pattern becomes exactly this one? */
export interface ParentQuestion extends Wishes {
  readonly kind: "parent";
  readonly pattern: Pattern;
  readonly generations: number;
  /** How far the parent, and each generation after it, may reach beyond the box of the pattern or of `part`. */
  readonly margin: number;
  /** Only this part is run backwards. The live cells around it stay as they are. */
  readonly part?: Bounds;
}

/** Which oscillator or spaceship has exactly this period, with all its phases in this box? */
export interface PeriodicQuestion extends Wishes {
  readonly kind: "periodic";
  readonly rule: Rule;
  readonly topology: Topology;
  /** That of the answer, which matters in a rule that alternates. The default is 0. */
  readonly generation?: bigint;
  readonly box: Bounds;
  readonly period: number;
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  readonly symmetry: SymmetryName;
}

/** Which states of the unknown cells give this pattern exactly this period? */
export interface CompleteQuestion extends Wishes {
  readonly kind: "complete";
  /** The cells that must be live. */
  readonly pattern: Pattern;
  /** Its live cells are those that may be either. All other cells must be dead. */
  readonly unknown: Pattern;
  readonly period: number;
  /** The picture's rectangle. No phase has a live cell outside it. */
  readonly box: Bounds;
}

export type Question = ParentQuestion | PeriodicQuestion | CompleteQuestion;

export type Solution =
  | {
      readonly result: "found";
      readonly pattern: Pattern;
      /** Whether it is proved that no answer has fewer cells. Only `fewest` tries to. */
      readonly isFewest: boolean;
    }
  /** Proved: there is none within the box or the margin, or (`orphan`) no parent of any size. */
  | { readonly result: "none" | "orphan" }
  /** The solver gave up, for want of time or of memory. */
  | { readonly result: "unknown"; readonly lacked: "time" | "memory" };

/** The rule and the board of a question. */
export const settingOf = (question: Question): { readonly rule: Rule; readonly topology: Topology } =>
  question.kind === "periodic" ? question : question.pattern;

export const isMoving = (question: Question): boolean =>
  question.kind === "periodic" && (question.dx !== 0 || question.dy !== 0);

/** A box of some size in the middle of the plane or of any board. */
export const centredBox = (width: number, height: number): Bounds =>
  makeBounds(firstCell(width), firstCell(height), width, height);

export const defaultMargin = (generations: number): number => generations + 1;
