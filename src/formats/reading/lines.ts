/** The two places where people put the rows of a picture or a table: on lines, and in the strings of a program. */
import { checkRowCount, checkRowLength } from "./rows.ts";
import { countLineEnds, lineStart, type SourceText, type Span } from "./source.ts";

/** A line that is not blank. Its text keeps the blanks at its start, which may be dead cells. */
export interface Line extends Span {
  /** How many blank lines lie between it and the line before. */
  readonly blanksBefore: number;
  /** It cannot belong with the line before, as code lies between their strings. */
  readonly isApart?: boolean;
}

export const endOf = ({ text, offset }: Span): number => offset + text.length;

/** A remark after a row, as in `0 1 0  // the top`. A `#` may be a cell, so a word must follow it. */
const REMARK = /\s(?:\/\/|# ?\p{L}{3})/u;

/** The lines of a source, without the remarks at their ends. A line that starts with `!` is a comment. */
export function* plainLines(source: SourceText): Generator<Line> {
  let end = 0;
  for (const { text, offset } of source.lines()) {
    const start = lineStart(source.text, offset);
    const blanksBefore = start - end < 2 ? 0 : Math.max(0, countLineEnds(source.text.slice(end, start)) - 1);
    end = offset + text.length;
    if (text[0] === "!") continue;
    const remark = text.search(REMARK);
    yield { text: source.text.slice(start, remark < 0 ? end : offset + remark), offset: start, blanksBefore };
  }
}

const STRING = /"""(.*?)"""|'''(.*?)'''|`([^`]*)`|"([^"\r\n]*)"|(?<!\p{L}{2})'([^'\r\n]*)'|“([^“”\r\n]*)”/gsu;

export const CODE_COMMENT = /(?:\/\/|#\s|--\s|%\s).*|\/\*[^*]*\*\//g;

/** Between the strings of one list: commas or plus signs, a call on each string, and a prefix such as Python's `r`. */
const BETWEEN_STRINGS = /^(?:\.\w+\(\))?[)\]]?[\s,;+\\.&]*(?:\w*[([]|[rbuL@])?$/;

/** The lines within the string literals of a program. `\n` in a string ends a line too. */
export function* quotedLines({ text }: SourceText): Generator<Line> {
  let end: number | undefined;
  let blanksBefore = 0;
  for (const match of text.matchAll(STRING)) {
    const between = text.slice(end, match.index);
    let isApart =
      end === undefined || between.length > 400 || !BETWEEN_STRINGS.test(between.replace(CODE_COMMENT, ""));
    end = match.index + match[0].length;
    const content = match.findLast((group) => group !== undefined) as string;
    const start = match.index + (match[0].length - content.length) / 2;
    for (const piece of content.matchAll(
      /((?:[^\\\r\n]+|\\(?![rn\r\n]))*)(?:\\r\\n|\\[rn]|\\?\r?\n|\\?\r|$)/g,
    )) {
      if (piece[0] === "" && piece.index > 0) break;
      if (/\S/.test(piece[1])) {
        yield { text: piece[1].trimEnd(), offset: start + piece.index, blanksBefore, isApart };
        [blanksBefore, isApart] = [0, false];
      } else blanksBefore++;
    }
    // A string of blanks may be the first row of its list.
    if (isApart) yield { text: "", offset: start, blanksBefore: 0, isApart };
  }
}

/** Rows that follow each other, and the lines that touch them above and below. */
export interface RowGroup<List> {
  readonly rows: List;
  readonly above?: Line;
  readonly below?: Line;
}

/** Gathers the lines that `toRow` accepts, into lists that `makeList` gives. Any other line ends a group, unless it says "skip". */
export function* groupRows<Row, List extends { readonly length: number; push(row: Row): void }>(
  lines: Iterable<Line>,
  toRow: (line: Line) => Row | "skip" | undefined,
  makeList: () => List,
  maxRows: number,
): Generator<RowGroup<List>> {
  let rows = makeList();
  let above: Line | undefined;
  for (const line of lines) {
    checkRowLength(line.text);
    const row = line.text ? toRow(line) : undefined;
    const touches = line.blanksBefore === 0 && !line.isApart;
    if (rows.length > 0 && (line.isApart || !row)) {
      yield { rows, above, below: touches ? line : undefined };
      rows = makeList();
    }
    if (!row) above = line;
    else if (row !== "skip") {
      if (rows.length === 0 && !touches) above = undefined;
      checkRowCount(rows.length + 1, maxRows);
      rows.push(row);
    }
  }
  if (rows.length > 0) yield { rows, above };
}

/** An array of rows, or a table's `Rows`. */
interface LineList<List> extends Iterable<Line> {
  readonly length: number;
  slice(from: number, to?: number): List;
}

/** Cuts rows at their blank lines. */
export function splitParagraphs<List extends LineList<List>>(rows: List): List[] {
  const starts: number[] = [];
  let index = 0;
  for (const { blanksBefore } of rows) {
    if (blanksBefore > 0 || index === 0) starts.push(index);
    index++;
  }
  return starts.length === 1 ? [rows] : starts.map((start, number) => rows.slice(start, starts[number + 1]));
}

/**
 * Cuts at its blank lines a picture that writes out its dead cells, and so would write out an empty row too. The rows
 * stay together if the pieces look like parts of one picture: single rows, or equally wide but not equally high.
 */
export function splitFrames<List extends LineList<List>>(
  rows: List,
  widthOf: (rows: List) => number,
): List[] {
  const paragraphs = splitParagraphs(rows);
  if (paragraphs.length === 1) return paragraphs;
  const differ = (measure: (paragraph: List) => number) => new Set(paragraphs.map(measure)).size > 1;
  const areFrames =
    paragraphs.every(({ length }) => length > 1) && (differ(widthOf) || !differ(({ length }) => length));
  return areFrames ? paragraphs : [rows];
}

/** How many lines of a source lie outside some rows, counted as far as 3. A title and a size are not yet prose. */
export function countOtherLines(source: SourceText, start: number, end: number): number {
  let count = 0;
  for (const part of [source.slice(0, start), source.slice(end)]) {
    for (const _ of part.lines()) if (++count === 3) return count;
  }
  return count;
}

/** The numbers of a line such as `5 6` or `10x10`, which may give the size of what is below it. */
export function sizesIn({ text }: Span): number[] | undefined {
  const match = /^\s*([1-9]\d*)(?:(?:\s*[x×*,;]\s*|\s+)([1-9]\d*))?[\s,;]*$/i.exec(text);
  return match?.slice(1).filter(Boolean).map(Number);
}
