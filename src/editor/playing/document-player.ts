import { max, min } from "../../core/bounds.ts";
import { LifeError } from "../../core/errors.ts";
import { checkGenerations, parseGenerations } from "../../core/generations.ts";
import type { Text } from "../../core/language.ts";
import { MAX_GENERATIONS } from "../../core/limits.ts";
import { nextTurn } from "../../core/task.ts";
import type { Snapshot } from "../../engines/universe.ts";
import { isReversible } from "../../rules/reversal.ts";
import type { Document } from "../history/document.ts";
import type { Era } from "../history/era.ts";
import { notKept } from "../history/notes.ts";
import * as say from "../messages.ts";
import { DEFAULT_SPEED, SPEEDS } from "../speeds.ts";
import type { Status } from "../status.ts";
import { BackgroundWork, sleep } from "./background-work.ts";
import { Player } from "./player.ts";
import { TimeNavigator } from "./time-navigator.ts";

/** A jump that takes longer is shown as under way, and no longer keeps other commands waiting. */
const PATIENCE_MS = 150;

/** While playing, an edit that was passed is shown for this long. */
const PASSED_MS = 3000;

interface Jump {
  readonly from: bigint;
  readonly target: bigint;
  readonly job: BackgroundWork;
  /** Whether it is a Step or a Back. */
  isStep: boolean;
  isLong: boolean;
}

/** Plays a document against the clock, or takes it to a generation. Both run between commands until halted. */
export class DocumentPlayer extends Player {
  /** Why playing stopped by itself. */
  problem: Text | null = null;
  /** An index into SPEEDS. */
  speedIndex = DEFAULT_SPEED;

  private readonly document: Document;
  private readonly navigator: TimeNavigator;
  private readonly onChange: () => void;
  private underWay: Jump | undefined;
  /** The target of a Step or a Back that was halted on its way, from which the next one counts. */
  private haltedStep: bigint | undefined;

  /** Play stops when `hasDied`, unless there are edits ahead. */
  constructor(document: Document, onChange: () => void, hasDied: () => boolean) {
    const navigator = new TimeNavigator(document, onChange);
    super(
      {
        advance: (generations, signal) =>
          navigator.moveTo(document.now.snapshot.generation + generations, signal, { graphed: false }),
        isOver: () => document.now.era === document.now.lastEra && hasDied(),
        onStop: (error) => {
          if (error instanceof LifeError) this.problem = error.text;
          else if (error) throw error;
          onChange();
        },
      },
      SPEEDS[DEFAULT_SPEED],
    );
    this.document = document;
    this.onChange = onChange;
    this.navigator = navigator;
  }

  /** The era whose edit the board has just moved forwards through. */
  get passedEra(): Era | undefined {
    const { passed } = this.navigator;
    const isStale = !passed || (this.playing && performance.now() - passed.time > PASSED_MS);
    return isStale ? undefined : passed.era;
  }

  get jump(): Status["jump"] {
    if (!this.underWay?.isLong) return null;
    const { from, target } = this.underWay;
    const here = this.document.now.snapshot.generation;
    const fraction = from < target ? Number(here - from) / Number(target - from) : 0;
    return { target, fraction: Math.min(1, Math.max(0, fraction)) };
  }

  /** Resolves when the jump under way, if any, has arrived or been halted. */
  get arrival(): Promise<void> | undefined {
    return this.underWay?.job.done;
  }

  /** Takes effect at the next `resume`. A jump goes on. */
  chooseSpeed(index: number): Promise<void> {
    this.speedIndex = Math.min(SPEEDS.length - 1, Math.max(0, Math.round(index) || 0));
    return this.setSpeed(SPEEDS[this.speedIndex]);
  }

  override play(): void {
    if (!this.playing) this.navigator.beginUndoStep();
    super.play({ atOnce: true });
  }

  /** Leaves the universe idle at a whole generation. A jump ends there; play goes on at the next `resume`. */
  override async halt(): Promise<void> {
    this.haltedStep = this.underWay?.isStep ? this.underWay.target : undefined;
    await Promise.all([super.halt(), this.underWay?.job.stop()]);
    this.navigator.passed = undefined;
  }

  override resume(): void {
    if (!this.document.isDrafting) super.resume();
  }

  /** Presses that come faster than the steps all count. */
  step(direction: 1n | -1n, stride = false): void {
    const from = this.haltedStep ?? this.document.now.snapshot.generation;
    this.jumpTo(from + direction * (stride ? SPEEDS[this.speedIndex].stride : 1n)).isStep = true;
  }

  /** Takes a generation, or text such as `10^12` or `+100`. */
  goTo(wanted: bigint | string): void {
    const { snapshot, lastEra } = this.document.now;
    const { earliest } = this;
    const target = typeof wanted === "string" ? readTarget(wanted, snapshot.generation, earliest) : wanted;
    if (target < earliest) throw new LifeError(say.beforeTheStart(earliest));
    const gap = lastEra.gapAt(target);
    if (gap) throw new LifeError(notKept(gap));
    checkGenerations(max(0n, target));
    this.jumpTo(target);
  }

  /** Goes to the nearest generation that the timeline has. */
  seek(generation: bigint): void {
    const { lastEra } = this.document.now;
    const gap = lastEra.gapAt(generation);
    if (!gap) this.jumpTo(max(this.start.generation, min(generation, lastEra.reached)));
    else this.jumpTo(generation - gap.first < gap.last - generation ? gap.first - 1n : gap.last + 1n);
  }

  private get start(): Snapshot {
    return this.document.now.lastEra.chain()[0].start;
  }

  /** The first generation that can be gone to. A reversible rule can be run back past the start. */
  private get earliest(): bigint {
    const { rule, topology, generation } = this.start;
    return isReversible(rule, topology) ? -MAX_GENERATIONS : generation;
  }

  private jumpTo(target: bigint): Jump {
    const from = this.document.now.snapshot.generation;
    this.playing = false;
    this.navigator.beginUndoStep();
    const job = new BackgroundWork(async (signal) => {
      // Waiting a turn lets the caller store this jump and await its arrival, even if it then ends at once.
      await nextTurn();
      try {
        if (target < this.start.generation && target >= this.earliest)
          await this.navigator.extendBackTo(target, signal);
        await this.navigator.moveTo(target, signal);
      } finally {
        this.underWay = undefined;
        this.onChange();
      }
    });
    this.underWay = { from, target, job, isStep: false, isLong: false };
    return this.underWay;
  }

  /** Resolves when the jump under way, if any, has ended or has turned out to be long. */
  async waitBriefly(): Promise<void> {
    const jump = this.underWay;
    if (!jump || jump.isLong) return;
    const ended = new AbortController();
    void Promise.allSettled([jump.job.done]).then(() => ended.abort());
    await sleep(PATIENCE_MS, ended.signal);
    jump.isLong = true;
    if (this.underWay) this.onChange();
  }
}

function readTarget(text: string, here: bigint, start: bigint): bigint {
  const [, sign, count] = /^\s*([+＋]|[-−－])(.*)$/.exec(text) ?? [];
  if (!sign) return parseGenerations(text);
  return "+＋".includes(sign) ? here + parseGenerations(count) : max(start, here - parseGenerations(count));
}
