import { type Text, verbatim } from "../core/language.ts";
import { excerpt } from "./excerpt.ts";
import { OTHER_NAMES } from "./other-names.ts";

export interface NamedRule {
  readonly name: Text;
  /** The canonical spelling, equal to `Rule.name`. */
  readonly spelling: string;
  readonly aliases: readonly string[];
}

const named = (spelling: string, en: string, ja: string, ...aliases: string[]): NamedRule => ({
  name: { en, ja },
  spelling,
  aliases,
});

/** The named rules that a menu offers, best known first within each family. */
export const NAMED_RULES: readonly NamedRule[] = [
  named("B3/S23", "Life", "ライフゲーム", "Conway", "Conway's Life", "Conway's Game of Life", "Game of Life"),
  named("B36/S23", "HighLife", "ハイライフ"),
  named("B3678/S34678", "Day & Night", "デイ・アンド・ナイト", "DayNight"),
  named("B2/S", "Seeds", "シーズ"),
  named("B3/S012345678", "Life without Death", "死のないライフ", "LwoD", "Flakes", "Inkspot"),
  named("B3/S12345", "Maze", "迷路"),
  named("B3/S1234", "Mazectric", "メイズトリック"),
  named("B1357/S1357", "Replicator", "レプリケーター"),
  named("B1357/S02468", "Fredkin", "フレドキン"),
  named("B36/S125", "2x2", "2x2"),
  named("B34/S34", "34 Life", "34ライフ"),
  named("B35678/S5678", "Diamoeba", "ダイアメーバ"),
  named("B368/S245", "Morley", "モーリー", "Move"),
  named("B4678/S35678", "Anneal", "アニール"),
  named("B3/S45678", "Coral", "サンゴ"),
  named("B357/S1358", "Amoeba", "アメーバ"),
  named("B37/S23", "DryLife", "ドライライフ"),
  named("B38/S23", "Pedestrian Life", "ペデストリアン・ライフ"),
  named("B3/S238", "EightLife", "エイトライフ"),
  named("B38/S238", "HoneyLife", "ハニーライフ"),
  named("B345/S5", "Long Life", "ロングライフ"),
  named("B1/S1", "Gnarl", "ナール"),
  named("B234/S", "Serviettes", "サービエット", "Persian Rug"),
  named("B2/S0", "Live Free or Die", "リブ・フリー・オア・ダイ"),
  named("B378/S235678", "Coagulations", "コアギュレーション"),
  named("B45678/S2345", "Walled Cities", "城塞都市"),
  named("B0123478/S01234678", "AntiLife", "アンチライフ"),
  named("B3/S2-i34q", "tlife", "tライフ"),
  named("B2-a/S12", "Just Friends", "ジャスト・フレンズ"),
  named("B2/S34H", "Hexagonal Life", "六角ライフ"),
  named("/2/3", "Brian's Brain", "ブライアンの脳"),
  named("345/2/4", "Star Wars", "スター・ウォーズ"),
  named("12/34/3", "Frogs", "フロッグス"),
  named("3456/2/6", "Sticks", "スティックス"),
  named("2/13/21", "Fireworks", "花火"),
  named("345/24/25", "Bombers", "ボンバーズ"),
  named("345/26/5", "Transers", "トランサーズ"),
  named("3467/25/6", "Worms", "ワームズ"),
  named("2/234/5", "Spirals", "スパイラルズ"),
  named("12345/45678/8", "Lava", "溶岩"),
  named("R5,C0,M1,S34..58,B34..45,NM", "Bosco's Rule", "ボスコのルール", "Bosco"),
  named("WireWorld", "WireWorld", "ワイヤーワールド"),
  named("Langtons-Ant", "Langton's Ant", "ラングトンのアリ"),
  named("Langtons-Loops", "Langton's Loops", "ラングトンのループ"),
  named("Byl-Loop", "Byl's Loop", "バイルのループ"),
  named("JvN29", "Von Neumann's Machine", "フォン・ノイマンの機械"),
  named("LifeHistory", "LifeHistory", "ライフヒストリー"),
  named("LifeSuper", "LifeSuper", "ライフスーパー"),
  named("LifeInvestigator", "LifeInvestigator", "ライフインベスティゲーター"),
  named("M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0", "Critters", "クリッターズ"),
  named("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Billiard Ball Machine", "ビリヤードボール・マシン", "BBM"),
  named("B456/S34L", "Triangular Life", "三角ライフ"),
];

/** Case, spaces and punctuation mean nothing in a name. A slash stays: `3/4` is not the start of "34 Life". */
export const simplifyName = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[\s'’・_-]/g, "");

let spellings: ReadonlyMap<string, string> | undefined;

/** The spelling of the rule that goes by this name, in any language. */
export function spellingOfName(name: string): string | undefined {
  const rows = () => [
    ...OTHER_NAMES,
    ...NAMED_RULES.map(({ spelling, name, aliases }) => [spelling, ...Object.values(name), ...aliases]),
  ];
  spellings ??= new Map(
    rows().flatMap(([spelling, ...names]) => names.map((each) => [simplifyName(each), spelling])),
  );
  return spellings.get(simplifyName(name));
}

/** The common name of a rule, if it has one. */
export function ruleTitle(rule: { readonly name: string }): Text | undefined {
  const other = OTHER_NAMES.find(([spelling]) => spelling === rule.name)?.[1];
  const offered = NAMED_RULES.find(({ spelling }) => spelling === rule.name)?.name;
  return offered ?? (other === undefined ? undefined : verbatim(other));
}

/** A spelling up to this long is read at a glance. */
const BRIEF_SPELLING = 20;

/** What a message calls a rule: `B36/S23`, but `Critters` in place of its sixteen numbers. */
export function briefName(rule: { readonly name: string }): Text {
  return (rule.name.length > BRIEF_SPELLING && ruleTitle(rule)) || verbatim(excerpt(rule.name));
}
