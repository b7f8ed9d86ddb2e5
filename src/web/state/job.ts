import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { report } from "./notices.ts";

/** Work that the user starts and may stop, one run at a time. */
export class Job {
  private readonly controller = signal<AbortController>();
  readonly busy = computed(() => this.controller.value !== undefined);

  /** Stops the last run. Resolves to undefined if this one fails, which is reported, or is stopped. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.stop();
    const controller = new AbortController();
    this.controller.value = controller;
    try {
      return await work(controller.signal);
    } catch (error) {
      report(error);
      return undefined;
    } finally {
      if (this.controller.value === controller) this.controller.value = undefined;
    }
  }

  readonly stop = (): void => {
    this.controller.value?.abort();
    this.controller.value = undefined;
  };
}

/** A job that stops when its component goes. */
export function useJob(): Job {
  const job = useMemo(() => new Job(), []);
  useEffect(() => job.stop, []);
  return job;
}
