import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "../web/app-driver.js";
import { reload } from "./support.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("fixtures/preferences-v1.json", import.meta.url), "utf8"));

describeWith(["chromium"], "stored preferences", () => {
  const open = useApp();

  test("of version 1 all take effect, and are left as they are", async () => {
    const app = await open();
    const { page } = app;
    const isChecked = (role, name) => eventually(() => page.getByRole(role, { name }).isChecked());
    await page.evaluate((stored) => Object.assign(localStorage, stored), VERSION_1);
    await reload(app);
    await page.getByText("毎秒30世代").first().waitFor();
    await app.click("メニュー");
    await isChecked("radio", "ダーク").toBe(true);
    await isChecked("checkbox", "グリッド線").toBe(false);
    await isChecked("checkbox", "速い点滅").toBe(false);
    await isChecked("checkbox", "通った跡").toBe(true);
    await isChecked("checkbox", "追いかける").toBe(true);
    expect(await page.getByRole("dialog").getByRole("combobox").inputValue()).toBe("30");
    await app.click("配色");
    await isChecked("radio", "年齢").toBe(true);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(VERSION_1);
  });
});
