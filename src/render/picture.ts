/** What PNG, GIF and SVG share: their options, which cells a picture shows, and how large. */

import { type Bounds, makeBounds, max, uniteBounds } from "../core/bounds.ts";
import { LimitError, UsageError } from "../core/errors.ts";
import type { Language } from "../core/language.ts";
import type { Task } from "../core/task.ts";
import { type Snapshot, Universe } from "../engines/universe.ts";
import { boundsOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { firstCell, type Topology } from "../rules/topology.ts";
import { FADE, hasAges, recordPhasesTask } from "./ages.ts";
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from "./limits.ts";
import { badNumber, noAges, tooManyPixels } from "./messages.ts";
import type { Colour } from "./palette.ts";
import { withRoomForLabels } from "./picture-labels.ts";
import type { Colouring, Theme } from "./themes.ts";
import { centreOn, gridOf, MAX_SCALE, makeViewport, pan, rowHeightOf, type Viewport } from "./viewport.ts";

export interface Pixels {
  readonly width: number;
  readonly height: number;
}

export interface PictureOptions {
  /** Light, if left out. */
  readonly theme?: Theme;
  /** What the colour of a cell tells. Its state, if left out. */
  readonly colour?: Colouring;
  /** The size of the whole picture. The cells lie in its middle, as large as fits unless `scale` is given. */
  readonly pixels?: Pixels;
  /** Writes the generation at the foot. */
  readonly counter?: boolean;
  /** Of the counter, a legend and captions. Outside a browser, a PNG or a GIF has no kanji for them. */
  readonly language?: Language;
  /** The generations that lead up to the pattern and end with it, from which ages are known: see `withPhasesTask`. */
  readonly phases?: readonly Pattern[];
  /** Draws lines between cells, if they are at least 6 pixels wide. */
  readonly grid?: boolean;
  /** Pixels a cell, up to 128. Below 1, a pixel is shaded by how full it is. Left out, it suits the pattern. */
  readonly scale?: number;
  /** The cells to show. Left out: a bounded board, or else the pattern with a margin. */
  readonly bounds?: Bounds;
  /** False leaves out the labels and arrows of the pattern's script. */
  readonly labels?: boolean;
}

/** The length in pixels that a picture aims at, and the most that it takes to give each cell a pixel. */
export interface PictureSize {
  readonly usual: number;
  readonly largest: number;
}

const STILL_SIZE: PictureSize = { usual: 800, largest: 2048 };
const LARGEST_USUAL_SCALE = 32;

/** A board wider than this would dwarf the pattern on it, so it is framed as the infinite plane is. */
const LARGEST_SHOWN_BOARD = 2048;

const EMPTY_AREA = makeBounds(-4, -4, 8, 8);

/** Whether a picture shows a board from edge to edge in a direction in which it has this many cells. */
export const isShownWhole = (side: number): boolean => side > 0 && side <= LARGEST_SHOWN_BOARD;

/** The cells to show around a pattern's bounds: a margin, or from edge to edge where the board has edges. */
export function surroundings(bounds: Bounds | null, topology: Topology): Bounds {
  const { x, y, width, height } = bounds ?? EMPTY_AREA;
  const margin = max(2n, max(width, height) / 50n);
  const span = (start: bigint, length: bigint, side: number) =>
    isShownWhole(side) ? [BigInt(firstCell(side)), BigInt(side)] : [start - margin, length + 2n * margin];
  const [left, across] = span(x, width, topology.width);
  const [top, down] = span(y, height, topology.height);
  return makeBounds(left, top, across, down);
}

export function checkWhole(option: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new UsageError(badNumber(option, value, least, most));
}

/** Whether cells are to be coloured by age or change. Throws if their rule has no such colours. */
export function showsAges({ rule }: Pattern, { colour = "state" }: PictureOptions): boolean {
  if (colour !== "state" && !hasAges(rule)) throw new UsageError(noAges(rule));
  return colour !== "state";
}

/** Adds the `phases` that the options need, by running on from an earlier generation of the same pattern. */
export function* withPhasesTask<Options extends PictureOptions>(
  pattern: Pattern,
  earlier: Pattern | undefined,
  options: Options,
): Task<Options> {
  if (!showsAges(pattern, options) || !earlier) return options;
  // The phases are the snapshots of this universe, so it lives for as long as they do.
  const phases: Snapshot[] = [];
  yield* recordPhasesTask(new Universe(earlier, { threads: 1 }), pattern.generation, phases);
  return { ...options, phases };
}

/** The viewport of a PNG or an SVG. */
export function stillView(pattern: Pattern, options: PictureOptions): Viewport {
  const { bounds, labels = true, phases = [] } = options;
  const viewOf = (area: Bounds) => pictureView(pattern, area, options, STILL_SIZE);
  if (bounds) return viewOf(bounds);
  const withTrails = [pattern, ...phases.slice(-FADE)].flatMap((phase) => boundsOf(phase) ?? []);
  const area = surroundings(withTrails.length > 0 ? withTrails.reduce(uniteBounds) : null, pattern.topology);
  return viewOf(labels ? withRoomForLabels(pattern, area, viewOf) : area);
}

/** The viewport of a picture that shows exactly these cells or, at a size in pixels, has them in its middle. */
export function pictureView(
  pattern: Pattern,
  area: Bounds,
  { scale, pixels }: PictureOptions,
  size: PictureSize,
): Viewport {
  if (scale !== undefined && !(scale > 0 && scale <= MAX_SCALE)) {
    throw new UsageError(badNumber("scale", scale, 0, MAX_SCALE));
  }
  checkPixels(pixels);
  const grid = gridOf(pattern);
  const down = Number(area.height) * rowHeightOf(grid);
  const across = Number(area.width) + (grid.hexagonal ? (down + 1) / 2 : grid.triangles ? 1 : 0);
  const most = pixels && Math.min(MAX_SCALE, pixels.width / across, pixels.height / down);
  // Whole pixels keep all cells the same size.
  const chosen = scale ?? (most ? Math.floor(most) || most : usualScale(Math.max(across, down), size));
  const [usualWidth, usualHeight] = [across, down].map((cells) => Math.max(1, Math.ceil(cells * chosen)));
  const { width, height } = pixels ?? { width: usualWidth, height: usualHeight };
  checkSizeLimit({ width, height });
  const view = centreOn(makeViewport(width, height, { scale: chosen, ...grid }), area);
  // An odd number of spare pixels would put the edges of cells in the middle of pixels.
  return pan(view, ((width - usualWidth) % 2) / 2, ((height - usualHeight) % 2) / 2);
}

export function checkSizeLimit({ width, height }: Pixels): void {
  if (Math.max(width, height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS) return;
  throw new LimitError(tooManyPixels(MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS));
}

export function checkPixels(pixels: Pixels | undefined): void {
  checkWhole("width", pixels?.width, 1, MAX_PICTURE_SIDE);
  checkWhole("height", pixels?.height, 1, MAX_PICTURE_SIDE);
}

function usualScale(cells: number, { usual, largest }: PictureSize): number {
  if (cells > largest) return 2 ** Math.floor(Math.log2(largest / cells));
  return Math.max(1, Math.min(LARGEST_USUAL_SCALE, Math.floor(usual / cells)));
}

/** A picture as indices into a table of at most 256 colours. */
export interface IndexedPicture {
  readonly pixels: Uint8Array;
  readonly colours: readonly Colour[];
}
