/**
 * Some objects have parts that lie far apart, such as a shuttle and its blocks. They show that they belong
 * together only by running: their envelope, every cell that is ever alive, is one piece.
 */
import type { Task } from "../../core/task.ts";
import { boxDistance, growBox } from "../cells/box.ts";
import { Groups, labelClumps, labelsWithin, splitByLabel } from "../cells/clumps.ts";
import { boxOf, type Cells, cellsWithin, equalCells, overlayCells, without } from "../cells/list.ts";
import type { Stepper } from "../cells/step.ts";
import { boxAt, cellsAt, cellsOfAll, type Placed } from "./orbit.ts";

/** Every cell of the generations added to it. */
export class Envelope {
  /** Each is under half the size of the one before, so a long trail is not copied again in every generation. */
  private readonly layers: Cells[] = [];

  add(cells: Cells): void {
    const layers = this.layers;
    let merged = cells;
    while (layers.length > 0 && layers[layers.length - 1].length <= 2 * merged.length) {
      merged = overlayCells(layers.pop() ?? [], merged);
    }
    layers.push(merged);
  }

  cells(): Cells {
    return this.layers.reduceRight(overlayCells, []);
  }
}

/** Room, in the numbers of a list, for a small object to flare up to many times its size. */
const SPARK_ALLOWANCE = 300;

/** The coming generations of some cells, which end early if they grow out of hand. */
function* futureOf(stepper: Stepper, start: Cells, parity: number, window: number) {
  let cells = start;
  let allowance = 2 * window * (start.length + SPARK_ALLOWANCE);
  for (let time = 1; time <= window && allowance > 0; time++) {
    cells = stepper.step(cells, parity + time - 1);
    allowance -= cells.length;
    yield { time, cells };
  }
}

/**
 * Groups cells by their envelope over `window` generations. Those of the `ships` that fly clear all that time
 * are set apart first, as their trails would tie unrelated things together.
 */
export function* findClusters(
  stepper: Stepper,
  start: Cells,
  parity: number,
  window: number,
  ships: readonly Placed[],
): Task<{ freeShips: readonly Placed[]; clusters: Cells[] }> {
  let freeShips = ships;
  for (const { time, cells } of futureOf(stepper, start, parity, ships.length > 0 ? window : 0)) {
    freeShips = freeShips.filter((ship) =>
      equalCells(cellsWithin(cells, growBox(boxAt(ship, time), stepper.reach)), cellsAt(ship, time)),
    );
    if (freeShips.length === 0) break;
    yield;
  }

  const flown = cellsOfAll(freeShips);
  const rest = without(start, flown);
  const trail = new Envelope();
  trail.add(rest);
  for (const { cells } of futureOf(stepper, rest, parity, window)) {
    trail.add(cells);
    yield;
  }
  const envelope = trail.cells();
  return {
    freeShips,
    clusters: splitByLabel(rest, labelsWithin(rest, envelope, labelClumps(envelope, stepper.reach))).filter(
      Boolean,
    ),
  };
}

/** How far a spaceship's tail may trail, and the most clusters among which one is looked for. */
const TAIL_REACH = 32;
const MAX_TRAIN_CLUSTERS = 100;

/** Clusters in groups that lie close enough to be one spaceship. */
export function trainsOf(clusters: readonly Cells[]): Cells[][] {
  const trains = new Groups(clusters.length);
  const boxes = clusters.length <= MAX_TRAIN_CLUSTERS ? clusters.map(boxOf) : [];
  for (const [i, box] of boxes.entries()) {
    for (let j = 0; j < i; j++) if (boxDistance(box, boxes[j]) <= TAIL_REACH) trains.join(i, j);
  }
  return trains.gather(clusters);
}
