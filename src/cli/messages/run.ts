import type { Text } from "../../core/language.ts";
import { grouped, rounded } from "../../core/numbers.ts";
import type { Messages } from "../../terminal/locale.ts";
import type { CommandExample } from "./program.ts";

export const RUN = {
  description: {
    en: "Advance a pattern, or convert it, and write the result",
    ja: "パターンの世代を進めるか形式を変換して、結果を書き出す",
  },
  generations: {
    en: "how many generations, such as 1000, 1e9, 10^12 or 2^64 (default: 0)",
    ja: "進める世代数。1000、1e9、10^12、2^64 など (既定: 0)",
  },
  untilStable: {
    en: "stop where it dies out or settles; -g is then the limit",
    ja: "全滅するか安定した世代で止める。このとき -g は上限になる",
  },
  output: {
    en: "write to this file, in the format that its ending names; .gz compresses",
    ja: "このファイルに書き出す。形式は拡張子で決まり、.gz なら圧縮する",
  },
  to: {
    en: "rle (the default), cells, mc, life105, life106, apgcode, matrix or positions",
    ja: "rle (既定)、cells、mc、life105、life106、apgcode、matrix、positions のいずれか",
  },
  csv: { en: "print the population of each generation", ja: "世代ごとのセル数を CSV で出力する" },
  every: { en: "with --csv, a row for every n generations", ja: "--csv の行を n 世代ごとにする" },
  checkpoint: {
    en: "save to this file as it goes, and go on from there if it exists",
    ja: "途中経過をこのファイルに保存する。すでにあればそこから再開する",
  },
  examples: [
    ["lifegame run glider -g 4", { en: "Four generations, as RLE", ja: "4 世代進めて RLE で出力する" }],
    [
      "lifegame run acorn -g 10^12 -o far.mc.gz",
      {
        en: "A trillion generations, as compressed macrocell",
        ja: "1 兆世代進めて、圧縮した macrocell で保存する",
      },
    ],
    [
      "cat a.rle | lifegame run - --to cells",
      { en: "Convert to plaintext", ja: "プレーンテキストに変換する" },
    ],
    [
      "lifegame run acorn --until-stable --csv",
      { en: "Its population until it settles, for a plot", ja: "安定するまでのセル数をグラフ用に出力する" },
    ],
    [
      "lifegame run --random --size 512x512 -g 1000 --json",
      { en: "A soup on a wrapping board", ja: "端のつながった盤面でスープを動かす" },
    ],
  ] satisfies CommandExample[],
  stdoutIsTaken: {
    en: "With --json or --csv, stdout has no room for the pattern: give -o a file.",
    ja: "--json や --csv のときは、パターンを標準出力に書けません。-o にはファイルを指定してください。",
  },
  reportOrPattern: (kind: "json" | "csv"): Text => {
    const format = kind === "json" ? "matrix" : "positions";
    return {
      en: `-o writes the pattern, not what --${kind} prints. To keep that, use: --${kind} > FILE.${kind}. To write the pattern there, add --to ${format}.`,
      ja: `-o に書かれるのはパターンで、--${kind} の出力ではありません。出力を残すには --${kind} > ファイル.${kind} とし、パターンを書くには --to ${format} を付けてください。`,
    };
  },
  manyNeedJson: {
    en: "Several patterns or a folder need --json, and only one at a time can be written. A name with spaces needs quotes, and a number or an output file needs its option.",
    ja: "複数のパターンやフォルダーには --json が必要で、書き出しは1つずつしかできません。空白を含む名前は引用符で囲み、数や出力ファイルにはオプションを付けてください。",
  },
  everyWithoutCsv: { en: "--every needs --csv.", ja: "--every は --csv と一緒に指定してください。" },
  checkpointOfMany: {
    en: "--checkpoint is for one pattern.",
    ja: "--checkpoint はパターンが1つのときだけ使えます。",
  },
  checkpointNeedsSeed: {
    en: "With --checkpoint, --random needs --seed. The same command would otherwise start from other cells, and could not resume.",
    ja: "--checkpoint と --random を一緒に使うには --seed が必要です。シードがないと毎回違うセルから始まるため、再開できません。",
  },
  resuming: (generation: bigint): Text => ({
    en: `Resuming from generation ${grouped(generation)}.`,
    ja: `第${grouped(generation)}世代から再開します。`,
  }),
  /** `rate` is in generations a second. */
  progress(generation: bigint, rate: number, megabytes: number): Text {
    const speed = rate < 1e9 ? rounded(Number(rate.toPrecision(2))) : rate.toExponential(1).replace("+", "");
    return {
      en: `generation ${grouped(generation)}, ${speed}/s, ${grouped(megabytes)} MB`,
      ja: `第${grouped(generation)}世代、毎秒${speed}世代、${grouped(megabytes)} MB`,
    };
  },
  interrupted: (generation: bigint): Text => ({
    en: `Interrupted at generation ${grouped(generation)}.`,
    ja: `第${grouped(generation)}世代で中断しました。`,
  }),
  verdict: (fate: string): Text => ({ en: `${fate}.`, ja: `${fate}。` }),
} satisfies Messages;
