import { expect, test } from "vitest";
import { PHONE, shown } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { CELL, eventually, FINGER_CELL, isBlack, isGreen, useApp } from "./app-driver.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

describeWith(["chromium"], "editing in the web app", () => {
  const open = useApp();

  async function openWith(text, population, options) {
    const app = await open("", options);
    await app.paste(text);
    await app.shows({ population });
    return app;
  }

  test("dragging a selection moves its cells, as one step of undo", async () => {
    const app = await openWith("x = 5, y = 1\n2o2bo!", 3);
    await app.click("Select");
    await app.drag(await app.at(-2 * CELL, -CELL), await app.at(-CELL, CELL));
    await app.button("Deselect").waitFor();
    await app.drag(await app.at(-CELL, 0), await app.at(0, 2 * CELL));
    await app.click("Deselect");
    await app.button("Select all").waitFor();
    expect(await app.picture()).toEqual(["...o", "....", "oo.."]);
    await app.click("Undo");
    await app.press("k");
    await app.button("Select all").waitFor();
    expect(await app.picture()).toEqual(["oo..o"]);
  });

  test("cutting everything and pasting it floats it, though the board is empty", async () => {
    const app = await openWith("x = 3, y = 1\n3o!", 3);
    await app.press("Control+A");
    await app.button("Cut").waitFor();
    await app.copied(() => app.press("Control+X"));
    await app.shows({ population: 0 });
    await app.press("Control+V");
    await app.click("Place");
    await app.shows({ population: 3 });
  });

  test("a paste that comes before a copy has reached the system's clipboard pastes that copy", async () => {
    const app = await openWith("x = 3, y = 1\n3o!", 3);
    await app.page.evaluate((older) => {
      const press = (key, ctrlKey) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
      press("c", true);
      // The paste waits behind these keys, and meanwhile the copy ends.
      for (const key of "ak".repeat(20)) press(key, false);
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", older);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, GLIDER);
    await app.button("Place").waitFor();
    expect(await app.picture()).toEqual(["ooo"]);
  });

  test("a click that wobbles across the edge of a cell draws one cell, and so does a tap", async () => {
    const app = await openWith("x = 1, y = 1\no!", 1);
    await app.drag(await app.at(2.5 * CELL - 2, 0), await app.at(2.5 * CELL + 1, 0));
    await eventually(() => app.picture()).toEqual(["o.o"]);
    const phone = await openWith("x = 1, y = 1\no!", 1, PHONE);
    await phone.touch("Start", await phone.at(2.5 * FINGER_CELL - 3, 0));
    await phone.touch("Move", await phone.at(2.5 * FINGER_CELL + 4, 0));
    await phone.touch("End");
    await phone.shows({ population: 2 });
    expect(await phone.picture()).toEqual(["o.o"]);
  });

  test("asking about a cell changes none: a tap with Learn open, and a click after F6 or #", async () => {
    const phone = await openWith(GLIDER, 5, PHONE);
    await phone.showPanel("Learn");
    await phone.page.locator(".example").first().waitFor();
    const top = await phone.at(0, -FINGER_CELL);
    await phone.page.touchscreen.tap(top.x, top.y);
    await eventually(() => phone.text("detail")).toMatch(/^Underpopulation/);
    await phone.shows({ population: 5 });

    const app = await openWith(GLIDER, 5);
    for (const key of ["F6", "#"]) {
      await app.press("d", key);
      await app.page.getByTestId(key === "#" ? "census" : "finding").waitFor();
      const { x, y } = await app.at(0, -CELL);
      await app.page.mouse.click(x, y);
      await app.page.getByTestId("finding").waitFor();
      expect(await app.picture()).toEqual([".o.", "..o", "ooo"]);
    }
  });

  test("a paste stays where the mouse rested when it goes to Place, and a double click only places", async () => {
    const app = await openWith("x = 1, y = 1\no!", 1);
    const { mouse } = app.page;
    const [left, right] = [await app.at(-2 * CELL, 0), await app.at(2 * CELL, 0)];
    await mouse.move(left.x, left.y);
    await app.paste("o!");
    const place = await app.button("Place").boundingBox();
    await mouse.move(place.x + 9, place.y + place.height + 40);
    await mouse.dblclick(place.x + 9, place.y + 9);
    await app.shows({ population: 2 });
    await app.paste("o!");
    await app.button("Place").waitFor();
    await mouse.dblclick(right.x, right.y);
    await app.click("Deselect");
    await app.button("Deselect").waitFor({ state: "detached" });
    expect(await app.picture()).toEqual(["o.o.o"]);
  });

  test("cells for another rule are placed or opened, as the user answers", async () => {
    const app = await openWith(GLIDER, 5);
    const brain = "x = 2, y = 2, rule = /2/3\n2A$2B!";
    await app.press("a");
    await app.paste(brain);
    await app.click("Place the cells here", "Cancel");
    await app.shows({ population: 5 });
    await app.paste(brain);
    await app.click("Open it");
    await app.shows({ population: 4 });
  });

  test("a state is chosen by its name or number, among few or many", async () => {
    const app = await openWith("x = 1, y = 1, rule = LifeHistory\nA!", 1);
    await app.click("State to draw: Live", /^Boundary/);
    await app.drag(await app.at(CELL, 0), await app.at(CELL, 0));
    await app.shows({ population: 2 });
    expect(await app.copied()).toContain("AF!");
    await app.drop("many.rle", "x = 1, y = 1, rule = /2/256\nA!");
    await app.shows({ population: 1 });
    await app.click(/^State to draw/);
    await app.page.getByRole("searchbox").fill("250");
    await app.press("Enter");
    await app.button("State to draw: Dying, gone in 6").waitFor();
  });

  test("the pointer's position, the selection and the scale are shown, but not on the first screen", async () => {
    const app = await openWith(GLIDER, 5);
    expect(await app.page.getByTestId("readout").count()).toBe(0);
    await app.press("m");
    await app.drag(await app.at(-2 * CELL, -CELL), await app.at(CELL, 0));
    await eventually(() => app.page.getByTestId("readout").locator("span").allTextContents()).toEqual([
      "(2, 1)",
      "4×2 at (-1, 0)",
      "1 cell = 24 px",
    ]);
  });

  test("a finger steers a stamp from anywhere, and places it with a tap", async () => {
    const app = await openWith("x = 1, y = 1\no!", 1, PHONE);
    await app.showPanel("Patterns");
    await app.button(/^Stamp blinker on/i).tap();
    await app.button("Place").waitFor();
    await app.touch("Start", await app.at(-4 * FINGER_CELL, 0));
    await app.touch("Move", await app.at(-4 * FINGER_CELL, 2 * FINGER_CELL));
    await app.touch("End");
    const { x, y } = await app.at(0, 2 * FINGER_CELL);
    await eventually(async () => (await app.colourAt({ x, y }))[0]).toBeLessThan(40);
    await app.page.touchscreen.tap(x, y);
    await app.button("Deselect").tap();
    await app.button("Deselect").waitFor({ state: "detached" });
    expect(await app.picture()).toEqual([".o.", "...", "ooo"]);
  });

  test("Shift+L holds a paste by each corner in turn, and still does once it is turned", async () => {
    const app = await openWith("x = 1, y = 1\no!", 1);
    const pointer = await app.at();
    await app.page.mouse.move(pointer.x, pointer.y);
    await app.paste("5o$5o$5o!");
    await app.button("Place").waitFor();
    const covers = (...cells) =>
      eventually(() =>
        Promise.all(
          cells.map(async ([x, y]) => isGreen(...(await app.colourAt(await app.at(x * CELL, y * CELL))))),
        ),
      ).toEqual([true, true]);
    for (const furthest of [
      [4, 2],
      [-4, 2],
      [-4, -2],
      [4, -2],
    ]) {
      await app.press("Shift+L");
      await covers([0, 0], furthest);
    }
    await app.press(">");
    await covers([0, 0], [2, -4]);
    await app.press("Shift+L");
    await covers([-1, -2], [1, 2]);
  });

  test("after a quick stroke of a finger, Enter and the very next tap both reach the transport", async () => {
    const app = await open("", PHONE);
    const [left, right] = [await app.at(-150, 0), await app.at(150, 0)];
    async function flick() {
      await Promise.all([app.touch("Start", left), app.touch("Move", right), app.touch("End")]);
    }
    await app.button("Clear").tap();
    await flick();
    await app.press("Enter");
    await app.button("Pause").waitFor();
    await flick();
    await app.button("Pause").tap();
    await app.button("Play").waitFor();
  });

  test("on a phone, the ghost's switch leaves Rule and Board within reach", async () => {
    const app = await open("", PHONE);
    await app.press("Shift+G");
    await app.button(/^Ghost/).waitFor();
    await app.click(/^Rule/, "Close", /^Board/, "Close", /^Ghost/);
    await app.button(/^Ghost/).waitFor({ state: "detached" });
  });

  test("the wheel zooms at the pointer, and the right button pans without drawing", async () => {
    const app = await openWith("x = 21, y = 1\no19bo!", 2);
    const [cell, beside, moved] = [
      await app.at(10 * CELL, 0),
      await app.at(10 * CELL + 18, 0),
      await app.at(0, 200),
    ];
    const isInked = async (point) => isBlack(...(await app.colourAt(point)));
    await eventually(() => isInked(cell)).toBe(true);
    expect(await isInked(beside)).toBe(false);
    await app.page.mouse.move(cell.x, cell.y);
    await app.page.mouse.wheel(0, -240);
    await eventually(() => isInked(beside)).toBe(true);
    await app.drag(cell, moved, { button: "right" });
    await eventually(() => isInked(moved)).toBe(true);
    await app.shows({ population: 2 });
  });

  test("keys pressed faster than the engine answers each see what the last one did", async () => {
    const app = await open();
    await app.page.evaluate(() => {
      for (const key of ["+", "+", "Enter", "Enter", "r", "a", "ArrowDown", "Delete"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
    });
    await app.shows({ generation: 0, population: 0 });
    await app.button("Play").waitFor();
    expect(await app.page.getByRole("slider", { name: "Speed" }).getAttribute("aria-valuetext")).toBe(
      "30 gen/s",
    );
  });

  test("following keeps a glider in sight, however far it goes", async () => {
    const app = await openWith("x = 3, y = 3\nbo$2bo$3o!", 5);
    await app.press(...Array(14).fill("ArrowLeft"));
    await eventually(() => app.countPixels(isBlack)).toBe(0);
    await app.click("Follow the pattern");
    await app.goTo("10^15");
    await app.shows({ generation: 10 ** 15 });
    await app.showsCells(5, CELL);
  });

  test("cells that have left the view are said to have, and one click follows them", async () => {
    const app = await openWith("x = 9, y = 9\n3o$o$bo4$7bo$8bo$6b3o!", 10);
    await app.goTo(200);
    await app.click("Follow them");
    await eventually(() => app.countPixels(isBlack)).toBeGreaterThan(10);
    await app.button("Follow them").waitFor({ state: "detached" });
  });

  test("drawing near the edge does not slide a board that is being followed", async () => {
    const app = await openWith("x = 1, y = 1\no!", 1);
    await app.click("Follow the pattern");
    const spot = await app.at(22 * CELL, 0);
    await app.page.mouse.click(spot.x, spot.y);
    await app.shows({ population: 2 });
    await app.page.mouse.click(spot.x, spot.y);
    await app.shows({ population: 1 });
  });

  test("random fill has the density that is chosen", async () => {
    const app = await openWith("x = 1, y = 1, rule = B3/S23:T200,200\no!", 1);
    await app.click("More");
    await app.page.getByLabel("Density of random fill").selectOption("10% alive");
    await app.click(/^(Random fill|Fill)/);
    await eventually(() => shown(app.page, "population")).toSatisfy((cells) => Math.abs(cells - 4000) < 500);
  });

  test("the census pictures objects of a rule with more states", async () => {
    const app = await openWith("x = 2, y = 2, rule = /2/3\n2A$2B!", 4);
    await app.press("#");
    await app.page.locator("[data-testid=census] canvas").waitFor();
  });

  test("mistakes in a rule or a generation are explained beside the field, in the user's language", async () => {
    const app = await open("?lang=ja");
    for (const [key, mistake] of [
      ["u", "B9/S23"],
      ["g", "soon"],
    ]) {
      await app.press(key);
      await app.page.getByRole("dialog").getByRole("textbox").fill(mistake);
      await app.press("Enter");
      expect(await app.page.getByRole("alert").textContent()).toMatch(/[ぁ-ん]/);
      await app.click("閉じる");
    }
    await app.shows({ generation: 0, population: 36 });
  });

  test("a damaged file gets a message with its place, and the board is kept", async () => {
    const app = await open();
    await app.drop("broken.rle", "x = 3, y = 3\nbo$2b?o$3o!");
    await eventually(() => app.text("notice")).toMatch(/^Line 2, column \d/);
    await app.shows({ population: 36 });
  });

  test("HTML in a name or a comment stays text, in the page and in an SVG", async () => {
    const html = '<b id="bold">bold</b> & <i>more</i>';
    const app = await openWith(`#N ${html}\n#C ${html}\nx = 3, y = 1\n3o!`, 3);
    await app.click(html);
    expect(await app.page.getByTestId("comments").inputValue()).toBe(html);
    expect(await app.page.locator("#bold").count()).toBe(0);
    await app.click("Close", "Share");
    const svg = String((await app.download("SVG")).bytes);
    const found = await app.page.evaluate((text) => {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      return { text: picture.textContent, elements: picture.querySelectorAll("b, i, parsererror").length };
    }, svg);
    expect(found).toEqual({ text: expect.stringContaining(html), elements: 0 });
  });
});
