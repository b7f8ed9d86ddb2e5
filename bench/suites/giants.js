import { join } from "node:path";
import {
  assertPopulation,
  meanRatio,
  megabytes,
  race,
  rowsOfRaces,
  runOurs,
  seconds,
  whyNoRaces,
} from "../race.js";
import { SHARED } from "../support.js";
import { raceFarFutures } from "./hashlife.js";

export const title = "The giants, beside bgolly";
export const onlyWhenNamed = true;

/** A file, the generation as a power of two, the population then, and the least ratios: to bgolly, and of two threads. */
const CASES = [
  ["pi", 31, 1_189_508, 1.2, 0.95],
  ["caterloopillar-c17", 36, 99_408, 1.2, 1.6],
  ["mersenne-44497", 28, 3_581_474, 1.2, 0.95],
  ["0hd-demonoid-p438852", 19, 27_599, 5, 1.6],
  ["gemini", 16, 847_373, 1.2, 0.95],
  ["caterpillar", 8, 11_976_812, 1.2, 1.6],
  ["waterbear", 12, 199_299, 1.2, 0.95],
];

/** Past this, `tiles` would take many minutes. */
const FURTHEST_FOR_TILES = 12;

function raceOf([stem, exponent, population, must, mustOnTwo]) {
  const [name, file, generations] = [
    `${stem} to 2^${exponent}`,
    join(SHARED, `giants/${stem}.mc.gz`),
    2 ** exponent,
  ];
  const engines = exponent <= FURTHEST_FOR_TILES ? ["hashlife", "tiles"] : ["hashlife"];
  const result = race({ name, file, generations, population, algorithm: "HashLife", engines, must });
  const two = runOurs(file, generations, { threads: 2 });
  assertPopulation(name, two, population);
  const ratio = result.ours.seconds / two.seconds;
  const threadsRow = {
    name: `${name}: two threads`,
    ours: seconds(two),
    peer: `one thread ${seconds(result.ours)}`,
    ratio,
    target: `≥ ${mustOnTwo}×`,
    met: ratio >= mustOnTwo,
    memory: megabytes(two),
  };
  return { ...result, threadsRow };
}

export default async function run() {
  if (whyNoRaces) return { name: title, skipped: whyNoRaces };

  const races = CASES.map(raceOf);
  const farFutures = raceFarFutures();
  return [
    ...rowsOfRaces(races, { leastMean: 2.5, mostMegabytes: 60 }),
    ...farFutures.map(({ row }) => row),
    {
      name: "geometric mean with the six far futures",
      ratio: meanRatio([...races, ...farFutures]),
    },
    ...races.map(({ threadsRow }) => threadsRow),
    ...[...races, ...farFutures].map(({ autoRow }) => autoRow),
  ];
}
