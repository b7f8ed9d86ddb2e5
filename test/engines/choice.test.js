// The policy alone, against imagined engines whose pace is known.
import { expect, test } from "vitest";
import { findEntry } from "../../src/catalogue/lookup.ts";
import { patternOf } from "../../src/catalogue/pattern-of.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { EngineChoice } from "../../src/engines/choice.ts";
import { GRID } from "../../src/engines/grid/grid.ts";
import { HASHLIFE } from "../../src/engines/hashlife/hashlife.ts";
import { ThreadCount } from "../../src/engines/hashlife/thread-count.ts";
import { TILES } from "../../src/engines/tiles/tiles.ts";
import { fromCells } from "../../src/pattern/pattern.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { INFINITE, makeTopology } from "../../src/rules/topology.ts";
import { opposedStreams } from "../support/streams.js";

const onPlane = () => new EngineChoice([HASHLIFE, TILES], { topology: INFINITE });
const onBoard = () => new EngineChoice([GRID, TILES], { topology: makeTopology("torus", 3200, 1600) });

/** The milliseconds that a run takes, given each engine's pace after it has worked for so long. */
function simulate(choice, first, generations, paces, busyTiles) {
  const worked = Object.fromEntries(Object.keys(paces).map((name) => [name, 0]));
  while (choice.chosen.name !== first) choice.avoid([choice.chosen]);
  for (let left = generations; left > 0; ) {
    const { name } = choice.chosen;
    const done = Math.ceil(4 / paces[name](worked[name]));
    worked[name] += 4;
    left -= done;
    choice.record({ countTiles: () => 20_000, busyTiles }, 4, BigInt(done), BigInt(Math.max(left, 0)));
  }
  return Object.values(worked).reduce((sum, ms) => sum + ms);
}

test("the first guess for 20,000 generations is HashLife for a breeder, and tiles for a soup", () => {
  const soup = randomPattern(makeBounds(0, 0, 256, 256), { seed: "guess" });
  const guesses = [patternOf(findEntry("breeder")), soup].map(({ tree }) => {
    const choice = onPlane();
    choice.start(tree, 20_000n);
    return choice.chosen.name;
  });
  expect(guesses).toEqual(["hashlife", "tiles"]);
});

test("a right guess loses only a few percent to trials", () => {
  const time = simulate(onPlane(), "tiles", 100_000, { tiles: () => 0.1, hashlife: () => 4 });
  expect(time).toBeLessThan(1.1 * 10_000);
});

test("HashLife takes over a long run even if it starts out slower", () => {
  const paces = { tiles: () => 0.1, hashlife: (ms) => 2 ** (-ms / 50) };
  expect(simulate(onPlane(), "tiles", 1e12, paces)).toBeLessThan(3000);
});

test("slices that a rounded clock calls 0 ms do not shut HashLife out", () => {
  const choice = onPlane();
  for (let step = 0; step < 50; step++) choice.record({ countTiles: () => 9 }, 0, 1n, 0n);
  expect(simulate(choice, "tiles", 1e9, { tiles: () => 0.1, hashlife: () => 1e-9 })).toBeLessThan(1000);
});

test("tiles take chaos over from HashLife", () => {
  expect(simulate(onPlane(), "hashlife", 100_000, { tiles: () => 0.1, hashlife: () => 4 })).toBeLessThan(
    12_000,
  );
});

test("tiles take over a board that has gone quiet, and the grid one that has filled", () => {
  expect(simulate(onBoard(), "grid", 1e6, { grid: () => 0.2, tiles: () => 0.01 })).toBeLessThan(12_000);
  expect(simulate(onBoard(), "tiles", 50_000, { grid: () => 0.2, tiles: () => 1 })).toBeLessThan(12_000);
});

test.each(["a", "b", "c", "d"])(
  "among four contenders, a run that starts on %s finds the fastest",
  (first) => {
    const paces = { a: () => 4, b: () => 2, c: () => 0.1, d: () => 8 };
    const choice = new EngineChoice(
      Object.keys(paces).map((name) => ({ ...TILES, name })),
      {},
    );
    expect(simulate(choice, first, 100_000, paces)).toBeLessThan(12_000);
    expect(choice.chosen.name).toBe("c");
  },
);

test("a large sparse pattern starts on HashLife for a few thousand generations, and on tiles for a few", () => {
  const { tree } = fromCells(opposedStreams(0, 600));
  const guesses = [2048n, 20n].map((generations) => {
    const choice = onPlane();
    choice.start(tree, generations);
    return choice.chosen.name;
  });
  expect(guesses).toEqual(["hashlife", "tiles"]);
});

test("tiles get no trial on a pattern so busy that they could not win it", () => {
  const paces = { hashlife: () => 0.25, tiles: () => expect.unreachable() };
  expect(simulate(onPlane(), "hashlife", 100_000, paces, 20_000)).toBe(25_000);
});

test("the winner of a trial keeps a pattern of like size through short calls and edits, but not another", () => {
  const soup = (side) => randomPattern(makeBounds(0, 0, side, side), { seed: "size" }).tree;
  const choice = onPlane();
  simulate(choice, "tiles", 1e6, { tiles: () => 0.1, hashlife: () => 0.01 });
  const guesses = [1200, 64].map((side) => {
    choice.start(soup(side), 64n);
    return choice.chosen.name;
  });
  expect(guesses).toEqual(["hashlife", "tiles"]);
});

test("the number of HashLife's threads settles where new nodes come fastest", () => {
  const mostUsed = (rateOn) => {
    const count = new ThreadCount();
    const slices = new Map();
    for (let slice = 0; slice < 3000; slice++) {
      const threads = count.current;
      slices.set(threads, (slices.get(threads) ?? 0) + 1);
      count.record({ ms: 4, nodes: rateOn(threads), threads }, 24);
    }
    return [...slices].find(([, used]) => used > 0.9 * 3000)?.[0];
  };
  expect([() => 100, (threads) => Math.min(threads, 8), (threads) => threads].map(mostUsed)).toEqual([
    1, 8, 24,
  ]);
});

test("a winner that an edit makes slow hands the pattern back at once, however long the session has been", () => {
  const choice = onPlane();
  simulate(choice, "tiles", 1e7, { tiles: () => 0.1, hashlife: () => 0.01 });
  choice.start(randomPattern(makeBounds(0, 0, 2000, 2000), { seed: "size" }).tree, 64n);
  expect(choice.chosen.name).toBe("hashlife");
  for (let slice = 0; slice < 50 && choice.chosen.name === "hashlife"; slice++)
    choice.record({ countTiles: () => 20_000 }, 4, 1n, 0n);
  expect(choice.chosen.name).toBe("tiles");
});

test("HashLife that needs a tenth of a second to speed up keeps a run that would take tiles many seconds", () => {
  const paces = { hashlife: (ms) => (ms < 100 ? 1 : 1e-6), tiles: () => expect.unreachable() };
  expect(simulate(onPlane(), "hashlife", 100_000, paces)).toBe(104);
});
