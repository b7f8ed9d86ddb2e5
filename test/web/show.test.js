import { decode } from "fast-png";
import { expect, test } from "vitest";
import { AGES } from "../../src/render/ages.ts";
import { channelsOf } from "../../src/render/palette.ts";
import { agePalette } from "../../src/render/themes.ts";
import { LIFE } from "../../src/rules/life.ts";
import { appReady } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { CELL, eventually, useApp } from "./app-driver.js";

const OCEAN = agePalette(LIFE, "ocean", "age");
const first = (kind) => channelsOf(OCEAN.states[AGES.findIndex((age) => age.kind === kind)]);

/** Runs in the page: the browser's own player decodes a video, and gives its size, its length and two cells at each time. */
async function play({ bytes, times }) {
  const video = document.createElement("video");
  const next = (type) =>
    new Promise((resolve, reject) => Object.assign(video, { [`on${type}`]: resolve, onerror: reject }));
  const stream = new Blob([new Uint8Array(bytes)]);
  video.src = URL.createObjectURL(stream);
  await next("loadeddata");
  const { videoWidth: width, videoHeight: height, duration } = video;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  const isLive = [];
  let drawn;
  /** A busy browser may report a seek while it still holds the frame before, or none. */
  function drawNewFrame() {
    try {
      const frame = new VideoFrame(video);
      const isNew = frame.timestamp !== drawn;
      drawn = frame.timestamp;
      context.drawImage(frame, 0, 0);
      frame.close();
      return isNew;
    } catch (error) {
      if (error.name === "InvalidStateError") return false;
      throw error;
    }
  }
  for (const time of times) {
    do {
      video.currentTime = time;
      await next("seeked");
    } while (!drawNewFrame());
    const brightness = (dx, dy) => context.getImageData(width / 2 + dx, height / 2 + dy, 1, 1).data[1];
    isLive.push([brightness(17, 0) < 60, brightness(0, 17) < 60]);
  }
  return { width, height, duration, isLive };
}

describeWith(["chromium"], "showing a pattern", () => {
  const open = useApp();

  async function openBlinker() {
    const app = await open();
    await app.drop("blinker.rle", "x = 3, y = 1\n3o!");
    await app.shows({ population: 3 });
    return app;
  }

  test("colours follow the run, outlast a reload and reach a picture", async () => {
    const app = await openBlinker();
    await app.click("More", "Colours");
    await app.page.getByRole("radio", { name: "Ocean" }).check();
    await app.page.getByRole("radio", { name: "Age" }).check();
    await app.press("Escape");
    const [top, left] = [await app.at(0, -CELL), await app.at(-CELL, 0)];
    await eventually(() => app.colourAt(left)).toEqual(first("watched"));
    await app.goTo(101);
    await eventually(() => app.colourAt(top)).toEqual(first("born"));
    expect(await app.colourAt(left)).toEqual(first("died"));

    await app.click("Share");
    await app.page.getByText("Grid, size and speed").click();
    await app.page.getByLabel("Size in pixels").fill("300 x 200");
    const { data, palette, width, height } = decode((await app.download("PNG")).bytes);
    expect([width, height]).toEqual([300, 200]);
    expect(palette[data[(100 - 28) * 300 + 150]]).toEqual(first("born"));

    await app.page.reload();
    await appReady(app.page);
    await eventually(() =>
      app.countPixels(`(red, green, blue) => blue === ${OCEAN.background & 255}`),
    ).toBeGreaterThan(1e5);
  });

  test("a video plays in the browser, generation by generation", async () => {
    const app = await openBlinker();
    await app.click("Share");
    await app.page.getByText("Grid, size and speed").click();
    await app.page.getByLabel("Size in pixels").fill("159x120");
    const player = await app.page.context().newPage();
    for (const format of ["MP4", "WebM"]) {
      const { name, bytes } = await app.download(format);
      expect(name.endsWith(`.${format.toLowerCase()}`)).toBe(true);
      expect(await player.evaluate(play, { bytes: [...bytes], times: [0.2, 0.6, 6.2] })).toEqual({
        ...{ width: 160, height: 120, duration: expect.closeTo(6.4, 1) },
        isLive: [
          [true, false],
          [false, true],
          [false, true],
        ],
      });
    }
  });

  test("presenting shows the board alone, where a click changes nothing, until Escape or Back", async () => {
    const app = await openBlinker();
    const header = app.page.getByRole("banner");
    await app.press("Shift+P");
    await header.waitFor({ state: "hidden" });
    const screen = await app.page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }));
    expect(await app.board.boundingBox()).toEqual(screen);
    await app.page.mouse.click(200, 200);
    await app.press("Space", "Escape");
    await header.waitFor();
    await app.shows({ generation: 1, population: 3 });

    await app.click("More", "Present");
    await header.waitFor({ state: "hidden" });
    await app.page.goBack();
    await header.waitFor();
    await eventually(() => app.page.evaluate(() => document.fullscreenElement)).toBeNull();
  });
});
