import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import * as lifegame from "../../src/index.ts";
import { readRows } from "../formats/corpus.js";
import { describeWith } from "../support/needs.js";
import { checkFamilyRow, FAMILIES } from "./expected.js";

/** `npm run corpus` checks the larger patterns too. */
const MOST_CELLS = 5000;

describeWith(["../shared"], "the right answers for the rule families", () => {
  const rows = existsSync(FAMILIES) ? readRows(FAMILIES).filter((row) => row.pop100 <= MOST_CELLS) : [];

  test.each([...new Set(rows.map((row) => row.family))])("%s", (family) => {
    const results = rows
      .filter((row) => row.family === family)
      .map((row) => ({ file: row.file, ...checkFamilyRow(row, lifegame) }));
    expect(results.filter(({ verdict }) => verdict === "wrong")).toEqual([]);
  });
});
