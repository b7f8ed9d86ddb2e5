import type { Bounds } from "../core/bounds.ts";
import { capitalise, type Text, verbatim } from "../core/language.ts";
import { counted, grouped } from "../core/numbers.ts";
import { excerpt } from "../rules/excerpt.ts";
import { briefName, ruleTitle } from "../rules/names.ts";
import type { Rule } from "../rules/rule.ts";
import { formatRule } from "../rules/spell.ts";
import type { Topology } from "../rules/topology.ts";

const cells = (count: number | bigint): string => counted(count, "cell");

const sizeOf = ({ width, height }: Bounds | Topology): string => `${width || "∞"}×${height || "∞"}`;

/** A rule by its common name, if it has one. With a board, both are spelt out. */
export const nameOfRule = (rule: Rule, board?: Topology): Text =>
  (board ? undefined : ruleTitle(rule)) ?? verbatim(formatRule(rule, board));

export const pieceTooLarge = (piece: Bounds, board: Topology): Text => ({
  en: `A ${sizeOf(piece)} pattern does not fit on the ${sizeOf(board)} board.`,
  ja: `${sizeOf(piece)} のパターンは ${sizeOf(board)} の盤面に収まりません。`,
});

export const cellsWouldGo = (pattern: Bounds, board: Topology, lost: bigint): Text => ({
  en: `The ${sizeOf(pattern)} pattern does not fit on a ${sizeOf(board)} board: ${cells(lost)} would be cut off.`,
  ja: `${sizeOf(pattern)} のパターンは ${sizeOf(board)} の盤面に収まらず、${grouped(lost)}個のセルが切り取られます。`,
});

export const statesWouldGo = (rule: Rule, lost: bigint): Text => ({
  en: `${briefName(rule).en} has fewer states: the live cells would stay, and ${cells(lost)} in other states would go.`,
  ja: `${briefName(rule).ja} は状態の数が少ないため、生きたセルは残りますが、ほかの状態のセル${grouped(lost)}個が消えます。`,
});

export const marksWouldGo = (rule: Rule): Text => ({
  en: `${briefName(rule).en} has other states: marked cells would become plain live ones.`,
  ja: `${briefName(rule).ja} は状態が異なるため、印のついたセルはふつうの生きたセルになります。`,
});

export const madeForOtherRule = (theirs: Text, ours: Text, lost: bigint): Text => ({
  en: `These cells are for ${theirs.en}, and the board runs ${ours.en}. They may behave differently here${lost ? `, and ${cells(lost)} in other states would be left out` : ""}.`,
  ja: `このセルは「${theirs.ja}」用ですが、盤面は「${ours.ja}」です。ここに置くと動きが変わることがあります。${lost ? `ほかの状態のセル${grouped(lost)}個は置かれません。` : ""}`,
});

/** The question that goes with an OtherRuleError, and its answers. */
export const OTHER_RULE = {
  title: { en: "A pattern for another rule", ja: "別のルールのパターン" },
  place: { en: "Place the cells here", ja: "この盤面に置く" },
  open: { en: "Open it", ja: "新しい盤面として開く" },
} as const satisfies Record<string, Text>;

export const tooFarToDraw: Text = { en: "Zoom in to draw.", ja: "描くには、もっと拡大してください。" };

export const selectFirst: Text = { en: "Select an area first.", ja: "先に範囲を選択してください。" };

export const tooLargeToFill = (side: bigint): Text => ({
  en: `That is too much to fill at random. Select an area no larger than ${side}×${side}.`,
  ja: `ランダムに埋めるには広すぎます。${side}×${side} 以下の範囲を選択してください。`,
});

export const nothingToPaste: Text = {
  en: "There are no cells to paste.",
  ja: "貼り付けるセルがありません。",
};

export const beforeTheStart = (start: bigint): Text => ({
  en: `This pattern starts at generation ${grouped(start)}, and nothing is known of it before that.`,
  ja: `このパターンは第${grouped(start)}世代から始まるため、それより前には戻れません。`,
});

export const ghostTooLarge: Text = {
  en: "The ghost is hidden: it needs more memory than it may use.",
  ja: "メモリが足りないため、先の世代は表示していません。",
};

export const trailTooLarge: Text = {
  en: "The trail is hidden: it needs more memory than it may use.",
  ja: "メモリが足りないため、軌跡は表示していません。",
};

export const noSuchPattern = (name: string): Text => ({
  en: `There is no pattern called "${excerpt(name)}".`,
  ja: `「${excerpt(name)}」というパターンはありません。`,
});

export const unsettledCells = (count: number): Text => ({
  en: `Not counted: ${cells(count)} that ${count === 1 ? "is" : "are"} still changing.`,
  ja: `まだ変化している${grouped(count)}個のセルは数えていません。`,
});

export const isStill: Text = {
  en: "A still life: it never changes",
  ja: "固定物体になりました。もう変化しません",
};

export const oscillates = (period: number): Text => ({
  en: `An oscillator of period ${grouped(period)}`,
  ja: `周期${grouped(period)}の振動子になりました`,
});

export const fliesOn: Text = {
  en: "Spaceship flight: it goes on for ever",
  ja: "宇宙船がどこまでも飛んでいきます",
};

export const FACTS = {
  cells: { en: "Cells", ja: "セル数" },
  size: { en: "Size", ja: "大きさ" },
  symmetry: { en: "Symmetry", ja: "対称性" },
  finalPeriod: { en: "Period at the end", ja: "最終的な周期" },
  finalCells: { en: "Cells at the end", ja: "最終的なセル数" },
} as const satisfies Record<string, Text>;

/** A phrase of the analysis as the start of a line. */
export const capitalised = ({ en, ja }: Text): Text => ({ en: capitalise(en), ja });
