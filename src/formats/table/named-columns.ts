/** Lists of positions below a header such as `x,y` or `id;row;col`. Their other columns may hold anything. */
import { MAX_ROW_LENGTH } from "../limits.ts";
import { endOf, type Line, plainLines } from "../reading/lines.ts";
import { checkRowLength } from "../reading/rows.ts";
import { isHeading, type SourceText } from "../reading/source.ts";
import { DELIMITERS, isNoRow, splitAtBlanks } from "./delimited.ts";
import { type Row, Rows, type Split } from "./rows.ts";
import { findAxes, isInteger, type Table, valuesOf } from "./table.ts";

interface Header {
  readonly header: string[];
  readonly split: Split;
}

export function* findNamedColumns(source: SourceText): Generator<Table> {
  if (!/[xc]/i.test(source.text)) return;
  let table: (Header & { rows: Rows; damaged?: Line }) | undefined;
  // A line that is no row. It is prose after the list, unless a row follows it at once.
  let stray: Line | undefined;
  let end = 0;
  for (const line of plainLines(source)) {
    if (line.offset < end) continue;
    const header = readHeader(line);
    if (table && !header && !(stray && line.blanksBefore > 0)) {
      const row = {
        text: wholeRecord(source, line),
        offset: line.offset,
        blanksBefore: 0,
        split: table.split,
      };
      checkRowLength(row.text);
      if (isNoRow(row.text)) continue;
      if (isRowBelow(table.header, row, table.rows.length === 0)) {
        table.rows.push(row);
        table.damaged ??= stray;
        [stray, end] = [undefined, endOf(row)];
        continue;
      }
      if (!stray && line.blanksBefore === 0 && !isHeading(line.text)) {
        stray = line;
        continue;
      }
    }
    if (table?.rows.length) yield table;
    [table, stray] = [header && { ...header, rows: new Rows(source) }, undefined];
  }
  if (table?.rows.length) yield table;
}

/** Text that ends within a quoted field of CSV. */
const OPEN_FIELD = /^(?:[^"]*"[^"]*")*(?:[^"]*[,;\t])?"(?:[^"]|"")*$/;

/** The rest of such a field, and of the line on which it ends. */
const REST_OF_FIELD = /(?:[^"]|""){0,10000}"(?![^,;\t\r\n])[^\r\n]*/y;

/** A spreadsheet keeps the line breaks within a quoted field, so a row may go on below its first line. */
function wholeRecord(source: SourceText, line: Line): string {
  let { text } = line;
  while (text.length < 20_000 && text.includes('"') && OPEN_FIELD.test(text)) {
    REST_OF_FIELD.lastIndex = line.offset + text.length;
    if (!REST_OF_FIELD.test(source.text)) break;
    text = source.text.slice(line.offset, REST_OF_FIELD.lastIndex);
  }
  return text;
}

function readHeader({ text }: Line): Header | undefined {
  if (text.length > MAX_ROW_LENGTH || !/[xc]/i.test(text)) return undefined;
  const split = DELIMITERS.find(([delimiter]) => delimiter.test(text))?.[1] ?? splitAtBlanks;
  const header = split(split === splitAtBlanks ? text.replace(/^\s*# /, "") : text);
  // The columns of a wide spreadsheet are called A, B, C and so on, up to X and Y.
  const isAlphabet = /^\W*a\W+b\W+c\W/i.test(text);
  return findAxes(header) && !isAlphabet ? { header, split } : undefined;
}

/** A damaged row counts as one, for the reader to point out. Prose ends the list. */
function isRowBelow(header: readonly string[], row: Row, isFirst: boolean): boolean {
  if (!isFirst && /^-?\d/.test(row.text)) return true;
  const values = valuesOf(row);
  // Words such as "the x and y of each cell" are no header: its first row would have as many fields.
  if (isFirst) return values.length >= header.length && values.some(isInteger);
  if (!values.some(Boolean) || /^\W?\d/.test(values[0])) return true;
  const isAsWide =
    row.split === splitAtBlanks ? values.length === header.length : values.length >= header.length;
  return isAsWide && values.some(isInteger);
}
