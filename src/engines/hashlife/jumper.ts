/**
 * Finds the result of one node, in slices. Between two slices no thread runs, so that is when the clock is read, and
 * when the store grows or collects.
 */
import { MEGABYTE } from "../../core/limits.ts";
import { SLOTS_SET_ASIDE } from "../../tree/interning.ts";
import { IS_CONCURRENT, PINS } from "../../tree/layout.ts";
import type { Indexer, Store } from "../../tree/store.ts";
import { compileFor, type Imports, instantiate, type Program } from "../../wasm/module.ts";
import { ThreadTeam } from "../threads.ts";
import * as order from "./orders.ts";
import type { HashLifeProgram } from "./program.ts";
import { ThreadCount } from "./thread-count.ts";

/** A program of `program.ts`, and what it needs. */
export interface Recursion {
  readonly program: Program;
  /** A program that calls JavaScript runs on one thread. */
  readonly imports?: Imports;
  /** The most nodes in a batch, and the most slots that one step makes for each of them. */
  readonly width: number;
  readonly slotsPerNode: number;
  /** The slots that a step may make besides. */
  readonly slotsPerStep?: number;
  /** How many results make a few milliseconds of work. */
  readonly fuel: number;
  /** Whether the store should collect before it grows. */
  readonly collectsFirst: boolean;
}

export interface JumpJob {
  readonly root: number;
  readonly level: number;
  /** From `encodeJump`. */
  readonly jump: number;
}

const MAX_USEFUL_THREADS = 64;

/** Going once through this many bytes of nodes takes longer than starting a thread. */
const LARGE_PATTERN_BYTES = 4 * MEGABYTE;

export class Jumper<Exports extends HashLifeProgram = HashLifeProgram> {
  private readonly store: Store;
  private readonly recursion: Recursion;
  private readonly threadCount: ThreadCount;
  private running: { memory: WebAssembly.Memory; exports: Exports; team: ThreadTeam } | undefined;
  private job: JumpJob | undefined;
  /** How many workspaces may hold pins. */
  private threadsUsed = 1;
  private hasMadeRoom = false;
  /** The nodes that it has made. */
  made = 0;

  constructor(store: Store, recursion: Recursion) {
    this.store = store;
    this.recursion = recursion;
    this.threadCount = new ThreadCount(store.usedBytes > LARGE_PATTERN_BYTES);
  }

  /** Writes and compiles the program now, which otherwise the first run does. */
  prepare(): void {
    this.instance();
  }

  /** The program, on the store's present memory. */
  get exports(): Exports {
    return this.instance().exports;
  }

  /**
   * Works on a job until the deadline, and gives its result if it has it by then. The work is kept for a next call with
   * the same job, unless even a collection leaves no room for it.
   */
  run(job: JumpJob, deadline: number, threads: number): number | "paused" | "cramped" {
    const { store, recursion } = this;
    const most = recursion.imports ? 1 : Math.min(threads, MAX_USEFUL_THREADS);
    this.begin(job);
    do {
      const wanted = this.threadsFor(most);
      if (!store.tend(deadline, wanted > 1 ? this.indexer(wanted) : undefined)) break;
      // A small store is in the cache anyway, and has no room for wide batches.
      const width = Math.min(recursion.width, store.kinds.length >> 10);
      const forOne = width * recursion.slotsPerNode + (recursion.slotsPerStep ?? 0);
      const forAll = (wanted + 1) * (forOne + SLOTS_SET_ASIDE);
      // The last free slots are left to one thread, so that more threads never run out of memory sooner.
      const [count, leastFree] = wanted > 1 && store.freeSlots >= forAll ? [wanted, forAll] : [1, forOne];
      const isCramped = store.freeSlots < Math.max(leastFree, this.hasMadeRoom ? store.kinds.length / 16 : 0);
      if (isCramped && this.hasMadeRoom) {
        this.rest();
        return "cramped";
      }
      this.hasMadeRoom = isCramped;
      if (isCramped) store.makeRoom(recursion.collectsFirst);
      else this.slice(width, leastFree, count, most);
      const answer = store.words[order.ANSWER / 4];
      if (answer !== 0) {
        this.job = undefined;
        return Math.max(answer, 0);
      }
    } while (performance.now() < deadline);
    return "paused";
  }

  /** Lets go of the threads and of the job. */
  rest(): void {
    this.running?.team.release();
    this.store.unpin(this.threadsUsed);
    this.threadsUsed = 1;
    this.job = undefined;
    this.hasMadeRoom = false;
  }

  private begin(job: JumpJob): void {
    if (this.job?.root === job.root && this.job.jump === job.jump) return;
    const { words } = this.store;
    this.job = job;
    words[order.JOB_NUMBER / 4]++;
    words[order.ROOT / 4] = words[PINS / 4] = job.root;
    words[order.ROOT_LEVEL / 4] = job.level;
    words[order.JUMP / 4] = job.jump;
    words[order.ANSWER / 4] = 0;
  }

  /** How many threads to use now. */
  private threadsFor(most: number): number {
    const { store } = this;
    const wanted = Math.min(this.threadCount.current, most);
    if (wanted > 1) store.share(most);
    return Math.min(wanted, store.workspaces.length);
  }

  private slice(width: number, leastFree: number, count: number, most: number): void {
    const { store } = this;
    const { words, freeSlots } = store;
    words[order.WIDTH / 4] = width;
    words[order.FUEL / 4] = this.recursion.fuel;
    words[order.LEAST_FREE / 4] = leastFree;
    words[order.IS_PAUSED / 4] = 0;
    const start = performance.now();
    const threads = this.perform("advance", count);
    const nodes = freeSlots - store.freeSlots;
    this.made += nodes;
    if (most > 1) this.threadCount.record({ ms: performance.now() - start, nodes, threads }, most);
  }

  private indexer(threads: number): Indexer {
    const run: Indexer["run"] = (step, from, to) => {
      this.store.words.set([from, to], order.FROM_SLOT / 4);
      this.perform(step, threads);
    };
    return { threads, run };
  }

  /** Says how many of the threads took part. */
  private perform(task: (typeof order.TASKS)[number], threads: number): number {
    const { words, workspaces } = this.store;
    this.threadsUsed = Math.max(this.threadsUsed, threads);
    words[order.TASK / 4] = order.TASKS.indexOf(task);
    words[order.THREADS / 4] = threads;
    words[order.SECOND_WORKSPACE / 4] = workspaces[1] ?? 0;
    words[IS_CONCURRENT / 4] = Number(threads > 1);
    const doneByOthers = this.instance().team.run(threads, threads);
    words[IS_CONCURRENT / 4] = 0;
    return Math.min(1 + doneByOthers, threads);
  }

  private instance(): NonNullable<typeof this.running> {
    const { memory } = this.store;
    if (this.running?.memory === memory) return this.running;
    const module = compileFor(this.recursion.program, memory);
    const exports = instantiate<Exports>(module, memory, this.recursion.imports);
    this.running = { memory, exports, team: new ThreadTeam(module, memory, exports) };
    return this.running;
  }
}
