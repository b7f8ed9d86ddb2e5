import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "../../src/formats/parse.ts";
import { launchChromium, openApp, shown } from "../support/browser.js";
import { lifegame, scratchFolder, startLifegame } from "../support/cli.js";
import { describeWith } from "../support/needs.js";
import { draw, GLIDER } from "../support/pictures.js";

async function serve(args, options) {
  const running = startLifegame(["web", "--port", "0", ...args], options);
  await vi.waitUntil(() => running.stdout.endsWith("\n"), { timeout: 30_000 });
  return { running, url: running.stdout.trim() };
}

test("it prints its address, serves the app, and stops at Ctrl+C", async () => {
  const { running, url } = await serve(["--no-open"]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain("<html");
  running.child.kill("SIGINT");
  expect(await running.exited).toBe(130);
});

test("the page is given the pattern with its name, rule and board", async () => {
  const { url } = await serve(["glider", "--rule", "B36/S23:T20,10", "--no-open"]);
  const pattern = parse(await (await fetch(new URL("pattern", url))).text());
  expect(draw(pattern)).toBe(GLIDER);
  expect(pattern).toMatchObject({
    name: "glider",
    rule: { name: "B36/S23" },
    topology: { shape: "torus", width: 20 },
  });
});

// macOS and Windows find their opener with or without PATH, and would show a browser.
test.runIf(process.platform === "linux")("with no browser to open, it serves all the same", async () => {
  const { running, url } = await serve([], { env: { PATH: scratchFolder() } });
  expect((await fetch(url)).status).toBe(200);
  running.child.kill("SIGINT");
  expect(await running.exited).toBe(130);
});

test.each([
  ["--host", ""],
  ["--port", "70000"],
])('%s "%s" is bad usage', (flag, value) => {
  expect(lifegame(["web", "--no-open", flag, value])).toMatchObject({ status: 2, stdout: "" });
});

describeWith(["chromium"], "the page that it serves", () => {
  test("opens the pattern, and may use shared memory", async () => {
    const { url } = await serve(["pulsar", "--no-open"]);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { page, errors } = await openApp(browser, url);
    await expect.poll(() => shown(page, "population")).toBe(48);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    expect(errors).toEqual([]);
  });
});
