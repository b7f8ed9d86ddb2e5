import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import omggif from "omggif";
import { expect, test } from "vitest";
import { lifegame, scratchFolder } from "../support/cli.js";

function render(file, ...args) {
  const cwd = scratchFolder();
  const result = lifegame(["render", ...args, "-o", file], { cwd });
  return { ...result, bytes: existsSync(join(cwd, file)) ? readFileSync(join(cwd, file)) : undefined };
}

test("the file's ending, in any letter case, chooses the picture", () => {
  expect(decode(render("a.PNG", "glider", "--scale", "10").bytes)).toMatchObject({ width: 70, height: 70 });
  expect(String(render("a.svg", "glider", "--grid").bytes)).toMatch(/<title>glider<\/title>.*stroke/s);
  expect(new omggif.GifReader(render("a.gif", "pulsar").bytes).numFrames()).toBe(3);
});

test("it names the letters of a label that a PNG shows as boxes", () => {
  const folder = scratchFolder({ "ship.rle": '#C [[ LABEL 0 0 32 "船とボート" ]]\nx = 2, y = 2\n2o$2o!' });
  const { stderr, bytes } = render("a.png", join(folder, "ship.rle"));
  expect(stderr).toContain("as boxes: 船. An SVG");
  expect(bytes).toBeDefined();
});

test("-g advances first", () => {
  const { data } = decode(render("a.png", "r-pentomino", "-g", "1103", "--scale", "1").bytes);
  expect(data.filter(Boolean)).toHaveLength(116);
});

test("a scale may be a fraction, and a GIF takes its own options", () => {
  const soup = ["--random", "--seed", "a", "--size", "64x32"];
  const gif = new omggif.GifReader(
    render("a.gif", ...soup, "--scale", "1/4", "--frames", "5", "--delay", "50").bytes,
  );
  expect([gif.width, gif.height, gif.numFrames(), gif.frameInfo(0).delay]).toEqual([16, 8, 5, 5]);
});

test.each([
  ["a.jpg", [], ".png, .svg or .gif"],
  ["a.png", ["--frames", "3"], "--frames is for animations"],
  ["a.png", ["--scale", "0"], "--scale takes"],
  ["a.png", ["--theme", "sepia"], "--theme takes"],
])("%s with %j is bad usage, and writes nothing", (file, args, message) => {
  expect(render(file, "glider", ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
    bytes: undefined,
  });
});

test("a picture past the limit is refused", () => {
  expect(render("a.png", "gun", "-g", "1e6", "--scale", "8")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("smaller scale"),
    bytes: undefined,
  });
});

test("--pixels sizes the picture, and a --size that may mean the same sizes the board, with a note", () => {
  const picture = { width: 320, height: 200 };
  expect(decode(render("a.png", "glider", "--pixels", "320x200").bytes)).toMatchObject(picture);
  const board = render("a.png", "glider", "--size", "320x200", "--edges", "wrap");
  expect(decode(board.bytes)).toMatchObject({ width: 640, height: 400 });
  expect(board.stderr).toBe("");
  expect(render("a.png", "glider", "--size", "320x200")).toMatchObject({
    status: 0,
    bytes: board.bytes,
    stderr: expect.stringContaining("--pixels 320x200"),
  });
});

test("--crop, --colour and --counter reach the picture", () => {
  const flags = ["--crop", "-5,-5,10,10", "--scale", "20", "-g", "41", "--colour", "change", "--counter"];
  const svg = String(render("a.svg", "3o!", ...flags).bytes);
  expect(svg).toMatch(/width="200" height="200".*Generation 41/s);
  // Born, survived and died.
  expect(svg.match(/<path/g)).toHaveLength(3);
});
