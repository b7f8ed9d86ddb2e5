/** Cells that float over the board until they are placed, and where the pointer holds them. */

import { signal } from "@preact/signals";
import type { Position } from "../../core/bounds.ts";
import type { Text } from "../../core/language.ts";
import type { Command, Source } from "../../editor/commands.ts";
import { OtherRuleError } from "../../editor/failure.ts";
import { centreCell } from "../../render/viewport.ts";
import { ANCHOR_NAMES, SHELL } from "../messages/shell.ts";
import { closeDialog, showDialog } from "./layout.ts";
import { notify } from "./notices.ts";
import { askOrReport, keepRulesOf } from "./opening.ts";
import { isNarrow } from "./preferences.ts";
import { send, sendSlow, status } from "./session.ts";
import { cursor, pointed, showPanel } from "./tools.ts";
import { fitBounds, shareOfView, view } from "./view.ts";

const ANCHORS = ["centre", "topLeft", "topRight", "bottomRight", "bottomLeft"] as const;

export type Anchor = (typeof ANCHORS)[number];

let anchor: Anchor = "centre";

/** Where the floating cells came from, if it was outside: they can be opened instead. */
export const floatingSource = signal<Source>();

type Paste = Extract<Command, { type: "paste" }>;

/** A paste that is for another rule, and why it waits for the user. */
export const pasteQuestion = signal<{ readonly paste: Paste; readonly text: Text }>();

/** Floats a pattern, or the session's own clipboard, and makes sure that it can be seen. */
export function float(source?: Source): Promise<void> {
  return sendPaste({ type: "paste", at: cursor.value ?? pointed.value ?? centreCell(view.value), source });
}

/** Floats a pattern from a panel. On a phone the panel closes, as it covers the place where the pattern is to go. */
export function stamp(source: Source): Promise<void> {
  if (isNarrow.value) showPanel(undefined);
  return float(source);
}

export async function answerPaste(ifOtherRule: Paste["ifOtherRule"]): Promise<void> {
  const paste = pasteQuestion.value?.paste;
  closeDialog();
  pasteQuestion.value = undefined;
  if (paste) await sendPaste({ ...paste, ifOtherRule });
}

async function sendPaste(paste: Paste): Promise<void> {
  function onError(error: unknown): void {
    if (error instanceof OtherRuleError) {
      pasteQuestion.value = { paste, text: error.text };
      showDialog("paste");
    } else askOrReport(error, paste.source, (source) => sendPaste({ ...paste, source }));
  }
  if (!(await sendSlow(paste, SHELL.reading, onError))) return;
  keepRulesOf(paste.source);
  floatingSource.value = paste.source;
  await keepHold();
  const { floating } = status.value;
  restingPlace = floating;
  if (floating && shareOfView(floating) > 1) fitBounds(floating);
}

/** A mouse that stays still for this long was aiming the cells, and not passing through. */
const REST_MS = 300;

let lastMouseMove = 0;
let restingPlace: Position | null = null;

/** Call this before the floating cells follow a move of the mouse. */
export function noteMouseMove(time: number): void {
  if (time - lastMouseMove >= REST_MS) restingPlace = status.value.floating;
  lastMouseMove = time;
}

/** A mouse that leaves the board for a button takes the cells along, so they go back to where they last rested. */
export function returnToRest(time: number): void {
  noteMouseMove(time);
  if (!restingPlace || !status.value.floating) return;
  void send({ type: "moveFloating", anchor: "corner", to: { x: restingPlace.x, y: restingPlace.y } });
}

/** Moves the floating cells so that their anchor is on a cell. */
export async function holdAt(cell: Position): Promise<void> {
  const { floating } = status.value;
  if (!floating) return;
  const to = {
    x: anchor.endsWith("Right") ? cell.x - floating.width + 1n : cell.x,
    y: anchor.startsWith("bottom") ? cell.y - floating.height + 1n : cell.y,
  };
  await send({ type: "moveFloating", anchor: anchor === "centre" ? "centre" : "corner", to });
}

/** The session pastes and turns about the centre, so a corner has to be brought back under the pointer. */
export async function keepHold(): Promise<void> {
  if (anchor !== "centre" && pointed.value) await holdAt(pointed.value);
}

export async function nextAnchor(): Promise<void> {
  anchor = ANCHORS[(ANCHORS.indexOf(anchor) + 1) % ANCHORS.length];
  notify(ANCHOR_NAMES[anchor]);
  if (pointed.value) await holdAt(pointed.value);
}
