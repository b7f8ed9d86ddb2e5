/** Readers for the values of options. Each throws a UsageError that names the option and what it takes. */

import type { Bounds } from "../core/bounds.ts";
import { UsageError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { parseShare, parseSize, parseWholeNumber } from "../core/numbers.ts";
import { EXPECTED, OPTIONS } from "./messages/options.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function badValue(flag: string, value: string, expected: Text): UsageError {
  return new UsageError(OPTIONS.badValue(flag, value, expected));
}

/** A whole number in a range, written as 1000, 1,000 or 1e3. */
export function wholeNumber(
  flag: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value >= least && value <= most) return value;
    throw badValue(flag, text, EXPECTED.wholeNumber(least, most));
  };
}

/** One of a few words, in any letter case. */
export function oneOf<const Word extends string>(
  flag: string,
  words: readonly Word[],
): (text: string) => Word {
  return (text) => {
    const word = words.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    if (word !== undefined) return word;
    throw badValue(flag, text, EXPECTED.oneOf(words));
  };
}

/** `50x20`, or `50` for a square. */
export function size(flag: string, most: number): (text: string) => Size {
  return (text) => {
    const { width, height } = parseSize(text);
    if (Math.min(width, height) >= 1 && Math.max(width, height) <= most) return { width, height };
    throw badValue(flag, text, EXPECTED.size(most));
  };
}

/** A share from 0 to 1, written as `0.3`, `30%` or `30`. */
export function density(flag: string): (text: string) => number {
  return (text) => {
    const value = parseShare(text);
    if (value <= 1) return value;
    throw badValue(flag, text, EXPECTED.density);
  };
}

/** For an option that may be given several times. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** `-10,-5,40,30` or `-10,-5,40x30`: the top-left cell, and then the size in cells. */
export function rectangle(flag: string): (text: string) => Bounds {
  return (text) => {
    const plain = text.normalize("NFKC").replace(/[\s()]/g, "");
    const match = /^([-+]?\d+),([-+]?\d+),([1-9]\d*)[,x×]([1-9]\d*)$/i.exec(plain);
    if (!match) throw badValue(flag, text, EXPECTED.rectangle);
    const [x, y, width, height] = match.slice(1).map(BigInt);
    return { x, y, width, height };
  };
}
