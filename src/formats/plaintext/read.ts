import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import { MAX_PICTURE_ROWS } from "../limits.ts";
import * as say from "../messages.ts";
import { joinFolded, type Notes, readLabelledNotes } from "../notes.ts";
import type { ParseOptions } from "../options.ts";
import { checkRowCount, drawRow, placePicture } from "../reading/rows.ts";
import { findPictureRule, readSetting, withoutRemark } from "../reading/setting.ts";
import { countLineEnds, isProse, lineStart, type SourceText, type Span } from "../reading/source.ts";
import { checkTextLines } from "../text-lines.ts";

export const PLAINTEXT_NAME = "plaintext";

export const NOT_A_CELL = /[^.Oo*\s]/;

/** The format has no rule, but people note one in a comment, and then it would be wrong to run Life. */
export const RULE_NOTE = /^\s*rule\s*[:=]\s*(?=\S)/i;

export function readPlaintext(source: SourceText, options: ParseOptions): Pattern {
  const { start, end } = findRows(source);
  const details = readComments(source, start, options);
  const cells = new CellWriter(planesFor(details.rule.states));
  const { width, height } = drawPicture(source.slice(start, end), cells);
  return placePicture(makePattern(cells.finish(), details), width, height);
}

/** The rule and the notes that the `!` lines give a picture whose rows begin at `start`. */
export function readComments(source: SourceText, start: number, options: ParseOptions) {
  const comments = joinFolded(
    source.linesMarked("!").map(({ text, offset }) => ({ text: text.slice(1), offset: offset + 1 })),
  );
  const ruleNote = comments.find(({ text }) => RULE_NOTE.test(text));
  const setting = readSetting(source, ruleNote ? ruleIn(ruleNote) : findPictureRule(source, start), options);
  return {
    ...setting,
    ...readNotes(comments.filter((comment) => comment !== ruleNote).map(({ text }) => text)),
  };
}

function ruleIn({ text, offset }: Span): Span {
  const rule = text.replace(RULE_NOTE, "");
  return { text: withoutRemark(rule), offset: offset + text.length - rule.length };
}

/** Finds the picture among comments and prose. Prose may stand before and after it, but not within. */
function findRows(source: SourceText) {
  let start: number | undefined;
  let end = 0;
  let interruption: Span | undefined;
  let proseLines = 0;
  let rows = 0;
  const damaged = ({ text, offset }: Span) =>
    source.unexpected(PLAINTEXT_NAME, offset + text.search(NOT_A_CELL));
  for (const line of source.lines()) {
    if (line.text[0] === "!") continue;
    if (!NOT_A_CELL.test(line.text)) {
      if (interruption)
        throw source.error(say.badLine(interruption.text, PLAINTEXT_NAME), interruption.offset);
      checkRowCount(++rows, MAX_PICTURE_ROWS);
      start ??= lineStart(source.text, line.offset);
      end = line.offset + line.text.length;
    } else if (
      line.text[0] === "#" ||
      isProse(line.text) ||
      (start === undefined && !/[.Oo*]/.test(line.text))
    ) {
      checkTextLines(++proseLines);
      if (start !== undefined) interruption ??= line;
    } else throw damaged(line);
  }
  return { start: start ?? 0, end };
}

/** Where there are dots, blanks are only spacing. Where there are none, blanks are the dead cells. */
function drawPicture(picture: SourceText, cells: CellWriter): { width: number; height: number } {
  const hasDots = /^[^!.\r\n]*\./m.test(picture.text);
  const indentOf = (gap: string) => gap.length - lineStart(gap, gap.length);
  const forEachRow = (visit: (row: string, indent: number, y: number) => void): void => {
    let y = 0;
    let end = 0;
    for (const { text, offset } of picture.lines()) {
      const gap = picture.text.slice(end, offset);
      y += countLineEnds(gap);
      end = offset + text.length;
      if (text[0] === "!") y--;
      else visit(text, indentOf(gap), y);
    }
  };
  let margin = Infinity;
  if (!hasDots) {
    forEachRow((_, indent) => {
      margin = Math.min(margin, indent);
    });
  }
  const size = { width: 0, height: 0 };
  forEachRow((row, indent, y) => {
    const end = hasDots ? drawRow(cells, row, 0, y, "skipped") : drawRow(cells, row, indent - margin, y);
    size.width = Math.max(size.width, end);
    size.height = y + 1;
  });
  return size;
}

/** Newer files give the name on the first line with no label, and put a space after each `!`. */
function readNotes(lines: string[]): Notes {
  const notes = readLabelledNotes(lines);
  if (notes.comments.length < lines.length) return notes;
  const comments = lines.map((line) => line.replace(/^ /, ""));
  const isName = /^[^:]{1,60}$/.test(comments[0] ?? "");
  return isName ? { name: comments[0].trim(), comments: comments.slice(1) } : { comments };
}
