import type { Integer } from "../core/bounds.ts";
import type { Text } from "../core/language.ts";
import { counted, grouped } from "../core/numbers.ts";
import type { Rule } from "../rules/rule.ts";
import { MAX_LISTED_CELLS, MAX_SEPARATED_RANGE, MAX_SHAPE_AREA } from "./limits.ts";
import { gcd, type Motion, moves, type PatternKind } from "./objects/motion.ts";

const describePeriod = (period: number): Text =>
  period === Infinity ? { en: "above 2^53", ja: "2^53超" } : { en: grouped(period), ja: grouped(period) };

export const KIND_NAMES: Readonly<Record<PatternKind, Text>> = {
  empty: { en: "empty", ja: "空" },
  "still life": { en: "still life", ja: "固定物体" },
  oscillator: { en: "oscillator", ja: "振動子" },
  spaceship: { en: "spaceship", ja: "宇宙船" },
  gun: { en: "gun", ja: "銃" },
  puffer: { en: "puffer", ja: "シュシュポッポ列車" },
  "quadratic growth": { en: "quadratic growth", ja: "2次の成長" },
  settles: { en: "settles", ja: "やがて安定" },
  unknown: { en: "unknown", ja: "不明" },
};

/** A speed as Life users write it: `c/4 diagonal`, `2c/5 orthogonal`, `(2,1)c/6 oblique`. */
export function describeSpeed({ period, dx, dy }: Motion): Text {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const near = Math.min(Math.abs(dx), Math.abs(dy));
  const divisor = gcd(gcd(far, near), period);
  const per = period === divisor ? "c" : `c/${period / divisor}`;
  if (near !== 0 && near !== far) {
    const speed = `(${far / divisor},${near / divisor})${per}`;
    return { en: `${speed} oblique`, ja: `斜行 ${speed}` };
  }
  const speed = far === divisor ? per : `${far / divisor}${per}`;
  if (near === 0) return { en: `${speed} orthogonal`, ja: `縦横方向 ${speed}` };
  return { en: `${speed} diagonal`, ja: `対角方向 ${speed}` };
}

function describeSpeeds(motions: readonly Motion[]): Text {
  const speeds = motions.map(describeSpeed);
  const list = (language: keyof Text, and: string) =>
    [...new Set(speeds.map((speed) => speed[language]))].join(and);
  return { en: list("en", " and "), ja: list("ja", " と ") };
}

/** "spaceship, period 4, c/4 diagonal"; `growth` and the motions of `others` are for guns and puffers. */
export function describeObject(
  kind: PatternKind,
  motion: Motion,
  growth?: number,
  others: readonly Motion[] = [],
): Text {
  const period = describePeriod(motion.period);
  const facts = [KIND_NAMES[kind]];
  if (kind !== "still life") facts.push({ en: `period ${period.en}`, ja: `周期${period.ja}` });
  if (moves(motion)) facts.push(describeSpeeds([motion, ...others]));
  if (growth !== undefined) {
    facts.push({
      en: `grows by ${counted(growth, "cell")} a period`,
      ja: `1周期に${grouped(growth)}セル増加`,
    });
  }
  return { en: facts.map(({ en }) => en).join(", "), ja: facts.map(({ ja }) => ja).join("、") };
}

export const settlesAt = (generation: bigint): Text => ({
  en: `settles at generation ${grouped(generation)}`,
  ja: `第${grouped(generation)}世代で安定します`,
});

export const hadSettledBy = (generation: bigint): Text => ({
  en: `had already settled by generation ${grouped(generation)}`,
  ja: `第${grouped(generation)}世代の時点ですでに安定しています`,
});

export const diesAt = (generation: bigint): Text => ({
  en: `dies out at generation ${grouped(generation)}`,
  ja: `第${grouped(generation)}世代で消滅します`,
});

export const notPeriodicWithin = (generations: Integer): Text => ({
  en: `not periodic within ${counted(generations, "generation")}`,
  ja: `${grouped(generations)}世代以内に周期は見つかりませんでした`,
});

export const diedAt = (generation: bigint): Text => ({
  en: `died out at generation ${grouped(generation)}`,
  ja: `第${grouped(generation)}世代で消滅しました`,
});

export function settledAt(generation: bigint, period: number): Text {
  const when = grouped(generation);
  if (period === 1) {
    return {
      en: `settled into a still life at generation ${when}`,
      ja: `第${when}世代で固定物体になりました`,
    };
  }
  return {
    en: `settled into period ${describePeriod(period).en} at generation ${when}`,
    ja: `第${when}世代で周期${describePeriod(period).ja}の振動子になりました`,
  };
}

/** The period is that of what stays behind. */
export function settledWithShipsAt(generation: bigint, period: number): Text {
  const rest = period === 1 ? "固定物体" : `周期${describePeriod(period).ja}の振動子`;
  return {
    en: `${settledAt(generation, period).en}, with spaceships leaving`,
    ja: `第${grouped(generation)}世代で${rest}と、飛び去る宇宙船になりました`,
  };
}

export const onlyShipsFrom = (generation: bigint): Text => ({
  en: `settled at generation ${grouped(generation)}, with nothing but spaceships`,
  ja: `第${grouped(generation)}世代で宇宙船だけになりました`,
});

const everyPeriod = (period: number): string =>
  `every ${period === 1 ? "generation" : counted(period, "generation")}`;

export const keepsGrowing = (growth: number, period: number): Text => ({
  en: `keeps growing by ${counted(growth, "cell")} ${everyPeriod(period)}`,
  ja: `${grouped(period)}世代ごとに${grouped(growth)}セルずつ増え続けます`,
});

export const grewSoFar = (growth: number, period: number, generation: bigint): Text => ({
  en: `grew by ${counted(growth, "cell")} ${everyPeriod(period)} as of generation ${grouped(generation)}, which may not last`,
  ja: `第${grouped(generation)}世代の時点では${grouped(period)}世代ごとに${grouped(growth)}セルずつ増えていましたが、続くとは限りません`,
});

export const growsQuadratically = (generation: bigint): Text => ({
  en: `quadratic growth, as seen up to generation ${grouped(generation)}`,
  ja: `時間の2乗に比例して成長します（第${grouped(generation)}世代まで確認）`,
});

export const notSettledWithin = (generations: number): Text =>
  generations === 0
    ? { en: "not settled yet", ja: "まだ安定していません" }
    : {
        en: `not seen to settle within ${counted(generations, "generation")}`,
        ja: `${grouped(generations)}世代以内には安定を確認できませんでした`,
      };

export const noAnalysisIn = ({ name }: Rule): Text => ({
  en: `Patterns in ${name} cannot be analysed, as that rule changes empty space.`,
  ja: `${name} は何もない場所も変化させるルールなので、パターンを解析できません。`,
});

export function noCensusIn(name: Text, { geometry }: Rule): Text {
  const why: Text =
    geometry.shifts === "any"
      ? {
          en: `its range is above ${MAX_SEPARATED_RANGE}`,
          ja: `近傍の範囲が${MAX_SEPARATED_RANGE}を超えているため`,
        }
      : {
          en: "what a shape does there depends on where it lies",
          ja: "同じ形でも位置によって動きが変わるため",
        };
  return {
    en: `Objects cannot be counted in ${name.en}: ${why.en}. Identify still finds the period and speed of a whole pattern.`,
    ja: `${name.ja}では、${why.ja}、物体を数えられません。パターン全体の周期と速度は調べられます。`,
  };
}

export const tooLargeToAnalyse: Text = {
  en: `This pattern is too large to analyse: the limits are ${grouped(MAX_LISTED_CELLS)} cells and a width of 2^50.`,
  ja: `パターンが大きすぎて解析できません。上限は${grouped(MAX_LISTED_CELLS)}セル、幅2^50です。`,
};

export const tooLargeForApgcode: Text = {
  en: `This pattern is too large for an apgcode: its box may hold ${grouped(MAX_SHAPE_AREA)} cells. Use RLE or macrocell.`,
  ja: `パターンが大きすぎてapgcodeにできません（外接矩形は${grouped(MAX_SHAPE_AREA)}セルまで）。RLEかmacrocellを使ってください。`,
};
