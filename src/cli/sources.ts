/** From several PATTERNs, folders and `--all` to one pattern after another. */
import { LifeError, UsageError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { whenLoaded } from "../core/on-demand.ts";
import { isImageName, mayHoldPattern, promisesPattern } from "../formats/file.ts";
import type { FoundPattern } from "../formats/format.ts";
import { checkpoint, emptyInput, noPattern, notText, ruleFile } from "../formats/messages.ts";
import { isFile } from "../node/files.ts";
import { listFiles } from "../node/folders.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { explain } from "./failure.ts";
import { findPicked, isPatternText, loadPattern, namesFolder, parseOptionsFor, readInput } from "./load.ts";
import { MANY } from "./messages/many.ts";
import { LOADING } from "./messages/options.ts";
import type { PatternOptions } from "./options.ts";
import { note } from "./output.ts";

/** `source` is the PATTERN or the file. One of several patterns in it adds `#` and what `--pick` would take. */
export type Loaded = { readonly source: string } & ({ readonly pattern: Pattern } | { readonly error: Text });

/** Each is read only when it is asked for. A mistake in the options, which would fail them all, is thrown. */
export async function* loadEach(sources: readonly string[], options: PatternOptions): AsyncGenerator<Loaded> {
  if (sources.length === 0) throw new UsageError(LOADING.noPattern);
  if (options.random !== undefined) throw new UsageError(LOADING.patternAndRandom);
  if (options.seed !== undefined) throw new UsageError(LOADING.seedWithoutRandom);
  await parseOptionsFor(undefined, options);
  for (const source of sources) {
    if (await namesFolder(source)) yield* loadFolder(source, options);
    else if (source === "-" || isFile(source)) yield* loadInput(source, () => readInput(source), options);
    else if (isPatternText(source)) yield* loadInput(source, async () => source, options);
    else yield await attempt(source, () => loadPattern(source, options));
  }
}

/** A folder is read as a zip is: text files may hold no pattern, and images count only where there is nothing else. */
async function* loadFolder(folder: string, options: PatternOptions): AsyncGenerator<Loaded> {
  const files = [...listFiles(folder)];
  const isPromised = (path: string) => promisesPattern(path) || /\.zip$/i.test(path);
  let count = 0;
  for (const isWanted of [(path: string) => isPromised(path) || mayHoldPattern(path), isImageName]) {
    for (const { path, error } of files.filter((file) => file.error || isWanted(file.path))) {
      const read = () => (error ? Promise.reject(error) : readInput(path));
      for await (const loaded of loadInput(path, read, options)) {
        if ("error" in loaded && !isPromised(path) && NOTHING_THERE.includes(loaded.error)) continue;
        count++;
        yield loaded;
      }
    }
    if (count > 0) return;
  }
  yield { source: folder, error: MANY.emptyFolder };
}

/** The errors that say that a file holds no pattern, and not that it holds a damaged one. */
const NOTHING_THERE = [noPattern, emptyInput, notText, ruleFile, checkpoint];

async function* loadInput(
  source: string,
  read: () => Promise<string | Uint8Array>,
  options: PatternOptions,
): AsyncGenerator<Loaded> {
  let found: FoundPattern[];
  try {
    found = await findPicked(await read(), options);
  } catch (error) {
    yield { source, error: textOf(error) };
    return;
  }
  if (!options.all && found.length > 1) note(MANY.tookFirst(source, found.length));
  const taken = options.all ? found : found.slice(0, 1);
  const files = new Map<string | undefined, number>();
  for (const { file } of taken) files.set(file, (files.get(file) ?? 0) + 1);
  const parseOptions = await parseOptionsFor(source, options);
  for (const [index, each] of taken.entries()) {
    const pick = each.file !== undefined && files.get(each.file) === 1 ? each.file : index + 1;
    const name = taken.length > 1 ? `${source}#${pick}` : source;
    yield await attempt(name, () => whenLoaded(() => each.read(parseOptions)));
  }
}

async function attempt(source: string, load: () => Promise<Pattern>): Promise<Loaded> {
  try {
    return { source, pattern: await load() };
  } catch (error) {
    return { source, error: textOf(error) };
  }
}

function textOf(error: unknown): Text {
  if (!(error instanceof LifeError)) throw error;
  return explain(error);
}
