/**
 * Ruling out periods without comparing every generation with the first.
 *
 * Suppose that a pattern is looked at now and then, and comes back between two looks. At the second look it is then a
 * moved copy of one of its first generations: one that is earlier than the gap between the looks is long. So a look that
 * is like none of those rules out every period since the look before.
 */
import type { Task } from "../../core/task.ts";
import { isReversible } from "../../rules/reversal.ts";
import { hasRole } from "../../rules/rule.ts";
import { boardEdges } from "../../rules/topology.ts";
import { STRIDE } from "../cells/list.ts";
import { areaOf } from "../cells/step.ts";
import { countableGenerations } from "../limits.ts";
import type { Probe } from "./probe.ts";
import { type PopulationSample, recordPopulations } from "./rhythm.ts";

/** The generations from one look at the cells to the next. */
const LOOK_EVERY = 256;

/** On a larger board, looking at the cells so often is no longer cheap. */
const MAX_AREA = 250_000;

/**
 * Whether a pattern under a reversible rule on a small torus is shown to have no period of up to `window` generations.
 * It never settles: it comes back whole or not at all. Its population is often constant, and gives no hint of when.
 */
export function* ruleOutIfReversible(probe: Probe, window: number): Task<boolean> {
  const isSuited = isReversible(probe.rule, probe.topology) && areaOf(probe.topology) <= MAX_AREA;
  return isSuited && (yield* ruleOutBy(lineCountsOf, probe, window));
}

/** The same on the plane, by the size of its box. That changes while a spaceship flies, though the population may not. */
export function* ruleOutBySize(probe: Probe, window: number): Task<boolean> {
  const isSuited = probe.topology.shape === "infinite" && window > 4 * LOOK_EVERY;
  return isSuited && (yield* ruleOutBy(sizeOf, probe, window));
}

/** It runs the probe from its start. A signature must be the same for a pattern and for a moved copy. */
function* ruleOutBy(signatureOf: (probe: Probe) => string, probe: Probe, window: number): Task<boolean> {
  probe.load(probe.start);
  const early = new Set<string>();
  while (probe.time < LOOK_EVERY) {
    early.add(signatureOf(probe));
    yield* probe.advance(1);
  }
  // The first look is a whole gap later, where a slow change has shown. A shorter period has a multiple in that gap.
  do {
    yield* probe.advance(LOOK_EVERY);
    if (early.has(signatureOf(probe))) return false;
  } while (probe.time < window);
  return true;
}

/** Marks spread without ever repeating, so a pattern that has them is known by its population alone. */
function sizeOf({ rule, population, universe }: Probe): string {
  const bounds = hasRole(rule, "mark") ? null : universe.bounds;
  return `${population} ${bounds?.width} ${bounds?.height}`;
}

/** The populations of the rows and of the columns, each in order of size. Shifting a pattern round the torus changes neither. */
function lineCountsOf(probe: Probe): string {
  const { width, height, shiftX, shiftY } = probe.topology;
  const { left, top } = boardEdges(probe.topology);
  const [columns, rows] = [new Int32Array(width), new Int32Array(height)];
  const cells = probe.cells();
  for (let i = 0; i < cells.length; i += STRIDE) {
    columns[cells[i] - left]++;
    rows[cells[i + 1] - top]++;
  }
  // A seam that shifts cells along it cuts the lines that cross it.
  return `${shiftX ? "" : columns.sort()} ${shiftY ? "" : rows.sort()}`;
}

/**
 * The longest period that the readings of an earlier run leave possible. Once a pattern has grown, few of them are
 * populations that it had early on. It runs the probe on from its start.
 */
export function* boundPeriod(probe: Probe, readings: readonly PopulationSample[]): Task<number> {
  const [first, last] = [readings[0], readings[readings.length - 1]];
  const gaps = readings.map(({ time }, i) => time - (readings[i - 1]?.time ?? 0));
  const longest = gaps.reduce((a, b) => Math.max(a, b));
  const hasGrown = last.population > 2 * first.population;
  if (!hasGrown || longest > countableGenerations(first.population)) return last.time;
  const early = yield* recordPopulations(probe, longest);
  return readings.findLast(({ population }, i) => early.slice(0, gaps[i]).includes(population))?.time ?? 0;
}
