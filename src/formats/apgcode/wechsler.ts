/**
 * Extended Wechsler format, the part of an apgcode after the prefix.
 *
 * A shape is cut into bands five rows high. Each column of a band is one digit from 0 to v, with the top cell
 * worth 1. Bands are joined by z and drop their trailing zeros; w is two zeros, x is three, and y with a digit
 * from 0 to z is 4 to 39. So the glider `3o$2bo$bo!` is 153.
 *
 * A Generations rule has a layer for each bit of a cell's value, joined by _: first the live cells, then the
 * dying ones, then the generations that these have left. In any other rule a cell's value is its state.
 */
import { ParseError } from "../../core/errors.ts";
import { excerpt } from "../../rules/excerpt.ts";
import { type Rule, roleOf } from "../../rules/rule.ts";
import type { CellWriter } from "../../tree/cell-writer.ts";
import * as say from "./messages.ts";

/** x, y and state of one cell after another. */
type CellTriples = readonly number[];

/** The first and last columns and rows that hold cells. */
type Edges = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

export const BAND_HEIGHT = 5;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const SHORT_GAPS = ["", "0", "w", "x"];
const LONGEST_GAP = SHORT_GAPS.length + DIGITS.length - 1;

const valueOfState = (state: number, rule: Rule): number =>
  roleOf(state, rule) === "dying" ? 4 * (rule.states - state) - 2 : state;

/** The state that has each value. Marks and boundaries are no part of an object, and have none. */
function statesByValue(rule: Rule): Map<number, number> {
  const states = [...rule.stateInfo.keys()].filter(
    (state) => !["mark", "boundary"].includes(roleOf(state, rule)),
  );
  return new Map(states.map((state) => [valueOfState(state, rule), state]));
}

function encodeGap(zeros: number): string {
  const rest = zeros % LONGEST_GAP;
  const last = SHORT_GAPS[rest] ?? `y${DIGITS[rest - SHORT_GAPS.length]}`;
  return "yz".repeat(Math.floor(zeros / LONGEST_GAP)) + last;
}

function encodeLayer(columns: Uint8Array, width: number): string {
  let text = "";
  let band = 0;
  let next = 0;
  for (let i = 0; i < columns.length; i++) {
    if (columns[i] === 0) continue;
    for (; i >= (band + 1) * width; next = ++band * width) text += "z";
    text += encodeGap(i - next) + DIGITS[columns[i]];
    next = i + 1;
  }
  return text || "0";
}

/** The shape of some cells as they lie. They need not be in order. */
export function encodeShape(cells: CellTriples, { left, top, right, bottom }: Edges, rule: Rule): string {
  if (cells.length === 0) return "0";
  const width = right - left + 1;
  const bands = Math.floor((bottom - top) / BAND_HEIGHT) + 1;
  const layers: Uint8Array[] = [];
  for (let i = 0; i < cells.length; i += 3) {
    const y = cells[i + 1] - top;
    const column = Math.floor(y / BAND_HEIGHT) * width + cells[i] - left;
    for (let value = valueOfState(cells[i + 2], rule), layer = 0; value > 0; value >>= 1, layer++) {
      layers[layer] ??= new Uint8Array(width * bands);
      layers[layer][column] |= (value & 1) << (y % BAND_HEIGHT);
    }
  }
  return layers.map((columns) => encodeLayer(columns, width)).join("_");
}

/**
 * Writes the cells of the shape that starts at `start` in a lower-case code, and gives their number.
 * @throws ParseError with the column of the fault.
 */
export function decodeShape(code: string, start: number, rule: Rule, cells: CellWriter): number {
  const rowLength = code.length * LONGEST_GAP;
  const states = statesByValue(rule);
  const layerCount = Math.max(...states.keys()).toString(2).length;
  // For each layer, the digit of each column that has one, by the place of its top cell.
  const layers = Array.from({ length: layerCount }, () => new Map<number, number>());
  let [x, top, layer] = [0, 0, 0];
  for (let i = start; i < code.length; i++) {
    const place = { line: 1, column: i + 1 };
    const symbol = code[i];
    if (symbol === "_") {
      [x, top, layer] = [0, 0, layer + 1];
    } else if (symbol === "z") {
      [x, top] = [0, top + BAND_HEIGHT];
    } else if (symbol === "y") {
      const count = DIGITS.indexOf(code[++i]);
      if (count < 0) throw new ParseError(say.gapNeedsLength, place);
      x += SHORT_GAPS.length + count;
    } else if (SHORT_GAPS.includes(symbol)) {
      x += SHORT_GAPS.indexOf(symbol);
    } else {
      const column = DIGITS.indexOf(symbol);
      if (column < 0) throw new ParseError(say.notInApgcode(excerpt(symbol)), place);
      if (layer >= layerCount) throw new ParseError(say.needsMoreStates(rule.name), place);
      layers[layer].set(top * rowLength + x++, column);
    }
  }

  let population = 0;
  for (const [index, columns] of layers.entries()) {
    for (const key of columns.keys()) {
      // A column is written once, when the first layer that has it comes up.
      if (layers.findIndex((other) => other.has(key)) < index) continue;
      const digits = layers.map((other) => other.get(key) ?? 0);
      for (let row = 0; row < BAND_HEIGHT; row++) {
        const value = digits.reduce((sum, digit, bit) => sum | (((digit >> row) & 1) << bit), 0);
        if (value === 0) continue;
        const state = states.get(value);
        if (!state) throw new ParseError(say.needsMoreStates(rule.name));
        cells.run(key % rowLength, Math.floor(key / rowLength) + row, 1, state);
        population++;
      }
    }
  }
  return population;
}
