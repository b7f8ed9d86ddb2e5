import type { Position } from "../../core/bounds.ts";
import { LimitError } from "../../core/errors.ts";
import { boardEdges } from "../../rules/topology.ts";
import { stateAt } from "../../tree/read.ts";
import type { Document } from "../history/document.ts";
import * as say from "../messages.ts";
import { distance, line } from "./line.ts";

/** The longest line between two points of a stroke. Far enough out, one pixel is more cells than memory holds. */
const MAX_LINE = 100_000n;

/** A drag of the pencil. It lives in the document's draft, which the session commits or discards. */
export class Stroke {
  private readonly document: Document;
  private readonly state: number;
  private last: Position;

  /** The first cell decides: if it already has the state, the whole stroke erases. */
  constructor(document: Document, at: Position, state = 1) {
    this.document = document;
    this.state = stateAt(document.shown.tree, at.x, at.y) === state ? 0 : state;
    this.last = at;
    this.paint([at]);
  }

  extend(to: Position): void {
    if (distance(this.last, to) > MAX_LINE) throw new LimitError(say.tooFarToDraw);
    this.paint([...line(this.last, to)]);
    this.last = to;
  }

  /** A stroke may stray off the board and come back. */
  private paint(cells: readonly Position[]): void {
    const { left, top, right, bottom } = boardEdges(this.document.shown.topology);
    const onBoard = cells.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
    this.document.draft((universe) => universe.setCells(onBoard.map(({ x, y }) => [x, y, this.state])));
  }
}
