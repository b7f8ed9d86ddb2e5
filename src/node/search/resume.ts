import { LifeError } from "../../core/errors.ts";
import { type Checkpoint, parseCheckpoint } from "../../search/checkpoint.ts";
import { makeSearch, type SearchChoices, sameSearch } from "../../search/search.ts";
import { MESSAGES } from "./messages.ts";

/**
 * The search that a checkpoint's text holds. What the user left unsaid is taken from there; what they said must agree
 * with it, except that the search may be made longer.
 */
export function resumeSearch(text: string, choices: SearchChoices, target?: number): Checkpoint {
  const saved = parseCheckpoint(text);
  const said = Object.entries(choices).filter(([, value]) => value !== undefined);
  if (!sameSearch(makeSearch({ ...saved.search, ...Object.fromEntries(said) }), saved.search))
    throw new LifeError(MESSAGES.anotherSearch(saved.search));
  if (target !== undefined && target < saved.tally.soups)
    throw new LifeError(MESSAGES.alreadyPast(saved.tally.soups, target));
  return { ...saved, target: target ?? saved.target };
}
