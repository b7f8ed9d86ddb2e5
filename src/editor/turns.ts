import { nextTurn } from "../core/task.ts";
import type { EditorClient } from "./client.ts";

/** Keys must still answer while the engine is busy, so they wait no longer than this. */
const PATIENCE_MS = 1000;

/**
 * Keeps a front end's input in order. What a key means depends on the keys before it: of two quick presses of Enter,
 * the second must pause. Their work is done on another thread, so a key waits until `status` shows it.
 */
export class Turns {
  private readonly waiting: (() => void)[] = [];
  private readonly work = new Set<Promise<unknown>>();
  private busySince = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** How many calls of `nextAfterEvents` are waiting. No handler starts meanwhile. */
  private delays = 0;

  constructor(editor: Pick<EditorClient, "subscribe">) {
    let wasJumping = false;
    // A long jump keeps nothing waiting, or it could not be stopped.
    editor.subscribe(({ jump }) => {
      if (jump && !wasJumping) {
        this.work.clear();
        void this.nextAfterEvents();
      }
      wasJumping = jump !== null;
    });
  }

  get hasBacklog(): boolean {
    return this.waiting.length > 0;
  }

  /** Calls `handle` after the earlier handlers and their work: at once, if there are none. */
  take(handle: () => void): void {
    this.waiting.push(handle);
    this.next();
  }

  /** Marks work that later handlers should wait for. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    if (this.work.size === 0) this.busySince = performance.now();
    this.work.add(work);
    return work.finally(() => {
      this.work.delete(work);
      void this.nextAfterEvents();
    });
  }

  /** A handler, or work that has just ended, may start more work by way of a promise. This gives it time to. */
  private async nextAfterEvents(): Promise<void> {
    this.delays++;
    await nextTurn();
    this.delays--;
    this.next();
  }

  private next(): void {
    clearTimeout(this.timer);
    if (this.delays > 0 || !this.hasBacklog) return;
    const patience = this.work.size > 0 ? this.busySince + PATIENCE_MS - performance.now() : 0;
    if (patience > 0) this.timer = setTimeout(() => this.next(), patience);
    else {
      void this.nextAfterEvents();
      this.waiting.shift()?.();
    }
  }
}
