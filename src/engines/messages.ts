import type { Text } from "../core/language.ts";
import { MAX_MEMORY, MIN_MEMORY } from "../core/limits.ts";
import { briefName } from "../rules/names.ts";
import type { Rule } from "../rules/rule.ts";
import { ENGINE_NAMES } from "./engine.ts";

export const unknownEngine = (name: string): Text => ({
  en: `There is no engine "${name}". Choose auto, ${ENGINE_NAMES.join(", ")}.`,
  ja: `「${name}」というエンジンはありません。auto、${ENGINE_NAMES.join("、")} から選んでください。`,
});

export const noSuchEngineFor = (name: string, rule: Rule, others: readonly string[]): Text => ({
  en: `The ${name} engine does not run the rule ${briefName(rule).en}. Choose ${["auto", ...others].join(", ")}.`,
  ja: `${name} エンジンではルール ${briefName(rule).ja} を動かせません。${["auto", ...others].join("、")} から選んでください。`,
});

export const gridNeedsBoard: Text = {
  en: "The grid engine runs only boards that are bounded both ways and fit in memory. Use auto or tiles.",
  ja: "grid エンジンで動かせるのは、縦横とも有限でメモリに収まる盤面だけです。auto か tiles を使ってください。",
};

export const hashlifeNeedsPlane: Text = {
  en: "The hashlife engine does not run this rule on a board with these edges. Use auto, grid or tiles.",
  ja: "hashlife エンジンでは、このルールをこの端の盤面で動かせません。auto、grid、tiles のいずれかを使ってください。",
};

export const tooWideForTiles: Text = {
  en: "The pattern reaches over 1,000,000,000 cells from its middle, which is too far for the tiles engine.",
  ja: "パターンが中心から 10 億セルより遠くまで広がっているため、tiles エンジンでは扱えません。",
};

export const badMemory = (memory: number): Text => ({
  en: `The memory cap must be from ${MIN_MEMORY} to ${MAX_MEMORY} MB, not ${memory}.`,
  ja: `メモリ上限は ${MIN_MEMORY} から ${MAX_MEMORY} MB の間で指定してください（指定された値: ${memory}）。`,
});

export const badThreads = (threads: number): Text => ({
  en: `The number of threads must be a whole number from 1 up, not ${threads}.`,
  ja: `スレッド数は 1 以上の整数で指定してください（指定された値: ${threads}）。`,
});

export const disposed: Text = {
  en: "This universe has been disposed of.",
  ja: "この宇宙はすでに破棄されています。",
};

export const strangeSnapshot: Text = {
  en: "This snapshot has been released, or belongs to another universe.",
  ja: "このスナップショットは解放済みか、別の宇宙のものです。",
};

export const cannotRewind = (rule: Rule): Text => ({
  en: `${briefName(rule).en} cannot run backwards here. That takes a Margolus rule whose 16 numbers all differ, and no dead edges.`,
  ja: `${briefName(rule).ja} はここでは逆向きに実行できません。16個の数がすべて異なるマーゴラス近傍のルールで、端のない盤面が必要です。`,
});
