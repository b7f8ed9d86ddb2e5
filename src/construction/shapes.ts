/** A small pattern as lists of cells: in each of its phases, and in each orientation that its rule allows. */
import { boxOf, type Cells, STRIDE, shiftCells } from "../analysis/cells/list.ts";
import { fold, unfoldCells } from "../analysis/cells/seams.ts";
import { reachOf } from "../analysis/cells/step.ts";
import { orientCells, turnCells } from "../analysis/cells/symmetry.ts";
import { listCells, ZERO } from "../analysis/cells/trees.ts";
import { makeOrbit, type Orbit } from "../analysis/objects/orbit.ts";
import type { Position } from "../core/bounds.ts";
import { LimitError } from "../core/errors.ts";
import { boundsOf, populationOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { withRule } from "../pattern/states.ts";
import type { Isometry } from "../rules/geometry.ts";
import { type Rule, unmarkedState } from "../rules/rule.ts";
import { firstCell } from "../rules/topology.ts";
import { stateAt } from "../tree/read.ts";
import * as say from "./messages.ts";

/** The most cells, and the longest side, of a pattern that is looked for, put in another's place or collided. */
const MAX_CELLS = 200_000;
const MAX_SIDE = 10_000;

/** The longest period that is looked for, and the most cells in all the phases together. */
const MAX_PERIOD = 4096;
const MAX_PHASE_CELLS = 500_000;

/** How many generations a shape is given to repeat. */
export const horizonFor = (cells: Cells): number =>
  Math.min(MAX_PERIOD, Math.ceil((MAX_PHASE_CELLS * STRIDE) / cells.length));

/** An origin near a pattern's cells, from which even and odd places are as its rule counts them. */
export function alignedOrigin(pattern: Pattern): Position {
  const { x, y } = boundsOf(pattern) ?? ZERO;
  const { width, height } = pattern.topology;
  const alike = (place: bigint, side: number) => place - ((place - BigInt(firstCell(side))) & 1n);
  return { x: alike(x, width), y: alike(y, height) };
}

/**
 * The cells of a small pattern under a rule, counted from `alignedOrigin`. One that lies across a seam is laid out whole.
 * @throws LimitError if it is not small.
 */
export function listShape(pattern: Pattern, rule: Rule): Cells {
  if (populationOf(pattern) > MAX_CELLS) throw new LimitError(say.shapeTooLarge(MAX_CELLS, MAX_SIDE));
  const origin = alignedOrigin(pattern);
  const listed = listCells(withRule(pattern, rule).tree, rule, origin);
  const [dx, dy] = [Number(origin.x), Number(origin.y)];
  const cells =
    pattern.topology.shape === "infinite"
      ? listed
      : shiftCells(unfoldCells(pattern.topology, shiftCells(listed, dx, dy), reachOf(rule)), -dx, -dy);
  const { left, top, right, bottom } = boxOf(cells);
  if (Math.max(right - left, bottom - top) >= MAX_SIDE)
    throw new LimitError(say.shapeTooLarge(MAX_CELLS, MAX_SIDE));
  return cells;
}

/** The state of any cell of the plane on a board, across its seams and without any mark. */
export function stateOn({ tree, rule, topology }: Pattern, x: number, y: number): number {
  const [u, v] = fold(topology, x, y);
  return unmarkedState(stateAt(tree, BigInt(u), BigInt(v)), rule);
}

/** The same for two lists if one is the other, moved. */
export const shapeKey = (cells: Cells): string => shiftCells(cells, -cells[0], -cells[1]).join();

export function turnOrbit(orbit: Orbit, isometry: Isometry): Orbit {
  const [dx, dy] = orientCells([orbit.dx, orbit.dy, 1], isometry);
  const phases = orbit.phases.map((cells) => turnCells(cells, isometry));
  // Adding 0 turns −0 into 0.
  return makeOrbit(phases, dx + 0, dy + 0, orbit.parity);
}
