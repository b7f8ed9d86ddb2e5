import { extname } from "node:path";
import type { Command } from "commander";
import { type Bounds, max } from "../../core/bounds.ts";
import { LifeError, UsageError } from "../../core/errors.ts";
import { parseGenerations } from "../../core/generations.ts";
import { finishAsync } from "../../core/task.ts";
import { Universe } from "../../engines/universe.ts";
import { isFile } from "../../node/files.ts";
import { assertWritable, writeFileSafely } from "../../node/write.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { OLD } from "../../render/ages.ts";
import { USUAL_FRAMES } from "../../render/animation.ts";
import { MAX_DELAY, MAX_FRAMES, MAX_PICTURE_SIDE, MIN_DELAY } from "../../render/limits.ts";
import { MAP_KINDS } from "../../render/map.ts";
import {
  checkSheetOptions,
  PICTURE_FORMATS,
  type PictureFormat,
  type RenderOptions,
  renderSheet,
  renderTask,
  warnOfLetters,
} from "../../render/render.ts";
import { MAX_SHEET_COLUMNS, type SheetItem } from "../../render/sheet.ts";
import { COLOURINGS, THEMES } from "../../render/themes.ts";
import { MAX_SCALE } from "../../render/viewport.ts";
import { currentLanguage, say } from "../../terminal/locale.ts";
import { addExamples } from "../help.ts";
import { loadPattern, namesMany, parseFile, parseOptionsFor, readInput } from "../load.ts";
import { MANY } from "../messages/many.ts";
import { PROGRAM } from "../messages/program.ts";
import { RENDER } from "../messages/render.ts";
import {
  addEngineOptions,
  addPatterns,
  type EngineOptions,
  engineOptions,
  type PatternOptions,
} from "../options.ts";
import { note, write } from "../output.ts";
import { withProgress } from "../progress.ts";
import { badValue, oneOf, rectangle, size, wholeNumber } from "../values.ts";

interface RenderFlags extends PatternOptions, EngineOptions, RenderOptions {
  readonly output?: string;
  readonly to?: PictureFormat;
  readonly generations?: bigint;
  readonly crop?: Bounds;
}

const GIF_FLAGS = ["frames", "step", "delay"] as const;

/** A `--size` with sides this long may well be meant as the picture's. */
const PICTURE_LIKE_SIDE = 200;

export function define(command: Command): void {
  command
    .description(say(RENDER.description))
    .option("-o, --output <file>", say(RENDER.output))
    .option("--to <png|svg|gif>", say(RENDER.to), oneOf("--to", PICTURE_FORMATS))
    .option("-g, --generations <n>", say(RENDER.generations), parseGenerations)
    .option("--pixels <WxH>", say(RENDER.pixels), size("--pixels", MAX_PICTURE_SIDE))
    .option("--crop <X,Y,W,H>", say(RENDER.crop), rectangle("--crop"))
    .option("--scale <pixels>", say(RENDER.scale), readScale)
    .option("--grid", say(RENDER.grid))
    .option("--no-labels", say(RENDER.noLabels))
    .option("--counter", say(RENDER.counter))
    .option("--theme <name>", say(RENDER.theme(THEMES)), oneOf("--theme", THEMES))
    .option("--colour <state|age|change>", say(RENDER.colour), oneOf("--colour", COLOURINGS))
    .option("--map <period|rotor>", say(RENDER.map), oneOf("--map", MAP_KINDS))
    .option("--columns <n>", say(RENDER.columns), wholeNumber("--columns", 1, MAX_SHEET_COLUMNS))
    .optionsGroup(say(RENDER.gifGroup))
    .option("--frames <n>", say(RENDER.frames(USUAL_FRAMES)), wholeNumber("--frames", 1, MAX_FRAMES))
    .option("--step <n>", say(RENDER.step), wholeNumber("--step", 1))
    .option("--delay <ms>", say(RENDER.delay), wholeNumber("--delay", MIN_DELAY, MAX_DELAY));
  addPatterns(command);
  addEngineOptions(command);
  addExamples(command, RENDER.examples).action(render);
}

async function render(sources: string[], flags: RenderFlags): Promise<void> {
  const { output = "-" } = flags;
  const options = { ...flags, bounds: flags.crop, format: formatOf(flags), language: currentLanguage() };
  const misplaced = GIF_FLAGS.find((flag) => options.format !== "gif" && flags[flag] !== undefined);
  if (misplaced) throw new UsageError(RENDER.gifOnly(misplaced));
  explainSize(flags);
  if (output !== "-") assertWritable(output);
  else if (process.stdout.isTTY && options.format !== "svg") throw new UsageError(RENDER.notToTerminal);
  const save = (picture: string | Uint8Array) =>
    output === "-" ? write(picture) : writeFileSafely(output, picture);

  if (await namesMany(sources, flags)) {
    checkSheetOptions(options);
    const { loadItems } = await import("../sheet.ts");
    const { items, failed } = await loadItems(sources, flags);
    await save(await drawSheet(items, options));
    if (failed > 0) throw new LifeError(MANY.someFailed(failed, failed + items.length));
    return;
  }
  const subject = await loadOne(sources[0], flags);
  await save(await (Array.isArray(subject) ? drawSheet(subject, options) : drawOne(subject, options)));
  const warning = !Array.isArray(subject) && warnOfLetters(subject, options);
  if (warning) note(warning);
}

/** `--size` is the board's, as in every command. Where nothing else shows that a board is meant, a note says so. */
function explainSize({ size: board, edges, random, pixels, scale }: RenderFlags): void {
  if (!board || Math.min(board.width, board.height) < PICTURE_LIKE_SIDE) return;
  if ([edges, random, pixels, scale].every((flag) => flag === undefined))
    note(RENDER.sizeIsBoard(`${board.width}x${board.height}`));
}

/** `--to`, or else what the file's ending names. Standard output has no ending, and gets a PNG. */
function formatOf({ output, to }: RenderFlags): PictureFormat {
  if (output === undefined && to === undefined) throw new UsageError(RENDER.noOutput);
  if (output === undefined || output === "-") return to ?? "png";
  const named = PICTURE_FORMATS.find((format) => extname(output).toLowerCase() === `.${format}`);
  if (to && named && to !== named) throw new UsageError(RENDER.twoFormats(to, output));
  const format = to ?? named;
  if (!format) throw badValue("-o", output, RENDER.outputExpected);
  return format;
}

/** A pattern, or the finds that a report lists. */
async function loadOne(source: string | undefined, flags: RenderFlags): Promise<Pattern | SheetItem[]> {
  const isInput = source !== undefined && (source === "-" || isFile(source));
  if (!isInput || flags.random !== undefined || flags.seed !== undefined) return loadPattern(source, flags);
  const parseOptions = await parseOptionsFor(source, flags);
  const bytes = await readInput(source);
  const mayBeReport = /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
  const finds = mayBeReport && (await (await import("../sheet.ts")).itemsOfReport(bytes, parseOptions));
  return finds || parseFile(source, bytes, parseOptions);
}

function drawOne(start: Pattern, options: RenderFlags): Promise<string | Uint8Array> {
  const universe = new Universe(start, engineOptions(options));
  return withProgress(async (signal, report) => {
    const { generations = 0n } = options;
    const lead = options.colour ? max(0n, generations - BigInt(OLD)) : generations;
    await universe.run(lead, {
      signal,
      onProgress: ({ done, total, generation }) =>
        report(Number(done) / Number(total), () => PROGRAM.atGeneration(generation)),
    });
    const earlier = options.colour && universe.toPattern();
    await universe.run(generations - lead, { signal });
    report(undefined, () => RENDER.drawing);
    const onProgress = (fraction: number) => report(fraction, () => RENDER.drawing);
    return finishAsync(renderTask(universe.toPattern(), { ...options, universe, onProgress }, earlier), {
      signal,
    });
  });
}

async function drawSheet(items: readonly SheetItem[], options: RenderFlags): Promise<string | Uint8Array> {
  const { generations } = options;
  if (!generations || items.length === 0) return renderSheet(items, options);
  const universe = new Universe(items[0].pattern, engineOptions(options));
  const advanced: SheetItem[] = [];
  await withProgress(async (signal, report) => {
    for (const item of items) {
      report(advanced.length / items.length, () => MANY.progress(advanced.length));
      universe.load(item.pattern);
      await universe.run(generations, { signal });
      advanced.push({ ...item, pattern: universe.toPattern() });
    }
  });
  return renderSheet(advanced, options);
}

/** `8`, `0.25` or `1/16`. */
function readScale(text: string): number {
  const [, above, below = "1"] = /^(\d*\.?\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  const scale = Number(above) / Number(below);
  if (scale > 0 && scale <= MAX_SCALE) return scale;
  throw badValue("--scale", text, RENDER.scaleExpected(MAX_SCALE));
}
