/** Looking for a needle along the joined edges of a board, where a copy may lie across a seam. */
import { type Box, boxAround, containsBox, growBox, isInBox } from "../../analysis/cells/box.ts";
import { type Cells, overlayCells, STRIDE, shiftCells, someCell } from "../../analysis/cells/list.ts";
import { foldCells } from "../../analysis/cells/seams.ts";
import { boundsFrom, boxFrom, listWithin, ZERO } from "../../analysis/cells/trees.ts";
import { MAX_LISTED_SPAN } from "../../analysis/limits.ts";
import { tooLargeToAnalyse } from "../../analysis/messages.ts";
import { LimitError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { boardEdges, firstCell } from "../../rules/topology.ts";
import { stateOn } from "../shapes.ts";
import type { Needle, ReadCell } from "./needle.ts";
import type { Hit } from "./tree-search.ts";

const ANCHORS_PER_SLICE = 1024;

/** The copies that `TreeSearch` leaves out when it keeps to `inner`, each once. */
export function* searchSeams(board: Pattern, needle: Needle, inner: Box): Task<Hit[]> {
  const { topology } = board;
  const edges = boardEdges(topology);
  const read: ReadCell = (x, y) => stateOn(board, x, y);
  const [shiftX, shiftY] = [-firstCell(topology.width), -firstCell(topology.height)];
  const rim = listRim(board, inner);
  const hits: Hit[] = [];
  const seen = new Set<string>();
  let tried = 0;
  for (const [x, y] of listAnchors(rim, topology.shape === "torus" ? undefined : edges, needle.margin)) {
    if (++tried % ANCHORS_PER_SLICE === 0) yield;
    for (const variant of needle.variantsAt(read, x, y, shiftX, shiftY)) {
      const cells = shiftCells(variant.cells, x, y);
      const folded = foldCells(topology, cells);
      const isOnBoard = someCell(cells, (u, v) => isInBox(edges, u, v));
      if (seen.has(String(folded)) || hasTwins(folded) || !isOnBoard) continue;
      seen.add(String(folded));
      hits.push({ x: BigInt(x), y: BigInt(y), variant });
    }
  }
  return hits;
}

/** On a small board, a long needle can come round to its own cells. */
const hasTwins = (cells: Cells): boolean =>
  cells.some((x, i) => i % STRIDE === 0 && x === cells[i + STRIDE] && cells[i + 1] === cells[i + STRIDE + 1]);

/** The board's cells outside a box. */
function listRim(board: Pattern, inner: Box): Cells {
  const bounds = boundsOf(board);
  if (!bounds) return [];
  const all = boxFrom(bounds, ZERO);
  if (!containsBox(boxAround(0, 0, Number(MAX_LISTED_SPAN)), all)) throw new LimitError(tooLargeToAnalyse);
  return [
    { ...all, right: inner.left - 1 },
    { ...all, left: inner.right + 1 },
    { ...all, bottom: inner.top - 1 },
    { ...all, top: inner.bottom + 1 },
  ]
    .filter(({ left, top, right, bottom }) => left <= right && top <= bottom)
    .map((strip) => listWithin(board.tree, board.rule, boundsFrom(strip, ZERO), ZERO))
    .reduce(overlayCells, []);
}

/**
 * The cells of the rim, and with `mirroredEdges` also the places near them beyond those edges. A seam that mirrors
 * changes which cell comes first, so from either side a copy's anchor may be on the other.
 */
function* listAnchors(
  rim: Cells,
  mirroredEdges: Box | undefined,
  margin: number,
): Iterable<[number, number]> {
  const squares = new Map<string, Box>();
  for (let i = 0; i < rim.length; i += STRIDE) {
    yield [rim[i], rim[i + 1]];
    const [left, top] = [rim[i], rim[i + 1]].map((place) => Math.floor(place / margin) * margin);
    squares.set(`${left},${top}`, { left, top, right: left + margin - 1, bottom: top + margin - 1 });
  }
  if (!mirroredEdges) return;
  for (const square of squares.values()) {
    const { left, top, right, bottom } = growBox(square, margin);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) if (!isInBox(mirroredEdges, x, y)) yield [x, y];
    }
  }
}
