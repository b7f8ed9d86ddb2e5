/**
 * The automatic choice among the engines that can run a pattern.
 *
 * The one that guesses the best pace for itself starts. After that the clock decides: now and then another engine
 * gets a trial, and keeps the pattern if it advanced it faster. What a trial loses, against the engine that it stands
 * in for, is paid out of a small share of the time. So a wrong guess is soon put right, and a right one costs little.
 */

import { countSquares, treePopulation } from "../tree/measure.ts";
import { LEAF_LEVEL, type Tree } from "../tree/tree.ts";
import type { Engine, EngineKind, Setting, Workload } from "./engine.ts";

/** The share of a run that trials may lose. */
const TRIAL_SHARE = 1 / 12;

/** An engine's pace is not judged before it has worked this many slices, and this many milliseconds. */
const LEAST_SLICES = 4;
const LEAST_MS = 10;

/** Browsers round their clocks to as much as a millisecond, so nothing shorter than this counts as a measurement. */
const SAMPLE_MS = 3;

/** An engine that learns starts slowly, so it has this long before another is tried, and longer for its first jump. */
const GRACE_MS = 30;
const FIRST_JUMP_MS_PER_NODE = 15e-3;

/** It is also taken to be up to three times as fast as it has been of late, and twice after this long. */
const HOPE_MS = 1000;

/** Writing and compiling an engine's program takes about this long. Against one that learns, that is risked. */
const WARM_UP_MS = 25;

/** What a trial has shown also holds for a pattern that is this many times larger or smaller. */
const LIKE_SIZE = 4;

/** No engine that takes one generation at a time reaches this pace, even on a single tile. */
const UNBEATABLE_PACE = 5e-5;

const MANY_CALLS = 16;

interface Work {
  ms: number;
  generations: number;
}

const noWork = (): Work => ({ ms: 0, generations: 0 });

/** A stretch of work by one engine. */
class Turn {
  readonly kind: EngineKind;
  readonly total = noWork();
  /** Milliseconds a generation, of late. */
  pace = Number.POSITIVE_INFINITY;
  private slices = 0;
  /** The work that the pace is next taken from, and the sample before. */
  private sample = noWork();
  private lastSample = noWork();

  constructor(kind: EngineKind) {
    this.kind = kind;
  }

  get canBeJudged(): boolean {
    return this.total.ms >= LEAST_MS && this.slices >= LEAST_SLICES;
  }

  record(ms: number, generations: number): void {
    const { total, sample, lastSample } = this;
    this.slices++;
    for (const work of [total, sample]) {
      work.ms += ms;
      work.generations += generations;
    }
    if (sample.ms < SAMPLE_MS) return;
    if (this.kind.learns) {
      // It finishes ever longer jumps ever more rarely, so its samples grow with its turn, and end where a jump does.
      this.pace = (lastSample.ms + sample.ms) / (lastSample.generations + sample.generations);
      if (generations === 0 || sample.ms < total.ms / 4) return;
      this.pace = sample.ms / sample.generations;
    } else {
      // The others are judged by their recent best, as a busy machine only ever makes a sample slower.
      this.pace = Math.min(sample.ms / sample.generations, 1.1 * this.pace);
    }
    this.lastSample = sample;
    this.sample = noWork();
  }
}

interface Trial {
  /** The engine that had the pattern, and the pace to beat. */
  readonly holder: EngineKind;
  readonly pace: number;
  /** The milliseconds that it is charged unless it wins, and those that it may really lose. */
  readonly allowance: number;
  readonly mayLose: number;
  readonly tiles: number;
}

export class EngineChoice {
  private readonly contenders: readonly EngineKind[];
  private readonly setting: Setting;
  /** The contenders again, from the one that has waited longest for a turn. */
  private queue: readonly EngineKind[];
  private elapsed = 0;
  private calls = 0;
  private lostOnTrials = 0;
  /** The elapsed time before which the pattern is not measured again. */
  private nextCount = 0;
  /** How many distinct nodes the tree had when it was last counted. */
  private nodes = 0;
  private turn: Turn;
  private trial: Trial | undefined;
  /** The trial that the present engine won, if it came in that way. */
  private won: Trial | undefined;

  constructor(contenders: readonly EngineKind[], setting: Setting) {
    this.contenders = contenders;
    this.queue = contenders;
    this.setting = setting;
    this.turn = new Turn(contenders.find(({ learns }) => !learns) ?? contenders[0]);
  }

  /** The engine for the next slice of work. */
  get chosen(): EngineKind {
    return this.turn.kind;
  }

  /** Chooses the engine to start a tree with. */
  start(tree: Tree, generations: bigint): void {
    if (this.contenders.length === 1) return;
    let counted: ReturnType<typeof countSquares> | undefined;
    // Counting squares of four tiles is four times as quick as counting tiles.
    const count = () => (counted ??= countSquares(tree, LEAF_LEVEL + 1));
    const workload: Workload = {
      generations,
      get tiles() {
        return 4 * count().squares;
      },
      get nodes() {
        return count().nodes;
      },
      get population() {
        return treePopulation(tree);
      },
    };
    let best = { kind: this.contenders[0], pace: Number.POSITIVE_INFINITY };
    for (const kind of this.contenders) {
      const pace = kind.guessPace(workload, this.setting);
      if (pace < best.pace) best = { kind, pace };
      if (pace === 0) break;
    }
    this.nodes = counted?.nodes ?? this.nodes;
    const tried = best.pace > 0 && best.kind !== this.chosen ? (this.trial ?? this.won) : undefined;
    const growth = tried ? workload.tiles / tried.tiles : 0;
    if (!tried || growth < 1 / LIKE_SIZE || growth > LIKE_SIZE) this.begin(best.kind);
    else if (!this.trial) {
      // An edit, or a step back in time, seldom makes another kind of pattern. So the winner stays, if it wins again.
      this.begin(this.chosen);
      this.trial = {
        ...tried,
        pace: tried.pace * growth,
        allowance: 0,
        mayLose: GRACE_MS,
        tiles: workload.tiles,
      };
    }
  }

  /** Chooses an engine other than these, which have hit a limit. False if there is none. */
  avoid(failed: readonly EngineKind[]): boolean {
    const kind = this.queue.find((each) => !failed.includes(each));
    this.begin(kind ?? failed[0]);
    return kind !== undefined;
  }

  /** Takes note of a slice of work by the chosen engine, and may then choose another. */
  record(engine: Engine, ms: number, done: bigint, left: bigint): void {
    const { turn, trial } = this;
    this.elapsed += ms;
    if (left === 0n) this.calls++;
    turn.record(ms, Number(done));
    if (this.contenders.length === 1 || !turn.canBeJudged) return;
    if (trial) this.judge(trial);
    else this.considerTrial(engine, left);
  }

  private judge(trial: Trial): void {
    const { turn } = this;
    if (turn.pace < trial.pace) {
      this.trial = undefined;
      this.won = trial;
      this.lostOnTrials -= trial.allowance;
      return;
    }
    // An engine that learns may use up its allowance to speed up. The others show their pace at once.
    const loss = turn.total.ms - turn.total.generations * trial.pace;
    if (!turn.kind.learns || loss > trial.mayLose) this.begin(trial.holder);
  }

  private considerTrial(engine: Engine, left: bigint): void {
    const { kind, total } = this.turn;
    // Until its first jump lands, an engine is judged as if it were about to.
    const measured = total.generations > 0 ? this.turn.pace : total.ms / (engine.generationsUnderWay ?? 0);
    const grace = GRACE_MS + (total.generations > 0 ? 0 : this.nodes * FIRST_JUMP_MS_PER_NODE);
    if (kind.learns && total.ms < grace) return;
    const pace = kind.learns ? measured / (1 + Math.min(2, HOPE_MS / total.ms)) : measured;
    if (kind.learns && pace < UNBEATABLE_PACE) return;
    const ahead = pace * Number(left) || 0;
    // A caller that has made many calls may well go on for twice as long again.
    const whole = this.elapsed + Math.max(ahead, this.calls >= MANY_CALLS ? 2 * this.elapsed : 0);
    // With far to go, finding the better engine is worth as much as the time so far.
    const allowance = Math.min(this.elapsed, whole * TRIAL_SHARE) - this.lostOnTrials;
    if (allowance < Math.max(LEAST_MS, this.lostOnTrials) || this.elapsed < this.nextCount) return;

    const size = { tiles: engine.countTiles(), busyTiles: engine.busyTiles, nodes: this.nodes };
    // An engine that learns walks its tree to count tiles, so it is not asked often.
    if (kind.learns) this.nextCount = this.elapsed + total.ms / 2;
    const warmUp = kind.learns ? 0 : WARM_UP_MS;
    const rival = this.queue.find((each) => {
      const { startMs, bestPace } = each.trialCost(size, this.setting, left);
      // If even the rival would need long, one that learns may as well have longer to speed up.
      const patience = kind.learns ? Math.min(bestPace * Number(left) * TRIAL_SHARE, HOPE_MS) : 0;
      return each !== kind && bestPace < pace && startMs + warmUp < allowance && total.ms >= patience;
    });
    if (!rival) return;
    // In short calls no jump grows long, so a longer trial would show no more, and a player would feel it.
    const enough = 4 * (rival.trialCost(size, this.setting, left).startMs + WARM_UP_MS);
    const mayLose = Math.min(allowance, Math.max(enough, ahead * TRIAL_SHARE));
    this.lostOnTrials += allowance;
    this.begin(rival);
    this.trial = { holder: kind, pace, allowance, mayLose, tiles: size.tiles };
  }

  private begin(kind: EngineKind): void {
    this.turn = new Turn(kind);
    this.trial = undefined;
    this.won = undefined;
    this.queue = [...this.queue.filter((each) => each !== kind), kind];
  }
}
