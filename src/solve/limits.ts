/** The questions that are refused at once, before the solver is loaded. */
import { type Bounds, makeBounds } from "../core/bounds.ts";
import { LimitError, RuleError, UsageError } from "../core/errors.ts";
import { assertFits, assertOnBoard } from "../pattern/fit.ts";
import { boundsOf, populationOf } from "../pattern/measure.ts";
import { fromCells } from "../pattern/pattern.ts";
import type { Rule } from "../rules/rule.ts";
import * as say from "./messages.ts";
import { isMoving, type Question, settingOf } from "./question.ts";

/** The most cells in a question: those of its box and margin, times its generations or its period. */
export const MAX_QUESTION_CELLS = 100_000;

/** The most generations back, the longest period, the widest margin and the furthest move. */
export const MAX_SPAN = 100;

/** Clauses name cells by plain numbers, which are exact well within this. */
const MAX_DISTANCE = 10n ** 15n;

export const isSolvable = ({ states, geometry }: Rule): boolean => states === 2 && geometry.range === 1;

export function checkQuestion(question: Question): void {
  const { rule, topology } = settingOf(question);
  if (!isSolvable(rule)) throw new RuleError(say.unsolvableRule(rule));
  assertFits(question.kind === "periodic" ? fromCells([], { rule, topology }) : question.pattern);
  const box = boxOf(question);
  if ([box.x, box.y].some((place) => place > MAX_DISTANCE || place < -MAX_DISTANCE))
    throw new LimitError(say.tooFarToSolve);

  // Where empty space changes, every cell of the board takes part.
  const { width, height } = rule.geometry.background === "changing" ? topology : box;
  const layers = question.kind === "parent" ? question.generations : question.period;
  const cells = BigInt(width) * BigInt(height) * BigInt(layers);
  if (cells > MAX_QUESTION_CELLS) throw new LimitError(say.tooLarge(cells, MAX_QUESTION_CELLS));

  // An earlier answer is listed cell by cell, unless only a part of it counts.
  for (const earlier of question.kind === "parent" && question.part ? [] : (question.unlike ?? [])) {
    const population = populationOf(earlier);
    if (population > MAX_QUESTION_CELLS) throw new LimitError(say.tooLarge(population, MAX_QUESTION_CELLS));
  }

  if (question.kind !== "parent") assertOnBoard(box, topology);
  if (isMoving(question) && topology.shape !== "infinite" && topology.shape !== "torus")
    throw new UsageError(say.noRoomToMove);
}

/** The rectangle in which a question has unknown cells. */
function boxOf(question: Question): Bounds {
  const box = question.kind === "parent" ? (question.part ?? boundsOf(question.pattern)) : question.box;
  if (!box || box.width === 0n || box.height === 0n) throw new UsageError(say.noCells);
  const margin = BigInt(question.kind === "parent" ? question.margin : 0);
  return makeBounds(box.x - margin, box.y - margin, box.width + 2n * margin, box.height + 2n * margin);
}
