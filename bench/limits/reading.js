// The limits of files, and of the scripts in them.
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { zipSync } from "fflate";
import { soupRle } from "../support.js";
import { around, diagonal, lines, MEGABYTE, padded, reading, rle } from "./sides.js";

/** One cell in each of so many blocks, in rows of 2,048. */
const scattered = (blocks, rule) =>
  rle(`${"o15b".repeat(2048)}16$\n`.repeat(blocks >> 11) + "o15b".repeat(blocks % 2048), rule);

/** The same 16 rows over and over, which is quicker to make than a soup and as slow to read. */
function soupOfLength(length) {
  const rows = `${soupRle(4096, "B3/S23").split("\n").slice(2).join("\n").split("$", 16).join("$")}$`;
  return padded(rle(rows.repeat(length / rows.length - 1)), length);
}

/** A gzip file that unpacks to 64 MB. Its size is set by a comment of so many bytes that cannot be packed. */
function gzipWithNoise(outputLength) {
  const noise = createHash("shake256", { outputLength }).digest("base64");
  return gzipSync(padded(`#C ${noise}\n${rle("3o")}`, 64 * MEGABYTE));
}

const FORMATS = [
  { limit: "File: 256 MB", ...reading(256 * MEGABYTE, soupOfLength), refusal: /256 MB/ },
  {
    limit: "Gzip: unpacks to 32 MB",
    ...reading(32 * MEGABYTE, (length) => gzipSync(padded(rle("3o"), length))),
    refusal: /32 MB/,
    megabytes: 32,
  },
  {
    limit: "Zip: unpacks to 32 MB",
    ...reading(32 * MEGABYTE, (length) => zipSync({ "a.rle": Buffer.from(padded(rle("3o"), length)) })),
    refusal: /32 MB/,
    megabytes: 64,
  },
  {
    limit: "PNG: 67,108,864 pixels",
    ...reading(8192, (height) =>
      encode({ width: 8192, height, channels: 1, data: new Uint8Array(8192 * height) }),
    ),
    refusal: /67,108,864/,
    megabytes: 256,
  },
  {
    limit: "Picture: 1,000,000 rows",
    ...reading(1_000_000, (count) => "#.#\n".repeat(count)),
    refusal: /1,000,000/,
  },
  {
    limit: "Positions: 4,000,000 rows",
    ...reading(4_000_000, (count) => lines(count, (n) => `${n % 2000},${Math.floor(n / 2000)}`)),
    refusal: /4,000,000/,
  },
  {
    limit: "Comments: 100,000 lines",
    ...reading(100_000, (count) => `${"#C A comment\n".repeat(count)}${rle("3o")}`),
    refusal: /100,000/,
  },
  {
    limit: "Position: 400 digits",
    ...reading(400, (digits) => `#CXRLE Pos=${"9".repeat(digits)},0\n${rle("3o")}`),
    refusal: /position/i,
  },
  {
    limit: "Generation: 400 digits",
    ...reading(400, (digits) => `#CXRLE Pos=0,0 Gen=${"9".repeat(digits)}\n${rle("3o")}`),
    refusal: /generation/i,
  },
  { limit: "Macrocell: 1,024 levels", ...reading(1024, diagonal), refusal: /2\^1024/ },
  {
    limit: "Macrocell: 8,388,608 nodes",
    ...reading(2 ** 23, (count) => `[M2]\n*$\n${"4 1 0 0 1\n".repeat(count - 1)}`),
    refusal: /8,388,608/,
    megabytes: 256,
  },
  {
    limit: "RLE: 4,194,304 blocks",
    ...reading(2 ** 22, scattered),
    refusal: /too many/i,
    megabytes: 170,
  },
  {
    limit: "Life 1.06: 4,194,304 blocks",
    ...reading(
      2 ** 22,
      (count) => `#Life 1.06\n${lines(count, (n) => `${(n % 2048) * 16} ${(n >> 11) * 16}`)}`,
    ),
    refusal: /too many/i,
    megabytes: 170,
  },
  {
    limit: "RLE: blocks far apart",
    under: ["run", () => rle("o4000000000$".repeat(140_000)), "--json"],
    over: ["run", () => rle("o4000000000$".repeat(1_000_000)), "--json"],
    refusal: /too many/i,
    megabytes: 128,
  },
  {
    limit: "Life 1.06: blocks far apart",
    under: ["run", () => `#Life 1.06\n${lines(140_000, (n) => `0 ${n * 4e9}`)}`, "--json"],
    over: ["run", () => `#Life 1.06\n${lines(1_000_000, (n) => `0 ${n * 4e9}`)}`, "--json"],
    refusal: /too many/i,
    megabytes: 128,
  },
  { limit: "Distance: 2^52", ...reading(2 ** 52, (x) => `#Life 1.06\n0 0\n${x} 0`), refusal: /2\^52/ },
  {
    limit: "Plaintext: 1,000,000 rows",
    ...reading(1_000_000, (count) => ".O\n".repeat(count)),
    refusal: /1,000,000/,
  },
  {
    limit: "Long runs: 16,777,216 cells",
    ...reading(2 ** 24, (count) => rle(`${"65536o$".repeat(255)}${count - 255 * 65_536}o`)),
    refusal: /16,777,216/,
  },
  {
    limit: "Writing plaintext: 256 MB",
    ...around(16_383, (side) => ["run", () => rle(`o${side - 1}$${side - 1}bo`), "-o", "out.cells"]),
    refusal: /macrocell/,
    megabytes: 256,
  },
  {
    limit: "Writing RLE: 4,194,304 blocks",
    ...around(26, (level) => ["run", () => diagonal(level), "-o", "out.rle"]),
    refusal: /macrocell/,
    megabytes: 128,
  },
  {
    limit: "Gzip: unpacks to 50 times its size",
    under: ["run", () => gzipWithNoise(1_200_000), "--json"],
    over: ["run", () => gzipWithNoise(1_000_000), "--json"],
    refusal: /unpack/,
    megabytes: 64,
  },
  {
    limit: "Prose: 100,000 lines",
    under: ["run", () => `${"Some words.\n".repeat(100_000)}${rle("3o")}`, "--json"],
  },
  {
    limit: "Patterns in one text: 100,000",
    ...reading(100_000, (count) => `${rle("3o")}\n`.repeat(count)),
    refusal: /100,000/,
  },
  { limit: "RLEs on one line: 100", ...reading(100, (count) => "bo$2bo$3o! ".repeat(count)), refusal: /100/ },
  {
    limit: "dblife: 1,000,000 rows",
    ...reading(1_000_000, (count) => `!\n${"2.O\n".repeat(count)}`),
    refusal: /1,000,000/,
  },
  {
    limit: "Life 1.05: 1,000,000 rows",
    ...reading(1_000_000, (count) => `#Life 1.05\n#P 0 0\n${".*\n".repeat(count)}`),
    refusal: /1,000,000/,
  },
  {
    limit: "Matrix: 1,000,000 rows",
    ...reading(1_000_000, (count) => "0,1,0\n".repeat(count)),
    refusal: /1,000,000/,
  },
  {
    limit: "JSON positions: 4,000,000 rows",
    ...reading(4_000_000, (count) =>
      JSON.stringify(Array.from({ length: count }, (_, n) => [n % 2000, Math.floor(n / 2000)])),
    ),
    refusal: /4,000,000/,
  },
  {
    limit: "Picture row: 4,000,000 characters",
    ...reading(4_000_000, (length) => `${"#".padEnd(length, ".#")}\n`.repeat(3)),
    refusal: /4,000,000/,
  },
  {
    limit: "Matrix row: 4,000,000 characters",
    ...reading(2_000_000, (count) => `${"1,0,".repeat(count).slice(0, 2 * count - 1)}\n`.repeat(3)),
    refusal: /4,000,000/,
  },
  {
    limit: "MCell's long runs: 16,777,216 cells",
    ...reading(2 ** 24, (count) => `#MCell 4.20\n#L ${"65536A$".repeat(255)}${count - 255 * 65_536}A`),
    refusal: /16,777,216/,
  },
  {
    limit: "apgcode: 800,000 characters",
    ...reading(800_000, (length) => "xs0_".padEnd(length, "v1")),
    refusal: /800,000/,
  },
];

/** Files that stay inside every limit, and are as awkward as their size allows. */
const CONTRIVED = Object.entries({
  "line ends": () => rle(`o${"\n".repeat(3e7)}o`),
  "row ends": () => rle(`o${"$".repeat(3e7)}o`),
  "rows of one cell": () => rle("o$".repeat(1.5e7)),
  "prefixed states": () => rle(`${"pAqB".repeat(2000)}$`.repeat(3750), "23/3/256"),
  "comments amid the runs": () => rle(`o\n${"#\n".repeat(1.5e7)}o`),
  "wide spaces": () => rle(`o${"\u3000".repeat(1e7)}o`),
  "empty rows of plaintext": () => `.O\n${"\n".repeat(3e7)}O.`,
  "one cell of Life 1.06": () => `#Life 1.06\n${"0 0\n".repeat(7.5e6)}`,
  "empty blocks of Life 1.05": () => `#Life 1.05\n${"#P\n".repeat(1e7)}*`,
  "short lines of MCell": () => `#MCell 4.20\n${"#L A$\n".repeat(5e6)}`,
  "tiny macrocell nodes": () => `[M2]\n#R 23/3/256\n${"*$\n".repeat(8e6)}`,
}).map(([name, content]) => ({ limit: `30 MB of ${name}`, under: ["run", content, "--json"] }));

const script = (count, commandAt) => lines(count, (index) => `#C [[ ${commandAt(index)} ]]`);
const pastes = (count) => script(count, (n) => `PASTE bo$2bo$3o! ${7 * n} ${n % 50}`);
const labelled = (count) =>
  `${script(count, (n) => `LABEL ${n % 300} ${Math.floor(n / 300)} 4 "No. ${n}"`)}\n${rle("o299$299bo")}`;

const SCRIPTS = [
  {
    limit: "Script: 1,000 pastes",
    ...reading(1000, (count) => `${pastes(count)}\n${rle("3o")}`),
    refusal: /1,000/,
  },
  {
    limit: "Script: 1,000 pastes on a soup",
    under: ["run", () => `${soupRle(2048, "B3/S23")}${pastes(1000)}`, "--json"],
  },
  {
    limit: "Script: 10,000 labels, moved and written",
    ...around(10_000, (count) => ["run", () => labelled(count), "-g", "1", "-o", "out.rle"]),
    refusal: /50,000/,
  },
  ...["svg", "png"].map((format) => ({
    limit: `Script: 10,000 labels, drawn as ${format}`,
    under: ["render", () => labelled(10_000), "-o", `out.${format}`],
  })),
  {
    limit: "Script: 50,000 words of waypoints",
    ...around(12_500, (count) => [
      "run",
      () => `${script(count, (n) => `T ${n + 1} X ${n % 9}`)}\n${rle("3o")}`,
      "-g",
      "9",
    ]),
    refusal: /50,000/,
  },
  {
    limit: "Script: 30 MB on one line",
    over: ["run", () => `#C [[ ${"T 1 ".repeat(7.5e6)}]]\n${rle("3o")}`],
    refusal: /50,000/,
  },
];

export const READING = [...FORMATS, ...CONTRIVED, ...SCRIPTS];
