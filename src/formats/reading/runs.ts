/**
 * Reads the cells of RLE and MCell: items such as `3o`, each a count, which may be left out, and a tag.
 * `ShortRuns` takes the common ones at speed, and hands over for one character whenever it meets another kind.
 */

import type { Rule } from "../../rules/rule.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import * as say from "../messages.ts";
import { type Dialect, LETTERS, LongRuns, RLE_RUNS } from "../run-syntax.ts";
import { type Cursor, ShortRuns } from "./short-runs.ts";
import type { SourceText } from "./source.ts";

interface Runs {
  readonly cells: CellWriter;
  /** What follows the `!`. */
  readonly rest: SourceText;
  /** Where reading stood, if the text ran out before a `!`. */
  readonly unended?: Cursor;
}

/** Reads items up to `!` or the end. The first cell is written at (0, 0). */
export function readRuns(source: SourceText, rule: Rule, dialect: Dialect): Runs {
  return new RunReader(source, rule, dialect).read();
}

/** The tags of one character that stand for a state of the rule. */
function tagsOf(text: string, { states }: Rule, dialect: Dialect): Map<string, number> {
  const numbered = (tags: string) => [...tags].map((tag, state) => [tag, state] as const);
  const letters = numbered(`.${LETTERS}`.slice(0, states));
  if (dialect.lettersAreAges) return new Map(letters.slice(0, 2));
  if (dialect !== RLE_RUNS) return new Map(letters);
  // Two-state RLE that was typed in capitals. It could mean nothing else, as the rule has no state O.
  const isShouted = states === 2 && /^[\d\sB$]*O[\d\sBO$]*(!|$)/.test(text);
  return new Map(isShouted ? numbered("BO") : [...letters, ...numbered("bo")]);
}

class RunReader implements Cursor {
  private readonly source: SourceText;
  private readonly text: string;
  private readonly rule: Rule;
  private readonly dialect: Dialect;
  private readonly tags: ReadonlyMap<string, number>;
  private readonly cells: CellWriter;
  private readonly longRuns = new LongRuns();
  at = 0;
  x = 0;
  y = 0;
  count = 0;

  constructor(source: SourceText, rule: Rule, dialect: Dialect) {
    this.source = source;
    this.text = source.text;
    this.rule = rule;
    this.dialect = dialect;
    this.cells = new CellWriter(planesFor(rule.states));
    this.tags = tagsOf(this.text, rule, dialect);
  }

  read(): Runs {
    const shortRuns = new ShortRuns(this.text, this.tags, this.cells);
    for (;;) {
      shortRuns.read(this);
      const isUnended = this.at >= this.text.length;
      if (isUnended || !this.readCharacter()) {
        return { cells: this.cells, rest: this.source.slice(this.at), unended: isUnended ? this : undefined };
      }
    }
  }

  /** Reads one character of any kind, or the two of a prefixed tag. False at the end of the cells. */
  private readCharacter(): boolean {
    const start = this.at++;
    const character = this.text[start];
    if (character === "!") return false;
    if (character === "$") {
      this.x = 0;
      this.y += this.takeCount(this.y, start);
    } else if (character >= "0" && character <= "9") this.count = 10 * this.count + Number(character);
    else if (this.tags.has(character)) this.write(this.tags.get(character) as number, start);
    else if (LETTERS.includes(character)) this.write(LETTERS.indexOf(character) + 1, start);
    else if (this.dialect.prefixes.includes(character)) this.write(this.readPrefixed(start), start);
    else if (character === "z" && this.dialect === RLE_RUNS) this.write(1, start);
    else if (character === "#") this.skipComment();
    else if (!/[\s\p{Cf}]/u.test(character) && !this.isEndMark(start)) {
      throw this.source.unexpected(this.dialect.name, start);
    }
    return true;
  }

  /** DOS ended its text files with Ctrl+Z. */
  private isEndMark(offset: number): boolean {
    return this.text[offset] === "\x1a" && offset === this.text.length - 1;
  }

  private readPrefixed(start: number): number {
    let next = this.at;
    while (/\s/.test(this.text[next] ?? "")) next++;
    // MCell may cut a prefix from its letter at the end of a line.
    if (this.dialect !== RLE_RUNS && this.text.startsWith("#L ", next)) next += "#L ".length;
    const letter = next < this.text.length ? LETTERS.indexOf(this.text[next]) : -1;
    if (letter < 0 && this.dialect !== RLE_RUNS) throw this.source.unexpected(this.dialect.name, start);
    // Old RLE marks some of its live cells with a lone x, y or z.
    if (letter < 0) return 1;
    this.at = next + 1;
    return (this.dialect.prefixes.indexOf(this.text[start]) + 1) * LETTERS.length + letter + 1;
  }

  private skipComment(): void {
    const { comment } = this.dialect;
    comment.lastIndex = this.at;
    comment.test(this.text);
    this.at = comment.lastIndex;
  }

  private write(written: number, offset: number): void {
    const state = this.dialect.lettersAreAges ? Math.min(written, 1) : written;
    if (state >= this.rule.states) throw this.source.error(say.stateNotInRule(state, this.rule), offset);
    const length = this.takeCount(this.x, offset);
    if (state !== 0) this.longRuns.add(length);
    this.cells.run(this.x, this.y, length, state);
    this.x += length;
  }

  private takeCount(from: number, offset: number): number {
    const count = this.count || 1;
    this.source.checkDistance(from + count, offset);
    this.count = 0;
    return count;
  }
}
