import fc from "fast-check";
import { expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { INFINITE } from "../../src/rules/topology.ts";
import { listed, patternsUnder, shapeOf } from "../formats/support.js";
import { anyRule, RULE_FAMILIES, TOPOLOGIES } from "../rules/arbitraries.js";
import { describeWith } from "../support/needs.js";
import { losesPosition, runInGolly } from "./bgolly.js";

const RUNS = Number(process.env.LIFEGAME_GOLLY_RUNS ?? 4);

function enginesFor({ shape, width, height }) {
  if (shape === "infinite") return ["auto", "tiles", "hashlife"];
  return width && height ? ["auto", "tiles", "grid"] : ["auto", "tiles"];
}

function expectAgreement(pattern, generations) {
  const expected = referenceAdvance(pattern, generations);
  const written = runInGolly(format(pattern, "rle"), pattern.rule, generations, pattern.generation);
  const view = losesPosition(pattern.rule) ? shapeOf : listed;
  expect(view(expected), "reference").toBe(view(parse(written, { topology: INFINITE })));
  for (const engine of enginesFor(pattern.topology)) {
    const universe = new Universe(pattern, { engine });
    universe.advance(generations);
    expect(listed(universe.toPattern()), engine).toBe(listed(expected));
    universe.dispose();
  }
}

function check(rules, boards) {
  const spellings = fc.noBias(fc.tuple(rules, boards)).map((parts) => parts.join(""));
  fc.assert(
    fc.property(patternsUnder(spellings), fc.noBias(fc.integer({ min: 1, max: 19 })), expectAgreement),
    {
      numRuns: RUNS,
      endOnFailure: true,
    },
  );
}

describeWith(["bgolly"], "every engine agrees with the reference, and the reference with bgolly", () => {
  test.each(Object.keys(RULE_FAMILIES))("in %s rules on the infinite plane", (family) => {
    check(RULE_FAMILIES[family], fc.constant(""));
  });

  test.each(Object.keys(RULE_FAMILIES))("in %s rules on any board", (family) => {
    check(RULE_FAMILIES[family], fc.oneof(...Object.values(TOPOLOGIES)));
  });

  test.each(Object.keys(TOPOLOGIES))("in any rule on a %s", (shape) => {
    check(anyRule, TOPOLOGIES[shape]);
  });
});
