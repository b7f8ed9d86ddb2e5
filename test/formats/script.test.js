import { describe, expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { Universe } from "../../src/engines/universe.ts";
import { parse } from "../../src/formats/parse.ts";
import { readAnnotations } from "../../src/formats/script/annotations.ts";
import { cellsOf } from "../../src/pattern/pattern.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
const positions = (pattern) => cellsOf(pattern).map(([x, y]) => `${x},${y}`);
const dotWith = (script, options) => parse(`x = 1, y = 1\no!\n#C [[ ${script} ]]`, options);

function after(pattern, generations) {
  const universe = new Universe(pattern);
  universe.advance(generations);
  return universe.toPattern();
}

describe("commands that change cells", () => {
  test.each([
    ["PASTE 2o! 5 1", ["0,0", "5,1", "6,1"]],
    ["PASTE 2o$ o! 5 1", ["0,0", "5,1", "6,1", "5,2"]],
    ["PASTET 0 PASTE 2o! 5 1 RCW", ["0,0", "5,1", "5,2"]],
    ["PASTE 2o! 5 1 FLIPX", ["0,0", "4,1", "5,1"]],
    ["RLE bar 2o! 1 0 PASTE bar 5 5 RCCW", ["0,0", "5,3", "5,4"]],
    ["PASTEMODE XOR PASTE 2o!", ["1,0"]],
    ["PASTEMODE COPY PASTE obo! -1 0", ["-1,0", "1,0"]],
    [
      "PASTE 3o! 99 0 PASTEMODE XOR PASTE 2o! 101 0 PASTEMODE COPY PASTE obo! 98 0",
      ["0,0", "98,0", "100,0", "102,0"],
    ],
  ])("%s is carried out, once", (script, cells) => {
    const pattern = dotWith(`${script} GPS 5`);
    expect(positions(pattern)).toEqual(cells);
    expect(pattern.comments).toEqual(["[[ GPS 5 ]]"]);
  });

  test("a later paste's states win", () => {
    const pattern = parse("x = 2, y = 1, rule = WireWorld\n2C!\n#C [[ PASTE 2A! 1 0 PASTE B! 2 0 ]]");
    expect(format(pattern, "rle")).toContain("CAB!");
  });

  test("a script may have 50,000 words, and a longer one opens only as plain comments", () => {
    const script = 'LABEL 0 0 4 "two words" '.repeat(10_000);
    expect(readAnnotations(dotWith(script).comments).list).toHaveLength(10_000);
    expect(() => dotWith(`${script}GRID`)).toThrow("up to 50,000 words");
    const { comments } = dotWith(`${script}GRID`, { ignoreScript: true });
    expect(comments).toEqual([`[[ ${script}GRID ]]`]);
    expect(readAnnotations(comments).list).toEqual([]);
  });

  test("a paste counts from the corner of the RLE, and needs no #C before it", () => {
    const pattern = parse("#CXRLE Pos=10,20\nx = 2, y = 1\nbo!\n[[ GPS 5\nPASTE o! 0 2 ]]\nThanks!");
    expect(positions(pattern)).toEqual(["11,20", "10,22"]);
  });

  test.each([
    ["KILLGLIDERS", "KILLGLIDERS"],
    ["ZOOM 2 RANDOMIZE", "RANDOMIZE"],
    ["PASTET 30 PASTE 2o!", "PASTET 30"],
    ["PASTET EVERY 30 PASTEDELTA 1 1 PASTE 2o!", "PASTET EVERY 30"],
    ["PASTEMODE AND PASTE 2o!", "PASTEMODE AND"],
    ["RLE g bo$2bo$3o! PASTE g[4] 5 5", "PASTE g[4] 5 5"],
    ["PASTE glider", "PASTE glider"],
  ])("%s is refused by name, unless the script is ignored", (script, name) => {
    expect(() => dotWith(script)).toThrow(`command ${name} changes cells`);
    expect(positions(dotWith(script, { ignoreScript: true }))).toEqual(["0,0"]);
  });

  test("other formats' comments count too, but not a label's words or a wiki link", () => {
    expect(() => parse("!Name: a\n![[ RANDOMIZE ]]\nOO\nOO")).toThrow("RANDOMIZE");
    expect(positions(dotWith('LABEL 0 0 4 "do not PASTE o! 3 3 ]] here"'))).toEqual(["0,0"]);
    expect(positions(parse(`#C [[RANDOMIZE]] or PASTE\n${GLIDER}`))).toHaveLength(5);
  });
});

describe("annotations", () => {
  test("go on past a #D line, as in Golly's oscillator stamp collection", () => {
    const { comments } = parse(`${GLIDER}\n#C [[ LABEL 0 0 4 "a\n#D b" ]]\n#C [[ LABEL 1 1 4 "c" ]]`);
    expect(readAnnotations(comments).list.map(({ text }) => text)).toEqual(["a b", "c"]);
  });

  test("take the settings before them, and may have quotes in their text", () => {
    const { list } = readAnnotations([
      '[[ LABEL 1 2 -4 "c/10\\n"zdr", 2016" COLOR LABEL Orange LABELSIZE 30 FIXED ]]',
      '[[ LABELTRACK -1/3 .5 LABEL 3 4 8 FIXED "two',
      'lines" ARROW 0 0 5 5 2 LABEL 1 "too few" ]]',
    ]);
    expect(list).toMatchObject([
      { points: [[1, 2]], zoom: 0.25, text: 'c/10\n"zdr", 2016', style: { size: 18 } },
      { text: "two lines", isFixed: true, style: { colour: 0xffa500, size: 30, track: [-1 / 3, 0.5] } },
      { kind: "ARROW", zoom: 2, style: { size: 2, track: [0, 0] } },
    ]);
  });
});

describe("writing a script", () => {
  const scriptOf = (text) => text.split("\n").filter((line) => line.startsWith("#C "));

  test("changes nothing if the pattern has not changed", () => {
    const text = `#CXRLE Pos=-4,7\n#C [[ X 1 Y -1/2 T 10 LABEL 1 1 4 "a" ]]\n${GLIDER}\n`;
    expect(format(parse(text), "rle")).toBe(text);
  });

  test.each(["rle", "mc"])("in %s keeps labels, the camera and the clock where they were", (name) => {
    const start = parse(`#C [[ X 0 Y 0 STOP 100 LABEL 0 0 4 "start" ]]
#C [[ LABELTRACK 1/4 1/4 LABELT 20 90 0 LABEL 6 6 4 "ship" T 30 Z 2 T 60 Z 4 ]]\n${GLIDER}`);
    const text = format(after(start, 40), name);
    expect(scriptOf(text)).toEqual([
      '#C [[ X -10 Y -10 STOP 60 LABEL -10 -10 4 "start" ]]',
      '#C [[ LABELTRACK 1/4 1/4 LABELT 0 50 0 LABEL 1 1 4 "ship" Z 2 T 20 Z 4 ]]',
    ]);
    expect(readAnnotations(parse(text).comments).origin).toEqual({
      corner: { x: 10n, y: 10n },
      centre: { x: 11n, y: 11n },
      generation: 40n,
    });
  });
});
