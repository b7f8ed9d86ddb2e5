/**
 * A grid runs one soup after another. The general engines pay for any size and any number of states; a soup is a few
 * small patches of chaos, and runs much faster on small tiles at fixed addresses.
 *
 * A tile holds two generations. One that did not change, and beside which nothing changed, sleeps, so still lifes and
 * blinkers cost nothing. Only even generations can be seen from outside. Boxes are rounded out to whole tiles.
 */
import { type Box, type Cells, STRIDE, sortCells } from "../../analysis/parts.ts";
import { lowestBit } from "../../core/bits.ts";
import type { Rule } from "../../rules/rule.ts";
import { planesFor } from "../../tree/tree.ts";
import { compile, instantiate, makeMemory } from "../../wasm/module.ts";
import {
  columnOf,
  EAST,
  ENTRY,
  EVEN,
  listEnd,
  listStart,
  memoryFor,
  ODD,
  rowOf,
  rowsOf,
  SOUP_TILE_SIZE,
  SOUTH,
  TILE_BITS,
  TILES_ACROSS,
  tileAt,
  USED,
} from "./layout.ts";
import { type SoupGridProgram, soupGridProgram } from "./program.ts";

/** Nothing checks the rim while the grid runs, so it runs this long at most between two looks at `hasRoom`. */
export const MAX_STEP = 32;

/** Cell (0, 0) is the corner of the middle tile. */
const MIDDLE = TILES_ACROSS / 2;

/** How far from the middle cells may be: what one step can add, and the tiles beside those, stay in memory. */
export const RADIUS = (MIDDLE - 4) * SOUP_TILE_SIZE - MAX_STEP;

/** The column or row of the tiles that hold a coordinate, and the first coordinate that they hold. */
const placeOf = (coordinate: number): number => (coordinate >> TILE_BITS) + MIDDLE;
const cornerOf = (place: number): number => (place - MIDDLE) * SOUP_TILE_SIZE;

/** The outermost columns and rows of a block of tiles. It is not a `Box`, as some of those hold fractions, which slows all. */
interface Block {
  west: number;
  north: number;
  east: number;
  south: number;
}

interface RowReader {
  /** Bit i is the cell (x + i, y). */
  addRow(x: number, y: number, bits: number, parity: number): void;
}

export class SoupGrid {
  /** The bits of a state. */
  readonly planes: number;
  private readonly program: SoupGridProgram;
  private readonly flags: Uint8Array;
  private readonly rows: Uint16Array;
  private readonly words: Int32Array;
  /** The outermost used tiles, among the first `measured` on their list. */
  private readonly extent: Block = { west: 0, north: 0, east: 0, south: 0 };
  private measured = 0;

  /** The rule has a table of 3×3 cells and no B0. */
  constructor(rule: Rule) {
    this.planes = planesFor(rule.states);
    const memory = makeMemory(memoryFor(this.planes));
    this.program = instantiate(
      compile({ name: `soup grid for ${rule.id}`, write: () => soupGridProgram(rule) }),
      memory,
    );
    this.flags = new Uint8Array(memory.buffer);
    this.rows = new Uint16Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.clear();
  }

  /** Whether everything has period 1 or 2. */
  get isAsleep(): boolean {
    return this.length(EVEN) === 0;
  }

  /** Whether all is far enough from the rim to step again. */
  get hasRoom(): boolean {
    const { west, north, east, south } = this.extent;
    return Math.max(-cornerOf(Math.min(west, north)), cornerOf(Math.max(east, south))) <= RADIUS;
  }

  get population(): number {
    return this.program.population();
  }

  /** How many tiles have been reached. They are numbered from 0, in the order in which they were. */
  get tileCount(): number {
    return this.length(USED);
  }

  boxOfTile(index: number): Box {
    const tile = this.entry(USED, index);
    const left = cornerOf(columnOf(tile));
    const top = cornerOf(rowOf(tile));
    return { left, top, right: left + SOUP_TILE_SIZE - 1, bottom: top + SOUP_TILE_SIZE - 1 };
  }

  clear(): void {
    this.program.clear();
    const extent = this.extent;
    extent.west = extent.north = extent.east = extent.south = MIDDLE;
    this.measured = 0;
  }

  /** Runs an even number of generations, up to MAX_STEP. */
  step(generations: number): void {
    this.program.step(generations / 2);
    this.measure();
  }

  /** Flips the cells of up to 16 bits, from (x, y) rightwards. They lie in one tile, within RADIUS. */
  flipRow(x: number, y: number, bits: number, plane = 0): void {
    if (bits === 0) return;
    const tile = tileAt(placeOf(x), placeOf(y));
    this.rows[rowAddress(tile, y & (SOUP_TILE_SIZE - 1), EVEN, plane)] ^= bits << (x & (SOUP_TILE_SIZE - 1));
    // An edited tile does not follow from the odd generation, so it must be written anew even if that stays the same.
    if (this.flags[tile + ODD]) return;
    this.list(ODD, tile);
    this.list(USED, tile);
    for (const distance of [0, SOUTH, EAST, SOUTH + EAST]) this.list(EVEN, tile - distance);
    this.measure();
  }

  /** Takes away cells that are there, or adds cells where there are none. */
  flip(cells: Cells): void {
    for (let plane = 0; plane < this.planes; plane++)
      for (let i = 0; i < cells.length; i += STRIDE)
        this.flipRow(cells[i], cells[i + 1], (cells[i + 2] >> plane) & 1, plane);
  }

  populationIn(box: Box): number {
    const { west, north, east, south } = this.tilesIn(box);
    if (west > east || north > south) return 0;
    return this.program.count(tileAt(west, north), east - west + 1, south - north + 1);
  }

  cellsIn(box: Box): Cells {
    const { west, north, east, south } = this.tilesIn(box);
    const cells: number[] = [];
    for (let row = north; row <= south; row++) {
      // Most tiles are empty, and the others are read side by side to keep the cells in order.
      const columns: number[] = [];
      let live = 0;
      for (let column = west; column <= east; column++) {
        const own = this.program.liveRows(tileAt(column, row), EVEN);
        if (own !== 0) columns.push(column);
        live |= own;
      }
      for (; live !== 0; live &= live - 1) {
        const y = lowestBit(live);
        for (const column of columns)
          this.listRow(cells, rowAddress(tileAt(column, row), y), cornerOf(column), cornerOf(row) + y);
      }
    }
    return cells;
  }

  /** The cells now (parity 0), or one generation ago (parity 1) if nothing has been flipped since the last step. */
  cells(parity = EVEN): Cells {
    const cells: number[] = [];
    for (let index = 0, count = this.tileCount; index < count; index++) {
      const tile = this.entry(USED, index);
      const left = cornerOf(columnOf(tile)) + parity;
      const top = cornerOf(rowOf(tile)) + parity;
      for (let live = this.program.liveRows(tile, parity); live !== 0; live &= live - 1)
        this.listRow(cells, rowAddress(tile, lowestBit(live), parity), left, top + lowestBit(live));
    }
    return sortCells(cells);
  }

  /** The same cells of a two-state rule, as rows in no order. */
  read(parity: number, reader: RowReader): void {
    for (let index = 0, count = this.tileCount; index < count; index++) {
      const tile = this.entry(USED, index);
      const left = cornerOf(columnOf(tile)) + parity;
      const top = cornerOf(rowOf(tile)) + parity;
      for (let live = this.program.liveRows(tile, parity); live !== 0; live &= live - 1) {
        const y = lowestBit(live);
        reader.addRow(left, top + y, this.rows[rowAddress(tile, y, parity)], parity);
      }
    }
  }

  /** A hash of the first plane of the tiles that are awake. It repeats when all that still changes is oscillating. */
  fingerprint(): number {
    let sum = 0;
    for (let index = 0; index < this.length(EVEN); index++) {
      const tile = this.entry(EVEN, index);
      let hash = tile;
      for (let y = 0; y < SOUP_TILE_SIZE; y++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ this.rows[rowAddress(tile, y)], 0x9e3779b1);
      sum = (sum + hash) | 0;
    }
    return sum;
  }

  /** Adds the cells of one row of a tile, which starts at (left, y), to a list. */
  private listRow(cells: number[], address: number, left: number, y: number): void {
    const { rows, planes } = this;
    let occupied = rows[address];
    for (let plane = 1; plane < planes; plane++) occupied |= rows[address + plane * PLANE_ROWS];
    for (; occupied !== 0; occupied &= occupied - 1) {
      const x = lowestBit(occupied);
      let state = 0;
      for (let plane = 0; plane < planes; plane++)
        state |= ((rows[address + plane * PLANE_ROWS] >> x) & 1) << plane;
      cells.push(left + x, y, state);
    }
  }

  private length(list: number): number {
    return (this.words[listEnd(list) / 4] - listStart(list)) >> 2;
  }

  private entry(list: number, index: number): number {
    return this.words[listStart(list) / 4 + index] - list;
  }

  private list(list: number, tile: number): void {
    if (this.flags[tile + list]) return;
    this.flags[tile + list] = 1;
    this.words[this.words[listEnd(list) / 4] / 4] = tile + list;
    this.words[listEnd(list) / 4] += ENTRY;
  }

  private measure(): void {
    const extent = this.extent;
    for (; this.measured < this.tileCount; this.measured++) {
      const tile = this.entry(USED, this.measured);
      extent.west = Math.min(extent.west, columnOf(tile));
      extent.east = Math.max(extent.east, columnOf(tile));
      extent.north = Math.min(extent.north, rowOf(tile));
      extent.south = Math.max(extent.south, rowOf(tile));
    }
  }

  /** The columns and rows of the tiles that a box touches, as far as any have been used. */
  private tilesIn({ left, top, right, bottom }: Box): Block {
    const extent = this.extent;
    return {
      west: Math.max(placeOf(left), extent.west),
      north: Math.max(placeOf(top), extent.north),
      east: Math.min(placeOf(right), extent.east),
      south: Math.min(placeOf(bottom), extent.south),
    };
  }
}

/** Where a row of a tile is, and how far it is from one plane to the next, counted in rows. */
const rowAddress = (tile: number, y: number, parity = EVEN, plane = 0): number =>
  ((tile + rowsOf(parity, y & 1, plane)) >> 1) + (y >> 1);

const PLANE_ROWS = rowAddress(0, 0, EVEN, 1) - rowAddress(0, 0);
