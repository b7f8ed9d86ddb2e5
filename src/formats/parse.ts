/** Reading for the library. It is synchronous, so it imports every format: the front ends use `load.ts`. */
import type { Pattern } from "../pattern/pattern.ts";
import { findInBinary } from "./binary.ts";
import { decodeInput, findInText, isGzip, pickPattern } from "./contents.ts";
import type { FoundPattern } from "./format.ts";
import { gunzip } from "./gzip.ts";
import type { ParseOptions } from "./options.ts";

export type { FoundPattern, ParseOptions };

/**
 * Reads a pattern: RLE or another Life format, an apgcode, a picture in two symbols, a matrix or a list of positions,
 * alone or amid prose or source code. The content decides the format. Bytes are UTF-8 text, PNG or zip, gzipped or not.
 * Of several patterns it reads the first, unless `pick` says otherwise.
 *
 * @throws ParseError if there is no pattern, or it is damaged or ambiguous, RuleError for a rule that we do not run,
 * FitError if the cells do not fit their board, and LimitError past a stated limit.
 */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Pattern {
  return pickPattern(findLazily(input), options).read(options);
}

/**
 * All the patterns of an input, in the order that `pick` counts them. Each is read when its `read` is called.
 *
 * @throws ParseError if there is none, and LimitError past a stated limit.
 */
export function findPatterns(input: string | Uint8Array): FoundPattern[] {
  return [...findLazily(input)];
}

function findLazily(input: string | Uint8Array): Iterable<FoundPattern> {
  const data = decodeInput(isGzip(input) ? gunzip(input) : input);
  return typeof data === "string" ? findInText(data) : findInBinary(data);
}
