/** What a paste brings, and whether it can join the board without a question. */
import { LifeError } from "../../core/errors.ts";
import { boundsOf, populationOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { coerceToRule, losesBoundary, sameButForMarks } from "../../pattern/states.ts";
import { sameCells, translate } from "../../pattern/transform.ts";
import { formatTopology } from "../../rules/spell.ts";
import { INFINITE } from "../../rules/topology.ts";
import { OtherRuleError } from "../failure.ts";
import * as say from "../messages.ts";
import { carryPiece, type Piece } from "./piece.ts";

/**
 * The piece that floats: that of the pasted pattern, or with none the session's own copy. A copy that has come back by
 * way of the system's clipboard is recognised, so that it keeps its rectangle.
 */
export function pieceToPaste(pasted: Pattern | undefined, copied: Piece | undefined): Piece {
  if (copied && (!pasted || isSameShape(pasted, copied.pattern)))
    return carryPiece(copied, { topology: INFINITE });
  const bounds = pasted && boundsOf(pasted);
  if (!bounds) throw new LifeError(say.nothingToPaste);
  return { pattern: pasted, bounds };
}

/** @throws OtherRuleError if the pattern was made for another rule or other edges. One for the plane suits any edges. */
export function assertSuitsBoard(pattern: Pattern, board: Pick<Pattern, "rule" | "topology">): void {
  const { rule, topology } = pattern;
  const edgesSuit =
    topology.shape === "infinite" || formatTopology(topology) === formatTopology(board.topology);
  if (edgesSuit && sameButForMarks(rule, board.rule) && !losesBoundary(pattern, board.rule)) return;
  const [theirs, ours] = [pattern, board].map((each) =>
    say.nameOfRule(each.rule, edgesSuit ? undefined : each.topology),
  );
  const lost = populationOf(pattern) - populationOf(coerceToRule(pattern, board.rule));
  throw new OtherRuleError(say.madeForOtherRule(theirs, ours, lost));
}

function isSameShape(a: Pattern, b: Pattern): boolean {
  const [one, other] = [boundsOf(a), boundsOf(b)];
  if (!one || !other || a.rule.id !== b.rule.id) return false;
  if (one.width !== other.width || one.height !== other.height) return false;
  return sameCells(translate(a, other.x - one.x, other.y - one.y), b);
}
