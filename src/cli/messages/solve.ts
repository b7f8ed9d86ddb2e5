import type { Text } from "../../core/language.ts";
import { counted, grouped } from "../../core/numbers.ts";
import type { CommandExample } from "./program.ts";

export const SOLVE = {
  description: {
    en: "Run a pattern backwards, or find an oscillator or a spaceship",
    ja: "パターンの世代をさかのぼる。振動子や宇宙船も探す",
  },
  parent: {
    en: "Find a pattern that becomes exactly this one",
    ja: "ちょうどこの形になるパターン (親) を探す",
  },
  periodic: {
    en: "Find an oscillator or a spaceship that fits in a box",
    ja: "枠に収まる振動子や宇宙船を探す",
  },
  complete: {
    en: "Fill in the ? cells of a picture so that it is still, or oscillates",
    ja: "図の ? のセルを埋めて、固定物体か振動子にする",
  },
  generations: { en: "how many generations back (default: 1)", ja: "さかのぼる世代数 (既定: 1)" },
  margin: {
    en: "how far the parent may reach beyond the pattern's box (default: one more than -g)",
    ja: "親がパターンの外枠からはみ出してよい幅 (既定: -g より 1 大きい数)",
  },
  part: {
    en: "run only this rectangle backwards, and leave the cells around it as they are",
    ja: "この長方形の中だけさかのぼり、まわりのセルはそのままにする",
  },
  box: { en: "the box that holds every phase, such as 7x7", ja: "すべての位相が収まる枠 (7x7 など)" },
  period: { en: "its exact period", ja: "ちょうどの周期" },
  move: {
    en: "how far it moves in a period, right and down, such as 0,1",
    ja: "1 周期に右と下へ動く距離 (0,1 など)",
  },
  symmetry: {
    en: "C2, C4, D2, D4 or D8, or a name of Catagolue's such as D2_+1",
    ja: "対称性。C2、C4、D2、D4、D8、または D2_+1 などの Catagolue の名前",
  },
  picture: {
    en: "O is live, . is dead and ? is unknown: a file, - for standard input, or rows in quotes with / between them",
    ja: "O は生、. は死、? は未定。ファイル、標準入力なら -、または行を / で区切って引用符で囲んだもの",
  },
  completePeriod: {
    en: "its exact period (default: 1, a still life)",
    ja: "ちょうどの周期 (既定: 1、固定物体)",
  },
  fewest: {
    en: "go on until no answer has fewer cells; Ctrl+C keeps the best so far",
    ja: "セルが最少になるまで続ける。Ctrl+C でそこまでの最良の答えを出す",
  },
  unlike: {
    en: "differ from this answer by more than a shift, turn or phase; may be repeated",
    ja: "この答えとは、位置・向き・位相以外でも違うものを探す (複数可)",
  },
  timeout: { en: "give up after this long (default: never)", ja: "この秒数で中止する (既定: 中止しない)" },
  threads: {
    en: "how many ways to try at once (default: one for each core, up to 8)",
    ja: "同時に試す探し方の数 (既定: コアの数、最大 8)",
  },
  seed: { en: "another seed may find another answer", ja: "シードを変えると、別の答えが見つかることがある" },
  expectedMove: (most: number): Text => ({
    en: `two whole numbers from -${most} to ${most}, such as 0,1`,
    ja: `0,1 のように、-${most} から ${most} までの整数 2 つ`,
  }),
  expectedSeconds: { en: "a number of seconds, such as 60 or 0.5", ja: "60 や 0.5 のような秒数" },
  cells: (population: bigint, isFewest: boolean): Text => ({
    en: `${counted(population, "cell")}. ${isFewest ? "Proved: no answer has fewer." : "There may be an answer with fewer."}`,
    ja: `${grouped(population)} セルです。${isFewest ? "これが最少だと証明されました。" : "もっと少ない答えがあるかもしれません。"}`,
  }),
  examples: {
    parent: [
      [
        "lifegame solve parent pulsar -g 2",
        { en: "What is a pulsar two generations later", ja: "2 世代後にパルサーになるもの" },
      ],
    ],
    periodic: [
      [
        "lifegame solve periodic --box 5x5 --period 4 --move 1,1 --fewest",
        { en: "Discover the glider", ja: "グライダーを発見する" },
      ],
      [
        "lifegame solve periodic --box 4x4 --period 2 --unlike blinker",
        { en: "An oscillator other than the blinker", ja: "ブリンカー以外の振動子" },
      ],
    ],
    complete: [
      [
        "lifegame solve complete 'OO???/O.???/?????/?????' --fewest",
        { en: "The smallest still life with this corner", ja: "この角を持つ最小の固定物体" },
      ],
    ],
  } satisfies Record<string, CommandExample[]>,
};
