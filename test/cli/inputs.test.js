import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { lifegame, lifegameJson, scratchFolder } from "../support/cli.js";

const GLIDER = "bo$2bo$3o!";

test("RLE, or any other pattern's text, may be the argument", () => {
  for (const text of [GLIDER, "[[0,1,0],[0,0,1],[1,1,1]]"])
    expect(lifegameJson(["identify", text]).name).toBe("glider");
  expect(lifegame(["run", "missing!.rle"]).stderr).toMatch(/missing!\.rle/);
});

test("of several patterns it takes the first and says so, unless one is picked", () => {
  const input = `${GLIDER}\n2o$2o!\n3o!`;
  const first = lifegame(["run", "-", "--to", "apgcode"], { input });
  expect(first).toMatchObject({
    status: 0,
    stdout: "xq4_153\n",
    stderr: expect.stringMatching(/left out 2.*--pick/),
  });
  expect(lifegame(["run", "-", "--to", "apgcode", "--pick", "2"], { input })).toEqual({
    status: 0,
    stdout: "xs4_33\n",
    stderr: "",
  });
});

test("the patterns of a zip are listed, as text, and picked by name", () => {
  const cwd = scratchFolder({
    "a.zip": zipSync({ "a\x1b[2J.rle": strToU8(GLIDER), "lifes/block.rle": strToU8("2o$2o!") }),
  });
  expect(lifegame(["run", "a.zip"], { cwd }).stderr).toMatch(
    /1 {2}a\^\[\[2J\.rle\n {2}2 {2}lifes\/block\.rle/,
  );
  expect(lifegameJson(["identify", "a.zip", "--pick", "block"], { cwd }).name).toBe("block");
});

test.each([
  ["ABA\nAAB\nBBB", ["--live", "B"], "5"],
  ["0 1\n1 1", ["--read-as", "picture"], "3"],
])("%j is refused until %j settles it", (input, options, population) => {
  expect(lifegame(["run", "-"], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(options[0]),
  });
  expect(lifegameJson(["run", "-", ...options], { input }).population).toBe(population);
});

test("a .json file gets a matrix, and a .csv file positions", () => {
  const cwd = scratchFolder();
  const written = (name) =>
    lifegame(["run", "3o!", "-o", name], { cwd }) && readFileSync(join(cwd, name), "utf8");
  expect(JSON.parse(written("a.json"))).toEqual([[1, 1, 1]]);
  expect(written("a.csv")).toBe("x,y\n0,0\n1,0\n2,0\n");
});

test("a file that Golly would misread is written, with the format that it can read", () => {
  expect(lifegame(["run", "glider", "-g", "10^12"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Pos=250000000000,"),
    stderr: expect.stringMatching(/Golly.*macrocell/),
  });
});

test("gzip opens, unless it is cut short or unpacks to more than its limit", () => {
  const packed = gzipSync("bo$2bo$3o!");
  const said = (input) => lifegame(["run", "-"], { input });
  expect(said(packed).stdout).toContain("bo$2bo$3o!");
  expect(said(packed.subarray(0, -5)).stderr).toMatch(/damaged or cut short/);
  expect(said(gzipSync(Buffer.alloc(33 * 2 ** 20, " "))).stderr).toMatch(/32 MB at most/);
});
