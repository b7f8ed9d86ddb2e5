import { LimitError, ParseError, type Place } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { MAX_DIGITS, MAX_DISTANCE, MAX_TEXT_LINES } from "../limits.ts";
import * as say from "../messages.ts";
import { checkTextLines } from "../text-lines.ts";

/** A piece of a source's text, and where it starts in that text. */
export interface Span {
  readonly text: string;
  readonly offset: number;
}

/** LF, CRLF or CR; and CRLF that was converted to CRLF once more. */
const LINE_END = /\r{0,2}\n|\r/g;

/** For a character class: the space, the tab, and the no-break and wide spaces that web pages and keyboards give. */
export const SPACES = String.raw` \t\xa0\u2000-\u200a\u202f\u3000`;

/** The start of a line and its blanks, as part of a regular expression. Web pages indent with no-break spaces. */
export const INDENT = String.raw`^[^\S\r\n\u2028\u2029]*`;

export function countLineEnds(text: string): number {
  let count = 0;
  for (LINE_END.lastIndex = 0; LINE_END.test(text); ) count++;
  return count;
}

/** Where the line that holds an offset starts. */
export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

export function lineEnd(text: string, offset: number): number {
  const length = text.slice(offset).search(/[\r\n]/);
  return length < 0 ? text.length : offset + length;
}

/** Some of the user's text. It knows where it lies in the whole, so that an error can name its place. */
export class SourceText {
  readonly text: string;
  private readonly whole: string;
  private readonly start: number;

  constructor(text: string, whole = text, start = 0) {
    this.text = text;
    this.whole = whole;
    this.start = start;
  }

  get isWhole(): boolean {
    return this.text.length === this.whole.length;
  }

  get hasEmptyLine(): boolean {
    return /(\n|\r(?!\r?\n))[^\S\r\n]*[\r\n]/.test(this.text);
  }

  /** The text up to an offset, with as many as `reach` characters from before this source. */
  textBefore(offset: number, reach: number): Span {
    const outside = this.whole.slice(Math.max(0, this.start - reach), this.start);
    return { text: outside + this.text.slice(0, offset), offset: -outside.length };
  }

  /** The text within `reach` characters of this source's end, on either side. */
  textNearEnd(reach: number): Span {
    const offset = Math.max(0, this.text.length - reach);
    return { text: this.whole.slice(this.start + offset, this.start + this.text.length + reach), offset };
  }

  slice(from: number, to?: number): SourceText {
    return new SourceText(this.text.slice(from, to), this.whole, this.start + from);
  }

  /** Turns the `>` of quoted lines into spaces, which leaves everything else in its place. */
  unquoted(): SourceText {
    const mark = />(?<=^[ \t>]{1,40})/gm;
    for (let count = 1; mark.test(this.text); count++) checkTextLines(count);
    return new SourceText(this.text.replace(mark, " "), this.whole, this.start);
  }

  /** Replaces the `<br>` of a saved web page, and the `&nbsp;` in a header, with plain text of the same length. */
  withoutHtml(): SourceText {
    const markup = /<br ?\/?>(\r?\n)?|(?<=[=,])&nbsp;|&nbsp;(?==)/gi;
    let count = 0;
    const text = this.text.replace(markup, (mark) => {
      checkTextLines(++count);
      return (mark[0] === "<" ? "\n" : "").padStart(mark.length);
    });
    return new SourceText(text, this.whole, this.start);
  }

  /** The lines that are not blank, without the spaces around them. */
  *lines(): Generator<Span> {
    // This is faster than `matchAll`, and there may be millions of lines.
    const line = /\S[^\r\n]*/g;
    for (let match = line.exec(this.text); match; match = line.exec(this.text)) {
      yield { text: match[0].trimEnd(), offset: match.index };
    }
  }

  /** The lines that start with neither `#` nor `!`, among the first `MAX_TEXT_LINES`. A pattern starts on one. */
  *uncommentedLines(): Generator<Span> {
    let count = 0;
    for (const line of this.lines()) {
      if (line.text[0] !== "#" && line.text[0] !== "!") yield line;
      if (++count === MAX_TEXT_LINES) return;
    }
  }

  /** The lines that start with a mark, which may be any regular expression. */
  linesMarked(mark: string): Span[] {
    const lines: Span[] = [];
    for (const match of this.text.matchAll(new RegExp(`${INDENT}(${mark}[^\\r\\n]*)`, "gm"))) {
      lines.push({ text: match[1].trimEnd(), offset: match.index + match[0].length - match[1].length });
      checkTextLines(lines.length);
    }
    return lines;
  }

  placeOf(offset: number): Place {
    const before = this.whole.slice(0, this.start + offset);
    return { line: countLineEnds(before) + 1, column: before.length - lineStart(before, before.length) + 1 };
  }

  error(text: Text, offset: number): ParseError {
    return new ParseError(text, this.placeOf(offset));
  }

  /** An error about the character at an offset, which does not belong in the format. */
  unexpected(format: string, offset: number): ParseError {
    const character = String.fromCodePoint(this.text.codePointAt(offset) ?? 0x20);
    return this.error(say.unexpected(character, format), offset);
  }

  /** Refuses a coordinate, written at an offset, that is too large to stay exact. */
  checkDistance(coordinate: number, offset: number): number {
    if (Math.abs(coordinate) > MAX_DISTANCE) throw new LimitError(this.error(say.tooFar, offset).text);
    return coordinate;
  }

  /** Reads a generation, with or without commas. */
  generationAt({ text, offset }: Span): bigint {
    const digits = text.trim().replaceAll(",", "");
    if (!/^-?\d+$/.test(digits) || digits.length > MAX_DIGITS) {
      throw this.error(say.badGeneration(text), offset);
    }
    return BigInt(digits);
  }
}

/** Whether a line reads as words or a divider, and not as a damaged line of cells or numbers. */
export function isProse(line: string): boolean {
  if (/^([.Oo*$]{3}|[.*$][.O*$]|[+-]?\d+\s+\S{1,2}(\s|$)(?!\p{L}{3}))/u.test(line)) return false;
  if (/^[A-Z.*]+$/.test(line) && /[.*]/.test(line)) return false;
  return /[^\P{L}Oo]\p{L}|\p{L}[^\P{L}Oo]/u.test(line) || !/[.Oo*$\d]/.test(line);
}

/** Whether a line of prose announces what follows, as "Generation 2" or "After that:" does. */
export const isHeading = (line: string): boolean => /[:：]$|\d\W{0,20}$/.test(line);

/**
 * The lines of a pattern's body. Prose may follow the body, as in a forum post, but never interrupt it:
 * that would be a damaged line, and to skip it would change the pattern.
 */
export function* bodyLines(source: SourceText, format: string, data: RegExp): Generator<Span> {
  let prose: Span | undefined;
  let proseLines = 0;
  for (const line of source.lines()) {
    if (data.test(line.text)) {
      if (prose) throw source.error(say.badLine(prose.text, format), prose.offset);
      yield line;
    } else if (prose || line.text[0] === "#" || isProse(line.text)) {
      if (line.text[0] !== "#") prose ??= line;
      checkTextLines(++proseLines);
    } else throw source.error(say.badLine(line.text, format), line.offset);
  }
}
