// Drives the page as a user does, and reads the board back through the clipboard and the canvas.
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { parse } from "../../src/formats/parse.ts";
import { cellsOf } from "../../src/pattern/pattern.ts";
import { launchChromium, openApp, serveApp, shown } from "../support/browser.js";

/** Polls until an assertion holds: `await eventually(read).toBe(1)`. */
export const eventually = (read) => expect.poll(read);

/** Starts a server and a browser for a suite. Each test's pages are closed after it, and must have logged no error. */
export function useApp() {
  let server;
  let browser;
  const opened = [];
  beforeAll(async () => {
    [server, browser] = await Promise.all([serveApp(), launchChromium()]);
  });
  afterEach(async () => {
    const apps = opened.splice(0);
    await Promise.all(apps.map(({ context }) => context.close()));
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  return async (address = "", options = {}) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const app = await openApp(browser, new URL(address, server.url).href, { permissions, ...options });
    opened.push(app);
    return new AppDriver(app.page);
  };
}

export class AppDriver {
  constructor(page) {
    this.page = page;
    this.board = page.getByTestId("board");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  showPanel(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  text(testId) {
    return this.page.getByTestId(testId).textContent();
  }

  /** Waits for the counters that are given. */
  async shows(counters) {
    for (const [name, value] of Object.entries(counters))
      await eventually(() => shown(this.page, name)).toBe(value);
  }

  async paste(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.press("Control+V");
  }

  /** What an action puts on the system clipboard. */
  async copied(action = () => this.press("Control+C")) {
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await action();
    await eventually(read).not.toBe("nothing yet");
    return read();
  }

  /** The live cells of the selection, or else of the board, as rows of `o` and `.` within their bounds. */
  async picture() {
    const cells = cellsOf(parse(await this.copied())).map(([x, y]) => [Number(x), Number(y)]);
    const [xs, ys] = [0, 1].map((axis) => {
      const positions = cells.map((cell) => cell[axis]);
      const first = Math.min(...positions);
      return Array.from({ length: Math.max(...positions) - first + 1 }, (_, index) => first + index);
    });
    return ys.map((y) =>
      xs.map((x) => (cells.some((cell) => cell[0] === x && cell[1] === y) ? "o" : ".")).join(""),
    );
  }

  async goTo(generation) {
    // The keys belong to a dialog until it has gone, which may be after its work shows on the board.
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
    await this.press("g");
    await this.page.getByRole("dialog").getByRole("textbox").fill(String(generation));
    await this.press("Enter");
  }

  /** A point of the page, so many pixels from the middle of the board. */
  async at(dx = 0, dy = 0) {
    const { x, y, width, height } = await this.board.boundingBox();
    return { x: x + width / 2 + dx, y: y + height / 2 + dy };
  }

  async drag(from, to, options) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down(options);
    await mouse.move(to.x, to.y);
    await mouse.up(options);
  }

  /** Red, green and blue of the canvas at a point of the page. */
  colourAt(point) {
    return this.board.evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [column, row] = [x - left, y - top].map((length) => length * devicePixelRatio);
      return [...canvas.getContext("2d").getImageData(column, row, 1, 1).data.slice(0, 3)];
    }, point);
  }

  /** How many pixels of the canvas pass a test, a function of red, green, blue and whether those nearby are alike. */
  countPixels(test) {
    return this.page.evaluate(`(() => {
      const canvas = document.querySelector("[data-testid=board]");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const passes = ${test};
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        const isFlat = data[at] === data[at + 8] && data[at] === data[at + 8 * canvas.width];
        count += passes(data[at], data[at + 1], data[at + 2], isFlat);
      }
      return count;
    })()`);
  }

  /** Waits until so many live cells are in view, each the given number of pixels wide but for the gap round it. */
  showsCells(count, scale) {
    const fitsScale = expect.toSatisfy((width) => width > 0.85 * scale && width < scale);
    return eventually(() => this.cellWidths()).toEqual(Array(count).fill(fitsScale));
  }

  /** The width in CSS pixels of each live cell in view. It holds for large cells, which are drawn apart. */
  cellWidths() {
    return this.board.evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const inked = new Set();
      for (let pixel = 0; pixel < width * height; pixel++) if (data[4 * pixel + 1] < 40) inked.add(pixel);
      const widths = [];
      for (const first of inked) {
        const cell = [first];
        for (const pixel of cell)
          cell.push(...[pixel - 1, pixel + 1, pixel + width].filter((next) => inked.delete(next)));
        widths.push(new Set(cell.map((pixel) => pixel % width)).size / devicePixelRatio);
      }
      return widths;
    });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
    return { name: download.suggestedFilename(), bytes };
  }

  /** Drops a file on the board. */
  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, contents]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(contents)], fileName));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await this.board.dispatchEvent("drop", { dataTransfer });
  }

  /** Real touch events: `touch("Start", a)`, `touch("Move", a, b)`, `touch("End")`. */
  async touch(phase, ...fingers) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await (await this.devtools).send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }
}

export const isBlack = (red, green, blue) => Math.max(red, green, blue) < 40;

export const isGreen = (red, green, blue) => green > red + 25 && green > blue + 5;

/** The size of a cell on a board that has just been fitted round something small, by mouse and by touch. */
export const CELL = 24;
export const FINGER_CELL = 32;
