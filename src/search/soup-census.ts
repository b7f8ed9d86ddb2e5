/**
 * The fast path. It runs a soup until the soup is proved to have settled, or is plainly running away.
 * Whatever lies between the two, such as a switch engine or a gun, it leaves to `census`.
 */

import {
  boxAround,
  boxOf,
  type CodedObject,
  clumpsOf,
  containsBox,
  findRhythm,
  growthLabel,
  listObjects,
  type PopulationSample,
  uniteCells,
  willCollide,
} from "../analysis/parts.ts";
import { finish } from "../core/task.ts";
import { AshLookup } from "./ash-lookup.ts";
import { EVEN, ODD } from "./grid/layout.ts";
import { MAX_STEP, RADIUS } from "./grid/soup-grid.ts";
import type { SoupRecipe, SoupRows } from "./soup.ts";
import type { SoupRun } from "./soup-run.ts";

/** A soup is given up at this population, or if that is more, at the area that a large one with its copies may cover. */
export const maxPopulationOf = ({ symmetry, size }: SoupRecipe): number =>
  Math.max(40_000, size.width * size.height * (symmetry === "C1" ? 1 : 4));

/** Past these a soup is left to `census`. */
const MAX_GENERATIONS = 60_000;
const MAX_SHIPS = 400;

/** How often the population is read, and how often the grid is checked for repeating with a period above 2. */
const READ_EVERY = 4 * MAX_STEP;
const FINGERPRINT_EVERY = 8 * MAX_STEP;

/** A puffer's rhythm is looked for in the populations of this many generations before a soup reached the rim. */
const RHYTHM_SPAN = 4096;

/** What has reached the rim is outside this box, with its parts no further apart than this. */
const INNER_BOX = boxAround(0, 0, RADIUS - 2 * MAX_STEP);
const PARTS_APART = 8;

export interface SoupResult {
  /** One for each object; or, for a soup that was given up, only Catagolue's label for its growth. */
  readonly apgcodes: readonly string[];
  /** A generation by which the soup had settled, if it did. */
  readonly settledBy?: number;
}

export class SoupCensus {
  private readonly run: SoupRun;
  private readonly maxPopulation: number;
  /** Only for two states. */
  private readonly lookup: AshLookup | undefined;
  /** Of the soup that is being run. */
  private fingerprints: number[] = [];
  private readings: PopulationSample[] = [];

  constructor(run: SoupRun, recipe: SoupRecipe) {
    this.run = run;
    this.maxPopulation = maxPopulationOf(recipe);
    this.lookup = run.grid.planes === 1 ? new AshLookup(run.separator.stepper) : undefined;
  }

  /** Undefined if the soup needs a full census. */
  take(soup: SoupRows): SoupResult | undefined {
    const { run } = this;
    this.fingerprints = [];
    this.readings = [];
    run.load(soup);
    for (;;) {
      const pause = this.runOn();
      if (pause === "too long") return undefined;
      if (pause === "at the rim" && !this.isRunningAway(soup)) return undefined;
      if (pause !== "repeating") return { apgcodes: [growthLabel(this.readings)] };
      const objects = this.lookUpAsh() ?? this.separate();
      if (objects) return { apgcodes: objects.map(({ apgcode }) => apgcode), settledBy: run.time };
      // If the grid alone has settled, a ship that has escaped has yet to hit something. If not, waiting will not help.
      if (!run.settledGroups(run.grid.cells())) return undefined;
    }
  }

  /** The apgcodes of the ships that were leaving the last soup where `take` stopped, if that had not settled. */
  listEscapes(): string[] {
    const { run } = this;
    return finish(listObjects(run.separator, run.leavingShips())).map(({ apgcode }) => apgcode);
  }

  /** Runs on until there is a reason to look at the soup. */
  private runOn(): "repeating" | "at the rim" | "too large" | "too long" {
    const { run, fingerprints, readings } = this;
    const { grid } = run;
    while (run.time < MAX_GENERATIONS && run.ships.length < MAX_SHIPS) {
      const wasAsleep = grid.isAsleep;
      if (!run.step(MAX_STEP)) return "at the rim";
      const { time } = run;
      if (time % READ_EVERY === 0) {
        const { population } = grid;
        const last = readings.at(-1);
        const total = (last?.total ?? 0) + (READ_EVERY / 2) * (population + (last?.population ?? 0));
        readings.push({ time, population, total });
        if (population > this.maxPopulation && last) return "too large";
      }
      if (grid.isAsleep && !wasAsleep) return "repeating";
      if (time % FINGERPRINT_EVERY === 0) {
        const fingerprint = grid.fingerprint();
        if (fingerprints.includes(fingerprint)) return "repeating";
        fingerprints.push(fingerprint);
      }
    }
    return "too long";
  }

  /** The objects of a simple ash that no ship will disturb. */
  private lookUpAsh(): readonly CodedObject[] | undefined {
    const { grid, ships, separator, time } = this.run;
    if (!this.lookup || !grid.isAsleep) return undefined;
    grid.read(EVEN, this.lookup);
    grid.read(ODD, this.lookup);
    const ash = this.lookup.take();
    if (!ash || ships.length === 0) return ash;
    // What has period 1 or 2 stands now as it would have at generation 0, from which the ships are reckoned.
    if (finish(willCollide([...ash, ...ships], separator.stepper, 0, time))) return undefined;
    return ash.concat(finish(listObjects(separator, ships)));
  }

  /** The objects of any soup that has settled. */
  private separate(): readonly CodedObject[] | undefined {
    const { run } = this;
    const groups = run.settledGroups(run.cells());
    return groups && finish(listObjects(run.separator, groups));
  }

  /**
   * Whether what has reached the rim is neither a spaceship nor a steady puffer. It is then a replicator or the like,
   * which `census` would follow for seconds, only to give it the same kind of label.
   */
  private isRunningAway(soup: SoupRows): boolean {
    const run = this.run;
    const end = run.time;
    const outermost = clumpsOf(run.grid.cells(), PARTS_APART).filter(
      (clump) => !containsBox(INNER_BOX, boxOf(clump)),
    );
    if (finish(run.separator.surveyQuickly(uniteCells(outermost), 0)).active.length === 0) return false;
    run.load(soup, Math.max(0, end - RHYTHM_SPAN));
    const populations: number[] = [];
    while (run.time < end && run.step(2)) populations.push(run.population);
    // One that took off late has had its rhythm for only part of that time.
    return !findRhythm(populations) && !findRhythm(populations.slice(-populations.length / 3));
  }
}
