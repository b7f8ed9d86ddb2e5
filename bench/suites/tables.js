import { basename, join } from "node:path";
import { race, rowsOfRaces, whyNoRaces } from "../race.js";
import { SHARED } from "../support.js";

export const title = "Rule tables, beside bgolly";

/** A file of Golly's collection, Golly's algorithm for it, the generation, and the population then. */
const CASES = [
  ["WireWorld/primes.mc", "RuleLoader", 2 ** 24, 62_037],
  ["Loops/Evoloop.rle", "RuleLoader", 16_384, 285_820],
  ["Self-Rep/JvN/Hutton-replicator.rle", "JvN", 65_536, 26_070],
];

/** These have no target: a gas on a torus, one on the plane whose neighbourhoods seldom repeat, and a single ant. */
const OTHERS = [
  ["Margolus/HPP_large.rle", "RuleLoader", 1000, 40_000],
  ["Other-Rules/HPP-demo.rle", "RuleLoader", 512, 61_581],
  ["Turmites/ComputerArt.rle", "RuleLoader", 1_000_000, 5399],
];

function raceOf([path, algorithm, generations, population], engine) {
  return race({
    name: `${basename(path)}, ${generations} generations`,
    file: join(SHARED, "corpus/golly-5-patterns", path),
    rules: join(SHARED, "families/rules/"),
    generations,
    population,
    algorithm,
    engines: [engine],
    must: 1,
  });
}

export default async function run() {
  if (whyNoRaces) return { name: title, skipped: whyNoRaces };

  const races = CASES.map((each) => raceOf(each, "hashlife"));
  return [
    ...rowsOfRaces(races, { leastMean: 1.5, mostMegabytes: 100 }),
    ...races.map(({ autoRow }) => autoRow),
    ...OTHERS.map((each) => ({ ...raceOf(each, "tiles").row, target: undefined })),
  ];
}
