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
  const { width, height, pixels, colours } = raster;
  const indices = new Map<Colour, number>();
  const blend: Blend = (x, y, colour, alpha) => {
    if (alpha <= 0) return;
    const wanted = gradient([colours[pixels[y * width + x]], colour], Math.round(alpha * 16) / 16);
    if (!indices.has(wanted)) indices.set(wanted, nearestIn(colours, wanted));
    pixels[y * width + x] = indices.get(wanted) as number;
  };
  for (const label of labels) {
    const { left, top, right, bottom } = labelBox(label);
    // The box is an estimate, and a font may be wider.
    const slack = "lines" in label ? (right - left) / 2 : 2;
    const box = clip(
      { x: left - slack, y: top - slack },
      { x: right + slack, y: bottom + slack },
      { x: 0, y: 0, width, height },
    );
    if (box.width === 0 || box.height === 0) continue;
    const drawing = { label, box, background, blend };
    if ("lines" in label) {
      if ("OffscreenCanvas" in globalThis) drawByCanvas(drawing);
      else drawStrokes(strokesOf(label), (STROKE_RADIUS * label.size) / DOTS, drawing);
    } else if (label.isFilled) fill(label.paths[0], box, (x, y) => blend(x, y, label.colour, label.alpha));
    else drawStrokes(label.paths.flatMap(strokesAlong), label.size / 2, drawing);
  }
}

interface Drawing {
  readonly label: PlacedLabel;
  readonly box: PixelBox;
  readonly background: Colour;
  readonly blend: Blend;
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

function drawByCanvas({ label, box, background, blend }: Drawing): void {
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
    const dots = new Set<string>();
    forEachDot(line, (x, y) => dots.add(`${x} ${y}`));
    const has = (x: number, y: number) => dots.has(`${x} ${y}`);
    const strokes: Stroke[] = [];
    forEachDot(line, (x, y) => {
      for (const [dx, dy] of [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const cutsCorner = dx !== 0 && dy !== 0 && (has(x + dx, y) || has(x, y + dy));
        if (has(x + dx, y + dy) && !cutsCorner) strokes.push([pointAt(x, y), pointAt(x + dx, y + dy)]);
      }
    });
    return strokes;
  });
}

/** Each pixel is shaded by its distance from the nearest stroke, which gives smooth edges and the outline alike. */
function drawStrokes(
  strokes: readonly Stroke[],
  radius: number,
  { label, box, background, blend }: Drawing,
): void {
  const reach = radius + outlineWidthOf(label) + 0.5;
  const distances = new Float32Array(box.width * box.height).fill(Infinity);
  const indexOf = (x: number, y: number) => (y - box.y) * box.width + x - box.x;
  for (const [from, to] of strokes) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const first = { x: Math.min(from.x, to.x) - reach, y: Math.min(from.y, to.y) - reach };
    const last = { x: Math.max(from.x, to.x) + reach, y: Math.max(from.y, to.y) + reach };
    forEachPixel(clip(first, last, box), (x, y) => {
      const [u, v] = [x + 0.5 - from.x, y + 0.5 - from.y];
      const along = Math.max(0, Math.min(1, (u * dx + v * dy) / (dx * dx + dy * dy || 1)));
      const distance = Math.sqrt((u - along * dx) ** 2 + (v - along * dy) ** 2);
      distances[indexOf(x, y)] = Math.min(distances[indexOf(x, y)], distance);
    });
  }
  forEachPixel(box, (x, y) => {
    const distance = distances[indexOf(x, y)];
    blend(x, y, background, label.alpha * Math.min(1, reach - distance));
    blend(x, y, label.colour, label.alpha * Math.min(1, radius + 0.5 - distance));
  });
}

/** Visits the pixels of a box that have an odd number of the polygon's sides to their left. */
function fill(corners: readonly Point[], box: PixelBox, visit: (x: number, y: number) => void): void {
  const sides = strokesAlong([...corners, corners[0]]);
  for (let y = box.y; y < box.y + box.height; y++) {
    const crossings = sides
      .filter(([from, to]) => from.y > y + 0.5 !== to.y > y + 0.5)
      .map(([from, to]) => Math.round(from.x + ((y + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x)))
      .sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      forEachPixel(clip({ x: crossings[at], y }, { x: crossings[at + 1], y: y + 1 }, box), visit);
    }
  }
}
