/** The questions whose answer repeats: an oscillator or a spaceship in a box, and the completion of a picture. */
import type { Box } from "../analysis/cells/box.ts";
import { fromCells, type Pattern } from "../pattern/pattern.ts";
import { withRule } from "../pattern/states.ts";
import { type Coordinates, cellAtPosition, cellsIn, edgesOf, Layer, liveCells } from "./clauses/area.ts";
import { ruleOutCopies } from "./clauses/copies.ts";
import { type Cycle, lapsOf, requireCycle, shorterCycles } from "./clauses/cycle.ts";
import { FALSE, type Formula, TRUE } from "./clauses/formula.ts";
import { StepClauses } from "./clauses/step.ts";
import type { Plan, Problem } from "./plan.ts";
import type { CompleteQuestion, PeriodicQuestion } from "./question.ts";
import { generationsOf } from "./run.ts";
import {
  freeCellsIn,
  isWide,
  keepsMove,
  type SymmetricBox,
  type SymmetryName,
  symmetricBoxes,
  symmetricCells,
} from "./symmetries.ts";

/** The symmetries that are tried as shortcuts. Each halves the unknown cells, or quarters them. */
const SHORTCUT_SYMMETRIES: readonly SymmetryName[] = ["D4_+", "C4", "D2", "C2"];

/** The sides of the smaller boxes that are tried as shortcuts. Most small objects are found there much sooner. */
const SHORTCUT_SIDES = [6, 9, 13, 18];

/** In a box that is no wider than this, trying all the symmetries takes longer than the whole search. */
const NARROW_SIDE = 7;

/** With more unknown cells than this in all phases, the backtracker would take much memory and get nowhere. */
const MAX_BACKTRACKED_CELLS = 4000;

export function planPeriodic(question: PeriodicQuestion): Plan {
  const { rule, topology, dx, dy, symmetry, fewest } = question;
  const cycle = { ...question, generation: question.generation ?? 0n };
  const stepper = new StepClauses(question);
  const whole = edgesOf(question.box);
  const hasCopies = topology.shape === "infinite" && rule.geometry.shifts === "any";

  const problemIn =
    (box: SymmetricBox): Problem =>
    (formula) => {
      const phases = symmetricPhases(formula, cycle, box);
      requireCycle(formula, stepper, cycle, phases);
      // The fewest cells are counted in the first phase, so then it matters which that is.
      const anyPhase = !fewest && rule.geometry.phases === 1;
      if (hasCopies && box.generators.length === 0)
        ruleOutCopies(formula, cycle, box.edges, phases, anyPhase);
      return phases[0];
    };
  const boxesWith = (name: SymmetryName, edges: Box): SymmetricBox[] =>
    symmetricBoxes(edges, name).filter(({ generators }) =>
      generators.every((isometry) => keepsMove(isometry, dx, dy)),
    );
  const moreSymmetricIn = (edges: Box) =>
    symmetry === "C1" && narrowSideOf(edges) > NARROW_SIDE
      ? SHORTCUT_SYMMETRIES.flatMap((name) => boxesWith(name, edges))
      : [];
  const smallerBoxes = SHORTCUT_SIDES.map((side) => cornerOf(whole, side))
    .filter((edges) => narrowSideOf(edges) + 2 <= narrowSideOf(whole))
    .flatMap((edges) => [...moreSymmetricIn(edges), ...boxesWith(symmetry, edges)]);

  const [problems, shortcuts] = [
    boxesWith(symmetry, whole),
    [...smallerBoxes, ...moreSymmetricIn(whole)],
  ].map((boxes) => boxes.map((box) => ({ problem: problemIn(box), cells: freeCellsIn(box) * cycle.period })));
  return {
    ...judgeCycle(cycle),
    problems: problems.map(({ problem }) => problem),
    shortcuts: shortcuts.map(({ problem }) => problem),
    toBacktrack: [...shortcuts, ...problems]
      .filter(({ cells }) => cells <= MAX_BACKTRACKED_CELLS)
      .sort((a, b) => a.cells - b.cells)
      .map(({ problem }) => problem),
  };
}

/** A search grows harder with this side of its box much faster than with the other. */
const narrowSideOf = ({ left, top, right, bottom }: Box): number => Math.min(right - left, bottom - top) + 1;

const cornerOf = ({ left, top, right, bottom }: Box, side: number): Box => ({
  left,
  top,
  right: Math.min(right, left + side - 1),
  bottom: Math.min(bottom, top + side - 1),
});

/**
 * The phases of an object, in which the cells that a symmetry takes to each other share one variable. The backtracker
 * takes the variables in the order in which they are made here.
 */
function symmetricPhases(formula: Formula, { topology, period }: Cycle, box: SymmetricBox): Layer[] {
  const phases = Array.from({ length: period }, () => new Layer(topology));
  const cells = cellsIn(topology, box.edges);
  // The shorter the lines, the sooner a wrong guess in one shows in the next.
  if (isWide(box)) cells.sort(([a], [b]) => a - b);
  for (const cell of cells) {
    if (phases[0].at(...cell) !== FALSE) continue;
    const images = symmetricCells(box, cell);
    for (const phase of phases) {
      const variable = formula.variable();
      phase.set(images, () => variable);
    }
  }
  return phases;
}

export function planCompletion({ pattern, unknown, period, box }: CompleteQuestion): Plan {
  const { rule, topology, generation } = pattern;
  const cycle = { rule, topology, generation, period, dx: 0, dy: 0 };
  const problem: Problem = (formula) => {
    const unknownIn = (cells: readonly Coordinates[]) =>
      new Layer(topology).set(cells, () => formula.variable());
    const first = unknownIn(liveCells(unknown)).set(liveCells(pattern), () => TRUE);
    const later = Array.from({ length: period - 1 }, () => unknownIn(cellsIn(topology, edgesOf(box))));
    requireCycle(formula, new StepClauses(pattern), cycle, [first, ...later]);
    return first;
  };
  return { ...judgeCycle(cycle), problems: [problem], shortcuts: [], toBacktrack: [] };
}

function judgeCycle(cycle: Cycle): Pick<Plan, "patternOf" | "isRight" | "shapesOf"> {
  const { rule, topology, generation, period } = cycle;
  const run = (answer: Pattern, count: number) =>
    generationsOf({ ...withRule(answer, rule), topology }, count).map(liveCells);
  return {
    patternOf: (cells) => fromCells(cells, { rule, topology, generation }),
    shapesOf: (answer) => run(answer, period),
    isRight(answer) {
      const seen = run(answer, (lapsOf(cycle) + 1) * period);
      const repeats = ({ period: lag, dx, dy }: Cycle) =>
        seen.slice(lag).every((later, time) => {
          const moved = new Set(seen[time].map(([x, y]) => String(cellAtPosition(topology, x + dx, y + dy))));
          return later.length === moved.size && later.every((cell) => moved.has(String(cell)));
        });
      return seen[0].length > 0 && repeats(cycle) && !shorterCycles(cycle).some(repeats);
    },
  };
}
