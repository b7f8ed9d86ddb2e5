import { censusTask } from "../../analysis/census.ts";
import { identifyTask } from "../../analysis/identify.ts";
import { objectAt } from "../../analysis/object-at.ts";
import { canSeparate } from "../../analysis/objects/separator.ts";
import type { Bounds, Position } from "../../core/bounds.ts";
import { finishAsync, type TaskOptions } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";

/** Cells a generation, rightwards and downwards. */
export type Velocity = readonly [dx: number, dy: number];

/** That of the spaceship nearest to a cell, or else of the whole pattern if it travels, as a puffer does. */
export async function findShipVelocity(
  pattern: Pattern,
  near: Position,
  options: TaskOptions,
): Promise<Velocity | null> {
  const middleOf = ({ x, y, width, height }: Bounds) => ({ x: x + width / 2n, y: y + height / 2n });
  const distanceTo = ({ x, y }: Position) => Math.hypot(Number(x - near.x), Number(y - near.y));
  const census = canSeparate(pattern.rule)
    ? await finishAsync(censusTask(pattern, { limit: 0 }), options)
    : undefined;
  const [nearest] = (census?.objects ?? [])
    .flatMap(({ kind, places }) => (kind === "spaceship" ? places.map(middleOf) : []))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const { dx, dy, period } =
    (nearest && objectAt(pattern, nearest.x, nearest.y)) ??
    (await finishAsync(identifyTask(pattern), options));
  return period && (dx || dy) ? [dx / period, dy / period] : null;
}
