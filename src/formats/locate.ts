/** Finds the patterns in a text, be it a clean file or a forum post, and tells their formats by their content. */

import { assertFits } from "../pattern/fit.ts";
import { withRule } from "../pattern/states.ts";
import type { Finder, Format, FoundPattern, Located, Signature } from "./format.ts";
import type { ParseOptions } from "./options.ts";
import { INDENT, SourceText } from "./reading/source.ts";
import { takeRuleFiles } from "./rule-files.ts";
import { checkTextLines } from "./text-lines.ts";

/** A text that opens like this is a file, so what looks like markup in its comments is not. */
const FILE_START = /^\s*(#[a-z]|x\s*=|\[M2\]|!)/i;

const BLOCK_MARKS =
  /\[\/?(code|quote|spoiler)\b[^[\]\n]{0,200}\]|<\/?(pre|code)\b[^<>\n]{0,200}>|```|~~~(?<!~~~~)(?=[a-z]*[ \t]*$)(?<=^[ \t]*~~~)|Code: Select all/gim;

/** The signatures come first, so that nothing in the prose is taken for the pattern below it. */
export function findersOf(formats: readonly Format[]): Finder[] {
  const signatures = formats.flatMap(({ signature }) => signature ?? []);
  return [signatureFinder(signatures), ...formats.flatMap(({ finders = [] }) => finders)];
}

/** Tries each finder in turn on the parts of a text that no earlier one has claimed. */
export function* locate(text: string, finders: readonly Finder[]): Generator<FoundPattern> {
  const { rest, rules } = takeRuleFiles(text);
  const whole = new SourceText(rest, text);
  let unclaimed = FILE_START.test(rest) ? [whole] : splitBlocks(whole.unquoted().withoutHtml());
  let count = 0;
  let doubtful: Located | undefined;
  for (const find of finders) {
    const gaps: SourceText[] = [];
    for (const source of unclaimed) {
      let at = 0;
      for (const match of find(source)) {
        if (match.isDoubtful) {
          doubtful ??= match;
          if (!match.isClaimed) continue;
        } else {
          checkTextLines(++count);
          yield toFound(match.read, rules);
        }
        gaps.push(source.slice(at, match.start));
        at = match.end;
      }
      gaps.push(source.slice(at));
    }
    unclaimed = gaps.filter((gap) => /\S/.test(gap.text));
  }
  if (doubtful && count === 0) yield toFound(doubtful.read, rules);
}

/** Adds to a reader the rule files that came with its pattern, and the checks that every format needs. */
export function toFound(read: Located["read"], rules: readonly string[] = []): FoundPattern {
  return {
    read(options = {}) {
      const found = read(withRuleFiles(options, rules));
      const pattern = options.rule ? withRule(found, options.rule) : found;
      assertFits(pattern);
      // A slice of a string keeps the whole string in memory, so the comments are copied out of the file's text.
      const { tree, rule, topology, generation, ...notes } = pattern;
      return { tree, rule, topology, generation, ...structuredClone(notes) };
    },
  };
}

/** Puts the rule files that came with a pattern before those that the caller gave. */
export const withRuleFiles = (options: ParseOptions, rules: readonly string[]): ParseOptions =>
  rules.length === 0 ? options : { ...options, rules: [...rules, ...(options.rules ?? [])] };

/** Cuts a post at its code tags and fences. */
function splitBlocks(post: SourceText): SourceText[] {
  const blocks: SourceText[] = [];
  let start = 0;
  for (const mark of post.text.matchAll(BLOCK_MARKS)) {
    checkTextLines(blocks.push(post.slice(start, mark.index)));
    start = mark.index + mark[0].length;
  }
  return [...blocks, post.slice(start)];
}

function signatureFinder(signatures: readonly Signature[]): Finder {
  const anyLine = new RegExp(`${INDENT}(?:${signatures.map(({ line }) => `(${line})`).join("|")})`, "im");
  return function* (source) {
    for (let at = 0; ; ) {
      const rest = source.slice(at);
      const line = anyLine.exec(rest.text);
      if (!line) return;
      const which = line.findLastIndex(Boolean);
      const end = line.index + line[0].length;
      const findNext = () => end + (anyLine.exec(rest.text.slice(end))?.index ?? rest.text.length - end);
      const match = signatures[which - 1].match(rest, end - line[which].length, findNext);
      yield { start: at + match.start, end: at + match.end, isDoubtful: match.isDoubtful, read: match.read };
      at += match.end;
    }
  };
}
