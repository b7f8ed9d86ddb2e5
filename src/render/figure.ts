/** A figure is a page of pictures, labels and boxes, laid out once and then written as a PNG or an SVG. */

import type { Pattern } from "../pattern/pattern.ts";
import { plainStates } from "../rules/rule.ts";
import { drawPicture } from "./draw.ts";
import { FONT, forEachDot } from "./font.ts";
import { type Colour, cssColour, nearestIn } from "./palette.ts";
import { checkSizeLimit, type PictureOptions, stillView } from "./picture.ts";
import { encodePng } from "./png.ts";
import { escapeXml, renderSvg } from "./svg.ts";
import { type Theme, themedPalette, toneOf } from "./themes.ts";
import type { Point } from "./viewport.ts";

/** Everything is in pixels, and each part is placed by its top-left corner. Boxes lie under pictures, and labels over. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly background: Colour;
  readonly boxes: readonly FigureBox[];
  readonly pictures: readonly FigurePicture[];
  readonly labels: readonly FigureLabel[];
}

export interface FigureBox extends Point {
  readonly width: number;
  readonly height: number;
  readonly colour: Colour;
}

export interface FigurePicture extends Point {
  readonly pattern: Pattern;
  readonly options: PictureOptions;
}

export interface FigureLabel extends Point {
  readonly text: string;
  readonly colour: Colour;
}

/** The pixels in a dot of the font, and from one line of labels to the next. */
export const DOT = 2;
export const CAPTION_LINE_HEIGHT = DOT * (FONT.height + 2);

/** The colours of a figure's own parts. */
export function inksFor(theme: Theme = "light"): Record<"background" | "frame" | "text" | "muted", Colour> {
  const { background, boldGrid, states } = themedPalette({ stateInfo: plainStates(2) }, theme);
  return {
    background,
    frame: boldGrid,
    text: states[1],
    muted: toneOf(theme) === "light" ? 0x5b6472 : 0x9aa4b5,
  };
}

export function figurePng({ width, height, background, boxes, pictures, labels }: Figure): Uint8Array {
  checkSizeLimit({ width, height });
  const data = new Uint8Array(width * height);
  const table = [background];
  for (const { colour } of [...boxes, ...labels]) indexIn(table, colour);
  const fill = (box: FigureBox) => {
    const index = indexIn(table, box.colour);
    for (let y = box.y; y < box.y + box.height; y++)
      data.fill(index, y * width + box.x, y * width + box.x + box.width);
  };

  boxes.forEach(fill);
  for (const { x, y, pattern, options } of pictures) {
    const view = stillView(pattern, options);
    const { pixels, colours } = drawPicture(pattern, view, options);
    const indices: number[] = [];
    for (let row = 0; row < view.height; row++) {
      for (let column = 0; column < view.width; column++) {
        const ink = pixels[row * view.width + column];
        indices[ink] ??= indexIn(table, colours[ink]);
        data[(y + row) * width + x + column] = indices[ink];
      }
    }
  }
  for (const { x, y, text, colour } of labels)
    forEachDot(text, (dx, dy) => fill({ x: x + DOT * dx, y: y + DOT * dy, width: DOT, height: DOT, colour }));
  return encodePng({ width, height }, { pixels: data, colours: table });
}

export function figureSvg({ width, height, background, boxes, pictures, labels }: Figure): string {
  const rectangle = (box: FigureBox) =>
    `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" fill="${cssColour(box.colour)}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="${8 * DOT}">`,
    ...[{ x: 0, y: 0, width, height, colour: background }, ...boxes].map(rectangle),
    ...pictures.map(
      ({ x, y, pattern, options }) =>
        `<g transform="translate(${x} ${y})">${renderSvg(pattern, options)}</g>`,
    ),
    ...labels.map(
      ({ x, y, text, colour }) =>
        `<text x="${x}" y="${y + DOT * FONT.capHeight - 1}" fill="${cssColour(colour)}">${escapeXml(text)}</text>`,
    ),
    "</svg>\n",
  ].join("\n");
}

/** Gives the index of a colour in `colours`, and adds it if it is new. Once there are 256, the nearest stands in. */
function indexIn(colours: Colour[], colour: Colour): number {
  if (colours.includes(colour)) return colours.indexOf(colour);
  return colours.length < 256 ? colours.push(colour) - 1 : nearestIn(colours, colour);
}
