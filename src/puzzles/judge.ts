import { areWithin, type Cells, cellsWithin, overlayCells } from "../analysis/cells/list.ts";
import type { Text } from "../core/language.ts";
import type { Task } from "../core/task.ts";
import { boardWith, cellsOfPiece, fitsArea, ORIENTATION_COUNT } from "./answer.ts";
import { findFault } from "./goals.ts";
import { FAULTS } from "./messages.ts";
import type { Answer, AnswerPiece, Puzzle, PuzzleTrial } from "./puzzle.ts";
import { listGenerations, puzzleSetting } from "./run.ts";
import { LIFE_REACH } from "./shapes.ts";

export interface Judgement {
  /** Why the answer does not solve the puzzle, if it does not. */
  readonly fault: Text | undefined;
  /** The generations of each trial within the view, up to the first trial that failed. */
  readonly runs: readonly (readonly Cells[])[];
}

export const startingCells = (puzzle: Puzzle, answer: Answer, { input = [] }: PuzzleTrial): Cells =>
  overlayCells(input, boardWith(puzzle, answer));

export function* judge(puzzle: Puzzle, answer: Answer): Task<Judgement> {
  const runs: Cells[][] = [];
  let fault = findBrokenLimit(puzzle, answer);
  for (const trial of puzzle.trials) {
    if (fault) break;
    const run = yield* listGenerations(
      puzzleSetting(puzzle),
      startingCells(puzzle, answer, trial),
      trial.generations,
    );
    runs.push(run.map((cells) => cellsWithin(cells, puzzle.view)));
    fault = run.length > trial.generations ? findFault(puzzle, answer, trial.goal, run) : FAULTS.explodes;
  }
  return { fault, runs };
}

/** Whether a puzzle offers these pieces, so many of them, in these places. */
export function isAllowed(puzzle: Puzzle, answer: Answer): boolean {
  const { tool, budget } = puzzle;
  function isOffered([, , value]: AnswerPiece): boolean {
    if (tool.kind === "parts") return value >= 0 && value < ORIENTATION_COUNT;
    return tool.kind === "marks" ? value === 1 : value === 0 || tool.states.includes(value);
  }
  return answer.length <= budget && answer.every((piece) => isOffered(piece) && fitsArea(puzzle, piece));
}

function findBrokenLimit(puzzle: Puzzle, answer: Answer): Text | undefined {
  if (!isAllowed(puzzle, answer)) return FAULTS.notAllowed;
  if (puzzle.tool.kind !== "parts") return undefined;
  // A part that starts within reach of other cells is no longer that part, and could be used to draw freely.
  const isCrowded = answer.some((piece, index) =>
    puzzle.trials.some((trial) =>
      areWithin(
        cellsOfPiece(puzzle, piece),
        startingCells(puzzle, answer.slice(0, index), trial),
        LIFE_REACH,
      ),
    ),
  );
  return isCrowded ? FAULTS.crowded : undefined;
}
