/** Patterns as picture files. */

import { type Integer, max } from "../core/bounds.ts";
import { LANGUAGES, verbatim } from "../core/language.ts";
import { finish } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { OLD } from "../render/ages.ts";
import { isFindsJson, itemsOfFinds } from "../render/finds.ts";
import type * as gif from "../render/gif.ts";
import { MAP_KINDS } from "../render/map.ts";
import type * as picture from "../render/picture.ts";
import * as pictures from "../render/render.ts";
import { MAX_SHEET_COLUMNS, MAX_SHEET_PATTERNS, type SheetItem } from "../render/sheet.ts";
import { COLOURINGS, THEMES } from "../render/themes.ts";
import {
  isObject,
  listOf,
  type Readers,
  readAmount,
  readBoolean,
  readCallback,
  readCount,
  readOptions,
  sidesOf,
  wholeBetween,
  wordOf,
} from "./arguments.ts";
import { advance, readUniverse, type WithUniverse } from "./universe.ts";
import { type BoundsInput, readBounds, readPattern } from "./values.ts";

/** The options of a picture as a program gives them. */
type Given<Options> = Omit<Options, "bounds" | "phases"> & {
  /** The cells to show. Left out: a bounded board, or else the pattern with a margin. */
  readonly bounds?: BoundsInput;
  /** Advances the pattern this far first. Ages are counted from before that. */
  readonly generations?: Integer;
};

export type PictureOptions = Given<picture.PictureOptions>;
export type GifOptions = Given<WithUniverse<gif.GifOptions>>;
export type RenderOptions = Given<WithUniverse<pictures.RenderOptions>>;

type Read<Options> = Omit<Options, "phases"> & { readonly generations?: bigint };

/** One pattern; or, for a contact sheet, a list of them or the result of `search` or `census`. */
export type RenderSubject = Pattern | readonly Pattern[] | { toJSON(): object };

const PICTURE_READERS: Readers<Read<picture.PictureOptions>> = {
  generations: readCount,
  colour: wordOf(COLOURINGS),
  pixels: sidesOf(readAmount),
  counter: readBoolean,
  language: wordOf(LANGUAGES),
  theme: wordOf(THEMES),
  grid: readBoolean,
  labels: readBoolean,
  scale: readAmount,
  bounds: readBounds,
};

const GIF_READERS: Readers<Read<gif.GifOptions>> = {
  ...PICTURE_READERS,
  frames: readAmount,
  step: readAmount,
  delay: readAmount,
  universe: readUniverse,
  onProgress: readCallback,
};

function draw(
  start: Pattern,
  { generations, ...options }: Read<pictures.RenderOptions>,
): Uint8Array | string {
  if (!generations) return finish(pictures.renderTask(start, options));
  const lead = options.colour ? max(0n, generations - BigInt(OLD)) : 0n;
  const earlier = lead ? advance(start, lead) : start;
  return finish(pictures.renderTask(advance(earlier, generations - lead), options, earlier));
}

/** A pattern as the bytes of a PNG file. */
export function renderPng(pattern: Pattern, options?: PictureOptions): Uint8Array {
  return draw(
    readPattern(pattern, "pattern"),
    readOptions(options, "options", PICTURE_READERS),
  ) as Uint8Array;
}

/** A pattern as the text of an SVG file, with its name as the title and its comments as the description. */
export function renderSvg(pattern: Pattern, options?: PictureOptions): string {
  return draw(readPattern(pattern, "pattern"), {
    ...readOptions(options, "options", PICTURE_READERS),
    format: "svg",
  }) as string;
}

/** A pattern in motion as the bytes of a GIF file that loops. The view follows a spaceship. */
export function renderGif(pattern: Pattern, options?: GifOptions): Uint8Array {
  return draw(readPattern(pattern, "pattern"), {
    ...readOptions(options, "options", GIF_READERS),
    format: "gif",
  }) as Uint8Array;
}

/** Does what `lifegame render` does: an SVG is text, and a PNG or a GIF is bytes. */
export function render(subject: RenderSubject, options: RenderOptions & { readonly format: "svg" }): string;
export function render(
  subject: RenderSubject,
  options?: RenderOptions & { readonly format?: "png" | "gif" },
): Uint8Array;
export function render(subject: RenderSubject, options?: RenderOptions): Uint8Array | string;
export function render(subject: RenderSubject, options?: RenderOptions): Uint8Array | string {
  const chosen = readOptions<Read<pictures.RenderOptions>>(options, "options", {
    ...GIF_READERS,
    format: wordOf(pictures.PICTURE_FORMATS),
    map: wordOf(MAP_KINDS),
    columns: wholeBetween(1, MAX_SHEET_COLUMNS),
  });
  const advanced = (pattern: Pattern) =>
    chosen.generations ? advance(pattern, chosen.generations) : pattern;
  const items = readSheetItems(subject, "subject");
  if (!items) return draw(readPattern(subject, "subject"), chosen);
  return pictures.renderSheet(
    items.map((item) => ({ ...item, pattern: advanced(item.pattern) })),
    chosen,
  );
}

/** Undefined for anything but a list or a result. A pattern with no name is labelled with its number. */
function readSheetItems(value: unknown, name: string): SheetItem[] | undefined {
  if (Array.isArray(value))
    return listOf(readPattern)(value, name).map((pattern, index) => ({
      pattern,
      labels: [verbatim(pattern.name || String(index + 1))],
    }));
  const json = isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
  return isFindsJson(json) ? itemsOfFinds(json, MAX_SHEET_PATTERNS) : undefined;
}
