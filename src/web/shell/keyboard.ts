/** Keys, pastes and drops, wherever on the page they land. */
import { actionForKey } from "../../editor/keys.ts";
import { hideCursor, pressArrow, pressEnter } from "../board/cursor.ts";
import { cancelGesture } from "../board/pointers.ts";
import { act, perform } from "../state/actions.ts";
import { closeSheetsOnBack } from "../state/back-button.ts";
import { pasteInTurn } from "../state/clipboard.ts";
import { focusBoard, isFocusByClick, isIn, trackClicks } from "../state/focus.ts";
import { closeDialog, dialog, isPresenting } from "../state/layout.ts";
import { dismissNotice, notice } from "../state/notices.ts";
import { isImage, openFiles } from "../state/opening.ts";
import { hasBacklog, inTurn, isFloating } from "../state/session.ts";
import { cursor, pointAt } from "../state/tools.ts";

export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const TEXT_FIELDS = "textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=file])";

/** What a number is typed and corrected with. */
const NUMBER_KEYS = /^(\d|Backspace|Delete|Home|End)$/;

/** A field in a bar over the board is a stop on the way to more editing, so it keeps only the keys that it needs. */
function belongsToBarField(event: KeyboardEvent): boolean {
  const { key } = event;
  const isInput = isIn(event, "input");
  if (event.ctrlKey || event.metaKey) return isInput && /^[acvx]$/i.test(key);
  if (key === "Escape") return false;
  if (key === "Enter") return !isFloating.value;
  return !isFocusByClick() || (isInput && NUMBER_KEYS.test(key));
}

/** Whether the focused control has its own use for the key. */
function belongsToControl(event: KeyboardEvent): boolean {
  if (dialog.value) return true;
  if (isIn(event, TEXT_FIELDS)) return !isIn(event, ".stage") || belongsToBarField(event);
  if (isFocusByClick()) return false;
  if (event.key in ARROWS) return isIn(event, "input") || (isIn(event, ".panel") && !isFloating.value);
  const activates = event.key === "Enter" || event.key === " ";
  return activates && isIn(event, "button, summary, a, input:not([type=range])");
}

function handleKey(event: KeyboardEvent): boolean {
  const { key, shiftKey: shift, altKey: alt } = event;
  // Some keyboards need AltGr for [ ] and \, and Windows reports it as Ctrl and Alt.
  const altGraph = event.getModifierState("AltGraph");
  const ctrl = (event.ctrlKey || event.metaKey) && !altGraph;
  const isArrow = key in ARROWS && !ctrl;
  const action = actionForKey({ key, ctrl, shift, alt: alt && !altGraph }, "web");
  // Ctrl+V goes on to become a paste event, and Ctrl+C copies any words that are selected.
  const isNative = (ctrl && action === "paste") || (action === "copy" && String(getSelection()) !== "");
  if (isNative || !(action || isArrow)) return false;
  if (event.repeat && (hasBacklog() || action === "playPause")) return true;
  if (!action) inTurn(() => pressArrow(...ARROWS[key], event));
  else if (key === "Enter") inTurn(() => pressEnter() || perform(action));
  else if (key !== "Escape" || !backOut()) act(action);
  return true;
}

/** Escape ends the page's own states before the session's. */
function backOut(): boolean {
  if (cancelGesture()) return true;
  if (isPresenting.value) isPresenting.value = false;
  else if (notice.value?.isProblem) dismissNotice();
  else if (cursor.value && !isFloating.value) hideCursor();
  else return false;
  return true;
}

function receive(event: Event, data: DataTransfer | null): void {
  const [first] = data?.files ?? [];
  // A spreadsheet copies its cells both as text and as an image of them.
  const file =
    first && isImage(first) && /[\t\n]./.test(data?.getData("text/plain") ?? "") ? undefined : first;
  if (!data || (!file && isIn(event, TEXT_FIELDS))) return;
  event.preventDefault();
  closeDialog();
  const text = data.getData("text/plain");
  if (file) void openFiles([...data.files]);
  else pasteInTurn(text);
}

/** Escape leaves a panel's field once that is empty, and gives up on a dialog that has not loaded yet. */
function escapeFromControl(event: KeyboardEvent): void {
  const { target } = event;
  if (dialog.value) {
    if (!document.querySelector("dialog")) closeDialog();
  } else if (!(target instanceof HTMLInputElement && target.type === "search" && target.value)) focusBoard();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || event.defaultPrevented) return;
  if (belongsToControl(event)) {
    if (event.key === "Escape") escapeFromControl(event);
    else if (event.key === "Enter" && isIn(event, ".stage input")) focusBoard();
  } else if (handleKey(event)) {
    event.preventDefault();
    if (document.activeElement?.matches(`.stage :is(${TEXT_FIELDS})`)) focusBoard();
  }
}

export function listenToPage(): void {
  addEventListener("keydown", onKeyDown);
  trackClicks();
  closeSheetsOnBack();
  // Otherwise Enter would press the button that floated the cells again, and not place them.
  isFloating.subscribe((floats) => floats && focusBoard());
  // A finger never leaves the board as a mouse does, so it points at a cell until it presses something else.
  addEventListener("pointerdown", (event) => cursor.value || isIn(event, ".stage") || pointAt(undefined));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
