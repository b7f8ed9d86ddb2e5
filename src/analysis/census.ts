import { RuleError } from "../core/errors.ts";
import { finish, finishAsync, type Task, type TaskOptions } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { briefName } from "../rules/names.ts";
import { formatRule } from "../rules/spell.ts";
import { type Cells, countCells, uniteCells } from "./cells/list.ts";
import type { Fate } from "./fate/fate.ts";
import type { Probe } from "./fate/probe.ts";
import type { Region } from "./fate/proof.ts";
import { type Conclusion, FateSearch } from "./fate/search.ts";
import { countGrowth } from "./growth/count.ts";
import { affordableWindow, briefWindow, MAX_ORBIT_CELLS } from "./limits.ts";
import * as say from "./messages.ts";
import { oversizedCode } from "./names/apgcode.ts";
import { takeInventory } from "./objects/inventory.ts";
import { listObjects } from "./objects/list-objects.ts";
import type { Motion } from "./objects/motion.ts";
import { canSeparate } from "./objects/separator.ts";
import { type AnalysisOptions, withProbe } from "./options.ts";
import { type CensusRow, ObjectCounter } from "./results/counter.ts";
import { countJson, toPlainJson, withJson } from "./results/json.ts";
import { canMeasure, measure } from "./results/measure.ts";

export type { CensusRow };

export interface Census {
  readonly fate: Fate;
  /** The first generation from which every object only repeats; null if there is none within the limit. */
  readonly lifespan: bigint | null;
  /** The generation at which the objects were counted: the lifespan, if there is one. */
  readonly generation: bigint;
  /** Without the marks and boundaries of a History rule, as these are in no object. */
  readonly population: bigint;
  /** The commonest first, and then in the order of their codes. */
  readonly objects: readonly CensusRow[];
  /** How many cells are in no object. None are once a pattern has settled. */
  readonly activeCells: number;
  /** What `lifegame census --json` prints. `JSON.stringify` calls it. */
  toJSON(): object;
}

/** Runs a pattern until it settles, and counts its objects. With `limit: 0` it counts them as they stand. */
export function census(pattern: Pattern, options: AnalysisOptions = {}): Census {
  return finish(censusTask(pattern, options));
}

/** Like `census`, but it lets other work run and can be cancelled. */
export function censusAsync(pattern: Pattern, options: AnalysisOptions & TaskOptions = {}): Promise<Census> {
  return finishAsync(censusTask(pattern, options), options);
}

export function censusTask(pattern: Pattern, options: AnalysisOptions = {}): Task<Census> {
  return withProbe(pattern, options, function* (probe, allowance) {
    if (!canSeparate(probe.rule)) throw new RuleError(say.noCensusIn(briefName(pattern.rule), pattern.rule));
    const conclusion = yield* new FateSearch(probe, allowance).finish();
    const { fate, rhythm } = conclusion;
    const counter = new ObjectCounter(probe, probe.time - (conclusion.proof?.ash?.time ?? probe.time));
    const active = yield* rhythm
      ? countGrowth(probe, rhythm, counter)
      : countObjects(probe, conclusion, counter);
    const result = {
      fate,
      lifespan: conclusion.proof ? fate.generation : null,
      generation: fate.generation,
      population: probe.livePopulation,
      objects: counter.rows(),
      activeCells: active.reduce((count, cells) => count + countCells(cells), 0),
    };
    return withJson(result, () => censusJson(result, pattern));
  });
}

/** A census as `lifegame census --json` prints it. */
export function censusJson(
  census: Omit<Census, "toJSON">,
  { rule, topology }: Pattern,
  withPlaces = false,
): object {
  const { lifespan, population, objects, fate, generation, activeCells } = census;
  return toPlainJson({
    lifespan,
    population,
    objects: objects.map((row) => ({ ...countJson(row), ...(withPlaces && { places: row.places }) })),
    fate: fate.kind,
    generation,
    activeCells: BigInt(activeCells),
    rule: formatRule(rule, topology),
  });
}

/** Counts the objects that the probe holds, and returns the other cells. */
function* countObjects(probe: Probe, { proof }: Conclusion, counter: ObjectCounter): Task<readonly Cells[]> {
  const { separator, boardStepper, topology, parity, population } = probe;
  if (population === 0) return [];
  if (proof?.ash) {
    counter.addObjects(yield* listObjects(separator, proof.ash.groups));
    return [];
  }
  if (proof?.regionsNow) {
    yield* probe.aside(countRegions(probe, yield* proof.regionsNow(), counter));
    return [];
  }
  if (proof?.motion && topology.shape === "infinite") {
    // It repeats as a whole, but was too large to be separated.
    yield* probe.aside(countAsOne(probe, proof.motion, counter));
    return [];
  }
  const windowFor = proof ? () => Math.min(proof.period, affordableWindow(population)) : briefWindow;
  const { objects, guns, active } = yield* takeInventory(probe.cells(), {
    separator,
    boardStepper,
    topology,
    parity,
    windowFor,
  });
  counter.addObjects(objects);
  if (!proof) {
    for (const gun of guns) counter.add(gun.apgcode, gun, gun.cells);
    return active;
  }

  // All of it is known to repeat, so what could not be separated is one oversized object.
  const rest = uniteCells([...active, ...guns.map(({ cells }) => cells)]);
  if (rest.length === 0) return [];
  const motion = proof.motion ?? { period: proof.period, dx: 0, dy: 0 };
  counter.add(oversizedCode(motion, countCells(rest)), motion, rest);
  return [];
}

/** Counts all that the probe holds as one object. */
function* countAsOne(probe: Probe, motion: Motion, counter: ObjectCounter): Task<void> {
  const cells = probe.cells();
  const apgcode = canMeasure(probe, motion)
    ? (yield* measure(probe, motion)).apgcode
    : oversizedCode(motion, probe.population);
  counter.add(apgcode, motion, cells);
}

function* countRegions(probe: Probe, regions: readonly Region[], counter: ObjectCounter): Task<void> {
  const { separator } = probe;
  for (const { cells, ...motion } of regions) {
    const isSmall = motion.period * countCells(cells) <= MAX_ORBIT_CELLS;
    const group = isSmall ? yield* separator.findOrbit(cells, probe.parity, motion.period) : undefined;
    if (group) {
      counter.addObjects(yield* listObjects(separator, [group]));
    } else {
      probe.isolate(cells);
      yield* countAsOne(probe, motion, counter);
    }
  }
}
