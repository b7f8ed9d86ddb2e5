/**
 * The cells of a block rule, in tiles of 16×16 that exist where there are cells.
 *
 * The tiles line up with the blocks of even generations, so those are stepped within each tile, in place. For an odd
 * generation the whole field slides one cell up and left, which lines its blocks up too, and afterwards slides back.
 * On a torus, the cells that slide over an edge come in at the opposite one, so no block ever straddles an edge.
 *
 * Positions are plain numbers, counted from the field's origin.
 */
import { bitRange, countBits, lowestBit } from "../../core/bits.ts";
import type { Position } from "../../core/bounds.ts";
import { gridOrigin } from "../../rules/alignment.ts";
import { transitionOf } from "../../rules/transition.ts";
import { LeafAssembler } from "../../tree/leaf-assembler.ts";
import type { Store } from "../../tree/store.ts";
import { LEAF_LEVEL, LEAF_SIZE } from "../../tree/tree.ts";
import type { Setting } from "../engine.ts";
import { type Field, TileMap } from "../field-engine.ts";
import { LocalBoard } from "../local-board.ts";
import { makePairTable, stepBlocks } from "./rows.ts";

const LAST = LEAF_SIZE - 1;
const ROW = 0xffff;

export const BLOCK_TILE_BYTES = 600;

/** A tile takes about as long to step as this many tiles of a SIMD engine. */
const TILE_COST = 8;

/** In generations. */
const PRUNE_EVERY = 32;

class Tile {
  /** Its position, counted in tiles. */
  readonly column: number;
  readonly row: number;
  rows = new Int32Array(LEAF_SIZE);
  /** The rows as they were before a slide. */
  before = new Int32Array(LEAF_SIZE);

  constructor(column: number, row: number) {
    this.column = column;
    this.row = row;
  }
}

export class BlockField implements Field {
  /** It is the corner of a block of even generations. */
  readonly origin: Position;
  readonly tiles = new TileMap((column, row) => new Tile(column, row));
  private readonly tables: readonly Uint8Array[];
  private readonly board: LocalBoard;
  private phase: number;
  private steps = 0;

  constructor({ rule, topology }: Setting, near: Position, generation: bigint) {
    const even = gridOrigin(topology);
    this.origin = { x: near.x - ((near.x - even.x) & 1n), y: near.y - ((near.y - even.y) & 1n) };
    this.tables = transitionOf(rule, "blocks").tables.map(makePairTable);
    this.board = new LocalBoard(topology, this.origin);
    this.phase = Number(generation & 1n);
  }

  get stepCost(): number {
    return TILE_COST * this.tiles.size;
  }

  get population(): number {
    let population = 0;
    for (const { rows } of this.tiles.values()) for (const cells of rows) population += countBits(cells);
    return population;
  }

  addLeaf(left: number, top: number, rows: Uint16Array): void {
    for (let y = 0; y < LEAF_SIZE; y++) this.add(left, top + y, rows[y]);
  }

  makeLeaves(store: Store, leafRows: Uint16Array): LeafAssembler {
    const leaves = new LeafAssembler();
    for (const { column, row, rows } of this.tiles.values()) {
      leafRows.set(rows);
      leaves.add(column, row, store.leaf(leafRows));
    }
    return leaves;
  }

  step(): void {
    const { phase } = this;
    const { shape } = this.board;
    if (phase === 1) this.slide(-1);
    if (phase === 1 && shape === "torus") this.clearOutside();
    const pairs = this.tables[phase];
    for (const { rows } of this.tiles.values())
      for (let y = 0; y < LEAF_SIZE; y += 2) stepBlocks(pairs, rows, y, 0);
    if (phase === 1) this.slide(1);
    // On a board with an odd side, the last blocks of even generations overhang a dead edge too.
    if (shape === "plane" || (phase === 1 && shape === "torus")) this.clearOutside();
    this.phase ^= 1;
    // Moving things leave empty tiles behind.
    if (++this.steps % PRUNE_EVERY === 0) this.tiles.keepOnly(({ rows }) => rows.some(Boolean));
  }

  /** Adds up to sixteen cells of a row, with the one at x lowest. */
  private add(x: number, y: number, cells: number): void {
    const [column, row, wide] = [x >> LEAF_LEVEL, y >> LEAF_LEVEL, cells << (x & LAST)];
    if (wide & ROW) this.tiles.at(column, row).rows[y & LAST] |= wide & ROW;
    if (wide >>> LEAF_SIZE) this.tiles.at(column + 1, row).rows[y & LAST] |= wide >>> LEAF_SIZE;
  }

  /** Moves every cell down and right, or up and left. */
  private slide(way: 1 | -1): void {
    const tiles = [...this.tiles.values()];
    for (const tile of tiles) {
      const { rows, before } = tile;
      tile.rows = before;
      tile.before = rows;
      for (let y = 0; y < LEAF_SIZE; y++)
        before[y] = way === 1 ? y && (rows[y - 1] << 1) & ROW : y === LAST ? 0 : rows[y + 1] >> 1;
    }
    // The row and the column that have left each tile go to its neighbours.
    const leaving = way === 1 ? LAST : 0;
    for (const { column, row, before } of tiles) {
      if (before[leaving])
        this.add(column * LEAF_SIZE + way, row * LEAF_SIZE + leaving + way, before[leaving]);
      let beside: Tile | undefined;
      for (let y = 0; y < LEAF_SIZE; y++) {
        if (y === leaving || ((before[y] >> leaving) & 1) === 0) continue;
        beside ??= this.tiles.at(column + way, row);
        beside.rows[y + way] |= 1 << (LAST - leaving);
      }
    }
  }

  /** Moves each cell that lies off the board to the place that it stands for, or drops it if there is none. */
  private clearOutside(): void {
    const { left, top, right, bottom } = this.board;
    for (const { column, row, rows } of this.tiles.values()) {
      const [x, y] = [column * LEAF_SIZE, row * LEAF_SIZE];
      if (x >= left && y >= top && x + LAST <= right && y + LAST <= bottom) continue;
      const onBoard = bitRange(left - x, Math.min(right + 1 - x, LEAF_SIZE));
      for (let line = 0; line < LEAF_SIZE; line++) {
        let outside = y + line < top || y + line > bottom ? rows[line] : rows[line] & ~onBoard;
        rows[line] ^= outside;
        for (; outside !== 0; outside &= outside - 1) {
          const behind = this.board.cellBehind(x + lowestBit(outside), y + line);
          if (behind) this.add(behind[0], behind[1], 1);
        }
      }
    }
  }
}
