/** Whether a table is a matrix, a list of positions, or only some numbers amid prose. */
import { AmbiguityError } from "../ambiguity.ts";
import type { Located } from "../format.ts";
import type { ParseOptions } from "../options.ts";
import { countOtherLines, endOf, plainLines, quotedLines, sizesIn, splitFrames } from "../reading/lines.ts";
import * as say from "../reading/picture-messages.ts";
import type { SourceText, Span } from "../reading/source.ts";
import { guessLive } from "../reading/symbols.ts";
import { findInBrackets } from "./brackets.ts";
import { findOnLines } from "./delimited.ts";
import { type Matrix, readMatrix, toMatrix } from "./matrix.ts";
import { findNamedColumns } from "./named-columns.ts";
import { readPositions } from "./positions.ts";
import { type Row, Rows } from "./rows.ts";
import { findAxes, isInteger, KEYED_HEADER, type Table, valuesOf } from "./table.ts";

export const findBracketedTables = (source: SourceText): Iterable<Located> =>
  find(source, findInBrackets(source));

export const findQuotedTables = (source: SourceText): Iterable<Located> =>
  find(source, findOnLines(source, quotedLines(source)));

export const findTablesOnLines = (source: SourceText): Iterable<Located> =>
  find(source, findOnLines(source, plainLines(source)));

export const findKeyedLines = (source: SourceText): Iterable<Located> =>
  /[:=]/.test(source.text) ? find(source, findOnLines(source, plainLines(source), true)) : [];

export function* findTablesWithHeader(source: SourceText): Generator<Located> {
  // A list of no positions is only its header.
  if (/^\s*x,y\s*$/.test(source.text))
    yield {
      start: 0,
      end: source.text.length,
      read: (options) => readPositions(source, { rows: new Rows(source) }, options),
    };
  else yield* find(source, findNamedColumns(source));
}

function* find(source: SourceText, tables: Iterable<Table>): Generator<Located> {
  for (const table of tables) {
    const { damaged } = table;
    for (const match of matchTable(source, table)) {
      yield damaged ? { ...match, read: () => reportDamage(source, damaged) } : match;
    }
  }
}

function reportDamage(source: SourceText, { text, offset }: Span): never {
  throw source.error(text ? say.badRow(text.trim().replace(/[\r\n]\s*/g, " ")) : say.listCutShort, offset);
}

const filledValuesOf = (row: Row): string[] => valuesOf(row).filter(Boolean);

/** So many rows at the top show what a table is, or fewer if they have so many values. */
const SAMPLE_ROWS = 50;
const SAMPLE_VALUES = 10_000;

/** Drops the first lines if they give the size of the matrix below them, or the length of the list. */
function withoutSizes(table: Table): Table {
  let { rows } = table;
  for (let dropped = 0; dropped < 2 && rows.length > 1 && !table.isEnclosed; dropped++) {
    const sizes = sizesIn(rows.at(0));
    if (!sizes?.some((size) => size > 1)) break;
    const below = Array.from(rows.slice(1, SAMPLE_ROWS), filledValuesOf);
    const arePairs = isMostlyPairs(sampleOf(rows.slice(1)));
    const isTwoWide =
      sizes.includes(2) && sizes.includes(rows.length - 1) && hasRepeats(below) && isBinary(below);
    if (sizes.length === 2 && arePairs && !isTwoWide && !/[x×]/i.test(rows.at(0).text)) break;
    rows = rows.slice(1);
  }
  return { ...table, rows };
}

function isMostlyPairs({ rows, sample }: Sample): boolean {
  const pairs = sample.filter((values) => values.length === 2 && values.every(isInteger));
  // A spreadsheet's `,1,1` is two live cells, unless other numbers show the empty field to be a margin.
  const isOneSymbol = new Set(pairs.flat()).size === 1 && rows.some((row) => valuesOf(row).includes(""));
  return 2 * pairs.length > rows.length && !isOneSymbol && !hasGaps(rows);
}

const isBinary = (rows: readonly string[][]): boolean =>
  rows.flat().every((value) => value === "0" || value === "1");
const hasRepeats = (rows: readonly string[][]): boolean => new Set(rows.map(String)).size < rows.length;

const extentOf = (rows: Rows) => ({ start: rows.at(0).offset, end: endOf(rows.at(-1)) });

/** Whether the text has more around these rows than a title and a size. */
function isAmidProse(source: SourceText, rows: Rows): boolean {
  const { start, end } = extentOf(rows);
  return countOtherLines(source, start, end) > 2;
}

/** The first rows that hold a value, and those values. A spreadsheet may start with any number of empty rows. */
interface Sample {
  readonly rows: Row[];
  readonly sample: string[][];
}

function sampleOf(rows: Rows): Sample {
  const top: Sample = { rows: [], sample: [] };
  let count = 0;
  for (const row of rows) {
    const values = filledValuesOf(row);
    if (values.length === 0) continue;
    top.rows.push(row);
    top.sample.push(values.slice(0, SAMPLE_VALUES));
    count += values.length;
    if (top.rows.length === SAMPLE_ROWS || count >= SAMPLE_VALUES) break;
  }
  return top;
}

function matchTable(source: SourceText, whole: Table): Located[] {
  if (whole.header && findAxes(whole.header)) return matchNamedColumns(source, whole);
  const table = withoutSizes(whole);
  const { rows, isEnclosed } = table;
  const top = sampleOf(rows);
  const { sample } = top;
  if (rows.length === 0 || (!isEnclosed && (sample.length === 0 || isPicture(top)))) return [];
  if (!isMostlyPairs(top)) return matchMatrix(source, table, sample);
  const areTooFew = !isEnclosed && (rows.length === 1 || (rows.length === 2 && isAmidProse(source, rows)));
  return areTooFew
    ? []
    : [{ ...extentOf(rows), read: (options) => readPairs(source, table, sample, options) }];
}

function matchNamedColumns(source: SourceText, table: Table): Located[] {
  const { rows, header, isEnclosed } = table;
  // One object on its own is more likely a point or a size in some other data.
  const isList = rows.length > 1 || isEnclosed || header !== KEYED_HEADER;
  if (!isList || !sampleOf(rows).sample.flat().some(isInteger)) return [];
  return [{ ...extentOf(rows), read: (options) => readPositions(source, table, options) }];
}

/** A matrix that is tiny, ambiguous or has a third value is doubtful. If nothing else is found, its reader says why. */
function matchMatrix(source: SourceText, table: Table, sample: readonly string[][]): Located[] {
  const { rows, isEnclosed } = table;
  const matrix = toMatrix(table);
  if (isSpacedPicture(table, matrix)) return [];
  const hasTwoSymbols = matrix.symbols.length <= 2;
  const live = hasTwoSymbols ? guessLive(matrix.symbols, matrix.hasBlanks) : undefined;
  const values = sample.flat();
  const isSure = isEnclosed
    ? live !== undefined
    : Boolean(live) && rows.length > 1 && (values.length >= 4 || matrix.hasBlanks);
  if (!isSure) {
    const isLargeEnough =
      rows.length > 1
        ? values.length >= (live ? 2 : 6)
        : Boolean(live) && values.length >= 3 && isBinary(sample);
    const couldBeCells = hasTwoSymbols || values.some(isInteger);
    if (!isLargeEnough || !couldBeCells || (!isEnclosed && isAmidProse(source, rows))) return [];
  }
  const isDoubtful = !isSure || (rows.length === 1 && isAmidProse(source, rows));
  // Within a list's brackets a blank line parts nothing.
  const frames =
    matrix.hasBlanks || isEnclosed
      ? [matrix.rows]
      : splitFrames(matrix.rows, (frame) => valuesOf(frame.at(0)).length);
  return frames.map((frame) => ({
    ...extentOf(frame),
    isDoubtful,
    isClaimed: isEnclosed && rows.length > 1 && sample.every(({ length }) => length > 1),
    read: (options) => readMatrix(source, { ...matrix, rows: frame }, options),
  }));
}

const DELIMITER = /[,，、;|│"']|\S\t/;

/** Rows such as `0110` or ` 1 11` pass for numbers, but they are a picture with a cell in each character. */
function isPicture({ rows, sample }: Sample): boolean {
  const texts = rows.map(({ text }) => text);
  if (texts.some((text) => DELIMITER.test(text)) && sample.some(({ length }) => length > 1)) return false;
  const body = sizesIn(rows[0]) && rows.length > 2 ? texts.slice(1) : texts;
  const isOneColumn =
    sample.every(({ length }) => length < 2) &&
    !(hasGaps(rows) && sample.flat().every(({ length }) => length < 3));
  return isOneColumn || body.every((text) => /^[1 ]*$/.test(text));
}

/** Symbols between blanks, such as `. # .`, are a picture too, unless numbers label its rows or columns. */
function isSpacedPicture(
  { rows, isEnclosed }: Table,
  { symbols, rows: inner, firstColumn }: Matrix,
): boolean {
  const hasLabels = inner.length < rows.length || firstColumn > 0;
  const hasSymbol = symbols.some((symbol) => !/^[-.\d]*\d$|^[a-z]{2}/.test(symbol));
  return !isEnclosed && !hasLabels && hasSymbol && !rows.find(({ text }) => DELIMITER.test(text));
}

/** Whether the dead cells are empty fields, as in a spreadsheet, and not just a margin to the left. */
function hasGaps(rows: readonly Row[]): boolean {
  const shapes = rows.map((row) =>
    valuesOf(row)
      .map((value) => (value ? "x" : " "))
      .join("")
      .trimEnd(),
  );
  return (
    new Set(shapes.filter(Boolean).map((shape) => shape.indexOf("x"))).size > 1 ||
    shapes.some((shape) => /x +x/.test(shape))
  );
}

/** Two columns of whole numbers. */
function readPairs(source: SourceText, table: Table, sample: readonly string[][], options: ParseOptions) {
  const readAs = options.readAs ?? guessPairs(table, sample);
  if (readAs === "picture") return readMatrix(source, toMatrix(table), options);
  if (readAs === "size-and-positions") return readPositions(source, belowSize(table), options);
  const asPositions = { title: say.asPositions, reading: { readAs: "positions" } } as const;
  if (readAs === "positions") {
    if (options.readAs || !mayStartWithSize(table)) return readPositions(source, table, options);
    throw new AmbiguityError(say.unclearFirstPair(table.rows.at(0).text.trim()), [
      { title: say.asSizeAndPositions, reading: { readAs: "size-and-positions" } },
      asPositions,
    ]);
  }
  if (!isBinary(sample)) throw new AmbiguityError(say.unclearColumns(table.header ?? []), [asPositions]);
  throw new AmbiguityError(say.unclearPairs, [
    { title: say.asPicture, reading: { readAs: "picture" } },
    asPositions,
  ]);
}

/** The positions under a size, and under their count if that comes next. */
function belowSize(table: Table): Table {
  const hasCount = table.rows.length > 1 && sizesIn(table.rows.at(1))?.length === 1;
  return { ...table, rows: table.rows.slice(hasCount ? 2 : 1) };
}

/** Whether the first pair could be the size of a board that holds all the others, counted from 0 or from 1. */
function mayStartWithSize(table: Table): boolean {
  const sizes = table.isEnclosed || table.isTuples ? undefined : sizesIn(table.rows.at(0));
  if (sizes?.length !== 2) return false;
  const { rows } = belowSize(table);
  const holdsAll = (width: number, height: number, first: number) =>
    !rows.find((row) => {
      const [x, y] = filledValuesOf(row).map((value) => Number(value) - first);
      // If the first pair is listed again as a position, both readings give the same cells.
      const isRepeat = x + first === sizes[0] && y + first === sizes[1];
      return isRepeat || !(x >= 0 && y >= 0 && x < width && y < height);
    });
  return [0, 1].some((first) => holdsAll(sizes[0], sizes[1], first) || holdsAll(sizes[1], sizes[0], first));
}

function guessPairs(
  { header, isTuples }: Table,
  sample: readonly string[][],
): "picture" | "positions" | undefined {
  if (!isBinary(sample)) return header ? undefined : "positions";
  // Nobody lists a position twice.
  if (hasRepeats(sample)) return "picture";
  return isTuples ? "positions" : undefined;
}
