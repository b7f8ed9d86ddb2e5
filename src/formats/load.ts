/** Reading for the front ends, which load the code for gzip, PNG and zip only when they meet such a file. */
import type { Pattern } from "../pattern/pattern.ts";
import { decodeInput, findInText, isGzip, pickPattern } from "./contents.ts";
import type { FoundPattern } from "./format.ts";
import type { ParseOptions } from "./options.ts";
import { takeRuleFiles } from "./rule-files.ts";

const decodeAsync = async (input: string | Uint8Array) =>
  decodeInput(isGzip(input) ? (await import("./gzip.ts")).gunzip(input) : input);

/** The same as `findPatterns`. */
export async function findPatternsAsync(input: string | Uint8Array): Promise<Iterable<FoundPattern>> {
  const data = await decodeAsync(input);
  return typeof data === "string" ? findInText(data) : (await import("./binary.ts")).findInBinary(data);
}

/** The same as `parse`. */
export async function parseAsync(input: string | Uint8Array, options: ParseOptions = {}): Promise<Pattern> {
  return pickPattern(await findPatternsAsync(input), options).read(options);
}

/** The texts of the rule files in an input, whether or not it has a pattern too. */
export async function findRuleFilesAsync(input: string | Uint8Array): Promise<string[]> {
  const data = await decodeAsync(input);
  if (typeof data === "string") return takeRuleFiles(data).rules;
  return (await import("./zip/index.ts")).ruleFilesInZip(data);
}
