import { encode } from "fast-png";
import type { Pattern } from "../pattern/pattern.ts";
import { drawPicture } from "./draw.ts";
import { channelsOf } from "./palette.ts";
import { type IndexedPicture, type PictureOptions, type Pixels, stillView } from "./picture.ts";

/** A pattern as the bytes of a PNG file. */
export function renderPng(pattern: Pattern, options: PictureOptions = {}): Uint8Array {
  const view = stillView(pattern, options);
  return encodePng(view, drawPicture(pattern, view, options));
}

export function encodePng({ width, height }: Pixels, { pixels, colours }: IndexedPicture): Uint8Array {
  return encode({ width, height, data: pixels, depth: 8, channels: 1, palette: colours.map(channelsOf) });
}
