import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { LifeError, LimitError } from "../core/errors.ts";
import { MEGABYTE } from "../core/limits.ts";
import { MAX_INPUT_BYTES } from "../formats/limits.ts";
import { FILES } from "./messages.ts";

function tooLarge(path: string): LimitError {
  return new LimitError(FILES.tooLarge(path, MAX_INPUT_BYTES / MEGABYTE));
}

/** Stops at the limit, so that an endless source such as `yes` does not fill memory. */
async function readAll(stream: AsyncIterable<Buffer>, path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_INPUT_BYTES) throw tooLarge(path);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Whether there is something at a path to read: a file, a device or a named pipe. */
export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The text of a file, a named pipe, or standard input for `-`. */
export const readText = async (path: string): Promise<string> =>
  new TextDecoder().decode(await readBytes(path));

/** All the bytes of a file, a named pipe, or standard input for `-`. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if (path === "-") return await readAll(process.stdin, "stdin");
    const stats = statSync(path);
    if (!stats.isFile()) return await readAll(createReadStream(path), path);
    if (stats.size > MAX_INPUT_BYTES) throw tooLarge(path);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof LifeError) throw error;
    throw new LifeError(FILES.cannotRead(path, error as NodeJS.ErrnoException), { cause: error });
  }
}
