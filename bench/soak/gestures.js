// What the soak's moves are made from.
import fc from "fast-check";

/** A kind of move, for `fc.oneof`. `act` gets the page and a value of each of the `parts`. */
export const move = (name, weight, parts, act) => ({
  weight,
  arbitrary: fc.tuple(...parts).map((values) => ({ name, make: (page) => act(page, ...values) })),
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function showPanel(page, name) {
  const tab = page.getByRole("tab", { name });
  if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
}

export async function press(page, ...keys) {
  await page.evaluate(() => document.activeElement.blur());
  for (const key of keys) await page.keyboard.press(key);
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

export function open(page, text, name = "soak.rle") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("#file").setInputFiles(file);
}

export async function closeDialog(page) {
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
}
