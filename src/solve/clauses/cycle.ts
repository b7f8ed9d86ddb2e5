/** The clauses that make some layers the phases of an oscillator or a spaceship. */
import { keepsBehaviour } from "../../rules/geometry.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Topology } from "../../rules/topology.ts";
import { distinct, type Layer } from "./area.ts";
import type { Formula } from "./formula.ts";
import type { StepClauses } from "./step.ts";

export interface Cycle {
  readonly rule: Rule;
  readonly topology: Topology;
  /** That of the first phase. */
  readonly generation: bigint;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * How many periods show that a cycle goes on for ever: two if the first leaves the cells where the rule treats them
 * differently, as in the other phase of an alternating rule.
 */
export function lapsOf({ rule: { geometry }, period, dx, dy }: Cycle): number {
  return period % geometry.phases === 0 && keepsBehaviour(geometry, dx, dy) ? 1 : 2;
}

export function primeFactorsOf(value: number): number[] {
  const factors: number[] = [];
  for (let factor = 2, rest = value; rest > 1; factor++) {
    if (rest % factor === 0) factors.push(factor);
    while (rest % factor === 0) rest /= factor;
  }
  return factors;
}

/** The longest cycles of which this one would be a mere repeat. Any shorter one divides one of them. */
export function shorterCycles(cycle: Cycle): Cycle[] {
  const { period, dx, dy } = cycle;
  return primeFactorsOf(period)
    .filter((factor) => dx % factor === 0 && dy % factor === 0)
    .map((factor) => ({ ...cycle, period: period / factor, dx: dx / factor, dy: dy / factor }));
}

/** Requires that the phases are not empty, follow each other, and have exactly the cycle's period. */
export function requireCycle(
  formula: Formula,
  stepper: StepClauses,
  cycle: Cycle,
  phases: readonly Layer[],
): void {
  const { period, dx, dy } = cycle;
  const laps = lapsOf(cycle);
  const layers = Array.from({ length: (laps + 1) * period }, (_, time) => {
    const lap = Math.floor(time / period);
    return phases[time % period].moved(lap * dx, lap * dy);
  });
  for (let time = 0; time < laps * period; time++) {
    stepper.require(formula, layers[time], layers[time + 1], cycle.generation + BigInt(time));
  }
  formula.require(phases[0].literals);

  for (const shorter of shorterCycles(cycle)) {
    // Where the rule treats all places and times alike, a pattern that comes back once comes back for ever.
    const times = lapsOf(shorter) === 1 ? [0] : phases.keys();
    const differences = [...times].flatMap((time) => {
      const [expected, actual] = [layers[time].moved(shorter.dx, shorter.dy), layers[time + shorter.period]];
      return distinct([...expected.cells, ...actual.cells]).map((cell) =>
        formula.differ(expected.at(...cell), actual.at(...cell)),
      );
    });
    formula.require(differences);
  }
}
