// Every family of rules, through everything that a front end asks of a session.
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LifeError } from "../../src/core/errors.ts";
import { stateName } from "../../src/editor/tools/state-name.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { renderFrame } from "../../src/render/sample.ts";
import { makeViewport } from "../../src/render/viewport.ts";
import { families } from "../../src/rules/families/index.ts";
import { readFragment, writeFragment } from "../../src/web/storage/link.ts";
import { BLINK, BLINK_RLE } from "../support/rule-files.js";
import { at, box, goTo, listed, PATIENTLY, placesIn, select, sessionOf } from "./support.js";

const MANY_STATES = BLINK.replace("Blink", "Many").replace("n_states:4", "n_states:256");
const RULES = [
  ...[...families()].map(({ name, examples }) => [
    name,
    name === "rule file" ? "WireWorld" : examples.at(-1),
  ]),
  ["Critters on a torus", "Critters:T16,16"],
  ["a file that fills empty space", `Blink:T16,16\n${BLINK.replace("3,0,0,0,0,0", "0,0,0,0,0,3")}`],
  ["a file of 256 states", MANY_STATES],
];

const VIEW = makeViewport(64, 64, { scale: 1 });

/** The answer, or the plain words with which it is refused. Any other failure is a bug. */
const answerOrRefusal = (asked) =>
  asked.catch((error) => {
    if (!(error instanceof LifeError)) throw error;
    return error.text;
  });

describe.each(RULES)("%s", (_, rule) => {
  /** A small soup, with one cell drawn in the rule's last state. */
  async function startSession() {
    const session = await sessionOf("", {}, { memory: 64 });
    await session.run({ type: "setRule", rule }, select(-3, -3, 6, 6), {
      type: "randomFill",
      seed: "families",
    });
    const state = session.status.rule.states - 1;
    await session.run({ type: "select", bounds: null }, { type: "toggle", at: at(4, 1), state });
    return session;
  }

  test("is drawn in, run, undone, saved and linked to", async () => {
    const session = await startSession();
    const { rule: own } = session.status;
    const start = await session.ask({ type: "pattern" });
    expect(listed(start)).toContain(own.states > 2 ? `4,1:${own.states - 1}` : "4,1");
    expect(stateName(own.states - 1, own).ja).not.toBe("");

    await session.run(goTo(5), "back", "back");
    const cells = await session.cells();
    expect(cells).toEqual(listed(referenceAdvance(start, 3)));
    await session.run({ type: "toggle", at: at(6, 6) }, "undo");
    expect(await session.cells()).toEqual(cells);

    const { backup } = await session.ask({ type: "backup", undoSteps: true });
    const arrivals = [{ type: "restore", backup: JSON.parse(JSON.stringify(backup)), fresh: true }];
    for (const format of ["rle", "mc"]) {
      const fragment = await writeFragment([await session.ask({ type: "export", format })]);
      arrivals.push({ type: "open", source: { data: readFragment(fragment).data } });
    }
    await session.run("clear");
    const later = listed(referenceAdvance(start, 6));
    for (const arrival of arrivals) {
      const elsewhere = await sessionOf("", {}, { memory: 64 });
      await elsewhere.run(arrival, goTo(6));
      expect([elsewhere.status.rule.id, await elsewhere.cells()]).toEqual([own.id, later]);
      await elsewhere.run("clear");
    }
  });

  test("has a ghost, a trail, neighbours, explanations and pictures, and is counted or says why not", async () => {
    const session = await startSession();
    const start = await session.ask({ type: "pattern" });
    const frames = [0, 1, 2, 3, 4].map((generations) => referenceAdvance(start, generations));
    const placesOf = ({ tree }) => placesIn(renderFrame(tree, VIEW));
    await session.run({ type: "set", ghost: 2, trail: true }, goTo(2));
    const layer = (name) => async () => placesIn((await session.scene())[name]) ?? [];
    await expect.poll(layer("ghost"), PATIENTLY).toEqual(placesOf(frames[4]));
    const lived = frames.slice(0, 3).flatMap(placesOf);
    await expect
      .poll(async () => (await layer("trail")()).sort(), PATIENTLY)
      .toEqual([...new Set(lived)].sort());

    await session.run({ type: "set", neighbours: true });
    const { cells, neighbours } = await session.ask({
      type: "scene",
      viewport: makeViewport(24, 24, { scale: 1 }),
    });
    expect(neighbours.fates).toHaveLength(cells.samples.length);

    const stateAt = (pattern, place) => {
      const cell = listed(pattern).find((each) => each.split(":")[0] === place);
      return cell ? Number(cell.split(":")[1] ?? 1) : 0;
    };
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [-2, 1],
      [4, 1],
    ]) {
      const { state, next, title, text } = await session.ask({ type: "explain", at: at(x, y) });
      expect([state, next]).toEqual([frames[2], frames[3]].map((frame) => stateAt(frame, `${x},${y}`)));
      expect(JSON.stringify([title, text])).not.toMatch(/undefined|NaN/);
    }

    const census = await answerOrRefusal(session.ask({ type: "census" }));
    expect(census.generation === 2n || /cannot be/.test(census.en)).toBe(true);

    // A board keeps short the trial run that plans a GIF.
    await session.run({ type: "setBoard", board: "T16,16", force: true });
    for (const format of ["png", "svg", "gif"]) {
      const options = { scale: 4, frames: 2, bounds: box(-8, -8, 16, 16) };
      expect((await session.ask({ type: "picture", format, options })).length).toBeGreaterThan(50);
    }
  });
});

test("a cell of a table is explained by its states, and a random fill has all of them", async () => {
  const session = await sessionOf("", { rule: "WireWorld" });
  await session.run({ type: "toggle", at: at(0, 0) }, { type: "toggle", at: at(1, 0), state: 3 });
  expect(await session.ask({ type: "explain", at: at(1, 0) })).toMatchObject({
    title: { en: "Wire", ja: "導線" },
    text: { en: "Next it becomes: Electron head." },
  });
  await session.run(select(0, 0, 8, 8), { type: "randomFill", seed: "wires" });
  expect(new Set((await session.cells()).map((cell) => cell.split(":")[1] ?? "1"))).toEqual(new Set("123"));
});

describe("a rule file", () => {
  const zipOf = (files) =>
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)])),
    );
  const open = (source) => ({ type: "open", source });

  test("leaves the board's edges as they are", async () => {
    const session = await sessionOf("O", { rule: "B3/S23:T20,20" });
    expect((await session.run({ type: "setRule", rule: BLINK })).topology.shape).toBe("torus");
  });

  test.each([
    ["alone", BLINK],
    ["in a post", `Try this:\n[code]${BLINK}[/code]`],
    ["in a zip", zipOf({ "Rules/Blink.rule": BLINK })],
  ])("that comes %s is handed to the front end", async (_, data) => {
    const session = await sessionOf();
    await expect(session.run(open({ data }))).rejects.toMatchObject({ name: "RulesOnlyError" });
    expect(await session.ask({ type: "ruleFiles", source: { data } })).toEqual([BLINK]);
  });

  test("that is missing is named, and then serves the pattern, its choices and its name", async () => {
    const session = await sessionOf();
    await expect(session.run(open({ data: BLINK_RLE }))).rejects.toMatchObject({ ruleName: "Blink" });
    const source = { data: BLINK_RLE, rules: [BLINK] };
    expect((await session.run(open(source), "step")).population).toBe(2n);
    const { choices } = await session.ask({ type: "choices", source, limit: 1 });
    expect(choices[0].pattern.rule.name).toBe("Blink");
    const { topology } = await session.run({ type: "setRule", rule: "Blink:T20,20", rules: [BLINK] });
    expect(topology.width).toBe(20);
  });
});
