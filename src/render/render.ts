/** Every kind of picture from one call, as `lifegame render` and the library's `render` make them. */

import { FitError, UsageError } from "../core/errors.ts";
import type { Language, Text } from "../core/language.ts";
import type { Task } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { type Figure, figurePng, figureSvg } from "./figure.ts";
import { type GifOptions, renderGifTask } from "./gif.ts";
import { colourMapTask, type MapKind } from "./map.ts";
import { mapFigure } from "./map-figure.ts";
import { drawnAsBoxes, emptySheet, mapOrColour, notForSheet, stillOnly } from "./messages.ts";
import { showsAges, withPhasesTask } from "./picture.ts";
import { missingLabelLetters } from "./picture-labels.ts";
import { renderPng } from "./png.ts";
import { type SheetItem, sheetFigure } from "./sheet.ts";
import { renderSvg } from "./svg.ts";

export const PICTURE_FORMATS = ["png", "svg", "gif"] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface RenderOptions extends GifOptions {
  /** PNG, if left out. */
  readonly format?: PictureFormat;
  /** Colours the cells of an oscillator by their own periods, or as rotor and stator, and adds a legend. */
  readonly map?: MapKind;
  /** How many pictures a contact sheet has side by side. Left out, it is about square. */
  readonly columns?: number;
}

/** `earlier` is the same pattern some generations ago, from which the ages of its cells can be known. */
export function* renderTask(
  pattern: Pattern,
  asked: RenderOptions,
  earlier?: Pattern,
): Task<Uint8Array | string> {
  const { format = "png", map: kind, universe } = asked;
  if (kind && showsAges(pattern, asked)) throw new UsageError(mapOrColour);
  const options = yield* withPhasesTask(pattern, earlier, { ...asked, language: languageOf(asked) });
  if (kind) {
    if (format === "gif") throw new UsageError(stillOnly);
    const map = yield* colourMapTask(pattern, kind, { universe });
    return write(mapFigure(map, options, options.language), options);
  }
  if (format === "gif") return yield* renderGifTask(pattern, options);
  return (format === "svg" ? renderSvg : renderPng)(pattern, options);
}

/** What to tell the user if a picture that is made outside a browser cannot show all the letters of its labels. */
export function warnOfLetters(pattern: Pattern, { format, labels = true }: RenderOptions): Text | undefined {
  const missing = labels && format !== "svg" ? missingLabelLetters(pattern) : [];
  return missing.length > 0 ? drawnAsBoxes(missing) : undefined;
}

/** Throws a UsageError for an option that a contact sheet cannot follow. */
export function checkSheetOptions(options: RenderOptions): void {
  if (options.format === "gif") throw new UsageError(stillOnly);
  const { map, scale, colour = "state" } = options;
  if (map) throw new UsageError(notForSheet("map"));
  if (scale !== undefined) throw new UsageError(notForSheet("scale"));
  if (colour !== "state") throw new UsageError(notForSheet("colour"));
}

export function renderSheet(items: readonly SheetItem[], options: RenderOptions): Uint8Array | string {
  checkSheetOptions(options);
  if (items.length === 0) throw new FitError(emptySheet);
  const hasOwnFont = options.format !== "svg";
  return write(sheetFigure(items, { ...options, language: languageOf(options), hasOwnFont }), options);
}

/** Our own font has no kanji, so the words that we add to a PNG or a GIF are in English. */
const languageOf = ({ format, language = "en" }: RenderOptions): Language =>
  format === "svg" ? language : "en";

const write = (figure: Figure, { format }: RenderOptions) =>
  (format === "svg" ? figureSvg : figurePng)(figure);
