import { expect, onTestFinished, test, vi } from "vitest";
import { nextTurn } from "../../src/core/task.ts";
import { Turns } from "../../src/editor/turns.ts";
import { PATIENTLY } from "./support.js";

test("a key waits for the work of earlier keys, and for the work that this leads to", async () => {
  const turns = new Turns({ subscribe() {} });
  const done = [];
  const work = (name) =>
    turns.track(
      nextTurn()
        .then(nextTurn)
        .then(() => done.push(name)),
    );
  turns.take(() => work("paste").then(() => work("move")));
  turns.take(() => done.push("place"));
  expect(turns.hasBacklog).toBe(true);
  await expect.poll(() => done, PATIENTLY).toEqual(["paste", "move", "place"]);
});

test("a key with nothing before it is handled at once, and none waits for ever", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const turns = new Turns({ subscribe() {} });
  const done = [];
  turns.take(() => done.push("first"));
  expect(done).toEqual(["first"]);
  turns.track(new Promise(() => {}));
  turns.take(() => done.push("second"));
  await nextTurn().then(nextTurn);
  expect(done).toEqual(["first"]);
  vi.runAllTimers();
  expect(done).toEqual(["first", "second"]);
});
