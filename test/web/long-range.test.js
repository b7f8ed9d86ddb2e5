import { test } from "vitest";
import { describeWith } from "../support/needs.js";
import { eventually, useApp } from "./app-driver.js";

const BUG =
  "x = 11, y = 12, rule = R5,C0,M1,S34..58,B34..45,NM\n" +
  "4b2o$2b5o$b7o$b8o$b9o$3o3b5o$2o5b4o$o6b4o$bo4b5o$b2o3b4o$2b6o$4b2o!";

describeWith(["chromium"], "a family that loads on demand", () => {
  const open = useApp();

  test("opens and runs in the app", async () => {
    const app = await open();
    await app.click("Clear");
    await app.paste(BUG);
    await eventually(() => app.copied()).toContain("rule = R5,C0,M1");
    const start = await app.picture();
    await app.goTo(4200);
    await app.shows({ generation: 4200 });
    await eventually(() => app.picture()).toEqual(start);
  });
});
