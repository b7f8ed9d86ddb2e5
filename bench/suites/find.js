import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { advance, cellsOf, find, findEntry, parse, patternOf } from "../../dist/lib/index.js";
import { SHARED, soupRle, timeWork } from "../support.js";

export const title = "Find in every orientation and phase, beside only listing the pattern's cells";

const GIANTS = [
  { name: "Eaters in Gemini", needle: "eater 1", file: "gemini.mc.gz", target: 1.5 },
  { name: "Gliders in Gemini", needle: "glider", file: "gemini.mc.gz" },
  { name: "Blocks in the pi calculator", needle: "block", file: "pi.mc.gz" },
];

const time = (work) => timeWork(work, 3);

function measure({ name, needle, target }, pattern) {
  const ours = time(() => find(patternOf(findEntry(needle)), pattern).count);
  const peer = time(() => cellsOf(pattern).length);
  return {
    name: `${name}: ${ours.result}`,
    ours: `${ours.seconds.toPrecision(2)} s`,
    peer: `listing ${peer.seconds.toPrecision(2)} s`,
    ratio: peer.seconds / ours.seconds,
    ...(target && { target: `< ${target} s`, met: ours.seconds < target }),
  };
}

export default async function run() {
  const giants = GIANTS.map((giant) => {
    const path = join(SHARED, "giants", giant.file);
    return existsSync(path)
      ? measure(giant, parse(readFileSync(path)))
      : { name: giant.name, skipped: "needs ../shared" };
  });
  const soup = advance(parse(soupRle(2048, "B3/S23")), 100);
  return [...giants, measure({ name: "Gliders in a 2048² soup at generation 100", needle: "glider" }, soup)];
}
