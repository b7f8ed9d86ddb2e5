/**
 * Which drafts are listed, and which are no longer needed.
 *
 * No two tabs write one draft, so a tab that carries on from another's draft makes a copy. Copies have the same
 * edition until one of them is edited, and the user sees them as one piece of work.
 */
import type { Summary } from "./records.ts";

/** How many drafts with no edits of their own are kept. Each is a pattern that was only opened or run. */
const MAX_UNEDITED_DRAFTS = 5;

/** Release 1.0 stored no editions, so each of its records counts as different work. */
export const editionOf = ({ edition, id }: Summary): string => edition ?? id;

/** Whether a draft is of a board that was cleared and then left so. It is kept for its undo steps, but not listed. */
export const isBlank = ({ unsaved, population, generation }: Summary): boolean =>
  !unsaved && population === "0" && generation === "0";

/** The drafts among these summaries, with the copies of each piece of work together. Both levels keep the summaries' order. */
export function groupDrafts(summaries: readonly Summary[]): Summary[][] {
  const groups = new Map<string, Summary[]>();
  for (const summary of summaries.filter(({ kind }) => kind === "draft")) {
    groups.set(editionOf(summary), [...(groups.get(editionOf(summary)) ?? []), summary]);
  }
  return [...groups.values()];
}

/**
 * The drafts that can be removed with no edit lost, given summaries with the newest first. A draft that a tab shows is
 * never among them. Nor does it count as a copy that will last, since that tab may overwrite it.
 */
export function surplusDrafts(summaries: readonly Summary[], shownIds: ReadonlySet<string>): Summary[] {
  const groups = groupDrafts(summaries.filter(({ id }) => !shownIds.has(id)));
  const edited = groups.flatMap((copies) => copies.find(({ unsaved }) => unsaved) ?? []);
  const unedited = groups.flatMap(([newest]) => (newest.unsaved ? [] : newest));
  const kept = new Set([...edited, ...unedited.slice(0, MAX_UNEDITED_DRAFTS)]);
  return groups.flat().filter((summary) => !kept.has(summary));
}
