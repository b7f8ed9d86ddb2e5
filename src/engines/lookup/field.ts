/**
 * A field of cells with a byte each, in which a cell is stepped only if it or a neighbour has just changed. In wires,
 * loops and machines that is few of the cells.
 *
 * The plane is cut into tiles of 16×16, which exist where there are cells. A tile also holds a copy of the ring of
 * cells around it, so stepping it reads one array. A generation has two halves. First each tile that is awake
 * changes its own cells. Then the changes along its sides are copied to its neighbours' rings, which wakes those.
 *
 * A board's edges are more copies: a cell on an edge is also written to the places just outside that stand for it,
 * and no cell outside the board is ever stepped. Positions are plain numbers, counted from the field's origin.
 */
import { bitRange, lowestBit } from "../../core/bits.ts";
import type { Position } from "../../core/bounds.ts";
import { LeafAssembler } from "../../tree/leaf-assembler.ts";
import type { Store } from "../../tree/store.ts";
import { LEAF_LEVEL, LEAF_SIZE } from "../../tree/tree.ts";
import type { Setting } from "../engine.ts";
import { type Field, TileMap } from "../field-engine.ts";
import { LocalBoard } from "../local-board.ts";
import { makeLeafWords, planesToWords, ROW_WORDS, wordsToPlanes } from "./bytes.ts";
import { cachesOf, type TransitionCache } from "./cache.ts";

const LAST = LEAF_SIZE - 1;
/** A tile's side with its ring. */
const STRIDE = LEAF_SIZE + 2;

export const BYTE_TILE_BYTES = 1000;

/** A tile takes about as long to step as this many tiles of a SIMD engine. */
const TILE_COST = 16;

const indexOf = (x: number, y: number): number => (y + 1) * STRIDE + x + 1;

/** The first and the last column or row. */
const SIDES = 1 | (1 << LAST);

/** 0 for 0 and 1 for any other byte, with no branch. */
const isSet = (byte: number): number => (byte + 0xff) >> 8;

/** A cell of a tile. */
type Place = readonly [tile: ByteTile, x: number, y: number];

class ByteTile {
  /** Its position, counted in tiles. */
  readonly column: number;
  readonly row: number;
  /** One spare byte lets any three cells be read as a word. */
  readonly cells = new DataView(new ArrayBuffer(STRIDE * STRIDE + 1));
  /** For each row from that of the ring, a bit for each column from that of the ring: whether the cell just changed. */
  readonly changed = new Int32Array(STRIDE);
  /** For a rule with two phases: the same for the generation before. */
  changedBefore: Int32Array | undefined;
  /** The 3×3 tiles around it in reading order, as far as they have been needed. */
  readonly around = new Array<ByteTile | undefined>(9).fill(undefined);
  /** A bit for each of its columns and rows that is on the board, and for each that is on a joined edge. */
  readonly columns: number;
  readonly rows: number;
  readonly edgeColumns: number = 0;
  readonly edgeRows: number = 0;
  /** For its cells on such an edge, the places outside the board that stand for them. */
  images: Place[][] | undefined;
  isAwake = false;
  /** Where its changes end in the list of a generation. */
  changesEnd = 0;
  /** The leaf of the store that holds these cells. It is forgotten when they change. */
  leaf: number | undefined;

  constructor(column: number, row: number, { shape, left, top, right, bottom }: LocalBoard) {
    const [x, y] = [column * LEAF_SIZE, row * LEAF_SIZE];
    const between = (first: number, last: number): number => bitRange(first, Math.min(last + 1, LEAF_SIZE));
    this.column = column;
    this.row = row;
    this.columns = between(left - x, right - x);
    this.rows = between(top - y, bottom - y);
    if (shape === "plane") return;
    this.edgeColumns = between(left - x, left - x) | between(right - x, right - x);
    this.edgeRows = between(top - y, top - y) | between(bottom - y, bottom - y);
  }

  /** Fills `words` with its cells that are on the board. */
  read(words: Int32Array): Int32Array {
    for (let at = 0; at < words.length; at++) {
      const x = 4 * (at % ROW_WORDS);
      const y = Math.floor(at / ROW_WORDS);
      const kept = this.rows & (1 << y) ? (this.columns >> x) & 15 : 0;
      words[at] = this.cells.getInt32(indexOf(x, y), true) & (((kept * 0x20_4081) & 0x0101_0101) * 0xff);
    }
    return words;
  }
}

export class ByteField implements Field {
  readonly origin: Position;
  readonly tiles: TileMap<ByteTile>;
  population = 0;
  private readonly caches: readonly TransitionCache[];
  private phase: number;
  private readonly board: LocalBoard;
  private awake: ByteTile[] = [];
  /** The changes that are still to be copied, tile after tile. Each is a state in 8 bits, then a row and a column in 4 each. */
  private changes = new Uint16Array(1024);
  private tilesAfterPruning = 0;
  private readonly words = makeLeafWords();
  /** The store's count of collections when the tiles' leaves were made. */
  private collections = 0;

  constructor({ rule, topology }: Setting, origin: Position, generation: bigint) {
    this.origin = origin;
    this.caches = cachesOf(rule);
    this.phase = Number(generation & BigInt(this.caches.length - 1));
    this.board = new LocalBoard(topology, origin);
    this.tiles = new TileMap((column, row) => new ByteTile(column, row, this.board));
  }

  get stepCost(): number {
    return TILE_COST * this.awake.length;
  }

  /** The leaf must line up with a tile that has no cells yet. */
  addLeaf(left: number, top: number, rows: Uint16Array): void {
    const tile = this.tiles.at(left >> LEAF_LEVEL, top >> LEAF_LEVEL);
    const words = planesToWords(rows, this.words);
    for (let cell = 0; cell < LEAF_SIZE ** 2; cell++) {
      const state = (words[cell >> 2] >> (8 * (cell & 3))) & 0xff;
      if (state === 0) continue;
      this.population++;
      this.write(tile, cell & LAST, cell >> LEAF_LEVEL, state);
      this.copy(tile, cell & LAST, cell >> LEAF_LEVEL, state);
    }
  }

  makeLeaves(store: Store, rows: Uint16Array): LeafAssembler {
    const collections = store.countCollections();
    if (collections !== this.collections) for (const tile of this.tiles.values()) tile.leaf = undefined;
    this.collections = collections;
    const leaves = new LeafAssembler();
    for (const tile of this.tiles.values()) {
      tile.leaf ??= store.leaf(wordsToPlanes(tile.read(this.words), rows));
      leaves.add(tile.column, tile.row, tile.leaf);
    }
    return leaves;
  }

  /** Makes every cell of a bounded board due, the empty ones too. */
  wakeBoard(): void {
    const { left, top, right, bottom } = this.board;
    for (let row = top >> LEAF_LEVEL; row <= bottom >> LEAF_LEVEL; row++) {
      for (let column = left >> LEAF_LEVEL; column <= right >> LEAF_LEVEL; column++) {
        const tile = this.tiles.at(column, row);
        tile.changed.fill(-1);
        this.wake(tile);
      }
    }
  }

  step(): void {
    if (this.tiles.size > 2 * this.tilesAfterPruning + 256) this.prune();
    const stepped = this.awake;
    this.awake = [];
    let count = 0;
    for (const tile of stepped) {
      tile.isAwake = false;
      if (this.caches.length > 1) this.recallChanges(tile);
      count = this.makeChanges(tile, count, this.listChanges(tile, count));
      tile.changesEnd = count;
    }
    const { changes } = this;
    let at = 0;
    for (const tile of stepped) {
      for (; at < tile.changesEnd; at++) {
        const change = changes[at];
        this.copy(tile, change & LAST, (change >> LEAF_LEVEL) & LAST, change >> 8);
      }
    }
    this.phase = (this.phase + 1) % this.caches.length;
  }

  /** Where two rules take turns, each must see a change, so it keeps its cells due for two generations. */
  private recallChanges(tile: ByteTile): void {
    tile.changedBefore ??= new Int32Array(STRIDE);
    const { changed, changedBefore } = tile;
    for (let row = 0; row < STRIDE; row++) {
      const latest = changed[row];
      changed[row] |= changedBefore[row];
      changedBefore[row] = latest;
      if (latest !== 0) this.wake(tile);
    }
  }

  /** Adds a tile's changes to a list of `count`, and gives the new count. */
  private listChanges({ cells, changed, columns, rows }: ByteTile, count: number): number {
    if (count + LEAF_SIZE ** 2 > this.changes.length) {
      const longer = new Uint16Array(2 * this.changes.length);
      longer.set(this.changes);
      this.changes = longer;
    }
    const { changes } = this;
    const cache = this.caches[this.phase];
    let end = count;
    let above = changed[0];
    let here = changed[1];
    changed[0] = 0;
    changed[1] = 0;
    for (let y = 0; y < LEAF_SIZE; y++) {
      const below = changed[y + 2];
      const near = above | here | below;
      changed[y + 2] = 0;
      above = here;
      here = below;
      if (near === 0 || (rows & (1 << y)) === 0) continue;
      for (let due = (near | (near >> 1) | (near >> 2)) & columns; due !== 0; due &= due - 1) {
        const x = lowestBit(due);
        const at = y * STRIDE + x;
        const middle = cells.getInt32(at + STRIDE, true);
        const state = cache.next(cells.getInt32(at, true), middle, cells.getInt32(at + 2 * STRIDE, true));
        // Written in any case and kept only if it is a change, as the processor could not predict a branch here.
        changes[end] = (state << 8) | (y << LEAF_LEVEL) | x;
        end += isSet(state ^ ((middle >> 8) & 0xff));
      }
    }
    return end;
  }

  /** Makes the listed changes in a tile, keeps those that must be copied, and says where the list then ends. */
  private makeChanges(tile: ByteTile, from: number, to: number): number {
    if (from === to) return from;
    const { changes } = this;
    const { cells, changed } = tile;
    const copiedColumns = SIDES | tile.edgeColumns;
    const copiedRows = SIDES | tile.edgeRows;
    let end = from;
    let born = 0;
    for (let at = from; at < to; at++) {
      const change = changes[at];
      const x = change & LAST;
      const y = (change >> LEAF_LEVEL) & LAST;
      born += isSet(change >> 8) - isSet(cells.getUint8(indexOf(x, y)));
      cells.setUint8(indexOf(x, y), change >> 8);
      changed[y + 1] |= 2 << x;
      changes[end] = change;
      end += ((copiedColumns >> x) | (copiedRows >> y)) & 1;
    }
    this.population += born;
    tile.leaf = undefined;
    this.wake(tile);
    return end;
  }

  /** Writes a cell of the board to every other place that holds it. */
  private copy(tile: ByteTile, x: number, y: number, state: number): void {
    this.writeRings(tile, x, y, state);
    if (((tile.edgeColumns >> x) | (tile.edgeRows >> y)) & 1) this.writeImages(tile, x, y, state);
  }

  private writeImages(tile: ByteTile, x: number, y: number, state: number): void {
    tile.images ??= [];
    tile.images[y * LEAF_SIZE + x] ??= this.findImages(tile.column * LEAF_SIZE + x, tile.row * LEAF_SIZE + y);
    for (const image of tile.images[y * LEAF_SIZE + x]) {
      this.write(image[0], image[1], image[2], state);
      this.writeRings(image[0], image[1], image[2], state);
    }
  }

  private findImages(x: number, y: number): Place[] {
    return this.board
      .imagesOf(x, y)
      .map(([u, v]) => [this.tiles.at(u >> LEAF_LEVEL, v >> LEAF_LEVEL), u & LAST, v & LAST]);
  }

  /** Writes a cell in the rings of the tiles that it touches. */
  private writeRings(tile: ByteTile, x: number, y: number, state: number): void {
    // −1 in the first column or row, 1 in the last, and 0 between.
    const across = ((x - 1) >> LEAF_LEVEL) + ((x + 1) >> LEAF_LEVEL);
    const down = ((y - 1) >> LEAF_LEVEL) + ((y + 1) >> LEAF_LEVEL);
    if ((across | down) === 0) return;
    const [u, v] = [x - across * LEAF_SIZE, y - down * LEAF_SIZE];
    this.write(this.beside(tile, across, down), u, v, state);
    if (across === 0 || down === 0) return;
    this.write(this.beside(tile, across, 0), u, y, state);
    this.write(this.beside(tile, 0, down), x, v, state);
  }

  private write(tile: ByteTile, x: number, y: number, state: number): void {
    tile.cells.setUint8(indexOf(x, y), state);
    tile.changed[y + 1] |= 1 << (x + 1);
    this.wake(tile);
  }

  private wake(tile: ByteTile): void {
    if (tile.isAwake) return;
    tile.isAwake = true;
    this.awake.push(tile);
  }

  private beside(tile: ByteTile, across: number, down: number): ByteTile {
    const index = 4 + 3 * down + across;
    tile.around[index] ??= this.tiles.at(tile.column + across, tile.row + down);
    return tile.around[index];
  }

  /** Drops the empty tiles that moving things have left behind. */
  private prune(): void {
    this.tiles.keepOnly((tile) => tile.isAwake || new Uint8Array(tile.cells.buffer).some(Boolean));
    for (const tile of this.tiles.values()) {
      tile.around.fill(undefined);
      tile.images = undefined;
    }
    this.tilesAfterPruning = this.tiles.size;
  }
}
