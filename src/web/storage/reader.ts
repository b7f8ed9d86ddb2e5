/** Reads stored cells in a worker of its own, so that a huge save holds up neither the page nor the board. */
import { type Remote, wrap } from "comlink";
import type { Pattern } from "../../pattern/pattern.ts";
import type { SaveReader } from "./reader.worker.ts";
import type { Summary, Work } from "./records.ts";

let running: { worker: Worker; reader: Remote<SaveReader> } | undefined;

function reader(): Remote<SaveReader> {
  if (!running) {
    const worker = new Worker(new URL("./reader.worker.ts", import.meta.url), {
      type: "module",
      name: "reader",
    });
    running = { worker, reader: wrap<SaveReader>(worker) };
  }
  return running.reader;
}

/** Frees the worker's memory. What it was still asked is never answered. */
export function stopReader(): void {
  running?.worker.terminate();
  running = undefined;
}

export const patternOfWork = ({ backup }: Work): Promise<Pattern> => reader().presentOf(backup);

/** A zip with a pattern file for each summary. Work that cannot be read is left out, so the rest can still be rescued. */
export async function zipOf(
  summaries: readonly Summary[],
  read: (id: string) => Promise<Work>,
): Promise<{ bytes: Uint8Array; leftOut: Summary[] }> {
  const archive = await new (reader().SavesArchive)();
  const leftOut: Summary[] = [];
  for (const summary of summaries) {
    await read(summary.id)
      .then((work) => archive.add(work))
      .catch(() => leftOut.push(summary));
  }
  return { bytes: await archive.toBytes(), leftOut };
}
