import { expect, test } from "vitest";
import { populationOf, textPattern } from "../../src/index.ts";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

describeWith(["chromium"], "the solver in the app", () => {
  const open = useApp();
  const says = (app, words) => eventually(() => app.text("solution")).toMatch(words);
  const field = (app, name) => app.page.locator("#panel-solve").getByRole("spinbutton", { name });

  test("a written name is run backwards from Back, offline, and Step brings it back", async () => {
    const app = await open("", { serviceWorkers: "allow" });
    const { page } = app;
    const population = Number(populationOf(textPattern("Ada")));
    const fetched = [];
    page.context().on("request", (request) => !request.serviceWorker() && fetched.push(request.url()));
    await app.click("Clear", "Write words");
    await page.getByRole("dialog").getByRole("textbox").fill("Ada");
    await app.press("Enter");
    await app.click("Place");
    await app.shows({ population });
    const word = await app.picture();
    // The offer leaves after some seconds, so the long wait comes before it.
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.click("Back");
    await app.button("Find out").waitFor();
    expect(fetched.filter((url) => /cadical|solve\.worker/.test(url))).toEqual([]);

    await page.context().setOffline(true);
    await app.click("Find out", "Go back to it");
    await app.shows({ generation: -1 });
    expect(await app.picture()).not.toEqual(word);
    await app.click("Step");
    await app.shows({ generation: 0, population });
    expect(await app.picture()).toEqual(word);
  });

  test("a proof, a stopped search and a refusal each say what they are, and the board stays usable", async () => {
    const app = await open();
    await app.showPanel("Solve");
    await app.page.getByRole("radio", { name: "Invent" }).click();
    await field(app, "Width").fill("3");
    await app.click("Find it");
    await says(app, /^Proved: no such object/);

    await app.click("Change the question");
    for (const name of ["Width", "Height", "Period"]) await field(app, name).fill("19");
    await app.click("Find it");
    await says(app, /^Searching/);
    await app.click("Clear");
    await app.shows({ population: 0 });
    await app.click("Stop");
    await says(app, /^Stopped. There may still be an answer/);

    await app.click("Change the question");
    await field(app, "Width").fill("5000");
    await app.click("Find it");
    await eventually(() => app.page.getByRole("alert").textContent()).toMatch(/up to 100,000/);

    await app.click("Example: discover the glider");
    await says(app, /5 cells, and proved that none has fewer/);
    await app.click("Put it on the board", "Place");
    await app.shows({ population: 5 });
  });

  test("a picture is taken from the board, painted, filled in and put back as one step of undo", async () => {
    const app = await open();
    await app.click("Clear");
    await app.paste("x = 2, y = 1\n2o!");
    await app.shows({ population: 2 });
    await app.showPanel("Solve");
    await app.page.getByRole("radio", { name: "Fill in" }).click();
    await app.click("Start from the board");
    await app.page.locator('.picture[viewBox="0 0 8 7"]').waitFor();
    await app.page.getByRole("radio", { name: "Unknown" }).click();
    const { x, y, width } = await app.page.locator(".picture").boundingBox();
    const cell = (column, row) => ({ x: x + ((column + 0.5) * width) / 8, y: y + ((row + 0.5) * width) / 8 });
    await app.drag(cell(2, 4), cell(5, 4));
    await app.click("Find it", "Another one");
    await says(app, /^Proved: there is no other way/);
    await app.click("Change the question", "Find it", "Put it in place of those cells");
    await app.shows({ population: 4 });
    expect(await app.picture()).toEqual(["oo", "oo"]);
    await app.click("Undo");
    await app.shows({ population: 2 });
  });
});
