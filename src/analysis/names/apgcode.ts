/**
 * Catagolue's names for objects. `xs4_33` is a still life of 4 cells, `xp2_7` an oscillator of period 2 and
 * `xq4_153` a spaceship of period 4. The shape is the shortest of all phases and orientations, so an object has
 * one code however it is found.
 */
import { LimitError } from "../../core/errors.ts";
import { BAND_HEIGHT } from "../../formats/apgcode/wechsler.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rules/rule.ts";
import { treeBounds } from "../../tree/measure.ts";
import { boxOf, type Cells, countCells } from "../cells/list.ts";
import type { Stepper } from "../cells/step.ts";
import { listCells, withoutBoundary, ZERO } from "../cells/trees.ts";
import { MAX_SHAPE_AREA } from "../limits.ts";
import * as say from "../messages.ts";
import { type Motion, moves } from "../objects/motion.ts";
import type { Orbit } from "../objects/orbit.ts";
import { canonicalShape, preferShape } from "./wechsler.ts";

/** Catagolue gives no shape for a phase whose box, with a border of one cell, or whose text is larger. */
const MAX_OBJECT_AREA = 40_000;
const MAX_OBJECT_LENGTH = 1280;

/**
 * A code for the very cells of a pattern, periodic or not, which is the same in any position and orientation.
 * @throws LimitError if the pattern is too large to be written this way.
 */
export function shapeCode({ tree, rule }: Pick<Pattern, "tree" | "rule">): string {
  const bounds = treeBounds(tree);
  if (bounds && bounds.width * bounds.height > MAX_SHAPE_AREA) throw new LimitError(say.tooLargeForApgcode);
  const cells = withoutBoundary(listCells(tree, rule, bounds ?? ZERO), rule);
  return `xs0_${canonicalShape(cells, rule)}`;
}

/** Works out an object's apgcode from its phases, one at a time, as they may be too many to keep. */
export class ApgcodeWriter {
  private readonly rule: Rule;
  private shape: string | undefined;
  private population = 0;

  constructor(rule: Rule) {
    this.rule = rule;
  }

  addPhase(phase: Cells): void {
    const cells = withoutBoundary(phase, this.rule);
    const { left, top, right, bottom } = boxOf(cells);
    this.population = countCells(cells);
    if ((right - left + 3) * (bottom - top + 3) > MAX_OBJECT_AREA) return;
    if (this.population > BAND_HEIGHT * (this.shape?.length ?? MAX_OBJECT_LENGTH)) return;
    const shape = canonicalShape(cells, this.rule);
    if (shape.length <= MAX_OBJECT_LENGTH) this.shape = preferShape(this.shape, shape);
  }

  finish(motion: Motion): string {
    const { shape, population } = this;
    return shape === undefined
      ? oversizedCode(motion, population)
      : `x${labelOf(motion, population)}_${shape}`;
  }
}

export function apgcodeOf(orbit: Orbit, { rule, cycle }: Stepper): string {
  const writer = new ApgcodeWriter(rule);
  // A code is read at generation 0, so under a flashing rule only the even phases can stand for the object.
  for (let time = orbit.parity % cycle; time < orbit.period; time += cycle)
    writer.addPhase(orbit.phases[time]);
  return writer.finish(orbit);
}

/** The code of an object whose shape cannot be written, such as `ov_p30`. */
export const oversizedCode = (motion: Motion, population: number): string =>
  `ov_${labelOf(motion, population)}`;

/** What an apgcode says of an object besides its shape, such as `s4` or `q4`. */
function labelOf(motion: Motion, population: number): string {
  if (moves(motion)) return `q${motion.period}`;
  return motion.period === 1 ? `s${population}` : `p${motion.period}`;
}
