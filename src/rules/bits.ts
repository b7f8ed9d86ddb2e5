/** Rules whose transition is a table of 3×3 blocks: the kind "bits". */
import { countBits } from "../core/bits.ts";
import { backgroundFor, ISOMETRIES, type Isometry, type Neighbourhood } from "./geometry.ts";
import { plainStates, type Rule } from "./rule.ts";
import type { BitsTransition } from "./transition.ts";

/** What each live cell of a 3×3 block adds to the index into a table. */
export const WEIGHTS = { NW: 256, N: 128, NE: 64, W: 32, C: 16, E: 8, SW: 4, S: 2, SE: 1 } as const;

/** The index of a block whose nine cells are all live. */
export const FULL_BLOCK = 511;

/** The bits of a table index that count as neighbours. Hexagons are squares that ignore NE and SW. */
export const NEIGHBOUR_MASKS: Readonly<Record<Neighbourhood, number>> = {
  moore: 0b111_101_111,
  hexagonal: 0b110_101_011,
  "von Neumann": 0b010_101_010,
};

export function countNeighbours(block: number, neighbourhood: Neighbourhood): number {
  return countBits(block & NEIGHBOUR_MASKS[neighbourhood]);
}

export function makeTable(isLiveNext: (block: number) => boolean): Uint8Array {
  return new Uint8Array(FULL_BLOCK + 1).map((_, block) => Number(isLiveNext(block)));
}

/** The index of the block in which the cells that pass a test are live. */
export function blockOf(isLiveAt: (dx: number, dy: number) => boolean): number {
  let block = 0;
  for (let dy = -1; dy <= 1; dy++)
    for (let dx = -1; dx <= 1; dx++) block = 2 * block + Number(isLiveAt(dx, dy));
  return block;
}

export interface BitsDefinition {
  readonly family: string;
  readonly name: string;
  readonly neighbourhood: Neighbourhood;
  /** For each block, 1 if its centre lives. This is the true rule, B0 included. */
  readonly table: Uint8Array;
  /** The states after 1 are dying ones, which B0 cannot have. */
  readonly states: number;
}

export function makeBitsRule(
  { family, name, neighbourhood, table, states }: BitsDefinition,
  symmetries = symmetriesOf(table, neighbourhood),
): Rule {
  const background = backgroundFor(table[0] === 1, table[FULL_BLOCK] === 1);
  const tables = steppingTables(table, background);
  return {
    id: `${neighbourhood} ${states} ${table.join("")}`,
    name,
    family,
    states,
    stateInfo: plainStates(states),
    geometry: {
      tiling: tilingOf(neighbourhood),
      range: 1,
      neighbourhood,
      phases: background === "flashing" ? 2 : 1,
      symmetries,
      shifts: "any",
      background,
    },
    transition: { kind: "bits", tables, nextStates: dyingStates(states) },
  };
}

/** The table that a rule was made from, or undefined if it has no one table. */
export function trueTable({ transition, geometry }: Rule): Uint8Array | undefined {
  if (transition.kind !== "bits") return undefined;
  const { background, phases } = geometry;
  const [table] = transition.tables;
  if (background === "dead") return phases === 1 ? table : undefined;
  return makeTable((block) => !table[background === "live" ? FULL_BLOCK ^ block : block]);
}

/** A cell is born into state 1 and stays there while it lives. Then it counts up, and after the last state is 0. */
export function dyingStates(states: number): BitsTransition["nextStates"] {
  const ifNot = Array.from({ length: states }, (_, state) => state && (state + 1) % states);
  return [ifNot, ifNot.map((next, state) => (state <= 1 ? 1 : next))];
}

const tilingOf = (neighbourhood: Neighbourhood) => (neighbourhood === "hexagonal" ? "hexagonal" : "square");

/** The tables that cells follow when they are stored as their difference from the background. */
function steppingTables(table: Uint8Array, background: Rule["geometry"]["background"]): Uint8Array[] {
  if (background === "dead") return [table];
  if (background === "live") return [makeTable((block) => !table[FULL_BLOCK ^ block])];
  return [makeTable((block) => !table[block]), makeTable((block) => table[FULL_BLOCK ^ block] === 1)];
}

function symmetriesOf(table: Uint8Array, neighbourhood: Neighbourhood): readonly Isometry[] {
  return ISOMETRIES[tilingOf(neighbourhood)].filter((isometry) => {
    const turned = turnedBlocks(isometry);
    for (let block = 0; block <= FULL_BLOCK; block++) if (table[block] !== table[turned[block]]) return false;
    return true;
  });
}

/** Working these out for every rule would take longer than reading a small pattern. */
const turnedByIsometry = new Map<Isometry, Uint16Array>();

function turnedBlocks(isometry: Isometry): Uint16Array {
  const turned =
    turnedByIsometry.get(isometry) ??
    new Uint16Array(FULL_BLOCK + 1).map((_, block) => turnBlock(block, isometry));
  turnedByIsometry.set(isometry, turned);
  return turned;
}

function turnBlock(block: number, [a, b, c, d]: Isometry): number {
  let turned = 0;
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      const u = a * x + b * y;
      const v = c * x + d * y;
      const isInBlock = Math.abs(u) <= 1 && Math.abs(v) <= 1;
      if (isInBlock) turned |= ((block >> (4 - 3 * y - x)) & 1) << (4 - 3 * v - u);
    }
  }
  return turned;
}
