import type { Position } from "../core/bounds.ts";
import { boardEdges, cellBehind, imagesOf, type Shape, type Topology } from "../rules/topology.ts";

/** A board as an engine sees it, with positions that count from the engine's origin. */
export class LocalBoard {
  readonly shape: Shape;
  /** The outermost cells, ±Infinity where the board is unbounded. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  private readonly topology: Topology;
  /** From these positions to the topology's. Along an unbounded side any position is like any other. */
  private readonly dx: number;
  private readonly dy: number;

  constructor(topology: Topology, origin: Position) {
    const { left, top, right, bottom } = boardEdges(topology);
    this.topology = topology;
    this.shape = topology.shape;
    this.dx = topology.width ? Number(origin.x) : 0;
    this.dy = topology.height ? Number(origin.y) : 0;
    this.left = left - this.dx;
    this.top = top - this.dy;
    this.right = right - this.dx;
    this.bottom = bottom - this.dy;
  }

  /** The cell of the board that any cell stands for, or undefined if the edges are not joined. */
  cellBehind(x: number, y: number): [number, number] | undefined {
    const cell = cellBehind(this.topology, x + this.dx, y + this.dy);
    return cell && [cell[0] - this.dx, cell[1] - this.dy];
  }

  /** The cells just outside the board that stand for one on it. */
  imagesOf(x: number, y: number): [number, number][] {
    return imagesOf(this.topology, x + this.dx, y + this.dy).map(([u, v]) => [u - this.dx, v - this.dy]);
  }
}
