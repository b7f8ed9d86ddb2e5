import type { Position } from "../../core/bounds.ts";
import type { Snapshot } from "../../engines/universe.ts";
import { withoutMarks } from "../../rules/behaviour.ts";
import { countsOf, hasWeights, intervalsOf } from "../../rules/counts.ts";
import { hasRole, isLive, type Rule, roleOf } from "../../rules/rule.ts";
import { type Explanation, FATES } from "../queries.ts";
import type { Scratch } from "../scratch.ts";
import { stateName } from "../tools/state-name.ts";
import * as why from "./explanations.ts";
import { type CellOutlook, fateOf, outlook } from "./outlook.ts";

export function explain(board: Snapshot, { x, y }: Position, scratch: Scratch): Explanation {
  const cell = outlook(board, { x, y, width: 1n, height: 1n }, scratch)(0, 0);
  if (!cell) return { state: 0, next: 0, neighbours: 0, ...why.beyondEdge };
  return { ...cell, ...reasonFor(cell, board.rule) };
}

function reasonFor(cell: CellOutlook, rule: Rule): why.Reason {
  const { state, next, neighbours } = cell;
  const fate = fateOf(cell, rule);
  if (roleOf(state, rule) === "dying") return why.fading(rule.states - state);
  if (roleOf(state, rule) === "boundary") return why.boundary;
  if (hasRole(rule, "other"))
    return why.byState(stateName(state, rule), next === state ? undefined : stateName(next, rule));
  if (rule.geometry.shifts === "even") return why.byBlock(fate);
  if (["live", "flashing"].includes(rule.geometry.background)) return why.againstBackground(fate, neighbours);
  if (hasWeights(rule)) return why.byWeight(fate, neighbours);
  const intervals = intervalsOf(rule);
  if (intervals) return why.byIntervals(fate, neighbours, intervals);
  const counts = countsOf(withoutMarks(rule));
  if (!counts) return why.byArrangement(fate, neighbours);

  const needed = isLive(state, rule) ? counts.survival : counts.birth;
  if (needed.includes(neighbours) !== isLive(next, rule)) return why.nextToBoundary(fate);
  if (fate === FATES.born) return why.birth(neighbours);
  if (fate === FATES.survives) return why.survival(neighbours);
  if (fate === FATES.staysDead) return why.noBirth(neighbours, needed);
  if (needed.length > 0 && neighbours < Math.min(...needed)) return why.underpopulation(neighbours, needed);
  if (needed.length > 0 && neighbours > Math.max(...needed)) return why.overpopulation(neighbours, needed);
  return why.death(neighbours, needed);
}
