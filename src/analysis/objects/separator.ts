/**
 * Separates the cells of the infinite plane into objects.
 *
 * Grouping is guesswork, but it is always checked: a group counts only if, run alone, it comes back, and a
 * board has settled only if all its groups do and none ever disturbs another. A bad guess can delay an answer
 * and cannot make a wrong one.
 *
 * A quick survey groups cells that are near each other now, and takes microseconds for the ash of a soup. A deep survey
 * groups them by where they go, and finds the large oscillators too.
 */
import type { Task } from "../../core/task.ts";
import type { Rule } from "../../rules/rule.ts";
import { INFINITE } from "../../rules/topology.ts";
import { clumpsOf, Groups } from "../cells/clumps.ts";
import { type Cells, countCells, uniteCells } from "../cells/list.ts";
import { areaOf, makeStepper, type Stepper } from "../cells/step.ts";
import { MAX_SEPARATED_RANGE } from "../limits.ts";
import { findNeighbours, willCollide } from "./collisions.ts";
import { findClusters, trainsOf } from "./envelope.ts";
import { commonPeriod } from "./motion.ts";
import { CELLS_PER_SLICE, cellsOfAll, isShip, type Placed } from "./orbit.ts";
import { OrbitCache } from "./orbit-cache.ts";

/** What some cells were found to be. */
export interface Survey {
  /** Groups that repeat if left alone. One may be several objects, such as a bi-block. */
  readonly groups: readonly Placed[];
  /** The other cells, in clumps. */
  readonly active: readonly Cells[];
}

export const isAllShips = ({ groups, active }: Survey): boolean =>
  active.length === 0 && groups.every(isShip);

/** The longest period that a quick survey sees, in a small clump and in one of any size. */
const QUICK_PERIOD = 64;
const LEAST_QUICK_PERIOD = 4;

/** How far apart a quick survey looks for the halves of something like a pentadecathlon. */
const SPARK_REACH = 7;

const quickHorizon = (cells: Cells): number =>
  Math.max(LEAST_QUICK_PERIOD, Math.min(QUICK_PERIOD, CELLS_PER_SLICE / countCells(cells)));

/**
 * Whether cells can be separated into objects under a rule. An object must do the same wherever it is put, which
 * it does not on a triangular grid or among Margolus blocks.
 */
export const canSeparate = ({ geometry }: Rule): boolean =>
  geometry.shifts === "any" && geometry.range <= MAX_SEPARATED_RANGE && geometry.background !== "changing";

/** For a rule that passes `canSeparate`. It remembers every shape that it meets, so keep one for as long as the rule stays the same. */
export class Separator {
  readonly stepper: Stepper;
  private readonly orbits: OrbitCache;

  /** Cells from a board are run as on the plane too, but are given up once they are too many for that board. */
  constructor(rule: Rule, topology = INFINITE) {
    this.stepper = { ...makeStepper(rule), maxCells: areaOf(topology) };
    this.orbits = new OrbitCache(this.stepper);
  }

  /** Whether a survey shows its cells to have settled. */
  *hasSettled({ groups, active }: Survey, parity: number): Task<boolean> {
    return active.length === 0 && !(yield* willCollide(groups, this.stepper, parity));
  }

  surveyQuickly(cells: Cells, parity: number): Task<Survey> {
    return this.surveyClumps(clumpsOf(cells, this.stepper.reach), parity);
  }

  /** A quick survey of cells that are already in clumps. */
  *surveyClumps(clumps: Iterable<Cells>, parity: number): Task<Survey> {
    const near = yield* this.sortOutRepeating(clumps, parity, quickHorizon);
    if (near.active.length < 2) return yield* this.joinNeighbours(near, parity);
    const far = yield* this.sortOutRepeating(
      clumpsOf(uniteCells(near.active), SPARK_REACH * this.stepper.rule.geometry.range),
      parity,
      quickHorizon,
    );
    return yield* this.joinNeighbours({ groups: near.groups.concat(far.groups), active: far.active }, parity);
  }

  /** Finds periods up to `window`. It starts from a quick survey of the cells, which it makes if it is given none. */
  *surveyDeeply(cells: Cells, parity: number, window: number, quick?: Survey): Task<Survey> {
    const ships = (quick ?? (yield* this.surveyQuickly(cells, parity))).groups.filter(isShip);
    const { freeShips, clusters } = yield* findClusters(this.stepper, cells, parity, window, ships);
    const sorted = yield* this.sortOutRepeating(clusters, parity, () => window);
    const groups = sorted.groups.concat(freeShips);
    const active: Cells[] = [];
    // A spaceship's tail can fade without touching where the ship goes next. Alone, neither of the two repeats.
    for (const train of trainsOf(sorted.active)) {
      const group =
        train.length > 1 ? yield* this.orbits.findOrbit(uniteCells(train), parity, window) : undefined;
      if (group) groups.push(group);
      else active.push(...train);
    }
    return yield* this.joinNeighbours({ groups, active }, parity);
  }

  /** Cells that are known to repeat with a period, as a group. Undefined if its phases are too many to keep. */
  findOrbit(cells: Cells, parity: number, period: number): Task<Placed | undefined> {
    return this.orbits.findOrbit(cells, parity, period);
  }

  private *sortOutRepeating(
    clumps: Iterable<Cells>,
    parity: number,
    horizonOf: (cells: Cells) => number,
  ): Task<Survey> {
    const groups: Placed[] = [];
    const active: Cells[] = [];
    for (const cells of clumps) {
      let group = this.orbits.recall(cells, parity);
      if (!group) {
        group = yield* this.orbits.findOrbit(cells, parity, horizonOf(cells));
        yield;
      }
      if (group) groups.push(group);
      else active.push(cells);
    }
    return { groups, active };
  }

  /** Makes one group of neighbours that come within reach in another phase. */
  private *joinNeighbours(survey: Survey, parity: number): Task<Survey> {
    const pairs = findNeighbours(survey.groups, this.stepper.reach);
    if (pairs.length === 0) return survey;
    const crowds = new Groups(survey.groups.length);
    for (const [a, b] of pairs) crowds.join(a, b);

    const groups: Placed[] = [];
    const active = [...survey.active];
    let mayReachFurther = false;
    for (const crowd of crowds.gather(survey.groups)) {
      if (crowd.length === 1) {
        groups.push(crowd[0]);
        continue;
      }
      const cells = cellsOfAll(crowd);
      const horizon = Math.max(commonPeriod(crowd.map(({ orbit }) => orbit)), quickHorizon(cells));
      const group = yield* this.orbits.findOrbit(cells, parity, horizon);
      if (group) groups.push(group);
      else active.push(cells);
      mayReachFurther ||= group !== undefined;
    }
    return mayReachFurther ? yield* this.joinNeighbours({ groups, active }, parity) : { groups, active };
  }
}
