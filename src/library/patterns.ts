/** Making, measuring and changing patterns. */
import type { Bounds, Integer } from "../core/bounds.ts";
import * as canonical from "../pattern/canonical.ts";
import { assertFits } from "../pattern/fit.ts";
import * as measure from "../pattern/measure.ts";
import type { Cell, Pattern } from "../pattern/pattern.ts";
import * as patterns from "../pattern/pattern.ts";
import * as random from "../pattern/random.ts";
import * as states from "../pattern/states.ts";
import * as transform from "../pattern/transform.ts";
import * as words from "../render/text-pattern.ts";
import * as soup from "../search/soup.ts";
import {
  isObject,
  type Reader,
  type Readers,
  readAmount,
  readInteger,
  readOptional,
  readOptions,
  readSmallCount,
  readText,
  sidesOf,
  wordOf,
} from "./arguments.ts";
import { readPatternOrUniverse, type Universe } from "./universe.ts";
import {
  type BoundsInput,
  type DetailsInput,
  type RuleInput,
  readBounds,
  readCells,
  readDetails,
  readPattern,
  readRuleAndBoard,
} from "./values.ts";

/** A rectangle of cells: (x, y) is its top-left cell, x grows right and y grows down. */
export function makeBounds(x: Integer, y: Integer, width: Integer, height: Integer): Bounds {
  return readBounds({ x, y, width, height }, "bounds");
}

/** A pattern of the listed cells. Where a cell is listed twice, the last state counts. */
export function fromCells(cells: Iterable<Cell>, details?: DetailsInput): Pattern {
  return patterns.fromCells(readCells(cells, "cells"), readDetails(details, "details"));
}

/** Lists the cells whose state is not 0, in reading order. For patterns small enough to list. */
export function cellsOf(pattern: Pattern | Universe): [x: bigint, y: bigint, state: number][] {
  return patterns.cellsOf(readPatternOrUniverse(pattern, "pattern"));
}

/** The number of cells whose state is not 0. */
export function populationOf(pattern: Pattern | Universe): bigint {
  return measure.populationOf(readPatternOrUniverse(pattern, "pattern"));
}

/** The smallest rectangle around the cells, or null if there are none. */
export function boundsOf(pattern: Pattern | Universe): Bounds | null {
  return measure.boundsOf(readPatternOrUniverse(pattern, "pattern"));
}

/** A number stands for its digits. */
export const readSeed: Reader<string> = (value, name) =>
  Number.isFinite(value) ? String(value) : readText(value, name);

/** A rectangle of cells that are each live by chance. */
export function randomPattern(
  bounds: BoundsInput,
  options: random.RandomOptions,
  details?: DetailsInput,
): Pattern {
  const { seed, ...others } = readOptions<random.RandomOptions>(options, "options", {
    density: readAmount,
    seed: readSeed,
  });
  return random.randomPattern(
    readBounds(bounds, "bounds"),
    { ...others, seed: readText(seed, "options.seed") },
    readDetails(details, "details"),
  );
}

/** What makes a soup besides its seed. The default is Catagolue's: no symmetry, 16×16 and half alive. */
export interface SoupOptions {
  readonly symmetry?: soup.Symmetry;
  /** Of the random part, up to 256 a side. One number is a square. */
  readonly size?: number | { readonly width: number; readonly height: number };
  /** The share of its cells that are alive. */
  readonly density?: number;
}

export const SOUP_READERS: Readers<soup.SoupChoices> = {
  symmetry: readText,
  size(value, name) {
    if (isObject(value)) return sidesOf(readSmallCount)(value, name);
    const side = readSmallCount(value, name);
    return { width: side, height: side };
  },
  density: readAmount,
};

/**
 * The soup that a seed names, as on Catagolue. `options` may be just a symmetry, or the result of a search. The rule
 * plays no part in it: give one in `details`, or it is Conway's.
 */
export function soupPattern(
  seed: string,
  options?: soup.Symmetry | SoupOptions,
  details?: DetailsInput,
): Pattern {
  return soup.soupPattern(
    readSeed(seed, "seed"),
    soup.makeRecipe(
      typeof options === "string" ? { symmetry: options } : readOptions(options, "options", SOUP_READERS),
    ),
    readDetails(details, "details"),
  );
}

/**
 * The same states under another rule, and on the board that the rule names, if it names one.
 * @throws FitError if the rule lacks one of the states, or a cell lies off that board.
 */
export function withRule(pattern: Pattern, rule: RuleInput): Pattern {
  const named = readRuleAndBoard(rule, "rule");
  const changed = { ...states.withRule(readPattern(pattern, "pattern"), named.rule), ...named };
  if (named.topology) assertFits(changed);
  return changed;
}

export function translate(pattern: Pattern, dx: Integer, dy: Integer): Pattern {
  return transform.translate(readPattern(pattern, "pattern"), readInteger(dx, "dx"), readInteger(dy, "dy"));
}

/**
 * Turns or reflects a pattern on its rule's grid: on a hexagonal one a turn is 60°. The rectangle `about`, by default
 * its bounds, keeps its top-left corner.
 */
export function orient(pattern: Pattern, orientation: transform.Orientation, about?: BoundsInput): Pattern {
  return transform.orient(
    readPattern(pattern, "pattern"),
    wordOf(transform.ORIENTATIONS)(orientation, "orientation"),
    readOptional(about, "about", readBounds),
  );
}

/** Keeps the cells inside a rectangle. */
export function crop(pattern: Pattern, bounds: BoundsInput): Pattern {
  return transform.crop(readPattern(pattern, "pattern"), readBounds(bounds, "bounds"));
}

/** Lays another pattern's cells over a pattern. With "or" they win, even marks; with "xor" cells that meet both die. */
export function overlay(pattern: Pattern, other: Pattern, mode: "or" | "xor" = "or"): Pattern {
  return transform.overlay(
    readPattern(pattern, "pattern"),
    readPattern(other, "other"),
    wordOf(["or", "xor"])(mode, "mode"),
  );
}

/** Keeps the cells of a pattern where another has cells too, in whatever state. */
export function intersect(pattern: Pattern, other: Pattern): Pattern {
  return transform.mask(readPattern(pattern, "pattern"), readPattern(other, "other"), "keep");
}

/** Keeps the cells of a pattern where another has none. */
export function subtract(pattern: Pattern, other: Pattern): Pattern {
  return transform.mask(readPattern(pattern, "pattern"), readPattern(other, "other"), "erase");
}

/**
 * The same cells for a pattern in any position, and in any orientation under which its rule does the same, with their
 * corner at (0, 0). Other phases have other forms: an object's apgcode is the same in all.
 */
export function canonicalForm(pattern: Pattern): Pattern {
  return canonical.canonicalForm(readPattern(pattern, "pattern"));
}

/** Whether two patterns have the same canonical form. */
export function sameUpToSymmetry(a: Pattern, b: Pattern): boolean {
  return canonical.sameUpToSymmetry(readPattern(a, "a"), readPattern(b, "b"));
}

/** Whether two patterns have the same states in the same places, whatever their rules. */
export function sameCells(a: Pattern, b: Pattern): boolean {
  return transform.sameCells(readPattern(a, "a"), readPattern(b, "b"));
}

/** Words written in live cells, centred on the origin: Latin letters, digits, punctuation and kana. */
export function textPattern(text: string, details?: DetailsInput): Pattern {
  return words.textPattern(readText(text, "text"), readDetails(details, "details"));
}
