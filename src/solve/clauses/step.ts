/**
 * The clauses that make one generation follow from another. They are generated from the rule's oracle, in one of two
 * ways:
 *
 * - A rule that only counts its eight neighbours adds them up in pairs, fours and eights. Cells next to each other
 *   share most of these sums, as in Knuth's The Art of Computer Programming, section 7.2.2.2.
 * - Any other rule has a clause for each smallest set of cells that settles the next state.
 */
import { countBits } from "../../core/bits.ts";
import { oracleOf } from "../../rules/behaviour.ts";
import { FULL_BLOCK, makeTable, NEIGHBOUR_MASKS, WEIGHTS } from "../../rules/bits.ts";
import type { Rule } from "../../rules/rule.ts";
import { boardEdges, firstCell, type Topology } from "../../rules/topology.ts";
import { type Coordinates, cellsIn, distinct, type Layer, withNeighbours } from "./area.ts";
import { atLeast, FALSE, type Formula, type Literal } from "./formula.ts";

/** Requires that `next` is the state that the cell (x, y) of a layer goes to. */
type CellStep = (formula: Formula, layer: Layer, x: number, y: number, next: Literal) => void;

export class StepClauses {
  private readonly rule: Rule;
  private readonly topology: Topology;
  /** By phase, and by whether x and y are odd. */
  private readonly tables: Uint8Array[] = [];
  private readonly steps: CellStep[] = [];

  constructor({ rule, topology }: { readonly rule: Rule; readonly topology: Topology }) {
    this.rule = rule;
    this.topology = topology;
  }

  /** Requires that `after` follows from `before`, which is at the given generation: everywhere, or in some cells. */
  require(
    formula: Formula,
    before: Layer,
    after: Layer,
    generation: bigint,
    cells = this.cellsBetween(before, after),
  ): void {
    const { phases, shifts } = this.rule.geometry;
    const phase = phases === 2 ? Number(generation & 1n) : 0;
    const oddness = (value: number, side: number) => (shifts === "any" ? 0 : (value - firstCell(side)) & 1);
    for (const [x, y] of cells) {
      const [oddX, oddY] = [oddness(x, this.topology.width), oddness(y, this.topology.height)];
      const kind = 4 * phase + 2 * oddY + oddX;
      this.tables[kind] ??= tableOf(this.rule, oddX, oddY, BigInt(phase));
      if (formula.onStep) {
        formula.onStep(this.tables[kind], [after.at(x, y), ...before.blockAt(x, y).reverse()]);
      } else {
        this.steps[kind] ??= cellStepOf(this.tables[kind]);
        this.steps[kind](formula, before, x, y, after.at(x, y));
      }
    }
  }

  /** The cells that may be live in either generation, or be born between them. */
  private cellsBetween(before: Layer, after: Layer): readonly Coordinates[] {
    const { rule, topology } = this;
    if (rule.geometry.background === "changing") return cellsIn(topology, boardEdges(topology));
    return distinct([...withNeighbours(topology, before.cells), ...after.cells]);
  }
}

function tableOf(rule: Rule, x: number, y: number, generation: bigint): Uint8Array {
  const oracle = oracleOf(rule);
  return makeTable(
    (block) => oracle({ x, y, generation, stateAt: (dx, dy) => (block >> (4 - 3 * dy - dx)) & 1 }) === 1,
  );
}

function cellStepOf(table: Uint8Array): CellStep {
  const outcomes: number[][] = [[], []];
  const onlyCounts = table.every((next, block) => {
    const byCount = outcomes[block & WEIGHTS.C ? 1 : 0];
    const count = countBits(block & NEIGHBOUR_MASKS.moore);
    byCount[count] ??= next;
    return byCount[count] === next;
  });
  return onlyCounts ? stepByCounts(outcomes) : stepByCases(table);
}

/** A run of neighbour counts that all give one next state: to a dead cell, a live one, or (undefined) either. */
interface Run {
  readonly state: number | undefined;
  readonly least: number;
  readonly most: number;
  readonly next: number;
}

function runsOf(outcomes: readonly (number | undefined)[], state: number | undefined): Run[] {
  const runs: Run[] = [];
  for (let least = 0, most = 0; most <= 8; most++) {
    const next = outcomes[most];
    if (most < 8 && outcomes[most + 1] === next) continue;
    if (next !== undefined) runs.push({ state, least, most, next });
    least = most + 1;
  }
  return runs;
}

/** `outcomes` has the next state by the present one and the number of neighbours. */
function stepByCounts([ifDead, ifLive]: readonly number[][]): CellStep {
  const shared = runsOf(
    ifDead.map((next, count) => (next === ifLive[count] ? next : undefined)),
    undefined,
  );
  const isShared = (run: Run) => shared.some(({ least, most }) => least === run.least && most === run.most);
  const runs = [...shared, ...[...runsOf(ifDead, 0), ...runsOf(ifLive, 1)].filter((run) => !isShared(run))];
  const cap = Math.max(1, ...runs.map(({ least }) => least));

  return (formula, layer, x, y, next) => {
    // Towards the other row and the other column of the cell's 2×2 block.
    const [across, down] = [x & 1 ? -1 : 1, y & 1 ? -1 : 1];
    const pair = (ax: number, ay: number, bx: number, by: number) =>
      formula.sum([layer.at(x + ax, y + ay)], [layer.at(x + bx, y + by)], cap);
    const sides = formula.sum(pair(-1, 0, -1, down), pair(1, 0, 1, down), cap);
    const rest = formula.sum(pair(0, -down, across, -down), pair(-across, -down, 0, down), cap);
    const centre = layer.at(x, y);
    const count = formula.sum(sides, rest, cap);
    for (const { state, least, most, next: lives } of runs) {
      const isOther = state === undefined ? FALSE : state ? -centre : centre;
      const isMore = most === 8 ? FALSE : atLeast(count, most + 1);
      formula.require([isOther, -atLeast(count, least), isMore, lives ? next : -next]);
    }
  };
}

/** Some cells of a 3×3 block, as bits of a table's index, and the next state whenever they are so. */
interface Case {
  readonly known: number;
  readonly live: number;
  readonly next: number;
}

/** The cases from which no known cell can be left out: the prime implicants of the table and of its negation. */
function casesOf(table: Uint8Array): Case[] {
  const OPEN = 2;
  const bits = Object.values(WEIGHTS);
  const settled = new Uint8Array((FULL_BLOCK + 1) ** 2);
  const indexOf = (known: number, live: number) => known * (FULL_BLOCK + 1) + (live & known);
  const all: Case[] = [];
  for (let known = FULL_BLOCK; known >= 0; known--) {
    const unknown = bits.find((bit) => !(known & bit));
    for (let live = known, isLast = false; !isLast; isLast = live === 0, live = (live - 1) & known) {
      let next = table[live];
      if (unknown) {
        next = settled[indexOf(known | unknown, live)];
        if (next !== settled[indexOf(known | unknown, live | unknown)]) next = OPEN;
      }
      settled[indexOf(known, live)] = next;
      if (next !== OPEN) all.push({ known, live, next });
    }
  }
  return all.filter(({ known, live }) =>
    bits.every((bit) => !(known & bit) || settled[indexOf(known ^ bit, live)] === OPEN),
  );
}

function stepByCases(table: Uint8Array): CellStep {
  const cases = casesOf(table);
  return (formula, layer, x, y, next) => {
    const block = layer.blockAt(x, y);
    for (const { known, live, next: lives } of cases) {
      const clause = [lives ? next : -next];
      block.forEach((literal, index) => {
        const bit = WEIGHTS.NW >> index;
        if (known & bit) clause.push(live & bit ? -literal : literal);
      });
      formula.require(clause);
    }
  };
}
