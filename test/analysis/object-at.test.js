import { expect, test } from "vitest";
import { objectAt } from "../../src/analysis/object-at.ts";
import { findEntry } from "../../src/catalogue/lookup.ts";
import { patternOf } from "../../src/catalogue/pattern-of.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { Universe } from "../../src/engines/universe.ts";
import { cellsOf, fromCells } from "../../src/pattern/pattern.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { GLIDER, picture, R_PENTOMINO } from "../support/pictures.js";
import { advanced, arrange, BLOCK, GOSPER_GUN, PENTADECATHLON, rle, SHUTTLE } from "./patterns.js";

test("a cell gives its object, with its name, code and cells", () => {
  expect(objectAt(new Universe(picture("OO.OO OO.OO")), 3, 1)).toMatchObject({
    apgcode: "xs4_33",
    name: { en: "block" },
    bounds: makeBounds(3, 0, 2, 2),
    cells: cellsOf(picture(BLOCK, "B3/S23", [3, 0])),
  });
});

test("the hole in an object finds it, and empty space finds nothing", () => {
  const beehive = picture(".OO. O..O .OO.");
  expect(objectAt(beehive, 1, 1).name.en).toBe("beehive");
  expect(objectAt(beehive, 8, 1)).toBeNull();
});

test("an object is found beside an explosion, which is itself no object", () => {
  const board = arrange([R_PENTOMINO], [BLOCK, 8, 0], [GLIDER, -12, 0]);
  expect(objectAt(board, 8, 0).name.en).toBe("block");
  expect(objectAt(board, -11, 0)).toMatchObject({ name: { en: "glider" }, dx: 1, dy: 1 });
  expect(objectAt(board, 1, 1)).toBeNull();
});

test.each([
  ["pentadecathlon", picture(PENTADECATHLON), 15],
  ["shuttle", SHUTTLE, 30],
])("any cell of a %s, in any phase, gives all of it", (_, pattern, period) => {
  for (let generations = 0; generations < period; generations++) {
    const phase = advanced(pattern, generations);
    const cells = cellsOf(phase);
    for (const [x, y] of [cells[0], cells.at(-1)])
      expect(objectAt(phase, x, y)).toMatchObject({ period, cells });
  }
});

test("a running gun is named from its own block, and its gliders are gliders", () => {
  for (let generations = 300; generations < 330; generations += 4) {
    const board = advanced(GOSPER_GUN, generations);
    expect(objectAt(board, 0, 4)).toMatchObject({
      kind: "gun",
      period: 30,
      name: { en: "Gosper glider gun" },
    });
    const [x, y] = cellsOf(board).at(-1);
    expect(objectAt(board, x, y).apgcode).toBe("xq4_153");
  }
});

test("a gun is named from its eater, though all its cells happen to outlive the first generation", () => {
  expect(objectAt(patternOf(findEntry("AK-94")), 7, 0)).toMatchObject({ name: { en: "AK-94" }, period: 94 });
});

test("a glider is found after 10^30 generations, at its true place", () => {
  const board = advanced(picture(R_PENTOMINO), 10n ** 30n);
  const [x, y] = cellsOf(board)[0];
  expect(objectAt(board, x, y).cells).toEqual(cellsOf(board).slice(0, 5));
});

test("a block in the four corners of a torus is one block", () => {
  const corners = [-100, 99].flatMap((y) => [-100, 99].map((x) => [x, y]));
  const board = fromCells(corners, parseRule("B3/S23:T200,200"));
  expect(objectAt(board, 99, -100)).toMatchObject({ apgcode: "xs4_33", cells: cellsOf(board) });
  expect(objectAt(board, 100, 0)).toBeNull();
});

test("under Super, a label beside a boundary stops a birth, so the blinker that needs it is no object", () => {
  const boardWith = (mark) => rle(`3A7.2A$.${mark}8.2A$.F`, "LifeSuper");
  const [trail, label] = ["B", "P"].map(boardWith);
  const [blinker, block] = [cellsOf(trail)[1], cellsOf(trail)[3]];
  const nameAt = (board, [x, y]) => objectAt(board, x, y)?.name.en;
  expect([nameAt(trail, blinker), nameAt(advanced(trail, 10), blinker)]).toEqual(["blinker", "blinker"]);
  expect([nameAt(label, blinker), nameAt(advanced(label, 10), blinker)]).toEqual([undefined, undefined]);
  expect(nameAt(label, block)).toBe("block");
});
