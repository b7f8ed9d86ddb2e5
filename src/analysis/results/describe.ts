/** The measures of an Identity in words, as every front end lists them. */
import { type Text, verbatim } from "../../core/language.ts";
import { grouped, rounded } from "../../core/numbers.ts";
import type { RuleSpan } from "../../rules/families/life-like/range.ts";
import type { Identity } from "./identity.ts";

const LABELS = {
  fires: { en: "Fires", ja: "発射するもの" },
  barrels: { en: "Barrels", ja: "砲門の数" },
  slope: { en: "Slope", ja: "傾き" },
  mod: { en: "Mod", ja: "モッド" },
  heat: { en: "Heat", ja: "ヒート" },
  rotor: { en: "Rotor", ja: "ローター" },
  stator: { en: "Stator", ja: "ステーター" },
  volatility: { en: "Volatility", ja: "変動率" },
  strictVolatility: { en: "Strict volatility", ja: "厳密な変動率" },
  temperature: { en: "Temperature", ja: "温度" },
  totalisticRules: { en: "Works in", ja: "動作するルール" },
  isotropicRules: { en: "With letters", ja: "文字付きのルール" },
} as const satisfies Record<string, Text>;

export interface DescribedMeasure {
  readonly id: keyof typeof LABELS;
  readonly label: Text;
  readonly value: Text;
}

/** Those that say something of the pattern: a still life has no heat to speak of. */
export function describeMeasures(identity: Identity): DescribedMeasure[] {
  const { fires, barrels, slope, heat, ruleRange } = identity;
  const ofChange = (value: number | bigint | null) =>
    heat && value !== null ? verbatim(typeof value === "bigint" ? grouped(value) : rounded(value)) : null;
  const values: Record<keyof typeof LABELS, Text | null> = {
    fires: fires && describeFired(fires),
    barrels: barrels === null ? null : verbatim(grouped(barrels)),
    // The speed already says "orthogonal" or "diagonal".
    slope: slope !== null && slope > 1 ? verbatim(rounded(slope)) : null,
    mod: ofChange(identity.mod),
    heat: ofChange(heat),
    rotor: ofChange(identity.rotor),
    stator: ofChange(identity.stator),
    volatility: ofChange(identity.volatility),
    strictVolatility: ofChange(identity.strictVolatility),
    temperature: ofChange(identity.temperature),
    totalisticRules: describeSpan(ruleRange?.totalistic),
    isotropicRules: describeSpan(ruleRange?.isotropic),
  };
  return (Object.keys(LABELS) as (keyof typeof LABELS)[]).flatMap((id) => {
    const value = values[id];
    return value ? { id, label: LABELS[id], value } : [];
  });
}

function describeFired(fires: NonNullable<Identity["fires"]>): Text {
  const list = (language: keyof Text, separator: string) =>
    fires.map(({ name, apgcode, count }) => `${name?.[language] ?? apgcode} × ${count}`).join(separator);
  return { en: `${list("en", ", ")} a period`, ja: `1周期に ${list("ja", "、")}` };
}

function describeSpan(span: RuleSpan | null | undefined): Text | null {
  if (!span) return null;
  const { min, max } = span;
  return min === max
    ? { en: `${min} only`, ja: `${min} のみ` }
    : { en: `${min} to ${max}`, ja: `${min} から ${max} まで` };
}
