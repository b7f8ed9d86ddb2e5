import fc from "fast-check";
import { expect, test } from "vitest";
import * as lifegame from "../../src/index.ts";
import { describeWith } from "../support/needs.js";
import { checkRow, readRows } from "./corpus.js";

const SAMPLE_SIZE = 12;

describeWith(["../shared"], "a sample of the public pattern collections", () => {
  const families = ["life", "totalistic", "isotropic", "map", "generations", "history", "ltl", "other"];

  test.each(families)("the %s family gives the expected values", (family) => {
    const rows = readRows().filter((row) => row.family === family);
    const size = Math.min(rows.length, family === "life" ? 25 * SAMPLE_SIZE : SAMPLE_SIZE);
    const [sample] = fc.sample(fc.noBias(fc.subarray(rows, { minLength: size, maxLength: size })), 1);
    const results = sample.map((row) => ({ path: row.path, ...checkRow(row, lifegame) }));
    expect(results.length).toBeGreaterThan(0);
    expect(results.filter(({ verdict }) => verdict === "wrong")).toEqual([]);
  });
});
