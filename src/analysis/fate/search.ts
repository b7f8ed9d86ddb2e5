/**
 * Runs a pattern until its fate is known.
 *
 * Looking at cells costs far more than running them, so the population decides when to look. Most of the time
 * the pattern advances in strides, and its cells are looked at if its population is what it was 120 generations
 * before. Each time its age has doubled, its population is also recorded generation by generation, which reveals
 * long periods and steady growth. `provers.ts` lists the ways to look.
 */
import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { confirmGrowth } from "../growth/confirm.ts";
import { affordableWindow, briefWindow, MAX_GROWTH_PERIOD } from "../limits.ts";
import * as say from "../messages.ts";
import { canSeparate } from "../objects/separator.ts";
import type { Fate } from "./fate.ts";
import type { Probe } from "./probe.ts";
import type { Proof } from "./proof.ts";
import { type Hint, type Prover, proversOf } from "./provers.ts";
import { Rewinder } from "./rewind.ts";
import {
  findRhythm,
  growthLabel,
  isSteady,
  type PopulationSample,
  RHYTHM_PERIODS,
  type Rhythm,
  recordPopulations,
  type Spread,
  spreadOf,
} from "./rhythm.ts";

/** A multiple of the periods of everything common in ash: 2, 3, 4, 5, 8, 15 and 30. */
const BEAT = 120;

/** A stride is this share of the pattern's age, so a run overshoots the moment of settling by no more than that. */
const STRIDE_SHARE = 1 / 16;

/** Up to this population, counting it every generation costs little. */
const SMALL_POPULATION = 5000;

const LONGEST_RECORDING = RHYTHM_PERIODS * MAX_GROWTH_PERIOD;

/** When to give up. */
export interface Allowance {
  readonly generations: number;
  readonly population: number;
  /** The population, summed over the generations. */
  readonly cellGenerations: number;
}

/** A fate, and the evidence for it. The probe is left at the fate's generation. */
export interface Conclusion {
  readonly fate: Fate;
  readonly proof?: Proof;
  readonly rhythm?: Rhythm;
  /** Whether it was given up while its population grew steadily, as that was not shown to last. */
  readonly wasGrowing?: boolean;
}

/** The population, recorded generation by generation for a while. */
interface Recording {
  /** The pattern's age when it began. The next is due at twice that. */
  readonly time: number;
  /** For how long a rhythm of growth was seen to hold, and up to which generation. */
  readonly keptFor: number;
  readonly until: bigint;
  readonly spread: Spread;
  readonly rhythm: Rhythm | undefined;
}

export class FateSearch {
  private readonly probe: Probe;
  private readonly allowance: Allowance;
  private readonly rewinder: Rewinder;
  private readonly provers: readonly Prover[];
  /** The population after each stride, from the start. */
  readonly readings: PopulationSample[] = [];
  private lastRecording: Recording | undefined;

  constructor(probe: Probe, allowance: Allowance) {
    this.probe = probe;
    this.allowance = allowance;
    this.rewinder = new Rewinder(probe);
    this.provers = proversOf(probe);
  }

  /** Takes up the pattern at a later generation, which something else has reached first. */
  skipTo(pattern: Pattern): void {
    this.probe.load(pattern);
    this.rewinder.add(pattern);
  }

  *finish(): Task<Conclusion> {
    for (;;) {
      const conclusion = yield* this.stride();
      if (conclusion) return conclusion;
    }
  }

  /** Goes on by one stride, or by one recording of the population. */
  *stride(): Task<Conclusion | undefined> {
    const { probe, allowance } = this;
    const { time, population } = probe;
    if (population === 0) return yield* this.tryProofs(this.briefHint(0));
    const last = this.readings.at(-1) ?? { time, population, total: 0 };
    // The volume of a cone's slice, which is exact for a pattern that stays as it is or spreads like a disc.
    const mean = (last.population + Math.sqrt(last.population * population) + population) / 3;
    const total = last.total + mean * (time - last.time);
    this.readings.push({ time, population, total });

    const left = allowance.generations - time;
    if (left <= 0 || population > allowance.population || total > allowance.cellGenerations) {
      return yield* this.giveUp();
    }
    if (time >= Math.max(BEAT, 2 * (this.lastRecording?.time ?? 0))) return yield* this.record(left);

    const stride = Math.min(left, Math.max(BEAT, Math.floor(time * STRIDE_SHARE)));
    if (stride > BEAT) yield* probe.advance(stride - BEAT);
    const before = probe.population;
    yield* probe.advance(Math.min(stride, BEAT));
    const repeats = before > 0 && probe.population === before;
    return repeats ? yield* this.tryProofs(this.briefHint(left - stride)) : undefined;
  }

  /** The hint for a quick try at a proof. If objects can be told apart, it does not wait for the whole pattern to repeat. */
  private briefHint(left: number, objectWindow = 0): Hint {
    const hasObjects = this.probe.topology.shape === "infinite" && canSeparate(this.probe.rule);
    return { repeats: true, objectWindow, wholeWindow: hasObjects ? 0 : Math.min(left, BEAT) };
  }

  private *record(left: number): Task<Conclusion | undefined> {
    const { probe, lastRecording: previous } = this;
    const { time, population, topology } = probe;
    this.rewinder.add(probe.save());

    const deservesTime = population <= SMALL_POPULATION || population > (previous?.spread.most ?? Infinity);
    const share = Math.ceil(time * (deservesTime ? 1 / 2 : STRIDE_SHARE));
    const populations = yield* this.recordFor(Math.min(left, share, LONGEST_RECORDING), previous);
    if (probe.population === 0) return undefined;
    const [spread, rhythm] = [spreadOf(populations), findRhythm(populations)];
    const recording = { time, until: probe.universe.generation, spread, rhythm, keptFor: 0 };
    this.lastRecording = recording;

    if (rhythm && rhythm.growth > 0) {
      if (topology.width > 0 && topology.height > 0) return undefined;
      const check = yield* confirmGrowth(probe, rhythm, this.allowance.generations - probe.time);
      if (check.lasts) return this.concludeGrowth(rhythm);
      // Nothing can have settled while it grew.
      this.skipTo(check.keptUntil);
      this.lastRecording = {
        ...recording,
        time: probe.time,
        until: probe.universe.generation,
        keptFor: probe.time - time,
      };
      return undefined;
    }
    // A first flat recording is most often a glider on its way to hit something, and not worth a long look.
    const hasLasted = previous !== undefined && isSteady(previous.spread, spread);
    return yield* this.tryProofs(this.hintFrom(rhythm?.growth === 0 ? rhythm.period : 0, hasLasted));
  }

  /** A rhythm that held for longer than any recording is most likely still there, and a few periods show that. */
  private *recordFor(span: number, previous: Recording | undefined): Task<number[]> {
    const known = previous && previous.keptFor >= LONGEST_RECORDING ? previous.rhythm : undefined;
    const first = yield* recordPopulations(
      this.probe,
      Math.min(span, 2 * RHYTHM_PERIODS * (known?.period ?? span)),
    );
    if (known && findRhythm(first)?.growth === known.growth) return first;
    return first.concat((yield* recordPopulations(this.probe, span + 1 - first.length)).slice(1));
  }

  /** The hint that the population gives. `period` is 0 if it does not repeat; `hasLasted` if it has long been steady. */
  private hintFrom(period: number, hasLasted: boolean): Hint {
    const { time, population, topology } = this.probe;
    const wanted = Math.max(Math.floor(time / 4), 2 * period);
    // On a bounded board a spaceship has to go all the way round.
    const lap = topology.shape !== "infinite" ? time : hasLasted ? 4 * period : 0;
    return {
      repeats: period > 0,
      objectWindow: hasLasted ? Math.min(affordableWindow(population), wanted) : 0,
      wholeWindow: period > 0 ? Math.min(lap, this.allowance.generations - time) : 0,
    };
  }

  private *tryProofs(hint: Hint): Task<Conclusion | undefined> {
    for (const prove of this.provers) {
      const proof = yield* prove(hint);
      if (proof) return yield* this.concludeSettled(proof);
    }
    return undefined;
  }

  private *concludeSettled(proof: Proof): Task<Conclusion> {
    const probe = this.probe;
    yield* this.rewinder.rewind(proof, this.readings);
    const { generation } = probe.universe;
    if (probe.population === 0)
      return { fate: { kind: "died", generation, description: say.diedAt(generation) }, proof };
    const { period, travelling } = proof;
    const hasSpaceships = travelling !== "none";
    const describe = { none: say.settledAt, some: say.settledWithShipsAt, all: say.onlyShipsFrom }[
      travelling
    ];
    const description = probe.hasUnknownPast ? say.hadSettledBy(generation) : describe(generation, period);
    return { fate: { kind: "settled", generation, period, hasSpaceships, description }, proof };
  }

  private concludeGrowth(rhythm: Rhythm): Conclusion {
    const { generation } = this.probe.universe;
    const { period } = rhythm;
    const growth = Math.ceil(rhythm.growth);
    return {
      fate: { kind: "grows", generation, period, growth, description: say.keepsGrowing(growth, period) },
      rhythm,
    };
  }

  private *giveUp(): Task<Conclusion> {
    const probe = this.probe;
    const last = probe.save();
    const { population, time } = probe;
    // A last look may run a little past the limit: it asks only whether the pattern had settled by then.
    const hint = this.briefHint(BEAT, briefWindow(population));
    const conclusion = population <= this.allowance.population && (yield* this.tryProofs(hint));
    if (conclusion) return conclusion;

    probe.load(last);
    const { rhythm, until: seenUntil = 0n } = this.lastRecording ?? {};
    const wasGrowing = rhythm !== undefined && rhythm.growth > 0;
    const description = wasGrowing
      ? say.grewSoFar(Math.ceil(rhythm.growth), rhythm.period, seenUntil)
      : say.notSettledWithin(time);
    const label = growthLabel(this.readings);
    return { fate: { kind: "unknown", generation: last.generation, label, description }, wasGrowing };
  }
}
