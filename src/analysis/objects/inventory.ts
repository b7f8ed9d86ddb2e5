/** The objects that stand on a board now, in any topology, whether or not the rest of it is still active. */

import type { Task } from "../../core/task.ts";
import { boardEdges, type Topology } from "../../rules/topology.ts";
import { boxDistance, containsBox, growBox } from "../cells/box.ts";
import { boxOf, type Cells, countCells, uniteCells, without } from "../cells/list.ts";
import { foldCells, hasSeams, unfoldCells } from "../cells/seams.ts";
import type { Stepper } from "../cells/step.ts";
import { findGun, type Gun } from "../growth/gun.ts";
import { apgcodeOf, oversizedCode } from "../names/apgcode.ts";
import { type CodedObject, listObjects } from "./list-objects.ts";
import { moves } from "./motion.ts";
import { cellsAt, cellsOfAll, hullOf, type Placed, traceOrbit } from "./orbit.ts";
import type { Separator, Survey } from "./separator.ts";

export interface Inventory {
  /** One that lies across a seam hangs over the edge of the board. */
  readonly objects: readonly CodedObject[];
  readonly guns: readonly Gun[];
  /** The cells that are in no object, in clumps. */
  readonly active: readonly Cells[];
}

/** The cells of one generation, and how to read them. */
export interface InventorySetting {
  readonly separator: Separator;
  readonly boardStepper: Stepper;
  readonly topology: Topology;
  readonly parity: number;
  /** The longest period to look for among so many cells, beyond those that a quick survey sees. */
  readonly windowFor: (population: number) => number;
}

/** How far apart the parts of an object may lie across a seam. Each is tried in turn. */
export const seamReachesOf = ({ reach }: Stepper): number[] => [1, 2, 4, 8].map((times) => times * reach);

/** Unfolding at a long reach is slow, so it is for this many cells at most. */
export const MAX_UNFOLDED_CELLS = 3000;

/** A shorter deep survey would see less than a quick survey. */
const LEAST_WINDOW = 8;

/** How far from activity the still parts of an object may lie, and around how many clumps they are looked for. */
const NEARBY = 100;
const MAX_BUSY_CLUMPS = 200;

const countAll = (clumps: readonly Cells[]) => clumps.reduce((sum, cells) => sum + countCells(cells), 0);

export function* takeInventory(cells: Cells, setting: InventorySetting): Task<Inventory> {
  const { separator, topology } = setting;
  const { groups, guns, active } = yield* surveyBoard(cells, setting);
  const objects = yield* listObjects(separator, groups);
  if (topology.shape === "infinite") return { objects, guns, active };

  // An object that would reach past a wall does something else there.
  const board = boardEdges(topology);
  const isWalledIn = (object: Placed) =>
    !hasSeams(topology) && !moves(object.orbit) && !containsBox(board, hullOf(object));
  const doubtful = [...active, ...objects.filter(isWalledIn).map((object) => cellsAt(object, 0))];
  const inventory = { objects: objects.filter((object) => !isWalledIn(object)), guns, active: [] as Cells[] };
  for (const clump of doubtful) {
    const isAtEdge = !containsBox(board, growBox(boxOf(clump), 2 * separator.stepper.reach));
    const object = isAtEdge ? yield* traceOnBoard(clump, setting) : undefined;
    if (object) inventory.objects.push(object);
    else inventory.active.push(clump);
  }
  return inventory;
}

/** An object that needs its board: it leans on a wall, or runs all the way round. */
function* traceOnBoard(
  clump: Cells,
  { boardStepper: stepper, topology, parity, windowFor }: InventorySetting,
): Task<CodedObject | undefined> {
  const orbit = yield* traceOrbit(
    stepper,
    foldCells(topology, clump),
    parity,
    Math.max(windowFor(countCells(clump)), LEAST_WINDOW),
  );
  if (!orbit || moves(orbit)) return undefined;
  // A ring has no ends, and so no shape to write down.
  const apgcode = hasSeams(topology) ? oversizedCode(orbit, countCells(clump)) : apgcodeOf(orbit, stepper);
  return { orbit, x: 0, y: 0, apgcode };
}

type SurveyWithGuns = Survey & Pick<Inventory, "guns">;

function* surveyBoard(cells: Cells, setting: InventorySetting): Task<SurveyWithGuns> {
  const { topology } = setting;
  const [nearest, ...further] = seamReachesOf(setting.separator.stepper);
  let best = yield* surveyWithGuns(unfoldCells(topology, cells, nearest), setting);
  if (!hasSeams(topology)) return best;

  const board = boardEdges(topology);
  const isSmall = countCells(cells) <= MAX_UNFOLDED_CELLS;
  for (const reach of further) {
    const isAtSeam = best.active.some((clump) => !containsBox(board, growBox(boxOf(clump), reach)));
    if (!isAtSeam || countAll(best.active) > MAX_UNFOLDED_CELLS) continue;
    const again = isSmall ? cells : foldCells(topology, uniteCells(best.active));
    const next = yield* surveyWithGuns(unfoldCells(topology, again, reach), setting);
    if (countAll(next.active) >= countAll(best.active)) continue;
    best = isSmall
      ? next
      : { ...next, groups: best.groups.concat(next.groups), guns: best.guns.concat(next.guns) };
  }
  return best;
}

function* surveyWithGuns(
  cells: Cells,
  { separator, parity, windowFor }: InventorySetting,
): Task<SurveyWithGuns> {
  const quick = yield* separator.surveyQuickly(cells, parity);
  if (yield* separator.hasSettled(quick, parity)) return { ...quick, guns: [] };
  // Where the whole is too large for a long look, what lies far from all activity is left as it was found.
  const isCrowded = windowFor(countCells(cells)) < windowFor(countAll(quick.active) + 1);
  const busy = isCrowded && quick.active.length <= MAX_BUSY_CLUMPS ? quick.active.map(boxOf) : undefined;
  const isFar = (group: Placed) => busy?.every((box) => boxDistance(box, hullOf(group)) > NEARBY) ?? false;
  const far = quick.groups.filter(isFar);
  const near = without(cells, cellsOfAll(far));
  const window = windowFor(countCells(near));
  if (window < LEAST_WINDOW) return { ...quick, guns: [] };
  const nearby = { ...quick, groups: quick.groups.filter((group) => !isFar(group)) };
  const deep = yield* separator.surveyDeeply(near, parity, window, nearby);
  const guns: Gun[] = [];
  const others: Cells[] = [];
  for (const cluster of deep.active) {
    const gun = yield* findGun(separator, cluster, parity, window);
    if (gun) guns.push(gun);
    else others.push(cluster);
  }
  // A block in the path of an explosion is still a block for now.
  const rest = yield* separator.surveyQuickly(uniteCells(others), parity);
  return { groups: deep.groups.concat(rest.groups, far), guns, active: rest.active };
}
