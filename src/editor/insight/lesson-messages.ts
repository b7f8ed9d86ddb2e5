/** The words of a lesson on a rule. */

import type { Text } from "../../core/language.ts";
import { counted } from "../../core/numbers.ts";
import type { Interval } from "../../rules/transition.ts";
import { asIntervals, spellIntervals, TERMS } from "./explanations.ts";

export interface Clause {
  readonly name: Text;
  readonly says: Text;
  /** A block that shows it, as an index into the table. */
  readonly example?: number;
}

const AT_ONCE = {
  en: "Then all cells change at once: that is one generation.",
  ja: "そして全部のセルがいっせいに変わります。これが1世代です。",
};

export const countsNeighbours = (neighbours: number): Text => ({
  en: `Each cell counts the live cells among its ${neighbours} neighbours. ${AT_ONCE.en}`,
  ja: `どのセルも、まわりの${neighbours}${neighbours < 10 ? "つ" : "個"}のうち生きているセルを数えます。${AT_ONCE.ja}`,
});

export const looksAtNeighbours = (neighbours: number): Text => ({
  en: `Each cell looks at which of its ${neighbours} neighbours are alive: where they are matters too. ${AT_ONCE.en}`,
  ja: `どのセルも、まわりの${neighbours}つのうちどれが生きているかを見ます。数だけでなく並び方も関係します。${AT_ONCE.ja}`,
});

export const looksAround = (range: number, states: number): Text => ({
  en: `Each cell is in one of ${states} states, and the rule finds its next from cells no more than ${counted(range, "step")} away. ${AT_ONCE.en}`,
  ja: `どのセルも${states}種類の状態のどれかで、次の状態は${range}マス以内のセルから決まります。${AT_ONCE.ja}`,
});

function neighboursWithin(intervals: readonly Interval[]): Text {
  const { en, ja } = spellIntervals(intervals);
  return { en: `${en} live neighbours`, ja };
}

/** "exactly 3 live neighbours", "2 or 3 live neighbours". */
function neighbours(counts: readonly number[]): Text {
  if (counts.length > 1) return neighboursWithin(asIntervals(counts));
  if (counts[0] === 0) return { en: "no live neighbours", ja: "0個" };
  return { en: `exactly ${counted(counts[0], "live neighbour")}`, ja: `ちょうど${counts[0]}個` };
}

const DEAD_CELL = { en: "A dead cell", ja: "死んでいるセル" };
const LIVE_CELL = { en: "A live cell", ja: "生きているセル" };
const IS_BORN = { en: "comes to life", ja: "生まれます" };
const STAYS = { en: "stays alive", ja: "生き残ります" };
const DIES = { en: "dies", ja: "死んでしまいます" };

const sentence = (cell: Text, around: Text, outcome: Text): Text => ({
  en: `${cell.en} with ${around.en} ${outcome.en}.`,
  ja: `${cell.ja}は、まわりの生きたセルが${around.ja}だと${outcome.ja}。`,
});

const byCount =
  (name: Text, cell: Text, outcome: Text) =>
  (counts: readonly number[]): Clause => ({ name, says: sentence(cell, neighbours(counts), outcome) });

export const birthClause = byCount(TERMS.birth, DEAD_CELL, IS_BORN);
export const survivalClause = byCount(TERMS.survival, LIVE_CELL, STAYS);
export const deathClause = byCount(TERMS.death, LIVE_CELL, DIES);

const byIntervals =
  (name: Text, cell: Text, outcome: Text) =>
  (intervals: readonly Interval[]): Clause => ({
    name,
    says: sentence(cell, neighboursWithin(intervals), outcome),
  });

export const birthWithin = byIntervals(TERMS.birth, DEAD_CELL, IS_BORN);
export const survivalWithin = byIntervals(TERMS.survival, LIVE_CELL, STAYS);

export function underpopulationClause(least: number): Clause {
  const few =
    least === 1 ? neighbours([0]) : { en: `fewer than ${least} live neighbours`, ja: `${least - 1}個以下` };
  return { name: TERMS.underpopulation, says: sentence(LIVE_CELL, few, DIES) };
}

export function overpopulationClause(most: number): Clause {
  const many = {
    en: most === 0 ? "any live neighbour" : `more than ${counted(most, "live neighbour")}`,
    ja: `${most + 1}個以上`,
  };
  return { name: TERMS.overpopulation, says: sentence(LIVE_CELL, many, DIES) };
}

const byArrangement =
  (name: Text, cell: Text, outcome: Text) =>
  (always: readonly number[], sometimes: readonly number[]): Clause => {
    const ifPlaced = {
      en: `${outcome.en} if they are in the right places`,
      ja: `、並び方によっては${outcome.ja}`,
    };
    const sentences = [
      always.length > 0 && sentence(cell, neighbours(always), outcome),
      sometimes.length > 0 && sentence(cell, neighbours(sometimes), ifPlaced),
    ].filter((text) => text !== false);
    return {
      name,
      says: { en: sentences.map(({ en }) => en).join(" "), ja: sentences.map(({ ja }) => ja).join("") },
    };
  };

export const birthByArrangement = byArrangement(TERMS.birth, DEAD_CELL, IS_BORN);
export const survivalByArrangement = byArrangement(TERMS.survival, LIVE_CELL, STAYS);

export const noBirthClause: Clause = {
  name: TERMS.birth,
  says: { en: "No dead cell ever comes to life.", ja: "新しいセルが生まれることはありません。" },
};

export const noSurvival: Clause = {
  name: TERMS.death,
  says: {
    en: "Every live cell dies, whatever its neighbours.",
    ja: "生きているセルは、まわりに関係なく必ず死んでしまいます。",
  },
};

export const noDeath: Clause = {
  name: TERMS.survival,
  says: { en: "A live cell never dies.", ja: "生きているセルが死ぬことはありません。" },
};

export const fadingClause = (generations: number): Clause => ({
  name: TERMS.fading,
  says: {
    en: `A cell that dies first fades for ${counted(generations, "generation")}. Meanwhile it does not count as alive, and nothing is born there.`,
    ja: `死んだセルは${generations}世代かけて消えていきます。その間は生きたセルとして数えず、そこに新しいセルも生まれません。`,
  },
});

export const marks: Clause = {
  name: { en: "Marks", ja: "しるし" },
  says: {
    en: "Other colours mark cells, such as those that have been alive. Marks do not change which cells live.",
    ja: "ほかの色は、一度でも生きていたセルなどを示すしるしです。セルの生死には影響しません。",
  },
};

export const boundaryClause: Clause = {
  name: TERMS.boundary,
  says: {
    en: "A boundary cell never changes, and live cells beside it die.",
    ja: "境界のセルは変化せず、となりの生きたセルは死んでしまいます。",
  },
};

export const namedStates = (names: readonly Text[]): Clause => ({
  name: { en: "States", ja: "状態" },
  says: { en: names.map(({ en }) => en).join(", "), ja: names.map(({ ja }) => ja).join("、") },
});

export const background: Clause = {
  name: { en: "Empty space", ja: "何もない場所" },
  says: {
    en: "This rule brings empty space to life, so the board shows the cells that differ from the background.",
    ja: "このルールでは何もない場所にも誕生が起こるため、盤面には背景と異なるセルを表示します。",
  },
};
