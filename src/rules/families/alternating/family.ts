/** Two rules in turn: `A|B` steps from even generations by A, and from odd ones by B. */
import { RuleError } from "../../../core/errors.ts";
import type { Text } from "../../../core/language.ts";
import { excerpt } from "../../excerpt.ts";
import { hasRole, type Rule } from "../../rule.ts";
import type { LookupTransition, Transition } from "../../transition.ts";
import type { Family } from "../family.ts";

const notTwo = (rule: string): Text => ({
  en: `"${excerpt(rule)}" needs exactly two rules to alternate between, as in B3/S238|B36/S235.`,
  ja: `「${excerpt(rule)}」には、B3/S238|B36/S235 のように、交互に使うルールがちょうど2つ必要です。`,
});

const unalike = (rule: string): Text => ({
  en: `The two rules of "${excerpt(rule)}" must be of one family, with the same neighbourhood, range and number of states.`,
  ja: `「${excerpt(rule)}」の2つのルールは、種類、近傍、範囲、状態数が同じでなければなりません。`,
});

const changesBackground = (rule: string): Text => ({
  en: `In "${excerpt(rule)}", a rule that brings empty space to life (B0) cannot alternate with another.`,
  ja: `「${excerpt(rule)}」では、何もない場所にセルを生むルール（B0）を交互に使うことはできません。`,
});

export const alternating: Family = {
  name: "alternating",
  examples: [
    "B3/S2-i34q|B2e3/S23",
    "345/2/4|2345/23/4",
    "B2/S34H|B2o/S2m34H",
    "LifeHistory|B36/S235History",
    "LifeSuper|B36/S235Super",
    "2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15|2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15",
    "R2,C0,S5-9,B7-8|R2,C0,S4-7,B6-9",
    "B45/S2345L|B3456/S345L",
    "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15|M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15",
  ],

  parse(spelling, { written, parse }) {
    const halves = spelling.split("|");
    if (halves.length === 1) return undefined;
    if (halves.length > 2 || halves.includes("")) throw new RuleError(notTwo(written));
    const [even, odd] = halves.map((half) => parse(half));
    if (even.id === odd.id) return even;
    if ([even, odd].some(({ geometry }) => geometry.background !== "dead"))
      throw new RuleError(changesBackground(written));
    if (shapeOf(even) !== shapeOf(odd)) throw new RuleError(unalike(written));
    const shared = odd.geometry.symmetries.map(String);
    const symmetries = even.geometry.symmetries.filter((isometry) => shared.includes(String(isometry)));
    return {
      ...even,
      id: `${even.id}|${odd.id}`,
      name: `${even.name}|${odd.name}`,
      family: this.name,
      geometry: { ...even.geometry, phases: 2, symmetries },
      transition: alternate(even.transition, odd.transition),
    };
  },

  oracle(rule, oracleOf) {
    const oracles = halvesOf(rule).map(oracleOf);
    return (around) => oracles[Number(around.generation & 1n)](around);
  },

  withoutMarks: (rule, parse) =>
    hasRole(rule, "mark") ? parse(rule.name.replace(/History|Super/g, "")) : rule,
  swapPhases: (rule, parse) => parse(halvesOf(rule).reverse().join("|")),
  countsAs: firstOf,
};

const halvesOf = ({ name }: Rule): string[] => name.split("|");

const firsts = new WeakMap<Rule, Rule>();

/** The rule for even generations. It is kept, as the neighbours of every cell on a screen may be counted. */
function firstOf(rule: Rule, parse: (spelling: string) => Rule): Rule {
  const first = firsts.get(rule) ?? parse(halvesOf(rule)[0]);
  firsts.set(rule, first);
  return first;
}

/** All that two rules must share: which cells they look at, and what their states mean. */
function shapeOf({ stateInfo, geometry: { tiling, neighbourhood }, transition }: Rule): string {
  const inputs = transition.kind === "lookup" ? transition.inputs : [];
  const weights = transition.kind === "sums" ? [transition.weights, transition.stateWeights] : [];
  return [transition.kind, tiling, neighbourhood, stateInfo.map(({ role }) => role), inputs, ...weights].join(
    " ",
  );
}

function alternate(even: Transition, odd: Transition): Transition {
  if (even.kind === "bits" && odd.kind === "bits")
    return { ...even, tables: [even.tables[0], odd.tables[0]] };
  if (even.kind === "blocks" && odd.kind === "blocks")
    return { ...even, tables: [even.tables[0], odd.tables[1]] };
  if (even.kind === "sums" && odd.kind === "sums")
    return { ...even, outcomes: [even.outcomes[0], odd.outcomes[0]] };
  // The engines ask the oracle about the rest, in each phase.
  return { kind: "lookup", inputs: (even as LookupTransition).inputs };
}
