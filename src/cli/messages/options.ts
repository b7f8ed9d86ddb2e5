import type { Text } from "../../core/language.ts";
import { DEFAULT_MEMORY } from "../../core/limits.ts";
import type { Messages } from "../../terminal/locale.ts";

export const OPTIONS = {
  pattern: {
    en: "a file, - for standard input, a catalogue name (glider), RLE in quotes, an apgcode (xq4_153) or soup:SEED",
    ja: "ファイル、標準入力なら -、カタログの名前 (glider)、引用符で囲んだ RLE、apgcode (xq4_153)、または soup:シード",
  },
  patterns: (one: Text): Text => ({
    en: `${one.en}; or several of these, or a folder`,
    ja: `${one.ja}。複数の指定やフォルダーも可`,
  }),
  all: {
    en: "take every pattern of a text or a zip, not only the first",
    ja: "テキストや zip の中のパターンを、最初の1つだけでなくすべて使う",
  },
  patternGroup: { en: "Pattern and board:", ja: "パターンと盤面:" },
  rule: {
    en: "run under this rule, such as B36/S23, HighLife, B3/S23:T20,20 or a .rule file",
    ja: "このルールで動かす (B36/S23、HighLife、B3/S23:T20,20、.rule ファイルなど)",
  },
  rules: {
    en: "look for .rule files in this folder, and then in LIFEGAME_RULES; may be repeated",
    ja: ".rule ファイルを探すフォルダー (複数可)。その次に LIFEGAME_RULES を探す",
  },
  size: { en: "a board of this size, such as 50x20", ja: "この大きさの盤面にする (50x20 など)" },
  edges: {
    en: "the board's edges: wrap (the default), dead, or none for the infinite plane",
    ja: "盤面の端: wrap はつながる (既定)、dead は壁、none は無限平面",
  },
  random: {
    en: "start from random cells; half are alive, or a share such as 0.3 or 30%",
    ja: "ランダムなセルから始める。密度は 0.3 や 30% のように指定 (既定: 半分)",
  },
  seed: { en: "the same seed gives the same random cells", ja: "シードが同じなら、同じ配置になる" },
  pick: {
    en: "which of several patterns: its number, or its file in a zip",
    ja: "複数あるパターンのどれを使うか。番号か、zip の中のファイル名",
  },
  live: {
    en: "the symbol of a picture's live cells; for a PNG, dark or light",
    ja: "図の中で生きたセルを表す記号。PNG では dark か light",
  },
  ignoreScript: {
    en: "ignore LifeViewer commands that change cells",
    ja: "セルを変更する LifeViewer のコマンドを無視する",
  },
  readAs: {
    en: "what two columns of numbers are: picture, positions or size-and-positions",
    ja: "2 列の数の読み方: picture (図)、positions (座標)、size-and-positions (大きさと座標)",
  },
  engineGroup: { en: "Engine:", ja: "エンジン:" },
  engine: {
    en: "auto (the default), grid, tiles or hashlife",
    ja: "auto (既定)、grid、tiles、hashlife のいずれか",
  },
  threads: { en: "the most threads to use (default: one a core)", ja: "スレッド数の上限 (既定: コア数)" },
  memory: {
    en: `the memory cap in megabytes (default: ${DEFAULT_MEMORY})`,
    ja: `メモリの上限、MB 単位 (既定: ${DEFAULT_MEMORY})`,
  },
  json: { en: "print one JSON object", ja: "結果を 1 個の JSON オブジェクトで出力する" },
  badValue: (flag: string, value: string, expected: Text): Text => ({
    en: `${flag} takes ${expected.en}, not "${value}".`,
    ja: `${flag} に「${value}」は使えません。${expected.ja}を指定してください。`,
  }),
} satisfies Messages;

/** What an option takes, to follow "--option takes". */
export const EXPECTED = {
  wholeNumber: (least: number, most: number): Text =>
    most === Number.MAX_SAFE_INTEGER
      ? { en: `a whole number from ${least} up`, ja: `${least} 以上の整数` }
      : { en: `a whole number from ${least} to ${most}`, ja: `${least} から ${most} までの整数` },
  oneOf: (words: readonly string[]): Text => ({
    en: `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`,
    ja: `${words.join("、")} のいずれか`,
  }),
  size: (most: number): Text => ({
    en: `a width and a height from 1 to ${most}, such as 50x20`,
    ja: `50x20 のように、1 から ${most} までの幅と高さ`,
  }),
  rectangle: {
    en: "the top-left cell, a width and a height, such as -10,-5,40,30",
    ja: "左上のセルの位置と幅と高さ (-10,-5,40,30 など)",
  },
  density: { en: "a density such as 0.3 or 30%", ja: "0.3 や 30% のような密度" },
} satisfies Messages;

export const LOADING = {
  noPattern: {
    en: "Name a pattern: a file, - for standard input, a catalogue name such as glider, or --random.",
    ja: "パターンを指定してください。ファイル、標準入力なら -、glider などのカタログの名前、または --random が使えます。",
  },
  patternAndRandom: {
    en: "--random takes the place of a pattern: give one or the other.",
    ja: "--random はパターンの代わりに使います。どちらか一方だけを指定してください。",
  },
  seedWithoutRandom: { en: "--seed needs --random.", ja: "--seed は --random と一緒に指定してください。" },
  edgesWithoutSize: {
    en: "--edges needs --size, such as --size 50x20.",
    ja: "--edges は --size 50x20 などと一緒に指定してください。",
  },
  sizeWithoutEdges: {
    en: "The infinite plane has no size: with --edges none, --size is only for --random.",
    ja: "無限平面に大きさはありません。--edges none のとき、--size は --random 専用です。",
  },
  twoBoards: {
    en: "The rule's suffix already names a board: leave out --size and --edges, or the suffix.",
    ja: "ルールの末尾で盤面が指定されています。--size と --edges か、ルールの末尾のどちらかを外してください。",
  },
  noRulesFolder: (path: string): Text => ({
    en: `--rules takes a folder, and ${path} is not one. To run under one file, use --rule.`,
    ja: `--rules にはフォルダーを指定します。${path} はフォルダーではありません。ファイルを 1 つ使うには --rule を指定してください。`,
  }),
  inFile: (path: string, text: Text): Text => ({ en: `${path}: ${text.en}`, ja: `${path}: ${text.ja}` }),
} satisfies Messages;
