import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { appReady, PHONE } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

const fixture = (name) =>
  readFileSync(new URL(`../puzzles/fixtures/${name}`, import.meta.url), "utf8").trim();

const TOAD = "x = 4, y = 2\nb3o$3o!";

const inDialog = ({ page }, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: typeof name === "string" });

const says = (app, words) => eventually(() => app.text("puzzle-note")).toContain(words);

async function showPuzzles(app) {
  await app.showPanel("Learn");
  await app.click("Puzzles");
}

/** Clicks a cell of a puzzle's view, which is so many cells wide. */
async function clickCell({ page }, column, row, columns) {
  const surface = page.getByTestId("puzzle-surface");
  const size = (await surface.boundingBox()).width / columns;
  await surface.click({ position: { x: (column + 0.5) * size, y: (row + 0.5) * size } });
}

describeWith(["chromium"], "puzzles and the glossary in the app", () => {
  const open = useApp();

  async function openToad(options) {
    const app = await open("", options);
    await app.drop("toad.rle", TOAD);
    await app.shows({ population: 6, generation: 0 });
    return app;
  }

  test("a puzzle is failed, solved and remembered on a phone, and the user's board and undo are as they were", async () => {
    const app = await openToad(PHONE);
    await showPuzzles(app);
    await app.click("Start");
    await clickCell(app, 1, 1, 5);
    await app.click("Check");
    await says(app, "Not yet. 1 ring is on a cell that will be empty.");
    await app.click("Try again");
    await clickCell(app, 2, 2, 5);
    await app.click("Check");
    await says(app, "You did it!");
    await app.press("Delete", "Control+Z", "Escape");
    await app.shows({ population: 6, generation: 0 });
    expect(await app.button("Redo").getAttribute("aria-disabled")).toBe("true");

    await app.page.reload();
    await appReady(app.page);
    await showPuzzles(app);
    await app.page.getByText("1 of 28 solved").waitFor();
    await app.click("Carry on");
    await app.page.getByRole("heading", { name: "2. A cell is born" }).waitFor();
  });

  test("a part is placed, turned and run by keyboard alone, and stored progress of version 1 is shown", async () => {
    const app = await open();
    const { "lifegame.puzzle.aim-a-glider": _, ...others } = JSON.parse(fixture("progress-v1.json"));
    await app.page.evaluate((records) => Object.assign(localStorage, records), others);
    await showPuzzles(app);
    await app.page.getByText("27 of 28 solved").waitFor();
    await eventually(() => app.page.locator(":focus").textContent()).toBe("Carry on");
    await app.press("Enter");
    await app.page.locator(".puzzle-board:focus").waitFor();
    await app.press("Enter", "r", "r", "r", "ArrowRight", "Space");
    await says(app, "You did it!");
    await app.press("Space");
    await app.page.getByRole("heading", { name: "15. Knock it out" }).waitFor();
  });

  test("a board is made into a link that another user solves", async () => {
    const maker = await openToad();
    await maker.click("Share", "Make it a puzzle");
    await clickCell(maker, 4, 3, 10);
    await maker.page.getByLabel("Title (optional)").fill("For class 4");
    await maker.page.getByLabel("Link to the puzzle").waitFor();
    const link = await maker.copied(() => maker.click("Copy link"));
    await maker.press("Escape");
    await maker.shows({ population: 6 });

    const player = await open(link);
    await player.page.getByRole("heading", { name: "For class 4" }).waitFor();
    await clickCell(player, 4, 3, 10);
    await inDialog(player, "Run").click();
    await says(player, "You did it!");
  });

  test("a link's words stay text, its puzzle outlives a reload, and a damaged one is explained", async () => {
    const link = fixture("link-v1.txt");
    const app = await open(link);
    await app.page.getByRole("heading", { name: "<b>Toad</b> & ヒキガエル" }).waitFor();
    await app.click("Hint");
    await says(app, '<img src="x" onerror="alert(1)">');
    expect(await app.page.locator("dialog img").count()).toBe(0);

    await app.page.reload();
    await appReady(app.page);
    await showPuzzles(app);
    await inDialog(app, /^<b>Toad/).waitFor();
    await app.press("Escape");
    await app.page.evaluate((hash) => Object.assign(location, { hash }), link.slice(0, -30));
    await app.page.getByText("This puzzle's link is damaged.").waitFor();
  });

  test("the gallery's search and the labels of Inspect lead to the glossary", async () => {
    const app = await openToad();
    const means = (words) => eventually(() => app.text("meaning")).toContain(words);
    await app.press("F6");
    await app.click("Heat");
    await means("born or die in an average generation");
    await app.press("Escape");
    await app.click("C2_4");
    await means("a half turn");
    await app.press("Escape");

    await app.showPanel("Patterns");
    await app.page.getByRole("searchbox").fill("stator");
    await app.click(/^stator/i);
    await means("alive all the time");
    const picture = () => app.page.locator("dialog canvas").evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    await eventually(picture).not.toBe(first);
  });
});
