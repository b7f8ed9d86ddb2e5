// The web app in real Chromium: what the first visit downloads, and how the page answers while the engine is busy.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { appReady, DESKTOP, launchChromium, serveApp } from "../../test/support/browser.js";
import { FIRST_LOAD_KB, measureFirstLoad } from "../../test/support/first-load.js";
import { SHARED, scratchFile, soupRle } from "../support.js";

export const title = "Web app";

const GALAXY = join(SHARED, "corpus/golly-5-patterns/HashLife/Metacell/metapixel-galaxy.mc.gz");
const PAN_SECONDS = 5;
const LONG_TASK_MS = 50;

const SCENES = [
  {
    name: "2048² soup, flat out",
    file: () => scratchFile("web-soup.rle", soupRle(2048, "B3/S23:T2048,2048")),
    speed: "Flat out",
  },
  {
    name: "metapixel-galaxy, jumping",
    file: () => existsSync(GALAXY) && GALAXY,
    // Each doubling is a jump that HashLife has not made before.
    speed: "Doubling",
  },
];

export default async function run() {
  const browser = await launchChromium("chromium").catch(() => undefined);
  if (!browser) return { name: title, skipped: "needs chromium" };
  const server = await serveApp();
  try {
    const rows = [await firstLoad(browser, server.url)];
    for (const scene of SCENES) rows.push(...(await whileBusy(browser, server.url, scene)));
    for (const colour of ["state", "age"]) rows.push(await fullScreenOfSoup(browser, server.url, colour));
    return rows;
  } finally {
    await browser.close();
    server.close();
  }
}

const newPage = (browser) => browser.newPage({ ...DESKTOP, locale: "en", serviceWorkers: "block" });

async function firstLoad(browser, url) {
  const { size, files } = await measureFirstLoad(browser, url);
  return {
    name: "First load, gzipped",
    ours: `${size.toFixed(0)} KB in ${files.length} files`,
    target: `< ${FIRST_LOAD_KB} KB`,
    met: size < FIRST_LOAD_KB,
  };
}

/** The peer is the display itself: the same page with nothing to do. */
async function whileBusy(browser, url, { name, file, speed }) {
  const path = file();
  if (!path) return [{ name, skipped: "needs ../shared" }];
  const page = await newPage(browser);
  await page.goto(url);
  await appReady(page);
  const display = await page.evaluate(watchFrames, { seconds: 1 });
  await page.locator("input[type=file]").setInputFiles(path);
  await page.waitForFunction(() => document.querySelector("[data-testid=population]").textContent.length > 5);
  const slider = page.getByRole("slider", { name: "Speed" });
  await slider.fill(String(Number(await slider.getAttribute("max")) - (speed === "Doubling" ? 0 : 1)));
  await page.getByText(speed, { exact: true }).waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();

  // A real press, so that the board captures the pointer; the moves then come from the page, one to a frame.
  await page.mouse.move(700, 400);
  await page.mouse.down({ button: "right" });
  const before = await page.getByTestId("generation").textContent();
  const busy = await page.evaluate(watchFrames, { seconds: PAN_SECONDS, pans: true });
  if ((await page.getByTestId("generation").textContent()) === before)
    throw new Error(`${name} did not run.`);
  await page.close();

  const ratio = busy.painted / display.rate;
  const longest = busy.longest > 0 ? `${busy.longest.toFixed(0)} ms` : `none over ${LONG_TASK_MS} ms`;
  return [
    {
      name: `${name}: longest main-thread task`,
      ours: longest,
      target: `≤ ${LONG_TASK_MS} ms`,
      met: busy.longest <= LONG_TASK_MS,
    },
    {
      name: `${name}: panning`,
      ours: `${busy.painted.toFixed(1)} frames/s`,
      peer: `display ${display.rate.toFixed(1)} frames/s`,
      ratio,
      target: "≥ 0.95×",
      met: ratio >= 0.95,
    },
  ];
}

/** A cell to each pixel, all over the window, at 60 generations a second. */
async function fullScreenOfSoup(browser, url, colour) {
  const page = await newPage(browser);
  await page.addInitScript((chosen) => {
    localStorage.setItem("lifegame.v1.colour", chosen);
    localStorage.setItem("lifegame.v1.speed", "60 gen/s");
  }, colour);
  await page.goto(url);
  await appReady(page);
  const display = await page.evaluate(watchFrames, { seconds: 1 });
  const side = DESKTOP.viewport.width;
  const soup = scratchFile("web-screen.rle", soupRle(side, `B3/S23:T${side},${side}`));
  await page.locator("input[type=file]").setInputFiles(soup);
  await page.waitForFunction(() => document.querySelector("[data-testid=population]").textContent.length > 5);
  await page.keyboard.press("1");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const { painted } = await page.evaluate(watchFrames, { seconds: PAN_SECONDS });
  await page.close();
  const ratio = painted / display.rate;
  return {
    name: `A full screen of soup, coloured by ${colour}: playing`,
    ours: `${painted.toFixed(1)} frames/s`,
    peer: `display ${display.rate.toFixed(1)} frames/s`,
    ratio,
    target: "≥ 0.95×",
    met: ratio >= 0.95,
  };
}

/** Runs in the page. A frame counts as painted if the board's canvas was drawn on. */
async function watchFrames({ seconds, pans }) {
  const board = document.querySelector("[data-testid=board]");
  const context = board.getContext("2d");
  let [frames, painted, longest, isDrawn] = [0, 0, 0, false];
  context.drawImage = (...values) => {
    isDrawn = true;
    CanvasRenderingContext2D.prototype.drawImage.apply(context, values);
  };
  const tasks = new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  });
  tasks.observe({ type: "longtask" });
  const began = await new Promise(requestAnimationFrame);
  let now = began;
  for (; now - began < seconds * 1000; frames++) {
    const angle = (now - began) / 300;
    const place = { clientX: 620 + 80 * Math.cos(angle), clientY: 400 + 80 * Math.sin(angle) };
    if (pans)
      board.dispatchEvent(
        new PointerEvent("pointermove", {
          ...place,
          pointerId: 1,
          pointerType: "mouse",
          buttons: 2,
          bubbles: true,
        }),
      );
    now = await new Promise(requestAnimationFrame);
    painted += Number(isDrawn);
    isDrawn = false;
  }
  tasks.disconnect();
  return { rate: (frames * 1000) / (now - began), painted: (painted * 1000) / (now - began), longest };
}
