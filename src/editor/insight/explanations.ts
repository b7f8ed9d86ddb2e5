/** The words for why a cell is born, survives or dies. */

import type { Text } from "../../core/language.ts";
import { counted } from "../../core/numbers.ts";
import type { Interval, Outcomes } from "../../rules/transition.ts";
import { FATES } from "../queries.ts";

export interface Reason {
  readonly title: Text;
  readonly text: Text;
}

export const TERMS = {
  birth: { en: "Birth", ja: "誕生" },
  survival: { en: "Survival", ja: "生存" },
  death: { en: "Death", ja: "死滅" },
  underpopulation: { en: "Underpopulation", ja: "過疎" },
  overpopulation: { en: "Overpopulation", ja: "過密" },
  fading: { en: "Fading", ja: "消滅中" },
  boundary: { en: "Boundary", ja: "境界" },
} satisfies Record<string, Text>;

const OUTCOMES: Readonly<Record<number, { title: Text; verb: Text }>> = {
  [FATES.staysDead]: {
    title: { en: "No birth", ja: "変化なし" },
    verb: { en: "stays dead", ja: "死んだままです" },
  },
  [FATES.born]: { title: TERMS.birth, verb: { en: "is born", ja: "誕生します" } },
  [FATES.survives]: { title: TERMS.survival, verb: { en: "survives", ja: "生き残ります" } },
  [FATES.dies]: { title: TERMS.death, verb: { en: "dies", ja: "死にます" } },
};

const liveNeighbours = (count: number) => (count ? counted(count, "live neighbour") : "no live neighbours");

function because(fate: number, count: number, remark?: Text, title = OUTCOMES[fate].title): Reason {
  const { verb } = OUTCOMES[fate];
  const around = count === 0 ? "ない" : `${count}個ある`;
  const en = `This cell has ${liveNeighbours(count)}, so it ${verb.en}.`;
  const ja = `まわりに生きたセルが${around}ので、このセルは${verb.ja}。`;
  return { title, text: remark ? { en: `${en} ${remark.en}`, ja: ja + remark.ja } : { en, ja } };
}

function needs(what: Text, intervals: readonly Interval[]): Text {
  if (intervals.length === 0) {
    return { en: `${what.en} never happens in this rule.`, ja: `このルールでは${what.ja}は起こりません。` };
  }
  const { en, ja } = spellIntervals(intervals);
  return { en: `${what.en} takes ${en}.`, ja: `${what.ja}には${ja}が必要です。` };
}

const dies = (title?: Text) => (count: number, needed: readonly number[]) =>
  because(FATES.dies, count, needs(TERMS.survival, asIntervals(needed)), title);

export const birth = (count: number) => because(FATES.born, count);
export const survival = (count: number) => because(FATES.survives, count);
export const underpopulation = dies(TERMS.underpopulation);
export const overpopulation = dies(TERMS.overpopulation);
export const death = dies();

export const noBirth = (count: number, needed: readonly number[]) =>
  because(FATES.staysDead, count, needs(TERMS.birth, asIntervals(needed)));

export const asIntervals = (counts: readonly number[]): Interval[] => counts.map((count) => [count, count]);

/** "34 to 45", "0, 7 to 12 or 27". */
export function spellIntervals(intervals: readonly Interval[]): Text {
  const parts = (to: string) =>
    intervals.map(([least, most]) => (least === most ? `${least}` : `${least}${to}${most}`));
  return {
    en: new Intl.ListFormat("en-GB", { type: "disjunction" }).format(parts(" to ")),
    ja: `${parts("〜").join("個か")}個`,
  };
}

export function byIntervals(fate: number, count: number, { birth, survival }: Outcomes): Reason {
  const wasLive = fate === FATES.survives || fate === FATES.dies;
  return because(fate, count, wasLive ? needs(TERMS.survival, survival) : needs(TERMS.birth, birth));
}

export const byWeight = (fate: number, sum: number): Reason => ({
  title: OUTCOMES[fate].title,
  text: {
    en: `The weights of this cell's neighbours add up to ${sum}, so it ${OUTCOMES[fate].verb.en}.`,
    ja: `まわりのセルの重みの合計が${sum}なので、このセルは${OUTCOMES[fate].verb.ja}。`,
  },
});

export const byArrangement = (fate: number, count: number) =>
  because(fate, count, {
    en: "In this rule it also matters where they are.",
    ja: "このルールでは、その並び方も関係します。",
  });

/** For a rule whose states are not simply live or dead. Without `next`, the cell stays as it is. */
export const byState = (title: Text, next?: Text): Reason => ({
  title,
  text: next
    ? { en: `Next it becomes: ${next.en}.`, ja: `次の世代では「${next.ja}」になります。` }
    : { en: "It stays as it is.", ja: "次の世代でも変わりません。" },
});

export const byBlock = (fate: number): Reason => ({
  title: OUTCOMES[fate].title,
  text: {
    en: `Its block of four cells changes as one, and this cell ${OUTCOMES[fate].verb.en}.`,
    ja: `4セルのブロックがまとめて変化し、このセルは${OUTCOMES[fate].verb.ja}。`,
  },
});

export const againstBackground = (fate: number, count: number) =>
  because(fate, count, {
    en: "This rule lights up empty space (B0), so the board shows the cells that differ from the background.",
    ja: "このルールでは何もない場所にも誕生が起こる (B0) ため、背景と異なるセルを生きたセルとして表示しています。",
  });

export const nextToBoundary = (fate: number): Reason => ({
  title: OUTCOMES[fate].title,
  text: {
    en: `This cell is next to a boundary cell, so it ${OUTCOMES[fate].verb.en}.`,
    ja: `境界のセルに接しているので、このセルは${OUTCOMES[fate].verb.ja}。`,
  },
});

export const fading = (left: number): Reason => ({
  title: TERMS.fading,
  text: {
    en: `This cell is dying. Whatever its neighbours do, it is gone in ${counted(left, "generation")}.`,
    ja: `このセルは消えかけています。まわりに関係なく、あと${left}世代で消えます。`,
  },
});

export const boundary: Reason = {
  title: TERMS.boundary,
  text: { en: "A boundary cell never changes.", ja: "境界のセルは変化しません。" },
};

export const beyondEdge: Reason = {
  title: { en: "Off the board", ja: "盤面の外" },
  text: { en: "There are no cells here.", ja: "ここにはセルがありません。" },
};
