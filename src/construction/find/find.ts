/** Every isolated copy of a small pattern on a board. A copy is isolated if no other cell touches it. */
import { growBox } from "../../analysis/cells/box.ts";
import { hasSeams } from "../../analysis/cells/seams.ts";
import { boundsFrom } from "../../analysis/cells/trees.ts";
import { withJson } from "../../analysis/results/json.ts";
import type { Bounds } from "../../core/bounds.ts";
import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { boardEdges } from "../../rules/topology.ts";
import { Needle } from "./needle.ts";
import { searchSeams } from "./seam-search.ts";
import { type Hit, TreeSearch } from "./tree-search.ts";

/** The box of one copy. It hangs over the edge of the board if the copy lies across a seam. */
export interface Match extends Bounds {
  /** What `orient` must do to the needle, or `identity`. On hexagons it may be two moves, with a space between. */
  readonly orientation: string;
  /** How many generations the needle must be advanced. */
  readonly phase: number;
}

export interface Matches {
  /** All the copies, listed or not. */
  readonly count: bigint;
  /** In the reading order of their top-left corners. */
  readonly matches: readonly Match[];
}

export interface FindOptions {
  /** The most copies to list: a million by default. */
  readonly limit?: number;
}

export const DEFAULT_MATCH_LIMIT = 1_000_000;

export function* findTask(
  needle: Pattern,
  board: Pattern,
  { limit = DEFAULT_MATCH_LIMIT }: FindOptions = {},
): Task<Matches> {
  const { count, hits } = yield* searchBoard(board, yield* Needle.prepare(needle, board), limit);
  const matches = hits
    .map((hit): Match => {
      const { box, orientation, phase } = hit.variant;
      const { x, y, width, height } = boundsFrom(box, hit);
      return { x, y, width, height, orientation, phase };
    })
    .sort((a, b) => (a.y < b.y || (a.y === b.y && a.x < b.x) ? -1 : 1));
  return withJson({ count, matches }, () => ({ count: String(count), matches: matches.map(matchJson) }));
}

export const matchJson = ({ x, y, orientation, phase }: Match): object => ({
  x: String(x),
  y: String(y),
  orientation,
  phase,
});

export function* searchBoard(
  board: Pattern,
  needle: Needle,
  limit: number,
): Task<{ count: bigint; hits: Hit[] }> {
  if (!hasSeams(board.topology)) return yield* new TreeSearch(board, needle).run(limit);
  // Further in than this, a copy and all that touches it are on the board from whichever cell it is read.
  const inner = growBox(boardEdges(board.topology), -2 * needle.margin);
  const atSeams = yield* searchSeams(board, needle, inner);
  const { count, hits } = yield* new TreeSearch(board, needle, inner).run(limit);
  return { count: count + BigInt(atSeams.length), hits: hits.concat(atSeams).slice(0, limit) };
}
