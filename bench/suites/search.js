import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { cellsOf, format, fromCells, soupPattern } from "../../dist/lib/index.js";
import { hasBgolly, megabytes } from "../race.js";
import { CLI, SHARED, scratchFile, timeMedian, timeProcess } from "../support.js";

export const title = "Soup search with its census, beside bgolly only stepping soups";

const SEED = "k_bench";
const SOUPS = 100_000;
/** Each thread takes most of a second to warm up, so speed is timed on a longer search. */
const TIMED_SOUPS = 250_000;
const MILLION = 1_000_000;

/** bgolly steps a square lattice of soups, this many to a side and this far apart. */
const LATTICE = 50;
const SPACING = 1024;
const GENERATIONS = "2000";

/** Catagolue's figure of April 2019, as given by LifeWiki. */
const OBJECTS_PER_SOUP = 21.85;
const COMMONEST = 15;
const MAX_STANDARD_ERRORS = 4;

const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")} soups/s`;

function search(soups, threads) {
  const args = ["search", "--seed", SEED, "--soups", `${soups}`, "--threads", `${threads}`, "--json"];
  const run = timeProcess(process.execPath, [CLI, ...args]);
  return {
    ...run,
    rate: soups / run.seconds,
    tally: JSON.stringify({ ...JSON.parse(run.stdout), seconds: 0 }),
  };
}

/** Undefined without bgolly. */
function bgollyRate() {
  const cells = Array.from({ length: LATTICE ** 2 }, (_, soup) => {
    const [left, top] = [soup % LATTICE, Math.floor(soup / LATTICE)].map((place) => place * SPACING);
    return cellsOf(soupPattern(`${SEED}${soup}`)).map(([x, y]) => [left + Number(x), top + Number(y)]);
  });
  const file = scratchFile("lattice.rle", format(fromCells(cells.flat()), "rle"));
  const args = ["-a", "QuickLife", "-M", "4000", "-m", GENERATIONS, "-i", GENERATIONS, file];
  return hasBgolly ? LATTICE ** 2 / timeMedian("bgolly", args).seconds : undefined;
}

function oneThread(one) {
  const name = "250,000 soups, one thread";
  const rate = bgollyRate();
  const row = { name, ours: perSecond(one.rate), memory: megabytes(one) };
  if (!rate) return { ...row, peer: "bgolly is not installed" };
  const ratio = one.rate / rate;
  return { ...row, peer: `bgolly ${perSecond(rate)}`, ratio, target: "≥ 2×, aim 8×", met: ratio >= 2 };
}

function twoThreads(one) {
  const name = "250,000 soups, two threads";
  if (availableParallelism() < 2) return { name, skipped: "one core" };
  const two = search(TIMED_SOUPS, 2);
  if (two.tally !== one.tally) throw new Error("Two threads give another tally than one");
  const ratio = two.rate / one.rate;
  const peer = `one thread ${perSecond(one.rate)}`;
  return {
    name,
    ours: perSecond(two.rate),
    peer,
    ratio,
    target: "≥ 1.8×",
    met: ratio >= 1.8,
    memory: megabytes(two),
  };
}

function million() {
  const name = "1,000,000 soups, one thread";
  if (process.env.LIFEGAME_BENCH_MILLION !== "1") return { name, skipped: "set LIFEGAME_BENCH_MILLION=1" };
  const [short, run] = [SOUPS, MILLION].map((soups) => search(soups, 1));
  return {
    name,
    ours: perSecond(run.rate),
    peer: `100,000 soups in ${megabytes(short)}`,
    target: "memory within 20%",
    met: run.megabytes < 1.2 * short.megabytes,
    memory: megabytes(run),
  };
}

/** For each soup, how many objects it left, and how many of each of some kinds. */
async function countEachSoup(apgcodes) {
  const worker = new Worker(new URL("../../dist/cli/search.worker.js", import.meta.url));
  const soups = [];
  for (let first = 0; first < SOUPS; first++) {
    worker.postMessage({
      search: {
        rule: "B3/S23",
        symmetry: "C1",
        size: { width: 16, height: 16 },
        density: 0.5,
        seed: SEED,
        countsEscapes: true,
      },
      first,
      soups: 1,
    });
    const [{ finds }] = await once(worker, "message");
    const counts = apgcodes.map((code) => finds.find(({ apgcode }) => apgcode === code)?.count ?? 0);
    soups.push({ total: sum(finds.map(({ count }) => count)), counts });
  }
  await worker.terminate();
  return soups;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Objects come in clusters, so the standard error of a ratio is taken over soups. */
function compareRatio(name, parts, wholes, published) {
  const ratio = sum(parts) / sum(wholes);
  const error = Math.sqrt(sum(parts.map((part, soup) => (part - ratio * wholes[soup]) ** 2))) / sum(wholes);
  const distance = (ratio - published) / error;
  return {
    name,
    ours: `${ratio.toPrecision(4)} (${distance.toFixed(1)} SE)`,
    peer: `Catagolue ${published.toPrecision(4)}`,
    target: `within ${MAX_STANDARD_ERRORS} SE`,
    met: Math.abs(distance) <= MAX_STANDARD_ERRORS,
  };
}

async function frequencies() {
  const path = `${SHARED}/census/frequencies.tsv`;
  if (!existsSync(path)) return [{ name: "Frequencies of objects", skipped: "needs ../shared" }];
  const published = readFileSync(path, "utf8")
    .split("\n")
    .slice(1, 1 + COMMONEST)
    .map((line) => line.split("\t"));
  const soups = await countEachSoup(published.map(([apgcode]) => apgcode));
  const totals = soups.map(({ total }) => total);
  const rows = [
    compareRatio(
      "Objects per soup",
      totals,
      soups.map(() => 1),
      OBJECTS_PER_SOUP,
    ),
    ...published.map(([apgcode, , , share], kind) =>
      compareRatio(
        `Share of ${apgcode}`,
        soups.map(({ counts }) => counts[kind]),
        totals,
        Number(share),
      ),
    ),
  ];
  const wrong = rows.filter(({ met }) => !met);
  if (wrong.length > 0) throw new Error(`The census disagrees with Catagolue's: ${JSON.stringify(wrong)}`);
  return rows;
}

export default async function run() {
  const one = search(TIMED_SOUPS, 1);
  return [oneThread(one), twoThreads(one), million(), ...(await frequencies())];
}
