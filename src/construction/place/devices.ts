/** The eaters and reflectors that work on a spaceship, found by trying those of the catalogue in the board's rule. */
import { boxDistance } from "../../analysis/cells/box.ts";
import { clumpsOf } from "../../analysis/cells/clumps.ts";
import { boxOf, type Cells, includes, sameShape, without } from "../../analysis/cells/list.ts";
import type { Stepper } from "../../analysis/cells/step.ts";
import { turnCells } from "../../analysis/cells/symmetry.ts";
import { moves } from "../../analysis/objects/motion.ts";
import {
  boxAt,
  cellsAt,
  cellsOfAll,
  inPlace,
  type Orbit,
  type Placed,
  placedAt,
  traceOrbit,
} from "../../analysis/objects/orbit.ts";
import { CIRCUITS } from "../../catalogue/entries/circuits.ts";
import type { Entry } from "../../catalogue/entry.ts";
import { patternOf } from "../../catalogue/pattern-of.ts";
import { LimitError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { interactAt, listMeetings, type Meeting } from "../collide/meetings.ts";
import { listShape } from "../shapes.ts";

export type Purpose = "eat" | "turn";

/** What a device does to a ship. Time 0 is their moment of contact, and the ship is in the orientation that was asked for. */
export interface Reaction {
  readonly entry: Entry;
  readonly device: Placed;
  readonly ship: Placed;
  /** The ship that leaves, traced back to time 0. An eater has none. */
  readonly output?: Placed;
  /** By this time the device is whole again. */
  readonly duration: number;
}

/** The best known first. The entry of a reflector shows it with a glider on its way in. */
const DEVICES: Readonly<Record<Purpose, readonly string[]>> = {
  eat: ["eater-1", "eater-2"],
  turn: ["snark", "buckaroo", "rectifier", "boojum-reflector"],
};

const MAX_DEVICE_PERIOD = 30;

/** The generations that a device is given to recover. */
const MAX_DURATION: Readonly<Record<Purpose, number>> = { eat: 24, turn: 400 };

export function* listReactions(ship: Orbit, purpose: Purpose, stepper: Stepper): Task<Reaction[]> {
  const reactions: Reaction[] = [];
  if (stepper.cycle > 1) return reactions;
  for (const id of DEVICES[purpose]) {
    const entry = CIRCUITS.find((each) => each.id === id) as Entry;
    const cells = listShape(patternOf(entry), stepper.rule);
    const meetings = yield* (purpose === "eat" ? meetEater : meetReflector)(ship, cells, stepper);
    for (const meeting of meetings) {
      const ending = yield* runToRecovery(meeting, MAX_DURATION[purpose], stepper);
      if (ending && (purpose === "turn") === (ending.output !== undefined))
        reactions.push({ entry, ship: meeting[0], device: meeting[1], ...ending });
    }
  }
  return reactions;
}

function* meetEater(ship: Orbit, cells: Cells, stepper: Stepper): Task<Meeting[]> {
  const eater = yield* traceOrbit(stepper, cells, 0, 1);
  try {
    return eater ? yield* listMeetings(ship, eater, stepper, { keepsMirrorImages: true }) : [];
  } catch (error) {
    // No small eater swallows a ship that is too large to try.
    if (error instanceof LimitError) return [];
    throw error;
  }
}

/** One meeting for each orientation of the entry in which its glider is the ship. */
function* meetReflector(ship: Orbit, cells: Cells, stepper: Stepper): Task<Meeting[]> {
  const meetings: Meeting[] = [];
  for (const isometry of stepper.rule.geometry.symmetries) {
    const turned = turnCells(cells, isometry);
    const glider = clumpsOf(turned, 1).find((clump) => ship.phases.some((phase) => sameShape(phase, clump)));
    if (!glider) continue;
    const incoming = yield* traceOrbit(stepper, glider, 0, ship.period);
    const reflector = yield* traceOrbit(stepper, without(turned, glider), 0, MAX_DEVICE_PERIOD);
    if (!incoming || !reflector) continue;
    const start: Meeting = [inPlace(incoming), inPlace(reflector)];
    let contact = 0;
    while (contact < MAX_DURATION.turn && !interactAt(start, contact, stepper)) contact++;
    meetings.push([placedAt(start[0], contact, stepper), placedAt(start[1], contact, stepper)]);
  }
  return meetings;
}

/** Runs until the device is whole, and alone but for one ship at most. Undefined if that does not happen in time. */
function* runToRecovery(
  meeting: Meeting,
  limit: number,
  stepper: Stepper,
): Task<Pick<Reaction, "output" | "duration"> | undefined> {
  const [ship, device] = meeting;
  let cells = cellsOfAll(meeting, 0);
  for (let duration = 1; duration <= limit; duration++) {
    cells = stepper.step(cells, 0);
    yield;
    const whole = cellsAt(device, duration);
    if (!includes(cells, whole)) continue;
    const rest = without(cells, whole);
    if (rest.length === 0) return { duration };
    if (boxDistance(boxOf(rest), boxAt(device, duration)) <= stepper.reach) continue;
    const orbit = yield* traceOrbit(stepper, rest, 0, ship.orbit.period);
    if (orbit && moves(orbit)) return { duration, output: placedAt(inPlace(orbit), -duration, stepper) };
  }
  return undefined;
}
