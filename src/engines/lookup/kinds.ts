/** The engines for rules of the kind "lookup": rule files, von Neumann's machines, and any other rule of 3×3 cells. */
import type { Rule } from "../../rules/rule.ts";
import type { Topology } from "../../rules/topology.ts";
import { LEAF_SIZE } from "../../tree/tree.ts";
import type { Engine, EngineKind, Setting } from "../engine.ts";
import { FieldEngine } from "../field-engine.ts";
import { HASHLIFE, HashLifeEngine, needsPlane } from "../hashlife/hashlife.ts";
import { gridNeedsBoard } from "../messages.ts";
import { bytesForLayout } from "../own-layout.ts";
import { BYTE_TILE_BYTES, ByteField } from "./field.ts";
import { SmallLeaves } from "./small-leaves.ts";

const runs = ({ transition }: Rule): boolean => transition.kind === "lookup";

/** Rough costs in milliseconds. */
const WARM_UP_MS = 80;
const HANDOVER_MS_PER_TILE = 10e-3;
const MOSTLY_ASLEEP_MS_PER_TILE = 1e-6;
const BUSY_MS_PER_TILE = 2e-3;

/** How many tiles cover a board and the ring around it. */
const tilesToCover = ({ width, height }: Topology): number =>
  width && height ? (width / LEAF_SIZE + 3) * (height / LEAF_SIZE + 3) : Number.POSITIVE_INFINITY;

function makeFieldEngine(setting: Setting, startsWithWholeBoard: boolean): Engine {
  return new FieldEngine(setting, {
    bytesPerTile: BYTE_TILE_BYTES,
    firstTiles: startsWithWholeBoard ? tilesToCover(setting.topology) : 0,
    create(origin, generation) {
      const field = new ByteField(setting, origin, generation);
      if (startsWithWholeBoard) field.wakeBoard();
      return field;
    },
  });
}

const hashlife: EngineKind = {
  ...HASHLIFE,
  refuses: needsPlane,
  runs,
  // With no SIMD to compete with, it is far ahead on most patterns and only a few times behind on chaos.
  guessPace: () => 0,
  create: (setting) => new HashLifeEngine(setting.store, new SmallLeaves(setting)),
};

const tiles: EngineKind = {
  name: "tiles",
  learns: false,
  runs,
  refuses: () => undefined,
  guessPace: (workload) => workload.tiles * BUSY_MS_PER_TILE,
  trialCost: (size) => ({
    startMs: WARM_UP_MS + size.tiles * HANDOVER_MS_PER_TILE,
    bestPace: size.tiles * MOSTLY_ASLEEP_MS_PER_TILE,
  }),
  create: (setting) => makeFieldEngine(setting, setting.rule.geometry.background === "changing"),
};

/** The same field, started with every tile of the board. That is never faster, so it runs only when it is asked for. */
const grid: EngineKind = {
  name: "grid",
  learns: false,
  runs,
  refuses: ({ store: { capBytes }, topology }) =>
    tilesToCover(topology) * BYTE_TILE_BYTES <= bytesForLayout({ capBytes, usedBytes: 0 })
      ? undefined
      : gridNeedsBoard,
  guessPace: () => Number.POSITIVE_INFINITY,
  trialCost: () => ({ startMs: 0, bestPace: Number.POSITIVE_INFINITY }),
  create: (setting) => makeFieldEngine(setting, true),
};

export const LOOKUP_KINDS: readonly EngineKind[] = [hashlife, tiles, grid];
