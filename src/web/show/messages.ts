import type { Text } from "../../core/language.ts";
import type { Colouring, Theme } from "../../render/themes.ts";

export const THEME_NAMES: Readonly<Record<Theme, Text>> = {
  light: { en: "Light", ja: "ライト" },
  dark: { en: "Dark", ja: "ダーク" },
  paper: { en: "Paper", ja: "和紙" },
  ocean: { en: "Ocean", ja: "深海" },
  ember: { en: "Ember", ja: "残り火" },
};

export const COLOURING_NAMES: Readonly<Record<Colouring, Text>> = {
  state: { en: "Plain", ja: "ふつう" },
  age: { en: "Age", ja: "年齢" },
  change: { en: "Births, deaths", ja: "誕生と死" },
};

export const COLOURS = {
  title: { en: "Colours", ja: "配色" },
  colouring: { en: "Colour cells by", ja: "セルの色分け" },
  newborn: { en: "Just born", ja: "生まれたて" },
  older: { en: "Older", ja: "少し年上" },
  old: { en: "32 generations or more", ja: "32世代以上" },
  survived: { en: "Survived", ja: "生き残った" },
  died: { en: "Died, fading", ja: "死んだ (薄れていく)" },
  unknown: { en: "Drawn, or not known yet", ja: "描いたセル・まだ不明" },
  speedLimit: {
    en: "Above 60 generations a second, cells are plain until you pause.",
    ja: "毎秒60世代より速いあいだは色分けされません。一時停止すると色が付きます。",
  },
  ownColours: {
    en: "This rule keeps its own colours. Ages are for rules with two states and a dead background.",
    ja: "このルールでは色分けできません。状態が2つで、背景が点滅しないルール用です。",
  },
  zoomIn: {
    en: "Zoom in until a cell fills a pixel to see these colours.",
    ja: "1セルが1ピクセル以上になるまで拡大すると色が付きます。",
  },
} satisfies Record<string, Text>;

export const PRESENTING = {
  controls: { en: "Presentation", ja: "プレゼンテーション" },
  leave: { en: "Stop presenting", ja: "全画面表示をやめる" },
} satisfies Record<string, Text>;

export const PICTURES = {
  title: { en: "Download a picture or a video", ja: "画像・動画をダウンロード" },
  help: {
    en: "A GIF is one whole period, and a video repeats it. Both follow a spaceship.",
    ja: "GIF はちょうど1周期分で、動画はそれをくり返します。宇宙船なら追いかけます。",
  },
  more: { en: "Grid, size and speed", ja: "グリッド・大きさ・速さ" },
  counter: { en: "Generation counter", ja: "世代数を表示" },
  crop: { en: "Crop to", ja: "範囲" },
  pattern: { en: "Pattern", ja: "パターン全体" },
  view: { en: "View", ja: "今の画面" },
  selection: { en: "Selection", ja: "選択範囲" },
  pixels: { en: "Size in pixels", ja: "大きさ (ピクセル)" },
  generations: { en: "Generations", ja: "世代数" },
  rate: { en: "Generations a second", ja: "毎秒の世代数" },
  automatic: { en: "Automatic", ja: "自動" },
  badPixels: {
    en: "Write the size as width x height, such as 1920x1080.",
    ja: "大きさは 1920x1080 のように「幅x高さ」で入力してください。",
  },
  videoFailed: {
    en: "The browser could not finish the video. Try a smaller size, or the other format.",
    ja: "ブラウザーが動画を作れませんでした。サイズを小さくするか、別の形式をお試しください。",
  },
} satisfies Record<string, Text>;

export const badGenerations = (most: string): Text => ({
  en: `At this speed, the generations must be a whole number from 1 to ${most}.`,
  ja: `この速さでは、世代数は 1 から ${most} までの整数にしてください。`,
});

export const noEncoder = (format: string, width: number, height: number): Text => ({
  en: `This browser cannot make ${format} video of ${width}×${height} pixels. Try another format or size.`,
  ja: `このブラウザーでは ${width}×${height} ピクセルの ${format} 動画を作れません。別の形式かサイズをお試しください。`,
});
