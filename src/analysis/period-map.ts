import { finish, type Task } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { positionsOf } from "./cells/trees.ts";
import { findFacts } from "./identify.ts";
import { type AnalysisOptions, withProbe } from "./options.ts";

/** The own period of each cell of an oscillator. Those of period 1 are its stator, and the rest its rotor. */
export interface PeriodMap {
  readonly period: number;
  /** The periods that some cell has, in rising order. */
  readonly periods: readonly number[];
  /** Every cell that is alive in some phase, in reading order. */
  readonly cells: readonly [x: bigint, y: bigint, period: number][];
}

/** Null unless the whole pattern is a still life or an oscillator that is small enough to be measured. */
export function periodMap(pattern: Pattern, options: AnalysisOptions = {}): PeriodMap | null {
  return finish(periodMapTask(pattern, options));
}

export function periodMapTask(pattern: Pattern, options: AnalysisOptions = {}): Task<PeriodMap | null> {
  return withProbe(pattern, options, function* (probe, allowance) {
    const { period, periods } = yield* findFacts(probe, allowance);
    if (!period || !periods) return null;
    const cells = positionsOf(periods, probe.origin);
    return { period, periods: [...new Set(cells.map((cell) => cell[2]))].sort((a, b) => a - b), cells };
  });
}
