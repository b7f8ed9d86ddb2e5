import { expect, test } from "vitest";
import { Era } from "../../src/editor/history/era.ts";
import { Ghost } from "../../src/editor/insight/ghost.ts";
import { Trail } from "../../src/editor/insight/trail.ts";
import { Universe } from "../../src/engines/universe.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { box, drawn, PATIENTLY } from "./support.js";

const MEGABYTES = 1;

async function expectGivingUp(insight, small, large) {
  insight.update(small);
  await expect.poll(() => insight.result, PATIENTLY).toBeDefined();
  insight.update(large);
  await expect.poll(() => insight.hasGivenUp, PATIENTLY).toBe(true);
  expect(insight.result).toBeUndefined();

  insight.update(undefined);
  insight.update(small);
  await expect.poll(() => insight.result, PATIENTLY).toBeDefined();
}

test("a trail that runs out of memory shows nothing, until it is asked for again", async () => {
  const era = new Era(new Universe(drawn("O", { rule: "B13/S0124" })).snapshot());
  await expectGivingUp(new Trail(MEGABYTES, () => {}), { era, reached: 4n }, { era, reached: 10n ** 6n });
});

test("so does a ghost", async () => {
  const board = new Universe(drawn("OOO")).snapshot();
  const later = new Universe({
    ...randomPattern(box(0, 0, 3000, 3000), { seed: "a" }),
    generation: 1n,
  }).snapshot();
  const subject = { board, era: new Era(board), pasteMode: "or", ahead: 2 };
  await expectGivingUp(new Ghost(MEGABYTES, () => {}), subject, { ...subject, board: later });
});
