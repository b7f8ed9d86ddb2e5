// Holds "none", "fewest" and "another" to brute force, on small boxes under seeded random rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import { symmetryOf } from "../../src/analysis/cells/symmetry.ts";
import { fromCells, parseRule, populationOf } from "../../src/index.ts";
import { solve, useSolverThreads } from "../../src/library/solve.ts";
import { firstCell } from "../../src/rules/topology.ts";
import { serve } from "../../src/solve/serve.ts";
import { SYMMETRY_NAMES } from "../../src/solve/symmetries.ts";
import {
  cellsWithin,
  cyclesAmong,
  isSame,
  isWithin,
  keysOf,
  placeOf,
  stepperOf,
  subsetsOf,
} from "./brute-force.js";

/** The first thread gives a small oscillator or spaceship to the backtracker. The others have the SAT solver alone. */
const STYLES = { backtracker: 0, sat: 2 };
const solversFor = ({ kind }) => (kind === "periodic" ? ["backtracker", "sat"] : ["sat"]);

function solveBy(solver, question) {
  const start = (job, report) => {
    serve({ ...job, style: STYLES[solver] }, report);
    return () => {};
  };
  useSolverThreads({ cores: 1, start });
  return solve(question);
}

const digits = (list) => fc.subarray([...list]).map((chosen) => chosen.join(""));
const counting = (births, counts, suffix = "") =>
  fc.tuple(digits(births), digits(counts)).map(([birth, survival]) => `B${birth}/S${survival}${suffix}`);
const letters = fc
  .tuple(digits("cekain"), digits("cekainyqjr"))
  .map(([two, three]) => `${two && 2}${two}${three && 3}${three}`);
const isotropic = fc
  .tuple(letters, digits("01"), letters)
  .map(([birth, few, more]) => `B${birth}/S${few}${more}`);

/** Any table in which nothing is born of one cell or none, as with those hardly anything stays in a box. */
const map = fc.uint8Array({ minLength: 64, maxLength: 64 }).map((bytes) => {
  for (const block of [0, 1, 2, 4, 8, 32, 64, 128, 256]) bytes[block >> 3] &= ~(128 >> (block & 7));
  return `MAP${Buffer.from(bytes).toString("base64").replaceAll("=", "")}`;
});
const lifeLike = counting("2345678", "012345678");
const symmetric = fc.oneof(lifeLike, isotropic);
const anyEdges = fc.oneof(
  symmetric,
  map,
  counting("23456", "0123456", "H"),
  counting("234", "01234", "V"),
  counting("012345678", "012345678"),
  fc.tuple(lifeLike, lifeLike).map((pair) => pair.join("|")),
);
const setting = fc.oneof(
  { weight: 4, arbitrary: anyEdges },
  {
    weight: 3,
    arbitrary: fc
      .tuple(anyEdges, fc.constantFrom("T4,3", "T4+1,3", "P4,3", "K4*,3", "C4,3", "T0,3"))
      .map((parts) => parts.join(":")),
  },
  { weight: 1, arbitrary: fc.constantFrom("BBM", "BBM:T4,4", "Critters", "W110", "W184") },
);

const side = (most) => fc.integer({ min: 1, max: most });
const sample = (arbitraries, numRuns) => fc.sample(fc.record(arbitraries), numRuns);
const boxIn = (topology, width, height) =>
  cellsWithin(topology, firstCell(width), firstCell(height), width, height);
const fewestOf = (answers) => Math.min(...answers.map((cells) => cells.size));

/** Asks plainly and for the fewest cells, and compares both with all the answers that there are. */
async function expectAnswers(question, answers, tally) {
  const label = JSON.stringify(question, (key, value) =>
    key === "pattern" ? [...keysOf(value), value.rule.name, value.topology] : value,
  );
  const wishes = answers.length > 0 ? [false, true] : [false];
  for (const [solver, fewest] of solversFor(question).flatMap((name) => wishes.map((wish) => [name, wish]))) {
    const { result, pattern, isFewest } = await solveBy(solver, { ...question, fewest });
    expect(result === "found" ? "found" : result.replace("orphan", "none"), label).toBe(
      answers.length ? "found" : "none",
    );
    tally.add(result);
    if (!pattern) continue;
    expect(
      answers.some((cells) => isSame(cells, keysOf(pattern))),
      label,
    ).toBe(true);
    if (fewest) expect([Number(populationOf(pattern)), isFewest], label).toEqual([fewestOf(answers), true]);
  }
}

test("an oscillator or a spaceship is found in a box exactly when there is one", async () => {
  const tally = new Set();
  const move = fc.constantFrom([0, 0], [0, 0], [0, 0], [0, 1], [1, 1], [-1, 0], [2, 0]);
  const size = fc.constantFrom([1, 3], [2, 2], [3, 2], [3, 3], [3, 3], [4, 2], [4, 3]);
  for (const {
    rule,
    size: [width, height],
    period,
    ...rest
  } of sample({ rule: setting, size, period: side(4), move }, 150)) {
    const { topology } = parseRule(rule);
    const [dx, dy] = ["infinite", "torus"].includes(topology.shape) ? rest.move : [0, 0];
    const keys = boxIn(topology, width, height);
    const answers = cyclesAmong(subsetsOf(keys), keys, parseRule(rule), { period, dx, dy }).map(
      ([first]) => first,
    );
    await expectAnswers(
      { kind: "periodic", rule, box: { width, height }, period, move: [dx, dy] },
      answers,
      tally,
    );
  }
  expect(tally).toEqual(new Set(["found", "none"]));
});

/** A shape's name, whatever its place and orientation. */
function shapeOf(cells) {
  const turns = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => {
    const turned = [...cells]
      .map(placeOf)
      .map(([x, y]) => [turn & 1 ? -x : x, turn & 2 ? -y : y])
      .map((cell) => (turn & 4 ? cell.toReversed() : cell));
    const [left, top] = [0, 1].map((axis) => Math.min(...turned.map((cell) => cell[axis])));
    return turned
      .map(([x, y]) => `${x - left},${y - top}`)
      .sort()
      .join(" ");
  });
  return turns.sort()[0];
}

// This is what shows that ruling out shifted, turned and later copies loses no object.
test("asking for another until there is none lists every object in a box once", async () => {
  let listed = 0;
  const size = fc.constantFrom([3, 3], [4, 3]);
  const cycle = fc.constantFrom([1, 0], [2, 0], [3, 0], [4, 0], [6, 0], [1, 1], [2, 1]);
  for (const {
    rule,
    size: [width, height],
    cycle: [period, dy],
  } of sample({ rule: fc.oneof(symmetric, symmetric, map), size, cycle }, 80)) {
    const parsed = parseRule(rule);
    const keys = boxIn(parsed.topology, width, height);
    const cycles = cyclesAmong(subsetsOf(keys), keys, parsed, { period, dy });
    const names = new Map(cycles.map((phases) => [shapeOf(phases[0]), phases.map(shapeOf).sort()[0]]));
    if (names.size > 30) continue;
    const question = { kind: "periodic", rule, box: { width, height }, period, move: [0, dy] };
    for (const solver of solversFor(question)) {
      const unlike = [];
      for (;;) {
        const { result, pattern } = await solveBy(solver, { ...question, unlike });
        if (result === "none") break;
        unlike.push(pattern);
      }
      const found = unlike.map((pattern) => names.get(shapeOf(keysOf(pattern))));
      expect(found.sort(), `${solver} ${rule} ${width}x${height} ${period} ${dy}`).toEqual(
        [...new Set(names.values())].sort(),
      );
    }
    listed += new Set(names.values()).size;
  }
  expect(listed).toBeGreaterThan(30);
});

test("a symmetry is found wherever in the box it may lie", async () => {
  const implied = { D8: ["C2", "C4", "D2", "D4"], D4: ["C2", "D2"], C4: ["C2"] };
  const nameOf = (cells) => symmetryOf([...cells].flatMap((key) => [...placeOf(key), 1]));
  const results = new Set();
  for (const { rule, period } of sample({ rule: symmetric, period: side(2) }, 6)) {
    const parsed = parseRule(rule);
    const keys = boxIn(parsed.topology, 4, 3);
    const names = new Set(
      cyclesAmong(subsetsOf(keys), keys, parsed, { period }).map(([first]) => nameOf(first)),
    );
    for (const [solver, symmetry] of Object.keys(STYLES).flatMap((by) =>
      SYMMETRY_NAMES.map((name) => [by, name]),
    )) {
      const { result, pattern } = await solveBy(solver, {
        kind: "periodic",
        rule,
        box: { width: 4, height: 3 },
        period,
        symmetry,
      });
      results.add(result);
      if ([...names].some((name) => name.startsWith(symmetry)))
        expect(result, `${rule} ${symmetry}`).toBe("found");
      if (!pattern || symmetry === "C1") continue;
      const name = nameOf(keysOf(pattern));
      expect(
        name.startsWith(symmetry) || implied[name.slice(0, 2)]?.includes(symmetry.slice(0, 2)),
        `${rule} ${symmetry}`,
      ).toBe(true);
    }
  }
  expect(results).toEqual(new Set(["found", "none"]));
});

test.each([
  [{ width: 6, height: 5 }, 3, [0, 0], "B3/S23"],
  [{ width: 5, height: 7 }, 4, [0, -2], "B3/S23"],
  [{ width: 8, height: 8 }, 1, [0, 0], "B3/S23"],
  [{ width: 7, height: 4 }, 3, [0, 0], "B36/S125"],
  [{ width: 4, height: 6 }, 3, [0, 1], "B34/S34"],
])(
  "the two solvers agree on the fewest cells in a box too large for brute force: %j",
  async (box, period, move, rule) => {
    const verdicts = [];
    for (const solver of Object.keys(STYLES)) {
      const { pattern, ...verdict } = await solveBy(solver, {
        kind: "periodic",
        box,
        period,
        move,
        rule,
        fewest: true,
      });
      verdicts.push({ ...verdict, population: pattern && populationOf(pattern) });
    }
    expect(verdicts[0]).toEqual(verdicts[1]);
  },
);

test("a parent is found within a margin exactly when there is one", async () => {
  const tally = new Set();
  const shape = fc.constantFrom([1, 1, 1], [2, 1, 1], [3, 3, 0], [3, 2, 0]);
  const cases = { rule: setting, shape, bits: side(511), generations: side(3), generation: side(4) };
  for (const {
    rule,
    shape: [width, height, margin],
    bits,
    generations,
    generation,
  } of sample(cases, 80)) {
    const parsed = parseRule(rule);
    const cells = boxIn(parsed.topology, width, height)
      .filter((_, index) => index === 0 || (bits >> index) & 1)
      .map(placeOf);
    const pattern = fromCells(cells, { rule, generation });
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    const keys = cellsWithin(
      parsed.topology,
      left,
      top,
      Math.max(...xs) + margin + 1 - left,
      Math.max(...ys) + margin + 1 - top,
    );
    const [step, wanted] = [stepperOf(parsed), keysOf(pattern)];
    const answers = [...subsetsOf(keys)].filter((start) => {
      let live = start;
      for (let time = generation - generations; time < generation && isWithin(live, keys); time++)
        live = step(live, time);
      return isSame(live, wanted);
    });
    await expectAnswers({ kind: "parent", pattern, generations, margin }, answers, tally);
  }
  expect(tally).toEqual(new Set(["found", "none", "orphan"]));
});

test("on a small board, the orphans are the patterns that nothing turns into", async () => {
  const boards = fc.constantFrom("T3,3", "P3,3", "S3", "K3*,3");
  const results = new Set();
  for (const { rule, board, bits } of sample({ rule: anyEdges, board: boards, bits: side(511) }, 40)) {
    const parsed = parseRule(`${rule}:${board}`);
    const keys = boxIn(parsed.topology, 3, 3);
    const pattern = fromCells(keys.filter((_, index) => (bits >> index) & 1).map(placeOf), {
      ...parsed,
      generation: 1,
    });
    const step = stepperOf(parsed);
    const hasParent = [...subsetsOf(keys)].some((live) => isSame(step(live, 0), keysOf(pattern)));
    const { result } = await solveBy("sat", { kind: "parent", pattern, margin: 0 });
    results.add(result);
    expect(result === "orphan", `${rule}:${board} ${bits}`).toBe(!hasParent);
  }
  expect(results).toContain("orphan");
});

test("a picture is completed exactly when it can be", async () => {
  const tally = new Set();
  const symbols = fc.array(fc.constantFrom(..."????O."), { minLength: 12, maxLength: 12 });
  for (const { rule, symbols: cells, period } of sample({ rule: setting, symbols, period: side(3) }, 80)) {
    const parsed = parseRule(rule);
    const keys = boxIn(parsed.topology, 4, 3);
    const writtenAs = (symbol) => keys.filter((_, index) => cells[index] === symbol);
    const starts = [...subsetsOf(writtenAs("?"))].map((chosen) => new Set([...chosen, ...writtenAs("O")]));
    const answers = cyclesAmong(starts, keys, parsed, { period }).map(([first]) => first);
    const picture = cells.join("").replace(/.{4}/g, "$&\n");
    await expectAnswers({ kind: "complete", rule, picture, period }, answers, tally);
  }
  expect(tally).toEqual(new Set(["found", "none"]));
});
