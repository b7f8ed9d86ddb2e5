/** The cells that a question is about, on the plane or a board. */
import { type Box, isInBox } from "../../analysis/cells/box.ts";
import type { Bounds } from "../../core/bounds.ts";
import { cellsOf, type Pattern } from "../../pattern/pattern.ts";
import { boardEdges, cellBehind, type Topology } from "../../rules/topology.ts";
import { FALSE, type Literal } from "./formula.ts";

export type Coordinates = readonly [x: number, y: number];

export function edgesOf({ x, y, width, height }: Bounds): Box {
  return { left: Number(x), top: Number(y), right: Number(x + width) - 1, bottom: Number(y + height) - 1 };
}

/** The cell that a position stands for, or undefined beyond a dead edge. */
export function cellAtPosition(topology: Topology, x: number, y: number): Coordinates | undefined {
  return isInBox(boardEdges(topology), x, y) ? [x, y] : cellBehind(topology, x, y);
}

/** The cells of a rectangle in reading order, each once. It goes on across joined edges and stops at dead ones. */
export function cellsIn(topology: Topology, { left, top, right, bottom }: Box): Coordinates[] {
  const cells: (Coordinates | undefined)[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) cells.push(cellAtPosition(topology, x, y));
  return distinct(cells);
}

/** Each cell once, in the order in which they first come. */
export function distinct(cells: Iterable<Coordinates | undefined>): Coordinates[] {
  const found = new Map<string, Coordinates>();
  for (const cell of cells) if (cell && !found.has(cell.join())) found.set(cell.join(), cell);
  return [...found.values()];
}

const BLOCK: readonly Coordinates[] = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].map((dx): Coordinates => [dx, dy]),
);

/** Some cells and those that touch them. Every edge joins both ways, so these are all the cells that see them. */
export function withNeighbours(topology: Topology, cells: readonly Coordinates[]): Coordinates[] {
  // Each is met nine times, and listing them all first would take more memory than the clauses do.
  function* visitBlocks(): Generator<Coordinates | undefined> {
    for (const [x, y] of cells) for (const [dx, dy] of BLOCK) yield cellAtPosition(topology, x + dx, y + dy);
  }
  return distinct(visitBlocks());
}

export const liveCells = (pattern: Pattern): Coordinates[] =>
  cellsOf(pattern).map(([x, y]) => [Number(x), Number(y)]);

/** One generation: for each cell, the literal that says that it is live. A cell that was never set is dead. */
export class Layer {
  private readonly topology: Topology;
  private readonly entries = new Map<string, { cell: Coordinates; literal: Literal }>();

  constructor(topology: Topology) {
    this.topology = topology;
  }

  at(x: number, y: number): Literal {
    const cell = cellAtPosition(this.topology, x, y);
    return (cell && this.entries.get(cell.join())?.literal) ?? FALSE;
  }

  /** The 3×3 cells around one, in the order of a table's index from its highest bit. */
  blockAt(x: number, y: number): Literal[] {
    return BLOCK.map(([dx, dy]) => this.at(x + dx, y + dy));
  }

  /** Gives each of some cells of the board a literal. */
  set(cells: readonly Coordinates[], literalOf: (x: number, y: number) => Literal): this {
    for (const cell of cells) this.entries.set(cell.join(), { cell, literal: literalOf(...cell) });
    return this;
  }

  /** The cells that may be live. */
  get cells(): Coordinates[] {
    return [...this.entries.values()].filter(({ literal }) => literal !== FALSE).map(({ cell }) => cell);
  }

  /** The literals of `cells`, in the same order. */
  get literals(): Literal[] {
    return this.cells.map((cell) => this.at(...cell));
  }

  /** The same cells in another place. No edge may be a dead one. */
  moved(dx: number, dy: number): Layer {
    if (dx === 0 && dy === 0) return this;
    const layer = new Layer(this.topology);
    for (const [x, y] of this.cells) {
      const cell = cellAtPosition(this.topology, x + dx, y + dy);
      if (cell) layer.set([cell], () => this.at(x, y));
    }
    return layer;
  }
}
