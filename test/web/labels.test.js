import { expect, test } from "vitest";
import { parse } from "../../src/formats/parse.ts";
import { readAnnotations } from "../../src/formats/script/annotations.ts";
import { isStored, reload } from "../storage/support.js";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

describeWith(["chromium"], "labels and stories in the app", () => {
  const open = useApp();
  const labelsOf = async (app) => readAnnotations(parse(await app.copied()).comments).list;

  test("a label is typed, moved by key, follows a glider, and outlasts a reload but not Undo", async () => {
    const app = await open();
    // This is the type that Linux gives an .rle file.
    await app.page.setInputFiles("#file", {
      name: "a.rle",
      mimeType: "image/rle",
      buffer: Buffer.from(GLIDER),
    });
    await app.shows({ population: 5 });
    await app.click("More", "Labels and arrows", "Add a label");
    await eventually(() => app.page.locator(".labelling textarea:focus").count()).toBe(1);
    await app.page.keyboard.type("<b>ship");
    await app.press("Enter");
    const [{ points }] = await labelsOf(app);
    await app.press("ArrowRight");
    await app.page.getByLabel("Follow the nearest spaceship").click();
    const moved = [[points[0][0] + 1, points[0][1]]];
    const following = [{ text: "<b>ship", points: moved, style: { track: [0.25, 0.25] } }];
    await eventually(() => labelsOf(app)).toMatchObject(following);
    await app.click("Done");

    await app.goTo(40);
    await app.shows({ generation: 40 });
    await eventually(() => app.page.evaluate(() => document.querySelector("dialog"))).toBeNull();
    await isStored(app, 5, { generation: "40" });
    await reload(app);
    await app.shows({ generation: 40 });
    // The file starts where the glider is now, so the label is as far from its corner as before.
    expect(await labelsOf(app)).toMatchObject(following);
    await app.press("Control+Z", "Control+Z");
    await eventually(() => labelsOf(app)).toMatchObject([{ style: { track: [0, 0] } }]);

    await app.click("Share");
    const html = await app.copied(() => app.click("Copy HTML for your own page"));
    expect(html).toMatch(
      /^<script src="http:\S+\/life-game.js" defer><\/script>\n<life-game app autoplay>\n/,
    );
    expect(html).toContain('"&#60;b>ship"');
  });

  test("a story starts by itself, pauses, and stops at its generation; with reduced motion it waits", async () => {
    const story = `#C [[ AUTOSTART STEP 4 Z 8 "Ready" PAUSE 0.2 T 30 X 9 "Gone" STOP 30 ]]\n${GLIDER}`;
    const app = await open("", { reducedMotion: "reduce" });
    await app.drop("story.rle", story);
    await eventually(() => app.text("story-caption")).toBe("Ready");
    expect(await app.button("Play").count()).toBe(1);
    await app.page.emulateMedia({ reducedMotion: "no-preference" });
    // A page hears of the change at its next frame.
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    await app.drop("story.rle", story);
    await eventually(() => app.text("story-caption")).toBe("Gone");
    await app.shows({ generation: 30 });
  });
});
