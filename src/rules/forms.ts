/** Rules as the forms that an editor shows: `formOf` takes a rule apart, and `spellForm` puts it together again. */
import { ruleFileOf } from "./behaviour.ts";
import { countNeighbours, FULL_BLOCK, trueTable, WEIGHTS } from "./bits.ts";
import { type Conditions, lettersIn, spellConditions, tabulate } from "./families/life-like/conditions.ts";
import { letterAt } from "./families/life-like/hensel.ts";
import { spellLists } from "./families/life-like/lists.ts";
import type { Neighbourhood } from "./geometry.ts";
import { parseRule } from "./parse.ts";
import type { Rule } from "./rule.ts";

/** Birth and survival by the count of a cell's nearest neighbours, and among eight also by their arrangement. */
export interface NeighboursForm {
  readonly kind: "neighbours";
  readonly neighbourhood: Neighbourhood;
  readonly birth: Conditions;
  readonly survival: Conditions;
  /** More than 2 makes a Generations rule. */
  readonly states: number;
  /** "History", "Super", "Investigator" or "". */
  readonly suffix: string;
}

/** Larger than Life. Its parts stay as they are typed, so that reading the rule says what is wrong with them. */
export interface RangeForm {
  readonly kind: "range";
  readonly range: string;
  readonly states: string;
  /** What follows N in the spelling, such as C for a circle. */
  readonly shape: string;
  /** Counts such as `34-45` or `2, 5-7`. */
  readonly birth: string;
  readonly survival: string;
  /** What follows M: "1" if a cell counts itself, "0" if not, and "" in the notation that has no M. */
  readonly middle: string;
}

/** What each block of 2×2 cells becomes. Its cells weigh NW 1, NE 2, SW 4 and SE 8. */
export interface BlocksForm {
  readonly kind: "blocks";
  readonly table: readonly number[];
}

export interface FileForm {
  readonly kind: "file";
  readonly text: string;
}

export type RuleForm = NeighboursForm | RangeForm | BlocksForm | FileForm;

/** Undefined for a rule that only its spelling can describe. */
export function formOf(rule: Rule): RuleForm | undefined {
  const text = ruleFileOf(rule);
  if (text !== undefined) return { kind: "file", text };
  if (rule.name.includes("|")) return undefined;
  return rangeFormOf(rule.name) ?? blocksFormOf(rule.name) ?? neighboursFormOf(rule);
}

/** The text that `parseRule` reads as the form's rule, or refuses with the reason. */
export function spellForm(form: RuleForm): string {
  switch (form.kind) {
    case "neighbours": {
      const { neighbourhood, states, suffix } = form;
      const allowed = lettersIn(neighbourhood);
      const [birth, survival] = [form.birth, form.survival].map((list) => spellConditions(list, allowed));
      return spellLists(birth, survival, states, neighbourhood) + suffix;
    }
    case "range": {
      const { range, states, middle, survival, birth, shape } = form;
      return `R${range},C${states},${middle && `M${middle},`}S${survival},B${birth},N${shape}`;
    }
    case "blocks":
      return `M${form.table}`;
    case "file":
      return form.text;
  }
}

/** The same form among other neighbours. It keeps the counts that they can reach, each in every arrangement. */
export function withNeighbourhood(form: NeighboursForm, neighbourhood: Neighbourhood): NeighboursForm {
  const move = (list: Conditions) =>
    lettersIn(neighbourhood).map((letters, count) => (list[count]?.length ? letters : []));
  return { ...form, neighbourhood, birth: move(form.birth), survival: move(form.survival) };
}

const BLOCKS = Array.from({ length: FULL_BLOCK + 1 }, (_, block) => block);

/** A block of 3×3 cells with a dead centre, whose neighbours have this count and this Hensel letter. */
export const arrangementOf = (count: number, letter: string): number =>
  BLOCKS.find((block) => countNeighbours(block, "moore") === count && letterAt(block) === letter) as number;

function rangeFormOf(name: string): RangeForm | undefined {
  const match = /^R(\d+),C(\d+),(?:M([01]),)?S(.*?),B(.*?)(?:,N(.+))?$/.exec(name.replaceAll("..", "-"));
  if (!match) return undefined;
  const [, range, states, middle = "", survival, birth, shape = "M"] = match;
  return { kind: "range", range, states: states === "0" ? "2" : states, middle, survival, birth, shape };
}

const blocksFormOf = (name: string): BlocksForm | undefined =>
  /^M\d+,/.test(name) ? { kind: "blocks", table: name.slice(1).split(",").map(Number) } : undefined;

function neighboursFormOf(rule: Rule): NeighboursForm | undefined {
  const [, base, suffix = ""] = /^(.+?)(History|Super|Investigator)?$/.exec(rule.name) as RegExpExecArray;
  const plain = suffix ? parseRule(base).rule : rule;
  const { neighbourhood } = plain.geometry;
  const table = trueTable(plain);
  if (!table || neighbourhood === "other") return undefined;
  const exampleOf = (count: number, letter: string) =>
    neighbourhood === "moore"
      ? arrangementOf(count, letter)
      : (BLOCKS.find((block) => countNeighbours(block, neighbourhood) === count) as number);
  const [birth, survival] = [0, WEIGHTS.C].map((centre) =>
    lettersIn(neighbourhood).map((letters, count) =>
      letters.filter((letter) => table[exampleOf(count, letter) | centre]),
    ),
  );
  if (tabulate(birth, survival, neighbourhood).some((next, block) => next !== table[block])) return undefined;
  return { kind: "neighbours", neighbourhood, birth, survival, states: plain.states, suffix };
}

/** Flips one cell of what a block becomes. Empty space must stay empty, or fill and then empty, so block 0 flips as a whole. */
export function toggleBlockCell({ kind, table }: BlocksForm, block: number, bit: number): BlocksForm {
  const full = table.length - 1;
  if (block > 0) return { kind, table: table.with(block, table[block] ^ (1 << bit)) };
  return { kind, table: table[0] === 0 ? table.with(0, full).with(full, 0) : table.with(0, 0) };
}
