/** The files of a zip. fflate's own reader checks no checksum and cannot be stopped at a limit, so it only inflates. */
import { Inflate, inflateSync } from "fflate";
import { LimitError, ParseError } from "../../core/errors.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { joinBytes } from "../bytes.ts";
import { crc32, orDamaged, pushInPieces, unpackingLimit } from "../unpack.ts";
import * as say from "./messages.ts";

interface Entry {
  readonly path: string;
  readonly isReadable: boolean;
  readonly isDeflated: boolean;
  readonly checksum: number;
  readonly packedSize: number;
  readonly size: number;
  readonly headerOffset: number;
}

const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const END_BYTES = 22;

/** A size or an offset of this value is in a zip64 record. */
const SEE_ZIP64 = 0xffffffff;

export class Archive {
  readonly entries: readonly Entry[];
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private unpackedBytes = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.entries = orDamaged(say.damagedZip, () => this.readDirectory());
  }

  /** Counts what has been unpacked from this zip, or from a gzip file in it, against one limit. */
  charge(byteCount: number): void {
    this.unpackedBytes += byteCount;
    const limit = unpackingLimit(this.bytes.length);
    if (this.unpackedBytes > limit) throw new LimitError(say.zipTooLarge(Math.floor(limit / MEGABYTE)));
  }

  unpack({ isReadable, isDeflated, checksum, packedSize, size, headerOffset }: Entry): Uint8Array {
    if (!isReadable) throw new ParseError(say.unknownPacking);
    this.charge(Math.max(size, packedSize));
    return orDamaged(say.damagedZip, () => {
      const start = headerOffset + 30 + this.short(headerOffset + 26) + this.short(headerOffset + 28);
      const packed = this.bytes.subarray(start, start + packedSize);
      const file = isDeflated ? this.inflate(packed, size) : packed;
      if (file.length !== size || crc32(file) >>> 0 !== checksum) throw new ParseError(say.damagedZip);
      return file;
    });
  }

  private inflate(packed: Uint8Array, size: number): Uint8Array {
    // A stream has large buffers of its own, which thousands of tiny files should not each pay for.
    if (packed.length < 1024) {
      const file = inflateSync(packed);
      this.charge(Math.max(0, file.length - size));
      return file;
    }
    const pieces: Uint8Array[] = [];
    let length = 0;
    const stream = new Inflate((piece) => {
      length += piece.length;
      pieces.push(piece);
      if (length <= size) return;
      this.charge(length - size);
      throw new ParseError(say.damagedZip);
    });
    pushInPieces(stream, packed);
    return joinBytes(pieces);
  }

  private readDirectory(): Entry[] {
    // The record at the end may be followed by a comment.
    let end = this.bytes.length - END_BYTES;
    while (this.word(end) !== DIRECTORY_END) end--;
    let at = this.word(end + 16);
    if (at === SEE_ZIP64) at = this.long(this.long(end - 12) + 48);
    const entries: Entry[] = [];
    for (
      ;
      this.word(at) === DIRECTORY_ENTRY;
      at += 46 + this.short(at + 28) + this.short(at + 30) + this.short(at + 32)
    ) {
      entries.push(this.readEntry(at));
    }
    if (entries.length < this.short(end + 10) && this.short(end + 10) !== 0xffff)
      throw new ParseError(say.damagedZip);
    return entries;
  }

  private readEntry(at: number): Entry {
    const nameEnd = at + 46 + this.short(at + 28);
    const method = this.short(at + 10);
    const hasPassword = this.short(at + 8) & 1;
    const fields = [24, 20, 42].map((offset) => this.word(at + offset));
    let zip64 = nameEnd;
    while (fields.includes(SEE_ZIP64) && this.short(zip64) !== 1) zip64 += 4 + this.short(zip64 + 2);
    let taken = 0;
    const [size, packedSize, headerOffset] = fields.map((value) =>
      value === SEE_ZIP64 ? this.long(zip64 + 4 + 8 * taken++) : value,
    );
    return {
      path: new TextDecoder().decode(this.bytes.subarray(at + 46, nameEnd)).replaceAll("\\", "/"),
      isReadable: !hasPassword && (method === 0 || method === 8),
      isDeflated: method === 8,
      checksum: this.word(at + 16),
      packedSize,
      size,
      headerOffset,
    };
  }

  private short(at: number): number {
    return this.view.getUint16(at, true);
  }

  private word(at: number): number {
    return this.view.getUint32(at, true);
  }

  private long(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }
}
