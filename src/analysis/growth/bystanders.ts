/** A pulsar among the debris triples the period of a puffer's population, though it is no part of the engine. */
import type { Task } from "../../core/task.ts";
import { growBox } from "../cells/box.ts";
import {
  areWithin,
  boxOf,
  cellsWithin,
  countCells,
  includes,
  overlayCells,
  uniteCells,
} from "../cells/list.ts";
import type { Probe } from "../fate/probe.ts";
import { findRhythm, RHYTHM_PERIODS, type Rhythm, recordPopulations, sum } from "../fate/rhythm.ts";
import { moves } from "../objects/motion.ts";
import { cellsAt, cellsOfAll, type Placed, placedAt, populationIn } from "../objects/orbit.ts";

/** The period of the glider and the standard spaceships, which are an engine's own parts and products. */
const STANDARD_PERIOD = 4;

/** How far from its active cells an oscillator's still parts are looked for, such as a shuttle's blocks. */
const MARGIN = 32;

/** An oscillator that turns as it goes has up to this many times the period of its population. */
const MAX_TURNS = 4;

/** The longest period, and the most cells in all its generations, of the look for such oscillators. */
const MAX_WINDOW = 256;
const SURVEY_CELLS = 300_000;

/**
 * The rhythm of a growing probe without the objects that only stand or fly by, if it is shorter, and those objects.
 * It runs the probe on.
 */
export function* withoutBystanders(
  probe: Probe,
  whole: Rhythm,
): Task<{ rhythm: Rhythm; bystanders: readonly Placed[] }> {
  const suspects = (yield* findObjects(probe, whole.period)).filter(
    ({ orbit }) => orbit.period > (moves(orbit) ? STANDARD_PERIOD : 1),
  );
  if (suspects.length === 0) return { rhythm: whole, bystanders: [] };
  const span = RHYTHM_PERIODS * whole.period;
  const populations = yield* recordPopulations(probe, span);
  // One that has been destroyed by now was a part of the engine's exhaust, and is no bystander.
  const cells = probe.cells();
  const lasting = suspects.filter((object) => includes(cells, cellsAt(object, span)));
  const own = findRhythm(
    populations.map((all, time) => all - sum(lasting.map(({ orbit }) => populationIn(orbit, time)))),
  );
  const isShorter = own && own.period < whole.period && whole.period % own.period === 0;
  return {
    rhythm: isShorter ? own : whole,
    bystanders: lasting.map((object) => placedAt(object, span, probe.separator.stepper)),
  };
}

/** What a quick survey sees, and the oscillators of several parts that a deep survey finds around the active cells. */
function* findObjects(probe: Probe, period: number): Task<readonly Placed[]> {
  const { separator, parity } = probe;
  const cells = probe.cells();
  const { groups, active } = yield* separator.surveyQuickly(cells, parity);
  const near = active
    .map((clump) => cellsWithin(cells, growBox(boxOf(clump), MARGIN)))
    .reduce(overlayCells, []);
  const window = Math.min(MAX_TURNS * period, MAX_WINDOW);
  if (window * countCells(near) > SURVEY_CELLS) return groups;
  const deep = yield* separator.surveyDeeply(near, parity, window);
  const activeCells = uniteCells(active);
  const found = deep.groups.filter((object) => areWithin(cellsAt(object, 0), activeCells, 0));
  const taken = cellsOfAll(found);
  return [...found, ...groups.filter((object) => !includes(taken, cellsAt(object, 0)))];
}
