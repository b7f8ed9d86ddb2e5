import type { Bounds } from "../../core/bounds.ts";
import type { Snapshot } from "../../engines/universe.ts";
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { pack } from "../../tree/copy.ts";
import type { Era } from "./era.ts";

export interface Credits extends Pick<Pattern, "name" | "author" | "comments"> {
  /** Whether the author and comments are the catalogue's, and so last only until the cells are edited. */
  readonly fromCatalogue?: boolean;
}

/** Shared by all the moments between two edits. Its id outlasts a reload, so copies of the same work have the same id. */
export interface Edition {
  readonly id: string;
  saved: boolean;
}

export const newEdition = (saved: boolean): Edition => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  saved,
});

/** All that Undo brings back. */
export interface Moment {
  readonly snapshot: Snapshot;
  /** The era that the snapshot belongs to, and the last one of the timeline. */
  readonly era: Era;
  readonly lastEra: Era;
  readonly selection: Bounds | null;
  readonly credits: Credits;
  readonly edition: Edition;
  /** Shared by all the moments that descend from one Open. */
  readonly origin: object;
  /** Whether it was reached by moving through time, so that moving further needs no new step of undo. */
  readonly travelled: boolean;
}

/** What every edit changes in a moment. */
export const edited = (): Pick<Moment, "edition" | "travelled"> => ({
  edition: newEdition(false),
  travelled: false,
});

export const NO_CREDITS: Credits = { comments: [] };

export const creditsOf = ({ name, author, comments, fromCatalogue }: Credits): Credits => ({
  name,
  author,
  comments,
  ...(fromCatalogue && { fromCatalogue }),
});

/** A snapshot with other credits. It is not a copy, so it is good only until the snapshot is released. */
export function patternIn({ tree, rule, topology, generation }: Snapshot, credits = NO_CREDITS): Pattern {
  return makePattern(tree, { rule, topology, generation, ...credits });
}

/** A snapshot as a pattern that outlives it. */
export const copyOf = (snapshot: Snapshot, credits?: Credits): Pattern => ({
  ...patternIn(snapshot, credits),
  tree: pack(snapshot.tree),
});
