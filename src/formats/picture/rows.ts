/** Which lines are the rows of a picture, and which are the titles, sizes and frames around it. */
import { type Line, sizesIn, splitFrames, splitParagraphs } from "../reading/lines.ts";
import type { Span } from "../reading/source.ts";
import { guessLive, isBlank, splitSymbols } from "../reading/symbols.ts";

export interface PictureRow extends Line {
  /** The one or two symbols in it that are not blanks. It has none only within a frame. */
  readonly symbols: readonly string[];
  readonly isFramed?: true;
}

export interface TextPicture {
  readonly rows: readonly PictureRow[];
  /** One or two. A row with any other is damaged. */
  readonly symbols: readonly string[];
  /** Whether a blank line among the rows is an empty row. */
  readonly keepsBlankLines: boolean;
}

/** Brackets and the like, of which programs and posts have whole lines. */
const NEVER_A_CELL = /[[\](){}<>",;\\\p{Cc}\uFFFD]/u;

const SIDES = /^(\s*[|│┃║[])(.*)[|│┃║\]],?$/;

/** A comment's mark or the row's number before it, and a list's comma after it. */
const TRIMMINGS = /^(\s*(?:\/\/|\d+:) ?|\s*\d+ (?=[^\d\s]{3})|)(.*?),?$/;

/** A row of boxes, such as `[ ][X][ ]`. */
const BOXES = /^\s*(\[.\] ?){2,}$/u;

/** The symbols of the rows that came last. A picture may have a million rows, and they share a few of these lists. */
const recentSymbols: string[][] = [];

function shared(symbols: string[]): string[] {
  const same = recentSymbols.find(([first, second]) => first === symbols[0] && second === symbols[1]);
  if (!same && recentSymbols.unshift(symbols) > 4) recentSymbols.pop();
  return same ?? symbols;
}

export function toRow(line: Line): PictureRow | undefined {
  const sides = BOXES.test(line.text)
    ? ["", "", line.text.trim().replace(/\[(.)\] ?/gu, "$1")]
    : SIDES.exec(line.text);
  const [, before = "", text = ""] = sides ?? TRIMMINGS.exec(line.text) ?? [];
  const symbols: string[] = [];
  for (const symbol of splitSymbols(text)) {
    if (symbol === symbols[0] || symbol === symbols[1] || isBlank(symbol)) continue;
    if (symbols.push(symbol) > 2 || NEVER_A_CELL.test(symbol)) return undefined;
  }
  const isEmptyComment = /^\s*#[CDN]$/.test(text);
  if (isEmptyComment || (!sides && symbols.length === 0)) return undefined;
  const row = {
    text,
    offset: line.offset + before.length,
    blanksBefore: line.blanksBefore,
    symbols: shared(symbols),
  };
  return sides ? { ...row, isFramed: true } : row;
}

export const hasThirdSymbol = (row: PictureRow, symbols: readonly string[]): boolean =>
  row.symbols.some((symbol) => !symbols.includes(symbol));

export const countSymbols = ({ text }: Span): number => splitSymbols(text.replace(/\s/g, "")).length;

export function isRectangle(rows: readonly Span[]): boolean {
  const width = countSymbols(rows[0]);
  return rows.every((row) => countSymbols(row) === width);
}

/** The pictures in some rows that follow each other. */
export function findPicturesIn(group: readonly PictureRow[]): TextPicture[] {
  const rows = group.some(({ isFramed }) => isFramed)
    ? group.filter(({ isFramed }) => isFramed)
    : withoutSizes(group);
  // Paragraphs belong together for as long as they keep to two symbols.
  const drafts: { paragraphs: (readonly PictureRow[])[]; symbols: string[] }[] = [];
  for (const paragraph of splitParagraphs(rows).map(withoutDividers)) {
    const symbols = commonestSymbols(paragraph);
    const last = drafts.at(-1);
    const both = [...new Set([...(last?.symbols ?? []), ...symbols])];
    if (!last || both.length > 2) drafts.push({ paragraphs: [], symbols });
    else last.symbols = both;
    drafts[drafts.length - 1].paragraphs.push(withoutTitles(paragraph, symbols));
  }
  return drafts.flatMap(({ paragraphs, symbols }) => {
    const rows = paragraphs.length === 1 ? paragraphs[0] : paragraphs.flat();
    return rows.length > 0 ? splitAtBlankLines(rows, symbols) : [];
  });
}

/** Drops one or two lines of numbers at the top. */
function withoutSizes(rows: readonly PictureRow[]): readonly PictureRow[] {
  if (!sizesIn(rows[0])) return rows;
  for (const count of [2, 1]) {
    const rest = rows.slice(count);
    if (rest.length > 0 && rows.slice(0, count).every((row) => isSizeOf(rest, row))) return rest;
  }
  return rows;
}

/** `10` or `11 11` could be a row of a picture in ones and zeros, so it must then be that picture's size. */
function isSizeOf(rows: readonly PictureRow[], line: PictureRow): boolean {
  const sizes = sizesIn(line);
  if (!sizes) return false;
  const isForeign = hasThirdSymbol(line, commonestSymbols(rows));
  if (isForeign && (sizes.length === 2 || /[2-9]/.test(line.text))) return true;
  const fits = sizes.includes(rows.length) && !sizes.includes(1) && !/^\s|\s\s/.test(line.text);
  return (
    fits &&
    (isRectangle(rows)
      ? countSymbols(line) !== countSymbols(rows[0])
      : sizes.length === 2 && Math.max(...sizes) <= 2 * Math.max(rows.length, rows[0].text.length))
  );
}

/** Drops a line such as `-----` or `+---+` above or below, unless the rows between use its symbols too. */
function withoutDividers(rows: readonly PictureRow[]): readonly PictureRow[] {
  const isDivider = ({ text }: PictureRow) => /^\s*(?:[-=_~─━═]{3,}|\+-+\+)$/.test(text);
  const start = rows.findIndex((row) => !isDivider(row));
  const end = rows.findLastIndex((row) => !isDivider(row)) + 1;
  if (start < 0 || end - start === rows.length) return rows;
  const inner = rows.slice(start, end);
  const isUsed = (symbol: string) => inner.some(({ symbols }) => symbols.includes(symbol));
  return [...rows[0].symbols, ...rows[rows.length - 1].symbols].every(isUsed) ? rows : inner;
}

/** The two symbols that are in the most rows. */
function commonestSymbols(rows: readonly PictureRow[]): string[] {
  const counts = new Map<string, number>();
  for (const { symbols } of rows) {
    // A symbol that shares a row with another is more likely a cell than one that has a row to itself.
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + symbols.length);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([symbol]) => symbol);
}

/** Drops the first and last rows for as long as they have none of the picture's symbols. */
function withoutTitles(rows: readonly PictureRow[], symbols: readonly string[]): readonly PictureRow[] {
  const belongs = (row: PictureRow) => row.isFramed || row.symbols.some((symbol) => symbols.includes(symbol));
  const [start, end] = [rows.findIndex(belongs), rows.findLastIndex(belongs) + 1];
  return end - start === rows.length ? rows : rows.slice(start, end);
}

/** As in plaintext, a blank line is an empty row. But rows that are filled out with dead cells would fill that too. */
function splitAtBlankLines(rows: readonly PictureRow[], symbols: string[]): TextPicture[] {
  const live = guessLive(symbols, false);
  const paragraphs = splitParagraphs(rows);
  const endsDead = ({ text }: PictureRow) =>
    !live || !splitSymbols(text)[splitSymbols(text).length - 1].startsWith(live);
  const isFilledOut =
    paragraphs.length > 1 && symbols.length > 1 && paragraphs.every(isRectangle) && rows.some(endsDead);
  if (!isFilledOut) return [{ rows, symbols, keepsBlankLines: true }];
  const isDoubleSpaced = rows.length > 2 && paragraphs.length === rows.length && isRectangle(rows);
  return splitFrames(rows, ([first]) => countSymbols(first)).map((frame) => ({
    rows: frame,
    symbols,
    keepsBlankLines: !isDoubleSpaced,
  }));
}
