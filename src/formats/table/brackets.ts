/** Tables whose rows are in brackets, as in JSON and the literals and printouts of programming languages. */
import { CODE_COMMENT, endOf } from "../reading/lines.ts";
import { checkRowLength } from "../reading/rows.ts";
import type { SourceText, Span } from "../reading/source.ts";
import { Rows, type Split } from "./rows.ts";
import { findAxes, isKeyed, isValue, KEYED_HEADER, splitKeyed, type Table } from "./table.ts";

/** Brackets that hold something, but no other brackets. */
const INNERMOST = /[[({]([^[\](){}]+)[\])}]/g;

/** What may stand right before a row's bracket: `new Point`, `vec!`, `new int[] `, `Point ` or a quote. */
const MAKER = String.raw`(?:(?:new )?(?:[\w.:!<>&]+(?:\[\] ?)?|[A-Z]\w* )|["'#])?`;
const BETWEEN_ROWS = new RegExp(String.raw`^["']?[\s,;]*(?:- )?${MAKER}$`);
const LIST_START = new RegExp(String.raw`([[({])\s*${MAKER}$`);

/** How much code around a row is looked at, in characters. */
const REACH = 300;

const splitFields = (text: string): string[] => text.match(/"[^"]*"|'[^']*'|[^\s,;]+/g) ?? [];

/** A row in brackets is an object such as `{"x": 1, "y": 0}`, or a list of values. */
const splitRow: Split = (text) => (isKeyed(text) ? splitKeyed(text) : splitFields(text));

export function* findInBrackets(source: SourceText): Generator<Table> {
  let chain = new Rows(source);
  let end = 0;
  for (const { 1: text, index } of source.text.matchAll(INNERMOST)) {
    checkRowLength(text);
    const between = source.slice(end, index);
    if (chain.length > 0 && !isBetweenRows(between.text)) {
      yield* toTable(source, chain);
      chain = new Rows(source);
    }
    const blanksBefore = Number(chain.length > 0 && between.hasEmptyLine);
    chain.push({ text, offset: index + 1, blanksBefore, split: splitRow });
    end = index + text.length + 2;
  }
  if (chain.length > 0) yield* toTable(source, chain);
}

const isBetweenRows = (code: string): boolean =>
  code.length <= REACH && BETWEEN_ROWS.test(code.replace(CODE_COMMENT, ""));

/** Makes a table of brackets that follow each other, unless they are part of a sentence. */
function* toTable(source: SourceText, chain: Rows): Generator<Table> {
  const isObjects = isKeyed(chain.at(-1).text);
  const firstFields = splitRow(chain.at(0).text);
  const names = findAxes(firstFields) && firstFields;
  const spans = names || isRemark(chain.at(0).text, firstFields) ? chain.slice(1) : chain;
  if (spans.length === 0) return;

  const start = (names ? chain : spans).at(0).offset - 1;
  const end = endOf(spans.at(-1)) + 1;
  const before = source.text.slice(Math.max(0, start - REACH), start).replace(CODE_COMMENT, "");
  const after = source.text.slice(end, end + REACH).replace(CODE_COMMENT, "");
  const opener = LIST_START.exec(before)?.[1];
  const width = spans.length === 1 && !isObjects ? Number(STATED_WIDTH.exec(before + after)?.[1]) : 0;
  const standsAlone = /(^|[\r\n:=]|<-)[ \t-]*[\w.!'#]*$/.test(before) && /^[ \t,;.]*($|[\r\n])/.test(after);
  if (!opener && !standsAlone && !width) return;

  const isFlat = spans.length === 1 && !isObjects && (!opener || spans.at(0).text.includes(";"));
  const rows = isFlat ? splitRows(source, spans.at(0), width) : spans;
  const isBad = ({ text }: Span) => (isObjects ? !isKeyed(text) : !splitFields(text).every(isValue));
  const isCut = opener && !/^["']?[\s,;]*[\])}]/.test(after);
  const rest = /[^\s,;][^\r\n]*|$/.exec(after) as RegExpExecArray;
  yield {
    rows,
    header: isObjects ? KEYED_HEADER : names,
    damaged: rows.find(isBad) ?? (isCut ? { text: rest[0], offset: end + rest.index } : undefined),
    isEnclosed: opener === "[" || (opener !== undefined && rows.length > 1),
    isTuples: source.text[start] === "(" && opener !== "(" && !isFlat,
  };
}

/** Words in the brackets of a title, such as `(period 4)`. */
function isRemark(text: string, fields: readonly string[]): boolean {
  const values = fields.filter(isValue).length;
  return text.includes(",") ? 2 * values < fields.length : 2 * values <= fields.length;
}

/** As in `{"width": 3, "cells": [0, 1, 0, …]}`. */
const STATED_WIDTH = /\b(?:width|cols|columns|w)["']?\s*[:=]\s*["']?([1-9]\d{0,5})\b/i;

/** The rows within one pair of brackets. A stated width parts them, or else semicolons or line ends, as in Matlab. */
function splitRows(source: SourceText, { text, offset }: Span, width: number): Rows {
  const rows = new Rows(source);
  const add = (row: string, start: number, blanksBefore = 0) =>
    rows.push({ text: row, offset: offset + start, blanksBefore, split: splitFields });
  const fields = width ? [...text.matchAll(/[^\s,;]+/g)].map(({ index }) => index) : [];
  if (fields.length > width && fields.length % width === 0) {
    for (let at = 0; at < fields.length; at += width)
      add(text.slice(fields[at], fields[at + width]), fields[at]);
    return rows;
  }
  for (const row of text.matchAll(/[^\s;][^;\r\n]*/g)) {
    const values = row[0].replace(/(\/\/|%).*/, "");
    const gap = source.slice(rows.length > 0 ? endOf(rows.at(-1)) : offset + row.index, offset + row.index);
    if (values) add(values, row.index, Number(gap.hasEmptyLine));
  }
  return rows;
}
