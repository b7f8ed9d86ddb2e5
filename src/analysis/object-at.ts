/** What is under the pointer. Only its surroundings are read, so the size of the board does not matter. */
import { type Bounds, type Integer, type Position, toBigInt } from "../core/bounds.ts";
import { finish } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { boardEdges, type Topology } from "../rules/topology.ts";
import { type Box, boxAround, boxDistance, containsBox, growBox, isInBox } from "./cells/box.ts";
import {
  areWithin,
  boxOf,
  type Cells,
  countCells,
  overlayCells,
  STRIDE,
  stateIn,
  without,
} from "./cells/list.ts";
import { fold, foldCells, hasSeams } from "./cells/seams.ts";
import { makeStepper, parityOf, type Stepper } from "./cells/step.ts";
import {
  boundsFrom,
  hasBoundary,
  keepingMarks,
  listWithin,
  positionsOf,
  withoutBoundary,
  ZERO,
} from "./cells/trees.ts";
import { fitsWindow } from "./cells/window.ts";
import { type Inventory, takeInventory } from "./objects/inventory.ts";
import type { Motion } from "./objects/motion.ts";
import { cellsAt, hullOf } from "./objects/orbit.ts";
import { canSeparate, Separator } from "./objects/separator.ts";
import { type Species, speciesOf } from "./results/species.ts";

export interface FoundObject extends Species {
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  /** It hangs over the edge of the board if the object lies across a seam. */
  readonly bounds: Bounds;
  readonly cells: [x: bigint, y: bigint, state: number][];
}

/** A pattern or a universe. */
export type Board = Pick<Pattern, "tree" | "rule" | "topology" | "generation">;

/** How far around the cell to read, and the longest period to look for: a wider look follows if one fails. */
const LOOKS = [
  { radius: 40, window: 64 },
  { radius: 160, window: 400 },
];

/** The most cells that one look may step, and read. */
const SURVEY_CELLS = 120_000;
const MAX_READ_CELLS = 20_000;

/** Activity further than this from an object is taken to have nothing to do with it. */
const CLEARANCE = 24;

/** A separator learns megabytes, so only that of the last rule is kept. */
let lastSeparator: Separator | undefined;

/**
 * The object that has the cell (x, y), or else the nearest whose box that cell is in or next to. It is null
 * over empty space, over cells that do not repeat, and in a rule that has no census. What the rest of the board does
 * makes no difference.
 */
export function objectAt(board: Board, x: Integer, y: Integer): FoundObject | null {
  const { rule, topology } = board;
  const point = { x: toBigInt(x), y: toBigInt(y) };
  const origin = topology.shape === "infinite" ? point : ZERO;
  const centre = boxAround(Number(point.x - origin.x), Number(point.y - origin.y), 0);
  if (!canSeparate(rule) || !containsBox(boardEdges(topology), centre)) return null;
  if (lastSeparator?.stepper.rule.id !== rule.id) lastSeparator = new Separator(rule);
  const separator = lastSeparator;
  const { reach } = separator.stepper;
  const parity = parityOf(board, rule);
  const boardStepper = makeStepper(rule, topology);

  let found: Candidate | undefined;
  for (const { radius, window: longest } of LOOKS) {
    const view = growBox(centre, radius);
    const cells = read(board, view, origin);
    if (countCells(cells) > MAX_READ_CELLS) break;
    const windowFor = (population: number) => Math.min(longest, SURVEY_CELLS / population);
    const inventory = finish(takeInventory(cells, { separator, boardStepper, topology, parity, windowFor }));
    const stopped = findStoppedBirths(board, view, origin, cells, boardStepper);
    const candidates = candidatesIn(inventory).filter(
      (each) =>
        stopped.length === 0 || !areWithin(stopped, foldCells(topology, each.cells), rule.geometry.range),
    );
    const object = pick(candidates, cells, centre, topology);
    // Cells at the rim of the view may be a piece of something else.
    const isWhole = object && (hasSeams(topology) || containsBox(growBox(view, -reach), object.hull));
    if (isWhole) found = object;
    const surroundings = object ? growBox(object.hull, CLEARANCE) : growBox(centre, reach);
    const isCalm = inventory.active.every((clump) => boxDistance(boxOf(clump), surroundings) > 0);
    if (isCalm && object === found) break;
  }
  return found ? describe(found, board, origin) : null;
}

interface Candidate {
  readonly apgcode: string;
  readonly motion: Motion;
  readonly cells: Cells;
  /** Around all its phases. */
  readonly hull: Box;
}

function candidatesIn({ objects, guns }: Inventory): Candidate[] {
  return [
    ...objects.map((part) => ({
      apgcode: part.apgcode,
      motion: part.orbit,
      cells: cellsAt(part, 0),
      hull: hullOf(part),
    })),
    ...guns.map((gun) => ({ apgcode: gun.apgcode, motion: gun, cells: gun.cells, hull: boxOf(gun.cells) })),
  ];
}

/** The board's cells in a view, which goes on across any seams. */
function read({ tree, rule, topology }: Omit<Board, "generation">, view: Box, origin: Position): Cells {
  const regions = [view];
  if (hasSeams(topology)) {
    const edges = boardEdges(topology);
    const radius = (view.right - view.left) / 2;
    // Each copy of the board that the view meets shows it one more piece, around the image of a corner.
    for (const x of [view.left, view.left + radius, view.right]) {
      for (const y of [view.top, view.top + radius, view.bottom]) {
        if (!isInBox(edges, x, y)) regions.push(boxAround(...fold(topology, x, y), radius));
      }
    }
  }
  return regions.map((box) => listWithin(tree, rule, boundsFrom(box, origin), origin)).reduce(overlayCells);
}

/**
 * `cells` are read without their marks, but under Super a mark beside a boundary can stop a birth. That wipes the mark
 * out, so only the next generation is affected.
 */
function findStoppedBirths(
  board: Board,
  view: Box,
  origin: Position,
  cells: Cells,
  { step }: Stepper,
): Cells {
  const { rule } = board;
  if (fitsWindow(rule) || !hasBoundary(cells, rule)) return [];
  const parity = parityOf(board, rule);
  const marked = read({ tree: board.tree, topology: board.topology, rule: keepingMarks(rule) }, view, origin);
  return without(step(cells, parity), step(marked, parity));
}

function pick(
  candidates: readonly Candidate[],
  all: Cells,
  centre: Box,
  topology: Topology,
): Candidate | undefined {
  const { left: x, top: y } = centre;
  if (stateIn(all, x, y) !== 0)
    return candidates.find(({ cells }) => stateIn(foldCells(topology, cells), x, y) !== 0);
  let nearest: Candidate | undefined;
  let least = Infinity;
  for (const candidate of candidates.filter(({ cells }) => boxDistance(boxOf(cells), centre) <= 1)) {
    const { cells } = candidate;
    for (let i = 0; i < cells.length; i += STRIDE) {
      const distance = Math.hypot(cells[i] - x, cells[i + 1] - y);
      if (distance < least) [nearest, least] = [candidate, distance];
    }
  }
  return nearest;
}

function describe(object: Candidate, { rule, topology }: Board, origin: Position): FoundObject {
  const { apgcode, motion } = object;
  const own = withoutBoundary(object.cells, rule);
  return {
    ...speciesOf(apgcode, motion, rule),
    dx: motion.dx,
    dy: motion.dy,
    bounds: boundsFrom(boxOf(own), origin),
    cells: positionsOf(foldCells(topology, own), origin),
  };
}
