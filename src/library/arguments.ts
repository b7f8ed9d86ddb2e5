/**
 * The library's edge. Plain JavaScript can pass anything, so every public function reads its arguments with these,
 * and hands the layers below only what their types promise. Those layers, and the front ends, pay for no checks.
 */
import { distance } from "fastest-levenshtein";
import { UsageError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { EXPECTED, misspeltOption, wrongArgument } from "./messages.ts";

/** Returns an argument in the form that the layers below take, or throws a UsageError that calls it `name`. */
export type Reader<Value> = (value: unknown, name: string) => Value;

/** A reader for every field. When a type of options gains a field, the compiler asks for its reader. */
export type Readers<Fields> = { readonly [Key in keyof Fields]-?: Reader<Fields[Key]> };

export function refuse(value: unknown, name: string, expected: Text): never {
  throw new UsageError(wrongArgument(name, expected, value));
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isInteger = (value: unknown): value is number | bigint =>
  typeof value === "bigint" || Number.isSafeInteger(value);

export const readText: Reader<string> = (value, name) =>
  typeof value === "string" ? value : refuse(value, name, EXPECTED.text);

export const readBoolean: Reader<boolean> = (value, name) =>
  typeof value === "boolean" ? value : refuse(value, name, EXPECTED.boolean);

export const readCallback: Reader<(...given: unknown[]) => void> = (value, name) =>
  typeof value === "function" ? (value as () => void) : refuse(value, name, EXPECTED.function);

export const readSignal: Reader<AbortSignal> = (value, name) =>
  isObject(value) && typeof value.throwIfAborted === "function"
    ? (value as unknown as AbortSignal)
    : refuse(value, name, EXPECTED.signal);

export const readInteger: Reader<bigint> = (value, name) =>
  isInteger(value) ? BigInt(value) : refuse(value, name, EXPECTED.integer);

/** A whole number that is not negative. */
export const readCount: Reader<bigint> = (value, name) => {
  const count = readInteger(value, name);
  return count >= 0n ? count : refuse(value, name, EXPECTED.notNegative);
};

/** The same, where a number holds it well enough. */
export const readSmallCount: Reader<number> = (value, name) => Number(readCount(value, name));

/** Any number that is not negative. A bigint will do, as populations and generations are given out as those. */
export const readAmount: Reader<number> = (value, name) => {
  if (typeof value !== "number" && typeof value !== "bigint") refuse(value, name, EXPECTED.number);
  return value >= 0 ? Number(value) : refuse(value, name, EXPECTED.notNegative);
};

export function between(least: number, most: number): Reader<number> {
  return (value, name) => {
    const amount = readAmount(value, name);
    return amount >= least && amount <= most ? amount : refuse(value, name, EXPECTED.range(least, most));
  };
}

export function wholeBetween(least: number, most: number): Reader<number> {
  return (value, name) => {
    const number = Number(readInteger(value, name));
    return number >= least && number <= most ? number : refuse(value, name, EXPECTED.range(least, most));
  };
}

/** Reads `{ width, height }`. */
export function sidesOf(readSide: Reader<number>): Reader<{ width: number; height: number }> {
  return (value, name) => {
    if (!isObject(value)) refuse(value, name, EXPECTED.object);
    return {
      width: readSide(value.width, `${name}.width`),
      height: readSide(value.height, `${name}.height`),
    };
  };
}

export function wordOf<const Word extends string>(words: readonly Word[]): Reader<Word> {
  return (value, name) => words.find((word) => word === value) ?? refuse(value, name, EXPECTED.oneOf(words));
}

export function listOf<Item>(readItem: Reader<Item>): Reader<Item[]> {
  return (value, name) =>
    Array.isArray(value)
      ? Array.from(value, (item, index) => readItem(item, `${name}[${index}]`))
      : refuse(value, name, EXPECTED.list);
}

/** For an argument that may be left out, or given as null. */
export function readOptional<Value>(value: unknown, name: string, read: Reader<Value>): Value | undefined {
  return value === undefined || value === null ? undefined : read(value, name);
}

/** Reads an object whose fields may all be left out, as it may itself. Fields without a reader are dropped. */
export function readFields<Fields>(value: unknown, name: string, readers: Readers<Fields>): Partial<Fields> {
  const given = value ?? {};
  if (!isObject(given)) refuse(value, name, EXPECTED.object);
  const fields: Partial<Fields> = {};
  for (const key in readers) {
    const field = readOptional(given[key], `${name}.${key}`, readers[key]);
    if (field !== undefined) fields[key] = field;
  }
  return fields;
}

/** The same for options, among which a misspelt one would change the result without a word. */
export function readOptions<Fields>(value: unknown, name: string, readers: Readers<Fields>): Partial<Fields> {
  refuseMisspelt(value, name, Object.keys(readers));
  return readFields(value, name, readers);
}

/** Shorter names are too like other words for one wrong letter to show a typo: `line` and `live`, `rule` and `role`. */
const LONG_NAME = 6;

const fold = (key: string): string => key.toLowerCase().replace(/[-_]|s$/g, "");

/**
 * Refuses a key that is almost the name of an option that is not given. Other unknown keys pass, so that a program can
 * share one object among several functions.
 */
export function refuseMisspelt(value: unknown, name: string, options: readonly string[]): void {
  if (!isObject(value)) return;
  for (const key of Object.keys(value).filter((key) => !options.includes(key) && value[key] !== undefined)) {
    const isMeant = (option: string) =>
      distance(fold(key), fold(option)) <= Number(option.length >= LONG_NAME);
    const meant = options.find((option) => !(option in value) && isMeant(option));
    if (meant) throw new UsageError(misspeltOption(`${name}.${key}`, meant));
  }
}
