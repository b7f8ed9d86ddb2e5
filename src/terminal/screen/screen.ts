/**
 * Sends frames to the terminal no faster than it takes them.
 *
 * A finished write says little: between here and the screen may lie the buffers of ssh and tmux, which would hold
 * seconds of frames. So each frame ends with a question, and we wait while too many are unanswered. A terminal that
 * never answers is asked only once, and then the write itself is all that holds us back.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { ASK_BACKGROUND, ASK_STATUS, BEGIN_FRAME, END_FRAME } from "../escapes.ts";
import type { Canvas } from "./canvas.ts";
import { difference } from "./difference.ts";

/** A little under a sixtieth of a second, so that a frame that comes early is not made to skip its turn. */
const FRAME_MS = 12;
const FRAMES_IN_FLIGHT = 2;

/** After this long, the answers are taken to be lost. */
const LOST_MS = 5000;

/** On closing, the wait for a terminal that has not answered yet, and may never. */
const FIRST_ANSWER_MS = 500;

export class Screen {
  private shown: Canvas | undefined;
  private written: Promise<unknown> = Promise.resolve();
  private lastFrame = 0;
  private isOpen = false;
  private doesAnswer = false;
  private unanswered = 0;
  private onAnswer: (() => void)[] = [];

  /** Starts on a blank screen: at first, and after a suspension. Asks its colour, and whether it answers. */
  open(): void {
    this.isOpen = true;
    this.forget();
    this.unanswered = 1;
    process.stdout.write(ASK_BACKGROUND + ASK_STATUS);
  }

  /** Has the next frame written whole, as the terminal may no longer show the last. */
  forget(): void {
    this.shown = undefined;
  }

  answered(): void {
    this.doesAnswer = true;
    this.unanswered = Math.max(0, this.unanswered - 1);
    for (const wake of this.onAnswer.splice(0)) wake();
  }

  /** Resolves when it is time for another frame. */
  async ready(): Promise<void> {
    await this.written;
    if (this.doesAnswer) await this.awaitAnswers(FRAMES_IN_FLIGHT - 1, LOST_MS);
    const early = this.lastFrame + FRAME_MS - performance.now();
    if (early > 0) await sleep(early);
    this.lastFrame = performance.now();
  }

  /** Shows no more, and waits for the answers that are on their way, which the shell would take for typing. */
  close(): Promise<void> {
    this.isOpen = false;
    return this.awaitAnswers(0, this.doesAnswer ? LOST_MS : FIRST_ANSWER_MS);
  }

  show(canvas: Canvas): void {
    if (!this.isOpen) return;
    const changes = difference(this.shown, canvas);
    this.shown = canvas;
    if (changes === "") return;
    if (this.doesAnswer) this.unanswered++;
    const frame = `${BEGIN_FRAME}${changes}${END_FRAME}${this.doesAnswer ? ASK_STATUS : ""}`;
    this.written = new Promise((resolve) => process.stdout.write(frame, resolve));
  }

  private async awaitAnswers(allowed: number, patience: number): Promise<void> {
    while (this.unanswered > allowed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(() => {
          this.unanswered = 0;
          resolve();
        }, patience).unref();
        this.onAnswer.push(() => {
          clearTimeout(timer);
          resolve();
        });
      });
    }
  }
}

/** In columns and rows. Some terminals give their size as 0. */
export function screenSize(): [width: number, height: number] {
  return [process.stdout.columns || 80, process.stdout.rows || 24];
}
