// From the click on the offer that Back makes until the parent is shown, which includes loading the panel and the solver.
import { appReady, DESKTOP, launchChromium, serveApp } from "../../test/support/browser.js";

export const title = "Solving in the app";

const WORDS = ["Alexandria", "BIRTHDAYS!", "Generation", "Maximilian", "STRAWBERRY"];
const MOST_MS = 1000;

async function timeParent(browser, url, word) {
  const page = await browser.newPage({ ...DESKTOP, locale: "en", serviceWorkers: "block" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto(url);
  await appReady(page);
  for (const name of ["Clear", "Write words"]) await button(name).click();
  await page.getByRole("dialog").getByRole("textbox").fill(word);
  for (const name of ["Put them on the board", "Place", "Back"]) await button(name).click();
  const milliseconds = await button("Find out").evaluate(async (offer) => {
    const start = performance.now();
    offer.click();
    while (!document.querySelector("[data-testid=solution] canvas")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  await page.close();
  return milliseconds;
}

export default async function run() {
  const browser = await launchChromium("chromium").catch(() => undefined);
  if (!browser) return { name: title, skipped: "needs chromium" };
  const server = await serveApp();
  try {
    const times = [];
    for (const word of WORDS) times.push(await timeParent(browser, server.url, word));
    const slowest = Math.max(...times);
    return {
      name: `A parent of a ten-letter word, the slowest of ${WORDS.length}`,
      ours: `${Math.round(slowest)} ms`,
      target: `≤ ${MOST_MS} ms`,
      met: slowest <= MOST_MS,
    };
  } finally {
    await browser.close();
    server.close();
  }
}
