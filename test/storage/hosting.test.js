import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, openApp, serveApp, WEB_ROOT } from "../support/browser.js";
import { describeWith } from "../support/needs.js";
import { AppDriver, eventually } from "../web/app-driver.js";
import { GUN_CELLS, openTab, reload, shareLink } from "./support.js";

/** Turns a built app into its next release: every script gets another name, and the page another revision. */
function publishNextRelease(root) {
  const scripts = readdirSync(join(root, "assets")).filter((name) => name.endsWith(".js"));
  const anyScript = new RegExp(scripts.join("|"), "g");
  const renamed = (text) => text.replace(anyScript, (name) => name.replace(/\.js$/, "-next.js"));
  const revision = createHash("md5")
    .update(readFileSync(join(root, "index.html")))
    .digest("hex");
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(root, path), "utf8");
    rmSync(join(root, path));
    writeFileSync(join(root, renamed(path)), renamed(text).replace(revision, "next"));
  }
}

describeWith(["chromium"], "on a plain static host, under a sub-path", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Reaches the parts that are loaded only when first used: the catalogue, the analysis and the pictures. */
  async function useEverything(app) {
    await app.click("Step");
    await app.shows({ generation: 1 });
    await app.showPanel("Patterns");
    await app.page
      .getByRole("button", { name: /^block/i })
      .first()
      .waitFor();
    await app.press("F6");
    await app.page
      .getByText(/period 30/i)
      .filter({ visible: true })
      .first()
      .waitFor();
    await app.click("Share");
    expect(String((await app.download("PNG")).bytes)).toContain("PNG");
    await app.press("Escape");
  }

  test("it runs without shared memory, asks nothing of anyone else, and links to itself", async () => {
    const server = await serveApp({ base: "/some/folder/" });
    const { page, context, errors } = await openApp(browser, server.url, { serviceWorkers: "allow" });
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    await page.reload();
    const app = new AppDriver(page);
    await useEverything(app);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    expect(await shareLink(app)).toContain(`${server.url}#`);
    expect(requests.some((url) => url.includes("worker"))).toBe(true);
    expect(requests.filter((url) => !url.startsWith(server.url) && !url.startsWith("blob:"))).toEqual([]);
    expect(errors).toEqual([]);
    await context.close();
    server.close();
  });

  test("after one visit it all works with the host gone", async () => {
    const server = await serveApp({ base: "/some/folder/" });
    const { page, context, errors } = await openApp(browser, server.url, { serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    server.close();
    await page.goto(`${server.url}?lang=en`);
    const app = new AppDriver(page);
    await app.shows({ population: GUN_CELLS });
    await useEverything(app);
    expect(errors).toEqual([]);
    await context.close();
  });

  test("one reload brings a new release, and a tab of the old one goes on working", async () => {
    const root = mkdtempSync(join(tmpdir(), "lifegame-web-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    cpSync(WEB_ROOT, root, { recursive: true });
    const server = await serveApp({ root });
    const { page, context, errors } = await openApp(browser, server.url, { serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    const old = await openTab(new AppDriver(page));
    await old.page.evaluate(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => {
        window.nextWorker = navigator.serviceWorker.controller;
      }),
    );
    const script = () => page.locator("script[type=module]").getAttribute("src");

    publishNextRelease(root);
    await reload({ page });
    expect(await script()).toContain("-next.js");
    await eventually(() => old.page.evaluate(() => window.nextWorker?.state)).toBe("activated");
    server.close();
    await old.page.bringToFront();
    await useEverything(old);
    await reload({ page });
    expect(await script()).toContain("-next.js");
    expect(errors).toEqual([]);
    await context.close();
  });
});
