/** The ways to replace the board. Each can be undone, and resolves to whether it worked. */
import { signal } from "@preact/signals";
import { MissingRuleError } from "../../core/errors.ts";
import type { Source } from "../../editor/commands.ts";
import { ChoiceError, RulesOnlyError } from "../../editor/failure.ts";
import { MAX_INPUT_BYTES } from "../../formats/limits.ts";
import { SHELL } from "../messages/shell.ts";
import { showDialog } from "./layout.ts";
import { dismissNotice, report, warn } from "./notices.ts";
import type { Retry } from "./open-questions.ts";
import { sendSlow, status, workspace } from "./session.ts";

/** The image that waits for the user to choose its size in cells. */
export const imageFile = signal<File>();

/** Most inputs need no choice and no rule file, so that code waits until one does. */
const loadQuestions = () => import("./open-questions.ts");

/** Handles a failure to read a source. If a choice or a rule file would mend it, that is found or asked for. */
export function askOrReport(error: unknown, source: Source | undefined, retry: Retry): void {
  const canAsk = [ChoiceError, MissingRuleError, RulesOnlyError].some((kind) => error instanceof kind);
  if (canAsk && source && "data" in source)
    loadQuestions()
      .then(({ askForMissing }) => askForMissing(error, source, retry))
      .catch(report);
  else report(error);
}

/** Keeps the rule files that came with a pattern, if the board now runs one. */
export function keepRulesOf(source: Source | undefined): void {
  if (source && "data" in source && status.value.rule.source)
    loadQuestions()
      .then(({ keepRulesIn }) => keepRulesIn(source))
      .catch(report);
}

export async function openPattern(source: Source): Promise<boolean> {
  const onError = (error: unknown) => askOrReport(error, source, openPattern);
  const worked = await sendSlow({ type: "open", source }, SHELL.reading, onError);
  if (worked) keepRulesOf(source);
  return worked;
}

/** The fragment of a text that is nothing but a share link. */
export const fragmentOf = (text: string) => /^https?:[^\s#]*(#(?:v|puzzle)=\S*)$/.exec(text.trim())?.[1];

export const isPuzzleLink = (fragment: string): boolean => fragment.startsWith("#puzzle=");

/** A puzzle has a board of its own, so this alone leaves the user's as it is. */
export const openPuzzle = (fragment: string): Promise<void> =>
  import("../puzzles/follow-link.ts")
    .then(({ followPuzzleLink }) => followPuzzleLink(fragment))
    .catch(report);

/** Opens a pattern or a share link: an installed app has no address bar to paste one into. */
export async function openText(text: string): Promise<boolean> {
  const fragment = fragmentOf(text);
  if (!fragment) return openPattern({ data: text });
  dismissNotice();
  if (isPuzzleLink(fragment)) return openPuzzle(fragment).then(() => false);
  return (await workspace.openLink(fragment).catch(report)) ?? false;
}

export const nameOfFile = ({ name }: File): string => name.replace(/(\.\w+)?(\.gz)?$/i, "");

export const isRuleFile = ({ name }: File): boolean => /\.rule$/i.test(name);

/** Some systems call an .rle file an image, as all do a portable bitmap. Both are text that we read and browsers do not. */
export const isImage = ({ type }: File): boolean => type.startsWith("image/") && !/portable|rle/.test(type);

/** Opens the first file that is no rule file. The rule files among them are kept, and serve that pattern. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const ruleFiles = files.filter(isRuleFile);
  const pattern = files.find((file) => !isRuleFile(file));
  const rules =
    ruleFiles.length > 0 ? await (await loadQuestions()).keepRuleFiles(ruleFiles, !pattern) : undefined;
  if (pattern) await openFile(pattern, rules);
}

async function openFile(file: File, rules?: readonly string[]): Promise<boolean> {
  if (isImage(file)) {
    imageFile.value = file;
    showDialog("image");
    return false;
  }
  // One byte past the limit is enough for the reader to refuse it in its own words.
  const bytes = await file
    .slice(0, MAX_INPUT_BYTES + 1)
    .arrayBuffer()
    .catch(() => warn(SHELL.cannotRead));
  if (!bytes) return false;
  return openPattern({ data: new Uint8Array(bytes), name: nameOfFile(file), rules });
}
