import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { startFirefox, startWebKit } from "./drivers.js";

const BROWSERS = [
  ["Firefox", ["firefox-esr"], startFirefox],
  ["WebKit", ["WebKitWebDriver", "xvfb-run"], startWebKit],
];

/** Runs in the page: the middle of the board, or of the button with a name. */
function middleOf(name) {
  const isNamed = (button) =>
    (button.ariaLabel ?? button.textContent).trim() === name && button.checkVisibility();
  const element = name
    ? [...document.querySelectorAll("button")].findLast(isNamed)
    : document.querySelector("canvas[data-ready=true]");
  const box = element?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
}

for (const [name, needs, start] of BROWSERS) {
  describeWith(needs, `in ${name}`, () => {
    test("drawing, stepping, playing, sharing and autosave work", async () => {
      const server = await serveApp({ base: "/life/" });
      onTestFinished(() => server.close());
      const browser = await start(server.url);
      onTestFinished(() => browser.close());

      async function find(button = "") {
        await expect.poll(() => browser.evaluate(middleOf, button)).not.toBeNull();
        return browser.evaluate(middleOf, button);
      }
      const click = (button) => find(button).then((point) => browser.drag(point, point));
      const shown = (id) =>
        browser.evaluate((id) => Number(document.querySelector(`[data-testid=${id}]`)?.textContent), id);
      const counters = async () => [await shown("generation"), await shown("population")];
      const link = () =>
        browser.evaluate(
          () =>
            [...document.querySelectorAll("dialog input")]
              .map(({ value }) => value)
              .find((value) => value.includes("#")) ?? "",
        );

      await browser.visit(`${server.url}?lang=en&board=classic`);
      const { x, y } = await find();
      await browser.drag({ x: x - 100, y: y + 8 }, { x: x + 100, y: y + 8 });
      await expect.poll(() => shown("population")).toBeGreaterThan(4);
      const row = await shown("population");

      // A row with no gaps becomes three rows, each two cells shorter.
      await click("Step");
      await expect.poll(counters).toEqual([1, 3 * (row - 2)]);
      await click("Share");
      await expect.poll(link).toContain("#");
      const shared = await link();
      await click("Close");

      await click("Play");
      await expect.poll(() => shown("generation")).toBeGreaterThan(4);
      await click("Pause");
      await click("Reset");
      await expect.poll(counters).toEqual([0, row]);

      // The analysis is a module that the worker loads later.
      await click("Inspect");
      await click("Identify");
      await expect.poll(() => browser.evaluate(() => document.body.textContent)).toMatch(/Symmetry/);
      const sessions = await browser.evaluate(
        async () =>
          (await navigator.locks.query()).held.filter(({ name }) => name.startsWith("lifegame worker"))
            .length,
      );
      expect(sessions, "loading it must not start a second session").toBe(1);

      await browser.visit(shared);
      await expect.poll(counters).toEqual([1, 3 * (row - 2)]);
      await expect.poll(() => browser.evaluate(() => location.hash)).toBe("");
      await browser.visit(`${server.url}?lang=en`);
      await expect.poll(counters).toEqual([1, 3 * (row - 2)]);
    });
  });
}
