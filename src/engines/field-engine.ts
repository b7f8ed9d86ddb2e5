/** An engine over a field: tiles of 16×16 cells that JavaScript steps. `lookup` and `blocks` each have one. */

import { type Bounds, boundsOfCell, type Position } from "../core/bounds.ts";
import { LimitError } from "../core/errors.ts";
import type { Task } from "../core/task.ts";
import { boardAround } from "../pattern/fit.ts";
import type { StoredTree } from "../tree/frame.ts";
import type { LeafAssembler } from "../tree/leaf-assembler.ts";
import { countSquares, treeBounds } from "../tree/measure.ts";
import { outOfMemory } from "../tree/messages.ts";
import { visitLeaves } from "../tree/read.ts";
import type { Store } from "../tree/store.ts";
import { LEAF_LEVEL, makeRows, planesFor, readLeaf } from "../tree/tree.ts";
import type { Engine, Setting } from "./engine.ts";
import { tooWideForTiles } from "./messages.ts";
import { bytesForLayout, originNear, stepUntil, treeAround } from "./own-layout.ts";

export interface Field {
  /** The cell from which its positions count. */
  readonly origin: Position;
  readonly tiles: TileMap<unknown>;
  readonly population: number;
  /** The next step takes about as long as this many tiles of a SIMD engine. It is 0 if nothing will change again. */
  readonly stepCost: number;
  /** Adds the rows of a leaf, as `readLeaf` gives them, whose top-left cell is (left, top). */
  addLeaf(left: number, top: number, rows: Uint16Array): void;
  step(): void;
  /** Makes a leaf of each tile. `rows` is room to work in. */
  makeLeaves(store: Store, rows: Uint16Array): LeafAssembler;
}

export interface FieldKind {
  /** What a tile takes, with its objects and its entry in the map. */
  readonly bytesPerTile: number;
  /** How many tiles a new field has before any cell is added. */
  readonly firstTiles?: number;
  /** An empty field whose origin is this cell, or one next to it. */
  create(origin: Position, generation: bigint): Field;
}

/** The widest pattern that a field takes. */
const MAX_SIDE = 2_000_000_000n;

/** A tile's column and row are less than this either way, which lets one number name it. */
const MAX_PLACE = 2 ** 26;

/** The tiles of a field, which are made when they are first asked for. */
export class TileMap<Tile> {
  /** Whether a tile is so far out that the next generation could pass the limit. */
  isAtLimit = false;
  private readonly tiles = new Map<number, Tile>();
  private readonly makeTile: (column: number, row: number) => Tile;

  constructor(makeTile: (column: number, row: number) => Tile) {
    this.makeTile = makeTile;
  }

  get size(): number {
    return this.tiles.size;
  }

  at(column: number, row: number): Tile {
    const key = 2 * MAX_PLACE * row + column;
    let tile = this.tiles.get(key);
    if (tile) return tile;
    tile = this.makeTile(column, row);
    this.isAtLimit ||= Math.max(Math.abs(column), Math.abs(row)) >= MAX_PLACE - 2;
    this.tiles.set(key, tile);
    return tile;
  }

  values(): Iterable<Tile> {
    return this.tiles.values();
  }

  keepOnly(isNeeded: (tile: Tile) => boolean): void {
    for (const [key, tile] of this.tiles) if (!isNeeded(tile)) this.tiles.delete(key);
  }
}

export class FieldEngine implements Engine {
  readonly root = 0;
  private readonly setting: Setting;
  private readonly kind: FieldKind;
  private field!: Field;

  constructor(setting: Setting, kind: FieldKind) {
    this.setting = setting;
    this.kind = kind;
  }

  get bytes(): number {
    return this.countTiles() * this.kind.bytesPerTile;
  }

  *load(tree: StoredTree, generation: bigint): Task<void> {
    const bounds = treeBounds(tree) ?? boundsOfCell(tree);
    if (bounds.width > MAX_SIDE || bounds.height > MAX_SIDE) throw new LimitError(tooWideForTiles);
    this.assertRoomFor(this.kind.firstTiles || countSquares(tree, LEAF_LEVEL).squares);
    const field = this.kind.create(originNear(tree, boardAround(bounds, this.setting.topology)), generation);
    this.field = field;

    const [left, top] = [Number(bounds.x - field.origin.x), Number(bounds.y - field.origin.y)];
    const rows = makeRows(tree.planes);
    yield* visitLeaves(tree, bounds, (leaf, x, y) =>
      field.addLeaf(left + x, top + y, readLeaf(tree, leaf, rows)),
    );
  }

  advance(generations: bigint, deadline: number): bigint {
    const { field } = this;
    const { tiles } = field;
    if (field.stepCost === 0) return generations;
    const step = (batch: number): number => {
      if (tiles.isAtLimit) throw new LimitError(tooWideForTiles);
      this.assertRoomFor(tiles.size);
      let done = 0;
      for (; done < batch && !tiles.isAtLimit; done++) field.step();
      return done;
    };
    return stepUntil(generations, deadline, () => field.stepCost, step);
  }

  rest(): void {}

  population(): bigint {
    return BigInt(this.field.population);
  }

  bounds(): Bounds | null {
    return treeBounds(this.toTree());
  }

  countTiles(): number {
    return this.field.tiles.size;
  }

  toTree(): StoredTree {
    const { field } = this;
    const { store, rule } = this.setting;
    const planes = planesFor(rule.states);
    return treeAround(field.origin, store, planes, () => field.makeLeaves(store, makeRows(planes)));
  }

  private assertRoomFor(tiles: number): void {
    const { store } = this.setting;
    if (tiles * this.kind.bytesPerTile > bytesForLayout(store))
      throw new LimitError(outOfMemory(store.capBytes));
  }
}
