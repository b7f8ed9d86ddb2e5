/** Recognising a gun among other things, by running only its own cells. */
import type { Text } from "../../core/language.ts";
import type { Task } from "../../core/task.ts";
import { boxDistance } from "../cells/box.ts";
import { boxOf, type Cells, countCells, includes, uniteCells, without } from "../cells/list.ts";
import type { Stepper } from "../cells/step.ts";
import { withoutBoundary } from "../cells/trees.ts";
import type { Probe } from "../fate/probe.ts";
import { findRhythm, RHYTHM_PERIODS } from "../fate/rhythm.ts";
import { commonName } from "../names/common-name.ts";
import { growthCode } from "../names/growth-code.ts";
import { canonicalShape } from "../names/wechsler.ts";
import { boxAt, cellsOfAll, extendPhases, isShip } from "../objects/orbit.ts";
import { canSeparate, isAllShips, type Separator } from "../objects/separator.ts";
import type { GrowthSource } from "./source.ts";

export interface Gun extends GrowthSource {
  readonly cells: Cells;
}

/** The most cells, in all its phases, of a gun that is looked up by its shape. */
const MAX_NAMED_CELLS = 50_000;

/** A gun soon has more cells than it began with, but never many times more. */
const MAX_SWELLING = 4;

/** The period of the standard spaceships' populations. */
const SHIP_PERIOD = 2;

/** The cells as a gun, if within `horizon` generations they are back, with nothing added but spaceships. */
export function* findGun(
  separator: Separator,
  start: Cells,
  parity: number,
  horizon: number,
): Task<Gun | undefined> {
  const phases = [start];
  const period = yield* findPeriod(separator.stepper, phases, parity, horizon);
  if (!period) return undefined;
  const output = yield* separator.surveyQuickly(without(phases[period], start), parity);
  const rhythm = findRhythm(phases.map(countCells));
  if (!isAllShips(output) || !rhythm || rhythm.growth <= 0) return undefined;

  const growth = Math.round((rhythm.growth * period) / rhythm.period);
  const name = yield* nameByShape(separator, phases.slice(0, period), parity);
  return { kind: "gun", period, dx: 0, dy: 0, growth, apgcode: growthCode(rhythm), name, cells: start };
}

/** The name of the gun that the probe holds, in any phase and however long its streams have grown. */
export function* nameGun(probe: Probe, period: number): Task<Text | undefined> {
  const { separator, parity } = probe;
  if (!canSeparate(probe.rule)) return undefined;
  const { groups, active } = yield* separator.surveyQuickly(probe.cells(), parity);
  const fixed = uniteCells([...active, cellsOfAll(groups.filter((each) => !isShip(each)))]);
  const box = boxOf(fixed);
  const inner = groups.filter(
    (each) => isShip(each) && boxDistance(boxAt(each, 0), box) <= separator.stepper.reach,
  );
  const cells = uniteCells([fixed, cellsOfAll(inner)]);
  if (period * countCells(cells) > MAX_NAMED_CELLS) return undefined;
  const phases = [cells];
  yield* extendPhases(separator.stepper, phases, parity, period);
  return yield* nameByShape(separator, phases, parity);
}

/**
 * The least period after which the first phase's cells are all there again. That can happen once by chance, so it must
 * happen several times in a row. The generations are added to `phases`, and are enough for `findRhythm`.
 */
function* findPeriod(
  stepper: Stepper,
  phases: Cells[],
  parity: number,
  horizon: number,
): Task<number | undefined> {
  const [start] = phases;
  for (let period = stepper.cycle; period <= horizon; period += stepper.cycle) {
    for (let laps = 1; ; laps++) {
      yield* extendPhases(stepper, phases, parity, laps * period + 1);
      if (!includes(phases[laps * period], start)) break;
      if (laps === RHYTHM_PERIODS * SHIP_PERIOD) return period;
    }
    if (phases[period].length > MAX_SWELLING * start.length) break;
  }
  return undefined;
}

/** Many guns share a code, so a name goes with the cells of one phase, less the ships on their way out. */
function* nameByShape(
  separator: Separator,
  phases: readonly Cells[],
  parity: number,
): Task<Text | undefined> {
  const { rule, cycle } = separator.stepper;
  if (phases.length * countCells(phases[0]) > MAX_NAMED_CELLS) return undefined;
  for (const [time, cells] of phases.entries()) {
    const { groups } = yield* separator.surveyQuickly(cells, (parity + time) % cycle);
    const ships = cellsOfAll(groups.filter(isShip));
    for (const shape of ships.length > 0 ? [cells, without(cells, ships)] : [cells]) {
      const name = commonName(`xs0_${canonicalShape(withoutBoundary(shape, rule), rule)}`, rule);
      if (name) return name;
    }
  }
  return undefined;
}
