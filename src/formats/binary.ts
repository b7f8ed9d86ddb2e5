/** The binary formats. The app and the command line load this file only when they meet a binary file. */
import { ParseError } from "../core/errors.ts";
import type { BinaryFormat, FoundPattern } from "./format.ts";
import { PNG } from "./image/png.ts";
import * as say from "./messages.ts";
import { ZIP } from "./zip/index.ts";

const BINARY_FORMATS: readonly BinaryFormat[] = [PNG, ZIP];

export function findInBinary(bytes: Uint8Array): Iterable<FoundPattern> {
  const format = BINARY_FORMATS.find(({ isOwn }) => isOwn(bytes));
  if (!format) throw new ParseError(say.notText);
  return format.find(bytes);
}
