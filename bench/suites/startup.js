import { CLI, medianRun, scratchFile, timeProcess } from "../support.js";

export const title = "Start-up, beside an empty Node process";

const ROUNDS = 15;
const MOST = 2.5;

export default async function run() {
  const file = scratchFile("glider.rle", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  const cases = [
    { name: "lifegame run glider -g 4", args: ["run", "glider", "-g", "4"], answer: "bo$2bo$3o!" },
    {
      name: "lifegame run FILE -g 4 --json",
      args: ["run", file, "-g", "4", "--json"],
      answer: '"population":"5"',
    },
  ];
  const commands = [[scratchFile("empty.js", "")], ...cases.map(({ args }) => [CLI, ...args])];
  // Taking turns spreads the machine's moods evenly.
  const rounds = Array.from({ length: ROUNDS }, () =>
    commands.map((args) => timeProcess(process.execPath, args)),
  );
  const [empty, ...medians] = commands.map((_, index) => medianRun(rounds.map((round) => round[index])));
  return cases.map(({ name, answer }, index) => {
    const { seconds, megabytes, stdout } = medians[index];
    if (!stdout.includes(answer)) throw new Error(`${name} gave ${stdout}`);
    const times = seconds / empty.seconds;
    return {
      name,
      ours: `${Math.round(seconds * 1000)} ms, ${times.toFixed(2)}× as long`,
      peer: `empty Node ${Math.round(empty.seconds * 1000)} ms`,
      target: `≤ ${MOST}× as long`,
      met: times <= MOST,
      memory: `${Math.round(megabytes)} MB`,
    };
  });
}
