/** From an input to the patterns in it: the steps that `parse.ts` and `load.ts` share. */
import { LimitError, ParseError, UsageError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { MEGABYTE } from "../core/limits.ts";
import type { FoundPattern } from "./format.ts";
import { MAX_INPUT_BYTES } from "./limits.ts";
import { findersOf, locate } from "./locate.ts";
import * as say from "./messages.ts";
import type { Reading } from "./options.ts";
import { FORMATS } from "./registry.ts";
import { withScript } from "./script/read.ts";

export const isGzip = (input: string | Uint8Array): input is Uint8Array =>
  input[0] === 0x1f && input[1] === 0x8b;

const SIGNATURE_BYTES = 8;
const SAMPLE_BYTES = 8192;

/** NULs near the start mark a binary file. One stray NUL does not, and nor do those that pad the end of a text. */
function isBinary(bytes: Uint8Array): boolean {
  const end = Math.max(bytes.findLastIndex(Boolean), SIGNATURE_BYTES);
  const sample = bytes.subarray(0, Math.min(end, SAMPLE_BYTES));
  return sample.indexOf(0) < sample.lastIndexOf(0);
}

/** The text of an input, or its bytes if it is a binary file. */
export function decodeInput(input: string | Uint8Array): string | Uint8Array {
  if (input.length > MAX_INPUT_BYTES) throw new LimitError(say.inputTooLarge(MAX_INPUT_BYTES / MEGABYTE));
  if (typeof input === "string") return input.replace(/^\uFEFF/, "");
  return isBinary(input) ? input : new TextDecoder().decode(input);
}

const FINDERS = findersOf(FORMATS);

/** Gives at least one pattern, or throws the reason why there is none. */
export function* findInText(text: string): Generator<FoundPattern> {
  if (text.startsWith("{\\rtf")) throw new ParseError(say.richText);
  if (/^\{\s*"format": ?"lifegame /.test(text)) throw new ParseError(say.checkpoint);
  let isEmpty = true;
  for (const found of locate(text, FINDERS)) {
    isEmpty = false;
    yield withScript(found);
  }
  if (isEmpty) throw new ParseError(whyNoPattern(text));
}

function whyNoPattern(text: string): Text {
  if (text.includes("\0")) return say.notText;
  if (/^\s*@RULE\b/.test(text)) return say.ruleFile;
  return text.trim() ? say.noPattern : say.emptyInput;
}

/** The pattern that `pick` asks for. It looks no further into the input than it has to. */
export function pickPattern(patterns: Iterable<FoundPattern>, { pick = 1 }: Reading): FoundPattern {
  let count = 0;
  for (const found of patterns) {
    if (++count === Number(pick) || isNamed(found, String(pick))) return found;
  }
  throw new UsageError(say.noSuchPick(String(pick), count));
}

/** The folders and the ending may be left out of the name. */
function isNamed({ file }: FoundPattern, name: string): boolean {
  if (file === undefined || /^\d+$/.test(name)) return false;
  const path = `/${file.toLowerCase()}`;
  return [path, path.replace(/\.\w+(\.gz)?$/, "")].some((form) => form.endsWith(`/${name.toLowerCase()}`));
}
