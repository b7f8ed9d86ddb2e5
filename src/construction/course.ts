/**
 * Where a spaceship is going. Its lane and phase are measured from one reference phase, and that phase's leading cell.
 * For a glider the phase is any turn of `OOO/..O/.O.`, and the cell is its leading corner, as is the custom.
 */
import { type Cells, STRIDE, shiftCells, sortCells } from "../analysis/cells/list.ts";
import { unfoldCells } from "../analysis/cells/seams.ts";
import { makeStepper, parityOf } from "../analysis/cells/step.ts";
import { orientCells, turnCells } from "../analysis/cells/symmetry.ts";
import { boxFrom, ZERO } from "../analysis/cells/trees.ts";
import type { Board, FoundObject } from "../analysis/object-at.ts";
import { gcd, type Motion } from "../analysis/objects/motion.ts";
import { cellsAt, inPlace, type Orbit, traceOrbit } from "../analysis/objects/orbit.ts";
import type { Position } from "../core/bounds.ts";
import { type Text, verbatim } from "../core/language.ts";
import { finish } from "../core/task.ts";
import { ISOMETRIES, type Tiling } from "../rules/geometry.ts";
import { COURSE, DIRECTION_NAMES } from "./messages.ts";

export type Direction = keyof typeof DIRECTION_NAMES;

export interface Course extends Motion {
  /** As it is drawn, with north at the top. An oblique ship has that of the nearest diagonal. */
  readonly direction: Direction;
  /** It stays the same in flight: x − y heading NW or SE, x + y heading NE or SW, x heading N or S, and y heading E or W. */
  readonly lane: bigint;
  /** The generations since it was last in its reference phase. */
  readonly phase: number;
}

export function directionOf({ dx, dy }: Motion, tiling: Tiling): Direction {
  const across = tiling === "hexagonal" ? dx - dy / 2 : dx;
  return ((dy < 0 ? "N" : dy > 0 ? "S" : "") + (across < 0 ? "W" : across > 0 ? "E" : "")) as Direction;
}

/** The orbit of a spaceship that was found on a board, counted from `origin`. Undefined for any other object. */
export function traceShip(board: Board, found: FoundObject, origin: Position): Orbit | undefined {
  if (found.kind !== "spaceship") return undefined;
  const { rule, topology } = board;
  const stepper = makeStepper(rule);
  const { left, top, right, bottom } = boxFrom(found.bounds, origin);
  const listed = found.cells.flatMap(([x, y, state]) => [Number(x - origin.x), Number(y - origin.y), state]);
  const cells = unfoldCells(topology, sortCells(listed), Math.max(right - left, bottom - top));
  return finish(traceOrbit(stepper, cells, parityOf(board, rule), found.period));
}

/** Cells on a board are counted from its middle, so that they can be folded. On the plane they may be anywhere. */
export const originFor = ({ topology }: Board, near: Position): Position =>
  topology.shape === "infinite" ? { x: near.x, y: near.y } : ZERO;

/** The course of an object that was found on a board, or null if it is no spaceship. */
export function courseOf(board: Board, found: FoundObject): Course | null {
  const origin = originFor(board, found.bounds);
  const orbit = traceShip(board, found, origin);
  if (!orbit) return null;
  const { period, dx, dy } = orbit;
  const { tiling } = board.rule.geometry;

  // Every heading is first turned to the same one, so that the reference does not depend on it.
  const [turn] = ISOMETRIES[tiling]
    .filter(([a, b, c, d]) => a * d > b * c)
    .map((isometry) => ({ isometry, heading: orientCells([dx, dy, 1], isometry) }))
    .sort(({ heading: [x, y] }, { heading: [u, v] }) => u - v - (x - y) || u - x);
  const [reference] = Array.from({ length: period }, (_, phase) => ({
    phase,
    cells: turnCells(cellsAt(inPlace(orbit), -phase), turn.isometry),
  })).sort((a, b) => compareShapes(a.cells, b.cells));
  const [a, b, c, d] = turn.isometry;
  const [x, y] = orientCells(leadingCell(reference.cells, turn.heading), [d, -b, -c, a]);

  const divisor = gcd(Math.abs(dx), Math.abs(dy)) * Math.sign(dy || -dx);
  const lane = (origin.x + BigInt(x)) * BigInt(dy / divisor) - (origin.y + BigInt(y)) * BigInt(dx / divisor);
  return { period, dx, dy, direction: directionOf(orbit, tiling), lane, phase: reference.phase };
}

export function describeCourse({ direction, lane, phase }: Course): { label: Text; value: Text }[] {
  return [
    { label: COURSE.direction, value: DIRECTION_NAMES[direction] },
    { label: COURSE.lane, value: verbatim(String(lane)) },
    { label: COURSE.phase, value: verbatim(String(phase)) },
  ];
}

/** Fewer cells come first, and then cells that come sooner in reading order. */
function compareShapes(first: Cells, second: Cells): number {
  const [a, b] = [first, second].map((cells) => shiftCells(cells, -cells[0], -cells[1]));
  let order = a.length - b.length;
  for (let i = 0; order === 0 && i < a.length; i += STRIDE)
    order = a[i + 1] - b[i + 1] || a[i] - b[i] || a[i + 2] - b[i + 2];
  return order;
}

function leadingCell(cells: Cells, [dx, dy]: readonly number[]): Cells {
  const progress = (i: number) => cells[i] * dx + cells[i + 1] * dy;
  let best = 0;
  for (let i = STRIDE; i < cells.length; i += STRIDE) if (progress(i) > progress(best)) best = i;
  return cells.slice(best, best + STRIDE);
}
