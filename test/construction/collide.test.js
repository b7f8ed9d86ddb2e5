import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import {
  census,
  collide,
  collideAsync,
  find,
  findEntry,
  orient,
  overlay,
  parse,
  patternOf,
  translate,
  Universe,
  withRule,
} from "../../src/index.ts";
import { advanced } from "../analysis/patterns.js";
import { describeWith, SHARED } from "../support/needs.js";
import { picture } from "../support/pictures.js";

const named = (name) => patternOf(findEntry(name));
const glider = named("glider");
const universe = new Universe();
const tally = (objects) => objects.map(({ apgcode, count }) => `${count} ${apgcode}`).join();

let gliders;
beforeAll(() => {
  gliders = collide(glider, glider);
});

test("two gliders collide in 71 ways, listed by what they leave", () => {
  const outcomes = gliders.collisions.map(({ outcome }) => outcome.en);
  const countOf = (outcome) => outcomes.filter((each) => each === outcome).length;
  expect(gliders.count).toBe(71);
  expect(["nothing", "block", "glider", "eater 1"].map(countOf)).toEqual([28, 6, 2, 1]);
  expect(outcomes.filter((outcome, index) => outcome !== outcomes[index - 1])).toEqual([
    ...new Set(outcomes),
  ]);
});

test("each is two gliders, whose own census is what the list says", () => {
  const { count, collisions } = JSON.parse(JSON.stringify(gliders));
  expect(count).toBe("71");
  for (const { rle, lifespan, objects } of collisions) {
    expect(find(glider, parse(rle)).count).toBe(2n);
    const result = census(parse(rle), { universe });
    expect([String(result.lifespan), tally(result.objects)]).toEqual([lifespan, tally(objects)]);
  }
});

test.each([
  ["block", 6],
  ["beehive", 13],
  ["blinker", 12],
])("a glider hits a %s in %i ways, whichever comes first", (name, count) => {
  const [one, other] = [collide(glider, named(name)), collide(named(name), glider)];
  expect(one.count).toBe(count);
  expect(other.collisions.map(({ outcome }) => outcome)).toEqual(
    one.collisions.map(({ outcome }) => outcome),
  );
});

test("whatever comes of sending a glider at an LWSS from afar is in the list", () => {
  const lwss = named("LWSS");
  const listed = new Set(collide(lwss, glider).collisions.map(({ objects }) => tally(objects)));
  const seen = new Set();
  for (const ship of [lwss, orient(lwss, "flip-x")]) {
    for (let x = -44; x < 66; x++) {
      const start = overlay(glider, translate(advanced(ship, x & 3), x, 16));
      seen.add(tally(census(start, { universe }).objects));
    }
  }
  seen.delete(tally(census(overlay(glider, translate(lwss, 0, -50))).objects));
  expect(seen.size).toBeGreaterThan(8);
  expect([...seen].filter((outcome) => !listed.has(outcome))).toEqual([]);
});

test("a lead starts the same collisions earlier", () => {
  const [near, far] = [0, 10].map((lead) => collide(glider, named("block"), { lead }).collisions);
  expect(far.map(({ lifespan }) => lifespan - 10n)).toEqual(near.map(({ lifespan }) => lifespan));
});

test("other rules have their own collisions", () => {
  const inHighLife = collide(withRule(glider, "B36/S23"), named("block"));
  const inLife = collide(glider, named("block"));
  expect(JSON.stringify(inHighLife)).toContain("B36/S23");
  expect(inHighLife.collisions.map(({ outcome }) => outcome)).not.toEqual(
    inLife.collisions.map(({ outcome }) => outcome),
  );
  const ship = picture("OO 22", "/2/3");
  expect(collide(ship, ship).collisions[0].outcome.en).toBe("nothing");
});

test("a collision that outlasts the limit comes last, and leaves nothing that is known", () => {
  const { collisions } = collide(glider, named("block"), { limit: 50 });
  expect(collisions.at(-1)).toMatchObject({
    lifespan: null,
    objects: [],
    outcome: { en: "does not settle" },
  });
});

test("what cannot collide gives none, or says why", async () => {
  expect(collide(named("block"), named("blinker")).count).toBe(0);
  expect(() => collide(glider, named("R-pentomino"))).toThrow('"R-pentomino" does not repeat');
  await expect(collideAsync(glider, glider, { signal: AbortSignal.abort() })).rejects.toThrow();
});

describeWith(["../shared"], "Jason Summers' table of two-glider collisions", () => {
  test("has a pair that runs into each of ours", () => {
    const table = parse(readFileSync(`${SHARED}/corpus/lifewiki-2014/twoglidersyntheses.rle`));
    const early = collide(glider, glider, { lead: 1 }).collisions.map(({ pattern }) => pattern);
    // The table's first generations, one below the other.
    const film = Array.from({ length: 30 }, (_, generation) =>
      translate(advanced(table, generation), 0, 1000 * generation),
    ).reduce((all, frame) => overlay(all, frame));
    const isInTable = (start) => {
      let contact = start;
      while (find(glider, advanced(contact, 1)).count === 2n) contact = advanced(contact, 1);
      return find(contact, film).count > 0n;
    };
    expect(early.filter((start) => !isInTable(start))).toEqual([]);
  });
});
