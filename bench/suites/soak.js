// Half an hour of playing, editing, undoing, studying and saving in the real web app. Only run when named.
// LIFEGAME_SOAK_MINUTES sets the length and LIFEGAME_SEED the moves. Samples go to stderr as they are taken.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, openApp, serveApp, shrinkDevice } from "../../test/support/browser.js";
import { memoryGauge } from "../soak/memory.js";
import { fillBudgets, movesOf, showEveryPanel } from "../soak/user.js";

export const title = "Soak";
export const onlyWhenNamed = true;

const MINUTES = Number(process.env.LIFEGAME_SOAK_MINUTES ?? 30);
const SEED = Number(process.env.LIFEGAME_SEED ?? 1970);
const SAMPLES = 60;
const PAUSE_MS = 250;
const PATIENCE_MS = 15_000;

const WINDOW = { viewport: { width: 1000, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] };

/** In gigabytes: the least that a browser reports. It gives a cap of 64 MB, and 8 MB of history. */
const DEVICE_MEMORY = 0.25;

/** What is on the board comes and goes, so a measure is flat if it rose by less than a tenth plus its slack. */
const MEASURES = {
  workerHeap: { name: "Worker: JavaScript objects", unit: " MB", slack: 2 },
  workerBuffers: { name: "Worker: array buffers", unit: " MB", slack: 2 },
  webAssembly: { name: "Worker: WebAssembly memory", unit: " MB", slack: 20 },
  pageHeap: { name: "Page: JavaScript objects and buffers", unit: " MB", slack: 2 },
  nodes: { name: "Page: DOM nodes", unit: "", slack: 50 },
  listeners: { name: "Page: event listeners", unit: "", slack: 20 },
  workers: { name: "Page: workers", unit: "", slack: 1 },
  resident: { name: "Process: resident memory", unit: " MB", slack: 20 },
};

export default async function run() {
  const browser = await launchChromium("chromium").catch(() => undefined);
  if (!browser) return { name: title, skipped: "needs chromium" };
  const server = await serveApp();
  try {
    const { page, errors } = await openApp(browser, server.url, WINDOW);
    await shrinkDevice(page, DEVICE_MEMORY);
    const { samples, made } = await soak(page, errors);
    const name = `${made.length} moves in ${MINUTES} minutes, seed ${SEED}`;
    for (const error of new Set(errors)) console.error(error);
    return [
      { name, ours: `${errors.length} errors`, target: "none", met: errors.length === 0 },
      kindsRow(made),
      ...Object.entries(MEASURES).map(([key, measure]) =>
        rowOf(
          measure,
          samples.map((sample) => sample[key]),
        ),
      ),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}

/** A move that fails is added to `errors`, and the soak goes on. */
async function soak(page, errors) {
  const takeSample = await memoryGauge(page);
  await fillBudgets(page);
  await showEveryPanel(page);
  page.setDefaultTimeout(PATIENCE_MS);
  const length = MINUTES * 60_000;
  const moves = movesOf(SEED, Math.ceil(length / PAUSE_MS));
  const began = performance.now();
  const samples = [];
  const made = [];
  while (samples.length < SAMPLES) {
    while (performance.now() - began < (length * (samples.length + 1)) / SAMPLES) {
      const { name, make } = moves[made.length];
      await make(page).catch(async (error) => {
        const [dialog = "none"] = await page.locator("#dialog-title").allTextContents();
        errors.push(`Move ${made.length}, ${name} (dialog: ${dialog}): ${error.message.slice(0, 2000)}`);
        await page.keyboard.press("Escape");
      });
      made.push(name);
      await sleep(PAUSE_MS);
    }
    samples.push(await takeSample());
    const figures = Object.entries(samples.at(-1)).map(([key, value]) => `${key} ${value.toFixed(1)}`);
    console.error(`${made.length} moves: ${figures.join(", ")}`);
  }
  return { samples, made };
}

function kindsRow(made) {
  const kinds = new Set(movesOf(SEED, 10_000).map(({ name }) => name));
  const counts = [...kinds].sort().map((kind) => [kind, made.filter((name) => name === kind).length]);
  console.error(counts.map((count) => count.join(" ")).join(", "));
  const seen = new Set(made).size;
  return { name: "Kinds of move", ours: `${seen} of ${kinds.size}`, target: "all", met: seen === kinds.size };
}

/** The first third loads every dialog. The median of the last third is held against that of the second. */
function rowOf({ name, unit, slack }, values) {
  const third = SAMPLES / 3;
  const [first, second, last] = [0, third, 2 * third].map(
    (from) => values.slice(from, from + third).sort((a, b) => a - b)[third >> 1],
  );
  const spell = (value) => value.toFixed(unit && value < 100 ? 1 : 0);
  return {
    name,
    ours: `${[first, second, last].map(spell).join(" → ")}${unit}`,
    ratio: last / second,
    target: `< 1.1× + ${slack}${unit}`,
    met: last < 1.1 * second + slack,
    memory: `${spell(Math.max(...values))}${unit}`,
  };
}
