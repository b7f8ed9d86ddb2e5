import type { Bounds } from "../core/bounds.ts";
import type { Text } from "../core/language.ts";
import { briefName } from "../rules/names.ts";
import type { Rule } from "../rules/rule.ts";
import { boardEdges, type Topology } from "../rules/topology.ts";

export function offBoard({ x, y, width, height }: Bounds, topology: Topology): Text {
  const board = `${topology.width || "∞"}×${topology.height || "∞"}`;
  const { left, top } = boardEdges(topology);
  const corner = `(${left}, ${top})`.replaceAll("Infinity", "∞");
  return {
    en: `The ${width}×${height} pattern at (${x}, ${y}) does not fit on the ${board} board, which starts at ${corner}. Choose a larger board.`,
    ja: `(${x}, ${y}) にある ${width}×${height} のパターンは、${corner} から始まる ${board} の盤面に収まりません。もっと大きな盤面を選んでください。`,
  };
}

export const noSuchState = (state: number, rule: Rule): Text => ({
  en: `The rule ${briefName(rule).en} has no state ${state}: its states are 0 to ${rule.states - 1}.`,
  ja: `ルール ${briefName(rule).ja} に状態 ${state} はありません。状態は 0 から ${rule.states - 1} までです。`,
});

export const noBoundary = (from: Rule, to: Rule): Text => ({
  en: `The pattern has boundary cells, which ${briefName(to).en} lacks, and would run differently without them. Keep ${briefName(from).en}, or erase them first.`,
  ja: `このパターンには境界のセルがありますが、${briefName(to).ja} にはないため、動きが変わってしまいます。${briefName(from).ja} のままにするか、先に境界を消してください。`,
});

export const badDensity = (density: number): Text => ({
  en: `The density must be from 0 to 1, not ${density}.`,
  ja: `密度は 0 から 1 の間で指定してください（指定された値: ${density}）。`,
});

export const cannotOrient = (rule: Rule): Text => ({
  en: `The triangles of ${briefName(rule).en} can be flipped or turned upside down, but not turned by a quarter.`,
  ja: `${briefName(rule).ja} の三角形は、反転と180度の回転はできますが、90度の回転はできません。`,
});

export const needsSimpleEdges = (rule: Rule): Text => ({
  en: `The rule ${briefName(rule).en} needs a board that is a torus (:T) or has dead edges (:P).`,
  ja: `ルール ${briefName(rule).ja} の盤面はトーラス（:T）か、端のある平面（:P）にしてください。`,
});

export const boardTooSmall = (rule: Rule, range: number): Text => ({
  en: `The rule ${briefName(rule).en} looks ${range} cells away, so each side of its board must be at least ${2 * range} cells long.`,
  ja: `ルール ${briefName(rule).ja} は ${range} セル先まで見るため、盤面の各辺には ${2 * range} セル以上の長さが必要です。`,
});

export const needsEvenTorus = (rule: Rule): Text => ({
  en: `The grid of ${briefName(rule).en} repeats every two cells, so the sides of its torus, and any shift, must be even.`,
  ja: `${briefName(rule).ja} の格子は2セルごとに繰り返すため、トーラスの辺の長さとずれは偶数にしてください。`,
});
