import type { Text } from "../core/language.ts";
import { counted, grouped } from "../core/numbers.ts";
import { briefName } from "../rules/names.ts";
import type { Rule } from "../rules/rule.ts";

export const badNumber = (option: string, value: number, least: number, most: number): Text => ({
  en: `The ${option} of a picture must be from ${least} to ${grouped(most)}, not ${value}.`,
  ja: `画像の ${option} は ${least} から ${grouped(most)} までにしてください (指定された値: ${value})。`,
});

export const tooManyPixels = (side: number, area: number): Text => ({
  en: `The picture would pass the limit of ${grouped(side)} pixels a side or ${grouped(area)} in all. Choose a smaller scale or size.`,
  ja: `画像が上限 (1辺 ${grouped(side)} ピクセル、合計 ${grouped(area)} ピクセル) を超えます。倍率か大きさを下げてください。`,
});

export const tooLongAnimation = (frames: number, width: number, height: number): Text => ({
  en: `${grouped(frames)} frames of ${width}×${height} pixels are too much for one file. Choose fewer frames or a smaller picture.`,
  ja: `${width}×${height} ピクセルで ${grouped(frames)} フレームは、1つのファイルには多すぎます。フレーム数か大きさを下げてください。`,
});

export const tooManyShapes = (shapes: number): Text => ({
  en: `The SVG would have more than ${grouped(shapes)} shapes. Choose PNG, or a smaller scale.`,
  ja: `SVG の図形が${grouped(shapes)}個を超えます。PNG にするか、倍率を下げてください。`,
});

export const cellCount = (cells: number | bigint): Text => ({
  en: counted(cells, "cell"),
  ja: `${grouped(cells)} セル`,
});

export const generationCaption = (generation: bigint): Text => ({
  en: `Generation ${grouped(generation)}`,
  ja: `第${grouped(generation)}世代`,
});

export const noAges = (rule: Rule): Text => ({
  en: `${briefName(rule).en} keeps its own colours. Colouring by age or change is for rules with two states and a dead background.`,
  ja: `${briefName(rule).ja} では色分けできません。年齢や変化での色分けは、状態が2つで背景が点滅しないルール用です。`,
});

export const mapOrColour: Text = {
  en: "A map has colours of its own. Choose either a map, or colouring by age or change.",
  ja: "マップには専用の色があります。マップか、年齢や変化での色分けか、どちらかを選んでください。",
};

export const tooFewPixels = (width: number, height: number): Text => ({
  en: `${width}×${height} pixels leave no room for the cells beside the words. Choose a larger size.`,
  ja: `${width}×${height} ピクセルでは、文字のほかにセルを描く場所がありません。もっと大きくしてください。`,
});

export const noMap: Text = {
  en: "A map needs a pattern that is an oscillator or a still life as a whole, and small enough to be measured.",
  ja: "マップを描けるのは、全体が振動子か固定物体で、測定できる大きさのパターンだけです。",
};

export const stillOnly: Text = {
  en: "A map or a contact sheet does not move. Choose PNG or SVG.",
  ja: "マップと一覧画像は静止画です。PNG か SVG を選んでください。",
};

export const notForSheet = (option: string): Text => ({
  en: `The option "${option}" is for one pattern, not for a contact sheet of many.`,
  ja: `オプション「${option}」はパターンが1つのとき用で、一覧画像には使えません。`,
});

export const emptySheet: Text = {
  en: "There is nothing to draw on the contact sheet.",
  ja: "一覧画像に描けるものがありません。",
};

export const tooManyForSheet = (most: number): Text => ({
  en: `A contact sheet holds up to ${grouped(most)} patterns. Make several.`,
  ja: `一覧画像に入るパターンは ${grouped(most)} 個までです。何枚かに分けてください。`,
});

export const noLetter = (letter: string): Text => ({
  en: `"${letter}" cannot be written in cells. Use Latin letters, digits, punctuation or kana.`,
  ja: `「${letter}」はセルで書けません。ひらがな、カタカナ、英数字、記号が使えます。`,
});

export function drawnAsBoxes(letters: readonly string[]): Text {
  const some = letters.slice(0, 10).join(" ") + (letters.length > 10 ? " …" : "");
  return {
    en: `A PNG or a GIF shows these letters of the labels as boxes: ${some}. An SVG, or a picture from the app, has every letter.`,
    ja: `PNG と GIF では、ラベルの次の文字が四角になります: ${some}。SVG か、アプリで作る画像なら、どの文字も描けます。`,
  };
}

export const tooManyLetters = (most: number): Text => ({
  en: `Up to ${most} letters can be written in cells.`,
  ja: `セルで書けるのは ${most} 文字までです。`,
});
