import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { LIFE } from "../../rules/life.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import type { Located } from "../format.ts";
import { MAX_PICTURE_ROWS } from "../limits.ts";
import * as say from "../messages.ts";
import { joinFolded, readLabelledNotes, splitTag, type Tagged } from "../notes.ts";
import type { ParseOptions } from "../options.ts";
import { checkRowCount, drawRow } from "../reading/rows.ts";
import { findRuleNote, keepOnGrid, readSetting } from "../reading/setting.ts";
import { bodyLines, INDENT, type SourceText, type Span } from "../reading/source.ts";

export const NAME_105 = "Life 1.05";
export const NAME_106 = "Life 1.06";

const POINT = /^([+-]?\d+)(?:\s+|\s*,\s*)([+-]?\d+)$/;

/** `#P` starts a block of rows. In Xlife, `#R` starts one of positions, which count from the position after it. */
const BLOCK = /^#(?:P(?![a-z])|[RA](?:\s+[+-]?\d+\s+[+-]?\d+)?$)/i;

/** Some files say that they are one version and are the other, so the lines of both are taken. */
const DATA = new RegExp(`${POINT.source}|${BLOCK.source}|^[.*Oo]+$`, "i");

/** Xlife's `#B name` defines a block, and `#I name x y turns flip delay` includes a block or another file. */
const INCLUDE = String.raw`#(?:I[ \t]+(?:[^\s:]*:\S+|\S+(?:[ \t]+[+-]?\d+){2,5}|\S+\.l(?:if|ife)?(?!\S))|B[ \t]+\S+[ \t]*$)`;

const XLIFE_SIGN = new RegExp(
  String.raw`${INDENT}(?:#P[ \t\d+-]*[\r\n]\s*[.*]|#[RA][ \t\d+-]*[\r\n]\s*[+-]?\d+[ \t]+[+-]?\d|${INCLUDE})`,
  "im",
);

/** A file with no first line: it has a block, or an include. */
export function findXlife(source: SourceText): Located[] {
  if (!source.text.includes("#") || !XLIFE_SIGN.test(source.text)) return [];
  const start = source.text.search(new RegExp(`${INDENT}#`, "m"));
  return [{ start, end: source.text.length, read: (options) => readLife(source.slice(start), options) }];
}

export function readLife(source: SourceText, options: ParseOptions): Pattern {
  const lines = source.linesMarked("#(?![Pp](?![A-Za-z]))").filter(({ text }) => !BLOCK.test(text));
  const include = lines.find(({ text }) => new RegExp(`^${INCLUDE}`).test(text));
  if (include) throw source.error(say.xlifeInclude, include.offset);
  const tagged = joinFolded(lines.filter(({ text }) => !/^#Life\b/i.test(text)).map(splitTag));
  // Here #N is no name: it asks for the normal rule. Xlife names its rule with #U.
  const normal = tagged.find(({ tag }) => tag === "N");
  const isRule = ({ tag }: Tagged) => tag === "R" || tag === "U";
  const spelling = tagged.findLast(isRule) ?? (normal && { ...normal, text: LIFE.name });
  const setting = readSetting(source, spelling ?? findRuleNote(source, 0), options);
  const notes = readLabelledNotes(
    tagged.filter((line) => !isRule(line) && (line.tag !== "N" || line.text)).map(({ text }) => text),
  );

  const cells = new CellWriter(planesFor(setting.rule.states));
  const format = /^\s*#Life\s*1\.06/i.test(source.text) ? NAME_106 : NAME_105;
  let [x, y] = [0, 0];
  let origin = [0, 0];
  let rows = 0;
  for (const line of bodyLines(source, format, DATA)) {
    if (line.text[0] === "#") {
      const text = line.text.slice(2).trim();
      const position = text ? readPoint(source, { text, offset: line.offset + 2 }) : undefined;
      if (/^#P/i.test(line.text)) [x, y] = position ?? [x, y];
      else origin = position ?? [0, 0];
    } else if (/\d/.test(line.text)) {
      const point = readPoint(source, line);
      cells.run(origin[0] + point[0], origin[1] + point[1], 1, 1);
    } else {
      checkRowCount(++rows, MAX_PICTURE_ROWS);
      drawRow(cells, line.text, x, y++);
    }
  }
  return keepOnGrid(makePattern(cells.finish(), { ...setting, ...notes }), source, spelling);
}

function readPoint(source: SourceText, { text, offset }: Span): [number, number] {
  const match = POINT.exec(text);
  if (!match) throw source.error(say.badPosition(text), offset);
  return [source.checkDistance(Number(match[1]), offset), source.checkDistance(Number(match[2]), offset)];
}
