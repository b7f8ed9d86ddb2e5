/** How a pattern sits on a bounded board. */
import { type Bounds, containsBounds, makeBounds } from "../core/bounds.ts";
import { FitError, RuleError } from "../core/errors.ts";
import { fillsEmptySpace } from "../rules/messages.ts";
import { boardEdges, type Topology } from "../rules/topology.ts";
import { boundsOf } from "./measure.ts";
import { boardTooSmall, needsEvenTorus, needsSimpleEdges, offBoard } from "./messages.ts";
import type { Pattern } from "./pattern.ts";
import { crop } from "./transform.ts";

/** The board as a rectangle. Where it is unbounded, it reaches as far as `bounds` does. */
export function boardAround(bounds: Bounds, topology: Topology): Bounds {
  const { left, top } = boardEdges(topology);
  const { width, height } = topology;
  return makeBounds(
    width ? left : bounds.x,
    height ? top : bounds.y,
    width || bounds.width,
    height || bounds.height,
  );
}

export function assertOnBoard(bounds: Bounds | null, topology: Topology): void {
  if (bounds && !containsBounds(boardAround(bounds, topology), bounds)) {
    throw new FitError(offBoard(bounds, topology));
  }
}

export function fitsBoard(pattern: Pattern, topology: Topology): boolean {
  const bounds = topology.shape === "infinite" ? null : boundsOf(pattern);
  return !bounds || containsBounds(boardAround(bounds, topology), bounds);
}

/** Throws a FitError that names both sizes if a cell lies off the board, and a RuleError if the rule needs one. */
export function assertFits(pattern: Pattern): void {
  const { rule, topology } = pattern;
  if (rule.geometry.background === "changing" && !(topology.width && topology.height))
    throw new RuleError(fillsEmptySpace(rule.name));
  if (topology.shape === "infinite") return;
  const { range, shifts } = rule.geometry;
  if (range > 1 || shifts !== "any") {
    // On the other boards it is not defined what lies more than one cell beyond a corner.
    if (topology.shape !== "torus" && topology.shape !== "plane") throw new RuleError(needsSimpleEdges(rule));
    const isTooShort = (side: number) => side > 0 && side < 2 * range;
    if (isTooShort(topology.width) || isTooShort(topology.height))
      throw new RuleError(boardTooSmall(rule, range));
  }
  const { shape, width, height, shiftX, shiftY } = topology;
  if (rule.countsFromCorner && shape === "torus" && (width | height | shiftX | shiftY) & 1)
    throw new RuleError(needsEvenTorus(rule));
  assertOnBoard(boundsOf(pattern), topology);
}

/** Drops the cells that lie off the board. */
export function cropToBoard(pattern: Pattern): Pattern {
  const bounds = boundsOf(pattern);
  return bounds ? crop(pattern, boardAround(bounds, pattern.topology)) : pattern;
}
