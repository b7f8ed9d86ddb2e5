/**
 * `tiles`: a field of tiles (see `field.ts`) as an engine. It costs what the active part of a pattern costs, which
 * makes it the engine for chaos on the infinite plane, and for boards too large or too empty for `grid`.
 */

import { highestBit, lowestBit } from "../../core/bits.ts";
import { type Bounds, boundsOfCell, makeBounds, type Position } from "../../core/bounds.ts";
import { LimitError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { Kernel } from "../../kernel/kernel.ts";
import { boardAround } from "../../pattern/fit.ts";
import type { StoredTree } from "../../tree/frame.ts";
import { LeafAssembler } from "../../tree/leaf-assembler.ts";
import { treeBounds, treePopulation } from "../../tree/measure.ts";
import { visitLeaves } from "../../tree/read.ts";
import { LEAF_LEVEL, makeRows, readLeaf } from "../../tree/tree.ts";
import { type Engine, type EngineKind, HANDOVER_MS_PER_TILE, type Setting } from "../engine.ts";
import { LocalBoard } from "../local-board.ts";
import { tooWideForTiles } from "../messages.ts";
import { bytesForLayout, originNear, stepUntil, treeAround } from "../own-layout.ts";
import { Border } from "./border.ts";
import { MAX_TILE_PLACE, TileField } from "./field.ts";
import { TILE_SIZE } from "./layout.ts";

const BUSY_MS_PER_TILE = 32e-6;
const MOSTLY_ASLEEP_MS_PER_TILE = 2e-6;

export const TILES: EngineKind = {
  name: "tiles",
  learns: false,
  runs: ({ transition }) => transition.kind === "bits",
  refuses: () => undefined,
  guessPace: ({ tiles }) => tiles * BUSY_MS_PER_TILE,
  trialCost: ({ tiles, busyTiles = 0 }) => ({
    startMs: tiles * HANDOVER_MS_PER_TILE,
    bestPace: Math.max(tiles * MOSTLY_ASLEEP_MS_PER_TILE, busyTiles * BUSY_MS_PER_TILE),
  }),
  create: (setting) => new TilesEngine(setting),
};

class TilesEngine implements Engine {
  readonly root = 0;
  private readonly setting: Setting;
  private readonly kernel: Kernel;
  private readonly field: TileField;
  private origin: Position = { x: 0n, y: 0n };
  private border: Border | undefined;

  constructor(setting: Setting) {
    const { rule, store, threads } = setting;
    this.setting = setting;
    this.kernel = Kernel.of(rule);
    this.field = new TileField(this.kernel, {
      threaded: threads > 1,
      capBytes: store.capBytes,
      bytesAllowed: () => bytesForLayout(store),
      watch: (x, y) => this.border?.meets(x, y) ?? false,
    });
  }

  get bytes(): number {
    return this.field.bytes;
  }

  *load(tree: StoredTree, generation: bigint): Task<void> {
    const { field, setting } = this;
    const bounds = treeBounds(tree) ?? boundsOfCell(tree);
    if (Math.max(Number(bounds.width), Number(bounds.height)) > 1.9 * MAX_TILE_PLACE * TILE_SIZE) {
      throw new LimitError(tooWideForTiles);
    }
    field.clear((generation & 1n) === 1n);
    // Tiles line up with the leaves in this generation, staggered or not.
    this.origin = shifted(originNear(tree, boardAround(bounds, setting.topology)), -field.parity);
    if (setting.topology.shape !== "infinite")
      this.border = new Border(new LocalBoard(setting.topology, this.origin), tree.planes);
    // It takes at least this many, so a pattern that is far too large is refused at once.
    field.reserve(Number(treePopulation(tree)) / TILE_SIZE ** 2);

    const left = Number(bounds.x - this.origin.x);
    const top = Number(bounds.y - this.origin.y);
    const rows = makeRows(tree.planes);
    yield* visitLeaves(tree, bounds, (leaf, x, y) => {
      field.setRows(field.tileAt(left + x, top + y), readLeaf(tree, leaf, rows));
    });
  }

  advance(generations: bigint, deadline: number, threads: number): bigint {
    const { field, border } = this;
    const step = (batch: number): number =>
      border ? border.advance(field, threads) : field.advance(batch, threads);
    return stepUntil(
      generations,
      deadline,
      () => (border ? Number.POSITIVE_INFINITY : field.tileCount),
      step,
    );
  }

  rest(): void {
    this.field.rest();
  }

  population(): bigint {
    return BigInt(this.field.population());
  }

  bounds(): Bounds | null {
    const { field, origin } = this;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    field.forEachTile((tile, x, y) => {
      if (x >= left && y >= top && x + TILE_SIZE <= right && y + TILE_SIZE <= bottom) return;
      for (let row = 0; row < TILE_SIZE; row++) {
        const cells = field.occupiedRow(tile, row);
        if (cells === 0) continue;
        left = Math.min(left, x + lowestBit(cells));
        right = Math.max(right, x + highestBit(cells) + 1);
        top = Math.min(top, y + row);
        bottom = Math.max(bottom, y + row + 1);
      }
    });
    if (left > right) return null;
    return makeBounds(origin.x + BigInt(left), origin.y + BigInt(top), right - left, bottom - top);
  }

  countTiles(): number {
    return this.field.tileCount;
  }

  toTree(): StoredTree {
    const { store } = this.setting;
    const { field, kernel } = this;
    return treeAround(shifted(this.origin, field.parity), store, kernel.planes, () => {
      const leaves = new LeafAssembler();
      field.forEachTile((tile, x, y) =>
        leaves.add(x >> LEAF_LEVEL, y >> LEAF_LEVEL, store.leaf(field.rowsOf(tile))),
      );
      return leaves;
    });
  }
}

const shifted = ({ x, y }: Position, by: number): Position => ({ x: x + BigInt(by), y: y + BigInt(by) });
