import type { Text } from "../core/language.ts";

const LONGEST_SHOWN = 40;

/** A wrong value, briefly, as JavaScript would write it. */
function show(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.length === 0 ? "[]" : "[…]";
  const kind = value.constructor?.name ?? "Object";
  return kind === "Object" ? `{${Object.keys(value).slice(0, 4).join(", ")}}` : kind;
}

export const wrongArgument = (name: string, expected: Text, value: unknown): Text => ({
  en: `${name} must be ${expected.en}, not ${show(value)}.`,
  ja: `${name} には${expected.ja}を指定してください（指定された値: ${show(value)}）。`,
});

export const EXPECTED = {
  text: { en: "a string", ja: "文字列" },
  textOrBytes: { en: "a string or bytes", ja: "文字列かバイト列" },
  boolean: { en: "true or false", ja: "真偽値" },
  function: { en: "a function", ja: "関数" },
  object: { en: "an object", ja: "オブジェクト" },
  list: { en: "an array", ja: "配列" },
  signal: { en: "an AbortSignal", ja: "中断用の AbortSignal " },
  number: { en: "a number", ja: "数値" },
  integer: {
    en: "a whole number (past 2^53, a bigint)",
    ja: "整数（2^53 を超える場合は bigint）",
  },
  notNegative: { en: "0 or more", ja: "負でない数" },
  range: (least: number, most: number): Text => ({
    en: `from ${least} to ${most}`,
    ja: `範囲 ${least}〜${most} の数`,
  }),
  oneOf: (words: readonly string[]): Text => ({
    en: `one of ${words.map(show).join(", ")}`,
    ja: `次のいずれか（${words.map(show).join("、")}）`,
  }),
  pattern: { en: "a Pattern, such as parse(text) returns", ja: "パターン（parse(text) などの戻り値）" },
  rule: {
    en: 'a rule, such as "B36/S23" or what parseRule returns',
    ja: 'ルール（"B36/S23" や parseRule の戻り値）',
  },
  topology: {
    en: 'a topology, such as parseRule("B3/S23:T20,20").topology',
    ja: 'トポロジー（parseRule("B3/S23:T20,20").topology など）',
  },
  bounds: { en: "a rectangle { x, y, width, height }", ja: "長方形 { x, y, width, height } " },
  cells: { en: "a list of cells, such as [[0, 0], [1, 0]]", ja: "セルの並び（[[0, 0], [1, 0]] など）" },
  cell: { en: "[x, y] or [x, y, state]", ja: "配列 [x, y] か [x, y, state] " },
  universe: { en: "a Universe", ja: "宇宙（Universe）" },
  snapshot: { en: "a snapshot that has not been released", ja: "解放していないスナップショット" },
  entry: {
    en: "an entry of the catalogue, such as findEntry(name) returns for a name that it knows",
    ja: "カタログの項目（findEntry(name) が見つけたもの）",
  },
};

export const misspeltOption = (given: string, meant: string): Text => ({
  en: `There is no ${given}. Did you mean ${meant}?`,
  ja: `${given} というオプションはありません。${meant} のことですか?`,
});

export const twoBoards = (name: string): Text => ({
  en: `${name} names one board in its rule and another as its topology. Give only one.`,
  ja: `${name} のルールとトポロジーに別々の盤面が指定されています。どちらか一方にしてください。`,
});

export const otherStates = (name: string, rule: string): Text => ({
  en: `The cells of ${name} were not made for the states of ${rule}. Change a rule with withRule(pattern, rule).`,
  ja: `${name} のセルは ${rule} の状態数に合っていません。ルールは withRule(pattern, rule) で変更してください。`,
});

export const releasedSnapshot: Text = {
  en: "This snapshot has been released, so its cells can no longer be read.",
  ja: "このスナップショットは解放済みのため、セルを読み取れません。",
};
