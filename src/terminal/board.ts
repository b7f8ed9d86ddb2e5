/** Paints the board: its edges, a dot for each dead cell while editing, the cells, the selection and the cursor. */
import { type Bounds, boundsOfCell, makeBounds, type Position } from "../core/bounds.ts";
import type { Scene } from "../editor/queries.ts";
import { boardAround } from "../pattern/fit.ts";
import { cellAt, outlineOf, pointOf, type Viewport, visibleBounds } from "../render/viewport.ts";
import type { Topology } from "../rules/topology.ts";
import { SCALES } from "./camera.ts";
import { type ColumnRange, paintCells } from "./cells.ts";
import { type Canvas, isInside, type ScreenBox } from "./screen/canvas.ts";

/** A scene, with the view that it was taken in. */
export interface Shot {
  readonly scene: Scene;
  readonly view: Viewport;
  readonly box: ScreenBox;
}

/** The characters that a rectangle of cells touches. In a hexagonal view it leans, so each row has its own columns. */
function charactersOf(view: Viewport, bounds: Bounds) {
  const [topLeft, topRight, , bottomLeft] = outlineOf(view, bounds);
  const top = Math.floor(topLeft.y / 2);
  const bottom = Math.max(top + 1, Math.ceil(bottomLeft.y / 2));
  const columnsAt = (row: number): ColumnRange => {
    const lean = view.hexagonal ? (2 * row + 1 - topLeft.y) / 2 : 0;
    const from = Math.floor(topLeft.x - lean);
    return [from, Math.max(from + 1, Math.ceil(topRight.x - lean))];
  };
  return {
    top,
    bottom,
    columnsIn: (row: number) => (row >= top && row < bottom ? columnsAt(row) : undefined),
    columnsAt,
  };
}

/** The board, reaching well past the screen where it is unbounded. */
function boardOf(view: Viewport, topology: Topology): Bounds {
  const { x, y, width, height } = visibleBounds(view);
  return boardAround(makeBounds(x - width, y - height, 3n * width, 3n * height), topology);
}

/** Walls are solid lines, and edges that lead somewhere are dashed. */
function paintEdges(canvas: Canvas, { view, box }: Shot, topology: Topology): void {
  const [across, down] = topology.shape === "plane" ? "─│" : "┄┆";
  const { top, bottom, columnsAt } = charactersOf(view, boardOf(view, topology));
  const style = canvas.theme.of("muted");
  for (let row = Math.max(0, top - 1); row <= Math.min(box.height - 1, bottom); row++) {
    const [from, to] = columnsAt(row);
    const [left, middle, right] =
      row < top ? `╭${across}╮` : row === bottom ? `╰${across}╯` : `${down} ${down}`;
    for (let column = Math.max(0, from - 1); column <= Math.min(box.width - 1, to); column++) {
      const glyph = column < from ? left : column === to ? right : middle;
      if (glyph !== " ") canvas.put(box.left + column, box.top + row, glyph, style);
    }
  }
}

function paintDots(canvas: Canvas, { view, box }: Shot, topology: Topology): void {
  const board = charactersOf(view, boardOf(view, topology));
  const style = canvas.theme.of("faint");
  for (let row = 0; row < box.height; row++) {
    const first = cellAt(view, 0.5, 2 * row + 0.5);
    const corner = pointOf(view, first.x, first.y);
    const [from, to] = board.columnsIn(row) ?? [0, 0];
    if (Math.round(corner.y / 2) !== row) continue;
    for (let column = Math.round(corner.x); column < Math.min(to, box.width); column += view.scale) {
      if (column >= Math.max(0, from)) canvas.put(box.left + column, box.top + row, "·", style);
    }
  }
}

/** Brackets around the cell, filled if it is alive. Where a cell is smaller than that, its character is marked. */
function paintCursor(canvas: Canvas, { view, box }: Shot, cursor: Position): void {
  const { theme } = canvas;
  const { top, bottom, columnsAt } = charactersOf(view, boundsOfCell(cursor));
  const mark = (column: number, row: number, glyph: string) => {
    if (!isInside(box, column, row)) return;
    const inverse = !" ·.░".includes(canvas.glyphs[row * canvas.width + column]);
    canvas.put(column, row, glyph, theme.style({ ink: theme.colours.accent, bold: true, inverse }));
  };
  const hasRoom = view.scale >= SCALES.block;
  for (let row = top; row < bottom; row++) {
    const [from, to] = columnsAt(row);
    mark(box.left + from, box.top + row, hasRoom ? "[" : "+");
    if (hasRoom) mark(box.left + to - 1, box.top + row, "]");
  }
}

export function paintBoard(canvas: Canvas, shot: Shot, cursor: Position | undefined): void {
  const { scene, view, box } = shot;
  const { topology, selection, population } = scene.status;
  if (topology.shape !== "infinite") paintEdges(canvas, shot, topology);
  if (view.scale >= SCALES.block && (cursor || population === 0n)) paintDots(canvas, shot, topology);
  const selectedIn = selection ? charactersOf(view, selection).columnsIn : undefined;
  paintCells(canvas, box, view, scene, scene.status, selectedIn);
  if (cursor && !scene.status.floating) paintCursor(canvas, shot, cursor);
}
