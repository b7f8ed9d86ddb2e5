import type { Bounds } from "../core/bounds.ts";
import type { Text } from "../core/language.ts";
import type { Rule } from "../rules/rule.ts";
import type { Topology } from "../rules/topology.ts";
import type { Settings } from "./commands.ts";
import type { Note } from "./history/notes.ts";
import type { TimelineStatus } from "./history/timeline.ts";

/** All that a front end shows around the board. Its size does not grow with the pattern. */
export interface Status extends Settings {
  /** Counts every change to the status or to the scene. */
  readonly updateCount: number;
  /** Counts the changes that are worth a backup. */
  readonly changeCount: number;
  /** Counts the changes that running the board again would not bring back: edits, Open, Undo. */
  readonly editCount: number;
  /** Counts the times that another pattern has taken the board, by Open or by undoing it: time to fit the view. */
  readonly openCount: number;
  /** New at each edit, Open and Clear, and brought back by Undo. Moving through time and reloading keep it. */
  readonly editionId: string;

  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
  readonly rule: Rule;
  readonly topology: Topology;
  readonly generation: bigint;
  readonly population: bigint;
  readonly bounds: Bounds | null;
  /** That it has died, settled or repeats; null while it has not. */
  readonly verdict: Text | null;
  /** Whether no live cell is left, which stops playing unless there are edits ahead. */
  readonly hasDied: boolean;
  /** The generation that the trail has got to, while it is well behind; otherwise null. */
  readonly trailReached: bigint | null;

  readonly playing: boolean;
  /** A move through time that is taking a while. `pause` stops it. */
  readonly jump: { readonly target: bigint; readonly fraction: number } | null;
  /** Why playing stopped by itself, such as running out of memory. The next command clears it. */
  readonly problem: Text | null;
  readonly timeline: TimelineStatus;
  /** An edit just passed or still ahead, or why the ghost or the trail is missing. */
  readonly note: Note | null;

  readonly selection: Bounds | null;
  readonly floating: Bounds | null;
  readonly canClear: boolean;
  readonly canPaste: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether there are edits since the last Open or save. Running is not an edit. */
  readonly unsaved: boolean;
}

/** A rule may take megabytes, so a status crosses between threads without it if the other side has it already. */
export type SentStatus = Omit<Status, "rule"> & { readonly rule?: Rule };

export const ruleKey = ({ id, name }: Rule): string => `${id} ${name}`;

/** `knownRule` is the `ruleKey` of the rule that the receiver has. */
export const packStatus = (status: Status, knownRule?: string): SentStatus =>
  ruleKey(status.rule) === knownRule ? { ...status, rule: undefined } : status;

/** `known` is the rule whose key was given to `packStatus`, if one was. */
export const unpackStatus = (sent: SentStatus, known?: Rule): Status => ({
  ...sent,
  rule: (sent.rule ?? known) as Rule,
});
