/** The question of which pattern becomes a given one. */
import { growBox } from "../analysis/cells/box.ts";
import type { Bounds } from "../core/bounds.ts";
import { UsageError } from "../core/errors.ts";
import { boundsOf } from "../pattern/measure.ts";
import { type Cell, fromCells, type Pattern } from "../pattern/pattern.ts";
import { overlay, sameCells } from "../pattern/transform.ts";
import { type Coordinates, cellsIn, edgesOf, Layer, liveCells, withNeighbours } from "./clauses/area.ts";
import { TRUE } from "./clauses/formula.ts";
import { StepClauses } from "./clauses/step.ts";
import * as say from "./messages.ts";
import type { Plan, Problem } from "./plan.ts";
import type { ParentQuestion } from "./question.ts";
import { generationsOf, withUniverse } from "./run.ts";

/**
 * How much of the space around a pattern the test for an orphan looks at. In Life more would never change the verdict
 * (Salo and Törmä, "Gardens of Eden in the Game of Life"). In another rule an orphan may be reported only as `none`.
 */
const ORPHAN_PADDING = 4;

export function planParent(question: ParentQuestion): Plan {
  const { pattern, generations, margin, part } = question;
  const { rule, topology } = pattern;
  const stepper = new StepClauses(pattern);
  const start = pattern.generation - BigInt(generations);
  const box = edgesOf(part ?? (boundsOf(pattern) as Bounds));
  const area = cellsIn(topology, growBox(box, margin));
  const affected = withNeighbours(topology, area);

  // Beyond the area, each generation is as the surroundings leave it.
  const alone = fromCells([], { rule, topology, generation: start });
  const surroundings = part ? surroundingsOf(question, start, affected) : [];
  const seen = part ? withNeighbours(topology, affected) : [];
  const inside = new Set(cellsIn(topology, box).map(String));
  const kept = liveAmong(pattern, area).filter((cell) => !inside.has(String(cell)));
  const known = (source: Pattern, cells: readonly Coordinates[]) =>
    new Layer(topology).set(liveAmong(source, cells), () => TRUE);

  const withinMargin: Problem = (formula) => {
    const layers = Array.from({ length: generations }, (_, time) =>
      known(surroundings[time] ?? alone, seen).set(area, () => formula.variable()),
    );
    layers[0].set(kept, () => TRUE);
    layers.push(known(pattern, affected));
    for (let time = 0; time < generations; time++)
      stepper.require(formula, layers[time], layers[time + 1], start + BigInt(time), part && affected);
    return new Layer(topology).set(area, (x, y) => layers[0].at(x, y));
  };

  const anyParent: Problem = (formula) => {
    const cells = cellsIn(topology, growBox(box, Math.max(ORPHAN_PADDING, margin + 1)));
    const before = new Layer(topology).set(withNeighbours(topology, cells), () => formula.variable());
    stepper.require(formula, before, known(pattern, cells), pattern.generation - 1n, cells);
    return before;
  };

  return {
    problems: [withinMargin],
    shortcuts: [],
    toBacktrack: [],
    anyParent,
    patternOf: (cells) => overlay(without(surroundings[0] ?? alone, area), fromCells(cells, { rule })),
    isRight: (answer) =>
      withUniverse(answer, (universe) => {
        universe.advance(generations);
        return sameCells(universe.toPattern(), pattern);
      }),
    shapesOf: (answer) => [part ? liveAmong(answer, area) : liveCells(answer)],
  };
}

/** The generations that the pattern would go through if it stood in its parent's place. */
function surroundingsOf(
  question: ParentQuestion,
  start: bigint,
  affected: readonly Coordinates[],
): Pattern[] {
  const { rule, topology, tree } = question.pattern;
  const run = generationsOf(
    { tree, rule, topology, generation: start, comments: [] },
    question.generations + 1,
  );
  if (!sameCells(without(run[0], affected), without(run[question.generations], affected)))
    throw new UsageError(say.surroundingsChange(question.generations));
  return run;
}

function liveAmong(pattern: Pattern, cells: readonly Coordinates[]): Coordinates[] {
  if (cells.length === 0) return [];
  return withUniverse(pattern, (universe) => cells.filter(([x, y]) => universe.getCell(x, y) !== 0));
}

function without(pattern: Pattern, cells: readonly Coordinates[]): Pattern {
  const live: readonly Cell[] = liveAmong(pattern, cells);
  return overlay(pattern, fromCells(live, { rule: pattern.rule }), "xor");
}
