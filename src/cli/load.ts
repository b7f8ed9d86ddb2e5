/** From PATTERN and the options around it to a Pattern. */

import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { makeBounds } from "../core/bounds.ts";
import { LifeError, UsageError } from "../core/errors.ts";
import { whenLoaded } from "../core/on-demand.ts";
import { isGzip, pickPattern } from "../formats/contents.ts";
import type { FoundPattern } from "../formats/format.ts";
import { findPatternsAsync } from "../formats/load.ts";
import type { ParseOptions, Reading } from "../formats/options.ts";
import { isFile, isFolder, readBytes } from "../node/files.ts";
import { findRuleIn, parseRuleOrPath } from "../node/rule-folders.ts";
import { centreOnBoard } from "../pattern/alignment.ts";
import { assertFits } from "../pattern/fit.ts";
import { fromCells, type Pattern } from "../pattern/pattern.ts";
import { namesBoard } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import { firstCell, INFINITE, makeTopology, type Topology } from "../rules/topology.ts";
import { currentLanguage } from "../terminal/locale.ts";
import { explain } from "./failure.ts";
import { LOADING } from "./messages/options.ts";
import type { PatternOptions } from "./options.ts";
import { note } from "./output.ts";
import type { Size } from "./values.ts";

/** How much of the infinite plane `--random` fills when nothing says otherwise. */
const RANDOM_SIZE: Size = { width: 64, height: 64 };

/** What the options put in place of a pattern's own rule and board. Each is undefined if they do not speak of it. */
interface Overrides {
  readonly rule?: Rule;
  readonly topology?: Topology;
}

function boardOf({ size, edges, random }: PatternOptions): Topology | undefined {
  if (edges === "none") {
    if (size && random === undefined) throw new UsageError(LOADING.sizeWithoutEdges);
    return INFINITE;
  }
  if (size) return makeTopology(edges === "dead" ? "plane" : "torus", size.width, size.height);
  if (edges) throw new UsageError(LOADING.edgesWithoutSize);
  return undefined;
}

/** Where rule files are looked for, in order: beside the pattern's file, in `--rules`, and in `LIFEGAME_RULES`. */
export function ruleFolders(source: string | undefined, { rules = [] }: PatternOptions): string[] {
  const stray = rules.find((folder) => !existsSync(folder) || isFile(folder));
  if (stray !== undefined) throw new UsageError(LOADING.noRulesFolder(stray));
  const beside = source !== undefined && isFile(source) ? [dirname(source)] : [];
  return [...beside, ...rules, ...(process.env.LIFEGAME_RULES ?? "").split(delimiter).filter(Boolean)];
}

function overridesOf(options: PatternOptions, folders: readonly string[]): Overrides {
  const topology = boardOf(options);
  if (options.rule === undefined) return { topology };
  const parsed = parseRuleOrPath(options.rule, folders);
  if (!namesBoard(options.rule)) return { rule: parsed.rule, topology };
  if (topology) throw new UsageError(LOADING.twoBoards);
  return parsed;
}

async function randomStart(options: PatternOptions, overrides: Overrides, fallback: Size): Promise<Pattern> {
  const { randomPattern } = await import("../pattern/random.ts");
  const { random, seed = Math.random().toString(36).slice(2, 10), size = fallback } = options;
  const density = typeof random === "number" ? random : 0.5;
  const width = overrides.topology?.width || size.width;
  const height = overrides.topology?.height || size.height;
  const comments = [`Random ${width}x${height}, density ${density}, seed ${seed}`];
  const bounds = makeBounds(firstCell(width), firstCell(height), width, height);
  return randomPattern(bounds, { density, seed }, { ...overrides, comments });
}

/** The pattern of an input that `--pick` asks for or, without it, all of them. */
export async function findPicked(input: string | Uint8Array, options: Reading): Promise<FoundPattern[]> {
  const found = await findPatternsAsync(
    isGzip(input) ? (await import("../node/gunzip.ts")).gunzipNatively(input) : input,
  );
  return options.pick === undefined ? [...found] : [pickPattern(found, options)];
}

/** Reads the first of those, and says if there are others. */
async function parseInput(input: string | Uint8Array, options: ParseOptions): Promise<Pattern> {
  const patterns = await findPicked(input, options);
  if (patterns.length > 1) note((await import("./messages/hints.ts")).leftOut(patterns));
  return whenLoaded(() => patterns[0].read(options));
}

/** No name has a row end, RLE's last mark, a line break or a list's bracket. A path might, but it has an ending. */
export const isPatternText = (argument: string): boolean =>
  /[$!\n]|^[[({]/.test(argument) && !/\.[a-z]{2,}$/.test(argument);

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  if (path === "-" && process.stdin.isTTY)
    note((await import("./messages/hints.ts")).NO_PATTERN.awaitingPaste);
  return readBytes(path);
}

const readPattern = async (path: string, options: ParseOptions): Promise<Pattern> =>
  parseFile(path, await readInput(path), options);

/** An error names the file. */
export async function parseFile(path: string, bytes: Uint8Array, options: ParseOptions): Promise<Pattern> {
  try {
    return await parseInput(bytes, options);
  } catch (error) {
    if (path === "-" || !(error instanceof LifeError)) throw error;
    throw new LifeError(LOADING.inFile(path, explain(error)), { cause: error });
  }
}

async function namedPattern(name: string, overrides: Overrides): Promise<Pattern> {
  const { resolvePattern } = await import("../editor/resolve.ts");
  const pattern = await resolvePattern(name, currentLanguage(), overrides.rule);
  if (pattern) {
    const placed = overrides.topology ? centreOnBoard(pattern, overrides.topology) : pattern;
    assertFits(placed);
    return placed;
  }
  const { NO_PATTERN } = await import("./messages/hints.ts");
  if (/^https?:\/\//i.test(name)) throw new LifeError(NO_PATTERN.noDownloads);
  // A folder, or what looks like a path, gets the system's reason for not being a file.
  if (existsSync(name) || /[/\\]|\.\w+$/.test(name)) return readPattern(name, overrides);
  const { suggestEntry } = await import("../catalogue/lookup.ts");
  throw new LifeError(NO_PATTERN.notFound(name, suggestEntry(name)?.id));
}

/** How the options say to read a source. */
export async function parseOptionsFor(
  source: string | undefined,
  options: PatternOptions,
): Promise<ParseOptions> {
  const folders = ruleFolders(source, options);
  const overrides = await whenLoaded(() => overridesOf(options, folders));
  const { pick, live, readAs, ignoreScript, defaultRule } = options;
  const rules = defaultRule?.source ? [defaultRule.source] : [];
  return {
    ...overrides,
    pick,
    live,
    readAs,
    ignoreScript,
    defaultRule,
    rules,
    findRule: findRuleIn(folders),
  };
}

/** A catalogue pattern comes before a folder of the same name, which `glider/` still reaches. */
export async function namesFolder(source: string): Promise<boolean> {
  if (source === "-" || !isFolder(source)) return false;
  return /[/\\]/.test(source) || !(await import("../catalogue/lookup.ts")).findEntry(source);
}

/** Whether a command's arguments are for `loadEach`, and not one pattern for `loadPattern`. */
export async function namesMany(sources: readonly string[], { all }: PatternOptions): Promise<boolean> {
  return all || sources.length > 1 || (sources.length === 1 && namesFolder(sources[0]));
}

/**
 * The pattern that the user asked for: an empty board if they gave only a rule or a size, and undefined if nothing.
 * A file comes before a catalogue pattern of the same name.
 */
export async function loadOptionalPattern(
  source: string | undefined,
  options: PatternOptions,
  randomSize = RANDOM_SIZE,
): Promise<Pattern | undefined> {
  const parseOptions = await parseOptionsFor(source, options);
  const overrides = { rule: parseOptions.rule, topology: parseOptions.topology };
  if (options.random !== undefined) {
    if (source !== undefined) throw new UsageError(LOADING.patternAndRandom);
    return randomStart(options, overrides, randomSize);
  }
  if (options.seed !== undefined) throw new UsageError(LOADING.seedWithoutRandom);
  if (source === undefined)
    return overrides.rule || overrides.topology ? fromCells([], overrides) : undefined;
  if (source === "-" || isFile(source)) return readPattern(source, parseOptions);
  return isPatternText(source) ? parseInput(source, parseOptions) : namedPattern(source, overrides);
}

/** The same for a command that has nothing to do without cells. */
export async function loadPattern(source: string | undefined, options: PatternOptions): Promise<Pattern> {
  if (source === undefined && options.random === undefined) throw new UsageError(LOADING.noPattern);
  return (await loadOptionalPattern(source, options)) as Pattern;
}
