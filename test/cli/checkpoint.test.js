import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runWithSaves } from "../../src/cli/checkpointed-run.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { Universe } from "../../src/engines/universe.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { lifegame, scratchFolder, startLifegame } from "../support/cli.js";

const VERSION_1 = readFileSync(new URL("fixtures/run-checkpoint-1.json", import.meta.url), "utf8");

test.each([[[]], [["--rule", "B01/S2:T30,20"]], [["--rule", "WireWorld"]]])(
  "a run that is resumed gives what one run gives, with %o",
  (more) => {
    const cwd = scratchFolder();
    const run = (...args) => lifegame(["run", "acorn", ...more, ...args], { cwd });
    expect(run("-g", "101", "--checkpoint", "a.run").status).toBe(0);
    expect(run("-g", "300", "--checkpoint", "a.run")).toEqual({
      status: 0,
      stdout: run("-g", "300").stdout,
      stderr: "Resuming from generation 101.\n",
    });
  },
);

test("a checkpoint of version 1 resumes", () => {
  const cwd = scratchFolder({ "a.run": VERSION_1 });
  const { stdout, stderr } = lifegame(
    ["run", "r-pentomino", "-g", "1103", "--checkpoint", "a.run", "--json"],
    { cwd },
  );
  expect([stderr, JSON.parse(stdout).population]).toEqual(["Resuming from generation 100.\n", "116"]);
});

test.each([
  [VERSION_1, ["glider", "-g", "200"], /from other cells/],
  [VERSION_1, ["r-pentomino", "-g", "200", "--rule", "B36/S23"], /another rule/],
  [VERSION_1, ["r-pentomino", "-g", "50"], /at generation 100, past the 50/],
  [VERSION_1.replace('"version":1', '"version":2'), ["r-pentomino", "-g", "200"], /newer lifegame/],
  [VERSION_1.slice(0, 200), ["r-pentomino", "-g", "200"], /not the checkpoint of a run/],
  ["3o!", ["r-pentomino", "-g", "200"], /not the checkpoint of a run/],
])("a file that does not fit the run is refused and kept (%#)", (text, args, message) => {
  const cwd = scratchFolder({ "a.run": text });
  expect(lifegame(["run", ...args, "--checkpoint", "a.run"], { cwd })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(readFileSync(join(cwd, "a.run"), "utf8")).toBe(text);
});

test("a run that is interrupted is saved where it stopped, and keeps a second run off its file", async () => {
  const cwd = scratchFolder();
  const args = [
    "run",
    "--random",
    "--seed",
    "1",
    "--size",
    "200x200",
    "--rule",
    "B2/S",
    "--checkpoint",
    "a.run",
    "--json",
  ];
  lifegame([...args, "-g", "1"], { cwd });
  const running = startLifegame([...args, "-g", "1e12"], { cwd });
  await vi.waitUntil(() => running.stderr.includes("Resuming"), { timeout: 60_000 });
  expect(lifegame([...args, "-g", "5"], { cwd }).stderr).toMatch(/Another search or run is using/);
  running.child.kill("SIGINT");
  expect(await running.exited).toBe(130);
  const [, stopped] = /Interrupted at generation ([\d,]+)\./.exec(running.stderr);
  expect(lifegame([...args, "-g", stopped], { cwd }).stderr).toBe(`Resuming from generation ${stopped}.\n`);
});

test("a run saves as it goes, and ends when a save fails", async () => {
  const universe = new Universe(randomPattern(makeBounds(0, 0, 300, 300), { seed: "1" }), {
    engine: "tiles",
  });
  const saved = [];
  const save = async ({ generation }) => {
    if (saved.push(generation) === 3) throw new Error("The disk is full");
  };
  await expect(runWithSaves(universe, 10n ** 9n, save, { everyMs: 0 })).rejects.toThrow("The disk is full");
  expect(saved).toHaveLength(3);
  expect(saved[0] < saved[1] && saved[1] < saved[2]).toBe(true);
});

test("a checkpoint is never read as a pattern", () => {
  expect(lifegame(["run", "-"], { input: VERSION_1 }).stderr).toMatch(
    /is the checkpoint of a run or a search/,
  );
});

test("random cells without a seed are refused, as their run could never be resumed", () => {
  const { status, stderr } = lifegame(["run", "--random", "--checkpoint", "a.run"], { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining("needs --seed")]);
});
