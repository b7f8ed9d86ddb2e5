import { LimitError } from "../../core/errors.ts";
import { centreOnBoard } from "../../pattern/alignment.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { translate } from "../../pattern/transform.ts";
import { firstCell, INFINITE } from "../../rules/topology.ts";
import type { CellWriter } from "../../tree/cell-writer.ts";
import { MAX_ROW_LENGTH } from "../limits.ts";
import * as say from "../messages.ts";

export function checkRowCount(count: number, most: number): void {
  if (count > most) throw new LimitError(say.tooManyRows(most));
}

export function checkRowLength(row: string): void {
  if (row.length > MAX_ROW_LENGTH) throw new LimitError(say.rowTooLong(MAX_ROW_LENGTH));
}

/**
 * Puts on its board a picture that was drawn from (0, 0). A picture of the board's own size is the board, dead
 * margins and all. In any other, the live cells go to the middle.
 */
export function placePicture(pattern: Pattern, width: number, height: number): Pattern {
  const board = pattern.topology;
  const isBoard = board.width === width && board.height === height;
  return isBoard
    ? translate(pattern, firstCell(width), firstCell(height))
    : centreOnBoard({ ...pattern, topology: INFINITE }, pattern.topology);
}

const IS_LIVE = new Uint8Array(128);
for (const character of "Oo*") IS_LIVE[character.charCodeAt(0)] = 1;
const DOT = ".".charCodeAt(0);

/** Writes a row of a picture from (x, y): `O`, `o` and `*` are live, `.` is dead, and any other character is a blank. Gives the x where it ends. */
export function drawRow(
  cells: CellWriter,
  row: string,
  x: number,
  y: number,
  blanks: "dead" | "skipped" = "dead",
): number {
  let start = x;
  let end = x;
  for (let index = 0; index < row.length; index++) {
    const code = row.charCodeAt(index);
    if (IS_LIVE[code]) end++;
    else if (code === DOT || blanks === "dead") {
      if (end > start) cells.run(start, y, end - start, 1);
      start = ++end;
    }
  }
  if (end > start) cells.run(start, y, end - start, 1);
  return end;
}
