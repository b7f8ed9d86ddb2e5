/** A table, and the values in its rows. */
import type { Span } from "../reading/source.ts";
import { splitSymbols, withoutSelectors } from "../reading/symbols.ts";
import type { Row, Rows } from "./rows.ts";

export interface Table {
  readonly rows: Rows;
  /** The fields of the line above the rows, which may name the columns. */
  readonly header?: readonly string[];
  /** A line among or beside the rows that should have been one. */
  readonly damaged?: Span;
  /** The rows stand in a list's brackets, so they are data even if they are few. */
  readonly isEnclosed?: boolean;
  /** They are tuples such as `(1, 0)`, which programs use for positions. */
  readonly isTuples?: boolean;
}

/** As JSON, numpy and typed languages write numbers: `1`, `1.`, `1.0e+00`, `1L`, `1u8`. */
const NUMBER = /^([+-]?(?:0|[1-9]\d*)(?:\.\d*)?(?:e[+-]?\d+)?)(?:[lfn]|_?[ui](?:\d+|size))?$/i;

/** These may follow the name of their type, as in `Cell::Alive`. */
const WORD = /^(?:\w*(?:\.|::?))?(true|false|alive|live|dead|on|off|yes|no|none|null|nil|empty)$/i;

const unquote = (field: string): string => (/^\s*(["'])(.*)\1\s*$/.exec(field)?.[2] ?? field).trim();

/** The one spelling of a field's value: a number, a symbol, a word for live or dead, or "". Undefined if it is none. */
function spellValue(field: string): string | undefined {
  if (field.length === 1 && field > " " && field <= "~") return field;
  if (/^-?[1-9]\d*$/.test(field)) return field;
  // The second test is only for speed: every row of a picture such as `#.#` comes here.
  if (field.length > 60 || /^[#*.@_+-]+$/.test(field)) return undefined;
  const text = withoutSelectors(unquote(field)).replace(/^−(?=\d)/, "-");
  const number = NUMBER.exec(text.normalize("NFKC"))?.[1];
  if (number) return String(Number(number));
  return splitSymbols(text).length <= 1 ? text : WORD.exec(text)?.[1].toLowerCase();
}

export const isValue = (field: string): boolean => spellValue(field) !== undefined;

export const isInteger = (value: string): boolean => /^-?\d+$|^-?\d(\.\d+)?e\+\d+$/.test(value);

/** A field that is no value keeps its text, for a message to quote. */
export function valuesOf({ text, split }: Row): string[] {
  // In place, as a row may have millions.
  const fields = split(text);
  for (let at = 0; at < fields.length; at++) fields[at] = spellValue(fields[at]) ?? fields[at].trim();
  return fields;
}

/** Which of some names of columns or keys hold x, y and the state. The last is -1 if there is none. */
export function findAxes(
  names: readonly string[],
): readonly [x: number, y: number, state: number] | undefined {
  const find = (name: RegExp) =>
    names.findIndex((field) => name.test(unquote(field).replace(/^[#(\s]+|\)$/g, "")));
  const x = find(/^((cell|pos)?_?x(_?(pos|coord\w*))?|col|column|c)$/i);
  const y = find(/^((cell|pos)?_?y(_?(pos|coord\w*))?|row|r)$/i);
  return x < 0 || y < 0 ? undefined : [x, y, find(/^((is_?)?(alive|live|on|active)|state|status|value)$/i)];
}

/** Gives x, y and the state, if there is one, of an object such as `{"x": 1, "y": 2}`. */
export function splitKeyed(text: string): string[] {
  const entries = [...text.matchAll(/(?<!\w)(\w+)["']?\s*(?:=>|[:=])\s*([^\s,;]+)/g)];
  const axes = findAxes(entries.map(([, key]) => key));
  return axes ? axes.filter((axis) => axis >= 0).map((axis) => entries[axis][2]) : [text];
}

export const isKeyed = (text: string): boolean => /[:=]/.test(text) && splitKeyed(text).length > 1;

/** The columns that `splitKeyed` gives. */
export const KEYED_HEADER = ["x", "y", "state"];
