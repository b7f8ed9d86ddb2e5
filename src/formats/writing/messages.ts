/** Why a format or a file name will not do. */

import type { Text } from "../../core/language.ts";
import { grouped } from "../../core/numbers.ts";
import { excerpt } from "../../rules/excerpt.ts";
import { briefName } from "../../rules/names.ts";
import type { Rule } from "../../rules/rule.ts";

const KEEPERS: Text = {
  en: "Write it as RLE (.rle) or macrocell (.mc).",
  ja: "RLE（.rle）か macrocell（.mc）で書き出してください。",
};

export const losesRule = (format: string, rule: string): Text => ({
  en: `The ${format} format cannot hold the rule ${excerpt(rule)}: the pattern would open as Life on the infinite plane. ${KEEPERS.en}`,
  ja: `${format} 形式にはルール ${excerpt(rule)} を記録できず、無限平面のライフゲームとして開かれてしまいます。${KEEPERS.ja}`,
});

export const losesStates = (format: string, rule: Rule): Text => ({
  en: `${format} has two states, and the rule ${briefName(rule).en} has ${rule.states}. ${KEEPERS.en}`,
  ja: `${format} の状態は2つだけですが、ルール ${briefName(rule).ja} の状態は ${rule.states} 個あります。${KEEPERS.ja}`,
});

export const losesParity = (format: string, rule: Rule): Text => ({
  en: `${format} cannot hold the generation, and under ${briefName(rule).en} an odd one runs differently. ${KEEPERS.en}`,
  ja: `${format} には世代数を記録できませんが、ルール ${briefName(rule).ja} では奇数世代の進み方が異なります。${KEEPERS.ja}`,
});

export const unknownFormat = (name: string, names: readonly string[]): Text => ({
  en: `Unknown format "${excerpt(name)}". The formats are ${names.join(", ")}.`,
  ja: `「${excerpt(name)}」という形式はありません。使える形式は ${names.join("、")} です。`,
});

export const pictureEnding = (ending: string): Text => ({
  en: `A ${ending} file is a picture, not a pattern. \`lifegame render\` draws PNG, GIF and SVG.`,
  ja: `${ending} は画像の拡張子で、パターンは保存できません。PNG、GIF、SVG は lifegame render で作れます。`,
});

export const unwrittenEnding = (ending: string): Text => ({
  en: `lifegame does not write ${ending} files. ${KEEPERS.en}`,
  ja: `lifegame は ${ending} ファイルを書き出せません。${KEEPERS.ja}`,
});

export const tooFarForGolly: Text = {
  en: "Golly misplaces cells beyond 2^31 in this format. For Golly, write it as macrocell (.mc).",
  ja: "この形式では、Golly は 2^31 より遠くのセルを正しい位置に置けません。Golly で開くには macrocell（.mc）で書き出してください。",
};

export const tooWideForGolly = (cells: number): Text => ({
  en: `Golly misreads rows of more than ${grouped(cells)} cells in this format. For Golly, write it as RLE (.rle).`,
  ja: `この形式では、Golly は ${grouped(cells)} セルより長い行を正しく読めません。Golly で開くには RLE（.rle）で書き出してください。`,
});

export const noMacrocellInGolly = (rule: Rule): Text => ({
  en: `Golly reads no macrocell under the rule ${briefName(rule).en}. For Golly, write it as RLE (.rle).`,
  ja: `Golly はルール ${briefName(rule).ja} の macrocell を読めません。Golly で開くには RLE（.rle）で書き出してください。`,
});

export const beyondGolly = (rule: Rule): Text => ({
  en: `Under the rule ${briefName(rule).en}, Golly reads no format that holds cells beyond 2^31.`,
  ja: `ルール ${briefName(rule).ja} では、2^31 より遠くのセルを Golly が読める形式はありません。`,
});
