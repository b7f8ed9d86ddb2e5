// The app at the ends of time and memory.
import { expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { GOSPER_GUN } from "../../src/catalogue/first.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { drawCells, isStored, notice } from "../storage/support.js";
import { shrinkDevice } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

describeWith(["chromium"], "the web app at its limits", () => {
  const open = useApp();

  test("Stop gives up a file that is slow to read, and the drawing and its undo are kept", async () => {
    const app = await open();
    await drawCells(app, 3);
    await isStored(app, 3);
    await app.page.workers()[0].evaluate(() => {
      TextDecoder.prototype.decode = () => {
        for (;;);
      };
    });
    await app.drop("slow.rle", "x = 1, y = 1\no!");
    await app.click("Stop");
    await app.page.getByRole("progressbar").waitFor({ state: "detached" });
    await app.click("Undo");
    await app.shows({ population: 2 });
    expect(await app.page.getByTestId("notice").count()).toBe(0);
  });

  test("a jump that outgrows the device's memory stops with a message, and the app goes on", async () => {
    const app = await open();
    await shrinkDevice(app.page, 1 / 128);
    await app.paste("x = 1, y = 1, rule = B13/S0124\no!");
    await app.shows({ population: 1 });
    await app.goTo("10^12");
    await notice(app).toMatch(/memory cap of 2 MB/);
    await app.click("Reset", "Step");
    await app.shows({ generation: 1, population: 9 });
  });

  test("a gun that was saved near generation 10^300 opens, steps, and can be edited and saved", async () => {
    const generation = 10n ** 300n - 10n;
    const gun = new Universe(parse(`${GOSPER_GUN.cells}!`), { engine: "hashlife" });
    gun.advance(generation);
    const app = await open();
    await app.drop("gun.mc", format(gun.toPattern(), "mc"));
    await eventually(() => app.text("generation")).toBe("1×10^300");
    await app.click("Step", "Share");
    await eventually(async () => String((await app.download("Macrocell")).bytes)).toContain(
      `#G ${generation + 1n}`,
    );
    await app.click("Close");
    await app.press("a", "x", "Delete");
    await isStored(app, 0);
  });
});
