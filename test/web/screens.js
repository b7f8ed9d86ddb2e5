// A tour of the app's screens that works in either language. Each step starts where the last one ended.
import { GOSPER_GUN } from "../../src/catalogue/first.ts";

const seen = ({ page }, selector) => page.locator(selector).first().waitFor();

async function leave(app) {
  if (await app.page.locator("dialog").count()) await app.page.locator(".dialog-head button").click();
  await app.page.locator("dialog").waitFor({ state: "detached" });
}

const byKey = (key, selector) => async (app) => {
  await leave(app);
  await app.press(key);
  await seen(app, selector);
};

const byClick = (target, selector) => async (app) => {
  await leave(app);
  await app.page.locator(target).last().click();
  await seen(app, selector);
};

export const SCREENS = {
  first: (app) => seen(app, ".caption"),
  async learn(app) {
    await app.drop("gun.rle", `${GOSPER_GUN.cells}!`);
    await app.shows({ population: 36 });
    await app.goTo(100);
    await app.shows({ generation: 100 });
    await byClick("#tab-learn", ".example")(app);
  },
  search: byClick("#tab-search", "#panel-search button.primary"),
  solve: byClick("#tab-solve", "#panel-solve button.primary"),
  picture: byClick("#panel-solve .segments label:nth-child(2) >> nth=0", "#panel-solve .picture"),
  census: byKey("#", "[data-testid=census] canvas"),
  async find(app) {
    await byClick(".questions > :nth-child(3)", "[data-testid=find] input")(app);
    await app.page.locator("[data-testid=find] input").fill("glider");
    await app.press("Enter");
    await seen(app, ".matches");
  },
  collide: byClick(".questions > :nth-child(4)", ".collisions canvas"),
  identity: byKey("F6", "[data-testid=finding]"),
  async selection(app) {
    await app.page.locator("#tab-inspect").click();
    await byKey("a", ".edit-bar")(app);
  },
  async floating(app) {
    await app.paste("x = 3, y = 3\nbo$2bo$3o!");
    await seen(app, ".edit-bar.floating");
    await byKey("Shift+G", ".ghost-field")(app);
  },
  async rule(app) {
    await app.press("Escape", "k");
    await byKey("u", ".count-boxes")(app);
    await app.page.locator("dialog input.mono").fill("B9/S23");
    await app.press("Enter");
    await seen(app, ".problem");
  },
  async board(app) {
    await byKey("Shift+U", ".presets")(app);
    await app.page.locator(".presets button").nth(1).click();
    await seen(app, ".question");
  },
  async open(app) {
    await byKey("o", "dialog textarea")(app);
    await app.page.locator("dialog form button").click();
    await seen(app, "dialog .item");
  },
  share: byClick(".files > :nth-child(2)", ".downloads"),
  more: byClick(".files > :nth-child(3)", "dialog .segments"),
  async colours(app) {
    await app.page.locator("dialog .menu button").first().click();
    await seen(app, ".themes");
  },
  about: byKey("i", "dialog .facts"),
  keys: byKey("?", ".key-sheet"),
  goTo: byKey("g", "dialog input"),
  // The gallery comes late, as its thousands of elements stay in the page and slow every later look at it.
  patterns: byClick("#tab-patterns", ".entry"),
  async problem(app) {
    await leave(app);
    await app.drop("notes.txt", "Buy milk.");
    await seen(app, ".notice.is-problem");
  },
};
