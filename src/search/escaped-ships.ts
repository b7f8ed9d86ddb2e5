/**
 * Escaping gliders would be nearly half the work of a soup, so a spaceship in open space is lifted out of the grid and
 * followed by arithmetic. That changes nothing, because two things hold at every look: no ship that has escaped has a cell of
 * the grid within the reach of the next step, or else it is put back; and no two of them will ever disturb each other.
 */

import {
  type Box,
  boxAround,
  boxOf,
  type Cells,
  cellsAt,
  clumpsOf,
  containsBox,
  countCells,
  findNeighbours,
  growBox,
  moves,
  OrbitCache,
  type Placed,
  STRIDE,
  type Stepper,
  uniteBoxes,
  willCollide,
} from "../analysis/parts.ts";
import { finish } from "../core/task.ts";
import { MAX_STEP, RADIUS, type SoupGrid } from "./grid/soup-grid.ts";

/** A soup grid's rules have a range of 1, so what is further off than this cannot matter in one step. */
const CLEARANCE = MAX_STEP + 2;

/** The clearance, and the way that a ship at the speed of a glider or an LWSS makes in one step. */
const ISOLATION = MAX_STEP + MAX_STEP / 2;

/** Which lone groups of cells are tried as ships. Trying costs time, and near the middle most are dying sparks. */
const NEAR = { population: 16, period: 4 };
const FAR = { population: 400, period: 64 };
const NEAR_BOX = boxAround(0, 0, 400);

/** A ship is told from the soup that it leaves by a gap wider than this. */
const FREE_SPACE = 4;

const GRID_BOX = boxAround(0, 0, RADIUS);

export class EscapedShips {
  /** Each is placed where it would have been at generation 0. */
  ships: Placed[] = [];
  private readonly grid: SoupGrid;
  private readonly stepper: Stepper;
  private readonly orbits: OrbitCache;
  /** The tiles before this one have been searched for ships. */
  private searched = 0;

  constructor(grid: SoupGrid, stepper: Stepper) {
    this.grid = grid;
    this.stepper = stepper;
    this.orbits = new OrbitCache(stepper);
  }

  clear(): void {
    this.ships = [];
    this.searched = 0;
  }

  /** Puts back each ship that the next step could disturb. False if one of them is too near the rim for that. */
  putBack(time: number): boolean {
    for (let index = 0; index < this.ships.length; index++) {
      const ship = this.ships[index];
      const danger = dangerZoneOf(ship, time);
      if (this.grid.populationIn(danger) === 0) continue;
      if (!containsBox(GRID_BOX, danger)) return false;
      this.grid.flip(cellsAt(ship, time));
      this.ships.splice(index, 1);
      // Its cells may now be in the way of a ship that was passed over.
      index = -1;
    }
    return true;
  }

  /** Lifts out the ships that have reached new ground, as every one that escapes must. */
  takeOut(time: number): void {
    const grid = this.grid;
    for (; this.searched < grid.tileCount; this.searched++) {
      const tile = grid.boxOfTile(this.searched);
      const { population, period } = containsBox(NEAR_BOX, tile) ? NEAR : FAR;
      const cells = this.loneCells(tile, population);
      const ships = cells && this.shipsOf(cells, period, time);
      if (!cells || !ships) continue;
      const danger = ships.map((ship) => dangerZoneOf(ship, time)).reduce(uniteBoxes);
      if (grid.populationIn(danger) !== countCells(cells)) continue;
      const all = this.ships.concat(ships);
      if (all.length > 1 && finish(willCollide(all, this.stepper, 0, time))) continue;
      grid.flip(cells);
      this.ships = all;
    }
  }

  /**
   * The ships, lifted out or not, that have nothing but ships ahead of them. Where a soup grows at the speed of its ships,
   * none ever gets far enough from it to be lifted out.
   */
  listLeaving(time: number): Placed[] {
    const ships = [...this.ships];
    const rest: { cells: Cells; box: Box }[] = [];
    for (const clump of clumpsOf(this.grid.cells(), FREE_SPACE)) {
      const found = countCells(clump) <= FAR.population && this.shipsOf(clump, FAR.period, time);
      if (found) ships.push(...found);
      else rest.push({ cells: clump, box: boxOf(clump) });
    }
    return ships.filter((ship) => isClearAhead(ship, time, rest));
  }

  /** The cells of a tile together with all that are near them, unless those are none or too many. */
  private loneCells(tile: Box, most: number): Cells | undefined {
    const grid = this.grid;
    const own = grid.populationIn(tile);
    if (own === 0 || own > most) return undefined;
    let cells: Cells = [];
    for (let box = growBox(tile, ISOLATION); ; box = growBox(boxOf(cells), ISOLATION)) {
      const population = grid.populationIn(box);
      if (population > most) return undefined;
      if (population === countCells(cells)) return cells;
      cells = grid.cellsIn(box);
    }
  }

  /** Ships that keep out of each other's reach are taken one by one, as their formations are too many to learn. */
  private shipsOf(cells: Cells, period: number, time: number): Placed[] | undefined {
    const { reach } = this.stepper;
    const clumps = clumpsOf(cells, reach);
    const ships: Placed[] = [];
    for (const clump of clumps) {
      const ship = this.shipOf(clump, period, time);
      if (!ship) break;
      ships.push(ship);
    }
    if (clumps.length === 1) return ships[0] && ships;
    if (ships.length === clumps.length && findNeighbours(ships, reach).length === 0) return ships;
    const whole = this.shipOf(cells, period, time);
    return whole && [whole];
  }

  private shipOf(cells: Cells, period: number, time: number): Placed | undefined {
    const now = this.orbits.recall(cells, 0) ?? finish(this.orbits.findOrbit(cells, 0, period));
    // The cache may know a longer period, and what happens to a soup must not depend on the soups before it.
    if (!now || now.orbit.period > period || !moves(now.orbit)) return undefined;
    const laps = time / now.orbit.period;
    if (!Number.isInteger(laps)) return finish(this.orbits.findOrbit(cellsAt(now, -time), 0, period));
    return { orbit: now.orbit, x: now.x - laps * now.orbit.dx, y: now.y - laps * now.orbit.dy };
  }
}

/** Where a cell of the grid could disturb a ship in the step that starts at `time`. */
function dangerZoneOf({ orbit: { hull, dx, dy, period }, x, y }: Placed, time: number): Box {
  // Each side goes furthest either as the step starts or as it ends.
  const side = (edge: number, place: number, shift: number, outwards: number) =>
    Math.floor(edge + (place + (shift * (shift * outwards > 0 ? time + MAX_STEP : time)) / period)) +
    outwards * (CLEARANCE + 1);
  return {
    left: side(hull.left, x, dx, -1),
    top: side(hull.top, y, dy, -1),
    right: side(hull.right, x, dx, 1),
    bottom: side(hull.bottom, y, dy, 1),
  };
}

/** Whether no cell lies in the quarter of the plane that opens ahead of a ship. */
function isClearAhead(ship: Placed, time: number, clumps: readonly { cells: Cells; box: Box }[]): boolean {
  const { left, top, right, bottom } = boxOf(cellsAt(ship, time));
  const { dx, dy } = ship.orbit;
  /** How far a place lies within that quarter, in units that make it change by at most `slope` a cell. */
  const depthOf = (x: number, y: number) => {
    const u = x - (left + right) / 2;
    const v = y - (top + bottom) / 2;
    return u * dx + v * dy - Math.abs(u * dy - v * dx);
  };
  const slope = 2 * (Math.abs(dx) + Math.abs(dy));
  return clumps.every(({ cells, box }) => {
    if (depthOf(box.left, box.top) + slope * Math.max(box.right - box.left, box.bottom - box.top) < 0)
      return true;
    for (let i = 0; i < cells.length; i += STRIDE) if (depthOf(cells[i], cells[i + 1]) >= 0) return false;
    return true;
  });
}
