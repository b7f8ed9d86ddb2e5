/** A rule in sentences and small examples, for somebody who is learning it. */

import { countBits } from "../../core/bits.ts";
import type { Text } from "../../core/language.ts";
import { NEIGHBOUR_MASKS, trueTable, WEIGHTS } from "../../rules/bits.ts";
import { type Counts, countsOf, intervalsOf } from "../../rules/counts.ts";
import { hasRole, type Rule } from "../../rules/rule.ts";
import type { Clause } from "./lesson-messages.ts";
import * as say from "./lesson-messages.ts";

export interface Lesson {
  /** What a cell looks at. */
  readonly introduction: Text;
  readonly clauses: readonly Clause[];
  /** What the examples run by, if nine cells can show the rule. */
  readonly examples?: {
    /** For each 3×3 block, 1 if its centre lives. */
    readonly table: Uint8Array;
    /** The sum of the `WEIGHTS` of the cells that the centre looks at. */
    readonly neighbours: number;
  };
}

export function lessonOf(rule: Rule): Lesson {
  const { neighbourhood, range } = rule.geometry;
  const intervals = intervalsOf(rule);
  if (intervals) {
    const { neighbours, birth, survival } = intervals;
    const clauses = [
      birth.length > 0 ? say.birthWithin(birth) : say.noBirthClause,
      survival.length > 0 ? say.survivalWithin(survival) : say.noSurvival,
    ];
    return { introduction: say.countsNeighbours(neighbours), clauses: [...clauses, ...remarksOn(rule)] };
  }
  const table = trueTable(rule);
  if (!table || neighbourhood === "other") {
    return { introduction: say.looksAround(range, rule.states), clauses: remarksOn(rule) };
  }
  const counts = countsOf(rule);
  const neighbours = counts ? NEIGHBOUR_MASKS[neighbourhood] : cellsThatMatter(table);
  const clauses = counts ? clausesByCount(counts, neighbours) : clausesByArrangement(table, neighbours);
  const introduction = (counts ? say.countsNeighbours : say.looksAtNeighbours)(countBits(neighbours));
  return { introduction, clauses: [...clauses, ...remarksOn(rule)], examples: { table, neighbours } };
}

/** The order in which an example gains neighbours, which spreads them round the centre. */
const SPREAD = [WEIGHTS.NW, WEIGHTS.E, WEIGHTS.S, WEIGHTS.NE, WEIGHTS.W, WEIGHTS.SE, WEIGHTS.N, WEIGHTS.SW];

const sum = (weights: readonly number[]) => weights.reduce((block, weight) => block | weight, 0);

/** The neighbours that can change the result. A one-dimensional rule, for example, looks only at the row above. */
const cellsThatMatter = (table: Uint8Array) =>
  sum(SPREAD.filter((weight) => table.some((next, block) => next !== table[block ^ weight])));

function clausesByCount({ birth, survival }: Counts, neighbours: number): Clause[] {
  const spread = SPREAD.filter((weight) => weight & neighbours);
  const around = (count: number) => sum(spread.slice(0, count));
  const alive = (count: number) => WEIGHTS.C | around(count);
  const born =
    birth.length > 0 ? { ...say.birthClause(birth), example: around(birth[0]) } : say.noBirthClause;
  if (survival.length === 0) return [born, { ...say.noSurvival, example: alive(2) }];
  if (survival.length > spread.length) return [born, say.noDeath];

  const [least, most] = [Math.min(...survival), Math.max(...survival)];
  const gaps = [...Array(most).keys()].filter((count) => count > least && !survival.includes(count));
  return [
    born,
    { ...say.survivalClause(survival), example: alive(least) },
    least > 0 && { ...say.underpopulationClause(least), example: alive(least - 1) },
    most < spread.length && { ...say.overpopulationClause(most), example: alive(most + 1) },
    gaps.length > 0 && { ...say.deathClause(gaps), example: alive(gaps[0]) },
  ].filter((clause) => clause !== false);
}

function clausesByArrangement(table: Uint8Array, neighbours: number): Clause[] {
  const arrangements = [...table.keys()]
    .filter((block) => (block & ~neighbours) === 0)
    .sort((a, b) => countBits(a) - countBits(b));
  const [born, surviving] = [0, WEIGHTS.C].map((centre) =>
    arrangements.filter((around) => table[around | centre]),
  );

  /** The counts that are enough in any arrangement, and those that are in some. */
  function countsIn(living: readonly number[]): [always: number[], sometimes: number[]] {
    const failing = new Set(arrangements.filter((around) => !living.includes(around)).map(countBits));
    const counts = [...new Set(living.map(countBits))];
    return [counts.filter((count) => !failing.has(count)), counts.filter((count) => failing.has(count))];
  }
  const birth =
    born.length > 0 ? { ...say.birthByArrangement(...countsIn(born)), example: born[0] } : say.noBirthClause;
  if (surviving.length === 0) return [birth, say.noSurvival];
  if (surviving.length === arrangements.length) return [birth, say.noDeath];
  return [birth, { ...say.survivalByArrangement(...countsIn(surviving)), example: WEIGHTS.C | surviving[0] }];
}

/** What there is to know besides which cells live. */
function remarksOn(rule: Rule): Clause[] {
  const dying = rule.stateInfo.filter(({ role }) => role === "dying").length;
  const named = rule.stateInfo.flatMap(({ role, name }) => (role === "other" && name ? name : []));
  return [
    dying > 0 && say.fadingClause(dying),
    hasRole(rule, "mark") && say.marks,
    hasRole(rule, "boundary") && say.boundaryClause,
    named.length > 0 && say.namedStates(named),
    ["live", "flashing"].includes(rule.geometry.background) && say.background,
  ].filter((clause) => clause !== false);
}
