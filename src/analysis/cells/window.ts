/**
 * One generation of a list of cells. The engines are far faster on a whole board, but an object of ten cells is
 * done here before one of them could be loaded.
 *
 * A 3×3 window slides along each row, fed by three cursors into the list: above, level and below. It jumps over
 * empty stretches, so the cost follows the cells and not their box.
 */

import { WEIGHTS } from "../../rules/bits.ts";
import { hasRole, type Rule, unmarkedState } from "../../rules/rule.ts";
import { boardEdges, imagesOf, type Topology } from "../../rules/topology.ts";
import { type BitsTransition, transitionOf } from "../../rules/transition.ts";
import { isInBox } from "./box.ts";
import { type Cells, filterCells, STRIDE, type Step, sortCells } from "./list.ts";

/** Whether the rule's states are all of the kinds that a window tells apart. */
export const fitsWindow = (rule: Rule): boolean => rule.transition.kind === "bits" && !hasRole(rule, "other");

/** Steps lists of cells under a rule that `fitsWindow`. */
export function slideWindow(rule: Rule, topology: Topology): Step {
  const transition = transitionOf(rule, "bits");
  const { tables } = transition;
  const stateAfter = rule.states === 2 ? undefined : stateStepper(rule, transition);
  return confine(
    (cells, generation) => step(cells, tables[generation & (tables.length - 1)], stateAfter),
    topology,
  );
}

/** Adds to a set the index of every 3×3 block on the board that has a live cell. */
export function gatherBlocks(cells: Cells, topology: Topology, blocks: Set<number>): void {
  const board = boardEdges(topology);
  step(withImages(cells, topology), [], (_table, window, _centre, x, y) => {
    if (window !== 0 && isInBox(board, x, y)) blocks.add(window);
    return 0;
  });
}

/** The cells, and their images beyond a board's seams. */
function withImages(cells: Cells, topology: Topology): Cells {
  if (topology.shape === "infinite") return cells;
  const surrounded = cells.slice();
  for (let i = 0; i < cells.length; i += STRIDE) {
    for (const [x, y] of imagesOf(topology, cells[i], cells[i + 1])) surrounded.push(x, y, cells[i + 2]);
  }
  return sortCells(surrounded);
}

/** Makes a step obey a board's walls and seams. */
function confine(onPlane: Step, topology: Topology): Step {
  if (topology.shape === "infinite") return onPlane;
  const board = boardEdges(topology);
  return (cells, generation) =>
    filterCells(onPlane(withImages(cells, topology), generation), (x, y) => isInBox(board, x, y));
}

/** A window holds its live cells as an index into a table, and its other cells nine bits higher. */
const OTHERS = 9;
const LIVE_BITS = 2 ** OTHERS - 1;
const EASTERN_COLUMNS = 0b011_011_011 | (0b011_011_011 << OTHERS);

const weigh = (state: number, weight: number): number => (state === 1 ? weight : weight << OTHERS);

function step(cells: Cells, table: ArrayLike<number>, stateAfter?: StateStepper): Cells {
  const end = cells.length;
  const next: number[] = [];
  const rowEnd = (start: number, y: number): number => {
    let i = start;
    while (i < end && cells[i + 1] === y) i += STRIDE;
    return i;
  };

  for (let start = 0, y = cells[1] - 1; start < end; y++) {
    if (cells[start + 1] > y + 1) y = cells[start + 1] - 1;
    const aboveEnd = rowEnd(start, y - 1);
    const levelEnd = rowEnd(aboveEnd, y);
    const belowEnd = rowEnd(levelEnd, y + 1);
    let above = start;
    let level = aboveEnd;
    let below = levelEnd;
    let window = 0;
    let east = 0;
    // x is the window's eastern column.
    for (let x = 0; ; x++) {
      window = (window & EASTERN_COLUMNS) << 1;
      if (window === 0) {
        if (above === aboveEnd && level === levelEnd && below === belowEnd) break;
        x = cells[above < aboveEnd ? above : level < levelEnd ? level : below];
        if (level < levelEnd && cells[level] < x) x = cells[level];
        if (below < belowEnd && cells[below] < x) x = cells[below];
      }
      const centre = east;
      east = 0;
      if (above < aboveEnd && cells[above] === x) {
        window |= weigh(cells[above + 2], WEIGHTS.NE);
        above += STRIDE;
      }
      if (level < levelEnd && cells[level] === x) {
        east = cells[level + 2];
        window |= weigh(east, WEIGHTS.E);
        level += STRIDE;
      }
      if (below < belowEnd && cells[below] === x) {
        window |= weigh(cells[below + 2], WEIGHTS.SE);
        below += STRIDE;
      }
      const state = stateAfter ? stateAfter(table, window, centre, x - 1, y) : table[window];
      if (state !== 0) next.push(x - 1, y, state);
    }
    start = aboveEnd;
  }
  return next;
}

type StateStepper = (
  table: ArrayLike<number>,
  window: number,
  centre: number,
  x: number,
  y: number,
) => number;

/** A list holds no marks. So in a rule with a deadly state, that is the only one besides 0 and 1. */
function stateStepper(rule: Rule, { nextStates, deadly }: BitsTransition): StateStepper {
  const [ifNot, ifLives] = nextStates.map((states) => states.map((state) => unmarkedState(state, rule)));
  const deadlyBits = (deadly?.neighbours ?? 0) << OTHERS;
  return (table, window, centre) => {
    const isKilled = centre === 1 && (window & deadlyBits) !== 0;
    return (table[window & LIVE_BITS] && !isKilled ? ifLives : ifNot)[centre];
  };
}
