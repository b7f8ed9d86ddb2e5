/** The rules in which a pattern does just what it does in its own. */
import { countNeighbours, trueTable, WEIGHTS } from "../../bits.ts";
import type { Rule } from "../../rule.ts";
import { neighboursIn, spellConditions } from "./conditions.ts";
import { letterAt, lettersOf } from "./hensel.ts";
import { spellLists } from "./lists.ts";

/** It works in every rule that has all the births and survivals of `min`, and none that `max` lacks. */
export interface RuleSpan {
  readonly min: string;
  readonly max: string;
}

/** Each is null if no rule of that kind will do. */
export interface RuleRange {
  readonly isotropic: RuleSpan | null;
  readonly totalistic: RuleSpan | null;
}

/** Whether a rule has two states, one table of 3×3 cells, and no B0. */
export const hasRuleRange = (rule: Rule): boolean =>
  rule.states === 2 && rule.geometry.background === "dead" && trueTable(rule) !== undefined;

/** The rules that treat some blocks of 3×3 cells as `rule` does. The empty block is always among them. */
export function ruleRangeOf(rule: Rule, blocks: ReadonlySet<number>): RuleRange {
  const table = trueTable(rule) ?? new Uint8Array();
  const neighbourhood = rule.geometry.neighbourhood === "other" ? "moore" : rule.geometry.neighbourhood;
  const counts = Array.from({ length: neighboursIn(neighbourhood) + 1 }, (_, count) => count);

  const span = (hasLetters: boolean): RuleSpan | null => {
    const keyOf = (isLive: boolean, count: number, letter: string) =>
      `${isLive}${count}${hasLetters ? letter : ""}`;
    const outcomes = new Map<string, number>();
    for (const block of [0, ...blocks]) {
      const key = keyOf((block & WEIGHTS.C) !== 0, countNeighbours(block, neighbourhood), letterAt(block));
      if (outcomes.get(key) === 1 - table[block]) return null;
      outcomes.set(key, table[block]);
    }
    const spell = (ifUnused: number) => {
      const [birth, survival] = [false, true].map((isLive) =>
        spellConditions(
          counts.map((count) =>
            lettersOf(count).filter((letter) => outcomes.get(keyOf(isLive, count, letter)) ?? ifUnused),
          ),
        ),
      );
      return spellLists(birth, survival, 2, neighbourhood);
    };
    return { min: spell(0), max: spell(1) };
  };
  return { isotropic: neighbourhood === "moore" ? span(true) : null, totalistic: span(false) };
}
