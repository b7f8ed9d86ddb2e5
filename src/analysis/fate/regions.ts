/**
 * A large collection of oscillators may never repeat as a whole, and has too many cells for a deep survey. So the engine
 * draws its envelope, as a History rule draws a trail. Each piece of that is a region, which nothing outside it
 * reaches. The pattern has settled if every region, run alone, comes back.
 */

import type { Task } from "../../core/task.ts";
import { withTrail } from "../../rules/behaviour.ts";
import { containsBox, growBox } from "../cells/box.ts";
import { clumpsOf, labelClumps, labelsWithin, splitByLabel } from "../cells/clumps.ts";
import {
  boxOf,
  type Cells,
  countCells,
  equalCells,
  overlayCells,
  uniteCells,
  withState,
} from "../cells/list.ts";
import { reachOf } from "../cells/step.ts";
import { boxFrom, canList, keepingMarks, listCells, patternFrom } from "../cells/trees.ts";
import { MAX_REGION_CELLS, MAX_REGION_PERIOD } from "../limits.ts";
import { commonPeriod, moves } from "../objects/motion.ts";
import type { Probe } from "./probe.ts";
import type { Proof, Region } from "./proof.ts";
import { findRecurrence } from "./recurrence.ts";

/** Cells that spread this far beyond their box have let something escape, or are exploding. */
const MAX_SPREAD = 256;

export const canProveByRegions = ({ rule, topology }: Probe): boolean =>
  topology.shape === "infinite" &&
  rule.states === 2 &&
  rule.geometry.phases === 1 &&
  withTrail(rule) !== undefined;

/** The probe stays put. */
export function* proveByRegions(probe: Probe): Task<Proof | undefined> {
  const { time } = probe;
  const regions = yield* probe.aside(findRegions(probe, probe.cells()));
  if (!regions) return undefined;
  const period = commonPeriod(regions);
  const regionsNow = () => probe.aside(shiftRegions(probe, regions, probe.time - time));
  return {
    period,
    travelling: "none",
    motion: { period, dx: 0, dy: 0 },
    regionsNow,
    *holds() {
      if (!probe.isListable) return false;
      const expected = uniteCells((yield* regionsNow()).map(({ cells }) => cells));
      return equalCells(probe.cells(), expected);
    },
  };
}

/** The regions as they are some generations later, or earlier. */
function* shiftRegions(probe: Probe, regions: readonly Region[], since: number): Task<Region[]> {
  const shifted: Region[] = [];
  for (const region of regions) {
    const phase = since - Math.floor(since / region.period) * region.period;
    if (phase > 0) {
      probe.isolate(region.cells);
      yield* probe.advance(phase);
    }
    shifted.push(phase > 0 ? { ...region, cells: probe.cells() } : region);
  }
  return shifted;
}

/** What is not back in one round goes on to the next, where fewer cells can be run for longer. */
function* findRegions(probe: Probe, all: Cells): Task<Region[] | undefined> {
  const reach = reachOf(probe.rule);
  const regions: Region[] = [];
  let claimed: Cells = [];
  for (let rest = all, tried = 0; rest.length > 0; ) {
    const window = Math.min(MAX_REGION_PERIOD, Math.floor(MAX_REGION_CELLS / countCells(rest)));
    const envelope = window > 2 * tried ? yield* traceEnvelope(probe, rest, window) : undefined;
    if (!envelope) return undefined;
    const labels = labelClumps(envelope, reach);
    const pieces = splitByLabel(envelope, labels);
    const [kept, left]: Cells[][] = [[], []];
    // The next round must be twice as long, or it is no use. The largest pieces go first, to show that early.
    let allowance = MAX_REGION_CELLS / (2 * window);
    const contents = [...splitByLabel(rest, labelsWithin(rest, envelope, labels)).entries()];
    for (const [label, cells] of contents.sort(([, a], [, b]) => b.length - a.length)) {
      probe.isolate(cells);
      const motion = yield* findRecurrence(probe, window);
      if (motion && moves(motion)) return undefined;
      if (motion) {
        regions.push({ ...motion, cells });
        kept.push(pieces[label]);
        continue;
      }
      left.push(cells);
      allowance -= countCells(cells);
      if (allowance < 0 || 2 * window >= MAX_REGION_PERIOD) return undefined;
    }
    claimed = overlayCells(claimed, uniteCells(kept));
    [rest, tried] = [uniteCells(left), window];
  }
  // A region of a later round was run without those of the earlier ones, and must not reach them.
  return clumpsOf(claimed, reach).length === regions.length ? regions : undefined;
}

/** Every cell that is alive in the next generations, unless they spread or are too many to list. */
function* traceEnvelope(probe: Probe, cells: Cells, generations: number): Task<Cells | undefined> {
  const { universe, origin, rule } = probe;
  const tracing = withTrail(rule);
  if (!tracing) return undefined;
  universe.load(patternFrom(cells, origin, { rule: tracing }));
  const room = growBox(boxOf(cells), MAX_SPREAD);
  // In doubling steps, so that little is spent on cells that explode without their neighbours.
  for (let done = 0; done < generations; done += done || 1) {
    yield* probe.advance(Math.min(done || 1, generations - done));
    const { tree, bounds } = universe;
    if (!bounds || !canList(tree, origin) || !containsBox(room, boxFrom(bounds, origin))) return undefined;
  }
  return withState(listCells(universe.tree, keepingMarks(tracing), origin), 1);
}
