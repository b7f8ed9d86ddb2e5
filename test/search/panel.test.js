import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { appReady, launchChromium, openApp, serveApp, shown } from "../support/browser.js";
import { lifegameJson } from "../support/cli.js";
import { describeWith } from "../support/needs.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const FIXTURE = readFileSync(new URL("fixtures/checkpoint-1.json", import.meta.url), "utf8");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const showPanel = (page) => page.getByRole("tab", { name: "Search" }).click();

async function start(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.locator(".search").getByLabel(label);
    await (label === "Symmetry" ? field.selectOption(value) : field.fill(value));
  }
  await button(page, "Start search").click();
}

async function reload(page) {
  await page.reload();
  await appReady(page);
  if (!(await page.locator(".search").isVisible())) await showPanel(page);
}

/** Reads every stored search, after storing one if it is given. */
function storedSearches(page, entry) {
  return page.evaluate(async (entry) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("lifegame-search"));
    const store = database.transaction("searches", "readwrite").objectStore("searches");
    if (entry) store.put(...entry);
    const all = await done(store.getAll());
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    return all.map(({ checkpoint }) => JSON.parse(checkpoint));
  }, entry);
}

/** Holds the panel's JSON to that of the command line. */
async function expectTheTallyOf(page, args) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "JSON").click()]);
  const soups = String(await shown(page, "soups"));
  const expected = lifegameJson(["search", "--soups", soups, ...args]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({
    ...expected,
    seconds: expect.any(Number),
  });
}

describeWith(["chromium"], "the Search panel", () => {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveApp()]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  async function openPanel() {
    const { page, context, errors } = await openApp(browser, server.url);
    page.setDefaultTimeout(60_000);
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await showPanel(page);
    await button(page, "Start search").waitFor();
    return page;
  }

  test("a search that is paused, reloaded in mid-run and resumed has the tally of the command line", async () => {
    const page = await openPanel();
    await start(page, { Rule: "b36/s23", Symmetry: "D2_+1", Seed: "k_tab" });
    await expect.poll(async () => (await storedSearches(page))[0]?.tally.soups).toBeGreaterThan(0);
    await reload(page);
    const kept = await shown(page, "soups");
    expect(kept).toBeGreaterThan(0);
    await button(page, "Resume search").click();
    await expect.poll(() => shown(page, "soups")).toBeGreaterThan(kept);
    await button(page, "Pause search").click();
    await button(page, "Resume search").waitFor();
    await expectTheTallyOf(page, ["--rule", "B36/S23", "--symmetry", "D2_+1", "--seed", "k_tab"]);
  });

  test("one click opens a find or its soup, a seed with HTML stays text, and axe finds nothing", async () => {
    const page = await openPanel();
    await page.addScriptTag({ path: AXE });
    const violations = () =>
      page.evaluate(async () => (await axe.run(".search")).violations.map(({ id }) => id));
    expect(await violations()).toEqual([]);
    await start(page, { Seed: "<b>k</b>", Soups: "１００" });
    await button(page, "Keep going").waitFor();
    expect(await violations()).toEqual([]);
    expect(await page.locator(".search b").count()).toBe(0);

    const beehive = page
      .getByTestId("finds")
      .getByRole("listitem")
      .filter({ hasText: /xs6_696/ });
    await beehive.getByRole("button").first().click();
    await expect.poll(() => shown(page, "population")).toBe(6);
    const openSoup = beehive.getByRole("button", { name: /^Open the soup <b>k<\/b>\d+$/ });
    const seed = (await openSoup.getAttribute("aria-label")).split(" ").at(-1);
    await openSoup.click();
    await expect
      .poll(() => shown(page, "population"))
      .toBe(Number(lifegameJson(["run", `soup:${seed}`]).population));
  });

  test("a Generations rule is searched with soups of the chosen size, and its finds are cut down by kind", async () => {
    const page = await openPanel();
    await start(page, { Rule: "12/34/3", Seed: "a", Soups: "40", "Soup size": "20x12", Density: "40%" });
    await button(page, "Keep going").waitFor();
    await expectTheTallyOf(page, ["--rule", "12/34/3", "--seed", "a", "--size", "20x12", "--density", "0.4"]);
    await page.getByLabel("Kind of find").selectOption("spaceship");
    const rows = () => page.getByTestId("finds").getByRole("listitem").allTextContents();
    await expect.poll(rows).toEqual([expect.stringContaining("Period 5 · c/5 orthogonal")]);
  });

  test("a search stored by version 1 opens, and outlasts a shorter one with the same seed", async () => {
    const page = await openPanel();
    await storedSearches(page, [{ checkpoint: FIXTURE, savedAt: 1 }, '["B3/S23","C1","k_test"]']);
    await reload(page);
    await button(page, "New search").click();
    await start(page, { Seed: "k_test", Soups: "5" });
    await button(page, "Keep going").waitFor();
    expect(await shown(page, "soups")).toBe(5);
    expect(await storedSearches(page)).toMatchObject([{ tally: { soups: 20 } }]);
    await button(page, "New search").click();
    await page.getByRole("button", { name: /^k_test/ }).click();
    expect(await shown(page, "soups")).toBe(20);
    await expectTheTallyOf(page, ["--seed", "k_test"]);
  });

  test("a search resumed in a stale tab goes on from where another tab got to", async () => {
    const page = await openPanel();
    await start(page, { Seed: "k_stale", Soups: "5" });
    await button(page, "Keep going").waitFor();
    await expect.poll(() => storedSearches(page)).toMatchObject([{ tally: { soups: 5 } }]);
    // Far more soups than the test could run.
    const [stale] = await storedSearches(page);
    const further = JSON.stringify({ ...stale, target: null, tally: { ...stale.tally, soups: 1e9 } });
    await storedSearches(page, [{ checkpoint: further, savedAt: 1 }, '["B3/S23","C1","k_stale"]']);
    await button(page, "Keep going").click();
    await expect.poll(() => shown(page, "soups")).toBeGreaterThan(1e9);
  });

  test("a rule or a count that will not do is explained in the form", async () => {
    const page = await openPanel();
    const problem = () => page.locator(".search").getByRole("alert").textContent();
    await start(page, { Rule: "B03/S23" });
    expect(await problem()).toMatch(/under B0/);
    for (const soups of ["many", "20.000"]) {
      await start(page, { Rule: "Life", Soups: soups });
      expect(await problem()).toMatch(/whole number/);
    }
  });
});
