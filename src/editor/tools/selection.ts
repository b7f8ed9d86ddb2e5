/** Edits of the selected rectangle, or of the whole pattern if nothing is selected. */
import { type Bounds, containsBounds, max, min, uniteBounds } from "../../core/bounds.ts";
import { LimitError, UsageError } from "../../core/errors.ts";
import { boardAround } from "../../pattern/fit.ts";
import { boundsOf } from "../../pattern/measure.ts";
import { randomPattern } from "../../pattern/random.ts";
import { boardWithin } from "../../render/board.ts";
import type { Topology } from "../../rules/topology.ts";
import { LEAF_SIZE } from "../../tree/tree.ts";
import type { SelectionCommand } from "../commands.ts";
import type { Document } from "../history/document.ts";
import * as say from "../messages.ts";
import type { Scratch } from "../scratch.ts";
import { keepOnBoard, type Piece } from "./piece.ts";
import { addSelected, removeSelected, selectedPiece } from "./selected-piece.ts";

/** The largest random fill, and the largest whose area is only what happens to be in view. */
const MAX_FILLED_SIDE = 16_384n;
const MAX_UNSELECTED_SIDE = 2048n;

export function clipToBoard(bounds: Bounds | null, topology: Topology): Bounds | null {
  return bounds && boardWithin(topology, bounds);
}

export function erase(document: Document, part: "inside" | "outside"): void {
  const { selection } = document.now;
  if (!selection) return;
  // A new rectangle takes in the cells that the erased ones covered.
  if (part === "inside") document.edit((universe) => removeSelected(document, universe), { ...selection });
  else document.edit((universe) => universe.keep(selection));
}

/** Takes the cells up, changes them and adds them back, so that nothing they land on is lost. */
export function transformSelection(document: Document, change: (piece: Piece) => Piece): void {
  const piece = selectedPiece(document);
  if (!piece) return;
  const changed = keepOnBoard(change(piece), document.shown.topology);
  if (document.now.selection)
    addSelected(document, changed, (universe) => removeSelected(document, universe));
  else {
    document.edit((universe) => {
      universe.clear();
      universe.paste(changed.pattern, "or");
    });
  }
}

/** The selection grows if it must, so that a glider is not cut by its edge. */
export function advanceInside(document: Document, scratch: Scratch): void {
  transformSelection(document, ({ pattern, bounds }) => {
    const next = scratch.advanceInPlace(pattern);
    const reach = boundsOf(next);
    const fits = !reach || containsBounds(bounds, reach);
    return { pattern: next, bounds: fits ? bounds : uniteBounds(bounds, reach) };
  });
}

export function advanceOutside(document: Document, scratch: Scratch): void {
  const { selection } = document.now;
  if (!selection) return;
  document.edit((universe) => {
    const inside = universe.copy(selection);
    universe.clear(selection);
    const outside = scratch.advanceInPlace(universe.toPattern());
    universe.clear();
    universe.paste(outside, "or");
    universe.paste(inside, "or");
  });
}

/** A view from far out may span billions of cells, and nobody means to fill those. */
function middleOf({ x, y, width, height }: Bounds): Bounds {
  const [across, down] = [min(width, MAX_UNSELECTED_SIDE), min(height, MAX_UNSELECTED_SIDE)];
  return { x: x + (width - across) / 2n, y: y + (height - down) / 2n, width: across, height: down };
}

export function randomFill(
  document: Document,
  command: Extract<SelectionCommand, { type: "randomFill" }>,
): void {
  const { rule, topology } = document.shown;
  const { density, seed = String(Math.random()), fallback } = command;
  const area = fallback ? middleOf(fallback) : { x: 0n, y: 0n, width: 0n, height: 0n };
  const bounds = document.now.selection ?? boardAround(area, topology);
  if (bounds.width === 0n || bounds.height === 0n) throw new UsageError(say.selectFirst);
  // A thin strip costs as much as one that is a whole leaf thick.
  const leaf = BigInt(LEAF_SIZE);
  if (max(bounds.width, leaf) * max(bounds.height, leaf) > MAX_FILLED_SIDE ** 2n)
    throw new LimitError(say.tooLargeToFill(MAX_FILLED_SIDE));
  const soup = randomPattern(bounds, { density, seed }, { rule });
  document.edit((universe) => {
    universe.clear(bounds);
    universe.paste(soup, "or");
  });
}
