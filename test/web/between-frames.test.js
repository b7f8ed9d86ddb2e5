// On a slow device a user can act twice between two display frames. These tests stop the page's clock, so that no
// frame ever comes, and what is on show must already be ready for the next action.
import { expect, test } from "vitest";
import { drawCells, isStored, notice, reload, saveWarning, setQuota } from "../storage/support.js";
import { describeWith } from "../support/needs.js";
import { BLINK, BLINK_RLE } from "../support/rule-files.js";
import { eventually, useApp } from "./app-driver.js";

const HOUR = 3_600_000;

describeWith(["chromium"], "between two frames", () => {
  const open = useApp();

  async function openWithClock(address) {
    const app = await open(address);
    await app.page.clock.install();
    await reload(app);
    return app;
  }

  const stopClock = ({ page }) => page.clock.pauseAt(Date.now() + HOUR);

  test("the Board dialog's fields follow a chosen board, and keep what is typed next", async () => {
    const app = await openWithClock("?board=classic");
    const width = app.page.getByLabel("Width");
    await app.click(/^Board/);
    await width.waitFor();
    await stopClock(app);
    await app.click(/^Walled 50×20/);
    await app.button("Board 50×20 walls").waitFor();
    expect(await width.inputValue()).toBe("50");
    await width.fill("10");
    await app.page.clock.resume();
    await app.click("Apply");
    await app.button("Board 10×20 walls").waitFor();
  });

  test("the dialog that asks for a rule file takes one from the moment that it shows", async () => {
    const app = await openWithClock();
    const question = app.page.getByText("under the rule “Blink”");
    // The first time, the dialog's code is loaded.
    await app.drop("lights.rle", BLINK_RLE);
    await question.waitFor();
    await app.click("Close");
    await stopClock(app);
    await app.drop("lights.rle", BLINK_RLE);
    await question.waitFor();
    await app.drop("Blink.rule", BLINK);
    await app.shows({ population: 3 });
  });

  test("the warning of a full store goes together with its button", async () => {
    const app = await openWithClock();
    await setQuota(app, 1);
    await drawCells(app, 3);
    await notice(app).toMatch(/storage is full/);
    await stopClock(app);
    await setQuota(app, undefined);
    // A page that is hidden saves its work without waiting for a timer.
    await app.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await eventually(async () => {
      await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      return saveWarning(app).count();
    }).toBe(0);
    expect(await app.page.getByTestId("notice").count()).toBe(0);
    await isStored(app, 3);
  });
});
