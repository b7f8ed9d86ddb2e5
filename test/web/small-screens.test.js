import { describe, expect, test } from "vitest";
import { PHONE } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

const phoneOf = (width, height) => ({ ...PHONE, viewport: { width, height }, deviceScaleFactor: 1 });

/** Where the white of a bounded board is on the page. */
const boardBox = (app) =>
  app.board.evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const [xs, ys] = [new Set(), new Set()];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel] < 255) continue;
      xs.add(pixel % width);
      ys.add(Math.floor(pixel / width));
    }
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x: left + x, y: top + y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
  });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What is wrong with the layout: a board that is cut off, or any two things that lie on each other. */
async function faults(app) {
  const [cells, stage] = await Promise.all([boardBox(app), app.board.boundingBox()]);
  const controls = await app.page
    .locator(".island, .caption, .notice, .picker")
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((element) => [element.className, element.getBoundingClientRect().toJSON()]),
    );
  const boxes = [["cells", cells], ...controls];
  const isWhole =
    cells.width < stage.width && cells.height < stage.height && Math.abs(cells.width - cells.height) < 3;
  return [
    ...(isWhole ? [] : ["the board is cut off"]),
    ...boxes.flatMap(([name, box], index) =>
      boxes
        .slice(index + 1)
        .flatMap(([other, otherBox]) => (overlap(box, otherBox) ? `${other} covers ${name}` : [])),
    ),
  ];
}

async function tapCells(app, ...cells) {
  const { x, y, width } = await boardBox(app);
  for (const [column, row] of cells) {
    await app.page.touchscreen.tap(x + ((column + 0.5) * width) / 20, y + ((row + 0.5) * width) / 20);
  }
}

const tapTab = (app, name) => app.page.getByRole("tab", { name }).tap();

describeWith(["chromium"], "on a small screen", () => {
  const open = useApp();

  describe.each([
    [320, 568],
    [568, 300],
    [844, 340],
  ])("of %i×%i", (width, height) => {
    test("the classic board is drawn on by touch, and stays whole and uncovered", async () => {
      const app = await open("?board=classic", phoneOf(width, height));
      await eventually(() => faults(app)).toEqual([]);
      await tapCells(app, [0, 0], [19, 0], [0, 19], [19, 19], [10, 10]);
      await app.shows({ population: 5 });
      await app.button("Step").tap();
      await eventually(() => app.text("verdict")).toContain("still life");
      expect(await faults(app)).toEqual([]);

      const before = await boardBox(app);
      await tapTab(app, "Learn");
      await app.page.locator(".example").first().waitFor();
      await eventually(() => faults(app)).toEqual([]);
      await tapTab(app, "Learn");
      await eventually(() => boardBox(app)).toEqual(before);
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });

  test("the cells move clear of the opened edit bar and of a long note", async () => {
    const app = await open("?board=classic", phoneOf(360, 740));
    await tapCells(app, [0, 0], [1, 0], [0, 1], [1, 1]);
    await app.shows({ population: 4 });
    await app.press("a");
    await app.page.locator(".edit-bar [aria-expanded]").tap();
    await app.page.locator(".more-actions").waitFor();
    await eventually(() => faults(app)).toEqual([]);

    await app.press("Escape", "f");
    await app.button("Step").tap();
    await app.shows({ generation: 1 });
    await tapCells(app, [10, 10]);
    await app.shows({ population: 5 });
    await app.button("Back").tap();
    await app.button("Drop later edits").waitFor();
    await eventually(() => faults(app)).toEqual([]);
  });

  test("the cells move clear of an error, and back when it is dismissed", async () => {
    const app = await open("?board=classic", phoneOf(320, 568));
    await eventually(() => faults(app)).toEqual([]);
    const before = await boardBox(app);
    await app.drop("broken.rle", "x = 3, y = 3, rule = B9/S23\nbo$2bo$3o!");
    await app.button("Dismiss").waitFor();
    await eventually(() => faults(app)).toEqual([]);
    await app.button("Dismiss").tap();
    await eventually(() => boardBox(app)).toEqual(before);
  });

  test("a Japanese line never breaks inside the name of a generation", async () => {
    const app = await open("?board=classic&lang=ja", phoneOf(320, 568));
    await tapCells(app, [5, 5]);
    await app.button("進む").tap();
    const verdict = app.page.getByTestId("verdict");
    await eventually(() => verdict.textContent()).toMatch(/^第\W?1\W?世代/);
    const tops = await verdict.evaluate((element) => {
      element.style.cssText = "width: 0; word-break: normal";
      const range = new Range();
      range.setStart(element.firstChild, 0);
      range.setEnd(element.firstChild, element.textContent.indexOf("世") + 1);
      return [...range.getClientRects()].map(({ top }) => top);
    });
    expect(new Set(tops).size).toBe(1);
  });

  test("a tapped object's name is above the fold of Inspect, with no caption on it", async () => {
    const app = await open("", phoneOf(360, 740));
    await tapTab(app, "Inspect");
    await app.button("Census").waitFor();
    const { x, y } = await app.at(-80, 0);
    await app.page.touchscreen.tap(x, y);
    await app.button("Eat it").waitFor();
    const [first, last] = await Promise.all(
      ["Identify", "Collide"].map((name) => app.button(name).boundingBox()),
    );
    expect(last.y).toBe(first.y);
    expect(await app.page.getByTestId("detail").count()).toBe(0);
  });

  test("Back closes a dialog, then a sheet, and only then leaves", async () => {
    const app = await open("", phoneOf(320, 568));
    const { page } = app;
    const back = () => page.evaluate(() => history.back());
    await tapTab(app, "Patterns");
    await app.button("More").tap();
    await page.getByRole("dialog").waitFor();
    await back();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await page.getByRole("tabpanel").count()).toBe(1);
    await back();
    await page.getByRole("tabpanel").waitFor({ state: "hidden" });
    await app.shows({ population: 5 });

    // A sheet that was closed by its own button does not cost a press of Back.
    await app.button("More").tap();
    await app.button("Close").tap();
    await back();
    await page.waitForURL("about:blank");
  });

  test("a tap outside a dialog closes it and presses nothing", async () => {
    const app = await open("", phoneOf(844, 340));
    const { x, y } = await app.button("Clear").boundingBox();
    await app.page.locator(".counters").tap();
    await app.page.getByRole("dialog").waitFor();
    await app.page.touchscreen.tap(x + 20, y + 20);
    await app.page.getByRole("dialog").waitFor({ state: "detached" });
    await app.button("Step").tap();
    await app.shows({ generation: 1, population: 5 });
  });

  test("an explanation leaves when the finger presses something else", async () => {
    const app = await open("", phoneOf(320, 568));
    await tapTab(app, "Learn");
    await app.page.locator(".example").first().waitFor();
    const { x, y } = await app.at(0, -20);
    await app.page.touchscreen.tap(x, y);
    await app.page.getByTestId("detail").waitFor();
    await app.button("Step").tap();
    await app.page.getByTestId("detail").waitFor({ state: "detached" });
  });
});
