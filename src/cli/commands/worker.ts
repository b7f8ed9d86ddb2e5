import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { MAX_THREADS } from "../../core/limits.ts";
import { grouped } from "../../core/numbers.ts";
import { connectRedis } from "../../node/search/redis.ts";
import { serveBatches } from "../../node/search/serve.ts";
import type { Batch } from "../../search/search.ts";
import { say } from "../../terminal/locale.ts";
import { addExamples } from "../help.ts";
import { SEARCH, WORKER } from "../messages/search.ts";
import { note } from "../output.ts";
import { withProgress } from "../progress.ts";
import { wholeNumber } from "../values.ts";

export function define(command: Command): void {
  command
    .description(say(WORKER.description))
    .requiredOption("--redis <url>", say(WORKER.redis))
    .option("--threads <n>", say(SEARCH.threads), wholeNumber("--threads", 1, MAX_THREADS));
  addExamples(command, WORKER.examples);
  command.action(async ({ redis, threads = availableParallelism() }: { redis: string; threads?: number }) => {
    const link = await connectRedis(redis, note);
    await withProgress(async (signal, report) => {
      note(WORKER.ready(link.address, threads));
      let soups = 0;
      const onBatch = (batch: Batch) => {
        soups += batch.soups;
        report(undefined, () => WORKER.progress(grouped(soups)));
      };
      await serveBatches(link, { threads, signal, onBatch });
      signal.throwIfAborted();
    });
  });
}
