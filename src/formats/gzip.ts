import { Gunzip, gzipSync } from "fflate";
import { LimitError, ParseError } from "../core/errors.ts";
import { MEGABYTE } from "../core/limits.ts";
import { joinBytes } from "./bytes.ts";
import * as say from "./messages.ts";
import { crc32, orDamaged, pushInPieces, unpackingLimit } from "./unpack.ts";

/** A gzip member ends with the checksum and the length of what it holds. */
const TRAILER_BYTES = 8;

/** Throws for a file that we would refuse to unpack, so that none is written either. */
export function checkExpansion(packed: number, unpacked: number): void {
  const limit = unpackingLimit(packed);
  if (unpacked > limit) throw new LimitError(say.gzipTooLarge(Math.floor(limit / MEGABYTE)));
}

/** The same pattern always gives the same bytes, as no time is stamped on them. */
export function gzip(bytes: Uint8Array): Uint8Array {
  const packed = gzipSync(bytes, { mtime: 0 });
  checkExpansion(packed.length, bytes.length);
  return packed;
}

export function gunzip(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  let checksum = 0;
  const stream = new Gunzip((piece) => {
    length += piece.length;
    checkExpansion(packed.length, length);
    checksum = crc32(piece, checksum);
    pieces.push(piece);
  });
  // fflate does not check that what it unpacked is what was packed.
  const endMember = (end: number): void => {
    const trailer = new DataView(packed.buffer, packed.byteOffset + end - TRAILER_BYTES, TRAILER_BYTES);
    if (trailer.getInt32(0, true) !== checksum) throw new ParseError(say.damagedGzip);
    checksum = 0;
  };
  stream.onmember = endMember;
  orDamaged(say.damagedGzip, () => {
    pushInPieces(stream, packed);
    endMember(packed.length);
  });
  return joinBytes(pieces);
}
