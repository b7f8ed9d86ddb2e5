/**
 * How many threads HashLife should use. A pattern with little that is new at any one time keeps only one busy, and
 * the rest get in its way; so does a machine that has other work. Nothing tells that in advance, so it is measured: now
 * and then twice or half as many threads get a short turn, and stay if they make new nodes faster.
 */

/** A shorter run does without threads, as starting one takes a good part of it. */
const START_MS = 96;

/** How long a trial waits for its threads to start. */
const PATIENCE_MS = 200;

/** A turn on trial, and the longest that the count in use goes unchallenged, in such turns. */
const TURN_MS = 12;
const LONGEST_WAIT = 48;

/** More threads must be this much faster to be worth their cores. */
const LEAST_GAIN = 1.1;

/** Some work: how long it took, how many nodes it made, and how many threads took part. */
export interface Slice {
  readonly ms: number;
  readonly nodes: number;
  readonly threads: number;
}

export class ThreadCount {
  /** The count to use now. */
  current = 1;
  /** During a trial, the count that was in use and its rate. */
  private holder: { count: number; rate: number } | undefined;
  private turn = { ms: 0, nodes: 0 };
  private turnsToWait: number;
  private patience = 0;
  private lastWait = 1;
  private triesMore = true;

  /** A pattern so large that no run of it is short has its first trial at once. */
  constructor(isLarge = false) {
    this.turnsToWait = isLarge ? 1 : START_MS / TURN_MS;
  }

  /** Takes note of a slice of work. `most` threads are to be had. */
  record({ ms, nodes, threads }: Slice, most: number): void {
    const { turn, holder } = this;
    if (threads < this.current && this.patience > 0) {
      this.patience -= ms;
      return;
    }
    turn.ms += ms;
    turn.nodes += nodes;
    if (turn.ms < TURN_MS) return;
    const rate = turn.nodes / turn.ms;
    this.turn = { ms: 0, nodes: 0 };
    if (holder) this.judge(rate, holder);
    else if (--this.turnsToWait <= 0) this.beginTrial(rate, most);
  }

  private beginTrial(rate: number, most: number): void {
    const count = this.current;
    this.triesMore = count < most && (count === 1 || this.triesMore);
    this.current = this.triesMore ? Math.min(2 * count, most) : Math.ceil(count / 2);
    this.holder = { count, rate };
    this.patience = PATIENCE_MS;
  }

  private judge(rate: number, holder: { count: number; rate: number }): void {
    const hasWon = rate > holder.rate * (this.triesMore ? LEAST_GAIN : 1);
    this.holder = undefined;
    this.lastWait = hasWon ? 1 : Math.min(4 * this.lastWait, LONGEST_WAIT);
    this.turnsToWait = this.lastWait;
    if (hasWon) return;
    this.current = holder.count;
    this.triesMore = !this.triesMore;
  }
}
