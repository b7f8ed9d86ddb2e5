/** Birth and survival on a grid of triangles, such as `B456/S34L`. A cell points down where x + y is even. */
import { RuleError } from "../../../core/errors.ts";
import * as say from "../../messages.ts";
import { makeSumsRule } from "../../sums.ts";
import type { Interval, Offset } from "../../transition.ts";
import type { Family, Surroundings } from "../family.ts";
import { checkStates, spellLists, splitBody, splitSuffix } from "../life-like/lists.ts";
import { birthAndSurvivalOracle } from "../life-like/oracle.ts";

const mirrored = (...offsets: Offset[]): Offset[] =>
  offsets.flatMap(([dx, dy]): Offset[] => [...new Set([dx, -dx])].map((across) => [across, dy]));

/** The twelve cells that touch an even cell: along its edges, opposite its corners, and the rest. */
const EDGES = mirrored([1, 0], [0, -1]);
const RADIATION = mirrored([2, -1], [0, 1]);
const OUTER = mirrored([1, -1], [1, 1], [2, 0]);

const NEIGHBOURS: Readonly<Record<string, readonly Offset[]>> = {
  L: [...EDGES, ...RADIATION, ...OUTER],
  LE: EDGES,
  LR: RADIATION,
  LO: OUTER,
  LI: [...EDGES, ...RADIATION],
  LB: [...EDGES, ...OUTER],
  LV: [...RADIATION, ...OUTER],
};

/** The counts from 0 to 12. */
const DIGITS = "0123456789xyz";

export const triangular: Family = {
  name: "triangular",
  examples: [
    "B45x/S234yzL",
    "345/45/4L",
    "B2/S12LE",
    "B0/S1LE",
    "B2/S12LR",
    "B2/S23LO",
    "B3/S23LB",
    "B03/S239LV",
  ],

  parse(spelling, { written }) {
    const definition = read(spelling, written);
    if (!definition) return undefined;
    const { suffix, neighbours, birth, survival, states } = definition;
    checkStates(states, birth.includes(0), written);
    const spell = (counts: number[]) => counts.map((count) => DIGITS[count]).join("");
    const intervalsOf = (counts: number[]) => counts.map((count): Interval => [count, count]);
    const rule = makeSumsRule({
      family: this.name,
      states,
      tiling: "triangular",
      neighbourhood: "other",
      weightsId: suffix,
      name: spellLists(spell(birth), spell(survival), states) + suffix,
      range: neighbours === EDGES ? 1 : 2,
      weightAt: (dx, dy) => Number(neighbours.some(([x, y]) => x === dx && y === dy)),
      outcomes: { birth: intervalsOf(birth), survival: intervalsOf(survival) },
    });
    return { ...rule, countsFromCorner: true };
  },

  oracle(rule) {
    const { neighbours, birth, survival } = read(rule.name, rule.name) as Definition;
    return birthAndSurvivalOracle(rule, (isLiveAt, around) =>
      (isLiveAt(0, 0) ? survival : birth).includes(countAmong(neighbours, isLiveAt, around)),
    );
  },

  countNeighbours: ({ name }, around) =>
    countAmong(NEIGHBOURS[name.slice(name.indexOf("L"))], (dx, dy) => around.stateAt(dx, dy) === 1, around),
};

function countAmong(
  neighbours: readonly Offset[],
  isLiveAt: (dx: number, dy: number) => boolean,
  { x, y }: Surroundings,
): number {
  const down = (x + y) % 2 === 0 ? 1 : -1;
  return neighbours.filter(([dx, dy]) => isLiveAt(dx, down * dy)).length;
}

interface Definition {
  readonly suffix: string;
  readonly neighbours: readonly Offset[];
  readonly birth: number[];
  readonly survival: number[];
  readonly states: number;
}

function read(spelling: string, written: string): Definition | undefined {
  const { body, suffix: letters } = splitSuffix(spelling.toLowerCase().replaceAll("_", "/"), "l[eroibv]?");
  if (!letters || !/^[\dxyzbscg/]+$/.test(body) || !/[\d/]/.test(body)) return undefined;
  const suffix = letters.toUpperCase();
  const neighbours = NEIGHBOURS[suffix];
  const { halves, states } = splitBody(body, written);
  const [birth, survival] = halves.map((list) => {
    const counts = [...new Set(list)].map((digit) => DIGITS.indexOf(digit)).sort((a, b) => a - b);
    if (counts.includes(-1)) throw new RuleError(say.malformed(written));
    const most = Math.max(...counts);
    if (most > neighbours.length)
      throw new RuleError(say.tooManyNeighbours(written, most, neighbours.length));
    return counts;
  });
  return { suffix, neighbours, birth, survival, states };
}
