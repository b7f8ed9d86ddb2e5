import { type Command, Option } from "commander";
import { runJson, summariseRun } from "../../analysis/results/run.ts";
import { UsageError } from "../../core/errors.ts";
import { parseGenerations } from "../../core/generations.ts";
import { Universe } from "../../engines/universe.ts";
import { say } from "../../terminal/locale.ts";
import { addExamples } from "../help.ts";
import { loadPattern, namesMany } from "../load.ts";
import { RUN } from "../messages/run.ts";
import {
  addEngineOptions,
  addJsonOption,
  addPatterns,
  type EngineOptions,
  engineOptions,
  type PatternOptions,
} from "../options.ts";
import { note, printJson, sentence } from "../output.ts";
import { type RunPlan, runToEnd } from "../run-to-end.ts";
import { prepareSave } from "../save.ts";
import { wholeNumber } from "../values.ts";

interface RunOptions extends PatternOptions, EngineOptions, RunPlan {
  readonly output?: string;
  readonly to?: string;
  readonly json?: boolean;
  readonly checkpoint?: string;
}

export function define(command: Command): void {
  command
    .description(say(RUN.description))
    .option("-g, --generations <n>", say(RUN.generations), parseGenerations)
    .option("--until-stable", say(RUN.untilStable))
    .option("-o, --output <file>", say(RUN.output))
    .option("--to <format>", say(RUN.to))
    .addOption(new Option("--csv", say(RUN.csv)).conflicts("json"))
    .option("--every <n>", say(RUN.every), wholeNumber("--every", 1));
  command.addOption(new Option("--checkpoint <file>", say(RUN.checkpoint)).conflicts(["csv", "untilStable"]));
  addJsonOption(command);
  addPatterns(command);
  addEngineOptions(command);
  addExamples(command, RUN.examples).action(run);
}

async function run(sources: string[], options: RunOptions): Promise<void> {
  if (options.every && !options.csv) throw new UsageError(RUN.everyWithoutCsv);
  if (!(await namesMany(sources, options))) return runOne(sources[0], options);
  const { json, output, to, generations, untilStable } = options;
  if (options.checkpoint !== undefined) throw new UsageError(RUN.checkpointOfMany);
  if (!json || output !== undefined || to !== undefined) throw new UsageError(RUN.manyNeedJson);
  return (await import("../many.ts")).answerEach(sources, options, {
    command: "run",
    generations,
    untilStable,
  });
}

async function runOne(source: string | undefined, options: RunOptions): Promise<void> {
  const stdoutIsTaken = options.json || options.csv;
  const { output = stdoutIsTaken ? undefined : "-" } = options;
  if (stdoutIsTaken && output === "-") throw new UsageError(RUN.stdoutIsTaken);
  const report = options.json ? "json" : options.csv && "csv";
  if (report && !options.to && new RegExp(`\\.${report}(\\.gz)?$`, "i").test(output ?? ""))
    throw new UsageError(RUN.reportOrPattern(report));
  if (options.checkpoint !== undefined && options.random !== undefined && options.seed === undefined)
    throw new UsageError(RUN.checkpointNeedsSeed);
  const save = await prepareSave(output, options.to);
  const pattern = await loadPattern(source, options);

  const { checkpoint: path, generations = 0n } = options;
  const end = pattern.generation + generations;
  const checkpoint =
    path === undefined
      ? undefined
      : await (await import("../../node/run-checkpoint.ts")).openRunCheckpoint(path, pattern, end);
  const start = checkpoint?.reached ?? pattern;
  if (start.generation > pattern.generation) note(RUN.resuming(start.generation));

  const universe = new Universe(start, engineOptions(options));
  const started = performance.now();
  const plan = checkpoint ? { generations: end - start.generation, save: checkpoint.save } : options;
  const fate = await runToEnd(universe, plan);
  const summary = options.json && summariseRun(universe, started, fate);

  if (fate && !options.json) note(RUN.verdict(sentence(fate.description)));
  await save?.(universe.toPattern());
  if (summary) printJson(runJson(summary));
}
