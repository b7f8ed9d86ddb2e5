import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/language.ts";
import { appReady, DESKTOP, PHONE, shown } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { eventually, isBlack, useApp } from "./app-driver.js";
import { SCREENS } from "./screens.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

const DEVICES = { desktop: DESKTOP, phone: PHONE };

/** A theme changes only colours, and these are the rules of axe that look at them. */
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

const violations = (page, options = {}) =>
  page.evaluate(async (chosen) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false, ...chosen });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);

/** Turns the system from light to dark or back, and gives the theme that the page then has. */
async function switchTheme(page) {
  const theme = (await page.locator("html").getAttribute("data-theme")) === "dark" ? "light" : "dark";
  await page.emulateMedia({ colorScheme: theme });
  await page.waitForFunction((wanted) => document.documentElement.dataset.theme === wanted, theme);
  return theme;
}

/** The controls that a finger cannot hit, as they are too small or off the side of the screen. */
const awkwardControls = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, input, select, textarea")]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.9 || left < 0 || right > innerWidth;
      })
      .map((control) => control.outerHTML),
  );

describeWith(["chromium"], "the web app, for everyone", () => {
  const open = useApp();

  const LOOKS = LANGUAGES.flatMap((language) => Object.keys(DEVICES).map((device) => [language, device]));

  test.each(LOOKS)(
    "in %s on a %s, no screen has an axe violation or an awkward control, in the light theme or the dark",
    async (language, device) => {
      const app = await open(`?lang=${language}`, {
        ...DEVICES[device],
        colorScheme: language === "en" ? "light" : "dark",
        reducedMotion: "reduce",
      });
      const { page } = app;
      await page.addScriptTag({ path: AXE });
      for (const [name, reach] of Object.entries(SCREENS)) {
        await reach(app);
        expect([...(await violations(page)), ...(await awkwardControls(page))], name).toEqual([]);
        const theme = await switchTheme(page);
        const faults = [...(await violations(page, COLOUR_RULES)), ...(await awkwardControls(page))];
        expect(faults, `${name}, turned ${theme}`).toEqual([]);
      }
    },
  );

  test("the language and the theme can be switched, and are remembered", async () => {
    const app = await open("?lang=en", { locale: "ja-JP" });
    await app.click("More");
    await app.page.getByLabel("Dark").check();
    await app.page.getByLabel("日本語").check();
    await app.page.reload();
    await appReady(app.page);
    await app.button("再生").waitFor();
    expect(isBlack(...(await app.colourAt(await app.at(0, 0))))).toBe(true);
  });

  test("the keyboard alone draws, selects and runs, and the status is spoken", async () => {
    const app = await open("?board=classic");
    await eventually(async () => {
      await app.press("Tab");
      return app.board.evaluate((canvas) => canvas === document.activeElement);
    }).toBe(true);
    await app.press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await eventually(() => app.text("spoken")).toMatch(/population 3.*Alive at 2, 0/);
    await app.press("Shift+ArrowLeft", "Shift+ArrowUp");
    await eventually(() => app.text("spoken")).toContain("2 by 2 selected");
    await app.press("k", "Space");
    await eventually(() => app.text("spoken")).toContain("Generation 1, population 3");
    expect(await app.picture()).toEqual(["o", "o", "o"]);
  });

  test("Enter plays after a button was clicked, but presses a button that was tabbed to", async () => {
    const app = await open();
    await app.click("Step");
    await app.press("Enter");
    await app.button("Pause").waitFor();
    await app.press("Enter", "r", "Shift+Tab", "Tab", "Enter");
    await app.shows({ generation: 1 });
    await app.button("Play").waitFor();
  });

  test("a board that would strobe is shown as a steady grey", async () => {
    const app = await open();
    // Under B3/S, two full rows in every four trade places with the two empty ones for ever.
    await app.paste(`x = 4, y = 4, rule = B3/S:T4,4\n4o$4o!`);
    await app.shows({ population: 8 });
    await app.press("]", "]", "+", "+", "Enter");
    // The smoothing at a cell's rounded corners is grey too, but not flat.
    const greyPixels = () => app.countPixels((red, _green, _blue, isFlat) => isFlat && red > 90 && red < 180);
    await eventually(greyPixels).toBeGreaterThan(100_000);
    await app.press("Enter");
    await eventually(greyPixels).toBe(0);
    expect(await shown(app.page, "population")).toBe(8);
  });
});
