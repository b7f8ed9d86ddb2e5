import { LimitError } from "../core/errors.ts";
import { finish, finishAsync, type Task, type TaskOptions } from "../core/task.ts";
import { boundsOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { formatRule } from "../rules/spell.ts";
import { type Cells, countCells, countOfState } from "./cells/list.ts";
import { symmetryOf } from "./cells/symmetry.ts";
import { withoutBoundary } from "./cells/trees.ts";
import type { Probe } from "./fate/probe.ts";
import { findRecurrence } from "./fate/recurrence.ts";
import { boundPeriod, ruleOutBySize, ruleOutIfReversible } from "./fate/rule-out.ts";
import { type Allowance, FateSearch } from "./fate/search.ts";
import { nameGun } from "./growth/gun.ts";
import { seeQuadraticGrowth } from "./growth/quadratic.ts";
import { findSource, type GrowthSource } from "./growth/source.ts";
import { DEFAULT_LIMIT } from "./limits.ts";
import * as say from "./messages.ts";
import { oversizedCode } from "./names/apgcode.ts";
import { nameOfShape } from "./names/common-name.ts";
import type { Motion } from "./objects/motion.ts";
import { type AnalysisOptions, withProbe } from "./options.ts";
import { type Facts, type Identity, makeIdentity } from "./results/identity.ts";
import { canMeasure, type Measures, measure } from "./results/measure.ts";
import { speciesOf } from "./results/species.ts";

export type { Identity };

/** Most objects are back within this many generations, and need no separating to tell. */
const SHORT_PERIOD = 256;

/** Tells what a whole pattern is. Every period is confirmed cell by cell. */
export function identify(pattern: Pattern, options: AnalysisOptions = {}): Identity {
  return finish(identifyTask(pattern, options));
}

/** Like `identify`, but it lets other work run and can be cancelled. */
export function identifyAsync(
  pattern: Pattern,
  options: AnalysisOptions & TaskOptions = {},
): Promise<Identity> {
  return finishAsync(identifyTask(pattern, options), options);
}

export function identifyTask(pattern: Pattern, options: AnalysisOptions = {}): Task<Identity> {
  return withProbe(pattern, options, function* (probe, allowance) {
    const cells = withoutBoundary(probe.cells(), probe.rule);
    const population = BigInt(countCells(cells));
    const given = {
      population: { min: population, max: population },
      bounds: boundsOf(probe.start),
      symmetry: symmetryOf(cells),
    };
    const { periods: _, ...found } = yield* findFacts(probe, allowance);
    const name = found.kind === "empty" ? null : (found.name ?? nameOfShape(probe.start) ?? null);
    // A code is a shape, which does not say where on the grid it lies.
    const naming = probe.rule.geometry.shifts === "any" ? { name } : { name: null, apgcode: null };
    return makeIdentity(given, { ...found, ...naming }, formatRule(pattern.rule, pattern.topology));
  });
}

/** For a still life or an oscillator, the facts come with the own period of each cell. */
type Findings = Facts & Partial<Pick<Measures, "periods">>;

const EMPTY: Facts = { kind: "empty", description: say.KIND_NAMES.empty, generations: 0n, apgcode: "xs0_0" };

/** @throws LimitError if the pattern is too large to be listed. */
export function* findFacts(probe: Probe, allowance: Allowance): Task<Findings> {
  if (!probe.isListable) throw new LimitError(say.tooLargeToAnalyse);
  if (probe.livePopulation === 0n) return EMPTY;
  const short = Math.min(SHORT_PERIOD, allowance.generations);
  const quick = yield* findRecurrence(probe, short);
  if (quick) return yield* factsOfObject(probe, quick);

  if (yield* ruleOutIfReversible(probe, allowance.generations))
    return notPeriodicWithin(BigInt(allowance.generations));

  probe.load(probe.start);
  const search = new FateSearch(probe, allowance);
  const { fate, proof, rhythm, wasGrowing } = yield* search.finish();
  const generations = BigInt(probe.time);
  const source = rhythm && (yield* findSource(probe, rhythm));
  if (source) return { ...(yield* factsOfSource(probe, source)), generations };

  if (proof) {
    if (probe.time === 0 && proof.motion) return yield* factsOfObject(probe, proof.motion);
    const { hasUnknownPast } = probe;
    const describe = fate.kind === "died" ? say.diesAt : hasUnknownPast ? say.hadSettledBy : say.settlesAt;
    return {
      kind: "settles",
      description: describe(fate.generation),
      period: fate.kind === "died" ? null : proof.period,
      lifespan: hasUnknownPast ? null : fate.generation,
      finalPopulation: probe.livePopulation,
      generations,
    };
  }

  if (rhythm || wasGrowing) return { kind: "unknown", description: fate.description, generations };

  const spreads = fate.kind === "unknown" && ["zz_EXPLOSIVE", "zz_QUADRATIC"].includes(fate.label);
  // That look runs far past the limit, so it is left out if a lower one was asked for.
  const seenUntil =
    spreads && allowance.generations >= DEFAULT_LIMIT ? yield* seeQuadraticGrowth(probe) : undefined;
  if (seenUntil !== undefined) {
    const description = say.growsQuadratically(seenUntil);
    return { kind: "quadratic growth", description, generations: seenUntil - probe.start.generation };
  }

  // The search looked only now and then. To say that there is no period, each possible one must be tried.
  probe.load(probe.start);
  const longest = yield* probe.aside(boundPeriod(probe, search.readings));
  if (yield* probe.aside(ruleOutBySize(probe, longest))) return notPeriodicWithin(generations);
  const motion = yield* findRecurrence(probe, longest);
  if (motion) return yield* factsOfObject(probe, motion);
  const triedAll = probe.time + probe.rule.geometry.phases > longest;
  return notPeriodicWithin(triedAll ? generations : BigInt(probe.time));
}

const notPeriodicWithin = (generations: bigint): Facts => ({
  kind: "unknown",
  description: say.notPeriodicWithin(generations),
  generations,
});

function* factsOfSource(probe: Probe, source: GrowthSource): Task<Omit<Facts, "generations">> {
  const { kind, dx, dy, growth, shots } = source;
  const name = kind === "gun" ? yield* nameGun(probe, source.period) : undefined;
  return {
    ...speciesOf(source.apgcode, { ...source, name }, probe.rule),
    dx,
    dy,
    growth,
    fires:
      shots?.map(({ apgcode, motion, count }) => ({ ...speciesOf(apgcode, motion, probe.rule), count })) ??
      null,
    barrels: shots?.reduce((sum, { barrels }) => sum + barrels, 0) ?? null,
  };
}

function* factsOfObject(probe: Probe, onBoard: Motion): Task<Findings> {
  probe.load(probe.start);
  if (!canMeasure(probe, onBoard)) {
    const species = speciesOf(oversizedCode(onBoard, probe.population), onBoard, probe.rule);
    const isCounted = onBoard.period < Infinity;
    return { ...onBoard, ...species, ...(isCounted ? {} : { apgcode: null, period: null }), generations: 0n };
  }
  const { apgcode, motion, ...measures } = yield* measure(probe, onBoard);
  const species = speciesOf(apgcode, motion, probe.rule);
  const rotor = measures.periods && rotorFacts(measures.periods, motion.period, measures.heat);
  return {
    ...measures,
    ...rotor,
    ...species,
    dx: motion.dx,
    dy: motion.dy,
    generations: BigInt(onBoard.period),
  };
}

/** From each cell's own period. */
function rotorFacts(periods: Cells, period: number, heat: number): Partial<Facts> {
  const active = countCells(periods);
  const rotor = active - countOfState(periods, 1);
  return {
    rotor: BigInt(rotor),
    stator: BigInt(active - rotor),
    volatility: rotor / active,
    strictVolatility: rotor && countOfState(periods, period) / active,
    temperature: heat / active,
  };
}
