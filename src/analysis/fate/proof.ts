/** Proofs that a pattern has settled. Each also tells whether an earlier generation already had. */
import type { Task } from "../../core/task.ts";
import { sameCells } from "../../pattern/transform.ts";
import { hasRole } from "../../rules/rule.ts";
import { type Cells, equalCells } from "../cells/list.ts";
import { foldCells } from "../cells/seams.ts";
import { listCells, patternOfLists } from "../cells/trees.ts";
import { willCollide } from "../objects/collisions.ts";
import { commonPeriod, type Motion, moves, sameVelocity } from "../objects/motion.ts";
import { cellsAt, cellsOfAll, type Orbit, type Placed, populationIn } from "../objects/orbit.ts";
import { canSeparate } from "../objects/separator.ts";
import type { Probe } from "./probe.ts";
import { findRecurrence, motionBetween } from "./recurrence.ts";
import { sum } from "./rhythm.ts";
import { divideTube, isTube, willCollideInTube } from "./tube.ts";

/** Cells that repeat, and that nothing else ever reaches. */
export interface Region extends Motion {
  readonly cells: Cells;
}

export interface Proof {
  /** The period of all that stays in place, or of the spaceships if there is nothing else. */
  readonly period: number;
  /** How much of it travels for ever. */
  readonly travelling: "none" | "some" | "all";
  /** How the whole pattern moves, if all of it moves as one. */
  readonly motion?: Motion;
  /** The groups of cells that it consists of, as they stand at `time`, where the proof has found them. */
  readonly ash?: { readonly groups: readonly Placed[]; readonly time: number };
  /** Its regions at the probe's generation, if it was proved by those. */
  readonly regionsNow?: () => Task<readonly Region[]>;
  /** The population that the settled pattern would have had at another time, where that is known. */
  readonly populationAt?: (time: number) => number;
  /** Whether the probe's generation has settled too. It may run the probe on. */
  holds(): Task<boolean>;
}

export function proofOfDeath(probe: Probe): Proof {
  return {
    period: 1,
    travelling: "none",
    populationAt: () => 0,
    *holds() {
      yield;
      return probe.population === 0;
    },
  };
}

/** Proves it by finding objects with periods up to `window`, or those that a quick survey sees. The probe is not run on. */
export function* proveByObjects(probe: Probe, window = 0): Task<Proof | undefined> {
  const { separator, topology, parity } = probe;
  const isOpen = topology.shape === "infinite" || isTube(topology);
  if (!isOpen || !canSeparate(probe.rule) || !probe.isListable) return undefined;
  if (isTube(topology)) {
    const groups = yield* divideTube(probe.cells(), probe.boardStepper, topology, parity, window);
    return groups && proofFrom(probe, groups);
  }
  const quick = yield* probe.surveyQuickly();
  if (yield* separator.hasSettled(quick, parity)) return proofFrom(probe, quick.groups);
  if (window === 0) return undefined;
  const deep = yield* separator.surveyDeeply(probe.cells(), parity, window, quick);
  return (yield* separator.hasSettled(deep, parity)) ? proofFrom(probe, deep.groups) : undefined;
}

function proofFrom(probe: Probe, groups: readonly Placed[]): Proof {
  const { time, parity, topology } = probe;
  const isPlane = topology.shape === "infinite";
  const counts = new Map<Orbit, number>();
  for (const { orbit } of groups) counts.set(orbit, (counts.get(orbit) ?? 0) + 1);
  const orbits = [...counts.keys()];
  const staying = orbits.filter((orbit) => !moves(orbit));
  const period = commonPeriod(staying.length > 0 ? staying : orbits);
  const [first] = orbits;
  const laps = moves(first) ? period / first.period : 0;
  const movesAsOne = orbits.every((orbit) => sameVelocity(orbit, first));
  const populationAt = (when: number): number =>
    sum(Array.from(counts, ([orbit, count]) => count * populationIn(orbit, when - time)));
  /** Whether the probe holds just the groups, as they were or will be. */
  const isPredicted = (since: number): boolean => {
    const { rule, origin } = probe;
    if (!isPlane || hasRole(rule, "mark")) {
      return equalCells(probe.cells(), foldCells(topology, cellsOfAll(groups, since)));
    }
    // The groups are written into a tree one at a time, which takes far less memory than a list of them all.
    return sameCells(probe.save(), patternOfLists(eachAt(groups, since), origin, { rule }));
  };
  return {
    period,
    travelling: staying.length === 0 ? "all" : orbits.some(moves) ? "some" : "none",
    populationAt,
    motion: movesAsOne ? { period, dx: first.dx * laps, dy: first.dy * laps } : undefined,
    ash: isPlane ? { groups, time } : undefined,
    // Run backwards along their orbits, the objects must be just what was there, and pass each other from then on.
    *holds() {
      const since = probe.time - time;
      if (probe.population !== populationAt(probe.time)) return false;
      if (!probe.isListable || !isPredicted(since)) return false;
      const stepper = probe.boardStepper;
      return !(yield* isPlane
        ? willCollide(groups, stepper, parity, since)
        : willCollideInTube(groups, stepper, topology, parity, since));
    },
  };
}

function* eachAt(groups: readonly Placed[], time: number): Generator<Cells> {
  for (const group of groups) yield cellsAt(group, time);
}

/** Proves it by running on until the whole pattern comes back, for `window` generations at most. */
export function* proveByRecurrence(probe: Probe, window: number): Task<Proof | undefined> {
  const motion = window > 0 && probe.isListable ? yield* findRecurrence(probe, window) : undefined;
  if (!motion) return undefined;
  const { period } = motion;
  return {
    period,
    travelling: moves(motion) ? "all" : "none",
    motion,
    *holds() {
      const before = probe.save();
      const population = probe.population;
      yield* probe.advance(period);
      if (probe.population !== population) return false;
      const cells = listCells(before.tree, probe.rule, probe.origin);
      return motionBetween(cells, probe.cells(), period, probe) !== undefined;
    },
  };
}
