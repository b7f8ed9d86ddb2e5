/** Breeders and spacefillers, which have four times the cells each time that their age doubles. */
import type { Task } from "../../core/task.ts";
import { countSquares } from "../../tree/measure.ts";
import { LEAF_LEVEL } from "../../tree/tree.ts";
import type { Probe } from "../fate/probe.ts";

/** The law must hold until at least this age, and for this many doublings in a row. */
const LEAST_AGE = 2 ** 20;
const DOUBLINGS = 3;

/** A breeder that is slow to start is followed until this age. */
const MAX_AGE = 2 ** 24;

/** How near to 4 each doubling's ratio must be. Below the least, it is no breeder at all. */
const TOLERANCE = 0.1;
const LEAST_RATIO = 2.5;

/**
 * Chaos can fill the plane too, but cannot be run that far. Its tree gives it away: it has at least a third as many
 * distinct nodes as leaves, while a breeder's tree is made of copies.
 */
const FEW_NODES = 4096;
const MAX_NODES_PER_LEAF = 1 / 4;

/** The generation up to which the population is seen to grow with the square of time, if it does. The probe stays put. */
export function* seeQuadraticGrowth(probe: Probe): Task<bigint | undefined> {
  if (probe.topology.shape !== "infinite" || probe.time === 0) return undefined;
  return yield* probe.withLongJumps(followDoublings);
}

function* followDoublings(probe: Probe): Task<bigint | undefined> {
  const { universe } = probe;
  // From the next power of two, so that each doubling is a single jump.
  let age = 2 ** Math.ceil(Math.log2(probe.time));
  let [before, held] = [0, 0];
  for (; age <= MAX_AGE; age *= 2) {
    const { squares, nodes } = countSquares(universe.tree, LEAF_LEVEL);
    if (nodes > FEW_NODES + MAX_NODES_PER_LEAF * squares) return undefined;
    yield* probe.advance(age - probe.time);
    const ratio = Number(universe.population) / before;
    if (!(ratio >= LEAST_RATIO)) return undefined;
    held = Math.abs(ratio - 4) <= TOLERANCE ? held + 1 : 0;
    if (held >= DOUBLINGS && age >= LEAST_AGE) return universe.generation;
    before = Number(universe.population);
  }
  return undefined;
}
