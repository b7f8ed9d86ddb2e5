/** Between trees, whose places are exact at any distance, and lists of cells counted from an origin nearby. */

import { type Bounds, makeBounds, type Position } from "../../core/bounds.ts";
import { LimitError } from "../../core/errors.ts";
import { type Details, makePattern, type Pattern } from "../../pattern/pattern.ts";
import { hasRole, type Rule, roleOf, unmarkedState } from "../../rules/rule.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { treeBounds, treePopulation } from "../../tree/measure.ts";
import { forEachRun } from "../../tree/read.ts";
import { planesFor, type Tree } from "../../tree/tree.ts";
import { MAX_LISTED_CELLS, MAX_LISTED_SPAN } from "../limits.ts";
import * as say from "../messages.ts";
import type { Box } from "./box.ts";
import { type Cells, filterCells, STRIDE, someCell } from "./list.ts";

/** The origin of a list is the cell that it calls (0, 0). */
export const ZERO: Position = { x: 0n, y: 0n };

/** The cells of a region, without their marks, which change nothing. */
export function listWithin(tree: Tree, rule: Rule, region: Bounds, origin: Position): Cells {
  const left = Number(region.x - origin.x);
  const top = Number(region.y - origin.y);
  const cells: number[] = [];
  forEachRun(tree, region, (x, y, length, stored) => {
    const state = unmarkedState(stored, rule);
    if (state !== 0) for (let i = 0; i < length; i++) cells.push(left + x + i, top + y, state);
  });
  return cells;
}

/** A rule like another, whose marks are listed as cells. */
export const keepingMarks = (rule: Rule): Rule => ({
  ...rule,
  stateInfo: rule.stateInfo.map((info) => (info.role === "mark" ? { ...info, role: "other" } : info)),
});

export const hasBoundary = (cells: Cells, rule: Rule): boolean =>
  someCell(cells, (_x, _y, state) => roleOf(state, rule) === "boundary");

/** A History rule's boundary is scenery, and no part of an object. */
export const withoutBoundary = (cells: Cells, rule: Rule): Cells =>
  hasRole(rule, "boundary")
    ? filterCells(cells, (_x, _y, state) => roleOf(state, rule) !== "boundary")
    : cells;

/** Whether there are few enough cells, near enough to the origin, for `listCells`. */
export function canList(tree: Tree, origin: Position, bounds = treeBounds(tree)): boolean {
  if (!bounds) return true;
  const isNear = (start: bigint, length: bigint) =>
    start >= -MAX_LISTED_SPAN && start + length <= MAX_LISTED_SPAN;
  return (
    isNear(bounds.x - origin.x, bounds.width) &&
    isNear(bounds.y - origin.y, bounds.height) &&
    treePopulation(tree) <= MAX_LISTED_CELLS
  );
}

/**
 * All the cells of a tree.
 * @throws LimitError if they are too many or too far apart.
 */
export function listCells(tree: Tree, rule: Rule, origin: Position): Cells {
  const bounds = treeBounds(tree);
  if (!canList(tree, origin, bounds)) throw new LimitError(say.tooLargeToAnalyse);
  return bounds ? listWithin(tree, rule, bounds, origin) : [];
}

/** The pattern of some cells, which need not be in order. */
export const patternFrom = (cells: Cells, origin: Position, details: Details & { rule: Rule }): Pattern =>
  patternOfLists([cells], origin, details);

export function patternOfLists(
  lists: Iterable<Cells>,
  origin: Position,
  details: Details & { rule: Rule },
): Pattern {
  const writer = new CellWriter(planesFor(details.rule.states));
  for (const cells of lists) {
    for (let i = 0; i < cells.length; i += STRIDE) writer.run(cells[i], cells[i + 1], 1, cells[i + 2]);
  }
  return makePattern(writer.finish(origin.x, origin.y), details);
}

/** A list's cells as the library gives them. */
export function positionsOf(cells: Cells, { x, y }: Position): [x: bigint, y: bigint, state: number][] {
  const positions: [bigint, bigint, number][] = [];
  for (let i = 0; i < cells.length; i += STRIDE)
    positions.push([x + BigInt(cells[i]), y + BigInt(cells[i + 1]), cells[i + 2]]);
  return positions;
}

export function boundsFrom({ left, top, right, bottom }: Box, origin: Position): Bounds {
  return makeBounds(origin.x + BigInt(left), origin.y + BigInt(top), right - left + 1, bottom - top + 1);
}

export function boxFrom({ x, y, width, height }: Bounds, origin: Position): Box {
  const [left, top] = [Number(x - origin.x), Number(y - origin.y)];
  return { left, top, right: left + Number(width) - 1, bottom: top + Number(height) - 1 };
}
