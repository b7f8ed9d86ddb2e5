import { basename, join } from "node:path";
import { assertPopulation, race, rowsOfRaces, runOurs, seconds, whyNoRaces } from "../race.js";
import { SHARED } from "../support.js";

export const title = "Larger than Life, beside bgolly";

/** A file in ../shared, the generation, and the population then. */
const CASES = [
  ["families/bench/bosco-1024.rle", 2000, 2345],
  ["families/bench/circular-512.rle", 1000, 98_756],
];

export default async function run() {
  if (whyNoRaces) return { name: title, skipped: whyNoRaces };

  const races = CASES.map(([path, generations, population]) =>
    race({
      name: `${basename(path, ".rle")}, ${generations} generations`,
      file: join(SHARED, path),
      generations,
      population,
      algorithm: "Larger than Life",
      engines: ["tiles"],
      must: 4,
    }),
  );
  const [path, generations, population] = CASES[1];
  const threaded = runOurs(join(SHARED, path), generations, { threads: 2 });
  assertPopulation(path, threaded, population);
  return [
    ...rowsOfRaces(races, { leastMean: 5, mostMegabytes: 100 }),
    {
      name: `${basename(path, ".rle")} on two threads`,
      ours: seconds(threaded),
      peer: `one thread ${seconds(races[1].ours)}`,
      ratio: races[1].ours.seconds / threaded.seconds,
    },
  ];
}
