/** What a format says about itself. Each has one such descriptor, and one line in `registry.ts`. */
import type { Bounds } from "../core/bounds.ts";
import type { Text } from "../core/language.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Rule } from "../rules/rule.ts";
import type { ParseOptions, ReaderOptions } from "./options.ts";
import type { SourceText } from "./reading/source.ts";

export interface Format {
  readonly title: Text;
  /** The endings of its files, for file pickers. The first is the one that we write. */
  readonly endings: readonly string[];
  /** A line that proves the format. Patterns that have one come before those that do not. */
  readonly signature?: Signature;
  /** The ways to recognise the format by its cells alone, the surest first. */
  readonly finders?: readonly Finder[];
  readonly writer?: Writer;
}

/** A format that is not text. These are listed in `binary.ts`. */
export interface BinaryFormat {
  /** Whether a file starts as this format's do. */
  isOwn(bytes: Uint8Array): boolean;
  /** Gives at least one pattern, or throws the reason why there is none. */
  find(bytes: Uint8Array): Iterable<FoundPattern>;
}

/** Where a pattern lies in a source, and the way to read it. Finding is cheap, as most are never read. */
export interface Located {
  readonly start: number;
  readonly end: number;
  /** It could be a scrap of prose, such as `* * *`, so it counts only in a text that has no other pattern. */
  readonly isDoubtful?: boolean;
  /** Though it is doubtful, its text holds nothing else, so no later finder may take a piece of it for a pattern. */
  readonly isClaimed?: boolean;
  read(options: ParseOptions): Pattern;
}

/** Gives the patterns of a source in their order. It leaves errors to `read`, so that one spoils no other. */
export type Finder = (source: SourceText) => Iterable<Located>;

export interface Signature {
  /** A regular expression with no capturing group. It must match at the start of a line, in either letter case. */
  readonly line: string;
  /** The pattern whose signature is at `start`. `findNext` gives the place of the next signature of any format. */
  match(source: SourceText, start: number, findNext: () => number): Located;
}

export interface Writer {
  /** What `format` and `--to` call the format. */
  readonly name: string;
  /** `findApgcode` is passed in because it has to run the pattern, which this layer cannot. */
  write(pattern: Pattern, findApgcode: (pattern: Pattern) => string): string;
  /** The rectangle that the file gives the cells, if that can be larger than their bounds. */
  boxOf?(pattern: Pattern): Bounds;
  /** Why Golly would not open such a pattern from this format, and which format it would. */
  warnOfGolly?(bounds: Bounds, rule: Rule): Text | undefined;
}

/** The signature of a format that has no mark at its end, so that its pattern lasts until the next one begins. */
export function firstLine(
  line: string,
  read: (source: SourceText, options: ParseOptions) => Pattern,
): Signature {
  return {
    line,
    match(source, start, findNext) {
      const end = findNext();
      return { start, end, read: (options) => read(source.slice(start, end), options) };
    },
  };
}

/** A pattern that has been found in an input, and not yet read. */
export interface FoundPattern {
  /** The path of its file, if the input is a zip. */
  readonly file?: string;
  /** Throws what `parse` throws. */
  read(options?: ReaderOptions): Pattern;
}
