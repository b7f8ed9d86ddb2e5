/** Runs a puzzle's board. */
import { type Cells, countCells, overlayCells } from "../analysis/cells/list.ts";
import { makeStepper } from "../analysis/cells/step.ts";
import { finish, type Task } from "../core/task.ts";
import { LIFE } from "../rules/life.ts";
import { INFINITE } from "../rules/topology.ts";
import type { Puzzle, PuzzleSetting } from "./puzzle.ts";

/** A run is given up when it passes this many cells, as a wrong answer can explode in some rules. */
const MAX_POPULATION = 5000;

const PLAIN_LIFE: PuzzleSetting = { rule: LIFE, topology: INFINITE, parity: 0 };

export const puzzleSetting = ({ setting }: Puzzle): PuzzleSetting => setting ?? PLAIN_LIFE;

/** Every generation from the first to the last, or fewer if the cells grow too many. */
export function* listGenerations(setting: PuzzleSetting, first: Cells, generations: number): Task<Cells[]> {
  const { step } = makeStepper(setting.rule, setting.topology);
  const run = [first];
  for (let done = 0; done < generations && countCells(run[done]) <= MAX_POPULATION; done++) {
    run.push(step(run[done], setting.parity + done));
    yield;
  }
  return run;
}

/** The same for a short run of Life, done at once. */
export const runLife = (first: Cells, generations: number): Cells[] =>
  finish(listGenerations(PLAIN_LIFE, first, generations));

/** Every cell that is alive at some time in a run of Life. For a glider that is its path. */
export const trailOf = (first: Cells, generations: number): Cells =>
  runLife(first, generations).reduce(overlayCells);
