/** Soup search. */
import { withJson } from "../analysis/results/json.ts";
import type { Integer } from "../core/bounds.ts";
import { MAX_THREADS } from "../core/limits.ts";
import { nextTurn, type TaskOptions } from "../core/task.ts";
import { serialiseRule } from "../rules/spell.ts";
import { INFINITE } from "../rules/topology.ts";
import { type Checkpoint, startOf } from "../search/checkpoint.ts";
import { FIND_KINDS, type FindKind } from "../search/codes.ts";
import { coordinate } from "../search/coordinator.ts";
import { ThreadPool } from "../search/pool.ts";
import { onlyKinds, reportJson, reportOf, type SearchReport } from "../search/report.ts";
import { MAX_SOUPS, makeSearch, type SearchChoices, USUAL_SOUPS } from "../search/search.ts";
import { tallyBatch } from "../search/searcher.ts";
import { EMPTY_TALLY, mergeTallies } from "../search/tally.ts";
import { listOf, readCallback, readOptions, readSignal, wholeBetween, wordOf } from "./arguments.ts";
import { readSeed, SOUP_READERS, type SoupOptions } from "./patterns.ts";
import { type RuleInput, readRuleAndBoard } from "./values.ts";

export interface SearchOptions extends SoupOptions {
  /** Two states or Generations, without B0. It is Life unless given. */
  readonly rule?: RuleInput;
  /** Soup n has this seed followed by n. It is random unless given. */
  readonly seed?: string;
  /** 10,000 unless given. */
  readonly soups?: Integer;
  /** Lists only the finds of these kinds. */
  readonly kinds?: readonly FindKind[];
}

export interface SearchAsyncOptions extends SearchOptions, TaskOptions {
  /** The most to use, in Node. The default is one for each core. */
  readonly threads?: number;
  /** Hears the result so far, a few times a second. It is exactly that of a shorter search. */
  readonly onProgress?: (result: SearchResult) => void;
}

export interface SearchResult extends SearchReport {
  /** What `lifegame search --json` prints. `JSON.stringify` calls it. */
  toJSON(): object;
}

const PROGRESS_MS = 250;

/** A batch holds a few bytes for each of its soups. */
const LARGEST_BATCH = 10_000;

/** Where there are no threads, batches run here, and let other work in between them. */
let startPool = (_threads?: number): ThreadPool =>
  new ThreadPool(1, () => ({ run: (batch) => nextTurn().then(() => tallyBatch(batch)), stop() {} }));

/** Gives searches a platform's threads. */
export function useSearchThreads(start: typeof startPool): void {
  startPool = start;
}

function readSearchOptions(options: unknown) {
  type Read = SearchChoices &
    Pick<SearchAsyncOptions, "kinds" | "signal" | "threads" | "onProgress"> & { soups: number };
  const read = readOptions<Read>(options, "options", {
    ...SOUP_READERS,
    rule(value, name) {
      const { rule, topology = INFINITE } = readRuleAndBoard(value, name);
      return serialiseRule(rule, topology);
    },
    seed: readSeed,
    soups: wholeBetween(1, MAX_SOUPS),
    kinds: listOf(wordOf(FIND_KINDS)),
    signal: readSignal,
    threads: wholeBetween(1, MAX_THREADS),
    onProgress: readCallback,
  });
  return { ...read, search: makeSearch(read), soups: read.soups ?? USUAL_SOUPS };
}

function resultOf(checkpoint: Checkpoint, kinds?: readonly FindKind[]): SearchResult {
  const report = onlyKinds(reportOf(checkpoint), kinds);
  return withJson(report, () => reportJson(report));
}

/** Runs random soups on this thread, and tallies the objects that they leave. */
export function search(options?: SearchOptions): SearchResult {
  const { search, soups, kinds } = readSearchOptions(options);
  const began = performance.now();
  let tally = EMPTY_TALLY;
  while (tally.soups < soups) {
    const batch = { search, first: tally.soups, soups: Math.min(LARGEST_BATCH, soups - tally.soups) };
    tally = mergeTallies(tally, tallyBatch(batch));
  }
  return resultOf({ search, target: soups, seconds: (performance.now() - began) / 1000, tally }, kinds);
}

/** Like `search`, but it can be cancelled, and in Node it runs on all cores. */
export async function searchAsync(options?: SearchAsyncOptions): Promise<SearchResult> {
  const { search, soups, kinds, signal, threads, onProgress } = readSearchOptions(options);
  const pool = startPool(threads);
  let heardAt = Number.NEGATIVE_INFINITY;
  const tell = (checkpoint: Checkpoint) => {
    if (!onProgress || performance.now() - heardAt < PROGRESS_MS) return;
    onProgress(resultOf(checkpoint, kinds));
    heardAt = performance.now();
  };
  try {
    const reached = await coordinate(startOf(search, soups), pool, { signal, onProgress: tell });
    signal?.throwIfAborted();
    return resultOf(reached, kinds);
  } finally {
    pool.close();
  }
}
