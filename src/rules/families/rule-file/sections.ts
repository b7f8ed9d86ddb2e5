/** A rule file's outline: its name, and the lines of each section that starts with `@`. */
import type { Text } from "../../../core/language.ts";
import { MAX_STATES } from "../../rule.ts";
import * as say from "./messages.ts";

export interface RuleLine {
  /** Without the blanks around it. */
  readonly text: string;
  /** Counted from 1, from the start of the file. */
  readonly number: number;
}

export interface Section {
  /** In capitals and without its `@`. */
  readonly keyword: string;
  /** The line that opens it. */
  readonly heading: RuleLine;
  readonly lines: RuleLine[];
}

/** What the readers of sections throw. The reader of the whole file adds its name, and makes it a RuleFileError. */
export class Mistake extends Error {
  readonly text: Text;
  readonly line: number;

  constructor(text: Text, line: RuleLine) {
    super(text.en);
    this.text = text;
    this.line = line.number;
  }
}

const HEADING = /^@([a-z]+)(?:\s|$)/i;

/** The sections in their order, with no blank lines. What comes before the first is prose. */
export function sectionsOf(source: string): Section[] {
  const sections: Section[] = [];
  source.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = { text: raw.trim(), number: index + 1 };
    const keyword = HEADING.exec(line.text)?.[1].toUpperCase();
    if (keyword) sections.push({ keyword, heading: line, lines: [] });
    else if (line.text) sections.at(-1)?.lines.push(line);
  });
  return sections;
}

/** The lines that say something once the comments after `#` are cut off. */
export const withoutComments = (lines: readonly RuleLine[]): RuleLine[] =>
  lines
    .map((line) => (line.text.includes("#") ? { ...line, text: line.text.split("#", 1)[0].trim() } : line))
    .filter(({ text }) => text);

/**
 * Parts a section's settings from its other lines. `pattern` matches a setting, with groups for its key and its value.
 * As in Golly, a setting holds for the whole section, and the last of its name counts.
 */
export function splitSettings(
  { heading, lines }: Section,
  pattern: RegExp,
): { setting: (key: string) => RuleLine; others: RuleLine[] } {
  const settings = new Map<string, RuleLine>();
  const others: RuleLine[] = [];
  for (const line of withoutComments(lines)) {
    const [, key, value] = pattern.exec(line.text) ?? [];
    if (key) settings.set(key.toLowerCase().replace("our", "or"), { text: value, number: line.number });
    else others.push(line);
  }
  const setting = (key: string): RuleLine => {
    const line = settings.get(key);
    if (!line) throw new Mistake(say.missingSetting(key), heading);
    return line;
  };
  return { setting, others };
}

export function readStateCount(value: RuleLine): number {
  const states = /^\d+$/.test(value.text) ? Number(value.text) : 0;
  if (states < 2 || states > MAX_STATES) throw new Mistake(say.badStateCount(value.text, MAX_STATES), value);
  return states;
}
