import { once } from "node:events";
import { createServer } from "node:http";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { AGES } from "../../src/render/ages.ts";
import { renderSvg } from "../../src/render/svg.ts";
import { agePalette } from "../../src/render/themes.ts";
import { LIFE } from "../../src/rules/life.ts";
import { launchChromium, serveApp } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { picture } from "../support/pictures.js";
import { BLINK, BLINK_RLE } from "../support/rule-files.js";

const PATIENT = { timeout: 30_000 };

describeWith(["chromium"], "<life-game> on a blog at another origin", () => {
  let browser;
  let app;

  beforeAll(async () => {
    [browser, app] = await Promise.all([launchChromium(), serveApp()]);
  });

  afterAll(async () => {
    await browser.close();
    app.close();
  });

  /** The blog is an old one, not in UTF-8, and lets in nothing but our script. */
  async function openBlog(body, { files = {}, lang = "en", ...options } = {}) {
    const blog = createServer(({ url }, response) => {
      if (url !== "/") return response.writeHead(files[url] ? 200 : 404).end(files[url]);
      response.setHeader("Content-Type", "text/html; charset=windows-1252");
      response.setHeader(
        "Content-Security-Policy",
        `default-src 'self' data:; script-src ${app.url} 'wasm-unsafe-eval'`,
      );
      response.end(`<!doctype html><html lang="${lang}"><title>Blog</title><link rel="icon" href="data:,">
        <script src="${app.url}life-game.js"></script><main><h1>Blog</h1>${body}</main>`);
    });
    await once(blog.listen(0, "127.0.0.1"), "listening");
    const context = await browser.newContext(options);
    onTestFinished(async () => {
      await context.close();
      blog.close();
    });
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(`http://127.0.0.1:${blog.address().port}/`);
    const counters = (index = 0) =>
      expect.poll(() => page.locator("[part=counters]").nth(index).textContent(), PATIENT);
    const generation = () =>
      expect.poll(
        () =>
          page
            .locator("life-game")
            .first()
            .evaluate((element) => Number(element.generation)),
        PATIENT,
      );
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    return { page, errors, counters, generation, press };
  }

  /** The middle of the dark pixels, as shares of the canvas, the cells that they make, and the scale. */
  function ink(page) {
    return page.locator("canvas").evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let [x, y, count, run, side] = [0, 0, 0, 0, 0];
      for (let at = 0; at < width * height; at++) {
        run = data[at * 4] < 60 ? run + 1 : 0;
        side = Math.max(side, run);
        if (run) [x, y, count] = [x + (at % width), y + at / width, count + 1];
      }
      // Large cells are rounded, with a pixel between them.
      const cells = Math.round(count / side ** 2);
      return { x: x / count / width, y: y / count / height, count, cells, scale: side + 1 };
    });
  }

  test("runs a pattern that carries its rule", async () => {
    const text = (BLINK_RLE + BLINK).replaceAll("<", "&lt;");
    const { errors, counters, press } = await openBlog(`<life-game>${text}</life-game>`);
    await counters().toBe("gen 0 · 3 cells");
    await press("Step");
    await counters().toBe("gen 1 · 2 cells");
    expect(errors).toEqual([]);
  });

  test("steps, plays, pauses and resets, with no errors", async () => {
    const { errors, counters, generation, press } = await openBlog(
      '<life-game pattern="Gosper gun" speed="100"></life-game>',
    );
    await counters().toBe("gen 0 · 36 cells");
    await press("Step");
    await counters().toBe("gen 1 · 39 cells");
    await press("Play");
    await generation().toBeGreaterThan(30);
    await press("Pause");
    await press("Reset");
    await counters().toBe("gen 0 · 36 cells");
    expect(errors).toEqual([]);
  });

  test("keeps a spaceship in the middle, and can be zoomed and dragged", async () => {
    const { page, generation, press } = await openBlog(
      '<life-game pattern="xq4_153" speed="5000" grid="off" autoplay></life-game>',
    );
    await generation().toBeGreaterThan(2000);
    await press("Pause");
    const { x, y, cells, scale } = await ink(page);
    expect([x, y]).toEqual([expect.closeTo(0.5, 0.5), expect.closeTo(0.5, 0.5)]);
    expect([cells, scale]).toEqual([5, 24]);
    await press("Zoom out");
    await expect.poll(() => ink(page), PATIENT).toMatchObject({ cells: 5, scale: 16 });
    await page.mouse.move(600, 200);
    await page.mouse.down();
    await page.mouse.move(200, 200);
    await expect.poll(async () => (await ink(page)).x, PATIENT).toBeLessThan(0.25);
  });

  test("colours by age in a theme, however many generations pass between two pictures", async () => {
    const { page, generation, press } = await openBlog(
      '<life-game pattern="blinker" theme="ember" colour="age" speed="5000" grid="off" autoplay></life-game>',
    );
    await generation().toBeGreaterThan(100);
    await press("Pause");
    const colours = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const areas = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
        areas.set(colour, (areas.get(colour) ?? 0) + 1);
      }
      return [...areas].filter(([, area]) => area > 300).map(([colour]) => colour);
    });
    const { states } = agePalette(LIFE, "ember", "age");
    const ages = colours.map((colour) => AGES[states.indexOf(colour)]);
    expect(ages.map(({ kind, generations }) => `${kind} ${generations}`).sort()).toEqual([
      "born 1",
      "born 32",
      "died 1",
      "empty 0",
    ]);
  });

  test("opens close to a pattern that will grow, and widens as it does", async () => {
    const { page, counters, generation, press } = await openBlog(
      '<life-game pattern="r-pentomino" speed="500" grid="off"></life-game>',
    );
    await press("Step");
    await counters().toBe("gen 1 · 6 cells");
    expect(await ink(page)).toMatchObject({ cells: 6, scale: 24 });
    await press("Play");
    await generation().toBeGreaterThan(1103);
    expect((await ink(page)).count).toBeLessThanOrEqual(116);
  });

  test("reads indented text, a file, and a rule", async () => {
    const { page, counters } = await openBlog(
      `<life-game>
         .O.
         ..O
         OOO
       </life-game><life-game src="row.rle" rule="B2/S"></life-game>`,
      { files: { "/row.rle": "#N <b>row</b>\r\nx = 3, y = 1\r\n3o!" } },
    );
    await counters(0).toBe("gen 0 · 5 cells");
    await counters(1).toBe("gen 0 · 3 cells");
    await page.locator("life-game[src]").evaluate((element) => element.step());
    await counters(1).toBe("gen 1 · 4 cells");
    expect(await page.getByRole("img", { name: "<b>row</b>" }).count()).toBe(1);
  });

  test("says what is wrong, and recovers when it is put right", async () => {
    const { page, counters } = await openBlog(
      `<life-game pattern="glidr"></life-game><life-game src="gone.rle"></life-game>
       <life-game></life-game><life-game pattern="toad" speed="fast"></life-game>`,
    );
    const messages = ['Did you mean "glider"?', "HTTP 404", "Give <life-game> a pattern", 'not "fast"'];
    await expect
      .poll(() => page.getByRole("alert").allTextContents(), PATIENT)
      .toEqual(messages.map((text) => expect.stringContaining(text)));
    await page
      .locator("life-game[pattern=glidr]")
      .evaluate((element) => element.setAttribute("pattern", "block"));
    await counters().toBe("gen 0 · 4 cells");
  });

  test("follows the page's language and the reader's settings, and passes axe", async () => {
    const settings = { lang: "ja", colorScheme: "dark", reducedMotion: "reduce" };
    const { page, counters } = await openBlog('<life-game pattern="pulsar" autoplay></life-game>', settings);
    await counters().toBe("0 世代 · 48 セル");
    expect(await page.getByRole("button", { name: "再生" }).count()).toBe(1);
    expect(await page.locator("[data-theme=dark]").count()).toBe(1);
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  });

  test("theme, grid and lang overrule the reader and the page, and can be changed at any time", async () => {
    const { page, counters } = await openBlog(
      '<life-game pattern="block" theme="light" grid="off" lang="ja"></life-game>',
      { colorScheme: "dark" },
    );
    const set = (attributes) =>
      page.locator("life-game").evaluate((element, entries) => {
        for (const [name, value] of entries) element.setAttribute(name, value);
      }, Object.entries(attributes));
    // The top rows are far from the block, so they have the background and any grid lines.
    const colours = () =>
      page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 2);
        const greens = data.filter((_, at) => at % 4 === 1);
        return { isLight: greens.every((green) => green > 128), hasGrid: new Set(greens).size > 1 };
      });
    await counters().toBe("0 世代 · 4 セル");
    await expect.poll(colours, PATIENT).toEqual({ isLight: true, hasGrid: false });
    await set({ theme: "dark", grid: "on", lang: "en" });
    await counters().toBe("gen 0 · 4 cells");
    await expect.poll(colours, PATIENT).toEqual({ isLight: false, hasGrid: true });
    expect(await page.getByRole("button", { name: "Play" }).count()).toBe(1);
  });

  test("speed is in generations a second, 10 unless it is given, and can be changed while it plays", async () => {
    const { page, counters } = await openBlog(
      ["", 'speed="2"', 'speed="30"']
        .map((speed) => `<life-game pattern="blinker" ${speed}></life-game>`)
        .join(""),
      { viewport: { width: 300, height: 1200 } },
    );
    await counters(2).toBe("gen 0 · 3 cells");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const players = page.locator("life-game");
    const generations = () => players.evaluateAll((all) => all.map(({ generation }) => Number(generation)));
    async function expectRates(rates) {
      const before = await generations();
      await page.clock.runFor(4000);
      const measured = (await generations()).map((now, index) => (now - before[index]) / 4);
      expect(measured.map((rate, index) => rate / rates[index])).toEqual(
        rates.map(() => expect.closeTo(1, 0.5)),
      );
    }
    await players.evaluateAll((all) => all.map((player) => player.play()));
    await expectRates([10, 2, 30]);
    await players.first().evaluate((player) => player.setAttribute("speed", "500"));
    await expectRates([500, 2, 30]);
  });

  test("a post can hold more players than a browser has WebAssembly memories", async () => {
    const { page, errors } = await openBlog(
      '<life-game pattern="glider" speed="1000" autoplay></life-game>'.repeat(150),
      {
        viewport: { width: 300, height: 3400 },
      },
    );
    for (let index = 0; index < 150; index += 10) {
      await page
        .locator("life-game")
        .nth(index)
        .evaluate((element) => element.scrollIntoView());
      await page.waitForFunction(
        (at) => document.querySelectorAll("life-game")[at].generation > 0n,
        index + 8,
      );
    }
    expect(errors).toEqual([]);
  });

  test("200 players can all be in view and play at once", async () => {
    const names = ["glider", "blinker", "beacon", "toad"];
    const { page, errors } = await openBlog(
      Array.from(
        { length: 200 },
        (_, at) => `<life-game pattern="${names[at % 4]}" autoplay></life-game>`,
      ).join(""),
    );
    await page.evaluate(() => {
      for (const { style } of document.querySelectorAll("life-game"))
        style.cssText = "float: left; width: 60px; height: 60px";
    });
    const waiting = () =>
      [...document.querySelectorAll("life-game")].filter((each) => !(each.generation > 2n)).length;
    await expect.poll(() => page.evaluate(waiting), { timeout: 100_000 }).toBe(0);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(errors).toEqual([]);
  }, 120_000);

  test("plays a script, whose words stay text, and loops", async () => {
    const { page, errors, counters, press } = await openBlog(
      `<life-game>x = 3, y = 3
        bo$2bo$3o!
        [[ AUTOSTART STEP 4 Z 8 PAUSE 0.1 T 50 "&lt;b>gen #G" STOP 50 POI X 9 "there" ]]</life-game>
       <life-game pattern="glider" speed="60" loop="5" autoplay></life-game>`,
    );
    await expect.poll(() => page.locator("[part=caption]").first().textContent(), PATIENT).toBe("<b>gen 50");
    await counters().toBe("gen 50 · 5 cells");
    await press("Next point of interest");
    await expect.poll(() => page.locator("[part=caption]").first().textContent(), PATIENT).toBe("there");
    await page.waitForFunction(() => {
      const { generation } = document.querySelector("[loop]");
      const hasLooped = generation < window.before;
      window.before = generation;
      return hasLooped;
    });
    expect(errors).toEqual([]);
  });

  test("copies its RLE, and opens in the app", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, counters, press } = await openBlog("<life-game app>#N Row\nx = 3, y = 1\n3o!</life-game>", {
      permissions,
    });
    await counters().toBe("gen 0 · 3 cells");
    await press("Copy as RLE");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENT)
      .toBe("#N Row\nx = 3, y = 1, rule = B3/S23\n3o!\n");
    const [tab] = await Promise.all([page.context().waitForEvent("page"), press("Open in lifegame")]);
    await expect.poll(() => tab.title().catch(() => ""), PATIENT).toBe("Row · lifegame");
  });

  test("an SVG whose comment holds HTML shows it as text", async () => {
    const { page } = await openBlog("");
    const comment = "</desc><b>bold</b> & ]]>";
    const read = (text) =>
      new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror, desc").textContent;
    expect(await page.evaluate(read, renderSvg({ ...picture("O"), comments: [comment] }))).toBe(comment);
  });
});
