/** Asks a question of several threads at once, and takes the first verdict. */
import { UsageError } from "../core/errors.ts";
import { DEFAULT_MEMORY } from "../core/limits.ts";
import type { TaskOptions } from "../core/task.ts";
import { populationOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { checkQuestion } from "./limits.ts";
import type { Question, Solution } from "./question.ts";
import type { Report, SolverThreads } from "./thread.ts";

export interface SolveOptions extends TaskOptions {
  /** The seconds after which it gives up. By default it never does. */
  readonly timeout?: number;
  /** How many ways it tries at once. The default is one for each core, up to 8. */
  readonly threads?: number;
  /** The megabytes that the threads share. The default is 2000. */
  readonly memory?: number;
  /** Another seed may find another answer, or find one sooner. */
  readonly seed?: number;
  /** With `fewest`, it is called with each answer that has fewer cells than those before. */
  readonly onAnswer?: (answer: Pattern) => void;
}

/** Further threads would add little, and leave each too small a share of the memory. */
const MOST_THREADS_BY_DEFAULT = 8;

export const MAX_SOLVER_THREADS = 64;

/** CaDiCaL takes seeds up to twice this. */
export const MAX_SEED = 1e9;

/** The longest delay that a timer takes, in milliseconds. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** A thread that has had this long to notice the timeout is stopped, though it has not reported, in milliseconds. */
const GRACE = 500;

/** @throws a LifeError at once if the question is too large, or in a rule that the solver does not take. */
export async function solve(
  question: Question,
  supplied: SolverThreads,
  options: SolveOptions = {},
): Promise<Solution> {
  checkQuestion(question);
  const { timeout = Infinity, threads = Math.min(supplied.cores, MOST_THREADS_BY_DEFAULT) } = options;
  const started = performance.now();
  const solution = await race(question, supplied, { ...options, threads, timeout });
  if (threads === 1 || solution.result !== "unknown" || solution.lacked !== "memory") return solution;
  // What did not fit in a share of the memory may fit in all of it.
  const left = Math.max(0, timeout - (performance.now() - started) / 1000);
  return race(question, supplied, { ...options, threads: 1, timeout: left });
}

async function race(
  question: Question,
  supplied: SolverThreads,
  options: SolveOptions & { threads: number; timeout: number },
): Promise<Solution> {
  const { signal, onAnswer, threads, timeout, memory = DEFAULT_MEMORY, seed = 0 } = options;
  signal?.throwIfAborted();

  const stops: (() => void)[] = [];
  let best: Pattern | undefined;
  let working = threads;
  try {
    return await new Promise<Solution>((resolve, reject) => {
      const giveUp = (lacked: "time" | "memory") =>
        resolve(best ? { result: "found", pattern: best, isFewest: false } : { result: "unknown", lacked });
      // It is async so that whatever `onAnswer` throws ends the search.
      const receive = async (report: Report): Promise<void> => {
        if ("error" in report) return reject(report.error);
        if ("refusal" in report) return reject(new UsageError(report.refusal));
        if ("answer" in report) {
          if (best && populationOf(best) <= populationOf(report.answer)) return;
          best = report.answer;
          return question.fewest ? onAnswer?.(best) : undefined;
        }
        const { solution } = report;
        const isVerdict =
          solution.result === "found" ? solution.isFewest || !question.fewest : solution.result !== "unknown";
        if (isVerdict) resolve(solution);
        else if (--working === 0) giveUp(solution.result === "unknown" ? solution.lacked : "time");
      };

      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      stops.push(() => signal?.removeEventListener("abort", abort));
      if (timeout * 1000 + GRACE < LONGEST_DELAY) {
        const timer = setTimeout(giveUp, timeout * 1000 + GRACE, "time");
        stops.push(() => clearTimeout(timer));
      }
      for (let style = 0; style < threads; style++) {
        const job = { question, seed: seed + style, style, seconds: timeout, memory: memory / threads };
        stops.push(supplied.start(job, (report) => void receive(report).catch(reject)));
      }
    });
  } finally {
    for (const stop of stops) stop();
  }
}
