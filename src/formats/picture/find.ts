/** Tells a picture from prose, which has dividers, smileys and short words of its own. */
import type { Located } from "../format.ts";
import { MAX_PICTURE_ROWS } from "../limits.ts";
import {
  countOtherLines,
  endOf,
  groupRows,
  type Line,
  plainLines,
  quotedLines,
  sizesIn,
} from "../reading/lines.ts";
import { isProse, type SourceText, type Span } from "../reading/source.ts";
import { guessLive, isBlank, isUsualLive, splitSymbols } from "../reading/symbols.ts";
import { hasBlanks, isSpacedOut, readPicture } from "./read.ts";
import {
  countSymbols,
  findPicturesIn,
  hasThirdSymbol,
  isRectangle,
  type PictureRow,
  type TextPicture,
  toRow,
} from "./rows.ts";

export const findPictures = (source: SourceText): Iterable<Located> =>
  find(source, plainLines(source), false);

export const findQuotedPictures = (source: SourceText): Iterable<Located> =>
  find(source, quotedLines(source), true);

function* find(source: SourceText, lines: Iterable<Line>, isQuoted: boolean): Generator<Located> {
  for (const { rows, above, below } of groupRows(lines, toRow, (): PictureRow[] => [], MAX_PICTURE_ROWS)) {
    for (const picture of findPicturesIn(rows)) {
      const [first, last] = [picture.rows[0], picture.rows[picture.rows.length - 1]];
      const neighbours = [first === rows[0] && above, last === rows.at(-1) && below].filter((line) => !!line);
      const damaged = neighbours.find((line) => isDamagedRow(line, picture));
      if (isCommentBox(picture, neighbours) || (!isQuoted && isPlaintext(picture, damaged))) continue;
      const [start, end] = [first.offset, endOf(last)];
      const evidence = weigh(picture, () => countOtherLines(source, start, end), isQuoted);
      if (!evidence) continue;
      const read: Located["read"] = (options) => readPicture(source, picture, damaged, options);
      yield { start, end, isDoubtful: evidence === "weak", read };
    }
  }
}

/** A line that touches the picture and is mostly cells, or as wide as its rows. To take it for a title would be to lose a row. */
function isDamagedRow(line: Span, { rows, symbols }: TextPicture): boolean {
  const all = [...splitSymbols(line.text)].filter((symbol) => !isBlank(symbol));
  const others = all.filter((symbol) => !symbols.includes(symbol));
  const isAsWide =
    all.length === countSymbols(rows[0]) && others.length < all.length && !/\S\s+\p{L}{2}/u.test(line.text);
  return (isAsWide || 2 * others.length < all.length) && !/\p{L}{3}/u.test(others.join("")) && !sizesIn(line);
}

/** The `#` lines around a comment of a shell script. */
function isCommentBox({ rows, symbols }: TextPicture, neighbours: readonly Span[]): boolean {
  const isComment = ({ text }: Span) => /^\s*[#*]/.test(text);
  const isBoxed = symbols.length === 1 && rows.every(({ text }) => /^\s*([#*]+|[#*] {3,}[#*])$/.test(text));
  return isBoxed && neighbours.some((line) => isComment(line) && isProse(line.text));
}

/** Such a picture is left to the reader of plaintext, which takes `O`, `o` and `*` all as live. */
function isPlaintext(picture: TextPicture, damaged: Span | undefined): boolean {
  const { rows, symbols } = picture;
  if (rows[0].isFramed || !symbols.every((symbol) => ".Oo*".includes(symbol))) return false;
  if (damaged || symbols.includes(".") || rows.length === 1) return true;
  return symbols.length === 1 ? !isSpacedOut(rows) : hasBlanks(picture);
}

/** Strong evidence counts amid any prose. Weak evidence counts where a text has little else, and no other pattern. */
function weigh(
  picture: TextPicture,
  countOthers: () => number,
  isQuoted: boolean,
): "strong" | "weak" | undefined {
  const { rows, symbols } = picture;
  if (2 * rows.filter((row) => hasThirdSymbol(row, symbols)).length >= rows.length) return undefined;
  const isSolid = symbols.length === 1 && !hasBlanks(picture);
  const live = guessLive(symbols, !isSolid);
  const isUsual = live !== undefined && isUsualLive(live);
  const weakUpTo = (otherLines: number) => (countOthers() <= otherLines ? "weak" : undefined);
  if (rows.length === 1) {
    // A word such as "bob" or a number such as 100 is no picture.
    const isWord = !isQuoted && /^\s*(\p{L}+|[1-9]\d*)$/u.test(rows[0].text);
    return isUsual && !isWord && countSymbols(rows[0]) >= 3
      ? weakUpTo(isSolid && !isQuoted ? 0 : 2)
      : undefined;
  }
  if (live === "") return isRectangle(rows) ? weakUpTo(0) : undefined;
  if (isSolid) return isUsual ? weakUpTo(2) : undefined;
  const area = rows.reduce((sum, row) => sum + countSymbols(row), 0);
  if (isUsual && (area >= 5 || (area === 4 && symbols.length === 2))) return "strong";
  if (symbols.length === 2 && area >= 9 && isRectangle(rows))
    return live || countOthers() <= 2 ? "strong" : "weak";
  return isUsual || area >= 5 ? weakUpTo(isUsual ? 2 : 1) : undefined;
}
