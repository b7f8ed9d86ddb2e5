// Three browsers behind one small interface: no one library drives them all.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
import { Builder, Key } from "selenium-webdriver";
import { expect } from "vitest";
import { launchChromium } from "../support/browser.js";
import { findProgram } from "../support/needs.js";

/** `origin` is the test's server, which as the proxy also gets whatever Firefox would send to its makers. */
export async function startFirefox(origin) {
  const { hostname, port } = new URL(origin);
  const proxy = Object.fromEntries(
    ["http", "ssl"].flatMap((scheme) => [
      [`network.proxy.${scheme}`, hostname],
      [`network.proxy.${scheme}_port`, Number(port)],
    ]),
  );
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("firefox-esr"),
    firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 1, ...proxy },
  });
  return drivePlaywright(browser);
}

export const startChromium = async () => drivePlaywright(await launchChromium("chromium"));

async function drivePlaywright(browser) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  return {
    visit: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    press: (letter, { ctrl } = {}) => page.keyboard.press(ctrl ? `Control+${letter}` : letter),
    close: () => browser.close(),
  };
}

export async function startWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const stop = () => process.kill(-server.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      visit: (address) => driver.get(address),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      drag: (from, to) =>
        driver
          .actions()
          .move({ ...from, duration: 0 })
          .press()
          .move({ ...to, duration: 0 })
          .release()
          .perform(),
      press: (letter, { ctrl } = {}) =>
        (ctrl
          ? driver.actions().keyDown(Key.CONTROL).sendKeys(letter).keyUp(Key.CONTROL)
          : driver.actions().sendKeys(letter)
        ).perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
