/** Where on a ship's path a device could stand. */
import { type Cells, STRIDE, sameShape, someCell } from "../../analysis/cells/list.ts";
import { foldCells } from "../../analysis/cells/seams.ts";
import { reachOf } from "../../analysis/cells/step.ts";
import { patternFrom, ZERO } from "../../analysis/cells/trees.ts";
import { passage } from "../../analysis/objects/collisions.ts";
import { cellsAt, hullOf, inPlace, type Orbit, type Placed } from "../../analysis/objects/orbit.ts";
import { fitsBoard } from "../../pattern/fit.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { stateOn } from "../shapes.ts";
import type { Reaction } from "./devices.ts";

/** A reaction, moved to its place on the board. The first ship comes to its moment of contact at `arrival`. */
export interface Site extends Reaction {
  readonly arrival: number;
}

/** The site that a ship reaches in so many of its periods, and the few generations that bring it into phase. */
export function siteAhead(ship: Orbit, reaction: Reaction, laps: number): Site {
  const contact = cellsAt(reaction.ship, 0);
  const arrival = laps * ship.period + ship.phases.findIndex((cells) => sameShape(cells, contact));
  const [x, y] = cellsAt(inPlace(ship), arrival);
  const move = (object: Placed) => ({
    ...object,
    x: object.x + x - contact[0],
    y: object.y + y - contact[1],
  });
  const { device, output } = reaction;
  return {
    ...reaction,
    arrival,
    ship: move(reaction.ship),
    device: move(device),
    output: output && move(output),
  };
}

/** Whether a device lies on the board, with none of the board's cells within reach. */
export function hasRoom(board: Pattern, { device, arrival }: Site): boolean {
  const { rule, topology } = board;
  const cells = cellsAt(device, -arrival);
  const reach = reachOf(rule);
  for (let i = 0; i < cells.length; i += STRIDE) {
    for (let y = cells[i + 1] - reach; y <= cells[i + 1] + reach; y++) {
      for (let x = cells[i] - reach; x <= cells[i] + reach; x++) if (stateOn(board, x, y) !== 0) return false;
    }
  }
  return fitsBoard(patternFrom(foldCells(topology, cells), ZERO, { rule }), topology);
}

/** The ships of the stream that are past the moment of contact, and not yet past the device. */
export function listShipsInTheWay(board: Pattern, { ship, device }: Site): Cells[] {
  const { dx, dy, period } = ship.orbit;
  const passing = passage(hullOf(ship), hullOf(device), dx / period, dy / period, 0, reachOf(board.rule));
  const isOnBoard = (cells: Cells) => !someCell(cells, (x, y, state) => stateOn(board, x, y) !== state);
  return Array.from({ length: passing?.last ?? 0 }, (_, time) => cellsAt(ship, time + 1)).filter(isOnBoard);
}
