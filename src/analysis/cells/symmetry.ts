/** The turns and mirrors that leave a shape as it was. */
import { type Isometry, SQUARE_ISOMETRIES as SQUARE } from "../../rules/geometry.ts";
import { boxOf, type Cells, STRIDE, someCell, sortCells, stateIn } from "./list.ts";

/** The cells in another orientation, and in no order. */
export function orientCells(cells: Cells, [a, b, c, d]: Isometry): number[] {
  const turned = cells.slice();
  for (let i = 0; i < cells.length; i += STRIDE) {
    // Adding 0 turns −0 into 0, which keeps the list one of small integers.
    turned[i] = a * cells[i] + b * cells[i + 1] + 0;
    turned[i + 1] = c * cells[i] + d * cells[i + 1] + 0;
  }
  return turned;
}

/** The same in reading order. */
export const turnCells = (cells: Cells, isometry: Isometry): Cells => sortCells(orientCells(cells, isometry));

/**
 * The symmetry of some cells on the square grid, by Catagolue's name for it. The last digit tells what the
 * axis or centre passes through: 1 a cell, 2 an edge, 4 a corner.
 */
export function symmetryOf(cells: Cells): string {
  if (cells.length === 0) return "C1";
  const { left, top, right, bottom } = boxOf(cells);
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  const has = (name: keyof typeof SQUARE): boolean => {
    const [a, b, c, d] = SQUARE[name];
    return !someCell(cells, (x, y, state) => {
      const [u, v] = [x - middleX, y - middleY];
      return stateIn(cells, middleX + a * u + b * v, middleY + c * u + d * v) !== state;
    });
  };
  const across = (right - left) % 2 === 0 ? 1 : 2;
  const down = (bottom - top) % 2 === 0 ? 1 : 2;
  const centre = across * down;

  if (has("quarterTurn")) return has("flipX") ? `D8_${centre}` : `C4_${centre}`;
  if (has("halfTurn")) {
    if (has("flipX")) return `D4_+${centre}`;
    return has("transpose") ? `D4_x${centre}` : `C2_${centre}`;
  }
  if (has("flipX")) return `D2_+${across}`;
  if (has("flipY")) return `D2_+${down}`;
  return has("transpose") || has("antiTranspose") ? "D2_x" : "C1";
}
