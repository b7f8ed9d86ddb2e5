import { MAX_LIST_ROWS } from "../limits.ts";
import type { Line } from "../reading/lines.ts";
import { checkRowCount } from "../reading/rows.ts";
import type { SourceText } from "../reading/source.ts";

/** Cuts the text of a row into its fields. */
export type Split = (text: string) => string[];

export interface Row extends Line {
  readonly split: Split;
}

/** A row is kept as its offset, its length, the blank lines before it, and the index of its `split`. */
const NUMBERS_PER_ROW = 4;

/**
 * The rows of a table. It keeps only where each lies in the source, and makes a `Row` when one is asked for. As objects,
 * millions of rows would take ten times the memory of their text, and cut into fields thirty times.
 */
export class Rows implements Iterable<Row> {
  length = 0;
  private readonly source: SourceText;
  private numbers = new Int32Array(0);
  private splits: Split[] = [];

  constructor(source: SourceText) {
    this.source = source;
  }

  /** The row's text must be that of the source at its offset. */
  push({ text, offset, blanksBefore, split }: Row): void {
    checkRowCount(this.length + 1, MAX_LIST_ROWS);
    const at = NUMBERS_PER_ROW * this.length++;
    if (at === this.numbers.length) {
      const numbers = new Int32Array(2 * at + NUMBERS_PER_ROW);
      numbers.set(this.numbers);
      this.numbers = numbers;
    }
    if (!this.splits.includes(split)) this.splits.push(split);
    this.numbers[at] = offset;
    this.numbers[at + 1] = text.length;
    this.numbers[at + 2] = blanksBefore;
    this.numbers[at + 3] = this.splits.indexOf(split);
  }

  /** A negative index counts from the end. */
  at(index: number): Row {
    const { numbers } = this;
    const at = NUMBERS_PER_ROW * (index < 0 ? this.length + index : index);
    const text = this.source.text.slice(numbers[at], numbers[at] + numbers[at + 1]);
    return { text, offset: numbers[at], blanksBefore: numbers[at + 2], split: this.splits[numbers[at + 3]] };
  }

  /** Copies nothing. */
  slice(from: number, to = this.length): Rows {
    const part = new Rows(this.source);
    part.numbers = this.numbers.subarray(NUMBERS_PER_ROW * from, NUMBERS_PER_ROW * Math.min(to, this.length));
    part.length = part.numbers.length / NUMBERS_PER_ROW;
    part.splits = this.splits;
    return part;
  }

  find(test: (row: Row) => boolean): Row | undefined {
    for (const row of this) if (test(row)) return row;
    return undefined;
  }

  *[Symbol.iterator](): Iterator<Row> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
