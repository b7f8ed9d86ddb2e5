/** Opening, saving, and quitting, which may want a save first. */
import { existsSync, readdirSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { FILE_ENDINGS, formatOfFile, formatToWrite, READABLE_ENDINGS } from "../../formats/file.ts";
import { checkExpansion } from "../../formats/gzip.ts";
import { warnOfGolly } from "../../formats/write.ts";
import { isFile, readBytes } from "../../node/files.ts";
import { assertWritable, writeFileSafely } from "../../node/write.ts";
import { type Choice, Picker } from "../dialogs/picker.ts";
import { Prompt } from "../dialogs/prompt.ts";
import { KeyQuestion } from "../dialogs/question.ts";
import type { KeyHint } from "../hint.ts";
import { HINTS } from "../messages/bars.ts";
import { MENUS, NOTICES } from "../messages/menus.ts";
import type { TerminalPlayer } from "../player.ts";
import type { ExitCause } from "../tty.ts";
import { withSource } from "./choose.ts";
import { askPatiently, askUntilDone, confirm } from "./flows.ts";
import { expandPath, ruleFoldersFor } from "./paths.ts";

function namesIn(folder: string): string[] {
  try {
    return readdirSync(expandPath(folder) || ".");
  } catch {
    // Opening the typed path will say what is wrong with it.
    return [];
  }
}

/** What is in the typed folder and starts with the typed name: folders and patterns, or any file once a name is begun. */
function fileChoices(typed: string): Choice<string>[] {
  const [, folder = "", start] = /^(.*[/\\])?(.*)$/s.exec(typed) as RegExpExecArray;
  const matches = namesIn(folder)
    .filter((name) => (start ? name.toLowerCase().startsWith(start.toLowerCase()) : !name.startsWith(".")))
    .sort((a, b) => Number(b === start) - Number(a === start));
  const choices = matches.flatMap((name): Choice<string>[] => {
    const path = folder + name;
    if (!start && [...READABLE_ENDINGS, ".rule"].some((ending) => name.toLowerCase().endsWith(ending)))
      return [{ label: name, value: path }];
    if (!isFile(expandPath(path))) return [{ label: `${name}/`, value: path, completion: `${path}/` }];
    return start ? [{ label: name, value: path }] : [];
  });
  if (start) return choices.length > 0 ? choices : [{ label: typed, value: typed }];
  return [...choices, { label: "../", value: folder, completion: `${folder}../` }];
}

export function openFile(player: TerminalPlayer): Promise<unknown> {
  return askUntilDone(
    player,
    (retry) =>
      new Picker({
        title: MENUS.open,
        placeholder: MENUS.typePath,
        action: HINTS.open,
        choices: fileChoices,
        ...retry,
      }),
    async ({ value: path }) => {
      player.notify(MENUS.working, "muted");
      const data = await player.track(readBytes(expandPath(path)));
      // To save one of a file's several patterns under its name would lose the others.
      const source = { data, ruleFolders: ruleFoldersFor(player, path) };
      if (await withSource(player, source, (chosen) => player.open(chosen))) player.path = path;
    },
  );
}

/** A file name from a pattern's name, with nothing in it that could lead to another folder. */
function fileNameFor(name = ""): string {
  const words = name
    .slice(0, 60)
    .replace(/\.rle$/i, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "pattern"}.rle`;
}

/** Node's gzip works on another thread, so the screen stays alive. */
async function compress(text: string): Promise<Uint8Array> {
  const packed = await promisify(gzip)(text);
  checkExpansion(packed.length, Buffer.byteLength(text));
  return packed;
}

async function save(player: TerminalPlayer, path: string): Promise<boolean> {
  const file = expandPath(path);
  const format = formatToWrite(path);
  assertWritable(file);
  if (existsSync(file) && !(await confirm(player, MENUS.save, MENUS.overwrite(path), MENUS.replace)))
    return false;
  const text = await askPatiently(player, MENUS.save, { type: "export", format });
  if (text === undefined) return false;
  // No key reaches the board until the file is written, or an edit could be marked as saved that is not.
  const writing = new KeyQuestion(MENUS.save, MENUS.working, []);
  const write = async () => {
    await writeFileSafely(file, formatOfFile(path).gzip ? await compress(text) : text);
    await player.editor.send({ type: "markSaved" });
  };
  void player.show(writing);
  await player.track(write()).finally(() => writing.close());
  player.path = path;
  const warning = warnOfGolly(format, player.status);
  const saved = NOTICES.saved(path);
  player.notify(warning ? { en: `${saved.en} ${warning.en}`, ja: saved.ja + warning.ja } : saved);
  return true;
}

/** Resolves to whether it was saved. */
export function saveFile(player: TerminalPlayer): Promise<boolean> {
  // Some formats are only read, so the name offered for such a file is that of an RLE beside it.
  const text =
    player.path?.replace(/\.(mcl|l|png|zip)(?=(\.gz)?$)/i, ".rle") ?? fileNameFor(player.status.name);
  return askUntilDone(
    player,
    (retry) =>
      new Prompt({ title: MENUS.save, help: MENUS.saveHelp(Object.values(FILE_ENDINGS)), text, ...retry }),
    (path) => save(player, path),
  );
}

class QuitQuestion extends KeyQuestion {
  constructor(canSave: boolean) {
    const saving: KeyHint[] = canSave ? [["s", MENUS.saveFirst]] : [];
    super(MENUS.quit, canSave ? MENUS.unsaved : MENUS.unsavedEarlier, [
      ["y", MENUS.discard],
      ...saving,
      ["n", MENUS.stay],
    ]);
  }
}

/** Asks first if there are unsaved edits. A second Ctrl+C is the answer yes. */
export async function quit(player: TerminalPlayer, cause: ExitCause): Promise<void> {
  const { unsaved } = player.status;
  const mustAsk = (unsaved || player.unsavedEarlier.size > 0) && !(player.dialog instanceof QuitQuestion);
  const answer = mustAsk ? await player.show(new QuitQuestion(unsaved)) : "y";
  if (answer === "y") player.end(cause);
  else if (answer === "s" && (await saveFile(player))) await quit(player, cause);
}
