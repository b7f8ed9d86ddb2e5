/** Pieces on a puzzle's board: what they make, and the ways in which a player changes them. */
import { type Box, containsBox } from "../analysis/cells/box.ts";
import {
  boxOf,
  type Cells,
  filterCells,
  overlayCells,
  shiftCells,
  sortCells,
  stateIn,
} from "../analysis/cells/list.ts";
import { orientCells } from "../analysis/cells/symmetry.ts";
import { SQUARE_ISOMETRIES as SQUARE } from "../rules/geometry.ts";
import type { Answer, AnswerPiece, Puzzle } from "./puzzle.ts";

const MIRRORED = 4;

export const ORIENTATION_COUNT = 8;

function orient(cells: Cells, orientation: number): Cells {
  let turned = orientation & MIRRORED ? orientCells(cells, SQUARE.flipX) : cells;
  for (let turn = 0; turn < orientation % MIRRORED; turn++) turned = orientCells(turned, SQUARE.quarterTurn);
  return turned;
}

/** The cells of a part where a piece puts it, or other cells that move with the part. */
export function placePart(part: Cells, [x, y, orientation]: AnswerPiece, cells = part): Cells {
  const { left, top } = boxOf(orient(part, orientation));
  return sortCells(shiftCells(orient(cells, orientation), x - left, y - top));
}

/** The cells that one piece covers. A cell that the player emptied counts as state 1. */
export const cellsOfPiece = ({ tool }: Puzzle, piece: AnswerPiece): Cells =>
  tool.kind === "parts" ? placePart(tool.cells, piece) : [piece[0], piece[1], piece[2] || 1];

export const cellsOfAnswer = (puzzle: Puzzle, answer: Answer): Cells =>
  answer.map((piece) => cellsOfPiece(puzzle, piece)).reduce(overlayCells, []);

/** The board with an answer on it, before any input comes. */
export function boardWith(puzzle: Puzzle, answer: Answer): Cells {
  const { tool, cells } = puzzle;
  if (tool.kind === "marks") return cells;
  const covered = cellsOfAnswer(puzzle, answer);
  const added = tool.kind === "parts" ? answer : answer.filter(([, , state]) => state !== 0);
  const kept = filterCells(cells, (x, y) => stateIn(covered, x, y) === 0);
  return overlayCells(cellsOfAnswer(puzzle, added), kept);
}

export const fitsArea = (puzzle: Puzzle, piece: AnswerPiece): boolean =>
  containsBox(puzzle.area, boxOf(cellsOfPiece(puzzle, piece)));

/** The state that a cell has, or 1 if it is marked. */
export function valueAt({ tool, cells }: Puzzle, answer: Answer, x: number, y: number): number {
  const piece = answer.find((other) => other[0] === x && other[1] === y);
  return piece?.[2] ?? (tool.kind === "marks" ? 0 : stateIn(cells, x, y));
}

/** What a tap makes of a cell: each of the tool's states in turn, the state that it started with, and empty. */
export function nextValueAt(puzzle: Puzzle, answer: Answer, x: number, y: number): number {
  const states = puzzle.tool.kind === "cells" ? puzzle.tool.states : [1];
  const values = [...new Set([0, ...states, valueAt(puzzle, [], x, y)])];
  return values[(values.indexOf(valueAt(puzzle, answer, x, y)) + 1) % values.length];
}

/** Sets a cell or a mark. Putting it back as it started gives the piece back. */
export function withValue(puzzle: Puzzle, answer: Answer, piece: AnswerPiece): Answer {
  const [x, y, value] = piece;
  const others = answer.filter((other) => other[0] !== x || other[1] !== y);
  return value === valueAt(puzzle, [], x, y) ? others : [...others, piece];
}

/** A part with its middle as near to a cell as the area allows. Undefined if it cannot fit that way round. */
export function centrePart(puzzle: Puzzle, [x, y, orientation]: AnswerPiece): AnswerPiece | undefined {
  const { area } = puzzle;
  const { right, bottom } = boxOf(cellsOfPiece(puzzle, [0, 0, orientation]));
  const piece: AnswerPiece = [
    Math.max(area.left, Math.min(area.right - right, x - (right >> 1))),
    Math.max(area.top, Math.min(area.bottom - bottom, y - (bottom >> 1))),
    orientation,
  ];
  return fitsArea(puzzle, piece) ? piece : undefined;
}

export function middleOf({ left, top, right, bottom }: Box): [x: number, y: number] {
  return [(left + right) >> 1, (top + bottom) >> 1];
}

/** Moves a part, as far as the area allows. */
export function movePart(puzzle: Puzzle, piece: AnswerPiece, dx: number, dy: number): AnswerPiece {
  const [x, y] = middleOf(boxOf(cellsOfPiece(puzzle, piece)));
  return centrePart(puzzle, [x + dx, y + dy, piece[2]]) ?? piece;
}

/** Turns a part to the right about its middle: by a quarter, or by a half if it would not fit. */
export function turnPart(puzzle: Puzzle, piece: AnswerPiece): AnswerPiece {
  const middle = middleOf(boxOf(cellsOfPiece(puzzle, piece)));
  const turned = (quarters: number) =>
    centrePart(puzzle, [...middle, (piece[2] & MIRRORED) + ((piece[2] + quarters) % MIRRORED)]);
  return turned(1) ?? turned(2) ?? piece;
}

/** Mirrors a part left to right where it lies. */
export const flipPart = ([x, y, orientation]: AnswerPiece): AnswerPiece => [
  x,
  y,
  (~orientation & MIRRORED) + ((ORIENTATION_COUNT - orientation) % MIRRORED),
];
