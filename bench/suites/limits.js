// Each stated limit from just under and just over, through the command line, under a cap on memory and time.
// Only run when named. LIFEGAME_LIMITS=TEXT takes the cases whose names match TEXT. Times are processor time.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CASES } from "../limits/cases.js";
import { CLI } from "../support.js";

export const title = "Limits";
export const onlyWhenNamed = true;

const [TIME, PRLIMIT] = ["/usr/bin/time", "/usr/bin/prlimit"];

/** What any command may take, and what it may add for each megabyte that it reads or must hold. */
const SECONDS = { fixed: 2, each: 0.1 };
const MEGABYTES = { fixed: 200, each: 5 };

/** A command is killed when it has taken so many times its seconds. */
const CUT_OFF = 2;

export default function run() {
  if (!existsSync(TIME) || !existsSync(PRLIMIT)) return { name: title, skipped: "needs time and prlimit" };
  const wanted = new RegExp(process.env.LIFEGAME_LIMITS ?? "", "i");
  return CASES.filter(({ limit }) => wanted.test(limit)).flatMap((each) =>
    ["under", "over"].filter((side) => each[side]).map((side) => rowOf(each, side)),
  );
}

function rowOf({ limit, before, refusal, answers = {}, megabytes = 0, seconds = 0, ...sides }, side) {
  const folder = mkdtempSync(join(tmpdir(), "lifegame-limit-"));
  const { args, fileMegabytes } = writeInputs(sides[side], folder);
  const mustFinish = side === "under" || side in answers;
  const size = fileMegabytes + megabytes;
  const mostSeconds = SECONDS.fixed + SECONDS.each * size + (mustFinish ? seconds : 0);
  const mostMegabytes = MEGABYTES.fixed + MEGABYTES.each * size;

  const options = { folder, cutOff: Math.ceil(CUT_OFF * mostSeconds), keepsOutput: side in answers };
  if (before) runCapped(before, options);
  const run = runCapped(args, options);
  rmSync(folder, { recursive: true });

  const isRefused = [1, 2].includes(run.status) && /^lifegame: /.test(run.said) && refusal?.test(run.said);
  const isDone = run.status === 0 && (answers[side]?.test(run.printed) ?? true);
  const isRight = mustFinish ? isDone : isRefused;
  const words = (run.said + run.printed).slice(0, 200).replace(/\s+/g, " ");
  const outcome = isRight ? "" : `, exit ${run.status}: ${words}`;
  const row = {
    name: `${limit}: ${side}`,
    ours: `${run.seconds.toFixed(2)} s${outcome}`,
    target: `${mustFinish ? "done" : "refused"} in ${mostSeconds.toFixed(0)} s, ${mostMegabytes.toFixed(0)} MB`,
    met: Boolean(isRight) && run.seconds < mostSeconds && run.megabytes < mostMegabytes,
    memory: `${run.megabytes.toFixed(0)} MB`,
  };
  console.error(`${row.met ? "ok" : "MISSED"} ${row.name}: ${row.ours}, ${row.memory}; ${row.target}`);
  return row;
}

/** Writes a file, or a folder of them, and gives the number of bytes. */
function writeInput(path, content) {
  if (content.constructor !== Object) {
    writeFileSync(path, content);
    return Buffer.byteLength(content);
  }
  mkdirSync(path);
  return Object.entries(content).reduce((sum, [name, each]) => sum + writeInput(join(path, name), each), 0);
}

/** Puts the name of a file in the place of each function. */
function writeInputs(parts, folder) {
  let bytes = 0;
  const args = parts.map((part, index) => {
    if (typeof part !== "function") return part;
    const name = `input-${index}${parts[index - 1] === "--rule" ? ".rule" : ""}`;
    bytes += writeInput(join(folder, name), part());
    return name;
  });
  return { args, fileMegabytes: bytes / 2 ** 20 };
}

function runCapped(args, { folder, cutOff, keepsOutput }) {
  const capped = [PRLIMIT, `--cpu=${cutOff}`, `--data=${3 * 2 ** 30}`, process.execPath, CLI, ...args];
  const { status, stdout, stderr } = spawnSync(TIME, ["-f", "%U %S %M", ...capped], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    maxBuffer: 2 ** 28,
    stdio: ["ignore", keepsOutput ? "pipe" : "ignore", "pipe"],
  });
  const lines = stderr.trimEnd().split("\n");
  const [user, system, kilobytes] = lines.pop().split(" ").map(Number);
  return {
    status,
    printed: stdout ?? "",
    said: lines.join("\n"),
    seconds: user + system,
    megabytes: kilobytes / 1024,
  };
}
