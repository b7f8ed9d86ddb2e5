/** A contact sheet: many patterns side by side, each as large as its frame allows and with words beneath. */

import { LimitError, UsageError } from "../core/errors.ts";
import type { Language, Text } from "../core/language.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { CAPTION_LINE_HEIGHT, DOT, type Figure, inksFor } from "./figure.ts";
import { hasGlyphsFor, wrapText } from "./font.ts";
import { tooFewPixels, tooManyForSheet } from "./messages.ts";
import { checkPixels, type PictureOptions, type Pixels, stillView } from "./picture.ts";
import { MAX_SCALE } from "./viewport.ts";

export interface SheetItem {
  readonly pattern: Pattern;
  /** Its title, and then a line or two more. */
  readonly labels: readonly Text[];
}

export interface SheetOptions
  extends Pick<PictureOptions, "theme" | "grid" | "pixels" | "bounds" | "counter"> {
  /** Left out, the sheet is about square. */
  readonly columns?: number;
  readonly language: Language;
  /** Whether the words will be drawn in our own font, which lacks most of the world's letters. */
  readonly hasOwnFont: boolean;
}

export const MAX_SHEET_PATTERNS = 1000;
export const MAX_SHEET_COLUMNS = 100;

const FRAME = { width: 204, height: 164 };
const GAP = 16;
const SMALLEST_FRAME = 24;
const LARGEST_SCALE = 16;
const MOST_LINES = 4;

export function sheetFigure(items: readonly SheetItem[], options: SheetOptions): Figure {
  if (items.length > MAX_SHEET_PATTERNS) throw new LimitError(tooManyForSheet(MAX_SHEET_PATTERNS));
  const { theme, grid, bounds, counter, language, pixels } = options;
  checkPixels(pixels);
  const shape = pixels ? pixels.width / pixels.height : 1;
  const usual = Math.max(pixels ? 1 : 4, Math.ceil(Math.sqrt(items.length * shape)));
  const columns = Math.min(options.columns ?? usual, items.length);
  const inks = inksFor(theme);
  const width = pixels ? Math.floor((pixels.width - GAP) / columns) - GAP : FRAME.width;
  if (pixels && width < SMALLEST_FRAME) throw new UsageError(tooFewPixels(pixels.width, pixels.height));
  const captions = items.map(({ labels }) => captionOf(labels, width, options));

  // Each row is as high as its longest caption needs.
  const gaps = Array.from({ length: Math.ceil(items.length / columns) }, (_, row) => {
    const lines = captions.slice(row * columns, (row + 1) * columns).map(({ length }) => length);
    return GAP / 2 + Math.max(...lines) * CAPTION_LINE_HEIGHT + GAP;
  });
  const taken = gaps.reduce((sum, gap) => sum + gap, GAP);
  const frame = { width, height: pixels ? Math.floor((pixels.height - taken) / gaps.length) : FRAME.height };
  if (pixels && frame.height < SMALLEST_FRAME)
    throw new UsageError(tooFewPixels(pixels.width, pixels.height));
  const tops = [GAP];
  for (const gap of gaps) tops.push(tops[tops.length - 1] + frame.height + gap);
  const corners = items.map((_, index) => ({
    x: GAP + (index % columns) * (frame.width + GAP),
    y: tops[Math.floor(index / columns)],
  }));

  return {
    width: pixels?.width ?? GAP + columns * (frame.width + GAP),
    height: pixels?.height ?? tops[tops.length - 1],
    background: inks.background,
    boxes: corners.flatMap(({ x, y }) => [
      { x: x - 1, y: y - 1, width: frame.width + 2, height: frame.height + 2, colour: inks.frame },
      { x, y, ...frame, colour: inks.background },
    ]),
    pictures: items.map(({ pattern }, index) => {
      const scale = scaleToFit(pattern, frame, options);
      // A counter needs the whole frame, as a small pattern leaves it no room.
      const fitted = {
        theme,
        grid,
        bounds,
        counter,
        language,
        labels: false,
        scale,
        pixels: counter ? frame : undefined,
      };
      const { width, height } = stillView(pattern, fitted);
      const { x, y } = corners[index];
      return {
        x: x + ((frame.width - width) >> 1),
        y: y + ((frame.height - height) >> 1),
        pattern,
        options: fitted,
      };
    }),
    labels: captions.flatMap((lines, index) =>
      lines.map(({ text, isTitle }, line) => ({
        x: corners[index].x,
        y: corners[index].y + frame.height + GAP / 2 + line * CAPTION_LINE_HEIGHT,
        text,
        colour: isTitle ? inks.text : inks.muted,
      })),
    ),
  };
}

function scaleToFit(pattern: Pattern, frame: Pixels, { bounds, counter }: SheetOptions): number {
  const { width, height, scale } = stillView(pattern, { bounds, labels: false });
  const room = counter ? Math.max(frame.height / 2, frame.height - 2 * CAPTION_LINE_HEIGHT) : frame.height;
  const most = scale * Math.min((frame.width - 1) / width, (room - 1) / height);
  const largest = Math.min(MAX_SCALE, (LARGEST_SCALE * frame.width) / FRAME.width);
  return most < 1 ? most : Math.floor(Math.min(most, largest));
}

function captionOf(labels: readonly Text[], width: number, { language, hasOwnFont }: SheetOptions) {
  const all = labels.map((label) => label[language]);
  const legible = hasOwnFont ? all.filter(hasGlyphsFor) : all;
  return (legible.length > 0 ? legible : all)
    .flatMap((label, index) =>
      wrapText(label, width / DOT, index === 0 ? 2 : 1).map((text) => ({ text, isTitle: index === 0 })),
    )
    .slice(0, MOST_LINES);
}
