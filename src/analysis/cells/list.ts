/**
 * Objects are small and a board has thousands, so analysis lists their cells in plain numbers, where a tree
 * for each would cost far more than the object. Every list is in reading order, which makes comparing two a
 * single pass and finding a cell a binary search.
 */
import { lowestBit } from "../../core/bits.ts";
import { type Box, boxAround } from "./box.ts";

/** x, y and state of one cell after another, in reading order. No state is 0. */
export type Cells = readonly number[];

/** The next generation of some cells. Only the parity of `generation` matters. */
export type Step = (cells: Cells, generation: number) => Cells;

/** The numbers that one cell takes in a list. */
export const STRIDE = 3;

export const countCells = (cells: Cells): number => cells.length / STRIDE;

export function countOfState(cells: Cells, state: number): number {
  let count = 0;
  for (let i = 2; i < cells.length; i += STRIDE) if (cells[i] === state) count++;
  return count;
}

/** The box of some cells, which need not be in order. */
export function boxOf(cells: Cells): Box {
  let left = cells[0];
  let top = cells[1];
  let right = left;
  let bottom = top;
  for (let i = STRIDE; i < cells.length; i += STRIDE) {
    left = Math.min(left, cells[i]);
    right = Math.max(right, cells[i]);
    top = Math.min(top, cells[i + 1]);
    bottom = Math.max(bottom, cells[i + 1]);
  }
  return { left, top, right, bottom };
}

export function shiftCells(cells: Cells, dx: number, dy: number): Cells {
  const shifted = cells.slice();
  for (let i = 0; i < shifted.length; i += STRIDE) {
    shifted[i] += dx;
    shifted[i + 1] += dy;
  }
  return shifted;
}

export function withState(cells: Cells, state: number): Cells {
  const changed = cells.slice();
  for (let i = 2; i < changed.length; i += STRIDE) changed[i] = state;
  return changed;
}

/** Whether one list is the other, moved. */
export function sameShape(a: Cells, b: Cells): boolean {
  if (a.length !== b.length) return false;
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  for (let i = 0; i < a.length; i += STRIDE) {
    if (a[i] + dx !== b[i] || a[i + 1] + dy !== b[i + 1] || a[i + 2] !== b[i + 2]) return false;
  }
  return true;
}

export const equalCells = (a: Cells, b: Cells): boolean => a[0] === b[0] && a[1] === b[1] && sameShape(a, b);

/** The place in the list of the first cell that does not come before (x, y). */
export function seek(cells: Cells, x: number, y: number): number {
  let low = 0;
  let high = countCells(cells);
  while (low < high) {
    const middle = (low + high) >>> 1;
    const i = middle * STRIDE;
    if ((cells[i + 1] - y || cells[i] - x) < 0) low = middle + 1;
    else high = middle;
  }
  return low * STRIDE;
}

export function stateIn(cells: Cells, x: number, y: number): number {
  const i = seek(cells, x, y);
  return cells[i] === x && cells[i + 1] === y ? cells[i + 2] : 0;
}

export function cellsWithin(cells: Cells, { left, top, right, bottom }: Box): Cells {
  const within: number[] = [];
  for (let i = seek(cells, left, top); i < cells.length && cells[i + 1] <= bottom; ) {
    const x = cells[i];
    const y = cells[i + 1];
    if (x < left || x > right) {
      i = seek(cells, left, x < left ? y : y + 1);
    } else {
      within.push(x, y, cells[i + 2]);
      i += STRIDE;
    }
  }
  return within;
}

export function filterCells(cells: Cells, keep: (x: number, y: number, state: number) => boolean): Cells {
  const kept: number[] = [];
  for (let i = 0; i < cells.length; i += STRIDE) {
    if (keep(cells[i], cells[i + 1], cells[i + 2])) kept.push(cells[i], cells[i + 1], cells[i + 2]);
  }
  return kept;
}

export function someCell(cells: Cells, test: (x: number, y: number, state: number) => boolean): boolean {
  for (let i = 0; i < cells.length; i += STRIDE) if (test(cells[i], cells[i + 1], cells[i + 2])) return true;
  return false;
}

/** Whether a cell of one list is within a distance of a cell of the other. */
export const areWithin = (a: Cells, b: Cells, distance: number): boolean =>
  someCell(a, (x, y) => cellsWithin(b, boxAround(x, y, distance)).length > 0);

/** The cells that are in either list, once each. */
export function overlayCells(a: Cells, b: Cells): Cells {
  // A list that grows as it is filled leaves twice its size in garbage.
  const both = a.concat(b);
  let end = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const order = i === a.length ? 1 : j === b.length ? -1 : a[i + 1] - b[j + 1] || a[i] - b[j];
    for (let field = 0; field < STRIDE; field++) both[end++] = order <= 0 ? a[i + field] : b[j + field];
    if (order <= 0) i += STRIDE;
    if (order >= 0) j += STRIDE;
  }
  both.length = end;
  return both;
}

/** The cells of many lists in one. A cell that is in two stays twice, so the result then equals no pattern. */
export function uniteCells(lists: readonly Cells[]): Cells {
  if (lists.length === 1) return lists[0];
  const all: number[] = [];
  for (const list of lists) for (const value of list) all.push(value);
  return sortCells(all);
}

/** Where in a list each cell starts, in reading order. Those in one place keep their order. */
export function readingOrder(cells: readonly number[]): Float64Array {
  const count = countCells(cells);
  const { left, top, right, bottom } = boxOf(cells);
  const width = right - left + 1;
  const order = new Float64Array(count);
  // A typed array sorts several times faster with no comparer: where it fits, one number holds place and index.
  if (width * (bottom - top + 1) * count <= Number.MAX_SAFE_INTEGER) {
    for (let n = 0, i = 0; n < count; n++, i += STRIDE) {
      order[n] = ((cells[i + 1] - top) * width + cells[i] - left) * count + n;
    }
    order.sort();
    for (let n = 0; n < count; n++) order[n] = (order[n] - Math.floor(order[n] / count) * count) * STRIDE;
    return order;
  }
  for (let n = 0; n < count; n++) order[n] = n * STRIDE;
  return order.sort((i, j) => cells[i + 1] - cells[j + 1] || cells[i] - cells[j]);
}

export function sortCells(cells: readonly number[]): Cells {
  const order = readingOrder(cells);
  const sorted = cells.slice();
  for (let n = 0; n < order.length; n++) {
    for (let field = 0; field < STRIDE; field++) sorted[n * STRIDE + field] = cells[(order[n] | 0) + field];
  }
  return sorted;
}

/** Gathers the rows of an engine's tiles, in any order, into a list of live cells. */
export class CellCollector {
  private cells: number[] = [];

  /** Bit i of `bits` is the cell (x + i, y). */
  addRow(x: number, y: number, bits: number): void {
    for (let rest = bits | 0; rest !== 0; rest &= rest - 1) this.cells.push(x + lowestBit(rest), y, 1);
  }

  /** The cells so far. The collector starts again with none. */
  take(): Cells {
    const cells = sortCells(this.cells);
    this.cells = [];
    return cells;
  }
}

export const without = (cells: Cells, others: Cells): Cells =>
  filterCells(cells, (x, y, state) => stateIn(others, x, y) !== state);

export const includes = (cells: Cells, others: Cells): boolean =>
  !someCell(others, (x, y, state) => stateIn(cells, x, y) !== state);
