/** Counts of leaves that take about the same short time for a tree of any size. Those of a small tree are exact. */
import { childOf, LEAF_LEVEL, SE, type Slots, type Tree } from "./tree.ts";

/** At each level at most this many squares are followed. Each then stands for its share of the rest. */
const MOST_SQUARES = 2048;

/** Multiples of this never fall into step with a regular pattern. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** About how many leaves hold cells. */
export const estimateLeaves = ({ slots, root, level }: Tree): number =>
  estimateDifferences(slots, root === 0 ? [] : [0, root], level);

/** About how many leaves differ between the middle of a tree and a node of that size. */
export function estimateChangedLeaves({ slots, root, level }: Tree, middle: number): number {
  const pairs = [0, 1, 2, 3].flatMap((quadrant) => [
    childOf(slots, childOf(slots, root, quadrant), SE - quadrant),
    childOf(slots, middle, quadrant),
  ]);
  return estimateDifferences(slots, pairs, level - 2);
}

/** `top` lists nodes of one level in twos: a square before, and the same square after. */
function estimateDifferences(slots: Slots, top: number[], topLevel: number): number {
  let pairs = top;
  let weight = 1;
  for (let level = topLevel; level > LEAF_LEVEL; level--) {
    const followed = Math.min(pairs.length / 2, MOST_SQUARES);
    const stride = Math.max(1, pairs.length / 2 / MOST_SQUARES);
    const below: number[] = [];
    for (let nth = 0; nth < followed; nth++) {
      const at = 2 * Math.floor(nth * stride + ((nth * GOLDEN_RATIO) % 1) * stride);
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const before = childOf(slots, pairs[at], quadrant);
        const after = childOf(slots, pairs[at + 1], quadrant);
        if (before !== after) below.push(before, after);
      }
    }
    pairs = below;
    weight *= stride;
  }
  return (weight * pairs.length) / 2;
}
