/**
 * Symmetry breaking. On the plane every answer has copies that are shifted, turned, mirrored or in another phase, and a
 * proof that there is no answer would go through them all. These clauses rule out most copies and always leave one:
 *
 * 1. Shift it until it touches the top and the left of the box.
 * 2. Mark its cells that oscillate, or for a spaceship or a still life those that are ever live. Of the turned copies
 *    that also touch the top and the left, take one whose marks come first in the order of the phases' cells.
 * 3. Take a phase in which the first marked cell is live and about to differ. No change of phase moves the marks.
 */
import type { Box } from "../../analysis/cells/box.ts";
import { SQUARE_ISOMETRIES } from "../../rules/geometry.ts";
import { imageIn, keepsMove, swapsAxes } from "../symmetries.ts";
import { cellsIn, Layer } from "./area.ts";
import { type Cycle, primeFactorsOf } from "./cycle.ts";
import { FALSE, type Formula, type Literal } from "./formula.ts";

/** `anyPhase` says whether each phase of an oscillator is as good an answer as the first. */
export function ruleOutCopies(
  formula: Formula,
  cycle: Cycle,
  edges: Box,
  phases: readonly Layer[],
  anyPhase: boolean,
): void {
  const { rule, topology, period, dx, dy } = cycle;
  const { left, top, right, bottom } = edges;
  const cells = phases[0].cells;
  const statesOf = (x: number, y: number): Literal[] => phases.map((phase) => phase.at(x, y));
  const touches = (side: Partial<Box>) =>
    formula.any(cellsIn(topology, { ...edges, ...side }).flatMap((cell) => statesOf(...cell)));
  formula.require([touches({ right: left })]);
  formula.require([touches({ bottom: top })]);
  const [touchesRight, touchesBottom] = [touches({ left: right }), touches({ top: bottom })];

  // As the period is exact, some cell differs from what it is this many generations later.
  const lag = dx === 0 && dy === 0 && period > 1 ? period / primeFactorsOf(period)[0] : undefined;
  const marks = new Layer(topology).set(cells, (x, y) => {
    const states = statesOf(x, y);
    return formula.any(
      lag ? states.slice(lag).map((later, time) => formula.differ(states[time], later)) : states,
    );
  });

  const isSquare = right - left === bottom - top;
  for (const isometry of Object.values(SQUARE_ISOMETRIES).slice(1)) {
    const isOfRule = rule.geometry.symmetries.some((other) => other.join() === isometry.join());
    if (!isOfRule || !keepsMove(isometry, dx, dy) || (swapsAxes(isometry) && !isSquare)) continue;
    // The turned copy touches the left and the top only if this one touches the sides that go there.
    const [a, b, c, d] = isometry;
    const leavesCorner = formula.any([a + c < 0 ? -touchesRight : FALSE, b + d < 0 ? -touchesBottom : FALSE]);
    formula.requireNotLess(
      cells.map((cell) => marks.at(...cell)),
      cells.map((cell) => marks.at(...imageIn(edges, isometry, cell))),
      -leavesCorner,
    );
  }

  if (!lag || !anyPhase) return;
  let isEarlierMarked = FALSE;
  for (const cell of cells) {
    const mark = marks.at(...cell);
    formula.require([isEarlierMarked, -mark, phases[0].at(...cell)]);
    formula.require([isEarlierMarked, -mark, -phases[lag].at(...cell)]);
    isEarlierMarked = formula.any([isEarlierMarked, mark]);
  }
}
