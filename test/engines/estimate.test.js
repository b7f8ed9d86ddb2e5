import { expect, test } from "vitest";
import { makeBounds } from "../../src/core/bounds.ts";
import { Universe } from "../../src/engines/universe.ts";
import { fromCells } from "../../src/pattern/pattern.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { estimateChangedLeaves, estimateLeaves } from "../../src/tree/estimate.ts";
import { expand } from "../../src/tree/frame.ts";
import { countSquares } from "../../src/tree/measure.ts";
import { LEAF_LEVEL } from "../../src/tree/tree.ts";
import { opposedStreams } from "../support/streams.js";

const soup = (side, density) => randomPattern(makeBounds(0, 0, side, side), { seed: "leaves", density });
const exactLeaves = (tree) => countSquares(tree, LEAF_LEVEL).squares;

test("the leaves of a small tree are counted exactly", () => {
  for (const { tree } of [fromCells([]), fromCells([[0, 0]]), soup(700, 0.002)])
    expect(estimateLeaves(tree)).toBe(exactLeaves(tree));
});

test.each([
  ["a thin soup", () => soup(3000, 0.002)],
  ["long streams", () => fromCells(opposedStreams(0, 9000))],
  // Every second square is the same, which a sample at even steps would not see past.
  ["stripes", () => fromCells(Array.from({ length: 40_000 }, (_, n) => [32 * (n >> 1) + 16 * (n & 1), 0]))],
])("the leaves of %s are estimated to within a tenth", (_, make) => {
  const { tree } = make();
  expect(exactLeaves(tree)).toBeGreaterThan(10_000);
  expect(Math.abs(estimateLeaves(tree) / exactLeaves(tree) - 1)).toBeLessThan(0.1);
});

test("only the leaves that differ count as changed", () => {
  const universe = new Universe(soup(500, 0.5));
  const before = universe.snapshot().tree;
  universe.setCells([100, 101, 200, 300].map((x) => [x, 50, 1 - universe.getCell(x, 50)]));
  expect(universe.tree.level).toBe(before.level);
  expect(estimateChangedLeaves(expand(before), universe.tree.root)).toBe(3);
});
