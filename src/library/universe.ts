import type { Bounds, Integer } from "../core/bounds.ts";
import { UsageError } from "../core/errors.ts";
import { finish } from "../core/task.ts";
import { ENGINE_NAMES, type EngineName } from "../engines/engine.ts";
import { rewindTask } from "../engines/rewind.ts";
import * as engines from "../engines/universe.ts";
import type { Cell, Pattern } from "../pattern/pattern.ts";
import type { Rule } from "../rules/rule.ts";
import type { Topology } from "../rules/topology.ts";
import { pack } from "../tree/copy.ts";
import type { Tree } from "../tree/tree.ts";
import {
  type Reader,
  readAmount,
  readCallback,
  readCount,
  readInteger,
  readOptional,
  readOptions,
  readSignal,
  refuse,
  wordOf,
} from "./arguments.ts";
import { EXPECTED, releasedSnapshot } from "./messages.ts";
import { type BoundsInput, readBounds, readCells, readPattern } from "./values.ts";

/**
 * A universe's whole state, which costs only what differs from the universe and its other snapshots. It can be used
 * as a Pattern. Its cells are then copied, so what is made from it outlives it.
 */
export interface Snapshot extends Pattern {
  /** Lets its memory go. After that it cannot be restored or read. */
  release(): void;
}

const INNER = Symbol("inner");

/** The engines' own snapshots. Their trees lie in a store that reuses the room once they are released. */
const innerSnapshots = new WeakMap<Snapshot, engines.Snapshot>();

function wrapSnapshot(inner: engines.Snapshot): Snapshot {
  const { tree: _stored, release: _release, ...details } = inner;
  let copy: Tree | undefined;
  const snapshot: Snapshot = {
    ...details,
    get tree() {
      const stored = innerSnapshots.get(snapshot)?.tree;
      if (!stored) throw new UsageError(releasedSnapshot);
      copy ??= pack(stored);
      return copy;
    },
    release() {
      innerSnapshots.get(snapshot)?.release();
      innerSnapshots.delete(snapshot);
      copy = undefined;
    },
  };
  innerSnapshots.set(snapshot, inner);
  // `{ ...snapshot }` is then a plain pattern, and a snapshot can be posted to a worker.
  return Object.defineProperty(snapshot, "release", { enumerable: false });
}

/** A pattern being run and edited. */
export class Universe {
  readonly [INNER]: engines.Universe;

  constructor(pattern?: Pattern, options?: engines.UniverseOptions) {
    this[INNER] = new engines.Universe(
      pattern === undefined ? undefined : readPattern(pattern, "pattern"),
      readOptions<engines.UniverseOptions>(options, "options", {
        engine: wordOf(["auto", ...ENGINE_NAMES]),
        threads: readAmount,
        memory: readAmount,
      }),
    );
  }

  get rule(): Rule {
    return this[INNER].rule;
  }

  get topology(): Topology {
    return this[INNER].topology;
  }

  get generation(): bigint {
    return this[INNER].generation;
  }

  /** The number of cells whose state is not 0. */
  get population(): bigint {
    return this[INNER].population;
  }

  /** The smallest rectangle around the cells, or null if there are none. */
  get bounds(): Bounds | null {
    return this[INNER].bounds;
  }

  /** The engine at work. */
  get engine(): EngineName {
    return this[INNER].engine;
  }

  /** The bytes in use, which include garbage until `collect` is called. */
  get memoryUsed(): number {
    return this[INNER].memoryUsed;
  }

  /** Advances exactly this many generations, on this thread, before it returns. */
  advance(generations: Integer): void {
    this[INNER].advance(readCount(generations, "generations"));
  }

  /**
   * Advances without blocking the event loop, and may use threads. If the signal aborts, the promise rejects with
   * its reason, and the universe is left at a whole generation from which it can go on.
   */
  async run(generations: Integer, options?: engines.RunOptions): Promise<void> {
    await this[INNER].run(
      readCount(generations, "generations"),
      readOptions<engines.RunOptions>(options, "options", { signal: readSignal, onProgress: readCallback }),
    );
  }

  getCell(x: Integer, y: Integer): number {
    return this[INNER].getCell(readInteger(x, "x"), readInteger(y, "y"));
  }

  setCell(x: Integer, y: Integer, state = 1): void {
    this[INNER].setCell(readInteger(x, "x"), readInteger(y, "y"), readAmount(state, "state"));
  }

  /** Sets all the cells, or none if one is off the board or has a state that the rule lacks. */
  setCells(cells: Iterable<Cell>): void {
    this[INNER].setCells(readCells(cells, "cells"));
  }

  /**
   * Lays a pattern's cells on the universe, where the pattern has them. With "or" they win, with "xor" cells that
   * meet both die, and with "copy" its dead cells are laid too.
   */
  paste(pattern: Pattern, mode: "or" | "xor" | "copy" = "or"): void {
    this[INNER].paste(readPattern(pattern, "pattern"), wordOf(["or", "xor", "copy"])(mode, "mode"));
  }

  /** Kills the cells inside a rectangle, or all of them. */
  clear(bounds?: BoundsInput): void {
    this[INNER].clear(readOptional(bounds, "bounds", readBounds));
  }

  /** Kills the cells outside a rectangle. */
  keep(bounds: BoundsInput): void {
    this[INNER].keep(readBounds(bounds, "bounds"));
  }

  /** The cells inside a rectangle, where they are. */
  copy(bounds: BoundsInput): Pattern {
    return this[INNER].copy(readBounds(bounds, "bounds"));
  }

  toPattern(): Pattern {
    return this[INNER].toPattern();
  }

  /** Replaces everything, the rule and the topology too. Snapshots stay valid. */
  load(pattern: Pattern): void {
    this[INNER].load(readPattern(pattern, "pattern"));
  }

  snapshot(): Snapshot {
    return wrapSnapshot(this[INNER].snapshot());
  }

  restore(snapshot: Snapshot): void {
    const inner = innerSnapshots.get(snapshot) ?? refuse(snapshot, "snapshot", EXPECTED.snapshot);
    this[INNER].restore(inner);
  }

  /** Frees the memory of all but the present cells and the snapshots. That includes what HashLife has learnt. */
  collect(): void {
    this[INNER].collect();
  }

  /** Lets go of the universe's memory now. One that is simply forgotten is collected like any object. */
  dispose(): void {
    this[INNER].dispose();
  }
}

/** Options whose `universe` is the library's. */
export type WithUniverse<Options> = Omit<Options, "universe"> & {
  /** A universe to run in, whose contents are replaced: to choose its engine, watch its generation, or reuse it. */
  readonly universe?: Universe;
};

export const readUniverse: Reader<engines.Universe> = (value, name) =>
  value instanceof Universe ? value[INNER] : refuse(value, name, EXPECTED.universe);

/** For a function that only looks at cells, and so can look at a universe's without a copy. */
export const readPatternOrUniverse: Reader<Pattern | engines.Universe> = (value, name) =>
  value instanceof Universe ? value[INNER] : readPattern(value, name);

/** A pattern as it is after some work in a universe of its own. */
function after(pattern: Pattern, work: (universe: engines.Universe) => void): Pattern {
  const universe = new engines.Universe(readPattern(pattern, "pattern"));
  try {
    work(universe);
    return universe.toPattern();
  } finally {
    universe.dispose();
  }
}

/** A pattern as it will be after this many generations. */
export function advance(pattern: Pattern, generations: Integer): Pattern {
  return after(pattern, (universe) => universe.advance(readCount(generations, "generations")));
}

/**
 * A pattern as it was this many generations earlier, which may be before generation 0.
 * @throws UsageError unless its rule is a reversible Margolus rule, on the plane or a torus.
 */
export function rewind(pattern: Pattern, generations: Integer): Pattern {
  return after(pattern, (universe) => finish(rewindTask(universe, readCount(generations, "generations"))));
}
