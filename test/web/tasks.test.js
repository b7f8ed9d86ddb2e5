// Five people and what each came to do, from start to finish.
import { gzipSync } from "node:zlib";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { parse } from "../../src/formats/parse.ts";
import { treePopulation } from "../../src/tree/measure.ts";
import { isStored } from "../storage/support.js";
import { appReady, PHONE, shown } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { CELL, eventually, FINGER_CELL, isGreen, useApp } from "./app-driver.js";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

const isPurple = (red, green, blue) => blue > green + 40 && red > green + 8;

describeWith(["chromium"], "the web app", () => {
  const open = useApp();

  test("a Japanese student draws with a finger, plays, and gets back what she cleared", async () => {
    const app = await open("", { ...PHONE, locale: "ja-JP" });
    const { page } = app;
    expect(await page.locator("html").getAttribute("lang")).toBe("ja");
    await app.shows({ generation: 0, population: 5 });
    expect((await app.button("再生").boundingBox()).y).toBeGreaterThan(550);

    await app.button("消去").tap();
    await app.shows({ population: 0 });
    await app.button("全体を表示").tap();
    await app.touch("Start", await app.at(-FINGER_CELL, 0));
    await app.touch("Move", await app.at(FINGER_CELL, 0));
    await app.touch("End");
    await app.shows({ population: 3 });
    await app.showsCells(3, FINGER_CELL);

    const [first, second] = [await app.at(0, -60), await app.at(0, 60)];
    await app.touch("Start", first);
    await app.shows({ population: 4 });
    await app.touch("Start", first, second);
    await app.touch("Move", await app.at(0, -120), await app.at(0, 120));
    await app.touch("End");
    await app.shows({ population: 3 });
    await app.showsCells(3, 2 * FINGER_CELL);

    await app.button("再生").tap();
    await eventually(() => app.text("verdict")).toBe("周期2の振動子になりました");
    await app.button("一時停止").tap();
    await isStored(app, 3);

    await app.button("消去").tap();
    await isStored(app, 0);
    await page.reload();
    await appReady(page);
    await app.shows({ population: 0 });
    await app.button("元に戻す").tap();
    await app.shows({ population: 3 });
  });

  test("a teacher stamps a glider, has the class predict, changes the rule and hands it out", async () => {
    const app = await open();
    const { page } = app;
    await app.showPanel("Patterns");
    await page.getByRole("searchbox").fill("glider");
    await app.click(/^Stamp glider on/i);
    await app.button("Place").waitFor();
    const spot = await app.at(0, 220);
    await page.mouse.click(spot.x, spot.y);
    await app.shows({ population: 41 });
    await app.click("Deselect");

    await app.showPanel("Learn");
    const example = page.locator(".example", { hasText: "Overpopulation" });
    expect(await example.locator(".outcome").textContent()).toBe("will die");
    await example.getByRole("button", { name: "Neighbour 1" }).click();
    expect(await example.locator(".outcome").textContent()).toBe("survives");
    await eventually(() => app.countPixels(isGreen)).toBe(0);
    await page.getByLabel("Show neighbour counts").click();
    await eventually(() => app.countPixels(isGreen)).toBeGreaterThan(100);
    const nowhere = await app.at(0, -250);
    await page.mouse.move(nowhere.x, nowhere.y);
    await eventually(() => app.text("detail")).toMatch(/dead/i);

    await app.click("Step");
    await app.shows({ generation: 1, population: 44 });
    await app.click("Back");
    await app.shows({ generation: 0, population: 41 });

    await app.click(/^Rule/);
    await page
      .getByRole("group", { name: /^Birth:/ })
      .getByLabel("6")
      .click();
    await eventually(() => page.getByLabel("Rule string").inputValue()).toBe("B36/S23");
    await app.click("Close", "Share");
    const link = await app.copied(() => app.click("Copy link"));
    const [svg, png] = [await app.download("SVG"), await app.download("PNG")];
    expect(svg.name).toBe("Gosper glider gun.svg");
    expect(String(svg.bytes)).toContain("<svg");
    expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");

    const pupil = await open(link);
    await pupil.shows({ population: 41 });
    await pupil.button("Rule HighLife").waitFor();
  });

  test("a hobbyist pastes a forum post, identifies it, and replies with RLE and a GIF", async () => {
    const app = await open();
    const { page } = app;
    await app.paste(
      "Found this last night, any good?\n\n#N Small ship\n#O A. Hobbyist\nx = 25, y = 4, rule = B3/S23\n" +
        "bo2bo18b2o$o22b2o$o3bo$4o!\n#C [[ ZOOM 8 AUTOSTART ]]\n\nThanks!",
    );
    // The post's script starts it.
    await eventually(() => shown(page, "generation")).toBeGreaterThan(0);
    await app.press("r");
    await app.button("Play").waitFor();
    await app.shows({ generation: 0, population: 13 });

    await app.press("f", "Enter");
    await eventually(() => shown(page, "generation")).toBeGreaterThan(0);
    await app.press("Enter", "r", "Space");
    await app.shows({ generation: 1 });
    await app.press("b", "6");
    await app.shows({ generation: 0 });
    await app.showsCells(13, 16);
    await app.press("]");
    await app.showsCells(13, 32);
    await app.press("[", "m");
    await app.showsCells(13, 16);

    await app.drag(await app.at(-260, -80), await app.at(-40, 80));
    await app.press("Shift+Delete", "k");
    await app.shows({ population: 9 });
    await app.press("F6");
    await eventually(() => app.text("finding")).toContain("xq4_6frc");
    expect(await app.text("finding")).toMatch(/lightweight spaceship.*c\/2.*heat/is);

    const reply = await app.copied();
    expect(reply).toMatch(/#O A\. Hobbyist.*\[\[ ZOOM 8 AUTOSTART \]\].*bo2bo\$o\$o3bo\$4o!/s);
    await app.click("Share");
    await page.getByLabel("Include name, author and comments").click();
    expect(await app.copied(() => app.click("Copy as text"))).not.toContain("Hobbyist");
    expect(new GifReader((await app.download("GIF")).bytes).numFrames()).toBe(4);
  });

  test.each([
    ["LifeHistory", "", []],
    ["B2n3/S23-a", "?board=classic", ["Open it"]],
  ])("a pasted post in %s brings its rule", async (rule, address, answers) => {
    const app = await open(address);
    await app.paste(`x = 3, y = 1, rule = ${rule}\n3o!`);
    await app.click(...answers);
    await app.button(`Rule ${rule}`).waitFor();
    await app.shows({ population: 3 });
  });

  test("a hobbyist aims a glider at a block, rewinds, tries again and saves both", async () => {
    const app = await open();
    const { page } = app;
    await app.click("Clear");
    await app.shows({ population: 0 });
    await app.press("f");
    await app.drag(await app.at(0, 0), await app.at(CELL, 0));
    await app.drag(await app.at(0, CELL), await app.at(CELL, CELL));
    await app.shows({ population: 4 });

    await app.paste(GLIDER);
    await app.button("Place").waitFor();
    await app.press(">");
    expect(await app.picture()).toEqual(["o..", "o.o", "oo."]);
    await app.press("x");
    expect(await app.picture()).toEqual(["..o", "o.o", ".oo"]);
    await app.press(".");
    expect(await app.picture()).toEqual(["o..", ".oo", "oo."]);
    await app.press("Shift+G", "Shift+T");
    const spot = await app.at(-14 * CELL, -7 * CELL);
    await page.mouse.move(spot.x, spot.y);
    await eventually(() => app.countPixels(isPurple)).toBeGreaterThan(4 * CELL ** 2);
    await page.mouse.click(spot.x, spot.y);
    await app.shows({ population: 9 });

    await app.goTo(200);
    await app.shows({ generation: 200, population: 9 });
    await eventually(() => app.countPixels(isGreen)).toBeGreaterThan(40 * CELL ** 2);
    await page.getByRole("slider", { name: "Timeline" }).fill("0");
    await app.shows({ generation: 0 });
    expect(await app.picture()).toEqual(["o..", ".oo", "oo."]);

    async function save(name) {
      await app.click("Open");
      await page.getByLabel("Name", { exact: true }).fill(name);
      await app.click("Save");
      await app
        .button(new RegExp(`^${name}`))
        .last()
        .waitFor();
      await app.click("Close");
    }
    await save("A miss");
    await app.press(...Array(8).fill("ArrowRight"), "z", "k");
    await app.button("Deselect").waitFor({ state: "detached" });
    await save("A hit");
    await app.goTo(200);
    await app.shows({ generation: 200 });
    expect(await shown(page, "population")).not.toBe(9);

    await app.click("Open", /^A miss/);
    await app.shows({ generation: 0 });
    await app.goTo(60);
    await app.shows({ generation: 60 });
    await app.press("#");
    await eventually(() => app.text("census")).toMatch(/Glider.*1Block.*1/);
    await app.click(/^glider/i, "Inspect");
    const middle = await app.at(-CELL, 0);
    await page.mouse.click(middle.x, middle.y + CELL);
    await eventually(() => app.text("finding")).toContain("xq4_153");
  });

  test("a hobbyist drops a gzipped macrocell, jumps to 10^12 and saves the result", async () => {
    const app = await open();
    await app.click("Share");
    const gun = await app.download("Macrocell");
    await app.click("Close", "Clear");
    await app.shows({ population: 0 });
    await app.drop("gun.mc.gz", gzipSync(gun.bytes));
    await app.shows({ population: 36 });

    // The gun has 36 cells every 30 generations and 48 ten later, and adds a glider of five each time.
    const population = 48 + (5 * (10 ** 12 - 10)) / 30;
    await app.goTo("10^12");
    await app.shows({ generation: 10 ** 12, population });
    await app.press("f");
    await eventually(() => app.countPixels((red) => red < 200)).toSatisfy((ink) => ink > 300 && ink < 5000);

    await app.click("Share", "RLE");
    await app.page.getByText("may be enormous").waitFor();
    const saved = parse((await app.download("Macrocell")).bytes);
    expect([saved.generation, treePopulation(saved.tree)]).toEqual([10n ** 12n, BigInt(population)]);
  });

  test("Stop ends a jump that would take for ever, at a whole generation", async () => {
    const app = await open();
    await app.paste("x = 3, y = 3, rule = B34/S34:T1000,1000\nb2o$2o$bo!");
    await app.shows({ population: 5 });
    await app.press("%");
    await app.goTo("10^12");
    await app.page.getByRole("progressbar").waitFor();
    await app.click("Stop");
    await app.button("Play").waitFor();
    const reached = await shown(app.page, "generation");
    await app.click("Step");
    await app.shows({ generation: reached + 1 });
  });
});
