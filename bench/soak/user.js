// A restless user of the web app, by keys and mouse. The same seed makes the same moves.
import fc from "fast-check";
import { soupRle } from "../support.js";
import { ERRANDS } from "./errands.js";
import { closeDialog, drag, move, open, press, showPanel } from "./gestures.js";

const point = fc.tuple(fc.integer({ min: 120, max: 480 }), fc.integer({ min: 160, max: 380 }));
const digits = (from) => fc.subarray([...from]).map((list) => list.join(""));

const RULES = fc.oneof(
  fc.constantFrom("B36/S23", "B3/S2-i34q", "B2/S34H", "345/2/4", "LifeHistory", "B017/S1"),
  fc.constantFrom("B3/S23:T600,600", "B3/S23:K520*,520", "B3/S23:P2000,2000"),
  fc.constantFrom("Bosco", "Critters", "WireWorld", "LifeSuper", "B45/S34L", "B3/S23|B36/S23"),
  // Nearly every one of these is new, and so is its kernel.
  fc.tuple(digits("5678"), digits("45678")).map(([birth, survival]) => `B3${birth}/S23${survival}`),
);

const PANELS = ["Patterns", "Inspect", "Learn", "Search", "Solve"];

const FILES = fc.constantFrom(
  "x = 7, y = 3\nbo$3bo$2o2b3o!",
  "x = 3, y = 3\nb2o$2o$bo!",
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  soupRle(64, "B3/S23"),
  soupRle(256, "345/2/4:T256,256"),
  `${soupRle(512, "B3/S23")}#C A comment must not keep its whole file in memory.`,
  soupRle(512, "B3678/S34678:T512,512"),
);

const oneOfKeys = (name, weight, keys) =>
  move(name, weight, [fc.constantFrom(...keys.split(" "))], (page, key) => press(page, key));

const MOVES = fc.oneof(
  move("draw", 20, [point, point], async (page, from, to) => {
    await press(page, "d", "4");
    await drag(page, from, to);
  }),
  move("select", 5, [point, point], async (page, from, to) => {
    await press(page, "m");
    await drag(page, from, to);
  }),
  move("paste", 4, [point], async (page, at) => {
    await press(page, "Control+c", "Control+v");
    await page.mouse.click(...at);
  }),
  move("scrub", 10, [fc.array(fc.nat(100), { minLength: 1, maxLength: 6 })], async (page, percents) => {
    const slider = page.getByRole("slider", { name: "Timeline" });
    for (const percent of percents) {
      await slider.evaluate((input, percent) => {
        const before = input.value;
        input.value = (input.max * percent) / 100;
        if (input.value !== before) input.dispatchEvent(new Event("input", { bubbles: true }));
      }, percent);
    }
  }),
  move("speed", 3, [fc.nat(100)], async (page, percent) => {
    const slider = page.getByRole("slider", { name: "Speed" });
    await slider.fill(String(Math.round(((await slider.getAttribute("max")) * percent) / 100)));
  }),
  move("open a file", 3, [FILES], open),
  move("change the rule", 3, [RULES], async (page, rule) => {
    await press(page, "u");
    await page.locator("dialog[open] input.mono").fill(rule);
    await page.keyboard.press("Enter");
    await closeDialog(page);
  }),
  move("dialog", 2, [fc.constantFrom("i", "?", "g", "o", "Shift+U")], async (page, key) => {
    await press(page, key);
    await closeDialog(page);
  }),
  move("panel", 2, [fc.constantFrom(...PANELS)], showPanel),
  oneOfKeys("play", 8, "Enter"),
  oneOfKeys("step", 12, "Space Space b \\ r Escape"),
  oneOfKeys("undo", 10, "z z Shift+Z"),
  oneOfKeys("edit by key", 12, "> x y . , % Delete Shift+Delete a k s ArrowLeft"),
  oneOfKeys("view", 4, "f ] [ t"),
  oneOfKeys("overlay", 2, "Shift+T Shift+G n F6 # Shift+C"),
  ...ERRANDS,
);

/**
 * Light moves would take hours to fill the budgets, and until then growth proves nothing. So this overfills history with
 * random fills, and then has HashLife chew on a soup for a while, with ghost and trail.
 */
export async function fillBudgets(page) {
  await open(page, soupRle(1024, "B3/S23"));
  await page.waitForFunction(() => document.querySelector("[data-testid=population]").textContent.length > 5);
  await press(page, "a", ...Array(100).fill("%"), "k", "Shift+G", "Shift+T", "g");
  await page.locator("dialog[open] input").fill("10^9");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(30_000);
  await press(page, "Escape", "Shift+G", "Shift+T");
  await open(page, "b2o$2o$bo!");
}

/** A panel stays in the page once it has been shown, which is no leak. */
export async function showEveryPanel(page) {
  for (const name of PANELS) await showPanel(page, name);
}

/** Each move has a `name`, and `make` makes it on a Playwright page. */
export const movesOf = (seed, count) => fc.sample(MOVES, { seed, numRuns: count, unbiased: true });
