import { expect, test } from "vitest";
import { listCells, ZERO } from "../../src/analysis/cells/trees.ts";
import { census } from "../../src/analysis/census.ts";
import { identify } from "../../src/analysis/identify.ts";
import { objectAt } from "../../src/analysis/object-at.ts";
import { settle } from "../../src/analysis/settle.ts";
import { RuleError } from "../../src/core/errors.ts";
import { fromCells } from "../../src/pattern/pattern.ts";
import { translate } from "../../src/pattern/transform.ts";
import { LIFE } from "../../src/rules/life.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { EXAMPLES } from "../rules/examples.js";
import { GLIDER, picture } from "../support/pictures.js";
import { advanced, universe } from "./patterns.js";

const lifeWith = (geometry) => ({ ...LIFE, geometry: { ...LIFE.geometry, ...geometry } });

test("a spaceship is back only after a move under which the rule does the same", () => {
  const glider = { ...picture(GLIDER), rule: lifeWith({ shifts: "even" }) };
  expect(identify(glider)).toMatchObject({ kind: "spaceship", period: 8, dx: 2, dy: 2, apgcode: null });
});

test.each([
  [{ shifts: "even sum" }, /B3\/S23: what a shape does there depends on where it lies/],
  [{ range: 26 }, /B3\/S23: its range is above 25/],
])("a census under the geometry %o is refused by name", (geometry, message) => {
  const glider = { ...picture(GLIDER), rule: lifeWith(geometry) };
  expect(() => census(glider)).toThrow(RuleError);
  expect(() => census(glider)).toThrow(message);
  expect(objectAt(glider, 1, 0)).toBeNull();
});

test("a refusal calls a rule of long spelling by its name", () => {
  expect(() => census(picture("O", "Critters"))).toThrow("cannot be counted in Critters:");
});

test.each(EXAMPLES)("what analysis says of small patterns in %s is what the engine does", (spelling) => {
  const { rule, topology } = parseRule(spelling);
  const state = rule.states - 1;
  const shapes = [
    [[0, 0]],
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1, state],
    ],
    [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [1, 2],
    ],
  ];
  for (const cells of shapes) {
    const ending = settle(fromCells(cells, { rule, topology }), {
      limit: 130,
      maxPopulation: 2000,
      universe,
    });
    const { kind, period, dx, dy } = identify(ending.pattern, { limit: 16, universe });
    const live = (pattern) => listCells(pattern.tree, rule, ZERO);
    if (ending.kind === "died") expect(live(ending.pattern)).toEqual([]);
    if (["still life", "oscillator", "spaceship"].includes(kind) && topology.shape === "infinite") {
      expect(live(advanced(ending.pattern, 5 * period))).toEqual(
        live(translate(ending.pattern, 5 * dx, 5 * dy)),
      );
    }
  }
});
