/** Turns a board into a puzzle. The board is the answer, and its maker spoils some cells for a player to put right. */
import { type Box, growBox, intersectBoxes } from "../analysis/cells/box.ts";
import {
  boxOf,
  type Cells,
  cellsWithin,
  countCells,
  equalCells,
  filterCells,
  stateIn,
} from "../analysis/cells/list.ts";
import { parityOf } from "../analysis/cells/step.ts";
import { listCells, ZERO } from "../analysis/cells/trees.ts";
import { alignedOrigin } from "../construction/shapes.ts";
import { LimitError, UsageError } from "../core/errors.ts";
import { type Text, verbatim } from "../core/language.ts";
import type { Task } from "../core/task.ts";
import { boundsOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { isLive } from "../rules/rule.ts";
import { serialiseRule } from "../rules/spell.ts";
import { boardEdges } from "../rules/topology.ts";
import { boardWith, cellsOfAnswer } from "./answer.ts";
import { flightPeriodOf, periodOf } from "./goals.ts";
import { judge } from "./judge.ts";
import * as say from "./messages.ts";
import { DEFAULT_TASKS, FAULTS } from "./messages.ts";
import type { Answer, Goal, Puzzle, PuzzleSetting, PuzzleTrial } from "./puzzle.ts";
import { listGenerations, puzzleSetting } from "./run.ts";
import { piecesOf } from "./shapes.ts";

/** The widest pattern that can be made into a puzzle, and the empty cells that are shown round it. */
export const MAX_SIDE = 64;
export const MARGIN = 3;

/** The longest that a puzzle's board is run. */
export const MAX_PUZZLE_GENERATIONS = 200;

/** Something that repeats is run for at least this long, to be seen doing so. */
const FEWEST_SHOWN = 8;

/** On a view wider than twice this, the marked area is made of squares of this side, so it gives no cell away. */
const AREA_STEP = 8;

/** A board on its way to being a puzzle. */
export interface PuzzleDraft {
  /** The board as a puzzle with no goal and no limits. An answer to it is the maker's changes. */
  readonly board: Puzzle;
  readonly run: readonly Cells[];
  /** What the board does, if it keeps still, repeats, flies or vanishes. */
  readonly behaviour: PuzzleTrial | undefined;
}

/** What a maker typed. Each may be empty. */
export interface MakerWords {
  readonly title: string;
  readonly task: string;
  readonly hint: string;
}

/** @throws LifeError if the pattern is empty or too large. */
export function* draftPuzzle(pattern: Pattern): Task<PuzzleDraft> {
  const { rule, topology } = pattern;
  const bounds = boundsOf(pattern);
  if (bounds && (bounds.width > MAX_SIDE || bounds.height > MAX_SIDE))
    throw new LimitError(say.boardTooLarge(MAX_SIDE));
  const cells = listCells(pattern.tree, rule, topology.shape === "infinite" ? alignedOrigin(pattern) : ZERO);
  if (cells.length === 0) throw new UsageError(say.emptyBoard);
  const setting = { rule, topology, parity: parityOf(pattern, rule) };
  const view = intersectBoxes(growBox(boxOf(cells), MARGIN), boardEdges(topology));
  const run = yield* listGenerations(setting, cells, MAX_PUZZLE_GENERATIONS);
  const board: Puzzle = {
    id: "draft",
    title: say.untitled,
    task: say.alreadySolved,
    setting,
    view,
    area: view,
    cells,
    tool: { kind: "cells", states: statesOf(piecesOf(cells)) },
    budget: Number.POSITIVE_INFINITY,
    trials: [],
  };
  return { board, run, behaviour: findBehaviour(run, rule.geometry.phases) };
}

export function isSameDraft({ board: a }: PuzzleDraft, { board: b }: PuzzleDraft): boolean {
  const keyOf = ({ rule, topology, parity }: PuzzleSetting) => `${parity} ${serialiseRule(rule, topology)}`;
  return equalCells(a.cells, b.cells) && keyOf(puzzleSetting(a)) === keyOf(puzzleSetting(b));
}

const statesOf = (pieces: Answer): number[] =>
  [...new Set(pieces.map(([, , state]) => state))].filter(Boolean).sort((a, b) => a - b);

function findBehaviour(run: readonly Cells[], phases: number): PuzzleTrial | undefined {
  const repeat = (period: number, goal: Goal): PuzzleTrial => ({
    generations: period * Math.ceil(FEWEST_SHOWN / period),
    goal,
  });
  const period = periodOf(run, phases);
  if (period === 1) return repeat(1, { kind: "still life", population: countCells(run[0]) });
  const flight = flightPeriodOf(run, phases);
  if (flight) return repeat(flight, { kind: "spaceship" });
  if (period) return repeat(period, { kind: "oscillator", period });
  const end = run.findIndex((cells) => cells.length === 0);
  return end < 0 ? undefined : { generations: end, goal: { kind: "vanish" } };
}

/** The goal of ending as the board does after so many generations, or after as many as could be run. */
export function matchTrial({ board, run }: PuzzleDraft, wanted: number): PuzzleTrial {
  const generations = Math.min(wanted, run.length - 1);
  return { generations, goal: { kind: "match", cells: cellsWithin(run[generations], board.view) } };
}

export const PREDICT_TRIAL: PuzzleTrial = { generations: 1, goal: { kind: "predict" } };

/**
 * The puzzle of undoing a maker's changes, or of predicting the board. It is run both ways before it is handed out.
 * @throws UsageError if the board does not solve it, or the untouched start does.
 */
export function* makePuzzle(
  draft: PuzzleDraft,
  trial: PuzzleTrial,
  changes: Answer,
  words: MakerWords,
): Task<Puzzle> {
  const { board } = draft;
  const isPrediction = trial.goal.kind === "predict";
  const solution: Answer = isPrediction
    ? marksOf(draft)
    : changes.map(([x, y]) => [x, y, stateIn(board.cells, x, y)]);
  const nothingToDo = new UsageError(isPrediction ? say.nothingToPredict : say.alreadySolved);
  if (solution.length === 0) throw nothingToDo;
  const puzzle: Puzzle = {
    ...board,
    ...describePuzzle(words, trial),
    ...(!isPrediction && { cells: boardWith(board, changes), area: areaAround(board, changes) }),
    tool: isPrediction ? { kind: "marks" } : { kind: "cells", states: statesOf(solution) },
    budget: solution.length,
    trials: [trial],
    solution,
  };
  if (!(yield* judge(puzzle, [])).fault) throw nothingToDo;
  const { fault } = yield* judge(puzzle, solution);
  if (fault) throw new UsageError(fault);
  return puzzle;
}

function marksOf({ board, run }: PuzzleDraft): Answer {
  if (run.length < 2) throw new LimitError(FAULTS.explodes);
  const { rule } = puzzleSetting(board);
  const live = filterCells(cellsWithin(run[1], board.view), (_x, _y, state) => isLive(state, rule));
  return piecesOf(live).map(([x, y]) => [x, y, 1]);
}

function areaAround(board: Puzzle, changes: Answer): Box {
  const { view } = board;
  if (Math.max(view.right - view.left, view.bottom - view.top) < 2 * AREA_STEP) return view;
  const { left, top, right, bottom } = boxOf(cellsOfAnswer(board, changes));
  const down = (place: number) => Math.floor(place / AREA_STEP) * AREA_STEP;
  const up = (place: number) => down(place) + AREA_STEP - 1;
  return intersectBoxes({ left: down(left), top: down(top), right: up(right), bottom: up(bottom) }, view);
}

/** A maker's own words are shown as they are. Where there are none, the goal is put in the player's language. */
export function describePuzzle(
  { title, task, hint }: MakerWords,
  trial: PuzzleTrial,
): Pick<Puzzle, keyof MakerWords> {
  const own = (words: string) => (words.trim() ? verbatim(words.trim()) : undefined);
  return { title: own(title) ?? say.untitled, task: own(task) ?? describeGoal(trial), hint: own(hint) };
}

export function describeGoal({ goal, generations }: PuzzleTrial): Text {
  if (goal.kind === "oscillator") return DEFAULT_TASKS.oscillator(goal.period);
  if (goal.kind === "predict" || goal.kind === "still life" || goal.kind === "spaceship")
    return DEFAULT_TASKS[goal.kind];
  return goal.kind === "vanish" ? DEFAULT_TASKS.vanish(generations) : DEFAULT_TASKS.match(generations);
}
