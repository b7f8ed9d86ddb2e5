import fc from "fast-check";
import { expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { firstCell, INFINITE } from "../../src/rules/topology.ts";
import { shapeOf } from "../formats/support.js";
import { describeWith } from "../support/needs.js";
import { runInGolly } from "./bgolly.js";

const RUNS = 8 * Number(process.env.LIFEGAME_GOLLY_RUNS ?? 4);

const percent = (min, max) => fc.integer({ min, max });

/** Golly 3.3 has three neighbourhoods, and one interval in each list. The shares keep a soup alive for a while. */
const spellings = fc
  .record({
    range: fc.integer({ min: 2, max: 14 }),
    states: fc.constantFrom(0, 0, 3, 4),
    middle: fc.nat(1),
    shape: fc.constantFrom("M", "N", "C"),
    shares: fc.tuple(percent(10, 30), percent(40, 60), percent(15, 30), percent(35, 50)),
    board: fc.tuple(fc.constantFrom("", "T", "P"), percent(60, 140), percent(60, 140)),
  })
  .map(({ range, states, middle, shape, shares, board: [letter, width, height] }) => {
    const size = { M: 4, N: 2, C: 3 }[shape] * range * (range + 1);
    const [s1, s2, b1, b2] = shares.map((share) => Math.ceil((size * share) / 100));
    const board = letter && `:${letter}${width},${height}`;
    return `R${range},C${states},M${middle},S${s1}..${s2},B${b1}..${b2},N${shape}${board}`;
  });

describeWith(["bgolly"], "Larger than Life", () => {
  test("gives the same cells as in bgolly, for random rules and boards", () => {
    let survivors = 0;
    const agrees = (spelling, generations) => {
      const setting = parseRule(spelling);
      const [width, height] = [setting.topology.width || 50, setting.topology.height || 50];
      const bounds = makeBounds(firstCell(width), firstCell(height), width, height);
      const start = randomPattern(bounds, { seed: spelling, density: 0.4 }, setting);
      const universe = new Universe(start);
      universe.advance(generations);
      const written = runInGolly(format(start, "rle"), start.rule, generations);
      expect(shapeOf(universe.toPattern())).toBe(shapeOf(parse(written, { topology: INFINITE })));
      if (universe.population > 0n) survivors++;
    };
    fc.assert(fc.property(fc.noBias(spellings), percent(1, 15), agrees), {
      numRuns: RUNS,
      endOnFailure: true,
    });
    expect(survivors).toBeGreaterThan(RUNS / 2);
  });
});
