// The engines for rule files and von Neumann's machines.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { identify } from "../../src/analysis/identify.ts";
import { objectAt } from "../../src/analysis/object-at.ts";
import { Watcher } from "../../src/analysis/watcher.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { LimitError, RuleError } from "../../src/core/errors.ts";
import { cachesOf } from "../../src/engines/lookup/cache.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { cellsOf, fromCells } from "../../src/pattern/pattern.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { sameCells, translate } from "../../src/pattern/transform.ts";
import { oracleOf } from "../../src/rules/behaviour.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { makeTopology } from "../../src/rules/topology.ts";
import { Store } from "../../src/tree/store.ts";
import { anyTableText } from "../rules/tables.js";
import { boards, plane, vastBoards } from "./arbitraries.js";
import { expectStoriesToAgree } from "./stories.js";

const ruleOf = (text) => parseRule(text).rule;
const builtIn = fc.constantFrom("WireWorld", "Langtons-Ant", "Ed-rep", "Hutton32");
const rules = fc.oneof(builtIn, anyTableText()).map(ruleOf);

const ANT = parse("x = 1, y = 1, rule = Langtons-Ant\nB!");

const advanced = (pattern, generations, options) => {
  const universe = new Universe(pattern, options);
  universe.advance(generations);
  return universe.toPattern();
};

test.each([
  ["hashlife", "the plane", plane],
  ["tiles", "the plane", plane],
  ["tiles", "boards", boards],
  ["tiles", "tubes and vast boards", vastBoards],
  ["grid", "boards", boards],
])("%s on %s agrees with the reference over random tables, steps and edits", (engine, _, topologies) => {
  expectStoriesToAgree(engine, topologies, { rules, numRuns: 20 });
});

describe("a table that changes empty space", () => {
  const FILL = "@RULE Fill\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0001";

  test("runs on every bounded board", () => {
    expectStoriesToAgree("auto", boards, { rules: anyTableText(1).map(ruleOf), numRuns: 8 });
  });

  test.each(["", ":T10,0"])("is refused on the unbounded board %j", (board) => {
    const empty = fromCells([], parseRule(`Fill${board}\n${FILL}`));
    expect(() => new Universe(empty)).toThrow(RuleError);
    expect(() => new Universe(empty)).toThrow(/changes empty space/);
    expect(cellsOf(advanced({ ...empty, topology: makeTopology("torus", 40, 20) }, 1))).toHaveLength(800);
  });

  test("is not analysed, where an empty board would pass for one that has died", () => {
    const empty = fromCells([], parseRule(`Fill:T8,8\n${FILL}`));
    expect(() => identify(empty)).toThrow(/cannot be analysed/);
    expect(objectAt(fromCells([[0, 0]], empty), 0n, 0n)).toBeFalsy();
    expect(new Watcher().observe(new Universe(empty), 1000)).toBeUndefined();
  });
});

test("Langton's ant builds its highway, 12 cells every 104 steps, out to 2^60", () => {
  const near = advanced(ANT, 20_000, { engine: "tiles" });
  const periods = 2n ** 60n;
  const universe = new Universe(ANT);
  universe.advance(20_000n + 104n * periods);
  expect(universe.population).toBe(BigInt(cellsOf(near).length) + 12n * periods);
});

describe.each(["tiles", "hashlife"])("%s", (engine) => {
  test("keeps positions exact past 2^53", () => {
    const far = 10n ** 25n + 7n;
    const moved = advanced(translate(ANT, far, -far), 300, { engine });
    expect(sameCells(moved, translate(referenceAdvance(ANT, 300), far, -far))).toBe(true);
  });

  test("shows the right cells in every frame, across collections under a small cap", () => {
    const collections = vi.spyOn(Store.prototype, "collectAndIndex");
    const soup = randomPattern(makeBounds(0, 0, 24, 24), { seed: "frames" }, parseRule("Ed-rep"));
    const [small, roomy] = [
      new Universe(soup, { engine, memory: 2 }),
      new Universe(soup, { engine: "tiles" }),
    ];
    for (let frame = 0; frame < 40; frame++) {
      for (const universe of [small, roomy]) universe.advance(1);
      if (frame % 7 === 0) small.collect();
      expect(sameCells(small.toPattern(), roomy.toPattern())).toBe(true);
    }
    expect(collections).toHaveBeenCalled();
    collections.mockRestore();
  });

  test("stops at a whole generation when the pattern outgrows the cap", () => {
    const soup = randomPattern(makeBounds(0, 0, 200, 200), { seed: "cap" }, parseRule("Ed-rep"));
    const universe = new Universe(soup, { engine, memory: 1 });
    expect(() => universe.advance(1e6)).toThrow(LimitError);
    expect(universe.population).toBe(
      BigInt(cellsOf(advanced(soup, universe.generation, { engine: "tiles" })).length),
    );
  });
});

test("tiles that a moving thing leaves empty are dropped", () => {
  const text = "@RULE Drift\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n1000";
  const far = advanced(fromCells([[0, 0]], parseRule(text)), 50_000, { engine: "tiles", memory: 2 });
  expect(cellsOf(far)).toEqual([[50_000n, 0n, 1]]);
});

const between = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A table of 30 states, in which `a` to `e` match any. */
const wideTable = (symmetry, lines) =>
  `@RULE Wide\n@TABLE\nn_states:30\nneighborhood:vonNeumann\nsymmetries:${symmetry}
  ${[..."abcde"].map((name) => `var ${name}={${between(0, 29)}}`).join("\n")}
  var low={${between(1, 12)}}\nvar high={${between(9, 29)}}\nvar few={3,20}\n${lines}`;

test.each([
  ["Hutton32", "Hutton32", 700_000],
  ["Ed-rep", "Ed-rep", 100_000],
  ["a quick table that tells all states apart", wideTable("rotate4", "a,b,low,c,d,b"), 100_000],
  ["a table with classes of states", wideTable("none", "a,low,b,high,c,1\nlow,b,few,c,high,few"), 20_000],
  ["such a table with a symmetry", wideTable("rotate4", "a,low,few,high,c,few\nlow,7,b,c,d,2"), 20_000],
])("the cache gives the oracle's answers for %s after it has filled up", (_, text, tries) => {
  const rule = ruleOf(text);
  const { states } = rule;
  const [[cache], oracle] = [cachesOf(rule), oracleOf(rule)];
  let seed = 1;
  const state = () => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
    return (seed >>> 12) % states;
  };
  let wrong = 0;
  for (let tried = 0; tried < tries; tried++) {
    const rows = [state() << 8, state() | (state() << 8) | (state() << 16), state() << 8];
    const stateAt = (dx, dy) => (rows[dy + 1] >> (8 * (dx + 1))) & 0xff;
    const answer = cache.next(...rows);
    if (tried % 10 === 0 && answer !== oracle({ stateAt })) wrong++;
  }
  expect(wrong).toBe(0);
});
