import { basename, join } from "node:path";
import { race, rowsOfRaces, whyNoRaces } from "../race.js";
import { SHARED } from "../support.js";

export const title = "Far futures, beside bgolly";

/** A file of Golly's collection, the generation as a power of two, and the population then. */
const CASES = [
  ["Life/Methuselahs/lidka-predecessor.rle", 20, 1623],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30, 36_606],
  ["HashLife/Metacell/metapixel-galaxy.mc.gz", 24, 7_675_465],
  ["HashLife/Eventful/metacatacryst.mc", 32, 96_610_819_553],
  ["Life/Miscellaneous/twinprimes.rle", 20, 3_898_612],
  ["HashLife/Constructions/demonoid-c512-hashlife-friendly.mc.gz", 21, 106_639],
];

const FOLDER = join(SHARED, "corpus/golly-5-patterns");

export const raceFarFutures = () =>
  CASES.map(([path, exponent, population]) =>
    race({
      name: `${basename(path).split(/\.|-(?:pre|Ma|c5)/)[0]} to 2^${exponent}`,
      file: join(FOLDER, path),
      generations: 2 ** exponent,
      population,
      algorithm: "HashLife",
      engines: ["hashlife"],
      must: 1,
    }),
  );

export default async function run() {
  if (whyNoRaces) return { name: title, skipped: whyNoRaces };

  const races = raceFarFutures();
  return [
    ...rowsOfRaces(races, { leastMean: 2, mostMegabytes: 100 }),
    ...races.map(({ autoRow }) => autoRow),
  ];
}
