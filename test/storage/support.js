import { expect } from "vitest";
import { appReady } from "../support/browser.js";
import { eventually } from "../web/app-driver.js";

/** The population of the first screen. */
export const GUN_CELLS = 36;

export const notice = (app) =>
  eventually(async () => (await app.page.getByTestId("notice").allTextContents()).join());

/** Clears the board and clicks so many cells, too far apart to live. */
export async function drawCells(app, count) {
  await app.page.bringToFront();
  await app.click("Clear");
  await app.shows({ population: 0 });
  for (let cell = 0; cell < count; cell++)
    await app.page.mouse.click(...Object.values(await app.at(cell * 90 - 250, 5)));
  await app.shows({ population: count });
}

export async function reload({ page }) {
  await page.bringToFront();
  await page.reload();
  await appReady(page);
}

/** Another tab of the same profile. Like one that is duplicated, a window that a page opens copies its session storage. */
export async function openTab(app, { duplicate = false, url = app.page.url() } = {}) {
  const context = app.page.context();
  const [page] = await Promise.all([
    context.waitForEvent("page"),
    duplicate
      ? app.page.evaluate((address) => void window.open(address), url)
      : context.newPage().then((tab) => tab.goto(url)),
  ]);
  await appReady(page);
  return new app.constructor(page);
}

/** The labels in the browser's store, after putting in any records that are given. */
export function storedRecords({ page }, records = {}) {
  return page.evaluate(async (entries) => {
    const outcome = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await outcome(indexedDB.open("lifegame"));
    const transaction = database.transaction("work", "readwrite");
    for (const [key, value] of entries) transaction.objectStore("work").put(value, key);
    const labels = outcome(transaction.objectStore("work").getAll(IDBKeyRange.bound("label/", "label0")));
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    return labels;
  }, Object.entries(records));
}

/** Waits until the store has work with this many cells. */
export function isStored(app, population, fields = {}) {
  const label = expect.objectContaining({ population: String(population), ...fields });
  return eventually(() => storedRecords(app)).toContainEqual(label);
}

/** The button that shows until all the work is stored. Room that appears during a write leaves it partly saved at first. */
export const saveWarning = (app) => app.button(/^(Not|Partly) saved$/);

/** Limits the store to so many bytes, or with `undefined` lifts the limit. */
export async function setQuota({ page }, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
}

export async function shareLink(app) {
  await app.click("Share");
  const link = () => app.page.getByRole("textbox", { name: "Link" }).inputValue();
  await eventually(link).toContain("#");
  const address = await link();
  await app.press("Escape");
  return address;
}

/** Opens the Open dialog, waits for the populations of the rows under a heading, and leaves it open. */
export async function listsRows(app, heading, populations) {
  await app.page.bringToFront();
  if ((await app.page.getByRole("dialog").count()) === 0) await app.click("Open");
  // The button comes with the rows, so an empty list is not merely one that has yet to load.
  await app.button("Download all as a zip").waitFor();
  const rows = app.page.locator("section", { hasText: heading }).locator(".item");
  const read = async () => (await rows.allTextContents()).map((text) => Number(/pop (\d+)/.exec(text)[1]));
  await eventually(read).toEqual(populations);
}

/** Closes the tab and comes back in a new one. */
export async function visitAgain(app) {
  const [context, url] = [app.page.context(), app.page.url()];
  await app.page.close();
  const page = await context.newPage();
  await page.goto(url);
  await appReady(page);
  return new app.constructor(page);
}

/** Ctrl+S, a name and Enter, with no pause between them. */
export async function saveAs(app, name) {
  await app.press("Control+s");
  await app.page.keyboard.type(name);
  await app.press("Enter");
}

/** Tries to reload, and stays if the page asks. Resolves to whether it asked. */
export async function asksBeforeLeaving({ page }) {
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => true));
  const loaded = page.waitForEvent("load").then(() => false);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  return Promise.any([asked, loaded]);
}
