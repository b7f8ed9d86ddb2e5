/** The facts about a pattern that repeats, gathered over one period. */
import type { Bounds } from "../../core/bounds.ts";
import type { Task } from "../../core/task.ts";
import { hasRuleRange, type RuleRange, ruleRangeOf } from "../../rules/families/life-like/range.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import type { Rule } from "../../rules/rule.ts";
import { uniteBoxes } from "../cells/box.ts";
import { boxOf, type Cells, countCells, sameShape } from "../cells/list.ts";
import { hasSeams, unfoldCells } from "../cells/seams.ts";
import { symmetryOf, turnCells } from "../cells/symmetry.ts";
import { boundsFrom, withoutBoundary } from "../cells/trees.ts";
import { gatherBlocks } from "../cells/window.ts";
import type { Probe } from "../fate/probe.ts";
import { DEFAULT_LIMIT, MAX_COMPARED_CELLS, MAX_DETAILED_CELLS } from "../limits.ts";
import { ApgcodeWriter, apgcodeOf, oversizedCode } from "../names/apgcode.ts";
import { MAX_UNFOLDED_CELLS, seamReachesOf } from "../objects/inventory.ts";
import { type Motion, moves } from "../objects/motion.ts";
import { type Orbit, traceOrbit } from "../objects/orbit.ts";
import { canSeparate } from "../objects/separator.ts";
import { Activity } from "./activity.ts";

export interface Measures {
  readonly apgcode: string;
  /** On a twisted board a spaceship comes back only after some laps. This is then its motion between seams. */
  readonly motion: Motion;
  readonly population: { readonly min: bigint; readonly max: bigint };
  readonly bounds: Bounds;
  readonly heat: number;
  readonly mod: number;
  readonly ruleRange: RuleRange | null;
  /** For what stays in place: its cells with their own periods, unless too many change. */
  readonly periods: Cells | undefined;
  /** Only on a board with seams, which may hide it. */
  readonly symmetry?: string;
}

/** Oscillators side by side can have a period far too long to go through. */
export const canMeasure = (probe: Probe, { period }: Motion): boolean =>
  period <= DEFAULT_LIMIT && period * probe.population <= MAX_COMPARED_CELLS;

/** Runs the probe through one period of its motion. */
export function* measure(probe: Probe, onBoard: Motion): Task<Measures> {
  const { rule, origin, topology, separator } = probe;
  const read = () => withoutBoundary(probe.cells(), rule);
  const unfolded = hasSeams(topology) && canSeparate(rule) ? yield* unfoldOrbit(probe, onBoard) : undefined;
  const motion = unfolded ?? onBoard;
  const writer = new ApgcodeWriter(rule);
  const isDetailed = probe.population <= MAX_DETAILED_CELLS;
  const activity = new Activity(isDetailed && !moves(motion));
  const blocks = isDetailed && hasRuleRange(rule) ? new Set<number>() : undefined;
  const first = read();
  let cells = first;
  let box = boxOf(cells);
  let [min, max, mod] = [Infinity, 0, motion.period];
  for (let time = 0; time < onBoard.period; time++) {
    const mayBeMod =
      time > 0 && time < mod && motion.period % time === 0 && time % rule.geometry.phases === 0;
    if (mayBeMod && isTurned(unfolded?.phases[0] ?? first, unfolded?.phases[time] ?? cells, rule)) mod = time;
    if (blocks) gatherBlocks(cells, topology, blocks);
    // A code is read at generation 0, so under a flashing rule only even generations can stand for the object.
    if (probe.parity === 0 && !hasSeams(topology)) writer.addPhase(cells);
    if (!moves(motion)) box = uniteBoxes(box, boxOf(cells));
    min = Math.min(min, countCells(cells));
    max = Math.max(max, countCells(cells));
    yield* probe.advance(1);
    const next = time + 1 === onBoard.period && !moves(onBoard) ? first : read();
    activity.add(cells, next);
    cells = next;
  }

  let apgcode = writer.finish(motion);
  if (unfolded) {
    apgcode = apgcodeOf(unfolded, separator.stepper);
    box = moves(motion) ? unfolded.boxes[0] : unfolded.hull;
  } else if (hasSeams(topology)) {
    apgcode = oversizedCode(motion, max);
  }
  return {
    apgcode,
    motion: { period: motion.period, dx: motion.dx, dy: motion.dy },
    population: { min: BigInt(min), max: BigInt(max) },
    bounds: boundsFrom(box, origin),
    heat: activity.changes / onBoard.period,
    mod,
    ruleRange: blocks ? ruleRangeOf(rule, blocks) : null,
    periods: activity.periods(first),
    ...(unfolded && { symmetry: symmetryOf(withoutBoundary(unfolded.phases[0], rule)) }),
  };
}

/** Whether some cells are others, turned or mirrored in a way that makes no difference to the rule. */
function isTurned(first: Cells, later: Cells, { geometry }: Rule): boolean {
  if (first.length !== later.length) return false;
  return geometry.symmetries.some((isometry) => {
    const turned = turnCells(first, isometry);
    return sameShape(turned, later) && keepsBehaviour(geometry, later[0] - turned[0], later[1] - turned[1]);
  });
}

/** The pattern as an object of the infinite plane, unless it needs the board's seams to do what it does. */
function* unfoldOrbit(probe: Probe, onBoard: Motion): Task<Orbit | undefined> {
  const { separator, topology, parity } = probe;
  const cells = probe.cells();
  const { stepper } = separator;
  for (const reach of countCells(cells) <= MAX_UNFOLDED_CELLS ? seamReachesOf(stepper) : [stepper.reach]) {
    const orbit = yield* traceOrbit(stepper, unfoldCells(topology, cells, reach), parity, onBoard.period);
    if (orbit && onBoard.period % orbit.period === 0) return orbit;
  }
  return undefined;
}
