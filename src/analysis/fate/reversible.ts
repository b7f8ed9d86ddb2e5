/**
 * A quick way to rule out a period under a reversible rule on a small torus. Such a pattern never settles: it comes back
 * whole or not at all. Many of these rules keep the population constant, so that gives no hint of when to compare cells.
 */
import type { Task } from "../../core/task.ts";
import { isReversible } from "../../rules/reversal.ts";
import { boardEdges } from "../../rules/topology.ts";
import { STRIDE } from "../cells/list.ts";
import type { Probe } from "./probe.ts";

/** The generations from one look at the cells to the next. */
const LOOK_EVERY = 256;

/** On a larger board, looking at the cells so often is no longer cheap. */
const MAX_AREA = 250_000;

/**
 * Whether the probe's pattern is shown to have no period of up to `window` generations. It may run the probe.
 *
 * If the pattern came back between two looks, then at the second it is a shifted copy of one of its first generations.
 * So those are remembered, and a look that matches none of them rules out every period since the look before.
 */
export function* ruleOutPeriods(probe: Probe, window: number): Task<boolean> {
  const area = probe.topology.width * probe.topology.height;
  if (!isReversible(probe.rule, probe.topology) || area === 0 || area > MAX_AREA) return false;
  probe.load(probe.start);
  const early = new Set<string>();
  while (probe.time < LOOK_EVERY) {
    early.add(signatureOf(probe));
    yield* probe.advance(1);
  }
  while (!early.has(signatureOf(probe))) {
    if (probe.time >= window) return true;
    yield* probe.advance(LOOK_EVERY);
  }
  return false;
}

/** The populations of the rows and of the columns, each in order of size. Shifting a pattern round the torus changes neither. */
function signatureOf(probe: Probe): string {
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
