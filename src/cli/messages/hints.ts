/** Help for a mistaken command or pattern. It is loaded only when it is needed. */

import type { Text } from "../../core/language.ts";
import { grouped } from "../../core/numbers.ts";
import type { FoundPattern } from "../../formats/format.ts";
import type { Messages } from "../../terminal/locale.ts";
import { safeLine } from "../../terminal/safe-text.ts";

export const NO_COMMAND = {
  convert: {
    en: "`run` converts: lifegame run gun.rle -o gun.mc",
    ja: "変換には run を使います: lifegame run gun.rle -o gun.mc",
  },
  optionFirst: (flag: string, command: string): Text => ({
    en: `Options follow a command, as in "lifegame ${command} ${flag}". See --help.`,
    ja: `オプションは「lifegame ${command} ${flag}」のようにコマンドの後に書きます。使い方は --help で確認できます。`,
  }),
  patternFirst: (name: string): Text => ({
    en: `"${name}" is a pattern. Put a command before it, such as play, web or run.`,
    ja: `「${name}」はパターンです。その前に play、web、run などのコマンドを付けてください。`,
  }),
} satisfies Messages;

export const NO_PATTERN = {
  awaitingPaste: {
    en: "Paste a pattern, then press Enter and Ctrl+D.",
    ja: "パターンを貼り付けてから、Enter と Ctrl+D を押してください。",
  },
  notFound: (name: string, suggestion: string | undefined): Text => ({
    en: `There is no file or catalogue pattern named "${name}". ${suggestion ? `Did you mean ${suggestion}?` : "`lifegame patterns` lists the catalogue."}`,
    ja: `「${name}」というファイルもカタログのパターンもありません。${suggestion ? `${suggestion} のことですか?` : "カタログは lifegame patterns で一覧できます。"}`,
  }),
  noDownloads: {
    en: "lifegame does not download. Save the file first, or pipe it in: curl -L ADDRESS | lifegame play -",
    ja: "lifegame はダウンロードをしません。先にファイルを保存するか、パイプで渡してください: curl -L アドレス | lifegame play -",
  },
} satisfies Messages;

/** How many files of a zip are named. */
const MAX_LISTED = 10;

export function leftOut(patterns: readonly FoundPattern[]): Text {
  const others = grouped(patterns.length - 1);
  const lines = patterns
    .slice(0, MAX_LISTED)
    .flatMap(({ file }, index) => (file ? `\n  ${index + 1}  ${safeLine(file.slice(-200))}` : []));
  const list = lines.join("") + (lines.length > 0 && patterns.length > MAX_LISTED ? "\n  …" : "");
  const range = `1 … ${patterns.length}`;
  return {
    en: `Took the first of ${grouped(patterns.length)} patterns and left out ${others}. Choose with --pick ${range}${list && ", or by name:"}${list || "."}`,
    ja: `${grouped(patterns.length)} 個のパターンのうち最初のものを使い、残りの ${others} 個は省きました。--pick ${range}${list && " かファイル名"} で選べます。${list}`,
  };
}
