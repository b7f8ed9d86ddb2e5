// Serves the built app on a free loopback port and opens it in real Chromium.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findProgram } from "./needs.js";

export const WEB_ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Keeps Chromium from talking to anyone but the test's own server. */
const QUIET = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** A plain static host with no special headers. `base` is the path that the app is served under. */
export async function serveApp({ base = "/", root = WEB_ROOT } = {}) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The headless shell is Chromium without its toolbars, which cost more to start than the app does. */
const LIGHTEST = findProgram("chromium-headless-shell") ? "chromium-headless-shell" : "chromium";

/** Pass "chromium" for the whole browser, as users have it. */
export function launchChromium(program = LIGHTEST) {
  return chromium.launch({ executablePath: findProgram(program), args: QUIET });
}

/** Resolves when the app has drawn its first frame. */
export function appReady(page) {
  return page.locator("canvas[data-testid=board][data-ready=true]").waitFor();
}

/** Opens the app in a fresh profile. `errors` collects console errors and uncaught exceptions. */
export async function openApp(browser, url, options = {}) {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  // Like the limits in vitest.config.js, this only catches hangs.
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.goto(url);
  await appReady(page);
  return { page, context, errors };
}

/** Reloads the app as on a device with this much memory. */
export async function shrinkDevice(page, gigabytes) {
  // The worker's shared chunk runs before its own script, and reads the device's memory.
  await page.context().route("**/shared-*.js", async (route) => {
    const response = await route.fetch();
    const getter = `() => (globalThis.memoryAsRead = ${gigabytes})`;
    const setting = `Object.defineProperty(navigator, "deviceMemory", { configurable: true, get: ${getter} });`;
    await route.fulfill({ response, body: setting + (await response.text()) });
  });
  await page.reload();
  await appReady(page);
  const worker = page.workers().findLast((each) => each.url().includes("session.worker"));
  if ((await worker.evaluate(() => globalThis.memoryAsRead)) !== gigabytes)
    throw new Error("The worker did not read the small device's memory.");
}

/** The generation or the population, as the page shows it. */
export async function shown(page, testId) {
  return Number((await page.getByTestId(testId).textContent()).replaceAll(",", ""));
}
