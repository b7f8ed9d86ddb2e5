/** One question about many patterns, on all cores, as JSON Lines. */
import { availableParallelism } from "node:os";
import { LifeError } from "../core/errors.ts";
import type { PatternAnswer, PatternQuestion } from "../node/many/question.ts";
import { answeringThread } from "../node/many/threads.ts";
import { say } from "../terminal/locale.ts";
import { collectGarbageSooner } from "./garbage.ts";
import { MANY } from "./messages/many.ts";
import { PROGRAM } from "./messages/program.ts";
import type { EngineOptions, PatternOptions } from "./options.ts";
import { printJson } from "./output.ts";
import { withProgress } from "./progress.ts";
import { loadEach } from "./sources.ts";

/** Prints a line for each pattern, in their order. If any has failed, it throws once all are done. */
export async function answerEach(
  sources: readonly string[],
  options: PatternOptions & EngineOptions,
  question: PatternQuestion,
): Promise<void> {
  collectGarbageSooner();
  const { engine, memory, threads: size = availableParallelism() } = options;
  const threads = Array.from({ length: size }, () => answeringThread({ ...question, engine, memory }));
  const patterns = loadEach(sources, options);
  /** Lines that wait for an earlier one, by their number. */
  const waiting = new Map<number, object>();
  let [taken, printed, failed] = [0, 0, 0];

  /** A thread takes the next pattern when it is free, so only as many are in memory as there are threads. */
  async function keepBusy(thread: (typeof threads)[number], onLine: () => void): Promise<void> {
    for await (const loaded of patterns) {
      const number = taken++;
      const answer: PatternAnswer =
        "error" in loaded
          ? loaded
          : await thread.run(loaded.pattern).catch((error) => ({ error: PROGRAM.bug(error.stack) }));
      if ("error" in answer) failed++;
      waiting.set(number, {
        source: loaded.source,
        ...("error" in answer ? { error: say(answer.error) } : answer.json),
      });
      for (; waiting.has(printed); waiting.delete(printed++)) printJson(waiting.get(printed) as object);
      onLine();
    }
  }

  try {
    await withProgress((signal, report) => {
      // On a terminal the lines themselves show the progress.
      const onLine = () =>
        process.stdout.isTTY || report(undefined, () => MANY.progress(printed + waiting.size));
      const stopped = new Promise((_, reject) =>
        signal.addEventListener("abort", () => reject(signal.reason)),
      );
      return Promise.race([stopped, Promise.all(threads.map((thread) => keepBusy(thread, onLine)))]);
    });
  } finally {
    for (const thread of threads) thread.stop();
  }
  if (failed > 0) throw new LifeError(MANY.someFailed(failed, taken));
}
