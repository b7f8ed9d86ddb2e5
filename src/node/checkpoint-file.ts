import { existsSync } from "node:fs";
import { LifeError } from "../core/errors.ts";
import { lockCheckpoint } from "./checkpoint-lock.ts";
import { readText } from "./files.ts";
import { CHECKPOINTS } from "./messages.ts";
import { writeFileSafely } from "./write.ts";

/** The file in which a search or a run keeps its progress. */
export interface CheckpointFile {
  /** What `parse` makes of the file, or undefined if there is none yet. An error from `parse` is given the file's name. */
  read<Value>(parse: (text: string) => Value): Promise<Value | undefined>;
  /** Replaces the file in one step, so that a crash leaves either the old checkpoint or the new one. */
  write(text: string): Promise<void>;
}

/** @throws LifeError if another process is using the file. */
export function claimCheckpoint(path: string): CheckpointFile {
  const assertLocked = lockCheckpoint(path);
  return {
    async read(parse) {
      const text = existsSync(path) && (await readText(path));
      try {
        return text ? parse(text) : undefined;
      } catch (error) {
        throw error instanceof LifeError ? new LifeError(CHECKPOINTS.unusable(path, error.text)) : error;
      }
    },
    async write(text) {
      assertLocked();
      await writeFileSafely(path, text);
    },
  };
}
