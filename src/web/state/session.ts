/** The page's side of the editor session: its status as signals, and the ways to command it. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Text } from "../../core/language.ts";
import type { Command } from "../../editor/commands.ts";
import type { Status } from "../../editor/status.ts";
import { ruleKey } from "../../editor/status.ts";
import { Turns } from "../../editor/turns.ts";
import { formatTopology } from "../../rules/spell.ts";
import type { Workspace } from "../storage/workspace.ts";
import { dismissNotice, notice, report } from "./notices.ts";

/** Set before anything is drawn. */
export let workspace: Workspace;

/** Changes with every generation, so most components read one of the narrower signals below. */
export const status = signal() as Signal<Status>;

let turns: Turns;

export function attach(opened: Workspace): void {
  turns = new Turns(opened.editor);
  workspace = opened;
  status.value = opened.editor.status;
  opened.editor.subscribe((next) => {
    status.value = next;
  });
}

/** A part of the status that counts as changed only when its key does: every status is a fresh copy. */
function part<Value>(
  read: (status: Status) => Value,
  keyOf: (value: Value) => unknown = (value) => value,
): ReadonlySignal<Value> {
  const key = computed(() => keyOf(read(status.value)));
  return computed(() => {
    void key.value;
    return read(status.peek());
  });
}

export const rule = part(({ rule }) => rule, ruleKey);
export const topology = part(({ topology }) => topology, formatTopology);
export const verdict = part(
  ({ verdict }) => verdict,
  (text) => text?.en,
);
export const generation = part(({ generation }) => generation);
export const patternName = part(({ name }) => name);
export const running = part(({ playing, jump }) => playing || jump !== null);
export const speed = part(({ speed }) => speed);
export const canUndo = part(({ canUndo }) => canUndo);
export const canRedo = part(({ canRedo }) => canRedo);
export const isEmpty = part(({ population }) => population === 0n);
export const hasSelection = part(({ selection }) => selection !== null);
export const isFloating = part(({ floating }) => floating !== null);
export const pasteMode = part(({ pasteMode }) => pasteMode);
export const ghost = part(({ ghost }) => ghost);
export const trail = part(({ trail }) => trail);
export const showsNeighbours = part(({ neighbours }) => neighbours);
export const editCount = part(({ editCount }) => editCount);
export const openings = part(({ openCount }) => openCount);

let isStopping = false;

/** Sends a command and reports its failure. Resolves to whether it worked. */
export async function send(command: Command, onError = report): Promise<boolean> {
  // An offer, such as that to undo, is about the last thing done, so it ends with the next.
  if (notice.peek()?.undoable || notice.peek()?.offer) dismissNotice();
  try {
    await turns.track(workspace.send(command));
    return true;
  } catch (error) {
    if (!isStopping) onError(error);
    return false;
  }
}

/** Brings the board back to the generation that an answer is about. Resolves to whether it is there. */
export async function returnTo(generation: bigint): Promise<boolean> {
  if (status.value.playing) await send({ type: "pause" });
  if (status.value.generation !== generation) await send({ type: "goTo", generation });
  return status.value.generation === generation;
}

/** Runs a step once `status` shows the commands sent so far. */
export const inTurn = (step: () => void): void => turns.take(step);

export const hasBacklog = (): boolean => turns.hasBacklog;

/** What is being done, while a command is under way that may take a while: reading a file, or a random fill. */
export const busyWith = signal<Text>();

/** Sends such a command. */
export async function sendSlow(command: Command, doing: Text, onError = report): Promise<boolean> {
  dismissNotice();
  busyWith.value = doing;
  const worked = await send(command, onError);
  busyWith.value = undefined;
  return worked;
}

/** A slow command never pauses, so the only way to stop it is to start a new worker. */
export async function stopSlow(): Promise<void> {
  isStopping = true;
  await workspace.restart().catch(report);
  isStopping = false;
}
