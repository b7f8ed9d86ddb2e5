import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeFile, format } from "../../src/analysis/format.ts";
import { parse } from "../../src/formats/parse.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { formatRule } from "../../src/rules/spell.ts";
import { listed, patternsUnder, SAMPLES, shapeOf, summary } from "../formats/support.js";
import { anyTopology, RULE_FAMILIES } from "../rules/arbitraries.js";
import { describeWith } from "../support/needs.js";
import { runInGolly } from "./bgolly.js";

const { totalistic, isotropic, MAP, Generations, LifeHistory } = RULE_FAMILIES;
const onAnyBoard = (...rules) => fc.tuple(fc.oneof(...rules), anyTopology).map((parts) => parts.join(""));
const throughGolly = (file, rule) => parse(runInGolly(file, rule, 0));
const NOTES = {
  name: "A name",
  author: "An author",
  comments: ["3 comments, with $ and o", "O*", "2o$".repeat(7500)],
};

describeWith(["bgolly"], "bgolly reads our files and we read its", () => {
  test.each([
    ["rle", false],
    ["mc", false],
    ["mc", true],
  ])("%s, with gzip %s, keeps everything", (name, gzip) => {
    const spellings = onAnyBoard(totalistic, isotropic, MAP, Generations, LifeHistory);
    fc.assert(
      fc.property(patternsUnder(spellings, 200), (pattern) => {
        const file = encodeFile({ ...pattern, ...NOTES }, name, { gzip });
        expect(summary(throughGolly(file, pattern.rule))).toEqual(summary(pattern));
      }),
      { numRuns: 25 },
    );
  });

  test.each(["life105", "life106"])("%s keeps cells, rule and board", (name) => {
    fc.assert(
      fc.property(patternsUnder(onAnyBoard(totalistic, isotropic), 200), (pattern) => {
        const read = throughGolly(format({ ...pattern, ...NOTES }, name), pattern.rule);
        expect(summary(read)).toEqual({ ...summary(pattern), generation: 0n });
      }),
      { numRuns: 25 },
    );
  });

  test("plaintext keeps the shape, with comments or without", () => {
    fc.assert(
      fc.property(patternsUnder(fc.constant("Life")), fc.constantFrom({}, NOTES), (pattern, notes) => {
        expect(shapeOf(throughGolly(format({ ...pattern, ...notes }, "cells"), pattern.rule))).toBe(
          shapeOf(pattern),
        );
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    ...Object.values(SAMPLES),
    ...["T10,8", "P9,7", "T0,8", "K7*,5", "S6"].flatMap((board) =>
      ["x = 3, y = 3", "x = 4, y = 5", "x = 30, y = 3", "x = 0, y = 0"].map(
        (sizes) => `${sizes}, rule = B3/S23:${board}\nbo$2bo$3o!\n`,
      ),
    ),
    ...["10x8", "9x7"].map(
      (board) => `#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD ${board}\n#WRAP 1\n#L .A$..A$4A\n`,
    ),
  ])("%j lies where Golly puts it", (text) => {
    const pattern = parse(text);
    expect(listed(pattern)).toBe(listed(throughGolly(text, pattern.rule)));
  });

  test.each(Object.keys(RULE_FAMILIES))("a %s rule has Golly's canonical spelling", (family) => {
    fc.assert(
      fc.property(onAnyBoard(RULE_FAMILIES[family]), (spelling) => {
        const { rule, topology } = parseRule(spelling);
        const written = runInGolly(`x = 1, y = 1, rule = ${spelling}\no!\n`, rule, 0);
        expect(formatRule(rule, topology)).toBe(/(?:#R|rule =) (.*)/.exec(written)[1]);
      }),
      { numRuns: 10 },
    );
  });
});
