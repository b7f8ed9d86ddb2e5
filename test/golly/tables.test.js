import fc from "fast-check";
import { expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { INFINITE } from "../../src/rules/topology.ts";
import { listed, patternsUnder } from "../formats/support.js";
import { TOPOLOGIES } from "../rules/arbitraries.js";
import { TABLE_SHAPES, tableTexts } from "../rules/tables.js";
import { describeWith } from "../support/needs.js";
import { runInGolly } from "./bgolly.js";

const RUNS = Number(process.env.LIFEGAME_GOLLY_RUNS ?? 4);

describeWith(["bgolly"], "random rule tables give the same cells as in bgolly", () => {
  test.each(TABLE_SHAPES)("%s, %s", (...shape) => {
    const boards = fc.oneof(fc.constant(""), fc.oneof(...Object.values(TOPOLOGIES)));
    const texts = fc.tuple(boards, tableTexts(shape)).map(([board, text]) => `Random${board}\n${text}`);
    let changed = 0;
    const agrees = (start, generations, name) => {
      const { rule, generation, topology } = start;
      // Golly places a macrocell on a board in its own way.
      const file = format(start, topology.shape === "infinite" ? name : "rle");
      const written = runInGolly(file, rule, generations, generation);
      const expected = listed(parse(written, { rule, topology: INFINITE }));
      const universe = new Universe(start);
      universe.advance(generations);
      expect(listed(universe.toPattern())).toBe(expected);
      expect(listed(referenceAdvance(start, generations))).toBe(expected);
      if (expected !== listed(start)) changed++;
    };
    const cases = [patternsUnder(texts, 16), fc.integer({ min: 1, max: 5 }), fc.constantFrom("rle", "mc")];
    fc.assert(fc.property(...cases, agrees), { numRuns: RUNS, endOnFailure: true });
    expect(changed).toBeGreaterThan(0);
  });
});
