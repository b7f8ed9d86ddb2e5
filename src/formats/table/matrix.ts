/** A matrix: a value for each cell, such as 0 and 1, or `x` and nothing. */
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import { MAX_PICTURE_ROWS } from "../limits.ts";
import * as say from "../messages.ts";
import type { ParseOptions } from "../options.ts";
import { thirdSymbol } from "../reading/picture-messages.ts";
import { checkRowCount, placePicture } from "../reading/rows.ts";
import { findPictureRule, readSetting } from "../reading/setting.ts";
import type { SourceText } from "../reading/source.ts";
import { chooseLive } from "../reading/symbols.ts";
import type { Rows } from "./rows.ts";
import { type Table, valuesOf } from "./table.ts";

export interface Matrix {
  readonly rows: Rows;
  /** 1 if the first column numbers the rows. */
  readonly firstColumn: number;
  /** Its different values, as far as the third. An empty field is none: it is a dead cell. */
  readonly symbols: readonly string[];
  readonly hasBlanks: boolean;
}

/** Leaves out the labels of the columns and the numbers of the rows, if that leaves two symbols. */
export function toMatrix({ rows, isEnclosed }: Table): Matrix {
  checkRowCount(rows.length, MAX_PICTURE_ROWS);
  const whole = survey(rows, 0);
  if (whole.symbols.length <= 2 || isEnclosed) return whole;
  const labels = valuesOf(rows.at(0)).filter(Boolean);
  const body = rows.length > 1 && labels.length > 1 && countsUp(labels) ? rows.slice(1) : rows;
  const hasNumbers = body.length > 1 && countsUp(Array.from(body, (row) => valuesOf(row)[0]));
  const inner = survey(body, Number(hasNumbers));
  return inner.symbols.length <= 2 ? inner : whole;
}

/** As 0, 1, 2 or A, B, C do. */
function countsUp(labels: readonly string[]): boolean {
  const numbers = labels.map((label) =>
    /^[a-z]$/i.test(label) ? label.charCodeAt(0) : Number.parseInt(label, 10),
  );
  return numbers.every((number, index) => number === numbers[0] + index);
}

function survey(rows: Rows, firstColumn: number): Matrix {
  const symbols: string[] = [];
  let hasBlanks = false;
  for (const row of rows) {
    const values = valuesOf(row);
    const end = values.findLastIndex(Boolean);
    for (let column = firstColumn; column <= end && symbols.length < 3; column++) {
      if (values[column] === "") hasBlanks = true;
      else if (!symbols.includes(values[column])) symbols.push(values[column]);
    }
    if (symbols.length > 2) break;
  }
  return { rows, firstColumn, symbols, hasBlanks };
}

export function readMatrix(source: SourceText, matrix: Matrix, options: ParseOptions): Pattern {
  const { rows, firstColumn, symbols, hasBlanks } = matrix;
  const setting = readSetting(source, findPictureRule(source, rows.at(0).offset), options);
  const { states } = setting.rule;
  const isState = (value: string) => /^\d+$/.test(value) && Number(value) < states;
  const holdsStates = states > 2 && options.live === undefined && symbols.every(isState);
  const pair = symbols.slice(0, 2);
  // Empty fields are dead, so next to them a 0 is only live if the user says so.
  const live =
    holdsStates || symbols.length > 2 ? "" : chooseLive(pair, hasBlanks && pair[0] !== "0", options);

  const cells = new CellWriter(planesFor(states));
  let [width, height] = [0, 0];
  for (const row of rows) {
    // An empty row of a spreadsheet may have lost its delimiters.
    if (hasBlanks && symbols.length === 1 && height > 0) height += row.blanksBefore;
    const values = firstColumn ? valuesOf(row).slice(firstColumn) : valuesOf(row);
    // Where dead cells are written out, an empty row at the top only sets off a title.
    if (height === 0 && symbols.length > 1 && !values.some(Boolean)) continue;
    for (let x = 0; x < values.length; x++) {
      const value = values[x];
      if (value === "") continue;
      if (holdsStates ? !isState(value) : !pair.includes(value)) {
        const text = holdsStates ? say.stateNotInRule(value, setting.rule) : thirdSymbol(value, pair);
        throw source.error(text, row.offset + Math.max(0, row.text.indexOf(value)));
      }
      cells.run(x, height, 1, holdsStates ? Number(value) : Number(value === live));
    }
    width = Math.max(width, hasBlanks ? values.length : values.findLastIndex(Boolean) + 1);
    height++;
  }
  return placePicture(makePattern(cells.finish(), setting), width, height);
}
