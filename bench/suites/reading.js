import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { format, parse, Universe } from "../../dist/lib/index.js";
import { bgollyPopulation, hasBgolly } from "../race.js";
import { median, scratchFile, soupRle, timeProcess } from "../support.js";

export const title = "Reading files";

const LIBRARY = new URL("../../dist/lib/index.js", import.meta.url).href;

/** A new process, so that the time includes compiling the reader, as it does for a user. */
const READ_ONCE = `
  import { readFileSync } from "node:fs";
  import { LimitError, parse, Universe } from "${LIBRARY}";
  const bytes = readFileSync(process.argv[1]);
  const start = performance.now();
  try {
    const pattern = parse(bytes);
    const seconds = (performance.now() - start) / 1000;
    console.log(JSON.stringify({ seconds, population: Number(new Universe(pattern).population) }));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    console.log(JSON.stringify({ refused: true }));
  }`;

function readOnce(file) {
  const run = timeProcess(process.execPath, ["--input-type=module", "-e", READ_ONCE, file]);
  return { ...run, answer: JSON.parse(run.stdout) };
}

const readMedian = (file) => median([file, file, file].map(readOnce), ({ answer }) => answer.seconds);

function soupRow(size) {
  const file = scratchFile(`reading-${size}.rle`, soupRle(size, "B3/S23"));
  const megabytes = readFileSync(file).length / 1e6;
  const ours = readMedian(file);
  const peer = timeProcess("bgolly", ["-m", "0", file]);
  const population = bgollyPopulation(peer);
  if (ours.answer.population !== population) {
    throw new Error(`The ${size}² soup has ${population} cells, and we read ${ours.answer.population}`);
  }
  const rate = megabytes / ours.answer.seconds;
  return {
    name: `RLE of a ${size}² soup, ${megabytes.toFixed(0)} MB`,
    ours: `${rate.toFixed(0)} MB/s`,
    peer: `bgolly ${(megabytes / peer.seconds).toFixed(0)} MB/s`,
    ratio: peer.seconds / ours.answer.seconds,
    target: "≥ 50 MB/s",
    met: rate >= 50,
    memory: `${ours.megabytes.toFixed(0)} MB`,
  };
}

function statesRow() {
  const universe = new Universe(parse(soupRle(4096, "345/2/4")));
  universe.advance(20);
  const file = scratchFile("reading-states.rle", format(universe.toPattern(), "rle"));
  const megabytes = readFileSync(file).length / 1e6;
  const { answer } = readMedian(file);
  if (answer.population !== Number(universe.population)) throw new Error("The four-state soup was misread");
  const rate = megabytes / answer.seconds;
  return {
    name: `RLE of a four-state soup, ${megabytes.toFixed(0)} MB`,
    ours: `${rate.toFixed(0)} MB/s`,
    target: "≥ 50 MB/s",
    met: rate >= 50,
  };
}

function refusalRow([name, content]) {
  const { answer, seconds, megabytes } = readOnce(scratchFile("past-a-limit", content));
  if (!answer.refused) throw new Error(`${name} was not refused`);
  return {
    name: `Refusing ${name}`,
    ours: `${seconds.toFixed(2)} s`,
    target: "< 2 s, < 500 MB",
    met: seconds < 2 && !(megabytes >= 500),
    memory: `${megabytes.toFixed(0)} MB`,
  };
}

export default async function run() {
  const levels = Array.from({ length: 100_000 }, (_, node) => `${node + 4} ${node + 1} 0 0 0`);
  const pastLimits = {
    "a run of 10^15 live cells": "x = 1, y = 1\n1000000000000000o!",
    "gzip of a gigabyte": Buffer.concat(new Array(100).fill(gzipSync(Buffer.alloc(1e7, "b")))),
    "a macrocell 100,000 levels deep": ["[M2]", "*$", ...levels].join("\n"),
  };
  const soups = hasBgolly ? [4096, 12_960].map(soupRow) : [{ name: "RLE soups", skipped: "needs bgolly" }];
  return [...soups, statesRow(), ...Object.entries(pastLimits).map(refusalRow)];
}
