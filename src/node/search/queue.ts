/**
 * The coordinator's end of the job queue. Redis only carries work: the truth is the coordinator's own tally.
 *
 * A job's id follows from its batch, and BullMQ ignores a job whose id it already holds, so a restarted coordinator
 * takes up the jobs of the last one. The coordinator asks after the earliest job instead of listening for events,
 * which an outage would lose, and queues again whatever Redis has forgotten. A batch may thus run twice, but is
 * merged once.
 */
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { JobsOptions, Queue } from "bullmq";
import * as v from "valibot";
import { LifeError } from "../../core/errors.ts";
import type { BatchRunner } from "../../search/coordinator.ts";
import { TallySchema } from "../../search/schema.ts";
import { type Batch, keyOf } from "../../search/search.ts";
import type { Tally } from "../../search/tally.ts";
import { MESSAGES } from "./messages.ts";
import { QUEUE, type RedisLink } from "./redis.ts";

const POLL_MS = 100;
const DAY_SECONDS = 24 * 60 * 60;

/** How long to wait for one batch before saying that no worker is connected. */
const WARN_AFTER_MS = 3000;

/** Finished jobs expire after a day, in case their coordinator was killed and never collects them. */
const JOB_OPTIONS: JobsOptions = {
  attempts: 3,
  removeOnComplete: { age: DAY_SECONDS },
  removeOnFail: { age: DAY_SECONDS },
};

export class QueueRunner implements BatchRunner {
  readonly backlog = 1024;
  private readonly link: RedisLink;
  private readonly queue: Queue<Batch>;
  private readonly size: number;
  private readonly unmerged = new Map<string, Batch>();
  /** Settles when every job submitted so far has reached Redis. */
  private lastAdded: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** `size` is the number of soups in a job. */
  constructor(link: RedisLink, size: number) {
    this.link = link;
    this.size = size;
    this.queue = new link.bullmq.Queue(QUEUE, link.options);
    // These are the connection's errors again, which the link reports.
    this.queue.on("error", () => {});
  }

  /** Batches end on multiples of the size, so that their ids are the same wherever the search resumed. */
  batchSize(first: number): number {
    return this.size - (first % this.size);
  }

  submit(batch: Batch): () => Promise<Tally> {
    const id = jobId(batch);
    this.unmerged.set(id, batch);
    // If this fails, the job is found missing when its turn comes, and adding it again reports why.
    const added = this.add([[id, batch]]).catch(() => {});
    this.lastAdded = added;
    return () =>
      added
        .then(() => this.collect(id, batch))
        .catch((error: Error) => {
          throw error instanceof LifeError
            ? error
            : new LifeError(MESSAGES.refused(this.link.address, error.message));
        });
  }

  /** Withdraws the jobs that are left, so that workers do not work on a search that has stopped. */
  close(): Promise<void> {
    this.closed = true;
    const removeAll = () => Promise.all([...this.unmerged.keys()].map((id) => this.queue.remove(id)));
    return this.link.close(this.lastAdded.then(removeAll).then(() => this.queue.close()));
  }

  private add(batches: [id: string, batch: Batch][]): Promise<unknown> {
    return this.queue.addBulk(
      batches.map(([jobId, data]) => ({ name: "batch", data, opts: { ...JOB_OPTIONS, jobId } })),
    );
  }

  private async collect(id: string, batch: Batch): Promise<Tally> {
    let warnAt = performance.now() + WARN_AFTER_MS;
    let isAtFront = false;
    while (!this.closed) {
      const job = await this.queue.getJob(id);
      if (job?.finishedOn) {
        await this.queue.remove(id);
        this.unmerged.delete(id);
        if (v.is(TallySchema, job.returnvalue) && job.returnvalue.soups === batch.soups)
          return job.returnvalue;
        throw new LifeError(MESSAGES.batchFailed(batch.first, job.failedReason ?? "?"));
      }
      if (!job && !this.closed) await this.add([...this.unmerged]);
      if (job && !isAtFront) {
        // A batch that a killed coordinator had merged but not saved is queued again, behind all the later ones.
        // If this fails, the job has just gone, and the next look finds it missing.
        await job.changePriority({ lifo: true }).catch(() => {});
        isAtFront = true;
      }
      if (performance.now() > warnAt && !(await this.hasWorkers())) {
        this.link.notify(MESSAGES.noWorkers(this.link.address));
        warnAt = Number.POSITIVE_INFINITY;
      }
      await sleep(POLL_MS);
    }
    throw new Error("The queue was closed");
  }

  /** Counting workers takes CLIENT LIST, which not every user may send. A job under way is the next best sign. */
  private async hasWorkers(): Promise<boolean> {
    return (await this.queue.getWorkersCount().catch(() => this.queue.getActiveCount())) > 0;
  }
}

/** BullMQ refuses an id that is a number or holds a colon, so the seed goes in as a hash. */
function jobId({ search, first, soups }: Batch): string {
  const hash = createHash("sha256").update(`${keyOf(search)} ${search.countsEscapes}`);
  return `${hash.digest("hex").slice(0, 32)}-${first}-${soups}`;
}
