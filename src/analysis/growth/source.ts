/** Guns and puffers: finding what drives a population's steady growth. */
import type { Text } from "../../core/language.ts";
import type { Task } from "../../core/task.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import type { Rule } from "../../rules/rule.ts";
import { clumpsOf } from "../cells/clumps.ts";
import {
  boxOf,
  type Cells,
  equalCells,
  filterCells,
  sameShape,
  stateIn,
  uniteCells,
  without,
} from "../cells/list.ts";
import { reachOf } from "../cells/step.ts";
import type { Probe } from "../fate/probe.ts";
import type { Rhythm } from "../fate/rhythm.ts";
import { growthCode } from "../names/growth-code.ts";
import { type GrowingKind, type Motion, moves } from "../objects/motion.ts";
import { cellsOfAll, isShip, type Placed, placedAt } from "../objects/orbit.ts";
import { canSeparate } from "../objects/separator.ts";
import { withoutBystanders } from "./bystanders.ts";
import { surroundingsOf } from "./confirm.ts";
import { type FiredShip, findOutput } from "./output.ts";

/** A pattern can come back mirrored several times, with the same population, before it truly repeats. */
const MAX_MULTIPLE = 8;

/** How many of the largest active clumps are looked for again, to learn how far they have moved. */
const LANDMARKS = 4;

/** The active part of a growing pattern. Where parts of it move differently, its motion is that of the fastest. */
export interface GrowthSource extends Motion {
  readonly kind: GrowingKind;
  /** The cells that it adds in a period. */
  readonly growth: number;
  readonly apgcode: string;
  /** The motions of any other parts, such as the tail of a growing spaceship. */
  readonly others?: readonly Motion[];
  /** What a gun fires, if that is nothing but spaceships. */
  readonly shots?: readonly FiredShip[];
  /** Where its cells tell more than its code does. */
  readonly name?: Text;
}

/** Runs on until everything active in the probe is back, cell for cell. */
export function* findSource(probe: Probe, whole: Rhythm): Task<GrowthSource | undefined> {
  const { rule, separator } = probe;
  const { cycle, reach } = separator.stepper;
  const hasObjects = canSeparate(rule);
  const { rhythm, bystanders: objects } = hasObjects
    ? yield* withoutBystanders(probe, whole)
    : { rhythm: whole, bystanders: [] };
  const { active, bystanders } = hasObjects
    ? yield* waitForActivity(probe, objects, rhythm.period)
    : { active: [probe.cells()], bystanders: [] };
  const start = probe.save();
  const before = probe.cells();
  const landmarks = active
    .flatMap((cells) => clumpsOf(cells, reach))
    .sort((a, b) => b.length - a.length)
    .slice(0, LANDMARKS);
  const changing = uniteCells(active);
  for (let multiple = 1; multiple <= MAX_MULTIPLE && changing.length > 0; multiple++) {
    yield* probe.advance(rhythm.period);
    const period = multiple * rhythm.period;
    if (period % cycle !== 0) continue;
    const after = probe.cells();
    const motions = explain(
      changing,
      before,
      after,
      candidateMotions(landmarks, before, after, period, rule),
    );
    if (!motions) continue;
    const apgcode = growthCode(rhythm);
    const growthIn = (generations: number) => Math.round((generations / rhythm.period) * rhythm.growth);
    const [fastest, ...others] = motions.sort((a, b) => distanceOf(b) - distanceOf(a));
    if (fastest) return { kind: "puffer", ...fastest, others, growth: growthIn(period), apgcode };

    probe.load(start);
    const standing = bystanders.filter((object) => !isShip(object));
    const output = hasObjects ? yield* probe.aside(findOutput(probe, period, after, standing)) : undefined;
    const own = output?.period ?? period;
    return { kind: "gun", period: own, dx: 0, dy: 0, growth: growthIn(own), apgcode, shots: output?.shots };
  }
  return undefined;
}

/** How many times in a period it looks for activity. */
const LOOKS = 32;

/** The clumps that are no objects. A gun may consist of objects alone for most of its period, so this runs on to some. */
function* waitForActivity(probe: Probe, objects: readonly Placed[], period: number) {
  const stride = Math.ceil(period / LOOKS);
  for (let waited = 0; ; waited += stride) {
    const bystanders = objects.map((object) => placedAt(object, waited, probe.separator.stepper));
    const rest = without(probe.cells(), cellsOfAll(bystanders));
    const { active } = yield* probe.separator.surveyQuickly(rest, probe.parity);
    if (active.length > 0 || waited >= period) return { active, bystanders };
    yield* probe.advance(stride);
  }
}

const distanceOf = ({ dx, dy }: Motion): number => Math.max(Math.abs(dx), Math.abs(dy));

function candidateMotions(
  landmarks: readonly Cells[],
  before: Cells,
  after: Cells,
  period: number,
  rule: Rule,
): Motion[] {
  const shifts: [number, number][] = [];
  for (const clump of clumpsOf(after, reachOf(rule))) {
    for (const landmark of landmarks) {
      if (sameShape(landmark, clump)) shifts.push([clump[0] - landmark[0], clump[1] - landmark[1]]);
    }
  }
  // What stretches a wick is one clump that never keeps its shape, but it pushes a corner of the box along.
  const [from, to] = [boxOf(before), boxOf(after)];
  for (const dx of [to.left - from.left, to.right - from.right]) {
    for (const dy of [to.top - from.top, to.bottom - from.bottom]) shifts.push([dx, dy]);
  }
  return [...new Map(shifts.map(([dx, dy]) => [`${dx},${dy}`, { period, dx, dy }])).values()].filter(
    (motion) =>
      moves(motion) &&
      distanceOf(motion) <= period * rule.geometry.range &&
      keepsBehaviour(rule.geometry, motion.dx, motion.dy),
  );
}

/** The fewest motions that, with standing still, bring back each of some cells and all that surrounds it. */
function explain(
  cells: Cells,
  before: Cells,
  after: Cells,
  candidates: readonly Motion[],
): Motion[] | undefined {
  const leftBy = (rest: Cells, { dx, dy }: Omit<Motion, "period">) =>
    filterCells(
      rest,
      // Most candidates are wrong, and the cell alone shows that far sooner than its surroundings.
      (x, y, state) =>
        stateIn(after, x + dx, y + dy) !== state ||
        !equalCells(surroundingsOf(before, x, y), surroundingsOf(after, x + dx, y + dy)),
    );
  const motions: Motion[] = [];
  for (let rest = leftBy(cells, { dx: 0, dy: 0 }); rest.length > 0; ) {
    const [best] = candidates
      .map((motion) => ({ motion, left: leftBy(rest, motion) }))
      .sort((a, b) => a.left.length - b.left.length);
    if (!best || best.left.length === rest.length) return undefined;
    motions.push(best.motion);
    rest = best.left;
  }
  return motions;
}
