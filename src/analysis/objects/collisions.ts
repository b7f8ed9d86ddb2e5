/**
 * Whether objects will ever disturb one another. Each glides along in its hull at a steady velocity, so the
 * generations in which two can be near are found by division, however far off. Only those are run.
 */
import type { Task } from "../../core/task.ts";
import { type Box, boxDistance, growBox, uniteBoxes } from "../cells/box.ts";
import { areWithin, cellsWithin, equalCells, overlayCells, shiftCells } from "../cells/list.ts";
import type { Stepper } from "../cells/step.ts";
import { commonPeriod, type Motion, moves, sameVelocity } from "./motion.ts";
import { boxAt, cellsAt, cellsOfAll, hullOf, type Placed } from "./orbit.ts";

/** Hulls end in fractions, so rounding must not hide two that are exactly within reach. */
const ROUNDING = 0.5;

/** The height of the strips in which hulls are compared. */
const STRIP = 64;

/** Neighbours that take longer than this to come back into phase are taken to meet. */
const MAX_COMPARED_PHASES = 20_000;

function areNearAt(a: Placed, b: Placed, time: number, reach: number): boolean {
  const box = boxAt(b, time);
  if (boxDistance(boxAt(a, time), box) > reach) return false;
  return areWithin(cellsWithin(cellsAt(a, time), growBox(box, reach)), cellsAt(b, time), reach);
}

/** Visits every two boxes that are within reach, by their indices, and maybe more than once. */
function forEachNearPair(boxes: readonly Box[], reach: number, visit: (i: number, j: number) => void): void {
  const hullReach = reach + ROUNDING;
  const strips = new Map<number, number[]>();
  for (let i = 0; i < boxes.length; i++) {
    const last = Math.floor((boxes[i].bottom + hullReach) / STRIP);
    for (let row = Math.floor(boxes[i].top / STRIP); row <= last; row++) {
      const strip = strips.get(row);
      if (strip) strip.push(i);
      else strips.set(row, [i]);
    }
  }
  for (const strip of strips.values()) {
    strip.sort((i, j) => boxes[i].left - boxes[j].left);
    for (let m = 0; m < strip.length; m++) {
      const box = boxes[strip[m]];
      for (let n = m + 1; n < strip.length && boxes[strip[n]].left - box.right < hullReach; n++) {
        if (boxDistance(box, boxes[strip[n]]) < hullReach) visit(strip[m], strip[n]);
      }
    }
  }
}

/**
 * Catagolue takes two oscillators for one if they use touching cells, even at different times, and so does a deep survey.
 * A quick survey must agree, or an object's code would depend on what else is on the board. Up to period 2 they would be
 * within reach anyway.
 */
function envelopesTouch(a: Placed, b: Placed): boolean {
  if (moves(a.orbit) || Math.min(a.orbit.period, b.orbit.period) <= 2) return false;
  const [own, other] = [a, b].map(({ orbit, x, y }) => shiftCells(orbit.phases.reduce(overlayCells), x, y));
  return areWithin(own, other, 1);
}

/** The pairs, by index, that keep their distance but belong in one group because of some later phase than the first. */
export function findNeighbours(objects: readonly Placed[], reach: number): [number, number][] {
  const pairs: [number, number][] = [];
  if (objects.every(({ orbit }) => orbit.period === 1)) return pairs;
  forEachNearPair(objects.map(hullOf), reach, (i, j) => {
    const a = objects[i];
    const b = objects[j];
    if (!sameVelocity(a.orbit, b.orbit)) return;
    const period = commonPeriod([a.orbit, b.orbit]);
    let time = 1;
    while (time < period && time < MAX_COMPARED_PHASES && !areNearAt(a, b, time, reach)) time++;
    if (time < period || envelopesTouch(a, b)) pairs.push([i, j]);
  });
  return pairs;
}

/** The objects that share a velocity, and the hull of them all. */
interface Fleet {
  readonly motion: Motion;
  readonly members: Placed[];
  hull: Box;
}

function fleetsOf(objects: readonly Placed[]): Fleet[] {
  const fleets: Fleet[] = [];
  for (const object of objects) {
    const hull = hullOf(object);
    const fleet = fleets.find(({ motion }) => sameVelocity(motion, object.orbit));
    if (fleet) {
      fleet.members.push(object);
      fleet.hull = uniteBoxes(fleet.hull, hull);
    } else {
      fleets.push({ motion: object.orbit, members: [object], hull });
    }
  }
  return fleets.sort((a, b) => a.members.length - b.members.length);
}

/** When a box that moves at (vx, vy) is within reach of one that stands, from `since` on; undefined if never. */
export function passage(mover: Box, stander: Box, vx: number, vy: number, since: number, reach: number) {
  const hullReach = reach + ROUNDING;
  // Dividing by a speed of 0 gives the right infinities: always near on that axis, or never.
  const x1 = (stander.left - mover.right - hullReach) / vx;
  const x2 = (stander.right - mover.left + hullReach) / vx;
  const y1 = (stander.top - mover.bottom - hullReach) / vy;
  const y2 = (stander.bottom - mover.top + hullReach) / vy;
  const first = Math.max(since, Math.min(x1, x2), Math.min(y1, y2));
  const last = Math.min(Math.max(x1, x2), Math.max(y1, y2));
  return first <= last ? { first: Math.floor(first), last: Math.ceil(last) } : undefined;
}

/**
 * Whether any object, at time `since` or later, puts another off its orbit. To pass close by is not enough.
 * Neighbours of one velocity must already have been made one object. `parity` is that of time 0.
 */
export function* willCollide(
  objects: readonly Placed[],
  stepper: Stepper,
  parity: number,
  since = 0,
): Task<boolean> {
  const fleets = fleetsOf(objects);
  for (let small = 0; small < fleets.length; small++) {
    for (let large = small + 1; large < fleets.length; large++) {
      for (const object of fleets[small].members) {
        const isUpset = (time: number) => !staysOnOrbit(object, objects, stepper, parity, time);
        if (someNearMiss(object, fleets[large], since, stepper.reach, isUpset)) return true;
        yield;
      }
    }
  }
  return false;
}

/** Whether a test holds at some time, from `since` on, when an object is within reach of another fleet. */
function someNearMiss(
  object: Placed,
  { motion, members, hull: all }: Fleet,
  since: number,
  reach: number,
  test: (time: number) => boolean,
): boolean {
  const { orbit } = object;
  const vx = orbit.dx / orbit.period - motion.dx / motion.period;
  const vy = orbit.dy / orbit.period - motion.dy / motion.period;
  const hull = hullOf(object);
  if (!passage(hull, all, vx, vy, since, reach)) return false;
  for (const other of members) {
    const passing = passage(hull, hullOf(other), vx, vy, since, reach);
    if (!passing) continue;
    for (let time = passing.first; time <= passing.last; time++) {
      if (areNearAt(object, other, time, reach) && test(time)) return true;
    }
  }
  return false;
}

/** Runs one generation of an object with all that is near it: three can give a birth that no two of them do. */
function staysOnOrbit(
  object: Placed,
  all: readonly Placed[],
  stepper: Stepper,
  parity: number,
  time: number,
) {
  const crowd = new Set([object]);
  for (const member of crowd) {
    for (const other of all)
      if (!crowd.has(other) && areNearAt(member, other, time, stepper.reach)) crowd.add(other);
  }
  const [now, next] = [time, time + 1].map((when) => cellsOfAll([...crowd], when));
  return equalCells(stepper.step(now, parity + time), next);
}
