import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ParseError } from "../../src/core/errors.ts";
import { Universe } from "../../src/engines/universe.ts";
import { AmbiguityError } from "../../src/formats/ambiguity.ts";
import { findPatterns, parse } from "../../src/formats/parse.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { describeWith, SHARED } from "../support/needs.js";
import { GLIDER, listed, SAMPLES, shapeOf, summary } from "./support.js";

const BLOCK = "0,0 1,0 0,1 1,1";
const BLINKER = "0,0 1,0 2,0";
const shapesIn = (text) => findPatterns(text).map((found) => shapeOf(found.read()));

/** A glider's rows in a dead and a live symbol. */
const drawn = (dead, live, between = "") =>
  ["010", "001", "111"]
    .map((row) => [...row].map((cell) => (cell === "1" ? live : dead)).join(between))
    .join("\n");

describe("a picture", () => {
  test.each(
    ". #|. x|- X|b o|B O|0 1|_ *|. @|. 0|0 o|0 X|□ ■|○ ●|・ ○|░ █|⬜ ⬛|⬜️ ⬛️|◻️ ◼️|⬛ 🟩|⚪ 🔴|⬜ 👍🏽|. 👩‍🚀|D L|F T|． ＃|０ １|~ ^|- +|. A"
      .split("|")
      .map((pair) => pair.split(" ")),
  )("in %s and %s is read, tight or spaced", (dead, live) => {
    for (const between of ["", " "]) expect(shapesIn(drawn(dead, live, between))).toEqual([GLIDER]);
  });

  test.each(["#", "1", "X", "█", "*", "🟩"])("in %s and blanks is read, tight or spaced", (live) => {
    for (const between of ["", " "]) expect(shapesIn(drawn(" ", live, between))).toEqual([GLIDER]);
  });

  test.each([
    "Initial state:\n.#.\n..#\n###",
    "# Glider\n.#\n..#\n###\n",
    "Glider\n======\n #\n  #\n###\n======",
    "3 3\n010\n001\n111",
    "3x3\n.#.\n..#\n###",
    "3\n3\n\n.#.\n..#\n###",
    "x = 3, y = 3\n.#.\n..#\n###",
    "x = 3, y = 3\n.O.\n..O\nOOO",
    "!Name: Glider\n.X.\n..X\nXXX",
    ".#.\n\n..#\n\n###\n",
    "⬜️⬛⬜\n⬜⬜️⬛️\n⬛️⬛⬛",
    "  ██\n    ██\n██████",
    "+---+\n| # |\n|  #|\n|###|\n|   |\n+---+",
    "┌───┐\n│.o.│\n│..o│\n│ooo│\n└───┘",
    "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
    "[.#.]\n[..#]\n[###]",
    "010,\n001,\n111",
    "// .#.\n// ..#\n// ###",
    "1: .#.\n2: ..#\n3: ###",
    "  012\n0 .#.\n1 ..#\n2 ###",
    "3 by 3\n.*.\n..*\n***",
    ".#.  // top\n..#\n###  # bottom",
    "Hi! Why does this move?\n\n    .#.\n    ..#\n    ###\n\nIt cost me $5.\n--\nAnn",
    'rows = [".#.", "..#", "###"]',
    "const rows = [\n  ' # ', // it's the top\n  '  #',\n  '###',\n];\nif (rows.length != 3) fail('short');",
    'String s = ".O.\\n" +\n    "..O\\n" +\n    "OOO\\n";',
    '{"name": "glider", "rows": ["010", "001", "111"]}',
    '"x = \\"y\\""; s = ".#.\\r\\n..#\\r\\n###"',
    'board = """.#.\n..#\n###"""',
    'board = """\\\n    .#.\n    ..#\n    ###\n"""',
    "const board = `\n.*.\n..*\n***`;",
    'x = [list(".#."), list("..#"), list("###")]\nprint("Done!")',
    'char[][] g = { "-X-".toCharArray(), "--X".toCharArray(), "XXX".toCharArray() };',
  ])("%j is a glider", (text) => {
    expect(shapesIn(text)).toEqual([GLIDER]);
  });

  test.each([
    ["##..\n##..\n....", BLOCK],
    ["##\n##", BLOCK],
    ["██\n██", BLOCK],
    ["1 1\n1 1", BLOCK],
    ["###", BLINKER],
    [".....\n.###.\n.....", BLINKER],
    ["01110", BLINKER],
    ["000\n000", ""],
    ["##\n##\n\n##\n##", `${BLOCK} 0,3 1,3 0,4 1,4`],
    ['["##", "  ", "", " #"]', "0,0 1,0 1,3"],
    [`10 10\n${"0000000000\n".repeat(9)}0001110000`, BLINKER],
  ])("%j is %j", (text, cells) => {
    expect(shapesIn(text)).toEqual([cells]);
  });

  test.each(["#...\n....\n....", "*...\n....\n....", "1,0,0,0\n0,0,0,0\n0,0,0,0", "x,y\n0,0"])(
    "%j keeps its corner of a board of its own size",
    (text) => expect(listed(parse(text, parseRule("Life:P4,3")))).toBe("-2,-1"),
  );
});

describe("a matrix", () => {
  test.each([
    ...[",", ", ", ";", "\t", " ", "  ", " | "].map((between) => drawn("0", "1", between)),
    drawn("", "x", ","),
    drawn("", "1", "\t"),
    drawn("FALSE", "TRUE", "\t"),
    drawn('"0"', '"1"', ","),
    drawn("0", "255", " "),
    drawn("0.000000000000000000e+00", "1.000000000000000000e+00", " "),
    "[[0,1,0],[0,0,1],[1,1,1]]",
    JSON.stringify(
      {
        size: [3, 3],
        grid: [
          [0, 1, 0],
          [0, 0, 1],
          [1, 1, 1],
        ],
        origin: { x: 0, y: 0 },
      },
      null,
      2,
    ),
    "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
    "array([[0., 1., 0.],\n       [0., 0.,\n        1.],\n       [1., 1., 1.]], dtype=float32)",
    "x = np.array([[0, 1, 0],  # top\n  [0, 0, 1],\n  [1, 1, 1]])\nprint(x != 0)",
    "[[False  True False]\n [False False  True]\n [ True  True  True]]",
    "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
    "int[][] grid = {\n  {0, 1, 0}, // top\n  {0, 0, 1},\n  {1, 1, 1},\n};",
    "int g[3][3] = {{0,1,0},{0,0,1},{1,1,1}};",
    "var g = new[] { new int[] {0,1,0}, new int[] {0,0,1}, new int[] {1,1,1} };",
    "let g = vec![vec![Cell::Dead, Cell::Alive, Cell::Dead], vec![Cell::Dead, Cell::Dead, Cell::Alive], vec![Cell::Alive, Cell::Alive, Cell::Alive]];",
    "[['.', '#', '.'], ['.', '.', '#'], ['#', '#', '#']]",
    "[[' ', '*', ' '], [' ', ' ', '*'], ['*', '*', '*']]",
    "((0, 1, 0), (0, 0, 1), (1, 1, 1))",
    "A = [0 1 0; 0 0 1; 1 1 1];",
    "uint8_t cells[] = {0, 1, 0,\n  0, 0, 1,\n  1, 1, 1};",
    '["0 1 0", "0 0 1", "1 1 1"]',
    "0,1,0;0,0,1;1,1,1",
    "P1\n# a bitmap\n3 3\n0 1 0\n0 0 1\n1 1 1",
    "0,1,0,\n\n0,0,1,\n1,1,1,\n,,,\n",
    "Report,,\n,,\n0,1,0\n0,0,1\n1,1,1",
    "- [0, 1, 0]\n- [0, 0, 1]\n- [1, 1, 1]",
    '{"width":3,"height":3,"cells":[0,1,0,0,0,1,1,1,1]}',
    "x = 3, y = 3\n0 1 0\n0 0 1\n1 1 1",
    "col1,col2,col3\n0,1,0\n0,0,1\n1,1,1",
    ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
    "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
    "  0 1 2\n0 . # .\n1 . . #\n2 # # #",
    "| A | B | C |\n|---|---|---|\n|   | x |   |\n|   |   | x |\n| x | x | x |",
  ])("%j is a glider", (text) => {
    expect(shapesIn(text)).toEqual([GLIDER]);
  });

  test.each([
    ["[[1,1],[1,1]]", BLOCK],
    ["3 2\n1 1\n1 1\n0 0", BLOCK],
    ["[[1,1,1]]", BLINKER],
    ["0,1,1,1,0", BLINKER],
    ["0 0 0\n0 0 0", ""],
    [`${",,,\n".repeat(60)},x,x,x\n,,,`, BLINKER],
    [",x\n,x\n\nx,", "1,0 1,1 0,3"],
  ])("%j is %j", (text, cells) => {
    expect(shapesIn(text)).toEqual([cells]);
  });

  test("has a width that may be in quotes, as its values may", () => {
    const cells = [..."010001111"];
    expect(listed(parse(JSON.stringify({ width: "3", cells })))).toBe(GLIDER);
  });

  test("starts below the empty row that sets off a spreadsheet's title", () => {
    expect(listed(parse("My glider,,\n,,\n0,1,0\n0,0,1\n1,1,1"))).toBe(GLIDER);
  });

  test("with a third value is one pattern, though each value has a line of its own", () => {
    const rows = (last) => [
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [1, 1, 1, last],
    ];
    const indented = (value) => JSON.stringify(value, null, 2);
    expect(listed(parse(indented({ rule: "/2/3", cells: rows(2) })))).toBe(`${GLIDER} 3,2:2`);
    expect(() => parse(indented(rows(null)))).toThrow(/"null" does not belong/);
  });

  test("holds states under a rule that has them", () => {
    const cells = "[[0,1,2],[2,0,0]]";
    expect(listed(parse(`{"cells": ${cells}, "rule": "/2/3"}`))).toBe("1,0 2,0:2 0,1:2");
    expect(() => parse(cells)).toThrow(/column 7: "2" does not belong/);
  });
});

describe("a list of positions", () => {
  const cells = [
    [1, -1],
    [2, 0],
    [0, 1],
    [1, 1],
    [2, 1],
  ];
  const list = (spell, between, before = "", after = "") =>
    before + cells.map(([x, y]) => spell(x, y)).join(between) + after;

  test.each([
    ...[" ", "\t", ",", ", ", ";", "; "].map((comma) => list((x, y) => x + comma + y, "\n")),
    ...[";", "; ", " ", ";\n"].map((between) => list((x, y) => `${x},${y}`, between)),
    ...[", ", "; "].map((between) => list((x, y) => `${x} ${y}`, between)),
    ...["\n", " ", ", ", ",\n"].map((between) => list((x, y) => `(${x}, ${y})`, between)),
    list((x, y) => `${x} ${y}`, "\n\n", "# five cells\n5\n"),
    list((x, y) => `${x} ${y}`, "\n", "My glider\nIt moves.\nIt has five cells:\n", "\nThanks, Ann"),
    list((x, y) => `${x}.0,${y}.0`, "\r\n", "X,Y\r\n"),
    list((x, y) => `${y},${x}`, "\n", "row,col\n"),
    list((x, y) => `7,${y},${x},true`, "\n", "id,y,x,alive\n8,5,5,false\n"),
    list((x, y) => `(${x}, ${y})`, ", ", "glider = {", "}"),
    list((x, y) => `(${x}, ${y})`, ", ", "Live cells: "),
    list((x, y) => `{${x}, ${y}}`, ", ", "std::vector<Cell> cells = {", "};"),
    list((x, y) => `[${x} ${y}]`, " ", "(def glider #{", "})"),
    list((x, y) => `new Point(${x}, ${y})`, ",\n  ", "Set.of(", ");"),
    list((x, y) => `Cell(x=${x}, y=${y})`, ", ", "[", "]"),
    list((x, y) => `{ y: ${y}, x: ${x} }`, ", ", "const cells = [", "];"),
    list((x, y) => `"${x},${y}"`, ", ", "new Set([", "])"),
    list((x, y) => `"a, b",${x},,${y},some words`, "\n", "Report,,,,\n,,,,\nnote,x,,y,more\n"),
    list((x, y) => `${x},${y},"two\n\nlines, 3,4 ""in"" all"`, "\r\n", "x,y,note\r\n"),
    list((x, y) => `${x},${y},5"`, "\n", "x,y,length\n", "\nThat is all."),
    list((x, y) => `7  ${x}  ${y}`, "\n", "   x  y\n"),
    list((x, y) => `| ${y} | ${x} |`, "\n", "| row | col |\n|---|---|\n"),
    list((x, y) => `${x} ${y}`, "\n", "Here are the x and y of each\n"),
    list((x, y) => `x=${x}, y=${y}`, "\n"),
    list((x, y) => `row: ${y}, col: ${x}`, "\n"),
    list((x, y) => `<${x},${y}>`, "\n"),
    JSON.stringify(cells),
    JSON.stringify(
      { cells: [...cells.map(([x, y]) => ({ x, y, alive: true })), { x: 9, y: 9, alive: false }] },
      null,
      2,
    ),
    JSON.stringify(cells.map(([x, y]) => ({ row: `${y}`, col: `${x}` }))),
  ])("%j is a glider, in its place", (text) => {
    expect(findPatterns(text).map((found) => listed(found.read()))).toEqual(["1,-1 2,0 0,1 1,1 2,1"]);
  });

  test("of tuples is never a picture", () => {
    expect(listed(parse("[(0, 0), (1, 0), (0, 1), (1, 1)]"))).toBe(BLOCK);
  });
});

test.each(["!\n20.O\n20..O\n10.9.OOO", "! A glider\n.O\n2.O\n3O\n", "2k1h@!\n.*\n2.*\n3*", ".o\n2.o\n3o"])(
  "dblife %j is a glider",
  (text) => {
    expect(shapesIn(text)).toEqual([GLIDER]);
  },
);

test.each([
  `Rule: HighLife\n${drawn(".", "#")}`,
  `x = 3, y = 3, rule = B36/S23\n${drawn(".", "#")}`,
  `# rule = B36/S23\n${drawn("0", "1", ",")}`,
  `B36/S23\n\`\`\`\n${drawn(".", "x")}\n\`\`\``,
  '{"rule": "B36/S23", "cells": [[1,0],[2,1],[0,2],[1,2],[2,2]]}',
  "!Rule: B36/S23\n.O\n2.O\n3O",
])("%j keeps its rule", (text) => {
  expect(summary(parse(text))).toEqual({ rule: "B36/S23", generation: 0n, cells: GLIDER });
});

describe("an ambiguous input says how to settle it, and offers the choices", () => {
  test.each([
    [drawn("A", "B"), /"B" or "A".*--live/, ["0,0 2,0 0,1 1,1", GLIDER]],
    [drawn("o", "x"), /--live/, ["0,0 2,0 0,1 1,1", GLIDER]],
    [drawn("o", "*"), /--live/, ["0,0 2,0 0,1 1,1", GLIDER]],
    [drawn("🐶", "🐱"), /--live/, ["0,0 2,0 0,1 1,1", GLIDER]],
    [drawn("1", "2", ","), /--live/, ["0,0 2,0 0,1 1,1", GLIDER]],
    ["0 0\n1 0\n0 1\n1 1", /--read-as picture or --read-as positions/, ["0,1 1,2 0,3 1,3", BLOCK]],
    ["5 4\n0 0\n1 0\n2 0", /"5 4", could be the size/, [BLINKER, `${BLINKER} 5,4`]],
    ["2,3\n1,1\n2,1\n3,1", /size-and-positions/, ["1,1 2,1 3,1", "1,1 2,1 3,1 2,3"]],
    ["[[0,1],[1,1]]", /--read-as/, ["1,0 0,1 1,1", "0,1 1,1"]],
    ["generation,population\n0,5\n1,6\n2,7", /not x and y.*--read-as positions/, ["0,5 1,6 2,7"]],
  ])("%j", (text, message, results) => {
    expect(() => parse(text)).toThrow(message);
    try {
      parse(text);
    } catch (error) {
      expect(error).toBeInstanceOf(AmbiguityError);
      expect(error.choices.map(({ reading }) => listed(parse(text, reading))).sort()).toEqual(results.sort());
    }
  });

  test("the user's word overrides a guess, and must be one of the symbols", () => {
    expect(listed(parse(drawn("⬛️", "⬜️"), { live: "⬜️" }))).toBe(GLIDER);
    expect(() => parse(drawn(".", "#"), { live: "x" })).toThrow(AmbiguityError);
  });
});

test.each([
  [".#.\n.?#\n###", 2, /"\?" does not belong/],
  [".#?\n..#\n###", 1, /"\?" does not belong/],
  [".#.\n..#\n##L", 3, /"L" does not belong/],
  ['[".#.",\n"..#",\n".S#",\n"###"]', 3, /"S" does not belong/],
  ["0,1,0\n0,0,1\n1,7,1", 3, /"7" does not belong/],
  ["0,1,0\n0,0,1\n1,oops,1\n1,1,1", 3, /oops/],
  ["[[0,1,0],\n[0,0,1],\n[1,1", 3, /not a row/],
  ["[[0,1,0],\n[0,0,1]", 2, /cut short/],
  ["[[0 1 0 ... 0 0 0]\n [0 0 1 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 0]]", 1, /\.\.\./],
  ["[[0 1 0]\n [0 0 1]\n ...\n [1 1 1]]", 3, /\.\.\./],
  [",x,\n,,x\nxxx", 3, /xxx/],
  ["#VALUE!,1,0\n0,0,1\n1,1,1", 1, /VALUE/],
  ["x,y\n#VALUE!,0\n2,1\n0,2", 2, /not a position/],
  ["x,y\n1,0\n2,1\n(3),2", 4, /not a position/],
  ["id,x,y\n1,1,0\nsee below\n2,2,1", 3, /see below/],
  ["id,x,y\n,cells,cells\n1,1,0\n2,2,1", 2, /cells,cells/],
  ["about 1,0\n2,1\n0,2\n1,2", 1, /about 1/],
  ['[{"x": NaN, "y": 0},\n{"x": 1, "y": 2}]', 1, /NaN/],
  ["1 2\n3 4\n5\n7 8", 3, /"5" is not a position/],
  ["1 2\n3 4\n5 6.5\n7 8", 3, /not a position/],
  ["1 2\n3 4\n5 6\nand also\n7 8", 4, /and also/],
  ["[(1, 2),\n(3, n),\n(5, 6)]", 2, /not a position/],
  ["! ship\n.O2.O\nO\nO3.?\n4O", 4, /dblife/],
])("the damage in %j is reported at line %i", (text, line, message) => {
  expect(() => parse(text)).toThrow(ParseError);
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test.each([
  "I put cells at (1, 2), (3, 4) and so on.",
  "no\non",
  "bob",
  "100",
  "3 4",
  "Call me:\n555 1234\n555 9876\nor write.\nBye",
  "1.\n2.\n3.",
  "Title\n=====\n\nText.\n\n-----\n-----\n",
  "#!/bin/sh\n#\n#\n# Prints a word.\n#\necho hi",
  "##########\n#        #\n# Notice #\n#        #\n##########",
  "function f(a) {\n  if (a[0]) {\n    g(1, 2);\n  }\n}\n",
  "name,age\nAnn,31\nBob,45",
  "Love you\nxoxo",
  "Great! 👍👍👍",
  '{"version": [1, 0, 1], "words": ["a", "to", "go"]}',
  "- a\n- b\n- c",
])("%j is no pattern", (text) => {
  expect(() => parse(text)).toThrow(/No pattern found/);
});

describe("several patterns in one text", () => {
  test.each([
    `${SAMPLES.RLE}\n#N Block\nx = 2, y = 2\n2o$2o!`,
    "bo$2bo$3o!\n2o$2o!",
    "bo$2bo$3o! hits 2o$2o!",
    `[code]${SAMPLES.macrocell}[/code] and [code]OO\nOO[/code]`,
    `${SAMPLES["Life 1.06"]}#Life 1.05\n**\n**`,
    `${SAMPLES.plaintext}!Name: Block\nOO\nOO`,
    "Generation 1:\n3 3\n.*.\n..*\n***\nGeneration 2:\n3 3\n**.\n**.\n...",
    ".#.\n..#\n###\n\n##.\n##.\n...",
    "Initial state:\n.#.\n..#\n###\n\nAfter 1 step:\n##.\n##.\n...",
    "0 1 0\n0 0 1\n1 1 1\n\n1 1 0\n1 1 0\n0 0 0",
    "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\n\n[1, 1, 0]\n[1, 1, 0]\n[0, 0, 0]",
    "glider = [[0,1,0],[0,0,1],[1,1,1]]\nblock = [[1,1],[1,1]]",
    'a = [".#.", "..#", "###"]\nb = ["##.", "##."]',
  ])("%j holds a glider and a block", (text) => {
    expect(shapesIn(text)).toEqual([GLIDER, BLOCK]);
    expect([parse(text), parse(text, { pick: 2 })].map(shapeOf)).toEqual([GLIDER, BLOCK]);
    expect(() => parse(text, { pick: 3 })).toThrow(/holds 2/);
  });

  test("each keeps its own rule and comments, and a damaged one spoils no other", () => {
    const text =
      "x = 1, y = 1, rule = B2/S\no!\n#C [[ ZOOM 2 ]]\n\n#C Second\nx = 1, y = 1\no!\nx = 1, y = 1\n?!";
    const [first, second, third] = findPatterns(text);
    expect([first.read(), second.read()]).toMatchObject([
      { rule: { name: "B2/S" }, comments: ["[[ ZOOM 2 ]]"] },
      { rule: { name: "B3/S23" }, comments: ["Second"] },
    ]);
    expect(() => third.read()).toThrow(/^Line 9/);
  });

  test("empty comments are none", () => {
    expect(shapesIn(`#C One\n#\n# #\n#\n#C Two\n${SAMPLES.RLE}`)).toEqual([GLIDER]);
  });

  test("the table and icons of a rule file are none", () => {
    expect(shapesIn(`${SAMPLES.RLE}\n@RULE Mine\n@TABLE\n0,1,0,1\n1,0,0,1\n@ICONS\n".A."\n"AAA"`)).toEqual([
      GLIDER,
    ]);
  });
});

describeWith(["../shared"], "the inputs that people paste", () => {
  test("give the populations that Golly finds", () => {
    const folder = join(SHARED, "inputs");
    const [, ...rows] = readFileSync(join(folder, "expected.tsv"), "utf8").trimEnd().split("\n");
    for (const [file, options, population, orRefusal] of rows.map((row) => row.split("\t"))) {
      if (orRefusal) continue;
      const size = /--size (\d+)x(\d+) --edges dead/.exec(options);
      const topology = size ? parseRule(`Life:P${size[1]},${size[2]}`).topology : undefined;
      const universe = new Universe(parse(readFileSync(join(folder, file)), { topology }));
      universe.advance(Number(/-g (\d+)/.exec(options)[1]));
      expect([file, universe.population]).toEqual([file, BigInt(population)]);
      universe.dispose();
    }
  });
});
