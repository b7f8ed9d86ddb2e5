/**
 * Whether a population's steady growth will last.
 *
 * The population alone cannot tell: a glider may bounce between reflectors for ages, five cells all the while, and
 * then wreck the gun. So every cell must be accounted for. In steady growth each one either stands or moves in a
 * straight line: a gun and its stream stand, a puffer's engine and its trail move with the engine, and a stray
 * glider flies. The pattern is run until all that move so have had time to cross it. If each cell is then just where
 * its own motion would take it, with the same cells around it, nothing has met anything, and nothing is left to.
 */
import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import { boardEdges, type Topology } from "../../rules/topology.ts";
import { type Box, boxAround, growBox, shiftBox } from "../cells/box.ts";
import {
  boxOf,
  type Cells,
  cellsWithin,
  equalCells,
  filterCells,
  STRIDE,
  shiftCells,
  uniteCells,
} from "../cells/list.ts";
import { fold, hasSeams } from "../cells/seams.ts";
import { boundsFrom, listWithin } from "../cells/trees.ts";
import type { Probe } from "../fate/probe.ts";
import type { Rhythm } from "../fate/rhythm.ts";
import { MAX_LIMIT } from "../limits.ts";

/** A lap is this many periods of the population, as what turns or flips as it goes takes several to come back. */
const PERIODS_IN_A_LAP = 24;

/** With fewer laps than this, a cell could be matched to another by chance. */
const LEAST_LAPS = 4;

/** The run lasts at least this many generations for each cell of the pattern's width. Slow parts make it longer. */
const GENERATIONS_PER_CELL = 32;

/** A pattern with more different motions than this is not steady. */
const MAX_MOTIONS = 32;

/** How far around a cell its surroundings are compared. */
const SURROUNDINGS = 2;

/** The cells around (x, y), counted from there. */
export const surroundingsOf = (cells: Cells, x: number, y: number): Cells =>
  shiftCells(cellsWithin(cells, boxAround(x, y, SURROUNDINGS)), -x, -y);

/** How far something moves in a lap. */
type Shift = readonly [dx: number, dy: number];

/** Whether growth lasts. If not, a later generation up to which the population still kept its rhythm. */
export type GrowthCheck = { readonly lasts: true } | { readonly lasts: false; readonly keptUntil: Pattern };

/** It looks no further than it must, and `keptUntil` is at most `left` generations ahead. The probe stays put. */
export function* confirmGrowth(probe: Probe, rhythm: Rhythm, left: number): Task<GrowthCheck> {
  const { period, populations } = rhythm;
  const [start, population] = [probe.time, probe.population];
  const gain = population - populations[populations.length - 1 - period];
  let keptUntil = probe.save();
  if (!probe.isListable) return { lasts: false, keptUntil };

  const lasts = yield* probe.withLongJumps((far) =>
    // In doubling steps, so that little is spent on what breaks into chaos.
    runUntilCrossed(far, period, function* runTo(span) {
      for (let done = far.time - start; done < span; ) {
        yield* far.advance(Math.min(done || period, span - done));
        done = far.time - start;
        if (far.population !== population + (done / period) * gain) return false;
        if (done <= left) keptUntil = far.save();
      }
      return true;
    }),
  );
  return lasts ? { lasts } : { lasts, keptUntil };
}

/** `runTo` runs the probe to so many generations after its start, and tells whether the rhythm was kept. */
function* runUntilCrossed(
  probe: Probe,
  period: number,
  runTo: (span: number) => Task<boolean>,
): Task<boolean> {
  const lap = PERIODS_IN_A_LAP * period;
  const first = probe.cells();
  const { left, top, right, bottom } = boxOf(first);
  const width = Math.max(right - left, bottom - top) + 1;
  if (!(yield* runTo(lap)) || !probe.isListable) return false;
  const second = probe.cells();

  let laps = Math.max(LEAST_LAPS, Math.ceil((GENERATIONS_PER_CELL * width) / lap));
  while (laps * lap <= MAX_LIMIT && (yield* runTo(laps * lap))) {
    const shifts = yield* accountFor(first, second, probe, laps);
    if (!shifts) return false;
    const needed = Math.ceil((2 * width) / leastDifference(shifts));
    if (needed <= laps) return true;
    laps = needed;
  }
  return false;
}

/** Shifts that between them take every cell of `first` to its like in `second`, and `laps` times as far to the probe's. */
function* accountFor(first: Cells, second: Cells, probe: Probe, laps: number): Task<Shift[] | undefined> {
  const { rule, topology } = probe;
  const [before, after] = [first, second].map((cells) => withSeams(cells, topology));
  const around = (cells: Cells, x: number, y: number) => surroundingsOf(cells, ...fold(topology, x, y));
  /** Those of some cells that a shift does not account for. */
  const leftBy = (cells: Cells, [dx, dy]: Shift): Cells => {
    const now = readProbe(probe, shiftBox(growBox(boxOf(cells), SURROUNDINGS), laps * dx, laps * dy));
    return filterCells(cells, (x, y) => {
      const was = around(before, x, y);
      return (
        !equalCells(was, around(after, x + dx, y + dy)) ||
        !equalCells(was, around(now, x + laps * dx, y + laps * dy))
      );
    });
  };

  const standing = leftBy(first, [0, 0]);
  const shifts: Shift[] = standing.length < first.length ? [[0, 0]] : [];
  for (let rest = standing; rest.length > 0; ) {
    yield;
    const cell = rest.slice(0, STRIDE);
    const was = around(before, cell[0], cell[1]);
    const alike = filterCells(second, (x, y) => equalCells(was, around(after, x, y)));
    const shift = farthestFirst(cell, alike).find(
      (each) => keepsBehaviour(rule.geometry, ...each) && leftBy(cell, each).length === 0,
    );
    if (!shift || shifts.push(shift) > MAX_MOTIONS) return undefined;
    rest = leftBy(rest, shift);
  }
  return shifts;
}

/** The shifts from a cell to others. A glider in a stream matches all the others, and only the ends are true motions. */
function farthestFirst([x, y]: Cells, others: Cells): Shift[] {
  const shifts: Shift[] = [];
  for (let i = 0; i < others.length; i += STRIDE) shifts.push([others[i] - x, others[i + 1] - y]);
  return shifts.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
}

/** How slowly, in cells a lap, any two motions part or close in. Infinity if there is only one. */
function leastDifference(shifts: readonly Shift[]): number {
  const gaps = shifts.flatMap(([ax, ay], i) =>
    shifts.slice(0, i).map(([bx, by]) => Math.max(Math.abs(ax - bx), Math.abs(ay - by))),
  );
  return Math.min(...gaps);
}

/** The probe's cells in a box. On a board that is bounded one way, the box is widened to all of that side. */
function readProbe({ universe, rule, topology, origin }: Probe, box: Box): Cells {
  const { left, top, right, bottom } = boardEdges(topology);
  const region = {
    ...box,
    ...(topology.width > 0 && { left, right }),
    ...(topology.height > 0 && { top, bottom }),
  };
  return withSeams(listWithin(universe.tree, rule, boundsFrom(region, origin), origin), topology);
}

/** The cells of a tube with a copy on either side, so that surroundings go on across its seam. */
function withSeams(cells: Cells, topology: Topology): Cells {
  if (!hasSeams(topology)) return cells;
  return uniteCells(
    [-1, 0, 1].map((side) => shiftCells(cells, side * topology.width, side * topology.height)),
  );
}
