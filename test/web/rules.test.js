import { expect, test } from "vitest";
import { appReady } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { BLINK, BLINK_RLE } from "../support/rule-files.js";
import { eventually, useApp } from "./app-driver.js";

const isRed = (red, green, blue) => red > 240 && green < 20 && blue < 20;

describeWith(["chromium"], "rules in the app", () => {
  const open = useApp();
  const spelling = ({ page }) => eventually(() => page.getByLabel("Rule string").inputValue());
  const keptNames = ({ page }) => eventually(() => page.locator("dialog .item b").allTextContents());

  test("a missing rule is asked for, kept for later patterns, drawn with its icons, and deleted", async () => {
    const app = await open();
    const { page } = app;
    await app.drop("lights.rle", BLINK_RLE);
    await page.getByText("under the rule “Blink”").waitFor();
    await app.drop("Other.rule", BLINK.replace("Blink", "Other"));
    await page.getByText("for the rule “Other”, not “Blink”").waitFor();
    await app.drop("Blink.rule", BLINK);
    await app.shows({ population: 3 });
    // A diamond covers half of its cell.
    await eventually(() => app.countPixels(isRed)).toSatisfy(
      (count) => count > 0.3 * 24 ** 2 && count < 0.55 * 24 ** 2,
    );

    await page.reload();
    await appReady(page);
    await app.drop("one.rle", "x = 1, y = 1, rule = Blink\nA!");
    await app.shows({ population: 1 });
    await app.click(/^Rule/);
    await keptNames(app).toEqual(["Blink"]);
    await app.click(/^Delete.*Blink/, "Delete");
    await keptNames(app).toEqual([]);
    await app.drop("lights.rle", BLINK_RLE);
    await page.getByText("under the rule “Blink”").waitFor();
  });

  test("a pasted rule is edited in place, with mistakes by line, and does not stand in for a built-in one", async () => {
    const app = await open("?board=classic");
    const { page } = app;
    const file = page.getByRole("textbox", { name: "Rule file" });
    const apply = () => page.getByRole("button", { name: "Apply" }).first().click();
    await app.paste(BLINK.replace("2,0,0,0,0,1", "2,0,0,0,0,9"));
    await page
      .getByRole("alert")
      .getByText(/line 8/i)
      .waitFor();
    expect(await file.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
      "2,0,0,0,0,9",
    );
    await file.fill(BLINK);
    await apply();
    await spelling(app).toBe("Blink");
    await keptNames(app).toEqual(["Blink"]);

    const renamed = BLINK.replace("Blink", "WireWorld");
    await file.fill(renamed);
    await app.click("Close", /^Rule/);
    await eventually(() => file.inputValue()).toBe(renamed);
    await apply();
    await keptNames(app).toEqual(["WireWorld", "Blink"]);
    await app.drop("wire.rle", "x = 3, y = 1, rule = WireWorld\nC.C!");
    await app.shows({ population: 2 });
    await app.click("Step");
    await app.shows({ generation: 1, population: 2 });

    await app.drop("post.txt", `x = 1, y = 1, rule = Wink\nA!\n${BLINK.replace("Blink", "Wink")}`);
    await app.shows({ population: 1 });
    await app.click(/^Rule/);
    await keptNames(app).toEqual(["Wink", "WireWorld", "Blink"]);
  });

  test("what is typed in a rule file while it is being applied stays in the editor", async () => {
    const app = await open("?board=classic");
    const file = app.page.getByRole("textbox", { name: "Rule file" });
    const [applied, typed] = ["Wink", "Winks"].map((name) => BLINK.replace("Blink", name));
    await app.paste(BLINK);
    await spelling(app).toBe("Blink");
    await file.fill(applied);
    await app
      .button("Apply")
      .first()
      .evaluate((button, text) => {
        button.click();
        const area = document.querySelector(".rule-file textarea");
        area.value = text;
        area.dispatchEvent(new InputEvent("input"));
      }, typed);
    await keptNames(app).toEqual(["Wink", "Blink"]);
    await spelling(app).toBe("Wink");
    await eventually(() => file.inputValue()).toBe(typed);
  });

  test("each family has its editor, and its patterns to try", async () => {
    const app = await open();
    const { page } = app;
    await app.click(/^Rule/, "HighLife");
    await spelling(app).toBe("B36/S23");
    await page.getByText("Where the neighbours are").click();
    await page.getByLabel("2n", { exact: true }).click();
    await spelling(app).toBe("B2n36/S23");

    await app.click(/^Show all/, "Bosco's Rule");
    await page.getByLabel("Birth counts").fill("30-45");
    await app.press("Enter");
    await spelling(app).toBe("R5,C0,M1,S34..58,B30..45,NM");

    await app.click("Billiard Ball Machine");
    await page
      .getByRole("group", { name: "Block with top left", exact: true })
      .getByLabel("top right")
      .click();
    await spelling(app).toBe("M0,10,4,3,2,5,9,7,1,6,10,11,12,13,14,15");

    await app.click("WireWorld", "WireWorld clock");
    await app.shows({ population: 25 });
    await app.button("Pause").waitFor();
    await app.showPanel("Search");
    await page
      .locator("#panel-search")
      .getByText(/WireWorld/)
      .waitFor();
  });
});
