import { type Bounds, containsBounds, max, min, type Position } from "../../core/bounds.ts";
import { FitError } from "../../core/errors.ts";
import type { Universe } from "../../engines/universe.ts";
import { alignedMove, type Destination } from "../../pattern/alignment.ts";
import { boardAround } from "../../pattern/fit.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { filterStates } from "../../pattern/states.ts";
import { mask, orient, translate } from "../../pattern/transform.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import { hasRole } from "../../rules/rule.ts";
import type { Topology } from "../../rules/topology.ts";
import type { PasteMode, Turn } from "../commands.ts";
import * as say from "../messages.ts";

/** Cells that are not on the board, with the rectangle that was drawn round them: what is copied, and what floats. */
export interface Piece {
  readonly pattern: Pattern;
  readonly bounds: Bounds;
}

/**
 * Moves a piece, or takes it to another board or generation. On a grid of blocks or triangles it may land one cell
 * further on, so that it still behaves as it did.
 */
export function carryPiece({ pattern, bounds }: Piece, to: Destination): Piece {
  const { topology = pattern.topology, generation = pattern.generation } = to;
  const { x, y } = alignedMove(pattern, to, bounds);
  return {
    pattern: translate({ ...pattern, topology, generation }, x, y),
    bounds: { ...bounds, x: bounds.x + x, y: bounds.y + y },
  };
}

const shiftPiece = (piece: Piece, dx: bigint, dy: bigint): Piece =>
  dx === 0n && dy === 0n ? piece : carryPiece(piece, { dx, dy });

/** Moves a piece by at least so many cells: one more, where the grid repeats only every second cell. */
export function nudgePiece(piece: Piece, dx: number, dy: number): Piece {
  const further = (cells: number): number =>
    keepsBehaviour(piece.pattern.rule.geometry, dx, dy) ? cells : cells + (cells % 2);
  return shiftPiece(piece, BigInt(further(dx)), BigInt(further(dy)));
}

export function movePiece(piece: Piece, to: Position, anchor: "corner" | "centre"): Piece {
  const { x, y, width, height } = piece.bounds;
  const [dx, dy] = anchor === "centre" ? [width / 2n, height / 2n] : [0n, 0n];
  return shiftPiece(piece, to.x - x - dx, to.y - y - dy);
}

/** Turns a piece about its centre. Rounding towards zero makes two quarter turns cancel, so it never drifts. */
export function turnPiece(piece: Piece, turn: Turn): Piece {
  const { pattern, bounds } = piece;
  const { tiling, shifts } = pattern.rule.geometry;
  if (tiling === "hexagonal" || shifts !== "any") return turnCells(piece, turn);
  const turned = orient(pattern, turn, bounds);
  if (turn === "flip-x" || turn === "flip-y") return { pattern: turned, bounds };
  const { width, height } = bounds;
  const upright = { pattern: turned, bounds: { ...bounds, width: height, height: width } };
  return shiftPiece(upright, (width - height) / 2n, (height - width) / 2n);
}

/**
 * A turned rectangle of hexagons is no rectangle, and one drawn round it would grow at every turn. So the piece gets
 * the bounds of its cells, whose centre stays where it was: six turns bring it back. Blocks and triangles are
 * treated alike, as they may have to leave their rectangle to land on the grid.
 */
function turnCells(piece: Piece, turn: Turn): Piece {
  const pattern = orient(piece.pattern, turn);
  const [before, bounds] = [boundsOf(piece.pattern), boundsOf(pattern)];
  if (!before || !bounds) return piece;
  return movePiece(
    { pattern, bounds },
    { x: before.x + before.width / 2n, y: before.y + before.height / 2n },
    "centre",
  );
}

/** Moves a piece no further than it takes to lie on the board, if there is room for it. */
export function fitOnBoard(piece: Piece, topology: Topology): Piece | undefined {
  const { bounds } = piece;
  const room = boardAround(bounds, topology);
  const x = max(room.x, min(bounds.x, room.x + room.width - bounds.width));
  const y = max(room.y, min(bounds.y, room.y + room.height - bounds.height));
  const moved = movePiece(piece, { x, y }, "corner");
  return containsBounds(boardAround(moved.bounds, topology), moved.bounds) ? moved : undefined;
}

/**
 * The same, for a piece that must fit.
 * @throws FitError if the board is too small for it.
 */
export function keepOnBoard(piece: Piece, topology: Topology): Piece {
  const moved = fitOnBoard(piece, topology);
  if (!moved) throw new FitError(say.pieceTooLarge(piece.bounds, topology));
  return moved;
}

export function pasteInto(universe: Universe, { pattern, bounds }: Piece, mode: PasteMode): void {
  if (mode === "copy") universe.clear(bounds);
  const under = hasRole(universe.rule, "mark") && universe.copy(bounds);
  universe.paste(pattern, mode === "xor" ? "xor" : "or");
  if (!under) return;
  universe.paste(cellsAtMarks(under, pattern));
  universe.paste(cellsAtMarks(pattern, under));
}

/** A mark on a dead cell is only a note, so it gives way to a live cell or a boundary that it meets. */
function cellsAtMarks(pattern: Pattern, other: Pattern): Pattern {
  const cells = filterStates(pattern, ({ role, isLive }) => isLive || role === "boundary");
  const marks = filterStates(other, ({ role, isLive }) => role === "mark" && !isLive);
  return mask(cells, marks, "keep");
}
