import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync, gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LimitError, ParseError } from "../../src/core/errors.ts";
import { AmbiguityError } from "../../src/formats/ambiguity.ts";
import { UNPACKING_ALLOWANCE } from "../../src/formats/limits.ts";
import { findPatterns, parse } from "../../src/formats/parse.ts";
import { describeWith, SHARED } from "../support/needs.js";
import { GLIDER, listed, SAMPLES } from "./support.js";

const CELLS = [0, 1, 0, 0, 0, 1, 1, 1, 1];

/** A glider in which a dead and a live pixel have the given samples. */
const gliderPng = (dead, live, more = {}, options = {}) => {
  const samples = CELLS.flatMap((cell) => (cell ? live : dead));
  const data = more.depth === 16 ? new Uint16Array(samples) : new Uint8Array(samples);
  return encode({ width: 3, height: 3, channels: dead.length, data, ...more }, options);
};

/** A PNG put together from its header's fields and its rows' bytes, which need not agree. */
function rawPng([width, height, depth, colourType, interlace = 0], rows, others = {}) {
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = ([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const IHDR = [...word(width), ...word(height), depth, colourType, 0, 0, interlace];
  const chunks = Object.entries({ IHDR, ...others, IDAT: deflateSync(Buffer.from(rows)), IEND: [] });
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks.map(chunk)]);
}

const zipOf = (files, options) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, file]) => [path, typeof file === "string" ? strToU8(file) : file]),
    ),
    options,
  );

describe("in a PNG the dark pixels are live", () => {
  test.each([
    ["grey", gliderPng([128], [127])],
    ["grey of 16 bits", gliderPng([40000], [20000], { depth: 16 })],
    ["colour", gliderPng([255, 255, 0], [0, 0, 255])],
    ["grey on nothing", gliderPng([0, 0], [0, 255])],
    ["colour on nothing", gliderPng([0, 0, 0, 0], [200, 0, 0, 255])],
    [
      "a palette",
      gliderPng([0], [1], {
        palette: [
          [255, 255, 255],
          [0, 0, 0],
        ],
      }),
    ],
    ["interlaced", gliderPng([255], [0], {}, { interlace: "Adam7" })],
    ["one bit", rawPng([3, 3, 1, 0], [0, 0b1010_0000, 0, 0b1100_0000, 0, 0])],
    [
      "a palette of two bits, one colour clear",
      rawPng([3, 3, 2, 3], [0, 0b00_01_00_00, 0, 0b00_00_01_00, 0, 0b01_01_01_00], {
        PLTE: [0, 0, 0, 9, 9, 9],
        tRNS: [0],
      }),
    ],
    ["grey, one value clear", rawPng([3, 3, 8, 0], [0, 0, 9, 0, 0, 0, 0, 9, 0, 9, 9, 9], { tRNS: [0, 0] })],
  ])("%s", (_, png) => {
    expect(listed(parse(png))).toBe(GLIDER);
  });

  test("unless the light ones are asked for", () => {
    expect(listed(parse(gliderPng([0], [255]), { live: "light" }))).toBe(GLIDER);
    expect(() => parse(gliderPng([0], [255]), { live: "#" })).toThrow(/"dark" or "light"/);
  });

  test.each([
    ["cut short", gliderPng([255], [0]).subarray(0, -20), /damaged/],
    ["with too few rows", rawPng([3, 3, 8, 0], [0, 0, 0, 0]), /damaged/],
    ["that unpacks to more than its pixels", rawPng([3, 3, 8, 0], new Uint8Array(1e6)), /damaged/],
    ["of 10^10 pixels", rawPng([1e5, 1e5, 1, 0], [0]), /limit of 67,108,864 pixels/],
    ["of one bit, interlaced", rawPng([3, 3, 1, 0, 1], new Uint8Array(12)), /interlac/],
  ])("a PNG %s is refused", (_, png, message) => {
    expect(() => parse(png)).toThrow(message);
  });
});

describe("a zip", () => {
  const mixed = zipOf({
    "README.txt": "These are my patterns.",
    "__MACOSX/ships/._glider.rle": "\0\x05\x16",
    "init.lua": 'g.parse("3o!")',
    "picture.png": gliderPng([255], [0]),
    "block.txt": "##\n##",
    "ships/glider.mc.gz": gzipSync(SAMPLES.macrocell),
    "ブリンカー.RLE": "3o!",
  });

  test("lists its pattern files, then the texts that hold a pattern, and no script or illustration", () => {
    expect(findPatterns(mixed).map(({ file, read }) => [file, read().name])).toEqual([
      ["ships/glider.mc.gz", "glider"],
      ["ブリンカー.RLE", "ブリンカー"],
      ["block.txt", "block"],
    ]);
  });

  test.each([undefined, 1, "1", "glider", "Glider.mc.gz", "ships/glider"])(
    "gives its glider for the pick %j",
    (pick) => {
      expect(listed(parse(mixed, { pick }))).toBe(GLIDER);
    },
  );

  test("may be stored, gzipped, or hold only an image", () => {
    const stored = zipOf({ "a.rle": SAMPLES.RLE }, { level: 0 });
    for (const zip of [stored, gzipSync(stored), zipOf({ "a.png": gliderPng([255], [0]) })])
      expect(listed(parse(zip))).toBe(GLIDER);
  });

  test("lends its rule files to its patterns", () => {
    const rule = "@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
    const pattern = parse(zipOf({ "a.rle": "x = 1, y = 1, rule = Still\nB!", "rules/Still.rule": rule }));
    expect([pattern.rule.name, listed(pattern)]).toEqual(["Still", "0,0:2"]);
  });

  test("names the file of an error, which keeps its kind and spoils no other file", () => {
    const [empty, damaged, unclear, good] = findPatterns(
      zipOf({ "a.rle": "", "b.rle": "x = 1, y = 1\n?!", "c.cells": "ABA\nAAB\nBBB", "d.rle": SAMPLES.RLE }),
    );
    expect(empty.read).toThrow(/^a\.rle: .*empty/);
    expect(damaged.read).toThrow(
      expect.objectContaining({
        name: "ParseError",
        line: 2,
        message: expect.stringMatching(/^b\.rle: Line 2/),
      }),
    );
    expect(unclear.read).toThrow(AmbiguityError);
    expect(listed(good.read())).toBe(GLIDER);
  });

  const stored = Buffer.from(zipOf({ "a.rle": SAMPLES.RLE }, { level: 0 })).toString("latin1");
  test.each([
    ["altered", Buffer.from(stored.replace("2bo", "3bo"), "latin1"), /zip file is damaged/],
    ["cut short", Buffer.from(stored.slice(0, -30), "latin1"), /zip file is damaged/],
    [
      "with a password",
      Buffer.from(stored.replace(/(?<=PK..{5})\0(?=.{37}a\.rle)/s, "\x01"), "latin1"),
      /password/,
    ],
    ["with no pattern", zipOf({ "notes.txt": "Hello" }), /holds no pattern/],
    ["that is empty", zipOf({}), /holds no pattern/],
    ["that is a spreadsheet", zipOf({ "[Content_Types].xml": "<Types/>" }), /CSV/],
  ])("%s is refused", (_, zip, message) => {
    expect(() => parse(zip)).toThrow(message);
  });

  test("keeps to one limit on unpacking for all its files", () => {
    const half = gzipSync(Buffer.alloc(UNPACKING_ALLOWANCE / 2 + 1, "\n"));
    expect(() => findPatterns(zipOf({ "a.rle.gz": half, "b.rle.gz": half }))).toThrow(LimitError);
  });
});

test.each([
  ["JPEG", "\xff\xd8\xff\xe0\0\x10JFIF\0", /image to PNG/],
  ["GIF", "GIF89a\x03\0\x03\0", /image to PNG/],
  ["tar", `a.rle${"\0".repeat(500)}`, /not UTF-8 text/],
  ["bzip2", "BZh91AY&SY\x4e\xec\xe8\x36\0\0\x02\x51", /not UTF-8 text/],
])("a %s file is never read as text", (_, start, message) => {
  const bytes = Buffer.from(`${start}\n${SAMPLES.RLE}`, "latin1");
  expect(() => parse(bytes)).toThrow(ParseError);
  expect(() => parse(bytes)).toThrow(message);
});

test("a stray NUL in a comment does not make a file binary", () => {
  expect(listed(parse(Buffer.from(`#C a glider\0\n${SAMPLES.RLE}`)))).toBe(GLIDER);
});

test("a text file that is padded with NULs is still text", () => {
  expect(listed(parse(Buffer.from(SAMPLES.RLE + "\0".repeat(100))))).toBe(GLIDER);
});

describeWith(["../shared"], "Golly's zips", () => {
  test("hold the same patterns as the folders that they unpack to", { timeout: 120_000 }, () => {
    const folder = join(SHARED, "families/golly-5-zips");
    for (const zip of readdirSync(folder).filter((name) => name.endsWith(".zip"))) {
      const files = readdirSync(join(folder, zip.slice(0, -4)), { recursive: true }).filter((path) =>
        /^(?!__MACOSX).*\.(rle|mc)$/.test(path),
      );
      const found = findPatterns(readFileSync(join(folder, zip)));
      expect(found.map(({ file }) => file).sort()).toEqual(files.sort());
      expect(found[0].read().tree.root).not.toBe(0);
    }
  });
});
