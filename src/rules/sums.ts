/** Rules in which a cell's fate follows from a weighted sum of the cells around it: the kind "sums". */
import { backgroundFor, type Geometry, ISOMETRIES, type Isometry } from "./geometry.ts";
import { plainStates, type Rule } from "./rule.ts";
import type { Interval, Outcomes } from "./transition.ts";

export interface SumsDefinition extends Pick<Geometry, "tiling" | "range" | "neighbourhood"> {
  readonly family: string;
  readonly name: string;
  /** A short text that is the same for the same weights, and for no others. */
  readonly weightsId: string;
  /** The states after 1 are dying ones, which B0 cannot have. */
  readonly states: number;
  /** The weight of a place within range, the centre included. On triangles it is for an even cell. */
  weightAt(dx: number, dy: number): number;
  readonly stateWeights?: readonly number[];
  /** The true rule, B0 included. */
  readonly outcomes: Outcomes;
}

export function makeSumsRule(definition: SumsDefinition): Rule {
  const { family, name, weightsId, states, tiling, range, neighbourhood, stateWeights, weightAt } =
    definition;
  const side = 2 * range + 1;
  const weights = new Int16Array(side * side);
  for (let dy = -range, at = 0; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) weights[at++] = weightAt(dx, dy);
  }
  const [birth, survival] = [definition.outcomes.birth, definition.outcomes.survival].map(mergeIntervals);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const background = backgroundFor(!stateWeights && isInIntervals(birth, 0), isInIntervals(survival, total));
  const outcomes = storedOutcomes({ birth, survival }, background, total);
  return {
    id: `${tiling} ${states} ${range} ${weightsId} ${stateWeights ?? ""} B${birth} S${survival}`,
    name,
    family,
    states,
    stateInfo: plainStates(states),
    geometry: {
      tiling,
      range,
      neighbourhood,
      phases: background === "flashing" ? 2 : 1,
      symmetries: ISOMETRIES[tiling].filter((isometry) => keepsWeights(isometry, weights, range)),
      shifts: tiling === "triangular" ? "even sum" : "any",
      background,
    },
    transition: { kind: "sums", weights, outcomes, ...(stateWeights && { stateWeights }) },
  };
}

export const isInIntervals = (intervals: readonly Interval[], sum: number): boolean =>
  intervals.some(([least, most]) => sum >= least && sum <= most);

/** The same numbers, in ascending intervals that do not touch. */
export function mergeIntervals(intervals: readonly Interval[]): Interval[] {
  const merged: [number, number][] = [];
  for (const [least, most] of [...intervals].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else merged.push([least, most]);
  }
  return merged;
}

const BEYOND_ANY_SUM = 2 ** 30;

/** What cells follow when they are stored as their difference from the background. `total` is the sum of all weights. */
function storedOutcomes(truth: Outcomes, background: Geometry["background"], total: number): Outcomes[] {
  if (background === "dead") return [truth];
  const mirrored = (intervals: readonly Interval[]) =>
    mergeIntervals(intervals.map(([least, most]) => [total - most, total - least]));
  const ofNegative = { birth: mirrored(truth.survival), survival: mirrored(truth.birth) };
  return background === "live" ? [negated(ofNegative)] : [negated(truth), ofNegative];
}

function negated({ birth, survival }: Outcomes): Outcomes {
  const gaps = (intervals: readonly Interval[]) =>
    [...intervals, [BEYOND_ANY_SUM]].map(
      ([next], index): Interval => [index ? intervals[index - 1][1] + 1 : -BEYOND_ANY_SUM, next - 1],
    );
  return { birth: gaps(birth), survival: gaps(survival) };
}

function keepsWeights([a, b, c, d]: Isometry, weights: Int16Array, range: number): boolean {
  const side = 2 * range + 1;
  for (let y = -range, at = 0; y <= range; y++) {
    for (let x = -range; x <= range; x++, at++) {
      const u = a * x + b * y;
      const v = c * x + d * y;
      const isInRange = Math.abs(u) <= range && Math.abs(v) <= range;
      if (weights[at] !== (isInRange ? weights[(v + range) * side + u + range] : 0)) return false;
    }
  }
  return true;
}
