import type { Text } from "../../core/language.ts";
import type { Messages, Words } from "../locale.ts";

export const MENUS = {
  keys: { en: "Keys", ja: "キー操作" },
  info: { en: "About this pattern", ja: "パターンの情報" },
  working: { en: "Working…", ja: "処理中です…" },
  nothingFound: { en: "Nothing matches", ja: "見つかりません" },
  asTyped: { en: "as typed", ja: "入力どおり" },

  patterns: { en: "Patterns", ja: "パターン集" },
  searchPatterns: { en: "Type to search", ja: "入力して検索" },

  goTo: { en: "Go to generation", ja: "世代を指定して移動" },
  goToHelp: {
    en: "Such as 1000, 10^12, or +100 and -100 from here.",
    ja: "1000、10^12 など。+100 や -100 は今の世代から数えます。",
  },
  rule: { en: "Rule", ja: "ルール" },
  typeRule: {
    en: "A name, a rule such as B36/S23, or a .rule file",
    ja: "名前、B36/S23 のようなルール、.rule ファイル",
  },
  board: { en: "Board", ja: "盤面" },
  typeBoard: { en: "Choose, or type a size such as 80x40", ja: "選ぶか、80x40 のように大きさを入力" },
  loseCells: { en: "Cells would be lost", ja: "セルが失われます" },
  goAhead: { en: "go ahead", ja: "それでも変える" },

  identify: { en: "Identify", ja: "パターンを判定" },
  ofSelection: {
    en: "That is the selection alone. Deselect with k to identify the whole pattern.",
    ja: "選択範囲だけの判定です。全体を判定するには、k で選択を解除してください。",
  },
  census: { en: "Census", ja: "物体の集計" },
  censusAt: (generation: string): Text => ({
    en: `Census at generation ${generation}`,
    ja: `第${generation}世代の物体`,
  }),
  searchObjects: { en: "Type to narrow the list", ja: "入力して絞り込む" },

  open: { en: "Open", ja: "開く" },
  typePath: { en: "Choose, or type a path", ja: "選ぶか、パスを入力" },
  save: { en: "Save", ja: "保存" },
  saveHelp: (endings: readonly string[]): Text => ({
    en: `The ending chooses the format: ${endings.join(", ")}. Add .gz to compress.`,
    ja: `形式は拡張子 (${endings.join("、")}) で決まります。.gz を付けると圧縮します。`,
  }),
  overwrite: (path: string): Text => ({
    en: `${path} already exists. Overwrite it?`,
    ja: `${path} はすでにあります。上書きしますか?`,
  }),
  replace: { en: "overwrite", ja: "上書きする" },

  quit: { en: "Quit", ja: "終了" },
  unsaved: { en: "There are unsaved edits. Quit anyway?", ja: "保存していない編集があります。終了しますか?" },
  unsavedEarlier: {
    en: "An earlier board has unsaved edits; z brings it back. Quit anyway?",
    ja: "前の盤面に保存していない編集があります (z で戻せます)。終了しますか?",
  },
  discard: { en: "quit", ja: "保存せず終了" },
  saveFirst: { en: "save and quit", ja: "保存して終了" },
  stay: { en: "stay", ja: "戻る" },
} satisfies Messages;

export const BOARDS = {
  infinite: { en: "Infinite plane", ja: "無限平面" },
  edges: {
    T: { en: "wrapping", ja: "端がつながる" },
    P: { en: "with walls", ja: "壁あり" },
    K: { en: "Klein bottle", ja: "クラインの壺" },
    C: { en: "cross-surface", ja: "射影平面" },
    S: { en: "sphere", ja: "球面" },
  },
} satisfies Messages;

export const INFO = {
  name: { en: "Name", ja: "名前" },
  author: { en: "Author", ja: "作者" },
  comments: { en: "Comments", ja: "コメント" },
  file: { en: "File", ja: "ファイル" },
  rule: MENUS.rule,
  generation: { en: "Generation", ja: "世代" },
  population: { en: "Population", ja: "セル数" },
  size: { en: "Size", ja: "大きさ" },
  fate: { en: "Fate", ja: "結末" },
} satisfies Messages;

export const CREDITS = {
  title: { en: "Name, author and comments", ja: "名前・作者・コメント" },
  edit: { en: "edit name, author and comments", ja: "名前・作者・コメントを編集" },
} satisfies Messages;

export const NOTICES = {
  opened: { en: "Opened. z brings back the old board.", ja: "開きました。z で前の盤面に戻せます。" },
  saved: (path: string): Text => ({ en: `Saved ${path}`, ja: `${path} に保存しました` }),
  copied: { en: "Copied. v pastes it.", ja: "コピーしました。v で貼り付けます。" },
  noObjects: { en: "There are no objects on the board.", ja: "盤面に物体はありません。" },
  found: (name: Text, index: number, count: number): Text => ({
    en: `${name.en}, ${index} of ${count}.${count > 1 ? " Choose it again for the next." : ""}`,
    ja: `${name.ja} (${count}個中の${index}個目)${count > 1 ? "。もう一度選ぶと次へ進みます。" : ""}`,
  }),
  drawing: (state: number, name: Text): Text => ({
    en: `Drawing state ${state}: ${name.en}.`,
    ja: `状態 ${state} (${name.ja}) で描きます。`,
  }),
  trail: (isOn: boolean): Text =>
    isOn
      ? { en: "Showing the cells that have been alive.", ja: "セルの軌跡を表示します。" }
      : { en: "The trail is off.", ja: "軌跡を消しました。" },
  ghost: (ahead: number): Text =>
    ahead
      ? { en: `Showing a ghost of ${ahead} generations on.`, ja: `${ahead}世代先を重ねて表示します。` }
      : { en: "The ghost is off.", ja: "先の世代の表示をやめました。" },
  pasteMode: {
    or: { en: "Paste mode: or. Pasted cells are added.", ja: "貼り付け方: OR。セルを追加します。" },
    xor: { en: "Paste mode: xor. Pasted cells toggle.", ja: "貼り付け方: XOR。重なったセルは消えます。" },
    copy: {
      en: "Paste mode: copy. Pasted cells replace all under them.",
      ja: "貼り付け方: 上書き。下にあるセルを置き換えます。",
    },
  },
} satisfies Messages;

/** What the `?` sheet adds to the editor's keys. */
export const TERMINAL_KEYS: readonly {
  title: Text;
  rows: readonly (readonly [keys: Words, effect: Text])[];
}[] = [
  {
    title: { en: "Arrows and cursor", ja: "矢印キーとカーソル" },
    rows: [
      ["←↑↓→", { en: "Pan, or move the cursor", ja: "画面かカーソルを動かす" }],
      ["Ctrl+→", { en: "The same, further", ja: "大きく動かす" }],
      ["Shift+→", { en: "Select", ja: "範囲を選択" }],
      ["Alt+→", { en: "Move the selected cells", ja: "選択したセルを動かす" }],
      ["Space", { en: "Use the tool at the cursor", ja: "カーソルの位置で使う" }],
      ["1-9 0", { en: "The state to draw; list them", ja: "描く状態を選ぶ・一覧" }],
    ],
  },
  {
    title: { en: "Mouse", ja: "マウス" },
    rows: [
      [
        { en: "Drag", ja: "ドラッグ" },
        { en: "Draw, or move cells", ja: "描く・セルを動かす" },
      ],
      [
        { en: "Ctrl+drag", ja: "Ctrl+ドラッグ" },
        { en: "Select", ja: "範囲を選択" },
      ],
      [
        { en: "Right drag", ja: "右ドラッグ" },
        { en: "Pan", ja: "画面を動かす" },
      ],
      [
        { en: "Wheel", ja: "ホイール" },
        { en: "Zoom", ja: "拡大・縮小" },
      ],
    ],
  },
];
