/** Readers for the arguments that are Life's own: rules, boards, rectangles, cells and patterns. */
import type { Bounds, Integer } from "../core/bounds.ts";
import { UsageError } from "../core/errors.ts";
import type { Cell, Details, Pattern } from "../pattern/pattern.ts";
import { parseRule } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import { formatTopology, SHAPE_LETTERS } from "../rules/spell.ts";
import { makeTopology, type Shape, type Topology } from "../rules/topology.ts";
import { planesFor, type Tree } from "../tree/tree.ts";
import {
  isInteger,
  isObject,
  listOf,
  type Reader,
  type Readers,
  readAmount,
  readCount,
  readFields,
  readInteger,
  readText,
  refuse,
  wordOf,
} from "./arguments.ts";
import { EXPECTED, otherStates, twoBoards } from "./messages.ts";

/** A rule in any natural form: a Rule, a spelling such as `"B36/S23"` or `"B3/S23:T20,20"`, or what `parseRule` returns. */
export type RuleInput = Rule | string | { readonly rule: Rule; readonly topology?: Topology };

/** A rectangle whose numbers need not be bigints. */
export type BoundsInput = { readonly [Key in keyof Bounds]: Integer };

/** Options whose `rule` may be in any form. A board that the rule names counts as their `topology`. */
export type WithRuleInput<Options> = Omit<Options, "rule"> & { readonly rule?: RuleInput };

/** Everything about a pattern but its cells. The default is Life on the infinite plane at generation 0. */
export type DetailsInput = WithRuleInput<Omit<Details, "generation">> & { readonly generation?: Integer };

interface RuleAndBoard {
  readonly rule: Rule;
  /** Left out unless the rule names a board, so that a plain rule leaves a pattern on the board that it has. */
  readonly topology?: Topology;
}

const isRule = (value: unknown): value is Rule =>
  isObject(value) &&
  typeof value.id === "string" &&
  Array.isArray(value.stateInfo) &&
  isObject(value.transition);

export const readRuleAndBoard: Reader<RuleAndBoard> = (value, name) => {
  if (isRule(value)) return { rule: value };
  const given = typeof value === "string" ? parseRule(value) : value;
  if (!isObject(given) || !isRule(given.rule)) refuse(value, name, EXPECTED.rule);
  const topology =
    given.topology === undefined ? undefined : readTopology(given.topology, `${name}.topology`);
  return topology && topology.shape !== "infinite" ? { rule: given.rule, topology } : { rule: given.rule };
};

/** For a place where a board means nothing. */
export const readRule: Reader<Rule> = (value, name) => readRuleAndBoard(value, name).rule;

const readShift: Reader<number> = (value, name) => Number(readInteger(value, name));

export const readTopology: Reader<Topology> = (value, name) => {
  if (!isObject(value) || !("shape" in value)) refuse(value, name, EXPECTED.topology);
  const shape = wordOf(["infinite", ...(Object.keys(SHAPE_LETTERS) as Shape[])])(
    value.shape,
    `${name}.shape`,
  );
  const [width, height] = ["width", "height"].map((side) => readAmount(value[side], `${name}.${side}`));
  const joins = readFields<Pick<Topology, "shiftX" | "shiftY" | "twist">>(value, name, {
    shiftX: readShift,
    shiftY: readShift,
    twist: wordOf(["none", "x", "y"]),
  });
  return makeTopology(shape, width, height, joins);
};

/** Reads an object that has a `rule` and a `topology` besides those that `readers` is for. */
export function readFieldsWithRule<Fields>(
  value: unknown,
  name: string,
  readers: Readers<Omit<Fields, "rule" | "topology">>,
): Partial<Omit<Fields, "rule" | "topology">> & Partial<RuleAndBoard> {
  const { rule: named, topology } = readFields<{ rule: RuleAndBoard; topology: Topology }>(value, name, {
    rule: readRuleAndBoard,
    topology: readTopology,
  });
  if (topology && named?.topology && formatTopology(topology) !== formatTopology(named.topology))
    throw new UsageError(twoBoards(name));
  return { ...readFields(value, name, readers), ...(topology && { topology }), ...named };
}

export const readDetails: Reader<Details> = (value, name) =>
  readFieldsWithRule<Details>(value, name, {
    generation: readInteger,
    name: readText,
    author: readText,
    comments: listOf(readText),
  });

const isTree = (value: unknown): value is Tree =>
  isObject(value) &&
  isObject(value.slots) &&
  ArrayBuffer.isView(value.slots.words) &&
  typeof value.x === "bigint";

/** A pattern is plain data that a program may have changed, as in `{ ...pattern, generation: 5 }`, so all of it is read. */
export const readPattern: Reader<Pattern> = (value, name) => {
  if (!isObject(value) || !isTree(value.tree)) refuse(value, name, EXPECTED.pattern);
  const { rule, topology, generation = 0n, comments = [], ...credits } = readDetails(value, name);
  if (!rule || !topology) refuse(value, name, EXPECTED.pattern);
  if (value.tree.planes !== planesFor(rule.states)) throw new UsageError(otherStates(name, rule.name));
  return { tree: value.tree, rule, topology, generation, comments, ...credits };
};

export const readBounds: Reader<Bounds> = (value, name) => {
  if (!isObject(value)) refuse(value, name, EXPECTED.bounds);
  return {
    x: readInteger(value.x, `${name}.x`),
    y: readInteger(value.y, `${name}.y`),
    width: readCount(value.width, `${name}.width`),
    height: readCount(value.height, `${name}.height`),
  };
};

/** Checks the cells as they are asked for, since there may be too many to copy. The rule will judge their states. */
export function* readCells(value: unknown, name: string): Iterable<Cell> {
  if (typeof value !== "object" || value === null || !(Symbol.iterator in value))
    refuse(value, name, EXPECTED.cells);
  let index = 0;
  for (const cell of value as Iterable<unknown>) {
    // Only an unusual cell pays for the spelling of its name.
    yield isUsualCell(cell) ? cell : readCell(cell, `${name}[${index}]`);
    index++;
  }
}

const isUsualCell = (value: unknown): value is Cell =>
  Array.isArray(value) &&
  isInteger(value[0]) &&
  isInteger(value[1]) &&
  (value.length === 2 || typeof value[2] === "number");

const readCell: Reader<Cell> = (value, name) => {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) refuse(value, name, EXPECTED.cell);
  const [x, y, state = 1] = value as unknown[];
  return [readInteger(x, `${name}[0]`), readInteger(y, `${name}[1]`), readAmount(state, `${name}[2]`)];
};
