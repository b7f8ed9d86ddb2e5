import { LifeError } from "../../core/errors.ts";
import { driveFor, nextTurn, type Task } from "../../core/task.ts";

/** How long an insight works before it lets steps and commands through, in milliseconds. */
export const TURN_MS = 3;

/**
 * Something that is worked out beside the board in short turns: the ghost, the trail, the ages or the verdict. On a
 * small pattern it is ready for the next scene. On a huge one it lags behind, so that the board never waits for it.
 */
export abstract class Insight<Subject, Result extends object> {
  /** The latest that is known. A snapshot is released when it is replaced. */
  result: (Result & { release?(): void }) | undefined;
  /** Whether it ran out of memory. It then shows nothing until a subject comes that does not continue the last. */
  hasGivenUp = false;
  private readonly onChange: () => void;
  private subject: Subject | undefined;
  private task: Task<void> | undefined;
  private isScheduled = false;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Says what it is now to be worked out for, and does a first turn of work. With no subject it is switched off. */
  update(subject: Subject | undefined): void {
    const last = this.subject;
    if (subject === undefined && last === undefined) return;
    this.subject = subject;
    if (subject === undefined || last === undefined || !this.continues(last, subject)) {
      this.task?.return();
      this.task = undefined;
      this.hasGivenUp = false;
      this.show(undefined);
      this.forget();
    }
    if (!this.task && !this.hasGivenUp) this.takeTurn();
  }

  protected show(result: Result | undefined): void {
    this.result?.release?.();
    this.result = result;
    this.onChange();
  }

  /** Whether work begun for one subject is still worth finishing for the next. */
  protected abstract continues(last: Subject, next: Subject): boolean;

  /** Drops what was worked out for earlier subjects. */
  protected abstract forget(): void;

  /** The work that is left for a subject, if there is any. It must copy the snapshots it needs before it yields. */
  protected abstract catchUp(subject: Subject): Task<void> | undefined;

  private takeTurn(): void {
    try {
      this.task ??= this.work();
      if (driveFor(this.task, TURN_MS).done) this.task = undefined;
      else void this.schedule();
    } catch (error) {
      // Out of memory: the board matters more than what is drawn over it.
      if (!(error instanceof LifeError)) throw error;
      this.task = undefined;
      this.hasGivenUp = true;
      this.forget();
      this.show(undefined);
    }
  }

  private *work(): Task<void> {
    while (this.subject !== undefined) {
      const task = this.catchUp(this.subject);
      if (!task) return;
      yield* task;
      yield;
    }
  }

  private async schedule(): Promise<void> {
    if (this.isScheduled) return;
    this.isScheduled = true;
    await nextTurn();
    this.isScheduled = false;
    if (this.task) this.takeTurn();
  }
}
