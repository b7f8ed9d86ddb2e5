/**
 * On a board that is unbounded one way, spaceships escape along it and the whole never repeats. So it is cut
 * across at its wide gaps. It has settled if each stretch repeats, and none gains on the next.
 */
import type { Task } from "../../core/task.ts";
import type { Topology } from "../../rules/topology.ts";
import type { Box } from "../cells/box.ts";
import { splitByLabel } from "../cells/clumps.ts";
import { type Cells, equalCells, STRIDE } from "../cells/list.ts";
import { foldCells, hasSeams } from "../cells/seams.ts";
import type { Stepper } from "../cells/step.ts";
import { passage } from "../objects/collisions.ts";
import { cellsOfAll, hullOf, inPlace, type Placed, traceOrbit } from "../objects/orbit.ts";

const GAP = 24;

/** Enough generations for the common oscillators, and laps for a ship that lies across the seam to come round. */
const LEAST_HORIZON = 120;
const GENERATIONS_PER_LAP_CELL = 4;

export const isTube = ({ width, height }: Topology): boolean => (width === 0) !== (height === 0);

/** A stretch as seen from the side: its hull, pressed flat onto the x axis, and its speed along that. */
function profileOf(stretch: Placed, topology: Topology): Box & { readonly speed: number } {
  const { dx, dy, period } = stretch.orbit;
  const hull = hullOf(stretch);
  const [left, right, along] =
    topology.height === 0 ? [hull.top, hull.bottom, dy] : [hull.left, hull.right, dx];
  return { left, right, top: 0, bottom: 0, speed: along / period };
}

/** The stretches of a tube, if it has settled. The stepper is the tube's. Their cells may need folding back onto the board. */
export function* divideTube(
  cells: Cells,
  stepper: Stepper,
  topology: Topology,
  parity: number,
  window: number,
): Task<Placed[] | undefined> {
  const isUpright = topology.height === 0;
  const places = cells.filter((_, i) => i % STRIDE === Number(isUpright));
  const stretchAt = new Map<number, number>();
  let [count, previous] = [0, -Infinity];
  for (const place of Float64Array.from(places).sort()) {
    if (place - previous > GAP * stepper.rule.geometry.range) count++;
    stretchAt.set(place, count - 1);
    previous = place;
  }

  const lap = GENERATIONS_PER_LAP_CELL * (topology.width + topology.height);
  const horizon = Math.max(window, LEAST_HORIZON, window > 0 ? lap : 0);
  const stretches: Placed[] = [];
  let behind = { right: -Infinity, speed: -Infinity };
  for (const stretch of splitByLabel(
    cells,
    places.map((place) => stretchAt.get(place) ?? 0),
  )) {
    const orbit = yield* traceOrbit(stepper, stretch, parity, horizon);
    if (!orbit) return undefined;
    const placed = inPlace(orbit);
    const { left, right, speed } = profileOf(placed, topology);
    const hitsWall = (isUpright ? orbit.dx : orbit.dy) !== 0 && !hasSeams(topology);
    if (hitsWall || speed < behind.speed || left - behind.right <= stepper.reach + 1) return undefined;
    behind = { right, speed };
    stretches.push(placed);
  }
  return stretches;
}

/** Whether stretches that have parted by time 0 put each other off their orbits in passing, at `since` or later. */
export function* willCollideInTube(
  stretches: readonly Placed[],
  stepper: Stepper,
  topology: Topology,
  parity: number,
  since: number,
): Task<boolean> {
  const profiles = stretches.map((stretch) => profileOf(stretch, topology));
  const times = new Set<number>();
  for (const mover of profiles) {
    for (const other of profiles.filter(({ speed }) => speed < mover.speed)) {
      const { first = 0, last = 0 } =
        passage(mover, other, mover.speed - other.speed, 0, since, stepper.reach) ?? {};
      for (let time = first; time < Math.min(last + 1, 0); time++) times.add(time);
    }
  }
  for (const time of times) {
    const [now, next] = [time, time + 1].map((when) => foldCells(topology, cellsOfAll(stretches, when)));
    if (!equalCells(stepper.step(now, parity + time), next)) return true;
    yield;
  }
  return false;
}
