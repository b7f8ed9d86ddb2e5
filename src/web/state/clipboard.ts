/** The system clipboard, which holds RLE. */
import { SHELL } from "../messages/shell.ts";
import { writeByCopyEvent } from "./copy-event.ts";
import { float } from "./floating.ts";
import { greeting } from "./greeting.ts";
import { notify, report, warn } from "./notices.ts";
import { fragmentOf, openText } from "./opening.ts";
import { inTurn, send, status, workspace } from "./session.ts";

/** The text of the last selection that was copied, to know it when it is pasted. */
let lastCopied: string | undefined;

/** Whether the system's clipboard holds something older than our last copy: it is yet to be written, or it refused. */
let isSystemBehind = false;

/** How many copies and cuts of cells have ended. */
let copyCount = 0;

// Once the user has copied words, or been to another window, the system's clipboard may well be the newer.
for (const type of ["copy", "cut", "blur"]) {
  addEventListener(type, () => {
    isSystemBehind = false;
  });
}

/** Safari lets a page write only during the click, so the clipboard is handed a promise of the text. */
function writeClipboard(text: Promise<string>): Promise<void> {
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Resolves to whether the text is on the system's clipboard. */
export async function copyText(words: string | Promise<string>): Promise<boolean> {
  const text = Promise.resolve(words);
  const write = async () => (navigator.clipboard ? writeClipboard(text) : text.then(writeByCopyEvent));
  const [made, written] = await Promise.allSettled([text, write()]);
  if (made.status === "rejected") report(made.reason);
  else if (written.status === "rejected") warn(SHELL.cannotCopy);
  else notify(SHELL.copied);
  return written.status === "fulfilled";
}

/** Copies or cuts the selection. With none, copies the whole pattern. */
export async function copyCells(type: "copy" | "cut"): Promise<void> {
  const { selection, floating } = status.value;
  const part = selection || floating ? "selection" : "all";
  if (type === "cut" && part === "all") return notify(SHELL.selectFirst);
  const text = workspace.editor.ask({ type: "export", format: "rle", part });
  void send({ type });
  isSystemBehind = true;
  isSystemBehind = !(await copyText(text));
  copyCount++;
  lastCopied = part === "selection" ? await text.catch(() => undefined) : undefined;
}

/** Floats what was last copied or cut here, which needs no permission from the browser. */
export async function pasteOwn(): Promise<void> {
  if (status.value.canPaste) await float();
  else notify(SHELL.nothingToPaste);
}

/** Text takes the board if there is nothing of the user's to paste it into, and otherwise floats. */
async function pasteText(text: string): Promise<void> {
  if (isSystemBehind || text.trim() === "" || text.replaceAll("\r", "") === lastCopied) return pasteOwn();
  const { population, topology, openCount, unsaved, selection } = status.value;
  const isBlank = population === 0n && topology.shape === "infinite";
  const isGreeting = openCount === greeting.value && !unsaved && !selection;
  if (isBlank || isGreeting || fragmentOf(text)) await openText(text);
  else await float({ data: text });
}

/** Pastes the text of a paste event after the keys before it. A copy that ends meanwhile is newer than that text. */
export function pasteInTurn(text: string): void {
  const countBefore = copyCount;
  inTurn(() => (copyCount === countBefore ? pasteText(text) : pasteOwn()));
}

/** For a button or a key that brings no paste event with it. Undefined if the browser or the user refuses. */
async function readClipboard(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return undefined;
  }
}

export async function pasteClipboard(): Promise<void> {
  const text = await readClipboard();
  if (text !== undefined) await pasteText(text);
  else if (status.value.canPaste) await float();
  else warn(SHELL.cannotPaste);
}

export async function openClipboard(): Promise<void> {
  const text = await readClipboard();
  if (text !== undefined) await openText(text);
  else warn(SHELL.cannotPaste);
}
