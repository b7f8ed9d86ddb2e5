import { once } from "node:events";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** A worker that answers one message at a time. It starts when it is first asked, and keeps Node alive until stopped. */
export interface RequestThread<Request, Reply> {
  run(request: Request): Promise<Reply>;
  stop(): void;
}

export function requestThread<Request, Reply>(
  script: URL,
  options?: WorkerOptions,
): RequestThread<Request, Reply> {
  let worker: Worker | undefined;
  return {
    async run(request) {
      // The program's own flags, such as --input-type, may not suit a worker.
      worker ??= new Worker(script, { ...options, execArgv: [] });
      worker.postMessage(request);
      try {
        const [reply] = await once(worker, "message");
        return reply;
      } catch (error) {
        // An error ends a worker, so the next request needs a new one.
        worker = undefined;
        throw error;
      }
    },
    stop: () => void worker?.terminate(),
  };
}
