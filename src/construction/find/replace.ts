/** Putting one pattern in the place of every copy of another. */
import { boxOf, type Cells, STRIDE, shiftCells } from "../../analysis/cells/list.ts";
import { fold, hasSeams } from "../../analysis/cells/seams.ts";
import { makeStepper, parityOf } from "../../analysis/cells/step.ts";
import { turnCells } from "../../analysis/cells/symmetry.ts";
import { cellsAt, inPlace, traceOrbit } from "../../analysis/objects/orbit.ts";
import { LimitError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { assertFits } from "../../pattern/fit.ts";
import { type Cell, fromCells, type Pattern } from "../../pattern/pattern.ts";
import { overlay } from "../../pattern/transform.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import * as say from "../messages.ts";
import { alignedOrigin, horizonFor, listShape } from "../shapes.ts";
import { DEFAULT_MATCH_LIMIT, searchBoard } from "./find.ts";
import { Needle, type Variant } from "./needle.ts";
import type { Hit } from "./tree-search.ts";

export interface ReplaceOptions {
  /** Whether the replacement is centred on the needle, which is the default, or lies where its own cells are. */
  readonly align?: "centre" | "position";
}

/**
 * The replacement is laid over the needle, and goes with it to each copy: turned as the copy is, and if it repeats,
 * advanced as far. Other cells stay, unless a new one lands on them.
 * @throws FitError if a new cell would be off the board.
 */
export function* replaceTask(
  sought: Pattern,
  replacement: Pattern,
  board: Pattern,
  { align = "centre" }: ReplaceOptions = {},
): Task<Pattern> {
  const { rule } = board;
  const needle = yield* Needle.prepare(sought, board);
  const { count, hits } = yield* searchBoard(board, needle, DEFAULT_MATCH_LIMIT);
  if (count > hits.length) throw new LimitError(say.tooManyToReplace(count, DEFAULT_MATCH_LIMIT));

  const listed = listShape(replacement, rule);
  const [from, to] = [replacement, sought].map(alignedOrigin);
  const [dx, dy] =
    align === "centre"
      ? offsetToCentre(listed, needle.cells)
      : [Number(from.x - to.x), Number(from.y - to.y)];
  const cells = keepsBehaviour(rule.geometry, dx, dy)
    ? shiftCells(listed, dx, dy)
    : shiftCells(listed, dx & ~1, dy & ~1);
  const canRun = cells.length > 0 && rule.geometry.background !== "changing";
  const parity = parityOf(replacement, rule);
  const orbit = canRun && (yield* traceOrbit(makeStepper(rule), cells, parity, horizonFor(cells)));
  const lag = Math.abs(parity - parityOf(sought, rule));

  const shapes = new Map<Variant, Cells>();
  for (const { variant } of hits) {
    if (shapes.has(variant)) continue;
    const phase = orbit ? cellsAt(inPlace(orbit), variant.phase + lag) : cells;
    shapes.set(variant, shiftCells(turnCells(phase, variant.isometry), -variant.x, -variant.y));
  }
  const removed = patternAt(hits, (variant) => variant.cells, board);
  yield;
  const added = patternAt(hits, (variant) => shapes.get(variant) as Cells, board);
  assertFits(added);
  yield;
  return overlay(overlay(board, removed, "xor"), added);
}

function offsetToCentre(cells: Cells, target: Cells): [number, number] {
  if (cells.length === 0) return [0, 0];
  const [own, other] = [boxOf(cells), boxOf(target)];
  return [
    (other.left + other.right - own.left - own.right) >> 1,
    (other.top + other.bottom - own.top - own.bottom) >> 1,
  ];
}

/** The pattern that has some cells at the anchor of every hit. */
function patternAt(hits: readonly Hit[], shapeOf: (variant: Variant) => Cells, board: Pattern): Pattern {
  const { rule, topology } = board;
  function* listAll(): Iterable<Cell> {
    for (const { x, y, variant } of hits) {
      const cells = shapeOf(variant);
      for (let i = 0; i < cells.length; i += STRIDE) {
        yield hasSeams(topology)
          ? [...fold(topology, Number(x) + cells[i], Number(y) + cells[i + 1]), cells[i + 2]]
          : [x + BigInt(cells[i]), y + BigInt(cells[i + 1]), cells[i + 2]];
      }
    }
  }
  return fromCells(listAll(), { rule, topology });
}
