import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "../web/app-driver.js";
import {
  drawCells,
  GUN_CELLS,
  isStored,
  notice,
  openTab,
  reload,
  shareLink,
  storedRecords,
} from "./support.js";

const [STORE_V1, STORE_V2, STORE_V3] = ["store-v1.json", "store-v2.json", "store-v3.json"].map((name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")),
);

describeWith(["chromium"], "keeping work", () => {
  const open = useApp();

  test("Clear, reload and Undo bring the drawing back", async () => {
    const app = await open();
    await drawCells(app, 4);
    const drawing = await app.copied();
    await app.click("Clear");
    await isStored(app, 0);
    await reload(app);
    await app.shows({ population: 0 });
    await app.click("Undo");
    await app.shows({ population: 4 });
    expect(await app.copied()).toBe(drawing);
  });

  test("Undo, reload and Redo bring it back too", async () => {
    const app = await open();
    await drawCells(app, 3);
    await isStored(app, 3);
    await app.click("Undo", "Undo");
    await isStored(app, 1);
    await reload(app);
    await app.click("Redo", "Redo");
    await app.shows({ population: 3 });
  });

  test("a reload keeps the generation, the way back to the start, the view, and the one draft", async () => {
    const app = await open("?board=classic");
    await app.drag(await app.at(), await app.at(200, 90), { button: "right" });
    await app.page.mouse.click(...Object.values(await app.at()));
    await app.click("Step");
    await isStored(app, 0, { generation: "1" });
    await reload(app);
    await app.shows({ generation: 1 });
    await app.click("Reset");
    await app.shows({ generation: 0, population: 1 });
    await app.page.mouse.click(...Object.values(await app.at()));
    await app.shows({ population: 0 });
    await isStored(app, 0, { generation: "0" });
    expect(await storedRecords(app)).toHaveLength(1);
  });

  test("a reload goes on to the generation that was on show, though the store is behind", async () => {
    const app = await open();
    await app.click("Step");
    await isStored(app, 39, { generation: "1" });
    await app.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {};
    });
    await app.goTo(90);
    await app.shows({ generation: 90 });
    expect(await storedRecords(app)).toMatchObject([{ generation: "1" }]);
    await reload(app);
    await app.shows({ generation: 90, population: GUN_CELLS + 15 });
  });

  test("a new visit carries on from the last, in a draft of its own", async () => {
    const first = await open();
    await drawCells(first, 3);
    await isStored(first, 3);
    const second = await openTab(first);
    await first.page.close();
    await second.shows({ population: 3 });
    await drawCells(second, 5);
    await isStored(second, 5);
    await isStored(second, 3);
  });

  test.each(["new", "duplicated"])("a %s tab and the first never overwrite each other", async (kind) => {
    const first = await open();
    await drawCells(first, 2);
    await isStored(first, 2);
    const second = await openTab(first, { duplicate: kind === "duplicated" });
    for (const [tab, cells] of [
      [second, 4],
      [first, 3],
      [second, 6],
    ]) {
      await drawCells(tab, cells);
      await isStored(tab, cells);
    }
    for (const [tab, population] of [
      [first, 3],
      [second, 6],
    ]) {
      await reload(tab);
      await tab.shows({ population });
    }
  });

  test("what version 1 stored still opens", async () => {
    const app = await open();
    await storedRecords(app, STORE_V1);
    await reload(app);
    await app.shows({ generation: 0, population: 0 });
    await app.click("Undo");
    await app.shows({ generation: 8, population: 6 });
    await app.click("Open", /^はじめてのグライダー.*pop 5/);
    await app.shows({ generation: 4, population: 5 });
    expect(await app.copied()).toContain("rule = B36/S23:T20,20");
  });

  test("what version 2 stored still opens, with its redo", async () => {
    const app = await open();
    await storedRecords(app, STORE_V2);
    await reload(app);
    await app.shows({ generation: 0, population: 6 });
    await app.click("Redo");
    await app.shows({ generation: 4, population: 5 });
    await app.click("Undo", "Undo");
    await app.shows({ generation: 0, population: 5 });
  });

  test("what version 3 stored still opens, with the rule file that it needs", async () => {
    const app = await open();
    await storedRecords(app, STORE_V3);
    await reload(app);
    await app.shows({ generation: 2, population: 5 });
    await app.click("Open", /^Fade/);
    await app.shows({ generation: 0, population: 3 });
    await isStored(app, 3, { kind: "draft" });
    await reload(app);
    await app.click("Step");
    await app.shows({ generation: 1, population: 2 });
    const receiver = await open(await shareLink(app));
    await receiver.click("Step");
    await receiver.shows({ generation: 2, population: 0 });
  });

  test("only drafts with no edits are tidied away, however old and many the others are", async () => {
    const app = await open();
    const records = {};
    const add = (id, years, fields) => {
      const time = Date.now() - years * 365 * 86_400_000;
      records[`label/${id}`] = { ...STORE_V1["label/draft1"], id, time, ...fields };
      records[`backup/${id}`] = STORE_V1["backup/draft1"];
      return id;
    };
    const kept = [
      add("save", 50, { kind: "save", unsaved: false }),
      ...Array.from({ length: 40 }, (_, years) => add(`edited${years}`, years, { unsaved: true })),
      ...Array.from({ length: 5 }, (_, years) => add(`clean${years}`, years + 1, { unsaved: false })),
    ];
    add("sixth clean", 45, { unsaved: false });
    await storedRecords(app, records);
    await reload(app);
    await eventually(async () => (await storedRecords(app)).map(({ id }) => id).sort()).toEqual(kept.sort());
  });

  test("the speed, the trail and following outlive a reload", async () => {
    const app = await open();
    await app.press("Space", "+", "+", "Shift+T", "t");
    await isStored(app, 39);
    await eventually(() => app.page.getByText("30 gen/s").count()).toBeGreaterThan(0);
    // Keys wait their turn behind the worker, so the last two may not have been acted on yet.
    await app.page.waitForFunction(() =>
      ["trail", "follow"].every((name) => localStorage.getItem(`lifegame.v1.${name}`) === "on"),
    );
    await reload(app);
    await app.page.getByText("30 gen/s").first().waitFor();
    await app.click("More");
    for (const name of [/^Trail/, /^Follow/])
      expect(await app.page.getByRole("checkbox", { name }).isChecked()).toBe(true);
  });

  test("a damaged draft is said, and left as it is", async () => {
    const app = await open();
    const label = { ...STORE_V1["label/draft1"], time: Date.now() };
    await storedRecords(app, { "label/draft1": label, "backup/draft1": { version: 1, boards: 7 } });
    await reload(app);
    await notice(app).toMatch(/cannot be read/);
    await app.shows({ population: GUN_CELLS });
    await drawCells(app, 2);
    await isStored(app, 2);
    expect(await storedRecords(app)).toContainEqual(label);
  });

  test("a blocked store is said, and the app works without it", async () => {
    const app = await open();
    await app.page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      IDBFactory.prototype.open = refuse;
      for (const name of ["sessionStorage", "localStorage"])
        Object.defineProperty(window, name, { get: refuse });
    });
    await reload(app);
    await notice(app).toMatch(/not being saved/);
    await drawCells(app, 3);
    await app.click("Step");
    await app.shows({ generation: 1 });
  });

  test.each([
    ["is ended without a word", () => void setTimeout(() => self.close())],
    ["has a bug", () => void setTimeout(() => Promise.reject(new Error("planted")))],
  ])("if the worker %s, the work comes back with its undo", async (_, kill) => {
    const app = await open();
    await drawCells(app, 3);
    await isStored(app, 3);
    for (const generation of [1, 2]) {
      const [worker] = app.page.workers();
      await worker.evaluate(kill);
      await eventually(() => app.page.workers().some((other) => other !== worker)).toBe(true);
      await notice(app).toMatch(/your work is back/);
      await app.click("Dismiss", "Step");
      await app.shows({ generation });
      await isStored(app, 0, { generation: String(generation) });
    }
    await app.click("Undo", "Undo");
    await app.shows({ generation: 0, population: 2 });
  });
});
