import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/cli/lifegame.js", import.meta.url));
export const SHARED = fileURLToPath(new URL("../../shared", import.meta.url));

const GNU_TIME = "/usr/bin/time";

let scratch;

/** Writes a file that lasts until the benchmarks end, and gives its path. */
export function scratchFile(name, text) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "lifegame-bench-"));
    process.on("exit", () => rmSync(scratch, { recursive: true }));
  }
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** The middle item, in the order of a number that each has. */
export const median = (items, numberOf = (item) => item) =>
  items.toSorted((a, b) => numberOf(a) - numberOf(b))[items.length >> 1];

export const medianRun = (runs) => median(runs, ({ seconds }) => seconds);

export const geometricMean = (values) =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

/** Does some work in this process several times, and gives the result and the seconds of the median run. */
export function timeWork(work, times) {
  const runs = Array.from({ length: times }, () => {
    const start = performance.now();
    return { result: work(), seconds: (performance.now() - start) / 1000 };
  });
  return medianRun(runs);
}

/** Runs a whole process. Peak memory comes from GNU time (Debian's `time`), and is NaN without it. */
export function timeProcess(command, args) {
  const line = [...(existsSync(GNU_TIME) ? [GNU_TIME, "-f", "peak %M"] : []), command, ...args];
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(line[0], line.slice(1), {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw error ?? new Error(`${line.join(" ")} failed:\n${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)\s*$/.exec(stderr)?.[1]) / 1024, stdout };
}

/** The median run of five, or of as many as fit in a few seconds. */
export function timeMedian(command, args) {
  const runs = [];
  for (let total = 0; runs.length < 5 && (total < 4 || runs.length % 2 === 0); total += runs.at(-1).seconds) {
    runs.push(timeProcess(command, args));
  }
  return medianRun(runs);
}

/** The standard soup: row by row, a cell is live when bit 9 of the next xorshift32 value, from 12345, is set. */
export function soupRle(size, rule) {
  let state = 12345;
  const nextIsLive = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >> 9) & 1;
  };
  const [dead, live] = /\/.*\//.test(rule) ? ".A" : "bo";
  const lines = [`#CXRLE Pos=${-size / 2},${-size / 2}`, `x = ${size}, y = ${size}, rule = ${rule}`];
  let line = "";
  const write = (count, tag) => {
    if (line.length > 66) {
      lines.push(line);
      line = "";
    }
    line += count > 1 ? count + tag : tag;
  };
  for (let y = 0; y < size; y++) {
    let isLive = nextIsLive();
    let count = 1;
    for (let x = 1; x < size; x++, count++) {
      if (nextIsLive() === isLive) continue;
      write(count, isLive ? live : dead);
      isLive ^= 1;
      count = 0;
    }
    if (isLive) write(count, live);
    write(1, y < size - 1 ? "$" : "!");
  }
  return `${[...lines, line].join("\n")}\n`;
}
