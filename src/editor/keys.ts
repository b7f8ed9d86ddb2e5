/** The key map of both front ends. It follows Golly's, but for the keys that a browser or a terminal keeps. */
import type { Text } from "../core/language.ts";

export type FrontEnd = "web" | "terminal";

/** A key press. `key` is spelt as in a KeyboardEvent: "a", "A", " ", "Enter", "ArrowUp", "F6". */
export interface KeyPress {
  readonly key: string;
  /** Control, or Command on a Mac. */
  readonly ctrl?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

interface Binding {
  /** The best known first, spelt like "Ctrl+Shift+Z". */
  readonly keys: Readonly<Record<FrontEnd, readonly string[]>>;
  readonly text: Text;
}

/** `both` has the keys of both front ends, and `only` those of one. Keys are separated by spaces. */
function bind(en: string, ja: string, both: string, only: Partial<Record<FrontEnd, string>> = {}): Binding {
  const keysOf = (frontEnd: FrontEnd) => `${only[frontEnd] ?? ""} ${both}`.split(" ").filter(Boolean);
  return { text: { en, ja }, keys: { web: keysOf("web"), terminal: keysOf("terminal") } };
}

const RUN = {
  playPause: bind("Play or pause", "再生・一時停止", "Enter"),
  step: bind("Step one generation", "1世代進む", "Space"),
  stride: bind("Step at the current speed", "今の速さで1ステップ進む", "\\", { terminal: "Tab" }),
  back: bind("Back one generation", "1世代戻る", "B Backspace"),
  backStride: bind("Back at the current speed", "今の速さで1ステップ戻る", "|"),
  reset: bind("Reset", "最初に戻す", "R"),
  faster: bind("Faster", "速く", "+ ="),
  slower: bind("Slower", "遅く", "-"),
  goTo: bind("Go to generation", "世代を指定して移動", "G Shift+N"),
  dropLaterEdits: bind("Drop later edits", "この先の編集を捨てる", "Shift+D"),
  playLaterRule: bind("Run under the later rule and board", "あとで変えたルールと盤面で動かす", "", {
    terminal: "Shift+R",
  }),
  cancel: bind("Stop, cancel or deselect", "中止・取り消し・選択解除", "Escape"),
};

const VIEW = {
  zoomIn: bind("Zoom in", "拡大", "]"),
  zoomOut: bind("Zoom out", "縮小", "["),
  zoom1: bind("1 pixel a cell", "1セルを1ピクセルに", "", { web: "1" }),
  zoom2: bind("2 pixels a cell", "1セルを2ピクセルに", "", { web: "2" }),
  zoom4: bind("4 pixels a cell", "1セルを4ピクセルに", "", { web: "4" }),
  zoom8: bind("8 pixels a cell", "1セルを8ピクセルに", "", { web: "8" }),
  zoom16: bind("16 pixels a cell", "1セルを16ピクセルに", "", { web: "6" }),
  zoom32: bind("32 pixels a cell", "1セルを32ピクセルに", "", { web: "3" }),
  fit: bind("Fit the pattern", "全体を表示", "F"),
  fitSelection: bind("Fit the selection", "選択範囲を表示", "Shift+F"),
  follow: bind("Follow the pattern", "パターンを追いかける", "T"),
  grid: bind("Grid lines", "グリッド線", "", { web: "L" }),
  present: bind("Present", "全画面で見せる", "", { web: "Shift+P" }),
  trail: bind("Trail", "軌跡", "Shift+T"),
  ghost: bind("Ghost of a later generation", "先の世代を重ねて表示", "Shift+G"),
};

const EDIT = {
  drawTool: bind("Draw", "描く", "D F2"),
  pickTool: bind("Inspect", "調べる", "E F3"),
  selectTool: bind("Select", "選択", "M F4"),
  panTool: bind("Pan", "画面を動かす", "", { web: "P F5" }),
  cursor: bind("Cell cursor", "セルカーソル", "", { web: "C" }),
  undo: bind("Undo", "元に戻す", "Z", { web: "Ctrl+Z" }),
  redo: bind("Redo", "やり直す", "Shift+Z", { web: "Ctrl+Shift+Z Ctrl+Y" }),
  cut: bind("Cut", "切り取り", "Ctrl+X"),
  copy: bind("Copy", "コピー", "", { web: "Ctrl+C", terminal: "C" }),
  paste: bind("Paste", "貼り付け", "V", { web: "Ctrl+V" }),
  pasteMode: bind("Paste mode: or, xor, copy", "貼り付け方 (OR・XOR・上書き)", "Shift+M"),
  pasteAnchor: bind("Hold a paste by its next corner", "貼り付けるときに持つ位置", "", { web: "Shift+L" }),
  selectAll: bind("Select all", "すべて選択", "A", { web: "Ctrl+A" }),
  deselect: bind("Deselect", "選択を解除", "K", { web: "Ctrl+K" }),
  shrinkSelection: bind("Shrink the selection", "選択範囲をセルに合わせる", "S Shift+A"),
  eraseInside: bind("Clear the selection", "選択範囲を消す", "Delete"),
  eraseOutside: bind("Clear outside the selection", "選択範囲の外を消す", "Shift+Delete"),
  rotateRight: bind("Rotate right", "右に回転", ">"),
  rotateLeft: bind("Rotate left", "左に回転", "<"),
  flipX: bind("Flip left to right", "左右反転", "X Alt+X"),
  flipY: bind("Flip top to bottom", "上下反転", "Y Alt+Y"),
  advanceInside: bind("Advance the selection", "選択範囲だけ1世代進める", ". Ctrl+Space"),
  advanceOutside: bind("Advance outside the selection", "選択範囲の外だけ1世代進める", ",", {
    web: "Shift+Space",
  }),
  randomFill: bind("Random fill", "ランダムに埋める", "%"),
  clear: bind("Clear the board", "盤面を消す", "Shift+C"),
};

const OTHER = {
  patterns: bind("Patterns", "パターン集", "/"),
  rule: bind("Change the rule", "ルールを変える", "U"),
  board: bind("Change the board", "盤面を変える", "Shift+U"),
  identify: bind("Identify", "パターンを判定", "F6 Shift+I"),
  census: bind("Census", "物体を数える", "#"),
  neighbours: bind("Neighbour counts", "隣のセルの数", "", { web: "N" }),
  info: bind("About this pattern", "パターンの情報", "I"),
  open: bind("Open", "開く", "O Ctrl+O"),
  openClipboard: bind("Open the clipboard", "クリップボードから開く", "", { web: "Ctrl+Shift+O" }),
  save: bind("Save", "保存", "Ctrl+S", { terminal: "W" }),
  help: bind("Keys", "キー操作", "? H"),
  redraw: bind("Draw the screen again", "画面を描き直す", "", { terminal: "Ctrl+L" }),
  quit: bind("Quit", "終了", "", { terminal: "Q Ctrl+C" }),
  suspend: bind("Suspend", "一時中断", "", { terminal: "Ctrl+Z" }),
};

const BINDINGS = { ...RUN, ...VIEW, ...EDIT, ...OTHER };

export type Action = keyof typeof BINDINGS;

const GROUPS: readonly [Text, Record<string, Binding>][] = [
  [{ en: "Run", ja: "実行" }, RUN],
  [{ en: "View", ja: "表示" }, VIEW],
  [{ en: "Edit", ja: "編集" }, EDIT],
  [{ en: "More", ja: "その他" }, OTHER],
];

/** A Japanese keyboard has ¥ where others have a backslash. */
const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", "¥": "\\" };

function spell({ key, ctrl, shift, alt }: KeyPress): string {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // Which symbols need Shift depends on the keyboard. A terminal reports it for a letter only by its case.
  const shifted = /^[A-Z]/.test(name) && (shift ?? /^[A-Z]$/.test(key));
  return [ctrl && "Ctrl", alt && "Alt", shifted && "Shift", name].filter(Boolean).join("+");
}

/** The arrow keys are not here: they move the view, the cursor or the selection, as the front end sees fit. */
export function actionForKey(press: KeyPress, frontEnd: FrontEnd): Action | undefined {
  const spelling = spell(press);
  return (Object.keys(BINDINGS) as Action[]).find((action) =>
    BINDINGS[action].keys[frontEnd].includes(spelling),
  );
}

export interface KeyGroup {
  readonly title: Text;
  readonly rows: readonly { action: Action; keys: readonly string[]; text: Text }[];
}

/** The `?` sheet. */
export function keySheet(frontEnd: FrontEnd): KeyGroup[] {
  return GROUPS.map(([title, bindings]) => ({
    title,
    rows: Object.entries(bindings)
      .map(([action, { keys, text }]) => ({ action: action as Action, keys: keys[frontEnd], text }))
      .filter(({ keys }) => keys.length > 0),
  }));
}
