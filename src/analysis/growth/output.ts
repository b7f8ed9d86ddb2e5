/** A gun's own period, and what it fires. */

import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { type Cells, countCells, equalCells, includes, without } from "../cells/list.ts";
import { listCells } from "../cells/trees.ts";
import type { Probe } from "../fate/probe.ts";
import { sum } from "../fate/rhythm.ts";
import { affordableWindow } from "../limits.ts";
import { type CodedObject, listObjects } from "../objects/list-objects.ts";
import { commonPeriod, type Motion } from "../objects/motion.ts";
import { cellsAt, cellsOfAll, hullOf, type Placed } from "../objects/orbit.ts";
import { isAllShips } from "../objects/separator.ts";

/** One kind of spaceship that a gun fires. */
export interface FiredShip {
  readonly apgcode: string;
  readonly motion: Motion;
  /** How many in a period, from all barrels together. */
  readonly count: number;
  /** In how many separate streams they leave. */
  readonly barrels: number;
}

export interface GunOutput {
  readonly period: number;
  readonly shots: readonly FiredShip[];
}

/** The longest period of a spaceship that is recognised in a gun's output. */
const MAX_SHIP_PERIOD = 512;

/** No more oscillators than this are tried as parts of a gun. The others are taken for bystanders. */
const MAX_TRIED = 64;

/**
 * The probe holds a gun whose cells are all back after `known` generations. That may be a multiple of its own period, as
 * a stream of ships of period 3 triples the period of the population. The gun's own is the least after which the pattern
 * differs by nothing but spaceships. `later` is the pattern after `known` generations, and `oscillators` are the objects
 * that repeat by themselves, some of which may be no part of the gun. It runs the probe on.
 */
export function* findOutput(
  probe: Probe,
  known: number,
  later: Cells,
  oscillators: readonly Placed[],
): Task<GunOutput | undefined> {
  const cells = probe.cells();
  /** Whether the rest does something else without an oscillator, as when the gun needs its spark. */
  function* isNeeded(object: Placed): Task<boolean> {
    probe.isolate(without(cells, cellsAt(object, 0)));
    yield* probe.advance(known);
    return !equalCells(probe.cells(), without(later, cellsAt(object, known)));
  }
  const parts: Placed[] = [];
  for (const object of oscillators.slice(0, MAX_TRIED)) {
    // One that is back whenever the parts so far are cannot lengthen the period, so it need not be tried.
    const isInStep = commonPeriod(parts.map(({ orbit }) => orbit)) % object.orbit.period === 0;
    if (isInStep || (yield* probe.aside(isNeeded(object)))) parts.push(object);
  }
  const bystanders = oscillators.filter((object) => !parts.includes(object));
  const whole = commonPeriod([{ period: known }, ...parts.map(({ orbit }) => orbit)]);
  const read = (pattern: Pattern, time: number): Cells =>
    without(listCells(pattern.tree, probe.rule, probe.origin), cellsOfAll(bystanders, time));

  const before = without(cells, cellsOfAll(bystanders));
  const candidates = yield* saveDivisors(probe, whole);
  // Stray ships, whose places no other takes.
  const strays = without(before, read(probe.save(), whole));
  for (const [period, pattern] of candidates) {
    const after = read(pattern, period);
    const gone = without(before, after);
    if (!includes(strays, gone)) continue;
    const [added, lost] = [yield* findShips(probe, without(after, before)), yield* findShips(probe, gone)];
    if (added && lost) return { period, shots: countShots(added, lost) };
  }
  return undefined;
}

/** Runs the probe through a period, and saves the pattern at each shorter period that divides it, and at the end. */
function* saveDivisors(probe: Probe, period: number): Task<Map<number, Pattern>> {
  const { phases } = probe.rule.geometry;
  const start = probe.time;
  const saved = new Map<number, Pattern>();
  for (let divisor = phases; divisor <= period; divisor += phases) {
    if (period % divisor !== 0) continue;
    yield* probe.advance(start + divisor - probe.time);
    saved.set(divisor, probe.save());
  }
  return saved;
}

/** The spaceships that some cells are, or undefined if they are not only that. */
function* findShips({ separator, parity }: Probe, cells: Cells): Task<CodedObject[] | undefined> {
  if (cells.length === 0) return [];
  const quick = yield* separator.surveyQuickly(cells, parity);
  const window = Math.min(MAX_SHIP_PERIOD, affordableWindow(countCells(cells)));
  const survey = isAllShips(quick) ? quick : yield* separator.surveyDeeply(cells, parity, window, quick);
  return isAllShips(survey) ? yield* listObjects(separator, survey.groups) : undefined;
}

/** Equal for ships that fly along one line in one direction, whatever their phases. */
function laneOf(ship: CodedObject): string {
  const { dx, dy } = ship.orbit;
  const { left, top, right, bottom } = hullOf(ship);
  // Hulls end in fractions, which are rounded differently from phase to phase.
  return `${dx},${dy},${Math.round(1000 * ((left + right) * dy - (top + bottom) * dx))}`;
}

/** A stray ship is lost in one place of its lane and added in another, and so counts for nothing. */
function countShots(added: readonly CodedObject[], lost: readonly CodedObject[]): FiredShip[] {
  const kinds = new Map<string, { motion: Motion; lanes: Map<string, number> }>();
  for (const [ships, change] of [
    [added, 1],
    [lost, -1],
  ] as const) {
    for (const ship of ships) {
      const { period, dx, dy } = ship.orbit;
      const kind = kinds.get(ship.apgcode) ?? {
        motion: { period, dx, dy },
        lanes: new Map<string, number>(),
      };
      const lane = laneOf(ship);
      kind.lanes.set(lane, (kind.lanes.get(lane) ?? 0) + change);
      kinds.set(ship.apgcode, kind);
    }
  }
  return [...kinds]
    .map(([apgcode, { motion, lanes }]) => {
      const counts = [...lanes.values()].filter((count) => count > 0);
      return {
        apgcode,
        motion,
        count: sum(counts),
        barrels: counts.length,
      };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}
