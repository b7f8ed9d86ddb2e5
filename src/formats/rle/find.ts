/** Where an RLE starts and ends. It needs no header, and may sit in the middle of a line. */
import { LimitError } from "../../core/errors.ts";
import type { Located, Signature } from "../format.ts";
import { MAX_PATTERNS_ON_LINE } from "../limits.ts";
import { tooManyOnLine } from "../messages.ts";
import { lineEnd, lineStart, type SourceText, SPACES, type Span } from "../reading/source.ts";
import { readRle } from "./read.ts";

const SIZES = String.raw`x[${SPACES}]*=[${SPACES}]*\d+[${SPACES},;]+y[${SPACES}]*=[${SPACES}]*\d+`;

export const HEADER: Signature = {
  // Words after the sizes make them a sentence: "x = 5, y = 5 is where it ends".
  line: String.raw`${SIZES}(?!\d|[ \t]*[a-z]{2,}[ \t]+[a-z])`,
  match(source, start) {
    // A text that opens with runs has a pattern of its own before this header.
    const [first] = source.slice(0, start).uncommentedLines();
    const opensWithRuns = first && isTwoStateRuns(first.text) && /o\d*\$/.test(first.text);
    if (opensWithRuns) return matchAt(source, 0, first.offset);
    // With no `$` or `!` below it, this may be the size of a picture, or the first of a list of positions.
    const match = matchAt(source, 0, start);
    const own = source.text.slice(start, match.end);
    if (own.includes("!") || own.includes("$")) return match;
    const below = own.slice(lineEnd(own, 0));
    const isPicture = !/[2-9]/.test(below) && /\S[^\S\r\n]*[\r\n]\s*\S/.test(below);
    return isPicture || /^\s*x *=/.test(below) ? { ...match, isDoubtful: true } : match;
  },
};

/** The RLE whose header or first run is at `start`. Its title and comments lie between `from` and there. */
function matchAt(source: SourceText, from: number, start: number): Located {
  const end = endOfComments(source.text, endOfRuns(source.text, start));
  return {
    start: from + startOfComments(source.text.slice(from, start)),
    end,
    read: (options) => readRle(source.slice(from, end), options, start - from),
  };
}

/** Where the `#` lines at the end of a title start. */
function startOfComments(title: string): number {
  let start = title.length;
  for (;;) {
    const end = title.slice(0, start).trimEnd().length;
    const line = lineStart(title, end);
    // Above a blank line, `###` is more likely the last row of a picture.
    const comment = /\n\s*\n/.test(title.slice(end, start)) ? /^\s*#(?![#.]+$)/ : /^\s*#/;
    if (!comment.test(title.slice(line, end))) return start;
    start = line;
  }
}

/** Just after the first `!` that is in no comment. */
function endOfRuns(text: string, start: number): number {
  for (let at = start; ; ) {
    const mark = text.indexOf("!", at);
    if (mark < 0) return text.length;
    // `includes` is many times quicker than `lastIndexOf`, and a large file has no comment among its runs.
    const runs = text.slice(at, mark);
    const comment = runs.includes("#") ? runs.lastIndexOf("#") : -1;
    if (comment < 0 || lineEnd(text, at + comment) < mark) return mark + 1;
    at = lineEnd(text, mark);
  }
}

/** The `#C` lines after the `!` are where a post keeps its LifeViewer script, unless they lead into another RLE. */
function endOfComments(text: string, start: number): number {
  const comment = /(\s*)(#[CD](?!\S)[^\r\n]*|\[\[\s.{0,100000}?\s\]\])/isy;
  let end = start;
  let lastParagraph = start;
  comment.lastIndex = start;
  for (let match = comment.exec(text); match; match = comment.exec(text)) {
    if (/\n\s*\n/.test(match[1])) lastParagraph = end;
    end = comment.lastIndex;
  }
  return /^\r?\n?[ \t]*(#CXRLE|x *=)/i.test(text.slice(end, end + 80)) ? lastParagraph : end;
}

/** Each RLE that `findStart` finds in what the one before has left. */
function* findEach(
  source: SourceText,
  findStart: (rest: SourceText) => number | undefined,
): Generator<Located> {
  for (let at = 0, onThisLine = 0; ; ) {
    const start = findStart(source.slice(at));
    if (start === undefined) return;
    const match = matchAt(source, at, at + start);
    // Each search reads to the end of its line, so thousands on one line would take minutes.
    onThisLine = /[\r\n]/.test(source.text.slice(at, match.end)) ? 1 : onThisLine + 1;
    if (onThisLine > MAX_PATTERNS_ON_LINE) throw new LimitError(tooManyOnLine(MAX_PATTERNS_ON_LINE));
    yield match;
    at = match.end;
  }
}

const LOOSE_HEADER = new RegExp(
  String.raw`${SIZES}[ \t,;]*(rule|[\dbo]*[$!]|$)|^[xy]\s*=(?!\s*[[({"']|\s*\w+[.(])|^rule\s*=(?!\s*["'])`,
  "i",
);

/** A header in the middle of a line, or a damaged one, which the reader will point out. */
export function findLooseHeaders(source: SourceText): Iterable<Located> {
  if (!source.text.includes("=")) return [];
  return findEach(source, (rest) => {
    for (const { text, offset } of rest.uncommentedLines()) {
      const column = text.search(LOOSE_HEADER);
      if (column >= 0) return /[$!]/.test(rest.text.slice(offset)) ? offset + column : undefined;
    }
    return undefined;
  });
}

export const findBareRuns = (source: SourceText): Iterable<Located> => findEach(source, startOfBareRuns);

const isTwoStateRuns = (line: string): boolean => /^[\dbo$\s]+(!|$)/.test(line) && /\d[bo]|\$|o!$/.test(line);
/** Old files mark live cells with x, y and z. */
const isMarkedRuns = (line: string): boolean => /^[\dbox-z$]+!$/.test(line) && /[x-z]\d*\$/.test(line);
const isManyStateRuns = (line: string): boolean =>
  /^[\d.A-Xp-y$]+!?$/.test(line) && (/[A-X]\d*\$/.test(line) || (line.endsWith("!") && /\d[A-X]/.test(line)));

/** Runs within a line of prose: a word that starts with a live cell and a row end close together. */
const INLINE_RUNS = /(?<![\w$.])[\dbo$]*?(o[\db]*\$|\$[\db]*o)/;

/** A word like this, at the end of the line before some runs, is their start even if it is damaged. */
const TWO_COUNTS = /^[^/:]*?(\d[bo.A-X][^/:]*){2}$/;

function startOfBareRuns(source: SourceText): number | undefined {
  const start = firstRuns(source.uncommentedLines());
  if (start === undefined) return undefined;
  // Several lines with no `$` and no `!` would all be one row. They are more likely a picture, a row on each.
  const runs = source.text.slice(start);
  if (/[$!]/.test(runs)) return start;
  const followsRow = /[\dbo.]\s*$/.test(source.text.slice(Math.max(0, start - 80), start));
  return followsRow || /[\r\n][ \t]*[\dbo.]+[ \t]*$/m.test(runs) ? undefined : start;
}

function firstRuns(lines: Iterable<Span>): number | undefined {
  // Where the runs start, if they started before the line that shows them to be runs.
  let lead: number | undefined;
  for (const { text, offset } of lines) {
    const provesNothing = /^[\dbo$]+$/.test(text) && !/\do|o\d|o\$|\$o/.test(text);
    if (isManyStateRuns(text) || isMarkedRuns(text)) return lead ?? offset;
    if (!provesNothing && isTwoStateRuns(text) && (lead !== undefined || text.includes("o")))
      return lead ?? offset;
    const column = text.includes("$") ? text.search(INLINE_RUNS) : -1;
    if (column >= 0) return (column === 0 ? lead : undefined) ?? offset + column;
    const lastWord = text.lastIndexOf(" ") + 1;
    const mayBeRuns = provesNothing
      ? /[bo$]/.test(text)
      : TWO_COUNTS.test(text.slice(lastWord, lastWord + 70));
    if (!mayBeRuns) lead = undefined;
    else if (lead === undefined || lastWord > 0) lead = offset + lastWord;
  }
  return undefined;
}
