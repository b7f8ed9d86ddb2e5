import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lifegame, lifegameJson, scratchFolder, startLifegame } from "../support/cli.js";

const GLIDER = "#N mine\n#C a comment\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
const ON_TORUS = "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!\n";
const CHAOS = ["--random", "--size", "300x300", "--rule", "B34/S34"];

describe("running", () => {
  test("--json is one object with its big numbers as strings", () => {
    expect(lifegameJson(["run", "-", "-g", "4"], { input: GLIDER })).toEqual({
      rule: "B3/S23",
      generation: "4",
      population: "5",
      bounds: { x: "1", y: "1", width: "3", height: "3" },
      engine: expect.stringMatching(/^(grid|tiles|hashlife)$/),
      seconds: expect.any(Number),
    });
    expect(lifegameJson(["run", "diehard", "-g", "1,000"])).toMatchObject({ population: "0", bounds: null });
  });

  test("a position stays exact past 2^53", () => {
    const { generation, bounds } = lifegameJson(["run", "glider", "-g", "2^64"]);
    expect([generation, bounds.x]).toEqual([String(2n ** 64n), String(2n ** 62n)]);
  });

  test("runs can be chained through a pipe, which keeps the name, the comments and the generation", () => {
    const first = lifegame(["run", "-", "-g", "6"], { input: GLIDER });
    expect(first).toMatchObject({ status: 0, stderr: "" });
    expect(first.stdout).toMatch(/#N mine\n#C a comment/);
    const second = lifegame(["run", "-", "-g", "4"], { input: first.stdout });
    expect(second.stdout).toBe(lifegame(["run", "-", "-g", "10"], { input: GLIDER }).stdout);
  });

  test.each(["grid", "tiles"])("--engine %s is the engine that runs", (engine) => {
    const args = [
      "run",
      "glider",
      "--size",
      "20x20",
      "-g",
      "80",
      "--engine",
      engine,
      "--threads",
      "2",
      "--memory",
      "50",
    ];
    expect(lifegameJson(args)).toMatchObject({ engine, population: "5", rule: "B3/S23:T20,20" });
  });

  test("--until-stable stops at the lifespan, or at -g if that comes first", () => {
    const untilStable = (...args) => lifegameJson(["run", "--until-stable", ...args]);
    expect(untilStable("r-pentomino")).toMatchObject({
      generation: "1103",
      population: "116",
      fate: "settled",
    });
    expect(untilStable("r-pentomino", "-g", "100")).toMatchObject({ generation: "100", fate: "unknown" });
    expect(untilStable("gosper-glider-gun")).toMatchObject({ fate: "grows", period: 30 });
    expect(untilStable("gosper-glider-gun", "-g", "30000")).toMatchObject({ generation: "30000" });
  });

  test("--csv has a row for each generation, and the verdict goes to stderr", () => {
    const { stdout, stderr } = lifegame(["run", "diehard", "--until-stable", "--csv"]);
    const rows = stdout.trimEnd().split("\n");
    expect([rows[0], rows[1], rows.at(-1), rows.length]).toEqual([
      "generation,population",
      "0,7",
      "130,0",
      132,
    ]);
    expect(stderr).toBe("Died out at generation 130.\n");
  });

  test("--every thins the rows and keeps the last", () => {
    const { stdout } = lifegame(["run", "beacon", "-g", "10", "--csv", "--every", "4"]);
    expect(stdout).toMatch(/^generation,population\n0,(\d)\n4,\1\n8,\1\n10,\1\n$/);
  });

  test("Ctrl+C exits with 130 and leaves the old file as it was", async () => {
    const cwd = scratchFolder({ "old.rle": "precious" });
    const running = startLifegame(["run", ...CHAOS, "-g", "10^12", "--csv", "-o", "old.rle"], { cwd });
    await expect.poll(() => running.stdout).toContain("\n1,");
    running.child.kill("SIGINT");
    expect(await running.exited).toBe(130);
    expect(running.stderr).toMatch(/^lifegame: Interrupted at generation [\d,]+\.\n$/);
    expect(readFileSync(join(cwd, "old.rle"), "utf8")).toBe("precious");
  });

  test("a closed pipe ends it quietly", async () => {
    const running = startLifegame(["run", ...CHAOS, "-g", "10^12", "--csv"]);
    running.child.stdout.once("data", () => running.child.stdout.destroy());
    expect([await running.exited, running.stderr]).toEqual([0, ""]);
  });
});

describe("PATTERN and its board", () => {
  test.each([
    ["LWSS", "9"],
    ["ブロック", "4"],
    ["xq4_153", "5"],
  ])("%s is a pattern", (name, population) => {
    expect(lifegameJson(["run", name])).toMatchObject({ population });
  });

  test("a soup is 16 cells square", () => {
    expect(lifegameJson(["run", "soup:k_a0"]).bounds).toMatchObject({ width: "16", height: "16" });
  });

  test("a file comes before a catalogue pattern of its name", () => {
    const cwd = scratchFolder({ glider: "3o!" });
    expect(lifegameJson(["run", "glider"], { cwd })).toMatchObject({ population: "3" });
  });

  test.each([
    [["--rule", "HighLife"], "B36/S23:T20,20"],
    [["--rule", "B36/S23:P9,9"], "B36/S23:P9,9"],
    [["--size", "30x10", "--edges", "dead"], "B3/S23:P30,10"],
    [["--edges", "none"], "B3/S23"],
  ])("%j on a torus gives %s", (args, rule) => {
    expect(lifegameJson(["run", "-", ...args], { input: ON_TORUS })).toMatchObject({ rule, population: "5" });
  });

  test("--random fills the board to a density, and its seed repeats it", () => {
    const random = (...args) => lifegame(["run", "--random", "20%", "--size", "100x100", ...args]).stdout;
    const first = random();
    expect(random("--seed", /seed (\w+)/.exec(first)[1])).toBe(first);
    const seeded = random("--seed", "a");
    expect(seeded).not.toBe(first);
    expect(Number(lifegameJson(["run", "-"], { input: seeded }).population) / 10_000).toBeCloseTo(0.2, 1);
  });
});

describe("writing", () => {
  test("-o goes by the file's ending, unless --to says otherwise", () => {
    const cwd = scratchFolder();
    const written = (name, ...args) => {
      expect(lifegame(["run", "glider", "-o", name, ...args], { cwd })).toEqual({
        status: 0,
        stdout: "",
        stderr: "",
      });
      return readFileSync(join(cwd, name));
    };
    expect(String(written("a.CELLS"))).toContain("..O\nOOO");
    expect(String(gunzipSync(written("a.mc.gz")))).toMatch(/^\[M2\]/);
    expect(String(written("a.rle", "--to", "life106"))).toMatch(/^#Life 1.06/);
    expect(readdirSync(cwd)).toHaveLength(3);
  });

  test("a pattern that the format cannot hold leaves the old file as it was", () => {
    const cwd = scratchFolder({ "old.cells": "precious" });
    const { status, stderr } = lifegame(["run", "r-pentomino", "-g", "10^12", "-o", "old.cells"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/macrocell/i)]);
    expect(readFileSync(join(cwd, "old.cells"), "utf8")).toBe("precious");
    expect(readdirSync(cwd)).toEqual(["old.cells"]);
  });

  test("-o writes through a link, and may name the input", () => {
    const cwd = scratchFolder({ "real.rle": GLIDER });
    symlinkSync("real.rle", join(cwd, "link.rle"));
    lifegameJson(["run", "link.rle", "-g", "4", "-o", "link.rle"], { cwd });
    expect(lstatSync(join(cwd, "link.rle")).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(cwd, "real.rle"), "utf8")).toContain("Gen=4");
  });

  test("a folder that does not exist is reported before a run that would never end", () => {
    const cwd = scratchFolder();
    const { status, stderr } = lifegame(["run", ...CHAOS, "-g", "10^12", "-o", "no/a.rle"], { cwd });
    expect([status, stderr]).toEqual([1, "lifegame: Cannot write no/a.rle: no such file or folder.\n"]);
    expect(existsSync(join(cwd, "no"))).toBe(false);
  });
});

test("a long CSV does not fill memory, and its rows stay right", () => {
  const spy = 'process.on("exit", () => console.error(process.memoryUsage().external));';
  const options = { cwd: scratchFolder({ "spy.cjs": spy }), env: { NODE_OPTIONS: "--require ./spy.cjs" } };
  const gun = ["run", "gosper-glider-gun", "--engine", "hashlife", "-g", "150000"];
  const { stdout, stderr } = lifegame([...gun, "--csv"], options);
  expect(stdout.trimEnd().split("\n").at(-1)).toBe(`150000,${lifegameJson(gun).population}`);
  // The store is WebAssembly memory, which never shrinks. Uncollected, it would be over 80 MB.
  expect(Number(stderr)).toBeLessThan(60 * 2 ** 20);
});
