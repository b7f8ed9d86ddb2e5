/** Larger than Life and HROT: birth and survival by a count over a neighbourhood that may reach 500 cells. */
import { countNeighbours, makeBitsRule, makeTable, WEIGHTS } from "../../bits.ts";
import { isInverted, type Neighbourhood } from "../../geometry.ts";
import type { Rule } from "../../rule.ts";
import { isInIntervals, makeSumsRule } from "../../sums.ts";
import type { Interval } from "../../transition.ts";
import type { Family, Surroundings } from "../family.ts";
import { type Notation, readNotation } from "./notation.ts";

const NAME = "larger";

const NAMED_SHAPES: Readonly<Record<string, Neighbourhood>> = {
  M: "moore",
  N: "von Neumann",
  H: "hexagonal",
};

export const larger: Family = {
  name: NAME,
  examples: [
    "R1,C0,M1,S3..4,B3..3,NM",
    "R3,C0,M1,S14..26,B14..19,NM",
    "R2,C4,S2-4,7,B3,5,NN",
    "R3,C0,S0-20,27-36,B0-18,25-36,NC",
    "R2,C0,S11-18,B0-9",
    "R2,C0,S6-10,B6-8,NH",
    "R1,C3,S2-4,B3-4,NL",
    "R2,C0,S22-38,B17-19,NG",
    "R2,C0,S4-5,8,B3-5,N@03BDEAL",
    "R1,C4,S13-19,B8-15,NW121A02121,0312",
  ],

  parse(spelling, { written }) {
    const notation = readNotation(spelling, written);
    return notation && makeRule(notation);
  },

  oracle(rule) {
    const notation = notationOf(rule);
    return (around) => {
      const wasInverted = isInverted(rule.geometry, around.generation);
      const stateAt = (dx: number, dy: number) => around.stateAt(dx, dy) ^ Number(wasInverted);
      const state = stateAt(0, 0);
      const count = countAround(notation, { ...around, stateAt });
      const lives = state <= 1 && isInIntervals(state === 0 ? notation.birth : notation.survival, count);
      const next = lives ? 1 : state === 0 ? 0 : (state + 1) % rule.states;
      return next ^ Number(isInverted(rule.geometry, around.generation + 1n));
    };
  },

  countNeighbours(rule, around) {
    const notation = notationOf(rule);
    return countAround({ ...notation, middle: 0, shape: { ...notation.shape, weighsCentre: false } }, around);
  },
};

const notations = new WeakMap<Rule, Notation>();

function notationOf(rule: Rule): Notation {
  const notation = notations.get(rule) ?? (readNotation(rule.name, rule.name) as Notation);
  notations.set(rule, notation);
  return notation;
}

/** The count that the rule's own lists speak of. */
function countAround({ shape, middle }: Notation, { stateAt, x, y }: Surroundings): number {
  const { reach, weightAt, weighsCentre, stateWeights, tiling } = shape;
  const down = tiling === "triangular" && (x + y) % 2 !== 0 ? -1 : 1;
  let count = stateAt(0, 0) === 1 ? middle : 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const weight = dx === 0 && dy === 0 && !weighsCentre ? 0 : weightAt(dx, down * dy);
      if (weight === 0) continue;
      const state = stateAt(dx, dy);
      count += weight * (stateWeights ? stateWeights[state] : Number(state === 1));
    }
  }
  return count;
}

function makeRule({ name, range, states, shape, middle, birth, survival }: Notation): Rule {
  const { spelling, tiling, reach, weightAt, weighsCentre, stateWeights } = shape;
  const neighbourhood: Neighbourhood | undefined = NAMED_SHAPES[spelling];
  if (range === 1 && neighbourhood) {
    // It is a Life-like rule in another notation, and so gets HashLife and the census.
    const table = makeTable((block) => {
      const count = countNeighbours(block, neighbourhood);
      return block & WEIGHTS.C ? isInIntervals(survival, count + middle) : isInIntervals(birth, count);
    });
    return makeBitsRule({ family: NAME, name, neighbourhood, table, states });
  }
  // An engine's sum has the centre's weight in it, whether or not the rule's count does.
  const excess = (weighsCentre ? 0 : weightAt(0, 0)) - middle;
  const sums = survival.map(([least, most]): Interval => [least + excess, most + excess]);
  return makeSumsRule({
    family: NAME,
    name,
    states,
    tiling,
    weightAt,
    stateWeights,
    range: reach,
    neighbourhood: neighbourhood ?? "other",
    weightsId: spelling,
    outcomes: { birth, survival: sums },
  });
}
