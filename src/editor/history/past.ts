/** Giving the board a past that the solver has found. */
import { max } from "../../core/bounds.ts";
import type { Snapshot } from "../../engines/universe.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { afterEdit } from "./credits.ts";
import type { Document } from "./document.ts";
import { Era } from "./era.ts";
import { edited } from "./moment.ts";

/**
 * Goes back to a parent of the timeline's generation `child`, as one step of undo. It takes the place of the
 * generations between the two, if there were any. All that comes before it or after the child stays.
 */
export function goBackToParent(document: Document, parent: Pattern, child: bigint): void {
  const populations: bigint[] = [];
  const snapshot = document.capture((universe) => {
    universe.load(parent);
    while (universe.generation < child) {
      universe.advance(1);
      populations.push(universe.population);
    }
    universe.load(parent);
  });
  const { now } = document;
  const { generation } = snapshot;
  const before = now.lastEra.eraAt(generation);
  const own = now.lastEra.eraAt(child);
  const era = copyEra(own, child, snapshot, before.start.generation <= generation ? before : undefined);
  // Without these the graph would join the parent to the child with a straight line.
  for (const [index, population] of populations.entries())
    era.recordPopulation(generation + BigInt(index + 1), population);
  const gap = now.lastEra.gapAt(generation - 1n);
  if (gap) era.gap = { first: gap.first, last: generation - 1n };

  // Each era points to the one before it, and Undo needs the old chain unchanged, so the later eras are copied too.
  const chain = now.lastEra.chain();
  let lastEra = era;
  for (const later of chain.slice(chain.indexOf(own) + 1)) {
    lastEra = copyEra(later, later.start.generation, later.start, lastEra);
    lastEra.gap = later.gap;
  }
  const credits = afterEdit(now.credits);
  document.history.push({ ...now, ...edited(), snapshot, era, lastEra, selection: null, credits });
}

/** A new era that begins at `start`, with the graph and checkpoints that `original` has from generation `from` on. */
function copyEra(original: Era, from: bigint, start: Snapshot, follows: Era | undefined): Era {
  const era = new Era(start, follows, original.graph.copyFrom(from));
  era.reached = max(original.reached, from);
  era.checkpoints = original.checkpoints.filter(({ generation }) => generation >= from);
  return era;
}
