// Runs one pattern file through our command line and through bgolly.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { CLI, geometricMean, SHARED, timeMedian } from "./support.js";

export const hasBgolly = !spawnSync("bgolly", ["--help"]).error;

/** bgolly's last line is `generation: population`. */
export const bgollyPopulation = (run) => Number(/([\d,]+)\s*$/.exec(run.stdout)[1].replaceAll(",", ""));

export const seconds = (run) => `${run.seconds.toFixed(2)} s`;
export const megabytes = (run) => `${run.megabytes.toFixed(0)} MB`;

export const meanRatio = (races) => geometricMean(races.map(({ row }) => row.ratio));

/** Why the files of `../shared` cannot be raced here, if they cannot. */
export const whyNoRaces = !hasBgolly
  ? "bgolly is not installed"
  : !existsSync(SHARED) && "../shared is absent";

/** A row for each race, one for their mean, and one for the most memory that any took above bgolly's. */
export function rowsOfRaces(races, { leastMean, mostMegabytes }) {
  const mean = meanRatio(races);
  const excess = Math.max(...races.map(({ ours, peer }) => ours.megabytes - peer.megabytes));
  return [
    ...races.map(({ row }) => row),
    { name: "geometric mean", ratio: mean, target: `≥ ${leastMean}×`, met: mean >= leastMean },
    {
      name: "most memory above bgolly's",
      memory: `${excess.toFixed(0)} MB`,
      target: `≤ ${mostMegabytes} MB`,
      met: excess <= mostMegabytes,
    },
  ];
}

export function runOurs(file, generations, { engine = "auto", threads = 1, rules } = {}) {
  const options = ["-g", generations, "--json", "--engine", engine, "--threads", threads].map(String);
  const run = timeMedian(process.execPath, [
    CLI,
    "run",
    file,
    ...options,
    ...(rules ? ["--rules", rules] : []),
  ]);
  return { ...run, answer: JSON.parse(run.stdout) };
}

export function assertPopulation(name, run, expected) {
  if (run.answer.population !== String(expected)) {
    throw new Error(`${name}: the population is ${run.answer.population}, not ${expected}`);
  }
}

/** The default engine against bgolly, and against each of our own `engines`. All must agree on the population. `rules` is a folder of rule files. */
export function race({ name, file, rules, generations, population, algorithm, engines, must }) {
  const ours = runOurs(file, generations, { rules });
  const peer = timeMedian(
    "bgolly",
    [
      "-a",
      algorithm,
      ...(rules ? ["-s", rules] : []),
      "-M",
      4000,
      "-m",
      generations,
      "-i",
      generations,
      file,
    ].map(String),
  );
  const forced = engines.map((engine) => ({ engine, ...runOurs(file, generations, { engine, rules }) }));
  for (const run of [ours, ...forced]) assertPopulation(name, run, population);
  if (bgollyPopulation(peer) !== population) {
    throw new Error(`${name}, in bgolly: the population is ${bgollyPopulation(peer)}, not ${population}`);
  }

  const ratio = peer.seconds / ours.seconds;
  const best = forced.reduce((a, b) => (a.seconds <= b.seconds ? a : b));
  return {
    ours,
    peer,
    row: {
      name,
      ours: seconds(ours),
      peer: `${algorithm} ${seconds(peer)}`,
      ratio,
      target: `≥ ${must}×`,
      met: ratio >= must,
      memory: `${megabytes(ours)}; bgolly ${megabytes(peer)}`,
    },
    autoRow: {
      name: `${name}: time of auto over the best engine`,
      ours: seconds(ours),
      peer: `${best.engine} ${seconds(best)}`,
      ratio: ours.seconds / best.seconds,
      target: "≤ 1.3×",
      met: ours.seconds <= 1.3 * best.seconds,
    },
  };
}
