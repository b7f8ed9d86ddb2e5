// The peer is Debian's `cadical` on the plain encoding: a variable for each cell and generation, and 190 clauses for
// each step of a cell. Its time leaves out writing those clauses, while ours is the whole command.
import { spawnSync } from "node:child_process";
import { boundsOf, cellsOf, parse, translate } from "../../dist/lib/index.js";
import { plainParent, plainPeriodic } from "../plain-clauses.js";
import { CLI, geometricMean, median, scratchFile, timeProcess } from "../support.js";

export const title = "Solving on one thread, beside native CaDiCaL on the plain encoding";
export const onlyWhenNamed = true;

const LEAST_RATIO = 1;

const LIFE = "o4b3ob4ob4o$o5bo2bo4bo$o5bo2b3o2b3o$o5bo2bo4bo$4ob3obo4b4o!";
const MOON =
  "o3bo2b2o3b2o2bo2bo$2ob2obo2bobo2bob2obo$obobobo2bobo2bobob2o$o3bobo2bobo2bobo2bo$o3bo2b2o3b2o2bo2bo!";

const parent = (word, rle, generations, margin) => ({
  name: `parent of ${word}, -g ${generations} --margin ${margin}`,
  args: ["parent", rle, "-g", generations, "--margin", margin],
  clauses() {
    const pattern = parse(rle);
    const { x, y } = boundsOf(pattern);
    const cells = cellsOf(translate(pattern, -x, -y)).map((cell) => cell.map(Number));
    return plainParent(cells, generations, margin);
  },
});

function periodic(width, height, period, dy = 0) {
  const args = [
    "periodic",
    "--box",
    `${width}x${height}`,
    "--period",
    period,
    ...(dy ? ["--move", `0,${dy}`] : []),
  ];
  return { name: args.join(" "), args, clauses: () => plainPeriodic(width, height, period, dy) };
}

/** A time is the median over `seeds`. A run is stopped after `most` seconds on either side, and counts as that long. */
const GROUPS = [
  {
    name: "the first six",
    seeds: [1, 2, 3, 4, 5],
    most: 5,
    questions: [
      parent("LIFE", LIFE, 3, 4),
      periodic(7, 7, 3),
      periodic(6, 6, 3),
      periodic(6, 6, 4),
      periodic(16, 6, 3, 1),
      periodic(10, 6, 3, 1),
    ],
  },
  {
    name: "six on which nothing was tuned",
    seeds: [1, 2, 3],
    most: 3,
    questions: [
      parent("MOON", MOON, 3, 4),
      periodic(8, 6, 3),
      periodic(6, 5, 4),
      periodic(9, 9, 5),
      periodic(12, 6, 3, 1),
      periodic(7, 5, 4, 1),
    ],
  },
];

function runOurs({ args }, seed, most) {
  const flags = ["--threads", 1, "--seed", seed, "--timeout", most, "--json"];
  const { seconds, stdout } = timeProcess(process.execPath, [CLI, "solve", ...args, ...flags].map(String));
  return { seconds: Math.min(seconds, most), result: JSON.parse(stdout).result };
}

/** What cadical's exit codes mean. */
const RESULTS = { 0: "unknown", 10: "found", 20: "none" };

function runNative(file, seed, most) {
  const start = performance.now();
  const { status } = spawnSync("cadical", ["-q", "-n", "-t", most, `--seed=${seed}`, file].map(String));
  if (!RESULTS[status]) throw new Error(`cadical exited with ${status}`);
  return { seconds: Math.min((performance.now() - start) / 1000, most), result: RESULTS[status] };
}

function race(question, { seeds, most }) {
  const file = scratchFile("question.cnf", question.clauses());
  const runs = seeds.map((seed) => [runOurs(question, seed, most), runNative(file, seed, most)]);
  const verdicts = new Set(runs.flat().map(({ result }) => result));
  verdicts.delete("unknown");
  if (verdicts.size > 1) throw new Error(`The runs disagree on ${question.name}`);
  const [ours, peer] = [0, 1].map((side) => median(runs.map((pair) => pair[side].seconds)));
  const show = (seconds) => (seconds < most ? `${seconds.toFixed(2)} s` : `over ${most} s`);
  return {
    name: `${question.name}: ${[...verdicts][0] ?? "unknown"}`,
    ours: show(ours),
    peer: show(peer),
    ratio: peer / ours,
  };
}

export default async function run() {
  if (spawnSync("cadical", ["--version"]).error)
    return { name: "Solving", skipped: "needs Debian's cadical" };
  return GROUPS.flatMap((group) => {
    const rows = group.questions.map((question) => race(question, group));
    const ratio = geometricMean(rows.map((row) => row.ratio));
    return [
      ...rows,
      {
        name: `Geometric mean of ${group.name}`,
        ratio,
        target: `≥ ${LEAST_RATIO}×`,
        met: ratio >= LEAST_RATIO,
      },
    ];
  });
}
