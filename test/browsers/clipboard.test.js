import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { startChromium, startFirefox, startWebKit } from "./drivers.js";

const BROWSERS = [
  ["Chromium", ["chromium"], startChromium],
  ["Firefox", ["firefox-esr"], startFirefox],
  ["WebKit", ["WebKitWebDriver", "xvfb-run"], startWebKit],
];

for (const [name, needs, start] of BROWSERS) {
  describeWith(needs, `the clipboard in ${name}`, () => {
    test("cells are copied, cut and pasted, with the Clipboard API and without it as on plain http", async () => {
      const server = await serveApp();
      onTestFinished(() => server.close());
      const browser = await start(server.url);
      onTestFinished(() => browser.close());

      const textOf = (selector) =>
        browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
      const shows = (selector, text) => expect.poll(() => textOf(selector)).toMatch(text);
      const hasCells = (count) => shows("[data-testid=population]", new RegExp(`^${count}$`));
      const CTRL = { ctrl: true };

      /** Pastes and places, and gives what the browser had on its clipboard. */
      async function paste(...keys) {
        await browser.press(...keys);
        await shows(".edit-bar", "Place");
        await browser.drag({ x: 300, y: 440 }, { x: 300, y: 440 });
        await shows(".edit-bar", "Deselect");
        return browser.evaluate(() => globalThis.pasted);
      }

      await browser.visit(`${server.url}?lang=en`);
      await hasCells(36);
      await browser.evaluate(() => {
        addEventListener("paste", (event) => {
          globalThis.pasted = event.clipboardData.getData("text/plain");
        });
      });

      // With no selection, the whole pattern is copied.
      await browser.press("c", CTRL);
      await shows("[data-testid=notice]", "Copied");
      await paste("v");
      await hasCells(72);

      await browser.press("x", CTRL);
      await hasCells(36);
      await shows("[data-testid=notice]", "Copied");
      expect(await paste("v", CTRL)).toMatch(/^x = 36, y = 9/m);
      await hasCells(72);

      await browser.evaluate(() => delete Navigator.prototype.clipboard);
      await browser.press(">");
      // WebKit lets a page copy only in answer to a key, which it is not if it had to wait for the turn.
      await shows("[data-testid=readout]", /9\s*×\s*36/);
      await browser.press("x", CTRL);
      await hasCells(36);
      await shows("[data-testid=notice]", "Copied");
      await browser.press("v", CTRL);
      await shows(".edit-bar", "Place");
      expect(await browser.evaluate(() => globalThis.pasted)).toMatch(/^x = 9, y = 36/m);
    });
  });
}
