/** A small bitmap font, for words in cells and in pictures that are made with no browser. It has ASCII and katakana. */

/** Capitals are seven dots high, and tails hang two lower. */
export const FONT = { capHeight: 7, height: 9 };

/** Each letter's rows from the top, as digits in base 32 whose highest bit is the leftmost dot. */
const ROWS = `
  Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgnhhf Hhhhvhhh I7222227 J72222ic Khikokih Lggggggv Mhrllhhh
  Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllla Xhha4ahh Yhha4444 Zv1248gv
  a0061797 b88e999e c0078887 d1179997 e0069f87 f34e4444 g007999716 h88e9999 i1011111 j101111116 k889aca9 l2222221
  m00ullll n00e9999 o0069996 p00e999e88 q007999711 r0056444 s007861e t0272221 u0099997 v00hhaa4 w00hllla x00ha4ah
  y009999716 z00f248f 06999996 12622227 2691248f 36912196 41359f11 5f8e1196 6688e996 7f112244 86996996 96997116
  !1111101 "55 #aavavaa $4fke5u4 %op248j3 &cik8lid '11 (1222221 )2111112 *0lele +044v44 ,00000112 -0007 .0000001
  /1122244 :0010001 ;00100112 <012421 =00f0f >042124 ?6912202 @ehnlngf [3222223 \\4422211 ]3111113 ^25 _0000000f \`21
  {1224221 |11111111 }4221224 ~008l2 ×0ha4ah –000f \u309955 \u309a757`;

/** These are all five dots wide. The two voicing marks, which follow their letter, are above. */
const KANA_ROWS = `
  アv156448 イ124ck44 ウ4vhh124 エ0v4444v オ2v26ai2 カ8v9999i キ4v44v44 クf9h1248 ケ8fi2224 コ0v1111v
  サavaa248 シo1p112s ス0v124ah セ8v9a887 ソhh9122c タf9l3248 チ2s4v448 ツlll1248 テe0v4448 ト88ca988
  ナ44v448g ニ0e0000v ヌv1a4ag0 ネ4v24el4 ノ222248g ハ0aaahhh ヒggvgggf フv11122c ヘ08k2110 ホ4v44ll4
  マv11a420 ミe0e0s21 ム448ahv1 メ11a4ag0 モv8v8887 ヤ8v9a888 ユ0e2222v ヨv11v11v ラe0v1124 リiiii248
  ル4kkllm0 レgggikog ロ0vhhhhv ワvhh1124 ヲv1v1248 ン0o0112s ー000v ・0004 、000084 。000eae
  ァ00f1648 ィ0012622 ゥ004v126 ェ000e44v ォ002f6a2 ャ008v9a8 ュ000c44u ョ00e2e2e ッ000ll26`;
const KANA_WIDTH = 5;

interface Glyph {
  readonly width: number;
  readonly rows: readonly number[];
}

/** Without a `width`, each letter is as wide as its widest row. */
function readGlyphs(table: string, width?: number): [string, Glyph][] {
  return table
    .trim()
    .split(/\s+/)
    .map(([letter, ...digits]) => {
      const rows = digits.map((digit) => Number.parseInt(digit, 32));
      return [letter, { width: width ?? Math.max(...rows).toString(2).length, rows }];
    });
}

const GLYPHS = new Map<string, Glyph>([
  [" ", { width: 2, rows: [] }],
  ...readGlyphs(ROWS),
  ...readGlyphs(KANA_ROWS, KANA_WIDTH),
]);

/** A box stands for any other letter. It is as wide as a Japanese letter of an SVG. */
const MISSING: Glyph = { width: 7, rows: [127, 65, 65, 65, 65, 65, 127] };

/** The letters that are drawn for a text: hiragana become katakana, quotes are straight, and accents are left out. */
const lettersOf = (text: string): string[] => [
  ...text
    .normalize("NFKD")
    .replace(/(?![\u3099\u309a])\p{M}/gu, "")
    .replace(/[ぁ-ゖ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x60))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s/g, " "),
];

const glyphsOf = (text: string): Glyph[] => lettersOf(text).map((letter) => GLYPHS.get(letter) ?? MISSING);

/** The letters of a text that would be drawn as boxes, each once. */
export const missingLetters = (text: string): string[] =>
  [...new Set(lettersOf(text))].filter((letter) => !GLYPHS.has(letter));

export const hasGlyphsFor = (text: string): boolean => missingLetters(text).length === 0;

/** In dots, with the gap that follows each letter. */
export const widthOfText = (text: string): number =>
  glyphsOf(text).reduce((sum, { width }) => sum + width + 1, 0);

/** The width that a text may take in this font or in an SVG's, whose kana are wider than ours. */
export const roomForText = (text: string): number =>
  [...text].reduce(
    (sum, letter) =>
      sum + Math.max(widthOfText(letter), /[\u3000-\u30ff]/.test(letter) ? MISSING.width + 1 : 0),
    0,
  );

/** Visits each dot of a line of text, counted from its top-left corner. */
export function forEachDot(text: string, visit: (x: number, y: number) => void): void {
  let left = 0;
  for (const { width, rows } of glyphsOf(text)) {
    for (const [y, bits] of rows.entries())
      for (let x = 0; x < width; x++) if ((bits >> (width - 1 - x)) & 1) visit(left + x, y);
    left += width + 1;
  }
}

/** Breaks text into lines of at most `width` dots, between words where it can. What does not fit ends in "…". */
export function wrapText(text: string, width: number, mostLines: number): string[] {
  const lines: string[] = [];
  // No line holds more letters than dots.
  let rest = [
    ...text
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, width * mostLines),
  ];
  while (rest.length > 0) {
    const fits = (letters: readonly string[], end = "") => roomForText(letters.join("") + end) <= width;
    if (fits(rest)) return [...lines, rest.join("")];
    const end = lines.length === mostLines - 1 ? "…" : "";
    let length = 1;
    while (fits(rest.slice(0, length + 1), end)) length++;
    if (end) return [...lines, rest.slice(0, length).join("").trimEnd() + end];
    const space = rest.lastIndexOf(" ", length);
    lines.push(rest.slice(0, space > 0 ? space : length).join(""));
    rest = rest.slice(space > 0 ? space + 1 : length);
  }
  return lines;
}
