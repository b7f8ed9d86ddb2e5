import fc from "fast-check";
import { expect, test } from "vitest";
import { makeBounds } from "../../src/core/bounds.ts";
import { LimitError, RuleError } from "../../src/core/errors.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { makePlan } from "../../src/engines/sums/plan.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { cellsOf, fromCells } from "../../src/pattern/pattern.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { sameCells, translate } from "../../src/pattern/transform.ts";
import { oracleOf } from "../../src/rules/behaviour.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { firstCell, makeTopology } from "../../src/rules/topology.ts";
import { readRegion } from "../../src/tree/read.ts";
import { largerRules } from "../rules/arbitraries.js";

const BOSCO = parseRule("Bosco's Rule");

function advanced(pattern, generations, options) {
  const universe = new Universe(pattern, options);
  universe.advance(generations);
  return universe.toPattern();
}

/** Boards of the kinds that a long range allows, with sides from the least to some way past a tile's edge. */
const boardsFor = ({ range }) =>
  fc
    .tuple(fc.nat(30), fc.nat(12), fc.integer({ min: -9, max: 9 }), fc.nat(6))
    .map(([wider, higher, shift, kind]) => {
      const [width, height] = [2 * range + wider, 2 * range + higher];
      return [
        makeTopology("infinite", 0),
        makeTopology("plane", width, height),
        makeTopology("torus", width, height),
        makeTopology("torus", width, height, { shiftX: shift }),
        makeTopology("torus", width, height, { shiftY: shift }),
        makeTopology("torus", 0, height),
        makeTopology("plane", width, 0),
      ][kind];
    });

function soup(rule, topology, side, seed, generation = 0n) {
  const [width, height] = [topology.width || side, topology.height || side];
  const live = cellsOf(
    randomPattern(makeBounds(firstCell(width), firstCell(height), width, height), { seed }),
  );
  const cells = live.map(([x, y], index) => [x, y, index % 5 ? 1 : 1 + (index % (rule.states - 1))]);
  return fromCells(cells, { rule, topology, generation });
}

test("it agrees with the reference over random rules and boards", { timeout: 120_000 }, () => {
  const starts = largerRules(3).chain((spelling) => {
    const { rule } = parseRule(spelling);
    return fc.tuple(fc.constant(spelling), boardsFor(rule.geometry), fc.nat(1));
  });
  fc.assert(
    fc.property(starts, ([spelling, topology, generation]) => {
      const start = soup(parseRule(spelling).rule, topology, 9, spelling, BigInt(generation));
      const universe = new Universe(start);
      universe.advance(4);
      const expected = new Universe(referenceAdvance(start, 4));
      expect([universe.population, universe.bounds]).toEqual([expected.population, expected.bounds]);
      expect(cellsOf(universe.toPattern())).toEqual(cellsOf(expected.toPattern()));
    }),
    { numRuns: 60 },
  );
});

test.each([
  ...[..."MNC2BD+X*#HA3L"].map((letter) => `R20,C0,S${[1, 3, 5, 7].map((n) => 5 * n)},B11-17,N${letter}`),
  "R9,C0,S4800-5000,B4900-5100,NG",
  "R20,C0,S800-850,B820-870",
  "R20,C0,S640-660,B650-680,NC",
  "R20,C0,S1200-1260,B1250-1300,NL",
  "R150,C0,S45000-45300,B45200-45500",
  "R150,C0,S35400-35600,B35500-35700,NC",
])("%s follows its oracle, at cells all over a soup", (spelling) => {
  const { rule } = parseRule(spelling);
  const side = 2 * rule.geometry.range + 50;
  const topology = makeTopology("torus", side);
  const board = makeBounds(firstCell(side), firstCell(side), side, side);
  // The first rules need few live neighbours, and the others about half.
  const size = rule.transition.weights.reduce((sum, weight) => sum + weight);
  const density = spelling.includes("B11-17") ? 15 / size : 0.5;
  const start = randomPattern(board, { seed: spelling, density }, { rule, topology });
  const [before, after] = [start, advanced(start, 1)].map(({ tree }) => readRegion(tree, board));
  const oracle = oracleOf(rule);
  const cells = Array.from({ length: side > 200 ? 24 : 150 }, (_, index) => (index * 7919) % side ** 2);
  const expected = cells.map((cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const stateAt = (dx, dy) => before[((y + dy + side) % side) * side + ((x + dx + side) % side)];
    return oracle({ x, y, generation: 0n, stateAt });
  });
  expect(new Set(expected).size).toBe(2);
  expect(cells.map((cell) => after[cell])).toEqual(expected);
});

test.each([..."MBH*L"])("N%s at a long range follows its oracle around patches in empty space", (letter) => {
  const odd = Array.from({ length: 100 }, (_, index) => 2 * index + 1);
  const { rule } = parseRule(`R40,C0,S${odd},B${odd},N${letter}`);
  const patches = [makeBounds(-70, -20, 12, 30), makeBounds(5, -3, 20, 9)];
  const cells = patches.flatMap((patch) => cellsOf(randomPattern(patch, { seed: letter }, { rule })));
  const start = fromCells(cells, { rule });
  const region = makeBounds(-200, -200, 400, 400);
  const [before, after] = [start, advanced(start, 1)].map(({ tree }) => readRegion(tree, region));
  const at = (states, x, y) => states[(y + 200) * 400 + x + 200];
  const oracle = oracleOf(rule);
  const places = Array.from({ length: 150 }, (_, index) => [((index * 37) % 200) - 115, (index % 100) - 50]);
  const expected = places.map(([x, y]) =>
    oracle({ x, y, generation: 0n, stateAt: (dx, dy) => at(before, x + dx, y + dy) }),
  );
  expect(new Set(expected).size).toBe(2);
  expect(places.map(([x, y]) => at(after, x, y))).toEqual(expected);
});

test.each([..."MNBD+X*#HA3LG"])("the neighbourhood N%s needs few taps, however large it is", (letter) => {
  const { transition, geometry } = parseRule(`R${letter === "G" ? 50 : 200},C0,S1,B1,N${letter}`).rule;
  const { bandsByParity } = makePlan(transition, geometry.range, letter === "L");
  expect(bandsByParity.flat(2).length).toBeLessThan(100);
});

test("stepping only what changed gives the same as loading the cells afresh each generation", () => {
  for (const spelling of ["Bosco's Rule:T150,140", "R2,C0,S11-18,B0-9:P90,70", "R3,C5,S13-23,26,B13-14,16"]) {
    const { rule, topology } = parseRule(spelling);
    const start = soup(rule, topology, 40, "afresh");
    const stepper = new Universe(start);
    for (let generation = 0; generation < 80; generation++) {
      stepper.advance(1);
      stepper.load(stepper.toPattern());
    }
    expect(stepper.population).toBeGreaterThan(0n);
    expect(sameCells(advanced(start, 80), stepper.toPattern()), spelling).toBe(true);
  }
});

test("a pattern that has settled goes to any generation at once, however far from the origin", () => {
  const row = parse("x = 5, y = 1, rule = R2,C0,S4,B5\n5o!");
  const far = translate(row, 10n ** 30n, -(10n ** 30n));
  expect(sameCells(advanced(far, 10n ** 20n), far)).toBe(true);
  expect(sameCells(advanced(far, 10n ** 20n + 1n), advanced(far, 1))).toBe(true);
  expect(sameCells(advanced(far, 1), far)).toBe(false);
});

test("at the memory cap it stops at a whole generation", () => {
  const start = parse("x = 1, y = 1, rule = R10,C0,S,B1\no!");
  const universe = new Universe(start, { memory: 2 });
  expect(() => universe.advance(10_000)).toThrow(LimitError);
  expect(universe.generation).toBeGreaterThan(0n);
  expect(sameCells(universe.toPattern(), advanced(start, universe.generation))).toBe(true);
});

test.each([
  [":T9,100", /at least 10 cells/],
  [":K100*,100", /needs a board that is a torus \(:T\) or has dead edges/],
])("Bosco's rule is refused on %s", (board, message) => {
  const start = () => new Universe(fromCells([], { ...parseRule(`Life${board}`), rule: BOSCO.rule }));
  expect(start).toThrow(RuleError);
  expect(start).toThrow(message);
});
