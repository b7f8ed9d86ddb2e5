import { expect, test } from "vitest";
import {
  cellsOf,
  census,
  courseAt,
  crop,
  find,
  findEntry,
  findPlacements,
  identify,
  orient,
  overlay,
  patternOf,
  translate,
  withRule,
} from "../../src/index.ts";
import { advanced } from "../analysis/patterns.js";
import { GLIDER, picture } from "../support/pictures.js";

const named = (name) => patternOf(findEntry(name));
const glider = picture(GLIDER);

/** The placements for the glider that is furthest down. */
function placementsFor(board, purpose) {
  const { x, y } = find(glider, board).matches.at(-1);
  return findPlacements(board, x + 1n, y + 1n, purpose);
}

const headingsOf = (board) =>
  find(glider, board).matches.map(({ x, y }) => courseAt(board, x + 1n, y + 1n)?.direction);
const namesOf = (placements) => [...new Set(placements.map(({ name }) => name.en))];

test.each(["B3/S23", "LifeHistory"])(
  "every eater that is offered makes a gun an oscillator, in %s",
  (rule) => {
    const board = advanced(withRule(named("Gosper glider gun"), rule), 101);
    const placements = placementsFor(board, "eat");
    expect(namesOf(placements)).toEqual(["eater 1"]);
    expect(placements).toHaveLength(6);
    for (const { pattern } of placements)
      expect(identify(advanced(overlay(board, pattern), 600))).toMatchObject({
        kind: "oscillator",
        period: 30,
      });
  },
);

test("a stream that is too fast for a Snark is turned by a buckaroo, either way", () => {
  const board = advanced(named("Gosper glider gun"), 102);
  const placements = placementsFor(board, "turn");
  expect(namesOf(placements)).toEqual(["buckaroo"]);
  expect(new Set(placements.map(({ output }) => output.direction))).toEqual(new Set(["NE", "SW"]));
  for (const { pattern, output } of placements) {
    const headings = headingsOf(advanced(overlay(board, pattern), 1500));
    expect(headings.filter((heading) => heading === output.direction).length).toBeGreaterThan(40);
  }
});

test.each(["eat", "turn"])(
  "to %s a dense stream in its middle, the gliders in the way are taken off",
  (purpose) => {
    const board = advanced(named("Gosper glider gun"), 2000);
    const { x, y } = find(glider, board).matches[5];
    const placements = findPlacements(board, x + 1n, y + 1n, purpose);
    expect(placements.length).toBeGreaterThan(2);
    for (const { pattern, removed, bounds } of placements) {
      expect(find(glider, removed.pattern).count).toBe(BigInt(removed.count));
      const later = advanced(overlay(overlay(board, removed.pattern, "xor"), pattern), 1200);
      expect(find(pattern, later).count).toBe(1n);
      const downstream = { x: bounds.x + 30n, y: bounds.y + 30n, width: 200, height: 200 };
      expect(cellsOf(crop(later, downstream))).toEqual([]);
    }
  },
);

test.each([0, 1, 2, 3])("a lone glider in phase %i is turned by a Snark, however far out it is", (phase) => {
  const board = translate(orient(advanced(glider, phase), "flip-y"), 10n ** 25n, 7);
  const placements = placementsFor(board, "turn");
  expect(namesOf(placements)).toEqual(["Snark"]);
  for (const { pattern, output } of placements)
    expect(headingsOf(advanced(overlay(board, pattern), 400))).toEqual([output.direction]);
});

test("an eater is offered only before what the glider would hit, and saves it", () => {
  const board = overlay(glider, translate(named("pulsar"), 20, 20));
  const placements = placementsFor(board, "eat");
  expect(placements.length).toBeGreaterThan(1);
  for (const { pattern, name } of placements) {
    const { objects } = census(overlay(board, pattern));
    expect(objects.map((object) => object.name.en).sort()).toEqual([name.en, "pulsar"]);
  }
});

test.each(["T20,20", "K20,20*", "P30,30"])("on the board %s, only the eater is left", (suffix) => {
  const board = picture(GLIDER, `B3/S23:${suffix}`, [2, 2]);
  const placements = placementsFor(board, "eat");
  expect(placements.length).toBeGreaterThan(0);
  for (const { pattern } of placements)
    expect(cellsOf(advanced(overlay(board, pattern), 800))).toEqual(cellsOf(pattern));
});

test("a reflector whose glider then hits a wall says so", () => {
  const placements = placementsFor(picture(GLIDER, "B3/S23:P100,100", [-30, -30]), "turn");
  expect(placements).toHaveLength(6);
  expect(placements[0]).toMatchObject({ name: { en: "Snark" }, output: { isBlocked: true } });
});

test("other ships can be eaten, and what is no ship is refused", () => {
  const lwss = named("LWSS");
  const [{ pattern }] = findPlacements(lwss, 2, 2, "eat");
  expect(cellsOf(advanced(overlay(lwss, pattern), 200))).toEqual(cellsOf(pattern));
  expect(findPlacements(lwss, 2, 2, "turn")).toEqual([]);
  expect(() => findPlacements(named("block"), 0, 0, "eat")).toThrow("no spaceship");
});
