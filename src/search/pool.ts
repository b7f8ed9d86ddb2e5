import type { BatchRunner } from "./coordinator.ts";
import type { Batch } from "./search.ts";
import type { Tally } from "./tally.ts";

/** A thread that runs one batch at a time. Node and the browser each make their own. */
export interface SearchThread {
  run(batch: Batch): Promise<Tally>;
  stop(): void;
}

/** A batch should take about this long: short enough to show progress often, long enough to make messages cheap. */
const BATCH_MS = 400;

/** One slow soup holds up the merging, so each thread has this many batches to go on with. */
const BACKLOG_PER_THREAD = 16;

/** Threads that start when first needed, and batches sized by how fast the rule has proved to be. */
export class ThreadPool implements BatchRunner {
  readonly backlog: number;
  private readonly size: number;
  private readonly startThread: () => SearchThread;
  private readonly threads: SearchThread[] = [];
  private readonly idle: SearchThread[] = [];
  private readonly waiting: ((thread: SearchThread) => void)[] = [];
  private soupsRun = 0;
  private msSpent = 0;
  private isClosed = false;

  constructor(size: number, startThread: () => SearchThread) {
    this.size = size;
    this.startThread = startThread;
    this.backlog = size * BACKLOG_PER_THREAD;
  }

  batchSize(_first: number, remaining: number): number {
    const timely = (this.soupsRun * BATCH_MS) / Math.max(this.msSpent, 1);
    // A few quick soups prove little, and the last batches shrink so that the threads finish together.
    return Math.max(1, Math.floor(Math.min(timely, this.soupsRun, remaining / (2 * this.size))));
  }

  submit(batch: Batch): () => Promise<Tally> {
    const tally = this.run(batch);
    // A failure surfaces when its turn comes, and not at all if the search has stopped by then.
    tally.catch(() => {});
    return () => tally;
  }

  /** Runs a batch on the next free thread. */
  async run(batch: Batch): Promise<Tally> {
    const thread = await this.freeThread();
    const began = performance.now();
    try {
      const tally = await thread.run(batch);
      this.soupsRun += batch.soups;
      this.msSpent += performance.now() - began;
      return tally;
    } finally {
      const next = this.waiting.shift();
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }

  /** Stops every thread at once. Batches that are under way, or come later, never answer. */
  close(): void {
    this.isClosed = true;
    this.waiting.length = 0;
    for (const thread of this.threads) thread.stop();
  }

  private async freeThread(): Promise<SearchThread> {
    if (this.isClosed) return new Promise(() => {});
    const idle = this.idle.pop();
    if (idle) return idle;
    if (this.threads.length === this.size) return new Promise((resolve) => this.waiting.push(resolve));
    const thread = this.startThread();
    this.threads.push(thread);
    return thread;
  }
}
