/** What a rule file says about cells, whether it is a table or a tree. */
import { type Geometry, ISOMETRIES, SQUARE_ISOMETRIES } from "../../geometry.ts";
import type { Offset } from "../../transition.ts";
import type { Oracle } from "../family.ts";
import { TableMatcher } from "./matcher.ts";
import { ordersFor, TABLE_INPUTS } from "./neighbourhoods.ts";
import { countBindings, countRows, nthBinding, type RuleTable, statesUnder } from "./table.ts";
import { descend, type RuleTree } from "./tree.ts";

export type Definition = RuleTable | RuleTree;

export const isTable = (definition: Definition): definition is RuleTable => "lines" in definition;

export const inputsOf = (definition: Definition): readonly Offset[] =>
  isTable(definition) ? TABLE_INPUTS[definition.neighbourhood] : definition.inputs;

/** The definition itself: a table's lines are tried one by one. */
export function plainOracle(definition: Definition): Oracle {
  return asOracle(definition, (cells) =>
    isTable(definition) ? tryEachLine(definition, cells) : descend(definition, cells),
  );
}

/** The same answers, found quickly. */
export function fastOracle(definition: Definition): Oracle {
  if (!isTable(definition)) return asOracle(definition, (cells) => descend(definition, cells));
  const matcher = new TableMatcher(definition);
  return asOracle(definition, (cells) => matcher.next(cells));
}

function asOracle(definition: Definition, next: (cells: number[]) => number): Oracle {
  const inputs = inputsOf(definition);
  const [across, down] = [0, 1].map((axis) => inputs.map((offset) => offset[axis]));
  const cells = inputs.map(() => 0);
  return (around) => {
    for (let input = 0; input < cells.length; input++)
      cells[input] = around.stateAt(across[input], down[input]);
    return next(cells);
  };
}

/** A tree is always quick. A table is if the matcher has at most this many rows to test, counting each order. */
const QUICK_ROWS = 1024;

export function isQuick(definition: Definition): boolean {
  if (!isTable(definition)) return true;
  const { lines, neighbourhood, symmetry } = definition;
  return symmetry !== "permute" && countRows(lines) * ordersFor(neighbourhood, symmetry).length <= QUICK_ROWS;
}

function tryEachLine({ lines, neighbourhood, symmetry }: RuleTable, cells: number[]): number {
  const orders = ordersFor(neighbourhood, symmetry);
  for (const line of lines) {
    for (let nth = 0; nth < countBindings(line); nth++) {
      const values = nthBinding(line, nth);
      const terms = line.inputs.map((term) => statesUnder(term, values));
      const fits =
        symmetry === "permute"
          ? terms[0].includes(cells[0]) && fitInAnyOrder(terms.slice(1), cells.slice(1))
          : orders.some((order) => terms.every((states, index) => states.includes(cells[order[index]])));
      if (fits) return statesUnder(line.output, values)[0];
    }
  }
  return cells[0];
}

function fitInAnyOrder([first, ...others]: (readonly number[])[], cells: number[]): boolean {
  if (!first) return true;
  return first.some(
    (state) => cells.includes(state) && fitInAnyOrder(others, cells.toSpliced(cells.indexOf(state), 1)),
  );
}

export function geometryOf(definition: Definition): Geometry {
  const inputs = inputsOf(definition);
  const neighbourhood = ({ 5: "von Neumann", 7: "hexagonal", 9: "moore" } as const)[inputs.length] ?? "other";
  const tiling = neighbourhood === "hexagonal" ? "hexagonal" : "square";
  return {
    tiling,
    range: 1,
    neighbourhood,
    phases: 1,
    // A tree does not state its symmetries, and it is safe to claim too few.
    symmetries: isTable(definition) ? symmetriesOf(definition, tiling) : [SQUARE_ISOMETRIES.same],
    shifts: "any",
    background: afterEmptySpace(definition) === 0 ? "dead" : "changing",
  };
}

/** The turns and mirrors that reorder a table's inputs in one of the ways that its symmetry allows. */
function symmetriesOf(
  { neighbourhood, symmetry }: RuleTable,
  tiling: Geometry["tiling"],
): Geometry["symmetries"] {
  const inputs = TABLE_INPUTS[neighbourhood];
  const orders = ordersFor(neighbourhood, symmetry).map(String);
  return ISOMETRIES[tiling].filter(([a, b, c, d]) => {
    const order = inputs.map(([x, y]) =>
      inputs.findIndex(([u, v]) => u === a * x + b * y && v === c * x + d * y),
    );
    return symmetry === "permute" ? !order.includes(-1) : orders.includes(String(order));
  });
}

/** What a dead cell among dead ones becomes. A bound variable that matches there has the value 0. */
function afterEmptySpace(definition: Definition): number {
  if (!isTable(definition)) return descend(definition, new Uint8Array(definition.inputs.length));
  const line = definition.lines.find(({ inputs }) => inputs.every(({ states }) => states.includes(0)));
  return line && line.output.binding === undefined ? line.output.states[0] : 0;
}
