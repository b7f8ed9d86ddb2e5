/**
 * Finding the first transition of a table that fits a neighbourhood, without trying them one by one.
 *
 * Each way to bind a line's variables is a row. For every input and state there is a bit for each row, which says if
 * the row accepts that state there, so one AND for each input tests 32 rows. Symmetries add no rows: the neighbourhood
 * is turned instead. Under `permute` the bits only say that the row accepts the state somewhere on the ring, and each
 * row that passes is then checked in full.
 *
 * The table is never made into a decision tree. One with many states can need millions of nodes, of which a pattern
 * visits a few thousand, and the engines remember the answers anyway.
 */
import { lowestBit } from "../../../core/bits.ts";
import { ordersFor } from "./neighbourhoods.ts";
import {
  countBindings,
  countRows,
  nthBinding,
  type RuleTable,
  statesUnder,
  type TableLine,
} from "./table.ts";

export class TableMatcher {
  private readonly states: number;
  private readonly orders: readonly number[][];
  private readonly isPermuted: boolean;
  /** The words that hold a bit for each row. */
  private readonly words: number;
  /** By input, state and word. */
  private readonly accepted: Int32Array;
  /** For each state of the centre, the row after the last that accepts it. */
  private readonly ends: Int32Array;
  private readonly outputs: Uint8Array;
  /** For each row, its line and that line's first row. */
  private readonly origins: { line: TableLine; first: number }[] = [];
  private readonly starts: Int32Array;

  constructor({ states, neighbourhood, symmetry, lines }: RuleTable) {
    const rows = countRows(lines);
    this.states = states;
    this.orders = ordersFor(neighbourhood, symmetry);
    this.isPermuted = symmetry === "permute";
    this.words = Math.ceil(rows / 32);
    this.starts = new Int32Array(this.orders[0].length);
    this.accepted = new Int32Array(this.starts.length * states * this.words);
    this.ends = new Int32Array(states);
    this.outputs = new Uint8Array(rows);
    for (const line of lines) this.addRows(line);
  }

  /** The next state, given those of the table's inputs. */
  next(cells: ArrayLike<number>): number {
    const end = this.ends[cells[0]];
    let first = end;
    for (const order of this.orders) first = this.findRow(cells, order, first);
    return first < end ? this.outputs[first] : cells[0];
  }

  /** The first row that fits the cells in this order, or `end` if none before that does. */
  private findRow(cells: ArrayLike<number>, order: number[], end: number): number {
    const { accepted, starts } = this;
    for (let input = 0; input < starts.length; input++)
      starts[input] = this.startOf(input, cells[order[input]]);
    for (let word = 0; 32 * word < end; word++) {
      let rows = -1;
      for (let input = 0; input < starts.length && rows !== 0; input++)
        rows &= accepted[starts[input] + word];
      for (; rows !== 0; rows &= rows - 1) {
        const row = 32 * word + lowestBit(rows);
        if (!this.isPermuted || this.fitsInSomeOrder(row, cells)) return Math.min(row, end);
      }
    }
    return end;
  }

  /** Whether each term of a row's ring can have a neighbour of its own. This is Kuhn's matching algorithm. */
  private fitsInSomeOrder(row: number, cells: ArrayLike<number>): boolean {
    const { line, first } = this.origins[row];
    const values = nthBinding(line, row - first);
    const terms: (readonly number[] | undefined)[] = [];
    let tried = 0;
    const place = (states: readonly number[]): boolean => {
      for (let cell = 1; cell < cells.length; cell++) {
        if (tried & (1 << cell) || !states.includes(cells[cell])) continue;
        tried |= 1 << cell;
        const holder = terms[cell];
        if (holder && !place(holder)) continue;
        terms[cell] = states;
        return true;
      }
      return false;
    };
    return line.inputs.every((term, input) => {
      tried = 0;
      // A term that matches every state takes any cell that is left.
      const states = statesUnder(term, values);
      return input === 0 || states.length === this.states || place(states);
    });
  }

  private addRows(line: TableLine): void {
    const first = this.origins.length;
    const end = first + countBindings(line);
    const origin = { line, first };
    line.inputs.forEach(({ states, binding }, input) => {
      if (binding === undefined) for (const state of states) this.accept(input, state, first, end);
    });
    for (let row = first; row < end; row++) {
      const values = nthBinding(line, row - first);
      line.inputs.forEach(({ binding }, input) => {
        if (binding !== undefined) this.accept(input, values[binding], row, row + 1);
      });
      this.outputs[row] = statesUnder(line.output, values)[0];
      this.origins.push(origin);
    }
  }

  private accept(input: number, state: number, from: number, to: number): void {
    const start = this.startOf(input, state);
    if (input === 0) this.ends[state] = to;
    for (let row = from; row < to; row = (row | 31) + 1) {
      this.accepted[start + (row >> 5)] |= (-1 >>> (32 - Math.min(32, to - row))) << (row & 31);
    }
  }

  /** Where the bits of an input and a state start. Under `permute` the whole ring shares one set. */
  private startOf(input: number, state: number): number {
    return ((this.isPermuted ? Math.min(input, 1) : input) * this.states + state) * this.words;
  }
}
