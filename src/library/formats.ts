/** Patterns, rules and numbers to and from text. */

import * as writing from "../analysis/format.ts";
import * as generations from "../core/generations.ts";
import * as apgcodes from "../formats/apgcode/read.ts";
import { READ_AS } from "../formats/options.ts";
import * as reading from "../formats/parse.ts";
import { FORMAT_NAMES, type FormatName } from "../formats/registry.ts";
import { assertFits } from "../pattern/fit.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { RuleFiles } from "../rules/files.ts";
import { LIFE } from "../rules/life.ts";
import * as rules from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import * as spelling from "../rules/spell.ts";
import type { Topology } from "../rules/topology.ts";
import {
  listOf,
  type Reader,
  type Readers,
  readBoolean,
  readCallback,
  readOptional,
  readOptions,
  readSmallCount,
  readText,
  refuse,
  refuseMisspelt,
  wordOf,
} from "./arguments.ts";
import { EXPECTED } from "./messages.ts";
import {
  type RuleInput,
  readFieldsWithRule,
  readPattern,
  readRule,
  readRuleAndBoard,
  readTopology,
  type WithRuleInput,
} from "./values.ts";

export type ParseOptions = WithRuleInput<Omit<reading.ParseOptions, "defaultRule">> & {
  /** The rule of a text that names none, such as a pasted picture. It is Life unless given. */
  readonly defaultRule?: RuleInput;
};

const RULE_FILE_READERS: Readers<RuleFiles> = {
  rules: listOf(readText),
  findRule(value, name) {
    const find = readCallback(value, name);
    return (rule) => readOptional(find(rule), `${name}()`, readText);
  },
};

const readPick: Reader<number | string> = (value, name) =>
  typeof value === "string" ? value : readSmallCount(value, name);

const readInput: Reader<string | Uint8Array> = (value, name) => {
  if (typeof value === "string") return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) refuse(value, name, EXPECTED.textOrBytes);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
};

const PARSE_READERS: Readers<Omit<reading.ParseOptions, "rule" | "topology">> = {
  pick: readPick,
  live: readText,
  ignoreScript: readBoolean,
  readAs: wordOf(READ_AS),
  defaultRule: readRule,
  ...RULE_FILE_READERS,
};

function readParseOptions(options: unknown): reading.ParseOptions {
  refuseMisspelt(options, "options", ["rule", "topology", ...Object.keys(PARSE_READERS)]);
  return readFieldsWithRule<reading.ParseOptions>(options, "options", PARSE_READERS);
}

/**
 * Reads a pattern in any format, alone or amid prose or source code. The content decides the format. Of several
 * patterns it reads the first, unless `pick` says otherwise.
 *
 * @throws ParseError if there is no pattern or it is damaged, and AmbiguityError, one kind of it, if `live` or `readAs`
 * has to settle it. RuleError for a rule that we do not run, FitError if the cells do not fit their board, and
 * LimitError past a stated limit.
 */
export function parse(input: string | Uint8Array | ArrayBuffer, options?: ParseOptions): Pattern {
  return reading.parse(readInput(input, "input"), readParseOptions(options));
}

/** A pattern that has been found in an input, and not yet read. */
export interface FoundPattern {
  /** The path of its file, if the input is a zip. */
  readonly file?: string;
  /** Throws what `parse` throws. */
  read(options?: Omit<ParseOptions, "pick">): Pattern;
}

/**
 * All the patterns of a text or a zip, in the order in which `pick` counts them.
 *
 * @throws ParseError if there is none, and LimitError past a stated limit.
 */
export function findPatterns(input: string | Uint8Array | ArrayBuffer): FoundPattern[] {
  return reading
    .findPatterns(readInput(input, "input"))
    .map((found) => ({ ...found, read: (options) => found.read(readParseOptions(options)) }));
}

/**
 * Writes a pattern, with its name, author, comments, position and generation where the format holds them.
 *
 * @throws FitError if the format would lose states or change the rule, and LimitError if the pattern is too
 * large for it. Either names a format that will do.
 */
export function format(pattern: Pattern, name: FormatName = "rle"): string {
  return writing.format(readPattern(pattern, "pattern"), wordOf(FORMAT_NAMES)(name, "name"));
}

/** The bytes of a pattern's file. Throws what `format` throws. */
export function encodeFile(
  pattern: Pattern,
  name: FormatName = "rle",
  options?: { gzip?: boolean },
): Uint8Array {
  return writing.encodeFile(
    readPattern(pattern, "pattern"),
    wordOf(FORMAT_NAMES)(name, "name"),
    readOptions<{ gzip: boolean }>(options, "options", { gzip: readBoolean }),
  );
}

/**
 * The object that an apgcode stands for, with its corner at (0, 0).
 * @throws ParseError if the code is damaged, or is a label that has no shape.
 */
export function decodeApgcode(apgcode: string, rule: RuleInput = LIFE): Pattern {
  const named = readRuleAndBoard(rule, "rule");
  const pattern = { ...apgcodes.decodeApgcode(readText(apgcode, "apgcode"), named.rule), ...named };
  assertFits(pattern);
  return pattern;
}

/**
 * Reads a rule in any of its spellings or by its name, with Golly's optional suffix for a board, or a rule file.
 * It also reads the text of a rule file, and looks for a rule that is named among `files`.
 * @throws RuleError if it is misspelt, or of a family that we do not run. That is a MissingRuleError for an unknown
 * name, and a RuleFileError for a mistake in a rule file.
 */
export function parseRule(text: string, files?: RuleFiles): { rule: Rule; topology: Topology } {
  return rules.parseRule(readText(text, "text"), readOptions(files, "files", RULE_FILE_READERS));
}

/** The canonical spelling of a rule and its topology, as Golly writes it: `B3/S23:T20,20`. */
export function formatRule(rule: RuleInput, topology?: Topology): string {
  const named = readRuleAndBoard(rule, "rule");
  return spelling.formatRule(named.rule, readOptional(topology, "topology", readTopology) ?? named.topology);
}

/** Reads a number of generations, exactly: `1000`, `1,000`, `1e9`, `2.5e6`, `10^12` or `2^64`. */
export function parseGenerations(text: string): bigint {
  return generations.parseGenerations(readText(text, "text"));
}
