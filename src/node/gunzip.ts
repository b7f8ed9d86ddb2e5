import { gunzipSync } from "node:zlib";
import { LimitError, ParseError } from "../core/errors.ts";
import { MEGABYTE } from "../core/limits.ts";
import { damagedGzip, gzipTooLarge } from "../formats/messages.ts";
import { unpackingLimit } from "../formats/unpack.ts";

/** The same as the readers' own `gunzip`, which also runs in a browser, but several times as fast. */
export function gunzipNatively(packed: Uint8Array): Uint8Array {
  const limit = unpackingLimit(packed.length);
  try {
    return gunzipSync(packed, { maxOutputLength: limit, chunkSize: MEGABYTE / 4 });
  } catch (cause) {
    if (cause instanceof RangeError) throw new LimitError(gzipTooLarge(Math.floor(limit / MEGABYTE)));
    throw new ParseError(damagedGzip, undefined, { cause });
  }
}
