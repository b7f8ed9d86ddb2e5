import type { Command } from "commander";
import type { Bounds } from "../../core/bounds.ts";
import { UsageError } from "../../core/errors.ts";
import { MAX_MEMORY, MIN_MEMORY } from "../../core/limits.ts";
import { whenLoaded } from "../../core/on-demand.ts";
import { writePattern } from "../../formats/write.ts";
import { isFile, readText } from "../../node/files.ts";
import { NODE_SOLVER_THREADS } from "../../node/solver-threads.ts";
import { populationOf } from "../../pattern/measure.ts";
import { fromCells, type Pattern } from "../../pattern/pattern.ts";
import { MAX_BOARD_SIDE } from "../../rules/topology.ts";
import { MAX_SPAN } from "../../solve/limits.ts";
import { describeFailure, describeProgress } from "../../solve/messages.ts";
import { readPartialPicture } from "../../solve/picture.ts";
import { centredBox, defaultMargin, type Question, type Solution } from "../../solve/question.ts";
import { MAX_SEED, MAX_SOLVER_THREADS, solve } from "../../solve/solve.ts";
import { SYMMETRY_NAMES, type SymmetryName } from "../../solve/symmetries.ts";
import { say } from "../../terminal/locale.ts";
import { Interrupt } from "../failure.ts";
import { addExamples } from "../help.ts";
import { loadOptionalPattern, loadPattern } from "../load.ts";
import { OPTIONS } from "../messages/options.ts";
import { RUN } from "../messages/run.ts";
import { SOLVE } from "../messages/solve.ts";
import { addJsonOption, addPattern, addRuleOptions, type PatternOptions } from "../options.ts";
import { note, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { prepareSave } from "../save.ts";
import { badValue, oneOf, rectangle, repeated, type Size, size, wholeNumber } from "../values.ts";

interface SolveFlags extends PatternOptions {
  readonly fewest?: boolean;
  readonly unlike?: readonly string[];
  readonly timeout?: number;
  readonly threads?: number;
  readonly memory?: number;
  readonly output?: string;
  readonly to?: string;
  readonly json?: boolean;
}

interface ParentFlags extends SolveFlags {
  readonly generations?: number;
  readonly margin?: number;
  readonly part?: Bounds;
}

interface PeriodicFlags extends SolveFlags {
  readonly box: Size;
  readonly period: number;
  readonly move?: readonly number[];
  readonly symmetry?: SymmetryName;
}

export function define(command: Command): void {
  command.description(say(SOLVE.description));
  addExamples(command, Object.values(SOLVE.examples).flat());

  const parent = command
    .command("parent")
    .description(say(SOLVE.parent))
    .option("-g, --generations <n>", say(SOLVE.generations), wholeNumber("--generations", 1, MAX_SPAN))
    .option("--margin <n>", say(SOLVE.margin), wholeNumber("--margin", 0, MAX_SPAN))
    .option("--part <x,y,w,h>", say(SOLVE.part), rectangle("--part"));
  addExamples(addPattern(addSearchOptions(parent)), SOLVE.examples.parent);
  parent.action((source: string | undefined, flags: ParentFlags) =>
    answer(() => askParent(source, flags), flags),
  );

  const periodic = command
    .command("periodic")
    .description(say(SOLVE.periodic))
    .requiredOption("--box <WxH>", say(SOLVE.box), size("--box", MAX_BOARD_SIDE))
    .requiredOption("--period <n>", say(SOLVE.period), wholeNumber("--period", 1, MAX_SPAN))
    .option("--move <dx,dy>", say(SOLVE.move), readMove)
    .option("--symmetry <name>", say(SOLVE.symmetry), oneOf("--symmetry", SYMMETRY_NAMES));
  addExamples(
    addRuleOptions(addSearchOptions(periodic).option("--seed <text>", say(SOLVE.seed))),
    SOLVE.examples.periodic,
  );
  periodic.action((flags: PeriodicFlags) => answer(() => askPeriodic(flags), flags));

  const complete = command
    .command("complete")
    .description(say(SOLVE.complete))
    .argument("<picture>", say(SOLVE.picture))
    .option("--period <n>", say(SOLVE.completePeriod), wholeNumber("--period", 1, MAX_SPAN));
  addExamples(
    addRuleOptions(addSearchOptions(complete).option("--seed <text>", say(SOLVE.seed))),
    SOLVE.examples.complete,
  );
  complete.action((source: string, flags: SolveFlags & { period?: number }) =>
    answer(() => askComplete(source, flags), flags),
  );
}

function addSearchOptions(command: Command): Command {
  command
    .option("--fewest", say(SOLVE.fewest))
    .option("--unlike <pattern>", say(SOLVE.unlike), repeated)
    .option("--timeout <seconds>", say(SOLVE.timeout), readSeconds)
    .option("--threads <n>", say(SOLVE.threads), wholeNumber("--threads", 1, MAX_SOLVER_THREADS))
    .option("--memory <MB>", say(OPTIONS.memory), wholeNumber("--memory", MIN_MEMORY, MAX_MEMORY))
    .option("-o, --output <file>", say(RUN.output))
    .option("--to <format>", say(RUN.to));
  return addJsonOption(command);
}

/** `0,1` or `(0, 1)`. */
function readMove(text: string): number[] {
  const match = /^([-+]?\d+),([-+]?\d+)$/.exec(text.normalize("NFKC").replace(/[\s()]/g, ""));
  const move = match?.slice(1).map((step) => Number(step) || 0);
  if (move?.every((step) => Math.abs(step) <= MAX_SPAN)) return move;
  throw badValue("--move", text, SOLVE.expectedMove(MAX_SPAN));
}

function readSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw badValue("--timeout", text, SOLVE.expectedSeconds);
}

async function askParent(source: string | undefined, flags: ParentFlags): Promise<Question> {
  // Without --random, the seed is only the solver's.
  const pattern = await loadPattern(
    source,
    flags.random === undefined ? { ...flags, seed: undefined } : flags,
  );
  const { generations = 1, margin = defaultMargin(generations), part } = flags;
  return { kind: "parent", pattern, generations, margin, part };
}

/** The rule and the board that `--rule` names, if it is given. */
const emptyBoardOf = ({ rule, rules }: SolveFlags) => loadOptionalPattern(undefined, { rule, rules });

async function askPeriodic(flags: PeriodicFlags): Promise<Question> {
  const { rule, topology } = (await emptyBoardOf(flags)) ?? fromCells([]);
  const { box, period, move: [dx, dy] = [0, 0], symmetry = "C1" } = flags;
  return {
    kind: "periodic",
    rule,
    topology,
    box: centredBox(box.width, box.height),
    period,
    dx,
    dy,
    symmetry,
  };
}

async function askComplete(source: string, flags: SolveFlags & { period?: number }): Promise<Question> {
  const isTyped = !isFile(source) && /^[.Oo*?/$\s]+$/.test(source);
  const text = isTyped ? source.replace(/[/$]/g, "\n") : await readText(source);
  const { rule, topology } = (await emptyBoardOf(flags)) ?? {};
  const overrides = { rule, topology: topology?.shape === "infinite" ? undefined : topology };
  return {
    kind: "complete",
    ...(await whenLoaded(() => readPartialPicture(text, overrides))),
    period: flags.period ?? 1,
  };
}

async function answer(ask: () => Promise<Question>, flags: SolveFlags): Promise<void> {
  const { json, output = json ? undefined : "-", fewest, rule, rules } = flags;
  if (json && output === "-") throw new UsageError(RUN.stdoutIsTaken);
  const save = await prepareSave(output, flags.to);
  const asked = await ask();
  const unlike = await Promise.all(
    (flags.unlike ?? []).map((source) => loadPattern(source, { rule, rules })),
  );
  const question = { ...asked, fewest, unlike };

  const { solution, interrupt } = await search(question, flags);
  if (solution.result === "found") await save?.(solution.pattern);
  if (json) printJson(toJson(solution, fewest));
  else if (solution.result !== "found") note(describeFailure(question, solution));
  else if (fewest) note(SOLVE.cells(populationOf(solution.pattern), solution.isFewest));
  if (interrupt) throw interrupt;
}

/** Ctrl+C during `--fewest` keeps the best answer so far. */
async function search(question: Question, { timeout, threads, memory, seed = "" }: SolveFlags) {
  let best: Pattern | undefined;
  const onAnswer = (pattern: Pattern) => {
    best = pattern;
  };
  const seedNumber = [...Buffer.from(seed)].reduce((hash, byte) => (hash * 257 + byte) % MAX_SEED, 0);
  const started = performance.now();
  try {
    const solution = await withProgress((signal, report) => {
      report(undefined, () =>
        describeProgress((performance.now() - started) / 1000, best && populationOf(best)),
      );
      return solve(question, NODE_SOLVER_THREADS, {
        signal,
        timeout,
        threads,
        memory,
        seed: seedNumber,
        onAnswer,
      });
    });
    return { solution };
  } catch (interrupt) {
    if (!(interrupt instanceof Interrupt && best)) throw interrupt;
    return { solution: { result: "found", pattern: best, isFewest: false } satisfies Solution, interrupt };
  }
}

function toJson(solution: Solution, fewest = false): object {
  if (solution.result !== "found") return solution;
  const { result, pattern, isFewest } = solution;
  return {
    result,
    rle: writePattern(pattern, "rle"),
    population: populationOf(pattern),
    ...(fewest && { isFewest }),
  };
}
