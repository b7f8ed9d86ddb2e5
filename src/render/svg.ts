import { LimitError } from "../core/errors.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { GRID_SCALE, HEXAGON } from "./board.ts";
import { boardMask, frameOf, wordsOver } from "./draw.ts";
import { type Frame, placeFrame } from "./frame.ts";
import { LINE_HEIGHT, labelBox, outlineWidthOf, type PlacedLabel } from "./labels.ts";
import { tooManyShapes } from "./messages.ts";
import { type Colour, coloursOf, cssColour } from "./palette.ts";
import { type PictureOptions, stillView } from "./picture.ts";
import { cornersOfRun, listGridLines } from "./triangles.ts";
import { pointsDown } from "./viewport.ts";

/** Everything that XML cannot hold, even as a reference: most control characters, and halves of surrogate pairs. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A shape takes up to 80 characters, and a string holds about 500 million. Every picture of the default size fits. */
const MAX_SHAPES = 5_000_000;

/** A pattern as the text of an SVG file, with its name as the title and its comments as the description. */
export function renderSvg(pattern: Pattern, options: PictureOptions = {}): string {
  const view = stillView(pattern, options);
  const { frame, palette } = frameOf(pattern, view, options);
  const { left, top, size, rowHeight } = placeFrame(frame, view);
  /** Undefined unless the samples are triangles. */
  const startsDown =
    view.triangles && frame.kind === "states" ? pointsDown(view, frame.x, frame.y) : undefined;
  const isSlanted = hasHexagons(frame) || startsDown !== undefined;
  const onBoard = boardMask(frame, pattern.topology, view);
  const bounded = pattern.topology.shape !== "infinite";
  const shapes = countShapes(frame, frame.samples) + (bounded ? countShapes(frame, onBoard) : 0);
  if (shapes > MAX_SHAPES) throw new LimitError(tooManyShapes(MAX_SHAPES));
  const description = [pattern.author ?? [], pattern.comments].flat().join("\n");

  const fills = (values: Uint8Array, colourOf: (value: number) => number) =>
    [...outlines(frame, values, colourOf, startsDown)].map(
      ([colour, path]) => `<path fill="${cssColour(colour)}" d="${path}"/>`,
    );
  const colours = coloursOf(palette, frame.kind);
  const { width, height } = view;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    pattern.name ? `<title>${escapeXml(pattern.name)}</title>` : [],
    description ? `<desc>${escapeXml(description)}</desc>` : [],
    `<rect width="${width}" height="${height}" fill="${cssColour(bounded ? palette.outside : palette.background)}"/>`,
    `<g transform="translate(${short(left)} ${short(top)}) scale(${[...new Set([size, rowHeight])].map(short).join(" ")})"${isSlanted ? "" : ' shape-rendering="crispEdges"'}>`,
    bounded ? fills(onBoard, () => palette.background) : [],
    fills(frame.samples, (value) => colours[value]),
    options.grid && view.scale >= GRID_SCALE
      ? `<path fill="none" stroke="${cssColour(palette.boldGrid)}" stroke-width="${short(1 / size)}" d="${gridLines(frame, onBoard, startsDown)}"/>`
      : [],
    "</g>",
    wordsOver(pattern, view, palette.background, options).map((label) =>
      spellLabel(label, palette.background),
    ),
    "</svg>\n",
  ]
    .flat()
    .join("\n");
}

function spellLabel(label: PlacedLabel, background: Colour): string {
  const [ink, ground] = [label.colour, background].map(cssColour);
  const outline = 2 * outlineWidthOf(label);
  const group = (content: string) =>
    `<g opacity="${short(label.alpha)}" stroke-linejoin="round" stroke-linecap="round">${content}</g>`;
  if ("paths" in label) {
    const d = label.paths
      .map((path) => `M${path.map(({ x, y }) => `${short(x)} ${short(y)}`).join(" ")}`)
      .join("");
    const stroke = (colour: string, width: number) =>
      `<path fill="none" stroke="${colour}" stroke-width="${short(width)}" d="${d}"/>`;
    return group(
      label.isFilled
        ? `<path fill="${ink}" d="${d}"/>`
        : stroke(ground, label.size + outline) + stroke(ink, label.size),
    );
  }
  const {
    points: [{ x, y }],
    lines,
    size,
    angle,
    align,
  } = label;
  const { left, right } = labelBox({ ...label, angle: 0 });
  const spans = lines.map((line, index) => {
    // A baseline lies about a third of the font's size below the middle of its line.
    const baseline = ((index - (lines.length - 1) / 2) * LINE_HEIGHT + 0.35) * size;
    return `<tspan x="${short((align - 0.5) * (right - left))}" y="${short(baseline)}">${escapeXml(line)}</tspan>`;
  });
  const font = `font-family="sans-serif" font-weight="600" font-size="${short(size)}" text-anchor="${["start", "middle", "end"][2 * align]}"`;
  const paint = `fill="${ink}" stroke="${ground}" stroke-width="${short(outline)}" paint-order="stroke"`;
  const place = `translate(${short(x)} ${short(y)}) rotate(${short((angle * 180) / Math.PI)})`;
  return group(`<text transform="${place}" ${font} ${paint}>${spans.join("")}</text>`);
}

const hasHexagons = (frame: Frame): boolean => frame.hexagonal && frame.kind === "states";

const short = (value: number): number => Number(value.toFixed(4));

export function escapeXml(text: string): string {
  return text.replace(NOT_XML, "\ufffd").replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function countShapes(frame: Frame, samples: Uint8Array): number {
  const merges = !hasHexagons(frame);
  let count = 0;
  for (let index = 0; index < samples.length; index++) {
    if (samples[index] !== 0 && !(merges && samples[index] === samples[index - 1])) count++;
  }
  return count;
}

/** One path for each colour, around the samples whose value is not 0. Squares or triangles in a row merge into one shape. */
function outlines(
  frame: Frame,
  values: Uint8Array,
  colourOf: (value: number) => number,
  startsDown?: boolean,
): Map<number, string> {
  const paths = new Map<number, string>();
  const hexagons = hasHexagons(frame);
  for (let row = 0; row < frame.rows; row++) {
    const line = values.subarray(row * frame.columns, (row + 1) * frame.columns);
    const stagger = frame.hexagonal ? (row & 1) / 2 : 0;
    const pieces = new Map<number, string[]>();
    for (let column = 0, end = 1; column < line.length; column = end++) {
      if (line[column] === 0) continue;
      while (!hexagons && line[end] === line[column]) end++;
      const [x, length] = [column - stagger, end - column];
      const colour = colourOf(line[column]);
      if (!pieces.has(colour)) pieces.set(colour, []);
      const shape =
        startsDown === undefined
          ? `M${x} ${row}h${length}v1h${-length}z`
          : `M${cornersOfRun(x, row, length, startsDown === ((x + row) % 2 === 0))
              .flat()
              .join(" ")}z`;
      pieces.get(colour)?.push(hexagons ? hexagonAt(x, row) : shape);
    }
    // Joining a row at a time keeps a large picture from being held as millions of small strings.
    for (const [colour, list] of pieces) paths.set(colour, (paths.get(colour) ?? "") + list.join(""));
  }
  return paths;
}

function hexagonAt(x: number, y: number): string {
  return `M${HEXAGON.map(([dx, dy]) => `${x + dx} ${short(y + dy)}`).join(" ")}z`;
}

function gridLines(frame: Frame, onBoard: Uint8Array, startsDown?: boolean): string {
  if (frame.hexagonal) return outlines(frame, onBoard, () => 0).get(0) ?? "";
  const [first, last] = [onBoard.indexOf(1), onBoard.lastIndexOf(1)];
  if (first < 0) return "";
  const [left, right] = [first % frame.columns, (last % frame.columns) + 1];
  const [top, bottom] = [Math.floor(first / frame.columns), Math.floor(last / frame.columns) + 1];
  if (startsDown !== undefined) {
    const lines = listGridLines(right - left, bottom - top, startsDown === ((left + top) % 2 === 0));
    return lines.map((ends) => `M${ends.map(([x, y]) => `${left + x} ${top + y}`).join(" ")}`).join("");
  }
  let path = "";
  for (let x = left; x <= right; x++) path += `M${x} ${top}V${bottom}`;
  for (let y = top; y <= bottom; y++) path += `M${left} ${y}H${right}`;
  return path;
}
