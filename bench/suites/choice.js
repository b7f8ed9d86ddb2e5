import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CLI, median, SHARED } from "../support.js";

export const title = "The time of auto over the best engine, on a sample of the corpus";
export const onlyWhenNamed = true;

const CORPUS = join(SHARED, "corpus");
const DISTANCES = [300, 10_000, 300_000];
const ENGINES = ["hashlife", "tiles", "grid"];
const MOST_RATIO = 1.3;
const MOST_SECONDS = 5;

/** The same 100 files each time. Half are from Golly's collection, which has most of the large patterns. */
function sampleOfCorpus() {
  const lines = readFileSync(join(CORPUS, "expected.tsv"), "utf8").trim().split("\n").slice(1);
  const rank = (path) => createHash("sha256").update(`choice ${path}`).digest("hex");
  const paths = lines
    .map((line) => line.split("\t"))
    .filter(([, , family, population, , , , , note]) => family !== "other" && population > 0 && !note)
    .map(([path]) => [rank(path), path])
    .sort()
    .map(([, path]) => path);
  return [true, false].flatMap((isGolly) =>
    paths.filter((path) => path.startsWith("golly") === isGolly).slice(0, 50),
  );
}

/** A whole process. Its time is infinite if it fails or passes the limit. */
function timeRun(path, generations, engine, limit) {
  const options = ["-g", generations, "--engine", engine, "--threads", 1, "--json"].map(String);
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [CLI, "run", join(CORPUS, path), ...options], {
    timeout: Math.ceil(1000 * limit),
    killSignal: "SIGKILL",
  });
  if (status !== 0) return { engine, seconds: Number.POSITIVE_INFINITY };
  const { population, seconds: running } = JSON.parse(stdout);
  return { engine, seconds: (performance.now() - start) / 1000, running, population };
}

/** An engine is stopped once it is slower than `auto`. The ratio is NaN if none finishes. */
function compare(path, generations) {
  const name = `${basename(path)} to ${generations}`;
  const auto = timeRun(path, generations, "auto", MOST_SECONDS);
  // Most cases are so short that an engine which took no time at all would not be far enough ahead.
  const canMiss = !(auto.seconds <= MOST_RATIO * (auto.seconds - auto.running));
  const forced = (canMiss ? ENGINES : []).map((engine) =>
    timeRun(path, generations, engine, Math.min(auto.seconds, MOST_SECONDS)),
  );
  const populations = new Set([auto, ...forced].flatMap(({ population }) => population ?? []));
  if (populations.size > 1) throw new Error(`${name}: the engines give the populations ${[...populations]}`);
  const best = [auto, ...forced].reduce((a, b) => (a.seconds <= b.seconds ? a : b));
  const ratio = auto.seconds / best.seconds;
  return {
    name,
    ours: `${auto.seconds.toFixed(2)} s`,
    peer: `${best.engine} ${best.seconds.toFixed(2)} s`,
    ratio,
    target: `≤ ${MOST_RATIO}×`,
    met: ratio <= MOST_RATIO,
  };
}

/** A case that misses is run three times, and the middle ratio counts. */
function compareSurely(path, generations) {
  const first = compare(path, generations);
  if (!(first.ratio > MOST_RATIO)) return first;
  return median([first, compare(path, generations), compare(path, generations)], ({ ratio }) => ratio);
}

export default async function run() {
  if (!existsSync(CORPUS)) return { name: "the sample", skipped: "../shared is absent" };
  const rows = sampleOfCorpus().flatMap((path) =>
    DISTANCES.map((generations) => compareSurely(path, generations)),
  );
  const finished = rows.filter(({ ratio }) => !Number.isNaN(ratio)).sort((a, b) => b.ratio - a.ratio);
  const within = finished.filter(({ met }) => met).length;
  return [
    { name: `cases that no engine finishes in ${MOST_SECONDS} s`, ours: rows.length - finished.length },
    {
      name: `cases within ${MOST_RATIO}×`,
      ours: `${within} of ${finished.length}`,
      target: "all",
      met: within === finished.length,
    },
    ...finished.slice(0, Math.max(5, finished.length - within)),
  ];
}
