/** A PNG image. `fast-png` decodes it, once it is known to unpack to no more than its pixels. */
import { type DecodedPng, decode, hasPngSignature } from "fast-png";
import { Unzlib } from "fflate";
import { LimitError, ParseError } from "../../core/errors.ts";
import { joinBytes } from "../bytes.ts";
import type { BinaryFormat } from "../format.ts";
import { MAX_PIXELS } from "../limits.ts";
import { toFound } from "../locate.ts";
import { orDamaged, pushInPieces } from "../unpack.ts";
import * as say from "./messages.ts";
import { type ImagePixels, readPixels } from "./pixels.ts";

export const PNG: BinaryFormat = {
  isOwn: hasPngSignature,
  find: (bytes) => [toFound((options) => readPixels(toPixels(decodePng(bytes)), options))],
};

const SIGNATURE_BYTES = 8;

/** The channels of each colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

function decodePng(bytes: Uint8Array): DecodedPng {
  return orDamaged(say.damagedPng, () => {
    const chunks = pixelChunks(bytes);
    checkSize(chunks);
    return decode(joinBytes([bytes.subarray(0, SIGNATURE_BYTES), ...chunks]), { checkCrc: true });
  });
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const typeOf = (chunk: Uint8Array) => String.fromCharCode(...chunk.subarray(4, 8));

/** The chunks that decide the pixels. Each is its length, its type, its data and a checksum. */
function pixelChunks(bytes: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const view = viewOf(bytes);
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND"; ) {
    const chunk = bytes.subarray(at, at + view.getUint32(at) + 12);
    type = typeOf(chunk);
    const isNeeded =
      chunks.length === 0 || (/^(PLTE|tRNS|IDAT)$/.test(type) && chunk.length > 12) || type === "IEND";
    if (isNeeded) chunks.push(chunk);
    at += chunk.length;
  }
  return chunks;
}

function checkSize([header, ...chunks]: readonly Uint8Array[]): void {
  if (typeOf(header) !== "IHDR") throw new ParseError(say.damagedPng);
  const [width, height] = [viewOf(header).getUint32(8), viewOf(header).getUint32(12)];
  const [depth, colourType, , , isInterlaced] = header.subarray(16);
  if (Math.max(width, 1) * Math.max(height, 1) > MAX_PIXELS)
    throw new LimitError(say.imageTooLarge(MAX_PIXELS));
  // fast-png gives wrong pixels for these.
  if (isInterlaced && depth < 8) throw new ParseError(say.interlacedPng);
  // Each row has a byte for its filter, and interlacing makes up to twice as many rows.
  const expected = height * (1 + Math.ceil((width * CHANNELS[colourType] * Math.min(depth, 16)) / 8));
  let length = 0;
  const stream = new Unzlib((piece) => {
    length += piece.length;
    if (!(length <= expected + height + 8)) throw new ParseError(say.damagedPng);
  });
  const data = chunks.filter((chunk) => typeOf(chunk) === "IDAT").map((chunk) => chunk.subarray(8, -4));
  pushInPieces(stream, joinBytes(data));
  if (length < expected) throw new ParseError(say.damagedPng);
}

function toPixels({ width, height, depth, channels, data, palette, transparency }: DecodedPng): ImagePixels {
  const largest = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (y: number, index: number): number =>
    depth < 8
      ? (data[y * rowLength + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & largest
      : data[y * rowLength + index];
  const colours = channels < 3 ? 1 : 3;
  const row = new Uint8ClampedArray(4 * width);
  const rowAt = (y: number): Uint8ClampedArray => {
    for (let x = 0; x < width; x++) {
      const entry = channels === 1 ? palette?.[sampleAt(y, x)] : undefined;
      let isSeeThrough = transparency !== undefined;
      for (let colour = 0; colour < 3; colour++) {
        const sample = sampleAt(y, x * channels + (colour % colours));
        isSeeThrough &&= sample === transparency?.[colour % colours];
        row[4 * x + colour] = entry ? entry[colour] : (255 * sample) / largest;
      }
      const opacity =
        channels > colours ? (255 * sampleAt(y, x * channels + colours)) / largest : (entry?.[3] ?? 255);
      row[4 * x + 3] = isSeeThrough ? 0 : opacity;
    }
    return row;
  };
  return { width, height, rowAt };
}
