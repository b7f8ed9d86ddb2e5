import type { Text } from "../core/language.ts";
import { grouped } from "../core/numbers.ts";
import { excerpt } from "../rules/excerpt.ts";
import { briefName } from "../rules/names.ts";
import type { Rule } from "../rules/rule.ts";

export const emptyInput: Text = {
  en: "There is no pattern: the text is empty.",
  ja: "内容が空で、パターンがありません。",
};

export const noPattern: Text = {
  en: "No pattern found. lifegame reads RLE and the other Life formats, apgcodes, pictures in two symbols, matrices, lists of positions, PNG and zip.",
  ja: "パターンが見つかりません。読み込めるのは RLE などのライフゲームの形式、apgcode、2種類の記号で描いた図、行列、座標のリスト、PNG、zip です。",
};

export const notText: Text = {
  en: "No pattern found: this is not UTF-8 text, PNG or zip. Save UTF-16 (Unicode) text as UTF-8, convert another kind of image to PNG, or unpack another kind of archive.",
  ja: "UTF-8 のテキストでも PNG でも zip でもないため、パターンが見つかりません。UTF-16（Unicode）のテキストは UTF-8 で保存し直し、ほかの画像は PNG に変換し、ほかの圧縮ファイルは展開してください。",
};

export const richText: Text = {
  en: "This is rich text (RTF). Save it again as plain text.",
  ja: "これはリッチテキスト（RTF）です。標準テキストで保存し直してください。",
};

export const checkpoint: Text = {
  en: "This is the checkpoint of a run or a search, not a pattern. To go on from it, repeat the command that made it.",
  ja: "これはパターンではなく、実行か探索のチェックポイントです。続きを進めるには、これを作ったコマンドをもう一度実行してください。",
};

export const cutShort: Text = {
  en: 'The RLE stops early, so it may be cut short. If it is whole, end it with "!".',
  ja: "RLE が途中で切れているようです。これで全部なら、末尾に「!」を付けてください。",
};

export const ruleFile: Text = {
  en: "This is a rule table (a .rule file), not a pattern. Open a pattern that names it, or choose it as the rule.",
  ja: "これはパターンではなくルールテーブル（.rule ファイル）です。このルールを使うパターンを開くか、ルールとして指定してください。",
};

export const unexpected = (character: string, format: string): Text => ({
  en: `"${excerpt(character)}" does not belong in ${format}.`,
  ja: `「${excerpt(character)}」は ${format} では使えない文字です。`,
});

export const badLine = (line: string, format: string): Text => ({
  en: `"${excerpt(line)}" is not a line of ${format}.`,
  ja: `「${excerpt(line)}」は ${format} の行として読めません。`,
});

export const badHeader: Text = {
  en: 'The RLE header should look like "x = 3, y = 3, rule = B3/S23".',
  ja: "RLE のヘッダーは「x = 3, y = 3, rule = B3/S23」のように書いてください。",
};

export const badPosition = (text: string): Text => ({
  en: `"${excerpt(text)}" is not a position: it needs two whole numbers.`,
  ja: `「${excerpt(text)}」は位置として読めません。整数が2つ必要です。`,
});

export const badGeneration = (text: string): Text => ({
  en: `"${excerpt(text)}" is not a generation: it must be a whole number.`,
  ja: `「${excerpt(text)}」は世代数として読めません。整数が必要です。`,
});

export const badBoard = (text: string): Text => ({
  en: `"${excerpt(text)}" is not a board size such as 80x60.`,
  ja: `「${excerpt(text)}」は盤面の大きさとして読めません。80x60 のように書いてください。`,
});

export const stateNotInRule = (state: number | string, rule: Rule): Text => ({
  en: `This cell has state ${excerpt(String(state))}, but the rule ${briefName(rule).en} has only states 0 to ${rule.states - 1}. Is the rule missing or wrong?`,
  ja: `このセルの状態は ${excerpt(String(state))} ですが、ルール ${briefName(rule).ja} の状態は 0 から ${rule.states - 1} までです。ルールの指定を確かめてください。`,
});

export const mcellGame = (game: string): Text => ({
  en: `a rule of MCell's family "${excerpt(game)}"`,
  ja: `MCell の「${excerpt(game)}」系のルール`,
});

export const undefinedNode = (node: number): Text => ({
  en: `Node ${node} is used before it is defined.`,
  ja: `ノード ${node} が定義される前に使われています。`,
});

export const wrongLevel = (node: number, level: number, parentLevel: number): Text => ({
  en: `Node ${node} has level ${level}, so it cannot be a quarter of a node of level ${parentLevel}.`,
  ja: `ノード ${node} はレベル ${level} なので、レベル ${parentLevel} のノードの子にはできません。`,
});

export const leafTooLarge: Text = {
  en: "A macrocell leaf has at most 8 rows of 8 cells.",
  ja: "macrocell の葉は 8×8 セルまでです。",
};

export const damagedGzip: Text = {
  en: "The gzip file is damaged or cut short.",
  ja: "gzip ファイルが壊れているか、途中で切れています。",
};

export const inputTooLarge = (megabytes: number): Text => ({
  en: `The file is larger than the limit of ${megabytes} MB.`,
  ja: `ファイルが上限の ${megabytes} MB を超えています。`,
});

export const gzipTooLarge = (megabytes: number): Text => ({
  en: `A gzip file of this size may unpack to ${megabytes} MB at most, and this one holds more. Use it without gzip, or as macrocell.`,
  ja: `この大きさの gzip ファイルは展開後 ${megabytes} MB までですが、それを超えています。gzip を使わないか、macrocell 形式にしてください。`,
});

export const tooManyNodes = (nodes: number): Text => ({
  en: `The macrocell file has more than ${grouped(nodes)} nodes.`,
  ja: `macrocell ファイルのノードが上限の ${grouped(nodes)} 個を超えています。`,
});

export const tooFar: Text = {
  en: "This is more than 2^52 cells away, the limit for listed cells. Macrocell reaches further.",
  ja: "セルを並べる形式の上限である 2^52 セルより遠くを指しています。macrocell 形式ならもっと遠くまで表せます。",
};

export const tooManyRows = (rows: number): Text => ({
  en: `The picture or list has more than ${grouped(rows)} rows. RLE and macrocell have no such limit.`,
  ja: `行数が上限の ${grouped(rows)} 行を超えています。RLE と macrocell 形式にはこの制限がありません。`,
});

export const noSuchPick = (pick: string, count: number): Text => ({
  en: `There is no pattern "${excerpt(pick)}": the input holds ${grouped(count)}, numbered from 1.`,
  ja: `「${excerpt(pick)}」というパターンはありません。入力にあるパターンは ${grouped(count)} 個で、番号は 1 から始まります。`,
});

export const xlifeInclude: Text = {
  en: "This file uses Xlife's named blocks and includes (#B, #E and #I), which lifegame does not read. Open it in Xlife and save it whole.",
  ja: "このファイルは Xlife の名前付きブロックとインクルード（#B、#E、#I）を使っており、lifegame では読めません。Xlife で開いて、全体を保存し直してください。",
};

export const tooManyOnLine = (count: number): Text => ({
  en: `One line holds more than ${count} patterns. Put each on a line of its own.`,
  ja: `1行に ${count} 個を超えるパターンがあります。1行に1つずつ書いてください。`,
});

export const rowTooLong = (characters: number): Text => ({
  en: `A row of a picture or a table may have ${grouped(characters)} characters at most. RLE and macrocell have no such limit.`,
  ja: `図や表の1行は ${grouped(characters)} 文字までです。RLE と macrocell 形式にはこの制限がありません。`,
});
