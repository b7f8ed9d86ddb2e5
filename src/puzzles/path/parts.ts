/** The parts that the path's puzzles hand out, and the streams that come into them. */
import { type Cells, overlayCells, shiftCells, without } from "../../analysis/cells/list.ts";
import { listCells, ZERO } from "../../analysis/cells/trees.ts";
import type { Entry } from "../../catalogue/entry.ts";
import { findEntry } from "../../catalogue/lookup.ts";
import { patternOf } from "../../catalogue/pattern-of.ts";
import { LIFE } from "../../rules/life.ts";
import { placePart } from "../answer.ts";
import type { PartTool } from "../puzzle.ts";
import { runLife, trailOf } from "../run.ts";
import { GLIDER_PHASES, picture } from "../shapes.ts";

const cellsOfEntry = (id: string): Cells => listCells(patternOf(findEntry(id) as Entry).tree, LIFE, ZERO);

/** A glider at (x, y) that heads down and to the right. */
export const gliderAt = (x: number, y: number): Cells => shiftCells(GLIDER_PHASES[0], x, y);

/** The same part, handed to the player another way round. */
export const turned = (part: PartTool, orientation: number): PartTool => ({
  ...part,
  cells: placePart(part.cells, [0, 0, orientation]),
  paths: placePart(part.cells, [0, 0, orientation], part.paths),
});

export const GLIDER: PartTool = {
  kind: "parts",
  name: { en: "glider", ja: "グライダー" },
  cells: gliderAt(0, 0),
  paths: trailOf(gliderAt(0, 0), 60),
};

/** It eats a glider that heads down and to the right. */
export const EATER: PartTool = {
  kind: "parts",
  name: { en: "eater", ja: "イーター" },
  cells: cellsOfEntry("eater-1"),
  paths: trailOf(gliderAt(-8, -8), 20),
};

const GOSPER_GUN = cellsOfEntry("gosper-glider-gun");

/** It fires down and to the right. Its path starts where its first glider is after 30 generations. */
export const GUN: PartTool = {
  kind: "parts",
  name: { en: "gun", ja: "銃" },
  cells: GOSPER_GUN,
  paths: trailOf(picture("o.. .oo oo.", 23, 9), 160),
};

/** The catalogue's Snark without its glider, turned to take one that heads down and to the right. */
const SNARK = placePart(without(cellsOfEntry("snark"), picture(".oo o.o ..o", 2, 20)), [0, 0, 1]);

export const REFLECTOR: PartTool = {
  kind: "parts",
  name: { en: "reflector", ja: "反射器" },
  cells: SNARK,
  paths: trailOf(overlayCells(gliderAt(-6, -4), SNARK), 190),
};

/** A glider moves one cell in this many generations. */
const GLIDER_PERIOD = 4;

/** Enough gliders to outlast any trial. */
const STREAM_LENGTH = 16;

/** Gliders that head down and to the right, one in every `period` generations. The first is at (x, y). */
export function streamTo(x: number, y: number, period: number): Cells {
  const phases = runLife(GLIDER.cells, GLIDER_PERIOD);
  return Array.from({ length: STREAM_LENGTH }, (_, index) => {
    const late = index * period;
    const behind = Math.ceil(late / GLIDER_PERIOD);
    return shiftCells(phases[behind * GLIDER_PERIOD - late], x - behind, y - behind);
  }).reduce(overlayCells);
}
