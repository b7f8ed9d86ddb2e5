/** An orbit is the whole life of something that repeats. From it, its cells are known at any time. */
import type { Task } from "../../core/task.ts";
import { type Box, shiftBox, uniteBoxes } from "../cells/box.ts";
import { boxOf, type Cells, countCells, sameShape, shiftCells, uniteCells } from "../cells/list.ts";
import type { Stepper } from "../cells/step.ts";
import { MAX_ORBIT_CELLS } from "../limits.ts";
import { type Motion, moves } from "./motion.ts";

export interface Orbit extends Motion {
  readonly phases: readonly Cells[];
  /** The box of each phase. */
  readonly boxes: readonly Box[];
  /** The box that holds every phase if it glides along at the orbit's velocity. It may end in fractions. */
  readonly hull: Box;
  /** The parity of the first phase's generation. */
  readonly parity: number;
}

/** An orbit whose first phase, moved by (x, y), is on the board at time 0. */
export interface Placed {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
}

/** An orbit where its own cells are. */
export const inPlace = (orbit: Orbit): Placed => ({ orbit, x: 0, y: 0 });

export const isShip = ({ orbit }: Placed): boolean => moves(orbit);

/** Which phase an object is in at a time, which may be in the past, and how far that phase is moved. */
function phaseAt({ orbit, x, y }: Placed, time: number) {
  const laps = Math.floor(time / orbit.period);
  return { phase: time - laps * orbit.period, dx: x + laps * orbit.dx, dy: y + laps * orbit.dy };
}

export function cellsAt(object: Placed, time: number): Cells {
  const { phase, dx, dy } = phaseAt(object, time);
  return shiftCells(object.orbit.phases[phase], dx, dy);
}

/** The cells of several objects in one list. */
export const cellsOfAll = (objects: readonly Placed[], time = 0): Cells =>
  uniteCells(objects.map((object) => cellsAt(object, time)));

export function boxAt(object: Placed, time: number): Box {
  const { phase, dx, dy } = phaseAt(object, time);
  return shiftBox(object.orbit.boxes[phase], dx, dy);
}

/** The same object, with its time 0 moved on to `time`. */
export function placedAt(object: Placed, time: number, { cycle }: Stepper): Placed {
  const { phases, dx, dy, parity } = object.orbit;
  const now = phaseAt(object, time);
  if (now.phase === 0) return { ...object, x: now.dx, y: now.dy };
  const later = phases.map((_, phase) => cellsAt(object, time + phase));
  return inPlace(makeOrbit(later, dx, dy, (parity + now.phase) % cycle));
}

export const hullOf = ({ orbit, x, y }: Placed): Box => shiftBox(orbit.hull, x, y);

export function populationIn({ phases, period }: Orbit, time: number): number {
  return countCells(phases[time - Math.floor(time / period) * period]);
}

/** The cells to step between two chances to pause: a few milliseconds' worth. */
export const CELLS_PER_SLICE = 20_000;

/** Phases are kept on the chance that they come back only up to this many cells: most that go further are chaos. */
const KEPT_CELLS = 200_000;

/** Steps on from the last of some phases until there are so many. `parity` is that of the first. */
export function* extendPhases(stepper: Stepper, phases: Cells[], parity: number, count: number): Task<void> {
  for (let time = phases.length - 1; phases.length < count; time++) {
    phases.push(stepper.step(phases[time], parity + time));
    yield;
  }
}

/** Runs some cells alone, to see whether they come back within `horizon` generations. */
export function* traceOrbit(
  stepper: Stepper,
  start: Cells,
  parity: number,
  horizon: number,
): Task<Orbit | undefined> {
  const phases = [start];
  let cells = start;
  let total = countCells(start);
  // Brent's method: meeting this later phase again shows a loop that does not pass through the start.
  let landmark = start;
  for (let period = 1; period <= horizon && total <= MAX_ORBIT_CELLS; period++) {
    cells = stepper.step(cells, parity + period - 1);
    if (cells.length === 0 || countCells(cells) > stepper.maxCells) break;
    if (period % stepper.cycle === 0) {
      if (sameShape(start, cells)) {
        yield* extendPhases(stepper, phases, parity, period);
        return makeOrbit(phases, cells[0] - start[0], cells[1] - start[1], parity);
      }
      if (sameShape(landmark, cells)) break;
      if ((period & (period - 1)) === 0) landmark = cells;
    }
    if (total <= KEPT_CELLS) phases.push(cells);
    const slices = Math.floor(total / CELLS_PER_SLICE);
    total += countCells(cells);
    if (total >= (slices + 1) * CELLS_PER_SLICE) yield;
  }
  return undefined;
}

export function makeOrbit(phases: readonly Cells[], dx: number, dy: number, parity: number): Orbit {
  const period = phases.length;
  const boxes = phases.map(boxOf);
  const hull = boxes
    .map((box, time) => shiftBox(box, (-dx * time) / period, (-dy * time) / period))
    .reduce(uniteBoxes);
  return { period, dx, dy, phases, boxes, hull, parity };
}
