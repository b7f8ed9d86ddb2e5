/** The engines for rules of the kind "blocks", which are Margolus's: HashLife (`leaves.ts`) and tiles (`field.ts`). */

import type { Rule } from "../../rules/rule.ts";
import { type EngineKind, HANDOVER_MS_PER_TILE } from "../engine.ts";
import { FieldEngine } from "../field-engine.ts";
import { HASHLIFE, HashLifeEngine, needsPlane } from "../hashlife/hashlife.ts";
import { BLOCK_TILE_BYTES, BlockField } from "./field.ts";
import { BlockLeaves } from "./leaves.ts";

const runs = ({ transition }: Rule): boolean => transition.kind === "blocks";

/** A rough cost. */
const MS_PER_TILE = 3e-4;

export const BLOCK_KINDS: readonly EngineKind[] = [
  {
    ...HASHLIFE,
    runs,
    refuses: needsPlane,
    create: (setting) => new HashLifeEngine(setting.store, new BlockLeaves(setting)),
  },
  {
    name: "tiles",
    learns: false,
    runs,
    refuses: () => undefined,
    guessPace: ({ tiles }) => tiles * MS_PER_TILE,
    trialCost: ({ tiles }) => ({
      startMs: tiles * HANDOVER_MS_PER_TILE,
      bestPace: (tiles * MS_PER_TILE) / 4,
    }),
    create: (setting) =>
      new FieldEngine(setting, {
        bytesPerTile: BLOCK_TILE_BYTES,
        create: (origin, generation) => new BlockField(setting, origin, generation),
      }),
  },
];
