/**
 * The stored form of a long run: the pattern that it started from and the generation that it has reached, both as
 * macrocell text, in one JSON object. Every later release must read version 1.
 */
import * as v from "valibot";
import { LifeError } from "../core/errors.ts";
import { writeMacrocell } from "../formats/macrocell/write.ts";
import { parseNative } from "../formats/native.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { sameCells } from "../pattern/transform.ts";
import { formatTopology } from "../rules/spell.ts";
import { claimCheckpoint } from "./checkpoint-file.ts";
import { CHECKPOINTS } from "./messages.ts";

const FORMAT = "lifegame run";
const VERSION = 1;

const Header = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);
const Body = v.object({ start: v.string(), reached: v.string() });

export interface RunCheckpoint {
  /** Where an earlier run from the same start got to, or the start itself. */
  readonly reached: Pattern;
  save(reached: Pattern): Promise<void>;
}

/**
 * Claims the checkpoint of a run from `start` to the generation `end`, and reads it if it is there.
 * @throws LifeError if the file is in use, is something else, or is further on than that.
 */
export async function openRunCheckpoint(path: string, start: Pattern, end: bigint): Promise<RunCheckpoint> {
  const file = claimCheckpoint(path);
  const progress = await file.read((text) => readProgress(text, start, end));
  const stored = { format: FORMAT, version: VERSION, start: writeMacrocell(start) };
  return {
    reached: { ...start, ...progress },
    save: async (pattern) =>
      file.write(`${JSON.stringify({ ...stored, reached: writeMacrocell(pattern) })}\n`),
  };
}

function readProgress(text: string, start: Pattern, end: bigint): Pick<Pattern, "tree" | "generation"> {
  const header = v.safeParse(Header, text);
  if (header.success && header.output.version > VERSION) throw new LifeError(CHECKPOINTS.newer);
  if (!header.success || !v.is(Body, header.output)) throw new LifeError(CHECKPOINTS.notOfRun);
  const stored = parseNative(header.output.start);
  const isSame =
    stored.rule.id === start.rule.id &&
    formatTopology(stored.topology) === formatTopology(start.topology) &&
    stored.generation === start.generation &&
    sameCells(stored, start);
  if (!isSame) throw new LifeError(CHECKPOINTS.anotherRun);
  const { tree, generation } = parseNative(header.output.reached);
  if (generation > end) throw new LifeError(CHECKPOINTS.runIsPast(generation, end));
  return { tree, generation };
}
