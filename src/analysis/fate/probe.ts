/** A universe in which analysis runs a pattern forward, and takes it back. */

import type { Position } from "../../core/bounds.ts";
import { RuleError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { hasEngine } from "../../engines/kinds.ts";
import { Universe } from "../../engines/universe.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { coerceToRule } from "../../pattern/states.ts";
import { withoutMarks } from "../../rules/behaviour.ts";
import { hasRole, type Rule } from "../../rules/rule.ts";
import type { Topology } from "../../rules/topology.ts";
import { treeBounds } from "../../tree/measure.ts";
import { clumpsByBands } from "../cells/bands.ts";
import { type Cells, countCells } from "../cells/list.ts";
import { makeStepper, parityOf, type Stepper } from "../cells/step.ts";
import {
  canList,
  hasBoundary,
  keepingMarks,
  listCells,
  patternFrom,
  withoutBoundary,
  ZERO,
} from "../cells/trees.ts";
import { fitsWindow } from "../cells/window.ts";
import { noAnalysisIn } from "../messages.ts";
import { Separator, type Survey } from "../objects/separator.ts";

/**
 * Marks change nothing and would never repeat, so they are dropped. Where there is a boundary to keep, they are only
 * left out of lists; and not even that under Super, where a mark beside a boundary can stop a birth.
 */
export function dropMarks(pattern: Pattern): Pattern {
  const { tree, rule } = pattern;
  if (!hasRole(rule, "mark")) return pattern;
  const cells = listCells(tree, rule, treeBounds(tree) ?? ZERO);
  if (!hasBoundary(cells, rule)) return coerceToRule(pattern, withoutMarks(rule));
  return fitsWindow(rule) ? pattern : { ...pattern, rule: keepingMarks(rule) };
}

/** Every proof takes it that empty space stays empty. */
export const canAnalyse = ({ geometry }: Rule): boolean => geometry.background !== "changing";

export class Probe {
  readonly universe: Universe;
  /** The pattern at time 0, without anything that cannot affect its future. */
  readonly start: Pattern;
  readonly rule: Rule;
  readonly topology: Topology;
  readonly origin: Position;
  readonly separator: Separator;
  /** It obeys the board's walls and seams, where the separator's stepper is for the infinite plane. */
  readonly boardStepper: Stepper;

  /** Replaces what the universe holds. */
  constructor(universe: Universe, pattern: Pattern) {
    if (!canAnalyse(pattern.rule)) throw new RuleError(noAnalysisIn(pattern.rule));
    this.universe = universe;
    this.start = dropMarks(pattern);
    this.rule = this.start.rule;
    this.topology = pattern.topology;
    this.origin = (pattern.topology.shape === "infinite" && treeBounds(pattern.tree)) || ZERO;
    this.separator = new Separator(this.rule, this.topology);
    this.boardStepper = makeStepper(this.rule, this.topology);
    universe.load(this.start);
  }

  /** Generations since the start. */
  get time(): number {
    return this.timeOf(this.universe);
  }

  timeOf({ generation }: { readonly generation: bigint }): number {
    return Number(generation - this.start.generation);
  }

  /** Whether it is at a start that is later than generation 0, so that what it does now may have begun long before. */
  get hasUnknownPast(): boolean {
    return this.time === 0 && this.start.generation > 0n;
  }

  get parity(): number {
    return parityOf(this.universe, this.rule);
  }

  /** The number of cells that `cells` lists. */
  get population(): number {
    return hasRole(this.rule, "mark") ? countCells(this.cells()) : Number(this.universe.population);
  }

  /** The same without a boundary's cells, as users are told it. */
  get livePopulation(): bigint {
    const { rule, universe } = this;
    return hasRole(rule, "boundary")
      ? BigInt(countCells(withoutBoundary(this.cells(), rule)))
      : universe.population;
  }

  get isListable(): boolean {
    return canList(this.universe.tree, this.origin);
  }

  cells(): Cells {
    return listCells(this.universe.tree, this.rule, this.origin);
  }

  /** What a quick survey sees. */
  surveyQuickly(): Task<Survey> {
    const { separator, origin, parity } = this;
    return separator.surveyClumps(clumpsByBands(this.save(), origin, separator.stepper.reach), parity);
  }

  *advance(generations: number): Task<void> {
    yield* this.universe.advanceTask(generations);
    yield;
  }

  /** Does work that runs other things in the probe, and then puts back what it held. */
  *aside<Result>(work: Task<Result>): Task<Result> {
    const held = this.save();
    const result = yield* work;
    this.load(held);
    return result;
  }

  /** Loads some cells by themselves, at the present generation. */
  isolate(cells: Cells): void {
    const { rule, topology, origin, universe } = this;
    this.load(patternFrom(cells, origin, { rule, topology, generation: universe.generation }));
  }

  /**
   * Does work that jumps far ahead on a copy of the probe, so this one stays put. It is for a pattern that is known to
   * be regular, so the copy runs on HashLife where it can, without the trials by which a universe would find that out.
   */
  *withLongJumps<Result>(work: (copy: Probe) => Task<Result>): Task<Result> {
    const engine =
      this.topology.shape === "infinite" && hasEngine(this.rule, "hashlife") ? "hashlife" : "auto";
    const universe = new Universe(undefined, { ...this.universe.options, engine });
    try {
      const copy = new Probe(universe, this.start);
      copy.load(this.save());
      return yield* work(copy);
    } finally {
      universe.dispose();
    }
  }

  save(): Pattern {
    return this.universe.toPattern();
  }

  /** Goes to a saved generation, or to a later one of the same pattern that was reached elsewhere. */
  load(pattern: Pattern): void {
    this.universe.load(pattern.rule.id === this.rule.id ? pattern : coerceToRule(pattern, this.rule));
  }
}
