/** What each cell of a pattern does over one period. */
import { type Cells, overlayCells, readingOrder, STRIDE, withState } from "../cells/list.ts";
import { MAX_MAPPED_CHANGES } from "../limits.ts";

/** Visits each cell whose state differs between two lists, with its state in the second. */
function forEachChange(
  before: Cells,
  after: Cells,
  visit: (x: number, y: number, state: number) => void,
): void {
  for (let i = 0, j = 0; i < before.length || j < after.length; ) {
    const order =
      i === before.length
        ? 1
        : j === after.length
          ? -1
          : before[i + 1] - after[j + 1] || before[i] - after[j];
    if (order < 0) visit(before[i], before[i + 1], 0);
    else if (order > 0 || before[i + 2] !== after[j + 2]) visit(after[j], after[j + 1], after[j + 2]);
    if (order <= 0) i += STRIDE;
    if (order >= 0) j += STRIDE;
  }
}

/** A cell's change is one number, its time × STATES + its new state. */
const STATES = 256;

export class Activity {
  /** How many times a cell has changed. */
  changes = 0;
  private time = 0;
  /** The x, y and number of one change after another. Undefined if they are not wanted, or too many. */
  private log: number[] | undefined;

  constructor(mapsCells: boolean) {
    this.log = mapsCells ? [] : undefined;
  }

  /** Takes in the next generation. */
  add(before: Cells, after: Cells): void {
    const time = this.time++;
    forEachChange(before, after, (x, y, state) => {
      if (++this.changes > MAX_MAPPED_CHANGES) this.log = undefined;
      this.log?.push(x, y, time * STATES + state);
    });
  }

  /**
   * After a whole period that began with the cells `first`: every cell that was ever alive, with its own period in place
   * of its state. Those of period 1 are the stator, and the rest the rotor.
   */
  periods(first: Cells): Cells | undefined {
    const { log } = this;
    if (!log) return undefined;
    // This order brings each cell's changes together, and keeps them in order of time.
    const order = readingOrder(log);
    const rotor: number[] = [];
    for (let n = 0; n < order.length; ) {
      const [x, y] = [log[order[n]], log[order[n] + 1]];
      const changes: number[] = [];
      for (; log[order[n]] === x && log[order[n] + 1] === y; n++) changes.push(log[order[n] + 2]);
      rotor.push(x, y, ownPeriod(changes, this.time));
    }
    return overlayCells(rotor, withState(first, 1));
  }
}

/** The least share of a period after which a cell's changes come again. */
function ownPeriod(changes: readonly number[], period: number): number {
  for (let count = 1; ; count++) {
    const share = (period * count) / changes.length;
    if (changes.length % count !== 0 || !Number.isInteger(share)) continue;
    if (changes.every((change, i) => i < count || change === changes[i - count] + share * STATES))
      return share;
  }
}
