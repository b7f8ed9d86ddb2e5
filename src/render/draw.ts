/** Draws a picture's cells, grid and labels as pixels. An SVG uses the same frame, mask and labels. */
import { finish } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Topology } from "../rules/topology.ts";
import { agesOverTask } from "./ages.ts";
import { boardWithin, GRID_SCALE } from "./board.ts";
import { placeCounter } from "./counter.ts";
import type { Frame } from "./frame.ts";
import { drawLabels, withLabelColours } from "./label-raster.ts";
import { legible, type PlacedLabel } from "./labels.ts";
import { type Colour, coloursOf, distanceBetween, type Palette } from "./palette.ts";
import { type IndexedPicture, type PictureOptions, showsAges } from "./picture.ts";
import { labelInksOf, labelsIn } from "./picture-labels.ts";
import { forEachPixelRow } from "./raster.ts";
import { renderFrame } from "./sample.ts";
import { agePalette, themedPalette } from "./themes.ts";
import { type Viewport, visibleBounds } from "./viewport.ts";

/** Two of the 256 colours go to the grid and the outside. The last two states or shades borrow their nearest. */
const MOST_CELL_COLOURS = 254;

/** The samples of a picture and their colours. An animation keeps its own `ages`. */
export function frameOf(
  pattern: Pattern,
  view: Viewport,
  options: PictureOptions,
  ages = showsAges(pattern, options) ? finish(agesOverTask(options.phases ?? [pattern], view)) : undefined,
): { frame: Frame; palette: Palette } {
  const { theme = "light", colour = "state" } = options;
  return ages
    ? { frame: ages, palette: agePalette(pattern.rule, theme, colour) }
    : { frame: renderFrame(pattern.tree, view), palette: themedPalette(pattern.rule, theme) };
}

/** The labels and the counter that the options ask for. */
export function wordsOver(
  pattern: Pattern,
  view: Viewport,
  background: Colour,
  { labels = true, counter, language }: PictureOptions,
): PlacedLabel[] {
  return [
    ...(labels ? labelsIn(pattern, view, background) : []),
    ...(counter ? [placeCounter(pattern.generation, view, background, language)] : []),
  ];
}

/** Draws what a viewport shows of a pattern. Its table of colours is the same in every generation. */
export function drawPicture(
  pattern: Pattern,
  view: Viewport,
  options: PictureOptions,
  ages?: Frame,
): IndexedPicture {
  const { frame, palette } = frameOf(pattern, view, options, ages);
  const wanted = coloursOf(palette, frame.kind);
  const cellColours = wanted.slice(0, MOST_CELL_COLOURS);
  const indexOf = wanted.map((colour, value) => {
    if (value < MOST_CELL_COLOURS) return value;
    const distances = cellColours.map((other) => distanceBetween(colour, other));
    return distances.lastIndexOf(Math.min(...distances.slice(1)));
  });
  const [gridIndex, outsideIndex] = [cellColours.length, cellColours.length + 1];
  const onBoard = boardMask(frame, pattern.topology, view);
  const inks = frame.samples.map((value, index) =>
    value > 0 || onBoard[index] ? indexOf[value] : outsideIndex,
  );

  const grid = options.grid && view.scale >= GRID_SCALE;
  const pixels = new Uint8Array(view.width * view.height);
  const above = new Int32Array(view.width);
  forEachPixelRow(frame, view, (y, indices) => {
    const row = pixels.subarray(y * view.width, (y + 1) * view.width);
    for (let x = 0; x < row.length; x++) row[x] = inks[indices[x]];
    if (!grid) return;
    // A line runs wherever the cell changes, which outlines every shape of cell alike.
    for (let x = 0; x < row.length; x++) {
      const isEdge = (x > 0 && indices[x] !== indices[x - 1]) || (y > 0 && indices[x] !== above[x]);
      if (isEdge && row[x] !== outsideIndex) row[x] = gridIndex;
    }
    above.set(indices);
  });
  const plain = [...cellColours, palette.boldGrid, palette.outside];
  const { background } = palette;
  const wordInks = [
    ...(options.counter ? [legible(undefined, background)] : []),
    ...(options.labels === false ? [] : labelInksOf(pattern, background)),
  ];
  const colours = withLabelColours(plain, wordInks, background);
  drawLabels({ ...view, pixels, colours }, wordsOver(pattern, view, background, options), background);
  return { pixels, colours };
}

/** For each sample of a frame, 1 if any of it lies on the board. */
export function boardMask(frame: Frame, topology: Topology, view: Viewport): Uint8Array {
  const mask = new Uint8Array(frame.samples.length);
  const board = boardWithin(topology, visibleBounds(view));
  if (!board) return mask;
  const sampleOf = (offset: bigint) => Number(offset >> BigInt(frame.level));
  const [left, right] = [board.x, board.x + board.width - 1n].map((x) => sampleOf(x - frame.x));
  const [top, bottom] = [board.y, board.y + board.height - 1n].map((y) => sampleOf(y - frame.y));
  for (let row = top; row <= bottom; row++) {
    const shift = frame.hexagonal ? row >> 1 : 0;
    const line = mask.subarray(row * frame.columns, (row + 1) * frame.columns);
    line.fill(1, Math.max(0, left - shift), Math.max(0, right + 1 - shift));
  }
  return mask;
}
