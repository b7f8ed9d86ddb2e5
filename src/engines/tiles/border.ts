/**
 * The edges of a board, for a field that knows only the infinite plane. Before a step, each cell on an edge is
 * copied to the places just outside the board that stand for it; after the step, everything outside is wiped.
 * Only tiles that exist are visited, so a huge board costs what its cells cost.
 */

import { bitRange, lowestBit } from "../../core/bits.ts";
import type { LocalBoard } from "../local-board.ts";
import type { TileField } from "./field.ts";
import { TILE_SIZE } from "./layout.ts";

export class Border {
  private readonly board: LocalBoard;
  private readonly planes: number;

  constructor(board: LocalBoard, planes: number) {
    this.board = board;
    this.planes = planes;
  }

  /** Whether the tile with this top-left cell has cells on an edge or beyond it, in either generation. */
  meets(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.board;
    return x <= left || y <= top || x + TILE_SIZE >= right || y + TILE_SIZE >= bottom;
  }

  /** Advances one generation. */
  advance(field: TileField, threads: number): number {
    try {
      if (this.board.shape !== "plane") this.copyEdges(field);
      return field.advance(1, threads);
    } finally {
      this.wipeOutside(field);
    }
  }

  private copyEdges(field: TileField): void {
    const { left, top, right, bottom } = this.board;
    const images: [number, number, number][] = [];
    for (const tile of field.watched) {
      const x = field.leftOf(tile);
      const y = field.topOf(tile);
      const sides = bitRange(left - x, left - x + 1) | bitRange(right - x, right - x + 1);
      for (let row = 0; row < TILE_SIZE; row++) {
        let bits = field.occupiedRow(tile, row);
        if (y + row !== top && y + row !== bottom) bits &= sides;
        for (; bits !== 0; bits &= bits - 1) {
          const column = lowestBit(bits);
          let state = 0;
          for (let plane = 0; plane < this.planes; plane++) {
            state |= ((field.row(tile, row, plane) >>> column) & 1) << plane;
          }
          for (const [u, v] of this.board.imagesOf(x + column, y + row)) images.push([u, v, state]);
        }
      }
    }
    for (const [x, y, state] of images) field.setCell(x, y, state);
  }

  private wipeOutside(field: TileField): void {
    const { left, top, right, bottom } = this.board;
    for (const tile of field.watched) {
      const x = field.leftOf(tile);
      const y = field.topOf(tile);
      const columns = bitRange(left - x, right + 1 - x);
      for (let row = 0; row < TILE_SIZE; row++) {
        const inside = y + row < top || y + row > bottom ? 0 : columns;
        for (let plane = 0; plane < this.planes && ~inside & 0xffff; plane++) {
          field.setRow(tile, row, field.row(tile, row, plane) & inside, plane);
        }
      }
    }
  }
}
