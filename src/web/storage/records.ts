/** What the browser stores for each save and draft. Every later release must read each version that is read here. */
import * as v from "valibot";
import { ParseError } from "../../core/errors.ts";
import type { Backup } from "../../editor/history/backup.ts";
import { BACKUP, GENERATION } from "./backup-versions.ts";
import * as say from "./messages.ts";

const digits = v.pipe(v.string(), v.digits());

const SUMMARY = v.object({
  version: v.literal(1),
  id: v.string(),
  kind: v.picklist(["save", "draft"]),
  /** The same for all records of the same edits. Release 1.0 wrote none. */
  edition: v.optional(v.string()),
  name: v.string(),
  time: v.number(),
  rule: v.string(),
  generation: GENERATION,
  population: digits,
  /** As `spellView` writes it. */
  view: v.string(),
  /** Whether it holds edits that are in no save. Such work is never removed unasked. */
  unsaved: v.boolean(),
});

/** Everything about a piece of work but its cells. It is stored apart, so that listing and panning touch no cells. */
export type Summary = v.InferOutput<typeof SUMMARY>;

/** A save or a draft. */
export interface Work {
  readonly summary: Summary;
  readonly backup: Backup;
}

export const isSummary = (stored: unknown): stored is Summary => v.is(SUMMARY, stored);

/** @throws ParseError if it is missing, damaged or from a later release. */
export function readWork(summary: unknown, backup: unknown): Work {
  const read = v.safeParse(BACKUP, backup);
  if (isSummary(summary) && read.success) return { summary, backup: withSummary(read.output, summary) };
  throw new ParseError(backup === undefined ? say.missingWork : say.unreadableWork);
}

/** The summary has the last word on the present's name, as renaming a save writes only the summary, and on its edition. */
function withSummary(backup: Backup, summary: Summary): Backup {
  const present = {
    ...backup.steps[backup.steps.length - 1],
    name: summary.name || undefined,
    edition: summary.edition ?? summary.id,
  };
  return { ...backup, steps: backup.steps.with(-1, present) };
}
