import { describe, expect, test } from "vitest";
import {
  advance,
  boundsOf,
  cellsOf,
  commonName,
  crop,
  decodeApgcode,
  FitError,
  format,
  formatRule,
  fromCells,
  identify,
  makeBounds,
  objectAt,
  orient,
  overlay,
  parse,
  parseRule,
  populationOf,
  randomPattern,
  renderSvg,
  run,
  sameCells,
  settle,
  solve,
  soupPattern,
  translate,
  Universe,
  UsageError,
  Watcher,
  withRule,
} from "../../src/index.ts";

const glider = parse("bo$2bo$3o!");
const spellingOf = ({ rule, topology }) => formatRule(rule, topology);

const USES_OF_A_RULE = {
  withRule: (rule) => withRule(glider, rule),
  parse: (rule) => parse("bo$2bo$3o!", { rule }),
  fromCells: (rule) => fromCells(cellsOf(glider), { rule }),
  decodeApgcode: (rule) => decodeApgcode("xq4_153", rule),
};

describe.each(Object.entries(USES_OF_A_RULE))("%s", (_, use) => {
  test.each(["B36/S23", "B2/S/C3", "B36/S23:T20,20"])("takes %s in every form", (spelling) => {
    const parsed = parseRule(spelling);
    for (const rule of [spelling, parsed, ...(spelling.includes(":") ? [] : [parsed.rule])]) {
      const pattern = use(rule);
      expect(populationOf(pattern)).toBe(5n);
      expect(spellingOf(pattern)).toBe(formatRule(spelling));
      expect(format(pattern)).toContain(`rule = ${formatRule(parsed)}\n`);
    }
  });
});

test("the other functions that take a rule take its name too", () => {
  expect(formatRule("HighLife")).toBe("B36/S23");
  expect(commonName("xq4_153", "HighLife").en).toBe("glider");
  expect(parse("OOO\n...", { defaultRule: "HighLife" }).rule.name).toBe("B36/S23");
  expect(soupPattern("a", "C1", { rule: "HighLife" }).rule.name).toBe("B36/S23");
});

test("a rule that names no board leaves a pattern on its own, and one that does must have room", () => {
  const onTorus = withRule(glider, "B3/S23:T20,20");
  for (const rule of ["B36/S23", parseRule("B36/S23")]) {
    expect(spellingOf(withRule(onTorus, rule))).toBe("B36/S23:T20,20");
    expect(spellingOf(parse(format(onTorus), { rule }))).toBe("B36/S23:T20,20");
  }
  expect(() => withRule(glider, "B3/S23:T2,2")).toThrow(FitError);
  expect(() => parse("3o!", { rule: "B3/S23:P9,9", topology: onTorus.topology })).toThrow(UsageError);
});

test("numbers stand for bigints, and an ArrayBuffer for bytes", () => {
  expect(advance(fromCells([[0, 0]], { generation: 5 }), 1).generation).toBe(6n);
  expect(new Universe({ ...glider, generation: 5 }).generation).toBe(5n);
  expect(populationOf(crop(glider, { x: 0, y: 2, width: 3, height: 1 }))).toBe(3n);
  expect(populationOf(parse(new TextEncoder().encode("3o!").buffer))).toBe(3n);
});

test("a pattern is run and measured with no universe, and a universe is looked at with no pattern", () => {
  expect(boundsOf(advance(glider, 400))).toEqual(makeBounds(100, 100, 3, 3));
  expect(boundsOf(fromCells([]))).toBeNull();
  const universe = new Universe(glider);
  expect(cellsOf(universe)).toEqual(cellsOf(glider));
  expect(objectAt(universe, 1, 1).apgcode).toBe("xq4_153");
});

test("analysis runs in the universe that it is given, and a watcher follows one", () => {
  const universe = new Universe();
  expect(identify(glider, { universe }).period).toBe(4);
  expect(universe.population).toBe(5n);
  universe.load(parse("2o!"));
  const watcher = new Watcher();
  watcher.reset(universe);
  universe.advance(3);
  expect(watcher.observe(universe, Number.POSITIVE_INFINITY)).toMatchObject({ kind: "died", generation: 1n });
});

describe("a snapshot", () => {
  const soup = randomPattern(makeBounds(0, 0, 100, 100), { seed: "a" });

  test.each(
    Object.entries({
      translate: (snapshot) => translate(snapshot, 0, 0),
      spread: (snapshot) => ({ ...snapshot, name: "mine" }),
      structuredClone: (snapshot) => structuredClone(snapshot),
      withRule: (snapshot) => withRule(snapshot, "HighLife"),
      orient: (snapshot) => orient(orient(snapshot, "flip-x"), "flip-x"),
      overlay: (snapshot) => overlay(snapshot, snapshot),
      settle: (snapshot) => settle(snapshot, { limit: 0 }).pattern,
    }),
  )("gives %s a pattern that outlives it", (_, derive) => {
    const universe = new Universe(soup, { engine: "hashlife" });
    const snapshot = universe.snapshot();
    const derived = derive(snapshot);
    snapshot.release();
    universe.clear();
    universe.collect();
    universe.load(randomPattern(makeBounds(0, 0, 100, 100), { seed: "b" }));
    universe.advance(10);
    expect(sameCells(derived, soup)).toBe(true);
    expect(derived).not.toHaveProperty("release");
  });

  test("can be read for the first time long after it was taken, even once its universe is disposed of", () => {
    const universe = new Universe(soup, { engine: "hashlife" });
    const snapshot = universe.snapshot();
    universe.advance(50);
    universe.collect();
    universe.dispose();
    expect(sameCells(snapshot, soup)).toBe(true);
  });

  test("is restored only by its own universe, and is refused everywhere once released", () => {
    const universe = new Universe(glider);
    const snapshot = universe.snapshot();
    universe.advance(8);
    universe.restore(snapshot);
    expect(cellsOf(universe)).toEqual(cellsOf(snapshot));
    expect(() => new Universe().restore(snapshot)).toThrow("another universe");
    snapshot.release();
    expect(() => universe.restore(snapshot)).toThrow("released");
    expect(() => cellsOf(snapshot)).toThrow("released");
  });
});

describe("an option that is almost the name of one", () => {
  const glider = parse("bo$2bo$3o!");

  test.each([
    [() => run(glider, { generation: 4 }), "There is no plan.generation. Did you mean generations?"],
    [() => run(glider, { until_stable: true }), "untilStable?"],
    [() => renderSvg(glider, { color: "age" }), "colour?"],
    [() => new Universe(glider, { engin: "grid" }), "engine?"],
    [() => parse("3o!", { Rule: "B2/S" }), "rule?"],
    [() => solve({ kind: "parent", pattern: glider, generation: 2 }), "generations?"],
  ])("is refused: %s", async (call, message) => {
    await expect(async () => call()).rejects.toThrow(message);
  });

  test("is not what a program's shared settings are taken for", () => {
    const settings = { rule: "B36/S23", generations: 4, seed: "a", line: 1, file: "a", scale: 2, threads: 1 };
    const pattern = randomPattern(makeBounds(0, 0, 4, 4), settings, settings);
    expect(formatRule(parse("3o!", settings))).toBe("B36/S23");
    expect(run(pattern, settings).generation).toBe(4n);
    expect(renderSvg(pattern, settings)).toContain("<svg");
  });
});

test("overlay and paste lay any state over the one below, even a dead mark over a live cell", () => {
  const [cell, mark] = ["A!", "D!"].map((runs) => parse(`x = 1, y = 1, rule = LifeHistory\n${runs}`));
  const universe = new Universe(cell);
  universe.paste(mark);
  expect([overlay(cell, mark), universe].map(cellsOf)).toEqual([[[0n, 0n, 4]], [[0n, 0n, 4]]]);
  expect(cellsOf(overlay(cell, withRule(mark, "Life")))).toEqual([[0n, 0n, 1]]);
});
