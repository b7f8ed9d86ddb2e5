import { decode } from "fast-png";
import { expect, test } from "vitest";
import { finish } from "../../src/core/task.ts";
import {
  cellsOf,
  census,
  FitError,
  findEntry,
  LimitError,
  parse,
  patternOf,
  render,
  UsageError,
} from "../../src/index.ts";
import { forEachDot, hasGlyphsFor, widthOfText, wrapText } from "../../src/render/font.ts";
import { colourMapTask } from "../../src/render/map.ts";
import { cssColour } from "../../src/render/palette.ts";
import { THEMES, themedPalette } from "../../src/render/themes.ts";

const named = (name) => patternOf(findEntry(name));
const labelsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

/** A blinker beside a pulsar: periods 2 and 3, and five cells that never change. */
const TWO_PERIODS = parse(
  "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o7b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
);

test("a map has a line for each period, and one for the stator", () => {
  const legendOf = (kind) =>
    finish(colourMapTask(TWO_PERIODS, kind)).legend.map(({ name, cells }) => [name.en, cells]);
  expect(legendOf("period")).toEqual([
    ["Period 3", 64],
    ["Period 2", 4],
    ["Stator", 25],
  ]);
  expect(legendOf("rotor")).toEqual([
    ["Rotor", 68],
    ["Stator", 25],
  ]);
});

test.each(THEMES)("in the %s theme, each cell of a map has the colour that its legend gives", (theme) => {
  const { pattern, legend } = finish(colourMapTask(TWO_PERIODS, "period"));
  expect(themedPalette(pattern.rule, theme).states.slice(1)).toEqual(legend.map(({ colour }) => colour));
  const bounds = { x: -2, y: -2, width: 30, height: 200 };
  const { data, width, palette } = decode(render(TWO_PERIODS, { map: "period", scale: 1, bounds, theme }));
  for (const [x, y, state] of cellsOf(pattern)) {
    const colour = palette[data[(Number(y) + 2) * width + Number(x) + 2]];
    expect(`#${Buffer.from(colour).toString("hex")}`).toBe(cssColour(legend[state - 1].colour));
  }
});

test("an SVG's legend is in the language asked for", () => {
  expect(labelsOf(render(named("blinker"), { map: "rotor", format: "svg", language: "ja" }))).toEqual([
    "ローター",
    "4 セル",
    "ステーター",
    "1 セル",
  ]);
});

test("what has no map or no sheet is refused", () => {
  expect(() => render(named("glider"), { map: "period" })).toThrow(FitError);
  expect(() => render(named("blinker"), { map: "period", format: "gif" })).toThrow(UsageError);
  expect(() => render([])).toThrow(FitError);
  expect(() => render(Array(1001).fill(named("block")))).toThrow(LimitError);
});

test("a sheet keeps each pattern within its frame, whatever its size, rule and board", () => {
  const texts = [
    "o!",
    "3000o!",
    "o999$o!",
    "x = 2, y = 1, rule = B2/S34H\n2o!",
    "x = 1, y = 1, rule = /2/9:T300,20\nC!",
    "x = 0, y = 0\n!",
  ];
  const patterns = texts.map((text) => parse(text));
  const svg = render(patterns, { format: "svg", columns: 3 });
  expect(labelsOf(svg)).toEqual(["1", "2", "3", "4", "5", "6"]);
  const [sheet, ...pictures] = [...svg.matchAll(/<svg[^>]* width="(\d+)" height="(\d+)"/g)].map((match) =>
    match.slice(1).map(Number),
  );
  expect(pictures.map(([width, height]) => width <= 204 && height <= 164)).toEqual(Array(6).fill(true));
  const { width, height } = decode(render(patterns, { columns: 3 }));
  expect([width, height]).toEqual(sheet);
});

test("a census makes a sheet of its objects", () => {
  expect(labelsOf(render(census(named("r-pentomino")), { format: "svg" })).slice(0, 3)).toEqual([
    "block",
    "xs4_33",
    "8 found",
  ]);
});

test("every letter of ASCII has a shape of its own", () => {
  const letters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const shapes = letters.map((letter) => {
    const dots = [];
    forEachDot(letter, (x, y) => dots.push([x, y]));
    return String(dots);
  });
  expect(new Set(shapes).size).toBe(95);
  expect([letters.join(""), "Gödel", "蜂の巣"].map(hasGlyphsFor)).toEqual([true, true, false]);
});

test("a label breaks between words, and is cut where it is too long", () => {
  const width = widthOfText("lightweight ship");
  expect(wrapText("lightweight ship on tow", width, 2)).toEqual(["lightweight ship", "on tow"]);
  const lines = wrapText("x".repeat(10_000), width, 2);
  expect(lines).toEqual([expect.stringMatching(/^x+$/), expect.stringMatching(/^x+…$/)]);
  expect(Math.max(...lines.map(widthOfText))).toBeLessThanOrEqual(width);
});

test("a line holds no more kana than fit in an SVG, where each is eight dots wide", () => {
  expect(wrapText("ハニーファーム", 32, 2)).toEqual(["ハニーフ", "ァーム"]);
});
