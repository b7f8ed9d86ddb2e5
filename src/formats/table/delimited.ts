/** Tables with a row on each line: CSV, a spreadsheet's clipboard, Markdown, and numbers between blanks. */
import { MAX_LIST_ROWS } from "../limits.ts";
import { groupRows, type Line, sizesIn } from "../reading/lines.ts";
import { isHeading, isProse, type SourceText } from "../reading/source.ts";
import { type Row, Rows, type Split } from "./rows.ts";
import { isKeyed, isValue, KEYED_HEADER, splitKeyed, type Table } from "./table.ts";

export const splitAtBlanks = (text: string): string[] => text.trim().split(/\s+/);

function splitOutsideQuotes(text: string, delimiter: RegExp): string[] {
  const hide = (quoted: string) => quoted.replace(new RegExp(delimiter, "g"), "·");
  return (text.includes('"') ? text.replace(/"[^"]*"/g, hide) : text).split(delimiter);
}

function splitAtCommas(text: string): string[] {
  // Most long lists hold nothing but numbers.
  if (!/[^\d, -]/.test(text)) return text.split(",");
  return splitOutsideQuotes(text.replace(/^<|>?;?$/g, ""), /[,，、]/);
}

/** Each delimiter, with the way to cut a line that has it. */
export const DELIMITERS: readonly (readonly [RegExp, Split])[] = [
  [/[|│]/, (text) => text.replace(/^\s*[|│]/, "").split(/[|│]/)],
  [/[,，、]/, splitAtCommas],
  [/;/, (text) => splitOutsideQuotes(text, /;/)],
  [/\t/, (text) => text.split("\t")],
];

/** The rows of the longest tables. They need not be cut up to be recognised. */
const PLAIN_PAIR = /^-?(?:0|[1-9]\d*)(?:, ?| )-?(?:0|[1-9]\d*)$/;

function findSplit(text: string): Split | undefined {
  if (PLAIN_PAIR.test(text)) return text.includes(",") ? splitAtCommas : splitAtBlanks;
  for (const [delimiter, split] of DELIMITERS) {
    if (delimiter.test(text) && split(text).every(isValue)) return split;
  }
  return splitAtBlanks(text).every(isValue) ? splitAtBlanks : undefined;
}

/** For a line such as `x=1, y=0`, but not for a sentence with that in it. */
const findKeyedSplit = (text: string) =>
  isKeyed(text) && !/[[({]|\p{L}\s+\p{L}{2}|rule/u.test(text) ? splitKeyed : undefined;

/** A comment, or a line of a grid such as `|---|---|` or `+---+---+`. */
const NO_ROW = /^\s*(?:#\s*\p{L}[\p{L}\s]|\/\/|\|[\s:]*-{2}[-|:\s]*$|\+-[-+]*\+$|[┌├└][─┬┼┴]+[┐┤┘]$)/u;

/** A row that starts with a spreadsheet's `#VALUE!` is no comment. */
export const isNoRow = (text: string): boolean => NO_ROW.test(text) && !/^\s*#\S{2,}[,;\t]/.test(text);

function toRow(line: Line, takesKeys: boolean): Row | "skip" | undefined {
  const split = takesKeys ? findKeyedSplit(line.text) : findSplit(line.text);
  if (split) return { text: line.text, offset: line.offset, blanksBefore: line.blanksBefore, split };
  return isNoRow(line.text) ? "skip" : undefined;
}

/** Puts on lines of their own the rows of `1,2; 3,4`, `1,2 3,4` or `1 2, 3 4`. */
function* splitLongLines(lines: Iterable<Line>): Generator<Line> {
  for (const line of lines) {
    const row = rowWithin(line.text);
    if (!row) yield line;
    else {
      for (const { 0: text, index } of line.text.matchAll(row)) {
        const isFirst = line.text.search(/[\d+-]/) === index;
        const [blanksBefore, isApart] = isFirst ? [line.blanksBefore, line.isApart] : [0, false];
        yield { text, offset: line.offset + index, blanksBefore, isApart };
      }
    }
  }
}

function rowWithin(text: string): RegExp | undefined {
  if (!/[;\s]/.test(text) || /[^\d\s,;+-]/.test(text)) return undefined;
  const hasBlanks = /\d\s+[\d+-]/.test(text);
  if (/;\s*[\d+-]/.test(text) && (hasBlanks || /,\s*[\d+-]/.test(text))) return /[\d+-][^;]*/g;
  if (!hasBlanks || !/[,;]\s*[\d+-]/.test(text)) return undefined;
  return /^\s*[+-]?\d+,/.test(text) ? /[\d+-][\d+,-]*/g : /[\d+-][^,]*/g;
}

/** With `takesKeys`, the rows are lines such as `x=1, y=0` and no others. */
export function* findOnLines(source: SourceText, lines: Iterable<Line>, takesKeys = false): Generator<Table> {
  let interruption: Line | undefined;
  let previous: Table | undefined;
  for (const { rows, above, below } of groupRows(
    splitLongLines(lines),
    (line) => toRow(line, takesKeys),
    () => new Rows(source),
    MAX_LIST_ROWS,
  )) {
    // Words between two rows, with no blank line to set them off, are a damaged row.
    const isInterrupted = above && above === interruption && !isHeading(above.text.trim());
    if (previous) yield isInterrupted ? { damaged: above, ...previous } : previous;
    interruption = below;
    const damaged = isInterrupted
      ? above
      : [above, below].find((line) => line && isDamagedRow(line, rows.at(0)));
    const header = takesKeys ? KEYED_HEADER : above && headerIn(above, rows.at(0));
    previous = { rows, header, ...(damaged && { damaged }) };
  }
  if (previous) yield previous;
}

/** A line that touches the rows, and starts as a row of numbers does or is mostly values. */
function isDamagedRow(line: Line, { text, split }: Row): boolean {
  // As `xxx` is below `,x,`.
  if (
    split !== splitAtBlanks &&
    /^[^\d\s-]/.test(line.text) &&
    [...line.text].every((symbol) => text.includes(symbol))
  )
    return true;
  const fields = split(line.text).filter((field) => field.trim());
  const isMostlyValues = fields.length > 1 && 2 * fields.filter(isValue).length >= fields.length;
  if (split !== splitAtBlanks && isMostlyValues && !sizesIn(line)) return true;
  if (!/^\s*[+-]?\d/.test(line.text) || sizesIn(line)) return false;
  return !isProse(line.text.trim()) || /^\s*[+-]?\d+[,;\t]\S/.test(line.text);
}

function headerIn({ text }: Line, { split }: Row): string[] | undefined {
  const names = split(text);
  const isWords =
    split !== splitAtBlanks && names.length > 1 && !/\s\S/.test(text.trim().replaceAll("\t", ","));
  return isWords ? names : undefined;
}
