/** Labels in a PNG or a GIF. A browser draws them in its own fonts. Elsewhere, lines join the dots of `font.ts`. */
import { FONT, forEachDot, widthOfText } from "./font.ts";
import { paintLabels } from "./label-canvas.ts";
import { LINE_HEIGHT, labelBox, outlineWidthOf, type PlacedLabel, type PlacedText } from "./labels.ts";
import { type Colour, gradient, nearestIn } from "./palette.ts";
import type { Point } from "./viewport.ts";

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Indices into `colours`, row by row. */
  readonly pixels: Uint8Array;
  readonly colours: readonly Colour[];
}

interface PixelBox extends Point {
  readonly width: number;
  readonly height: number;
}

type Blend = (x: number, y: number, colour: Colour, alpha: number) => void;
type Stroke = readonly [Point, Point];

/** A font's size, in its dots. */
const DOTS = 10;
const STROKE_RADIUS = 0.6;

/** The steps from a dot to the neighbours that come after it. */
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

const SHADES = [1, 0.8, 0.6, 0.4, 0.2, 0.1];

/** A table of colours with shades of these labels' inks, as far as it has room. */
export function withLabelColours(
  colours: readonly Colour[],
  inks: readonly Colour[],
  background: Colour,
): Colour[] {
  const distinct = [...new Set(inks)];
  const shades = SHADES.flatMap((share) => distinct.map((ink) => gradient([background, ink], share)));
  return [...colours, ...shades].slice(0, 256);
}

/** Draws into the raster's pixels, with the nearest of its colours. */
export function drawLabels(raster: Raster, labels: readonly PlacedLabel[], background: Colour): void {
  const page = { x: 0, y: 0, width: raster.width, height: raster.height };
  const blend = blenderOf(raster);
  for (const label of labels) {
    const drawing = { label, page, background, blend };
    if ("lines" in label) {
      if ("OffscreenCanvas" in globalThis) drawByCanvas(drawing);
      else drawStrokes(strokesOf(label), (STROKE_RADIUS * label.size) / DOTS, drawing);
    } else if (label.isFilled) fill(label.paths[0], drawing);
    else drawStrokes(label.paths.flatMap(strokesAlong), label.size / 2, drawing);
  }
}

interface Drawing {
  readonly label: PlacedLabel;
  readonly page: PixelBox;
  readonly background: Colour;
  readonly blend: Blend;
}

/** Opacity is rounded to sixteenths, so that the same few mixes come up again and can be remembered. */
function blenderOf({ width, pixels, colours }: Raster): Blend {
  const mixesByInk = new Map<Colour, Map<number, number>>();
  return (x, y, ink, alpha) => {
    const sixteenths = Math.round(alpha * 16);
    if (!(sixteenths > 0)) return;
    if (!mixesByInk.has(ink)) mixesByInk.set(ink, new Map());
    const mixes = mixesByInk.get(ink) as Map<number, number>;
    const under = pixels[y * width + x];
    const key = 256 * sixteenths + under;
    let mix = mixes.get(key);
    if (mix === undefined) {
      mix = nearestIn(colours, gradient([colours[under], ink], sixteenths / 16));
      mixes.set(key, mix);
    }
    pixels[y * width + x] = mix;
  };
}

/** The pixels of a box that are within `margin` of the rectangle round some points. */
function boxRound(points: readonly Point[], margin: number, within: PixelBox): PixelBox {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return clip({ x: left - margin, y: top - margin }, { x: right + margin, y: bottom + margin }, within);
}

/** The whole pixels between two corners that lie in a box. */
function clip(from: Point, to: Point, within: PixelBox): PixelBox {
  const [x, y] = [Math.max(within.x, Math.floor(from.x)), Math.max(within.y, Math.floor(from.y))];
  const width = Math.max(0, Math.min(within.x + within.width, Math.ceil(to.x)) - x);
  return { x, y, width, height: Math.max(0, Math.min(within.y + within.height, Math.ceil(to.y)) - y) };
}

function forEachPixel(box: PixelBox, visit: (x: number, y: number) => void): void {
  for (let y = box.y; y < box.y + box.height; y++)
    for (let x = box.x; x < box.x + box.width; x++) visit(x, y);
}

function drawByCanvas({ label, page, background, blend }: Drawing): void {
  const { left, top, right, bottom } = labelBox(label);
  // That box is an estimate, and a browser's font may be much wider.
  const slack = (right - left) / 2;
  const box = clip({ x: left - slack, y: top - slack }, { x: right + slack, y: bottom + slack }, page);
  if (box.width === 0 || box.height === 0) return;
  const context = new OffscreenCanvas(box.width, box.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.translate(-box.x, -box.y);
  paintLabels(context, [label], background);
  const { data } = context.getImageData(0, 0, box.width, box.height);
  let at = 0;
  forEachPixel(box, (x, y) => {
    blend(x, y, (data[at] << 16) | (data[at + 1] << 8) | data[at + 2], data[at + 3] / 255);
    at += 4;
  });
}

const strokesAlong = (path: readonly Point[]): Stroke[] =>
  path.slice(1).map((end, index) => [path[index], end]);

/** Joins each dot of the text to those beside it, and to those at its corners that it does not reach otherwise. */
function strokesOf({ lines, points: [middle], size, angle, align }: PlacedText): Stroke[] {
  const widths = lines.map((line) => widthOfText(line) - 1);
  const widest = widths.reduce((most, width) => Math.max(most, width));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((factor) => (factor * size) / DOTS);
  return lines.flatMap((line, index) => {
    const left = (widest - widths[index]) * align - widest / 2 + 0.5;
    const top = (index - (lines.length - 1) / 2) * LINE_HEIGHT * DOTS - FONT.capHeight / 2;
    const pointAt = (x: number, y: number) => ({
      x: middle.x + (left + x) * cos - (top + y) * sin,
      y: middle.y + (left + x) * sin + (top + y) * cos,
    });
    const dots = new Set<number>();
    const keyOf = (x: number, y: number) => x * (FONT.height + 1) + y;
    forEachDot(line, (x, y) => dots.add(keyOf(x, y)));
    const has = (x: number, y: number) => dots.has(keyOf(x, y));
    const strokes: Stroke[] = [];
    forEachDot(line, (x, y) => {
      const from = pointAt(x, y);
      let isJoined = has(x - 1, y) || has(x, y - 1);
      for (const [dx, dy] of STEPS) {
        const cutsCorner = dx !== 0 && dy !== 0 && (has(x + dx, y) || has(x, y + dy));
        if (!has(x + dx, y + dy) || cutsCorner) continue;
        strokes.push([from, pointAt(x + dx, y + dy)]);
        isJoined = true;
      }
      if (!isJoined) strokes.push([from, from]);
    });
    return strokes;
  });
}

/** Each pixel is shaded by its distance from the nearest stroke, which gives smooth edges and the outline alike. */
function drawStrokes(
  strokes: readonly Stroke[],
  radius: number,
  { label, page, background, blend }: Drawing,
): void {
  const reach = radius + outlineWidthOf(label) + 0.5;
  const ends: Point[] = [];
  for (const stroke of strokes) ends.push(...stroke);
  const box = boxRound(ends, reach, page);
  const squares = new Float32Array(box.width * box.height).fill(Infinity);
  for (const [from, to] of strokes) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const scale = 1 / (dx * dx + dy * dy || 1);
    const near = boxRound([from, to], reach, box);
    for (let y = near.y; y < near.y + near.height; y++) {
      for (let x = near.x; x < near.x + near.width; x++) {
        const u = x + 0.5 - from.x;
        const v = y + 0.5 - from.y;
        const along = Math.max(0, Math.min(1, (u * dx + v * dy) * scale));
        const square = (u - along * dx) ** 2 + (v - along * dy) ** 2;
        const index = (y - box.y) * box.width + x - box.x;
        if (square < squares[index]) squares[index] = square;
      }
    }
  }
  forEachPixel(box, (x, y) => {
    const distance = Math.sqrt(squares[(y - box.y) * box.width + x - box.x]);
    blend(x, y, background, label.alpha * Math.min(1, reach - distance));
    blend(x, y, label.colour, label.alpha * Math.min(1, radius + 0.5 - distance));
  });
}

/** Paints the pixels that have an odd number of the polygon's sides to their left. */
function fill(corners: readonly Point[], { label, page, blend }: Drawing): void {
  const box = boxRound(corners, 1, page);
  const paint = (x: number, y: number) => blend(x, y, label.colour, label.alpha);
  const sides = strokesAlong([...corners, corners[0]]);
  for (let y = box.y; y < box.y + box.height; y++) {
    const crossings = sides
      .filter(([from, to]) => from.y > y + 0.5 !== to.y > y + 0.5)
      .map(([from, to]) => Math.round(from.x + ((y + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x)))
      .sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      forEachPixel(clip({ x: crossings[at], y }, { x: crossings[at + 1], y: y + 1 }, box), paint);
    }
  }
}
