// Edited work stays until the user deletes it, and the user can always see when it is not saved.
import { expect, test } from "vitest";
import { appReady } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "../web/app-driver.js";
import {
  asksBeforeLeaving,
  drawCells,
  isStored,
  listsRows,
  notice,
  openTab,
  reload,
  saveWarning,
  setQuota,
  storedRecords,
  visitAgain,
} from "./support.js";

const RECENT = "Recent work";
const GLIDER_FILE = ["glider.rle", "x = 3, y = 3\nbo$2bo$3o!"];

async function withDrawing(app, cells) {
  await drawCells(app, cells);
  await isStored(app, cells);
  return app;
}

describeWith(["chromium"], "recent work", () => {
  const open = useApp();

  test("a drawing stays after a download and another pattern, and one Undo undoes opening it", async () => {
    const app = await withDrawing(await open(), 3);
    await app.click("Share");
    await app.download("RLE");
    await app.press("Escape");
    await app.drop(...GLIDER_FILE);
    await app.shows({ population: 5 });
    await listsRows(app, RECENT, [3]);
    await app.click(/pop 3/);
    await app.shows({ population: 3 });
    await app.click("Undo");
    await app.shows({ population: 5 });
  });

  test("edits that another pattern follows at once stay too", async () => {
    const app = await withDrawing(await open(), 3);
    await app.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, GLIDER_FILE);
    await app.shows({ population: 5 });
    await listsRows(app, RECENT, [2]);
  });

  test("visits that edit nothing leave no rows, and the first edit leaves one", async () => {
    let app = await withDrawing(await open(), 3);
    for (let visit = 0; visit < 3; visit++) {
      app = await visitAgain(app);
      await listsRows(app, RECENT, []);
      await app.press("Escape");
      await app.click("Step");
      await isStored(app, 0, { generation: "1" });
      await app.click("Reset");
      await eventually(() => storedRecords(app)).not.toContainEqual(
        expect.objectContaining({ generation: "1" }),
      );
    }
    // The tab's own draft, the one that it carried on from, and an older copy that goes at the next visit.
    expect((await storedRecords(app)).length).toBeLessThanOrEqual(3);
    await withDrawing(app, 4);
    await listsRows(app, RECENT, [3]);
  });

  test("an unedited second tab keeps its board, and no tab can delete another's", async () => {
    const first = await withDrawing(await open(), 3);
    const second = await openTab(first);
    await withDrawing(first, 2);
    await listsRows(first, RECENT, [3]);
    await first.button(/Open in another tab/).waitFor();
    expect(await first.button(/^Delete/).count()).toBe(0);
    await reload(second);
    await second.shows({ population: 3 });
  });

  test("where tabs cannot see each other's locks, one whose row is deleted stores its board again", async () => {
    const first = await open();
    await first.page.context().addInitScript(() => {
      LockManager.prototype.query = async () => ({ held: [] });
    });
    await reload(first);
    await withDrawing(first, 3);
    const [{ id }] = await storedRecords(first);
    const second = await withDrawing(await openTab(first), 2);
    await listsRows(second, RECENT, [3]);
    await second.click(/^Delete/, "Delete");
    await isStored(first, 3, { id: expect.not.stringMatching(id) });
    await reload(first);
    await first.shows({ population: 3 });
  });

  test("a full store stays in sight, leaving asks first, and every board is written once there is room", async () => {
    const app = await open();
    await setQuota(app, 1);
    await drawCells(app, 3);
    await app.button("Not saved").waitFor();
    await app.drop(...GLIDER_FILE);
    await app.shows({ population: 5 });
    await app.click("Not saved");
    await app.page
      .getByText(/storage is full/)
      .first()
      .waitFor();
    await listsRows(app, RECENT, [3]);
    await app.press("Escape");
    expect(await asksBeforeLeaving(app)).toBe(true);

    await setQuota(app, undefined);
    await saveWarning(app).waitFor({ state: "detached" });
    expect(await app.page.getByTestId("notice").count()).toBe(0);
    expect(await asksBeforeLeaving(app)).toBe(false);
    await appReady(app.page);
    await app.shows({ population: 5 });
    await listsRows(app, RECENT, [3]);
  });

  test("with no room for its history a draft keeps its cells, says so, and leaves the fuller record", async () => {
    const app = await withDrawing(await open(), 3);
    const [fuller] = await storedRecords(app);
    await app.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record, key) {
        if (!(record.boards?.length > 1)) return put.call(this, record, key);
        this.transaction.abort();
        throw new DOMException("No room.", "QuotaExceededError");
      };
    });
    for (const cells of [4, 5]) {
      await app.page.mouse.click(...Object.values(await app.at(cells * 90, -100)));
      await isStored(app, cells);
    }
    await app.button("Partly saved").waitFor();
    await notice(app).toMatch(/cells are saved, but not all of their history/);
    expect(await storedRecords(app)).toHaveLength(2);
    expect(await storedRecords(app)).toContainEqual(fuller);

    expect(await asksBeforeLeaving(app)).toBe(false);
    await appReady(app.page);
    await app.shows({ population: 5 });
    await listsRows(app, RECENT, [3]);
  });

  test("a cleared board leaves no row, whether another pattern or another visit follows it", async () => {
    let app = await withDrawing(await open(), 0);
    await app.drop(...GLIDER_FILE);
    await isStored(app, 5);
    expect(await storedRecords(app)).toHaveLength(1);
    app = await visitAgain(await withDrawing(app, 0));
    await app.page.mouse.click(...Object.values(await app.at()));
    await isStored(app, 1);
    await listsRows(app, RECENT, []);
  });

  test("leaving asks while an edit waits for a busy worker", async () => {
    const app = await withDrawing(await open(), 3);
    const [worker] = app.page.workers();
    // A synchronous request holds the worker, as the backup of a giant does, until the test answers it.
    const held = new Promise((resolve) => app.page.context().route("**/hold", resolve));
    const busy = worker.evaluate(() => {
      const request = new XMLHttpRequest();
      request.open("GET", "/hold", false);
      request.send();
    });
    const route = await held;
    await app.page.mouse.click(...Object.values(await app.at(0, 100)));
    expect(await asksBeforeLeaving(app)).toBe(true);
    await route.fulfill({ body: "" });
    await busy;
    await isStored(app, 4);
  });
});
