/** How lists of cells change, in any rule. */
import { Universe } from "../../engines/universe.ts";
import type { Rule } from "../../rules/rule.ts";
import { INFINITE, type Topology } from "../../rules/topology.ts";
import type { Cells, Step } from "./list.ts";
import { listCells, patternFrom, ZERO } from "./trees.ts";
import { fitsWindow, slideWindow } from "./window.ts";

export interface Stepper {
  readonly rule: Rule;
  /** 2 if odd generations step otherwise than even ones; else 1. */
  readonly cycle: number;
  /** Two cells can affect each other, or a third, only within this distance. */
  readonly reach: number;
  /** No phase of an object can have more cells than this: a finite board has room for no more. */
  readonly maxCells: number;
  readonly step: Step;
}

export const reachOf = (rule: Rule): number => 2 * rule.geometry.range;

export const areaOf = ({ width, height }: Topology): number => width * height || Infinity;

/** Which of a rule's phases a generation is in. It is never negative, though the generation may be. */
export const parityOf = ({ generation }: { readonly generation: bigint }, { geometry }: Rule): number =>
  Number(generation & BigInt(geometry.phases - 1));

/** On a board, the cells must lie on it. */
export function makeStepper(rule: Rule, topology = INFINITE): Stepper {
  const step = fitsWindow(rule) ? slideWindow(rule, topology) : runOnEngine(rule, topology);
  return { rule, cycle: rule.geometry.phases, reach: reachOf(rule), maxCells: areaOf(topology), step };
}

/** The memory cap of a stepper's universe, in megabytes. */
const MEMORY = 256;

/** Most calls go on from the last one's result, which the engine then still holds. */
function runOnEngine(rule: Rule, topology: Topology): Step {
  let universe: Universe | undefined;
  let held: Cells | undefined;
  return (cells, generation) => {
    universe ??= new Universe(undefined, { threads: 1, memory: MEMORY });
    const parity = BigInt(generation & 1);
    if (cells !== held || (universe.generation & 1n) !== parity) {
      universe.load(patternFrom(cells, ZERO, { rule, topology, generation: parity }));
    }
    held = undefined;
    universe.advance(1);
    held = listCells(universe.tree, rule, ZERO);
    return held;
  };
}
