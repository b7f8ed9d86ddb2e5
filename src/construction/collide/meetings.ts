/**
 * Every way in which two objects can meet, each once.
 *
 * A meeting is known by its moment of contact: the last generation in which both objects are whole. So each phase of
 * one is tried beside each phase and orientation of the other, at every offset within reach. An offset counts if the
 * next generation is not what the two would do alone, and if they could have come there from afar untouched. Two
 * meetings are the same if their moments of contact are, turned or mirrored.
 */
import { boxDistance } from "../../analysis/cells/box.ts";
import { equalCells } from "../../analysis/cells/list.ts";
import type { Stepper } from "../../analysis/cells/step.ts";
import { turnCells } from "../../analysis/cells/symmetry.ts";
import { passage } from "../../analysis/objects/collisions.ts";
import { sameVelocity } from "../../analysis/objects/motion.ts";
import {
  boxAt,
  cellsOfAll,
  hullOf,
  inPlace,
  type Orbit,
  type Placed,
  placedAt,
} from "../../analysis/objects/orbit.ts";
import { LimitError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import * as say from "../messages.ts";
import { shapeKey, turnOrbit } from "../shapes.ts";

/** Two objects at their moment of contact, which is time 0. */
export type Meeting = readonly [Placed, Placed];

/** The most offsets to try, times the cells that each try steps. */
const MAX_TRIED_CELLS = 2e8;

/** Whether the step from this time is not what the two would do alone. */
export function interactAt(meeting: Meeting, time: number, stepper: Stepper): boolean {
  const [a, b] = meeting;
  if (boxDistance(boxAt(a, time), boxAt(b, time)) > stepper.reach) return false;
  const next = stepper.step(cellsOfAll(meeting, time), a.orbit.parity + time);
  return !equalCells(next, cellsOfAll(meeting, time + 1));
}

/** The first object keeps its orientation. With `keepsMirrorImages`, meetings are the same only if they are, moved. */
export function* listMeetings(
  first: Orbit,
  second: Orbit,
  stepper: Stepper,
  { keepsMirrorImages = false } = {},
): Task<Meeting[]> {
  const { symmetries } = stepper.rule.geometry;
  const { reach } = stepper;
  const orientations = symmetries
    .map((isometry) => turnOrbit(second, isometry))
    .filter((orbit) => !sameVelocity(first, orbit));
  const spanOf = ({ hull }: Orbit) => Math.max(hull.right - hull.left, hull.bottom - hull.top);
  const offsets = (spanOf(first) + spanOf(second) + 2 * reach) ** 2;
  const cells = first.phases[0].length + second.phases[0].length;
  if (first.period * second.period * orientations.length * offsets * cells > MAX_TRIED_CELLS)
    throw new LimitError(say.tooManyMeetings);

  const seconds = listDistinctPhases(orientations, stepper);
  const alike = keepsMirrorImages ? symmetries.slice(0, 1) : symmetries;
  const meetings = new Map<string, Meeting>();
  for (const a of listDistinctPhases([first], stepper)) {
    for (const b of seconds.filter(({ parity }) => parity === a.parity)) {
      const [[fixed], [moved]] = [a.boxes, b.boxes];
      for (let y = fixed.top - moved.bottom - reach; y <= fixed.bottom - moved.top + reach; y++) {
        for (let x = fixed.left - moved.right - reach; x <= fixed.right - moved.left + reach; x++) {
          const meeting: Meeting = [inPlace(a), { orbit: b, x, y }];
          if (!isFirstContact(meeting, stepper)) continue;
          const contact = cellsOfAll(meeting, 0);
          const [shape] = alike.map((isometry) => shapeKey(turnCells(contact, isometry))).sort();
          if (!meetings.has(`${a.parity}:${shape}`)) meetings.set(`${a.parity}:${shape}`, meeting);
        }
        yield;
      }
    }
  }
  return [...meetings.values()];
}

function listDistinctPhases(orbits: readonly Orbit[], stepper: Stepper): Orbit[] {
  const distinct = new Map<string, Orbit>();
  for (const orbit of orbits) {
    for (const [time, cells] of orbit.phases.entries()) {
      const key = `${(orbit.parity + time) % stepper.cycle}:${shapeKey(cells)}`;
      if (!distinct.has(key)) distinct.set(key, placedAt(inPlace(orbit), time, stepper).orbit);
    }
  }
  return [...distinct.values()];
}

/** Objects that overlap at some time give a list with a cell twice, which no step gives: that counts as contact too. */
function isFirstContact(meeting: Meeting, stepper: Stepper): boolean {
  for (let time = -1, first = firstTimeInReach(meeting, stepper); time >= first - 1; time--) {
    if (interactAt(meeting, time, stepper)) return false;
  }
  return interactAt(meeting, 0, stepper);
}

/** Before this time, the two were too far apart to affect each other. */
export function firstTimeInReach([a, b]: Meeting, { reach }: Stepper): number {
  const vx = a.orbit.dx / a.orbit.period - b.orbit.dx / b.orbit.period;
  const vy = a.orbit.dy / a.orbit.period - b.orbit.dy / b.orbit.period;
  return Math.min(0, passage(hullOf(a), hullOf(b), vx, vy, -Infinity, reach)?.first ?? 0);
}
