import type { Text } from "../../core/language.ts";

export const damagedLink: Text = {
  en: "This link is damaged: part of it may have been cut off. Your board is unchanged.",
  ja: "リンクが壊れています。途中で切れているかもしれません。盤面はそのままです。",
};

export const newerLink: Text = {
  en: "This link comes from a newer lifegame. Reload the page to update, then open it again.",
  ja: "新しいバージョンの lifegame で作られたリンクです。ページを再読み込みして更新してから、もう一度開いてください。",
};

export const storeFull: Text = {
  en: "The browser's storage is full, so your work is not being saved. Delete some saves, or download a file.",
  ja: "ブラウザーの保存領域がいっぱいで、作業を保存できません。不要な保存データを削除するか、ファイルをダウンロードしてください。",
};

export const historyNotStored: Text = {
  en: "The browser's storage is nearly full. Your cells are saved, but not all of their history. Delete some saves or recent work to make room.",
  ja: "ブラウザーの保存領域が残りわずかです。今のセルは保存しましたが、履歴は保存しきれていません。不要な保存データや最近の作業を削除してください。",
};

export const storeBlocked: Text = {
  en: "The browser does not let this page store anything, so your work is not being saved. Download a file to keep it.",
  ja: "ブラウザーが保存を許可していないため、作業は保存されません。残すにはファイルをダウンロードしてください。",
};

export const missingWork: Text = {
  en: "That save is no longer there. It may have been deleted in another tab.",
  ja: "その保存データは見つかりません。別のタブで削除されたのかもしれません。",
};

export const unreadableWork: Text = {
  en: "That save cannot be read: it is damaged, or comes from a newer lifegame. It has been left as it is.",
  ja: "保存データを読み込めません。壊れているか、新しいバージョンの lifegame で保存されたものです。データはそのまま残してあります。",
};

export const leftOutOfZip = (names: string): Text => ({
  en: `These cannot be read, so they are not in the zip: ${names}`,
  ja: `次の保存データは読み込めないため、zip に入っていません: ${names}`,
});
