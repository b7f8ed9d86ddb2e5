import type { Position } from "../../core/bounds.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { coerceToRule, sameButForMarks } from "../../pattern/states.ts";
import { hasTwoSteps } from "../../rules/alignment.ts";
import { INFINITE } from "../../rules/topology.ts";
import type { PasteMode } from "../commands.ts";
import type { Document } from "../history/document.ts";
import type { Scratch } from "../scratch.ts";
import { carryPiece, fitOnBoard, keepOnBoard, movePiece, type Piece, pasteInto } from "./piece.ts";
import { addSelected, removeSelected, selectedPiece } from "./selected-piece.ts";

/**
 * Cells that float over the board: pasted, or lifted off it. Lifted ones are missing from the document's draft until
 * they are placed.
 */
export class FloatingCells {
  piece: Piece | undefined;
  isLifted = false;
  private readonly document: Document;
  private readonly scratch: Scratch;

  constructor(document: Document, scratch: Scratch) {
    this.document = document;
    this.scratch = scratch;
  }

  /** Floats cells from elsewhere. They take the board's rule, and run as if on the open plane until placed. */
  float({ pattern, bounds }: Piece, at: Position): void {
    const { rule, topology, generation } = this.document.shown;
    // Cells from another rule are a mere shape, which has no phase to keep.
    const phase = sameButForMarks(pattern.rule, rule) ? pattern.generation : generation;
    const adopted = this.inPhase({ pattern: { ...coerceToRule(pattern, rule), generation: phase }, bounds });
    this.piece = keepOnBoard(movePiece(adopted, at, "centre"), topology);
  }

  lift(): void {
    const piece = this.piece ? undefined : selectedPiece(this.document);
    if (!piece) return;
    this.document.draft((universe) => removeSelected(this.document, universe));
    this.piece = piece;
    this.isLifted = true;
  }

  change(change: (piece: Piece) => Piece): void {
    if (this.piece) this.piece = keepOnBoard(change(this.piece), this.document.shown.topology);
  }

  move(to: Position, anchor: "corner" | "centre"): void {
    this.change((piece) => movePiece(piece, to, anchor));
  }

  /** The board may have run on since they were floated, and it is its generation that they will join. */
  advance(): void {
    this.change((piece) =>
      runOnPlane(this.inPhase(piece), (pattern) => this.scratch.advanceInPlace(pattern)),
    );
  }

  /** How the cells will meet the board. The paste mode is for pasted cells: lifted ones never erase any. */
  modeFor(pasteMode: PasteMode): PasteMode {
    return this.isLifted ? "or" : pasteMode;
  }

  /** What was placed is left selected, ready to be nudged or advanced. */
  place(pasteMode: PasteMode): void {
    this.change((floating) => this.inPhase(floating));
    const { piece, document } = this;
    if (!piece) return;
    const mode = this.modeFor(pasteMode);
    if (mode === "or") addSelected(document, piece);
    else document.edit((universe) => pasteInto(universe, piece, mode), { ...piece.bounds });
    this.forget();
  }

  cancel(): void {
    if (this.isLifted) this.document.discard();
    this.forget();
  }

  /** Unlike `cancel`, it leaves the hole that lifted cells came from. */
  erase(): void {
    const { selection } = this.document.now;
    if (this.isLifted) this.document.commit(selection && { ...selection });
    this.forget();
  }

  /** Pasted cells float on while the board changes under them, unless its rule changes or they no longer fit. */
  keepUpWithBoard(): void {
    if (!this.piece) return;
    const { rule, topology } = this.document.shown;
    const carried = carryPiece(this.piece, { topology });
    this.piece = carried.pattern.rule.id === rule.id ? fitOnBoard(carried, topology) : undefined;
    if (!this.piece) this.cancel();
  }

  /**
   * The piece as it must be to join the board, whose generation may be odd where its own is even. Blocks make up for
   * that by moving a cell, but under a rule with two different steps the cells must first take one.
   */
  private inPhase(piece: Piece): Piece {
    const { rule, topology, generation } = this.document.shown;
    const mustStep = hasTwoSteps(rule) && ((piece.pattern.generation ^ generation) & 1n) === 1n;
    const stepped = mustStep ? runOnPlane(piece, (pattern) => this.scratch.advance(pattern, 1)) : piece;
    return carryPiece(stepped, { topology, generation });
  }

  private forget(): void {
    this.piece = undefined;
    this.isLifted = false;
  }
}

/** Runs a piece clear of its board's edges, and fits its rectangle to what comes of it. */
function runOnPlane(piece: Piece, run: (pattern: Pattern) => Pattern): Piece {
  const { pattern, bounds } = carryPiece(piece, { topology: INFINITE });
  const next = run(pattern);
  return carryPiece(
    { pattern: next, bounds: boundsOf(next) ?? bounds },
    { topology: piece.pattern.topology },
  );
}
