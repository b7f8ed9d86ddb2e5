import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { MAX_THREADS } from "../../core/limits.ts";
import { grouped } from "../../core/numbers.ts";
import { whenLoaded } from "../../core/on-demand.ts";
import { type CheckpointFile, claimCheckpoint } from "../../node/checkpoint-file.ts";
import { parseRuleOrPath } from "../../node/rule-folders.ts";
import { QueueRunner } from "../../node/search/queue.ts";
import { connectRedis } from "../../node/search/redis.ts";
import { resumeSearch } from "../../node/search/resume.ts";
import { threadPool } from "../../node/search/threads.ts";
import { serialiseRule } from "../../rules/spell.ts";
import { type Checkpoint, formatCheckpoint, isFinished, startOf } from "../../search/checkpoint.ts";
import { FIND_KINDS, type FindKind } from "../../search/codes.ts";
import { type BatchRunner, coordinate } from "../../search/coordinator.ts";
import { REPORT } from "../../search/messages.ts";
import { onlyKinds, reportCsv, reportJson, reportOf, type SearchReport } from "../../search/report.ts";
import { MAX_SOUPS, makeSearch, type SearchChoices, USUAL_SOUPS } from "../../search/search.ts";
import { MAX_SOUP_SIDE, SYMMETRIES, soupName } from "../../search/soup.ts";
import { say } from "../../terminal/locale.ts";
import { Interrupt } from "../failure.ts";
import { addExamples } from "../help.ts";
import { SEARCH } from "../messages/search.ts";
import { addJsonOption } from "../options.ts";
import { note, print, printJson, write } from "../output.ts";
import { type ReportProgress, withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { density, oneOf, size, wholeNumber } from "../values.ts";

const DEFAULT_BATCH = 1000;
const MAX_BATCH = 1_000_000;

/** The most work that a crash can cost. */
const SAVE_EVERY_MS = 1000;

interface SearchOptions extends SearchChoices {
  readonly soups?: number;
  readonly forever?: boolean;
  readonly kind?: readonly FindKind[];
  readonly threads?: number;
  readonly checkpoint?: string;
  readonly redis?: string;
  readonly batch?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function define(command: Command): void {
  command
    .description(say(SEARCH.description))
    .option("--seed <root>", say(SEARCH.seed))
    .option("-n, --soups <n>", say(SEARCH.soups(grouped(USUAL_SOUPS))), wholeNumber("--soups", 1, MAX_SOUPS))
    .addOption(new Option("--forever", say(SEARCH.forever)).conflicts("soups"))
    .option("-r, --rule <rule>", say(SEARCH.rule))
    .option("--symmetry <name>", say(SEARCH.symmetry(SYMMETRIES.join(" "))))
    .option("--size <WxH>", say(SEARCH.size), size("--size", MAX_SOUP_SIDE))
    .option("--density <share>", say(SEARCH.density), density("--density"))
    .option("--kind <kinds>", say(SEARCH.kind(KIND_WORDS.join(", "))), readKinds)
    .option("--threads <n>", say(SEARCH.threads), wholeNumber("--threads", 1, MAX_THREADS))
    .option("--checkpoint <file>", say(SEARCH.checkpoint))
    .option("--redis <url>", say(SEARCH.redis))
    .option("--batch <n>", say(SEARCH.batch(grouped(DEFAULT_BATCH))), wholeNumber("--batch", 1, MAX_BATCH))
    .addOption(new Option("--csv", say(SEARCH.csv)).conflicts("json"));
  addJsonOption(command);
  addExamples(command, SEARCH.examples);
  command.action(search);
}

const KIND_WORDS = FIND_KINDS.map((kind) => kind.replace(" ", "-"));

/** Kinds with commas between them, in the singular or the plural. The option may also be repeated. */
function readKinds(text: string, earlier: readonly FindKind[] = []): FindKind[] {
  const words = text.split(",").map((word) => word.trim().replace(" ", "-").replace(/s$/i, ""));
  return [
    ...earlier,
    ...words.map((word) => FIND_KINDS[KIND_WORDS.indexOf(oneOf("--kind", KIND_WORDS)(word))]),
  ];
}

async function search(given: SearchOptions): Promise<void> {
  const options = { ...given, rule: given.rule && (await spellingOf(given.rule)) };
  const file = options.checkpoint === undefined ? undefined : claimCheckpoint(options.checkpoint);
  const start = await startingPoint(options, file);
  let reached = start;
  try {
    await run(start, options, file, (checkpoint) => {
      reached = checkpoint;
    });
  } catch (error) {
    // However a search ends, the soups that it has counted are reported.
    if (error instanceof Interrupt || reached !== start) await printResult(reached, options);
    throw error;
  }
  await printResult(reached, options);
}

/** The text of `--rule` with any file read in, so that a rule file is judged as the rule that it is. */
async function spellingOf(text: string): Promise<string> {
  const { rule, topology } = await whenLoaded(() => parseRuleOrPath(text, []));
  return serialiseRule(rule, topology);
}

async function startingPoint(options: SearchOptions, file: CheckpointFile | undefined): Promise<Checkpoint> {
  const { soups, forever } = options;
  const saved = await whenLoaded(() => file?.read((text) => resumeSearch(text, options, soups)));
  if (saved) note(SEARCH.resuming(grouped(saved.tally.soups)));
  const start = saved ?? startOf(await whenLoaded(() => makeSearch(options)), soups ?? USUAL_SOUPS);
  return forever ? { ...start, target: null } : start;
}

async function openRunner(options: SearchOptions): Promise<BatchRunner & { close(): void | Promise<void> }> {
  if (options.redis === undefined) return threadPool(options.threads ?? availableParallelism());
  return new QueueRunner(await connectRedis(options.redis, note), options.batch ?? DEFAULT_BATCH);
}

/** Runs to the search's target, or throws what stopped it. `onReached` is called after each batch. */
async function run(
  start: Checkpoint,
  options: SearchOptions,
  file: CheckpointFile | undefined,
  onReached: (checkpoint: Checkpoint) => void,
): Promise<void> {
  const save = (checkpoint: Checkpoint) => file?.write(formatCheckpoint(checkpoint));
  let savedAt = performance.now();
  const runner = await openRunner(options);
  const work = async (signal: AbortSignal, report: ReportProgress) => {
    const onProgress = async (checkpoint: Checkpoint) => {
      onReached(checkpoint);
      const { soups } = checkpoint.tally;
      const rate = Math.round((soups - start.tally.soups) / (checkpoint.seconds - start.seconds));
      report(start.target ? soups / start.target : undefined, () =>
        SEARCH.progress(grouped(soups), grouped(rate)),
      );
      if (performance.now() - savedAt < SAVE_EVERY_MS) return;
      await save(checkpoint);
      savedAt = performance.now();
    };
    try {
      // Saving at once keeps a random seed, and finds a full disk before any work is done.
      await save(start);
      const reached = await coordinate(start, runner, { signal, onProgress });
      await save(reached);
      if (isFinished(reached)) return;
      const stopped = SEARCH.stopped(grouped(reached.tally.soups), options.checkpoint);
      throw new Interrupt((signal.reason as Interrupt).signal, stopped);
    } finally {
      await runner.close();
    }
  };
  await withProgress(work, { tidiesUp: true });
}

async function printResult(reached: Checkpoint, { json, csv, kind }: SearchOptions): Promise<void> {
  const report = onlyKinds(reportOf(reached), kind);
  if (json) printJson(reportJson(report));
  else if (csv) await write(reportCsv(report));
  else printReport(report);
}

function printReport(report: SearchReport): void {
  const { objects: finds, longest } = report;
  print(SEARCH.summary(report));
  if (report.unsettled > 0) print(SEARCH.unsettled(grouped(report.unsettled)));
  if (finds.length > 0) {
    print(`\n${say(REPORT.finds)}`);
    // The apgcode comes last, as one of them may be wider than the terminal.
    printTable(
      finds.map((find) => [
        grouped(find.count),
        find.name ?? REPORT.kinds[find.kind],
        find.period === null ? "" : grouped(find.period),
        find.speed ?? "",
        soupName(find.samples[0], report),
        find.apgcode,
      ]),
      { head: SEARCH.findsHead, right: [0, 2] },
    );
  }
  if (longest.length > 0) {
    print(`\n${say(REPORT.longest)}`);
    printTable(
      longest.map(({ seed, lifespan }) => [grouped(lifespan), soupName(seed, report)]),
      { head: SEARCH.longestHead, right: [0] },
    );
  }

  print("");
  print(SEARCH.howToWatch(report.rule));
}
