/** Golly's rule files: a name, a `@TABLE` or a `@TREE`, and what the states look like. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { LimitError, RuleFileError } from "../../../core/errors.ts";
import { type Text, verbatim } from "../../../core/language.ts";
import { MEGABYTE } from "../../../core/limits.ts";
import { isSameRuleName, MAX_RULE_FILE_BYTES, splitAtRuleFiles } from "../../files.ts";
import type { Rule, StateInfo } from "../../rule.ts";
import type { Transition } from "../../transition.ts";
import type { Family } from "../family.ts";
import { readColours, readIcons, readNames } from "./appearance.ts";
import { findBuiltIn } from "./built-in.ts";
import { classesOf } from "./classes.ts";
import { type Definition, fastOracle, geometryOf, inputsOf, isQuick, plainOracle } from "./definition.ts";
import * as say from "./messages.ts";
import { Mistake, type RuleLine, type Section, sectionsOf, withoutComments } from "./sections.ts";
import { readTable } from "./table.ts";
import { readTree } from "./tree.ts";

const NAME = "rule file";

const MAX_NAME = 250;

/** A line takes about 500 bytes to read and keep. The longest real file that was tried has 12,000. */
const MAX_LINES = 250_000;

export const ruleFiles: Family = {
  name: NAME,
  examples: ["WireWorld", "Langtons-Ant", "Langtons-Loops", "Byl-Loop", "Banks-I", "Ed-rep"],
  parse(spelling, { written, source }) {
    if (source !== undefined) return readGivenFile(source, written);
    const builtIn = findBuiltIn(spelling);
    return builtIn && readRuleFile(builtIn.text, "", builtIn.japanese);
  },
  oracle: (rule) => plainOracle(definitionOf(rule)),
  fastOracle: (rule) => fastOracle(definitionOf(rule)),
  fileOf,
};

/** The rule keeps its file from the `@RULE` on, in a form that is safe to write into another file. */
function readGivenFile(text: string, wanted: string): Rule {
  if (text.length > MAX_RULE_FILE_BYTES)
    throw new LimitError(say.ruleFileTooLarge(MAX_RULE_FILE_BYTES / MEGABYTE));
  const clean = text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\t\n]|[\u2028\u2029]/gu, " ");
  if (clean.trimEnd().split("\n", MAX_LINES + 1).length > MAX_LINES)
    throw new LimitError(say.tooManyLines(MAX_LINES));
  const [prose, file = "@RULE"] = splitAtRuleFiles(clean);
  const source = `${file.trim().replace(/^@rule/i, "@RULE")}\n`;
  // Blank lines stand in for the prose, so that a mistake is given the line that it has in the text.
  return { ...readRuleFile(prose.replace(/./g, "") + source, wanted), source };
}

function fileOf({ name, source }: Rule): string {
  return source ?? (findBuiltIn(name)?.text as string);
}

/** A long table takes seconds to read, so what was read is kept. A rule that comes from another thread is read again. */
const definitions = new WeakMap<Transition, Definition>();

const definitionOf = (rule: Rule): Definition =>
  definitions.get(rule.transition) ?? readDefinition(findDefinition(sectionsOf(fileOf(rule))));

function findDefinition(sections: Section[]): Section {
  const section = sections.find(({ keyword }) => keyword === "TABLE" || keyword === "TREE");
  if (!section) throw new Mistake(say.noDefinition, sections[0].heading);
  return section;
}

const readDefinition = (section: Section): Definition =>
  (section.keyword === "TABLE" ? readTable : readTree)(section);

/** `wanted` is the name that the file must have, or "" for any. `japanese` names the states in that language. */
function readRuleFile(source: string, wanted: string, japanese: readonly string[] = []): Rule {
  const sections = sectionsOf(source);
  const [{ heading }] = sections;
  const name = heading.text.split(/\s+/)[1] ?? "";
  try {
    if (!/^[^:\p{Cc}]+$/u.test(name) || name.length > MAX_NAME)
      throw new Mistake(say.badName(MAX_NAME), heading);
    if (wanted && !isSameRuleName(name, wanted)) throw new Mistake(say.otherName(wanted), heading);
    return makeRule(name, sections, japanese);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new RuleFileError(say.inRuleFile(name, error.line, error.text), name, error.line);
  }
}

function makeRule(name: string, sections: Section[], japanese: readonly string[]): Rule {
  const linesOf = (wanted: string): RuleLine[] =>
    sections.find(({ keyword }) => keyword === wanted)?.lines ?? [];
  const section = findDefinition(sections);
  const definition = readDefinition(section);
  const { states } = definition;
  const colours = readColours(linesOf("COLORS"), states);
  const names = readNames(linesOf("NAMES"), states);
  const icons = readIcons(linesOf("ICONS"), states);
  const stateInfo = colours.map((colour, state): StateInfo => {
    const en = names[state];
    const words: Text | undefined =
      en === undefined ? undefined : { ...verbatim(en), ja: japanese[state] ?? en };
    return {
      role: state === 0 ? "dead" : "other",
      isLive: state !== 0,
      ...(words && { name: words }),
      ...(colour !== undefined && { colour }),
    };
  });
  // Prose, comments and the name are left out of the id.
  const content = [withoutComments(section.lines), icons ? linesOf("ICONS") : []]
    .flat()
    .map(({ text }) => text);
  const digest = sha256(utf8ToBytes(JSON.stringify([content, colours, names])));
  const transition: Transition = {
    kind: "lookup",
    inputs: inputsOf(definition),
    classes: classesOf(definition),
    hasQuickOracle: isQuick(definition),
  };
  definitions.set(transition, definition);
  return {
    id: `file ${bytesToHex(digest.subarray(0, 16))}`,
    name,
    family: NAME,
    states,
    stateInfo,
    ...(icons && { icons }),
    geometry: geometryOf(definition),
    transition,
  };
}
