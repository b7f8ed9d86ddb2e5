import { UsageError } from "../core/errors.ts";
import type { Task } from "../core/task.ts";
import { inverseOf, isReversible } from "../rules/reversal.ts";
import { cannotRewind } from "./messages.ts";
import type { Universe } from "./universe.ts";

/**
 * Takes a universe back by so many generations, to before generation 0 if need be. It has another rule until the task
 * has ended, so it is not to be read at the pauses.
 * @throws UsageError if its rule is not reversible on its board.
 */
export function* rewindTask(universe: Universe, generations: bigint): Task<void> {
  const { rule, topology, generation } = universe;
  if (!isReversible(rule, topology)) throw new UsageError(cannotRewind(rule));
  // The step to undo first is that of the generation before, and from then on the phases alternate as ever.
  const start = generation - 1n;
  universe.load({ ...universe.toPattern(), rule: inverseOf(rule), generation: start });
  try {
    yield* universe.advanceTask(generations);
  } finally {
    universe.load({ ...universe.toPattern(), rule, generation: generation - (universe.generation - start) });
  }
}
