import { EventEmitter } from "node:events";
import { expect, test, vi } from "vitest";
import { serveBatches } from "../../src/node/search/serve.ts";
import { ThreadPool } from "../../src/search/pool.ts";
import { makeSearch } from "../../src/search/search.ts";

test("a job that arrives after Ctrl+C starts no thread, which would keep the process alive", async () => {
  const run = vi.spyOn(ThreadPool.prototype, "run").mockResolvedValue();
  const close = vi.spyOn(ThreadPool.prototype, "close");
  const job = { data: { search: makeSearch({ seed: "k_a" }), first: 0, soups: 1 } };
  let handOver;
  class Worker extends EventEmitter {
    constructor(_queue, runJob) {
      super();
      handOver = runJob;
    }
    close() {}
  }
  const stop = new AbortController();
  const serving = serveBatches({ bullmq: { Worker }, close() {} }, { threads: 1, signal: stop.signal });
  handOver(job);
  stop.abort();
  await serving;
  handOver(job);
  expect(run).toHaveBeenCalledOnce();
  expect(close).toHaveBeenCalledOnce();
});
