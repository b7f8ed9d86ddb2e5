import { UsageError } from "../core/errors.ts";
import type { Language } from "../core/language.ts";
import { CAPTION_LINE_HEIGHT, DOT, type Figure, inksFor } from "./figure.ts";
import { FONT, roomForText } from "./font.ts";
import type { ColouredMap } from "./map.ts";
import { cellCount, tooFewPixels } from "./messages.ts";
import { type PictureOptions, stillView } from "./picture.ts";

const MARGIN = 20;
const SWATCH = DOT * FONT.capHeight;
const GAP = 10;
const PITCH = CAPTION_LINE_HEIGHT + 4;

/** A map, with its legend on the right. */
export function mapFigure(
  { pattern, legend }: ColouredMap,
  options: PictureOptions,
  language: Language,
): Figure {
  const inks = inksFor(options.theme);
  const names = legend.map(({ name }) => name[language]);
  const counts = legend.map(({ cells }) => cellCount(cells)[language]);
  const columnFor = (texts: string[]) => DOT * Math.max(...texts.map(roomForText));
  const legendWidth = 2 * MARGIN + SWATCH + 2 * GAP + columnFor(names) + columnFor(counts);
  const legendHeight = legend.length * PITCH + 2 * MARGIN;
  const { pixels } = options;
  if (pixels && (pixels.width <= legendWidth || pixels.height < legendHeight))
    throw new UsageError(tooFewPixels(pixels.width, pixels.height));
  const beside = { ...options, pixels: pixels && { ...pixels, width: pixels.width - legendWidth } };
  const view = stillView(pattern, beside);
  const height = Math.max(view.height, legendHeight);
  const left = view.width + MARGIN;
  const namesLeft = left + SWATCH + GAP;
  const countsLeft = namesLeft + columnFor(names) + GAP;
  const topOf = (line: number) =>
    Math.round((height - (legend.length - 1) * PITCH - SWATCH) / 2) + line * PITCH;
  return {
    width: view.width + legendWidth,
    height,
    background: inks.background,
    pictures: [{ x: 0, y: (height - view.height) >> 1, pattern, options: beside }],
    boxes: legend.map(({ colour }, line) => ({
      x: left,
      y: topOf(line),
      width: SWATCH,
      height: SWATCH,
      colour,
    })),
    labels: legend.flatMap((_, line) => [
      { x: namesLeft, y: topOf(line), text: names[line], colour: inks.text },
      { x: countsLeft, y: topOf(line), text: counts[line], colour: inks.muted },
    ]),
  };
}
