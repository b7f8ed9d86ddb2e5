import type { Bounds } from "../../core/bounds.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { LIFE } from "../../rules/life.ts";
import { formatRule } from "../../rules/spell.ts";
import { treePopulation } from "../../tree/measure.ts";
import { forEachRun } from "../../tree/read.ts";
import { MAX_INPUT_BYTES, MAX_PICTURE_ROWS } from "../limits.ts";
import { labelNotes, writeMarkedLines } from "../notes.ts";
import { markedRuleFile } from "../rule-files.ts";
import { checkTwoStates } from "../writing/losses.ts";
import { Output } from "../writing/output.ts";
import { checkDistance, checkRoom, listableBounds } from "../writing/room.ts";
import { NAME_105, NAME_106 } from "./read.ts";

/** Checks that the pattern can be written, and writes what comes before its cells. */
function begin(pattern: Pattern, format: string): { output: Output; bounds: Bounds } {
  checkTwoStates(pattern, format);
  const bounds = listableBounds(pattern, format);
  checkDistance(bounds, format);
  const output = new Output(format);
  output.line(`#${format}`);
  for (const line of writeMarkedLines(labelNotes(pattern), "#D ")) output.line(line);
  const spelling = formatRule(pattern.rule, pattern.topology);
  // Older programs read a rule only as survival/birth, and expect nothing but cells in Life 1.06.
  if (spelling !== LIFE.name) output.line(`#R ${spelling.replace(/^B(\d*)\/S(\d*)$/, "$2/$1")}`);
  else if (format === NAME_105) output.line("#N");
  if (pattern.rule.source) output.line(markedRuleFile(pattern.rule.source));
  return { output, bounds };
}

/** The longest row that Life 1.05 allows. */
const STRIP_WIDTH = 80;

/** Past this many empty rows, a new block is shorter. */
const MAX_EMPTY_ROWS = 8;

/** Writes the pattern in upright strips, each as wide as a row may be. */
export function writeLife105(pattern: Pattern): string {
  const { output, bounds } = begin(pattern, NAME_105);
  checkRoom(treePopulation(pattern.tree) <= MAX_INPUT_BYTES / 2, NAME_105);
  const strips = new Map<number, { text: Output; row: number; column: number }>();
  let length = 0;
  let rows = 0;
  const writeInStrip = (left: number, x: number, y: number, count: number): void => {
    const strip = strips.get(left) ?? { text: new Output(NAME_105), row: -Infinity, column: 0 };
    strips.set(left, strip);
    let text = "";
    if (y - strip.row > MAX_EMPTY_ROWS) text = `\n#P ${Number(bounds.x) + left} ${Number(bounds.y) + y}\n`;
    else if (y > strip.row) text = `\n${".\n".repeat(y - strip.row - 1)}`;
    text += ".".repeat(x - (text ? left : strip.column)) + "*".repeat(count);
    length += text.length;
    rows += y - strip.row > MAX_EMPTY_ROWS ? 1 : y - strip.row;
    checkRoom(length <= MAX_INPUT_BYTES && rows <= MAX_PICTURE_ROWS, NAME_105);
    strip.text.write(text);
    strip.row = y;
    strip.column = x + count;
  };
  forEachRun(pattern.tree, bounds, (start, y, count) => {
    for (let x = start, end = start + count; x < end; ) {
      const left = x - (x % STRIP_WIDTH);
      const stop = Math.min(end, left + STRIP_WIDTH);
      writeInStrip(left, x, y, stop - x);
      x = stop;
    }
  });
  for (const { text } of strips.values()) output.write(`${text.toString().slice(1)}\n`);
  return output.toString();
}

export function writeLife106(pattern: Pattern): string {
  const { output, bounds } = begin(pattern, NAME_106);
  const lineLength = `${bounds.x + bounds.width} ${bounds.y + bounds.height}\n`.length;
  checkRoom(treePopulation(pattern.tree) * BigInt(lineLength) <= MAX_INPUT_BYTES, NAME_106);
  const [left, top] = [Number(bounds.x), Number(bounds.y)];
  forEachRun(pattern.tree, bounds, (x, y, length) => {
    for (let column = x; column < x + length; column++) output.write(`${left + column} ${top + y}\n`);
  });
  return output.toString();
}
