import { grouped } from "../../core/numbers.ts";
import type { Messages } from "../../terminal/locale.ts";
import type { CommandExample } from "./program.ts";

export const RENDER = {
  description: {
    en: "Draw patterns as a PNG, an SVG or an animated GIF",
    ja: "パターンを PNG・SVG・GIF アニメーションにする",
  },
  output: {
    en: "the file to write; its ending chooses .png, .svg or .gif; - is standard output",
    ja: "書き出すファイル。拡張子 (.png、.svg、.gif) で形式が決まる。- なら標準出力",
  },
  to: {
    en: "the format, where no ending names it; without -o, writes to standard output",
    ja: "拡張子がないときの形式。-o がなければ標準出力に書く",
  },
  twoFormats: (format: string, file: string) => ({
    en: `--to ${format} does not suit the ending of ${file}.`,
    ja: `--to ${format} は ${file} の拡張子と合いません。`,
  }),
  notToTerminal: {
    en: "A terminal cannot show a PNG or a GIF. Give -o a file, or send the output to a file or a pipe.",
    ja: "端末には PNG や GIF を表示できません。-o にファイルを指定するか、出力をファイルかパイプに送ってください。",
  },
  map: {
    en: "colour an oscillator's cells by their own periods, or as rotor and stator",
    ja: "振動子のセルを周期ごとに、またはローターとステーターに色分けする",
  },
  columns: {
    en: "pictures side by side on a contact sheet of many patterns or of a search's finds",
    ja: "複数のパターンや探索結果の一覧画像で、横に並べる数",
  },
  findsLeftOut: (drawn: number, all: number) => ({
    en: `Drew ${grouped(drawn)} of ${grouped(all)} finds. A sheet holds the first 1,000 whose codes give their cells.`,
    ja: `${grouped(all)} 種類のうち ${grouped(drawn)} 種類を描きました。一覧画像に入るのは、コードから形が分かる最初の 1,000 種類です。`,
  }),
  outputExpected: {
    en: "a file ending in .png, .svg or .gif",
    ja: ".png、.svg、.gif のいずれかで終わるファイル名",
  },
  noOutput: {
    en: "Name the picture with -o, as in: lifegame render glider -o glider.gif",
    ja: "-o で画像のファイル名を指定してください。例: lifegame render glider -o glider.gif",
  },
  generations: { en: "advance this many generations first", ja: "先にこの世代数だけ進める" },
  scale: {
    en: "pixels a cell, or 1/16 for 16 cells a pixel (default: to suit the pattern)",
    ja: "1セルのピクセル数。1/16 なら1ピクセルに16セル (既定: パターンに合わせる)",
  },
  scaleExpected: (most: number) => ({
    en: `a number above 0 and up to ${most}, such as 8 or 1/16`,
    ja: `0 より大きく ${most} 以下の数 (8、1/16 など)`,
  }),
  noLabels: { en: "leave out labels and arrows", ja: "ラベルと矢印を描かない" },
  grid: { en: "draw lines between cells", ja: "セルの間に格子線を引く" },
  theme: (names: readonly string[]) => ({
    en: `the colours: ${names.join(", ")} (default: light)`,
    ja: `配色: ${names.join("、")} (既定: light)`,
  }),
  colour: {
    en: "colour cells by age, or by births and deaths, with fading trails; a still picture needs -g",
    ja: "セルを年齢、または誕生と死で色分けし、跡を残す。静止画には -g が必要",
  },
  counter: { en: "write the generation at the foot", ja: "下に世代数を書く" },
  pixels: {
    en: "the size of the picture, such as 1920x1080 (--size is that of the board)",
    ja: "画像の大きさ。例: 1920x1080 (--size は盤面の大きさ)",
  },
  crop: {
    en: "the cells to show: the top-left one, then the width and height",
    ja: "描く範囲。左上のセルの位置、幅、高さの順",
  },
  sizeIsBoard: (size: string) => ({
    en: `--size sets the board, in cells. For a picture of that size, write --pixels ${size}.`,
    ja: `--size は盤面の大きさ (セル数) です。画像の大きさなら --pixels ${size} と書いてください。`,
  }),
  gifGroup: { en: "GIF options:", ja: "GIF のオプション:" },
  frames: (usual: number) => ({
    en: `the number of frames (default: one period, or up to ${usual} if there is none)`,
    ja: `フレーム数 (既定: ちょうど1周期。周期がなければ最大 ${usual})`,
  }),
  step: {
    en: "generations from one frame to the next (default: 1)",
    ja: "1フレームで進める世代数 (既定: 1)",
  },
  delay: {
    en: "milliseconds a frame (default: shorter as there are more frames)",
    ja: "1フレームのミリ秒数 (既定: フレームが多いほど短い)",
  },
  gifOnly: (flag: string) => ({
    en: `--${flag} is for animations. Write a .gif file, or leave it out.`,
    ja: `--${flag} はアニメーション用です。.gif に書き出すか、このオプションを外してください。`,
  }),
  drawing: { en: "drawing", ja: "描画中" },
  examples: [
    ["lifegame render pulsar --grid -o pulsar.svg", { en: "A diagram with a grid", ja: "格子線付きの図" }],
    [
      "lifegame render copperhead -o copperhead.gif",
      { en: "One period, following the spaceship", ja: "宇宙船を追いかけながら1周期分" },
    ],
    [
      "lifegame render acorn -g 5206 --theme dark -o oak.png",
      { en: "What an acorn grows into", ja: "どんぐりが育った姿" },
    ],
    [
      "lifegame render acorn -g 900 --colour age --pixels 1920x1080 -o wall.png",
      { en: "A wallpaper, coloured by age", ja: "年齢で色分けした壁紙" },
    ],
    [
      "lifegame render toad --map period -o toad.png",
      { en: "Each cell by its own period", ja: "セルを周期ごとに色分けする" },
    ],
    [
      "lifegame render glider lwss gun.rle -o all.png",
      { en: "A contact sheet of many", ja: "複数のパターンの一覧画像" },
    ],
  ] satisfies CommandExample[],
} satisfies Messages;
