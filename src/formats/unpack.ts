/** What gzip, zip and PNG share: a few bytes of any of them can ask for gigabytes. */
import { LifeError, ParseError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { MAX_INPUT_BYTES, MAX_UNPACKING_RATIO, UNPACKING_ALLOWANCE } from "./limits.ts";

/** The most bytes that a file of this size may unpack to. */
export const unpackingLimit = (packedBytes: number): number =>
  Math.min(MAX_INPUT_BYTES, Math.max(UNPACKING_ALLOWANCE, packedBytes * MAX_UNPACKING_RATIO));

/** Deflate expands at most 1,032 times, so no piece of this size can take us far past the limit. */
const PIECE_BYTES = 16_384;

/** Feeds one of fflate's streams a little at a time, so that its listener can stop it by throwing. */
export function pushInPieces(
  stream: { push(piece: Uint8Array, isLast: boolean): void },
  packed: Uint8Array,
): void {
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
}

/** A read past the end of the bytes throws, and so do the libraries that unpack. Either means that the file is damaged. */
export function orDamaged<Value>(damaged: Text, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof LifeError ? cause : new ParseError(damaged, undefined, { cause });
  }
}

let crcTable: Int32Array | undefined;

/** The checksum of some bytes, which goes on from that of the bytes `before` them. */
export function crc32(bytes: Uint8Array, before = 0): number {
  crcTable ??= new Int32Array(256).map((_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  const table = crcTable;
  let crc = ~before;
  for (let index = 0; index < bytes.length; index++) crc = table[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}
