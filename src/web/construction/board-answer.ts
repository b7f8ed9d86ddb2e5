import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { type Job, useJob } from "../state/job.ts";
import { editCount } from "../state/session.ts";

/** An answer about the board's cells, and the job that gets it. An edit takes the answer away and stops the job. */
export function useBoardAnswer<Answer>(): [Signal<Answer | undefined>, Job] {
  const answer = useSignal<Answer>();
  const job = useJob();
  useSignalEffect(() => {
    void editCount.value;
    return () => {
      job.stop();
      answer.value = undefined;
    };
  });
  return [answer, job];
}
