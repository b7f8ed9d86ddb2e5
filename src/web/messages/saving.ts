import type { Text } from "../../core/language.ts";

export const SAVING = {
  title: { en: "Save in this browser", ja: "このブラウザーに保存" },
  name: { en: "Name", ja: "名前" },
  save: { en: "Save", ja: "保存" },
  saved: { en: "Saved.", ja: "保存しました。" },
  replace: { en: "Replace", ja: "置き換える" },
  underWay: { en: "Saving…", ja: "保存中…" },
  partlySaved: { en: "Partly saved", ja: "一部未保存" },
  notSaved: { en: "Not saved", ja: "未保存" },
} satisfies Record<string, Text>;

export const reallyReplace = (name: string): Text => ({
  en: `There is already a save called “${name}”. Replace it with this board?`,
  ja: `「${name}」という保存データがすでにあります。この盤面で置き換えますか？`,
});
