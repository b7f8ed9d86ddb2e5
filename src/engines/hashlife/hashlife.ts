/**
 * `hashlife`: Gosper's algorithm, on the store's own nodes.
 *
 * Nothing travels faster than a cell a generation, so a square 2^k wide decides its middle half for the next
 * 2^(k−2) generations. That is the node's result. It is made from thirteen results one level down, and cached in
 * the node; and as equal squares are one node, whatever repeats in space or time is computed once. A regular pattern
 * doubles its pace at each level. On fresh chaos nothing repeats, and this is the slowest engine.
 *
 * Any count of generations is a sum of jumps of 2^n. The jumps start small and double, which costs next to nothing
 * and leaves whole generations along the way to report and to stop at.
 *
 * The textbook recursion takes one node at a time, and spends its life waiting for memory. This one takes a batch of
 * nodes of the same level through each stage together, so that their waits overlap (see `tree/lookups.ts`).
 *
 * The recursion (`program.ts`) pauses when its fuel or the free slots run out, and any number of threads can run it
 * at once. `jumper.ts` drives it.
 */
import { bitLength } from "../../core/bits.ts";
import { type Bounds, max, min, uniteBounds } from "../../core/bounds.ts";
import { LimitError } from "../../core/errors.ts";
import { ifLoaded } from "../../core/on-demand.ts";
import type { Task } from "../../core/task.ts";
import { Kernel } from "../../kernel/kernel.ts";
import { estimateChangedLeaves, estimateLeaves } from "../../tree/estimate.ts";
import { expand, inMiddle, type StoredTree, trim } from "../../tree/frame.ts";
import { treeBounds, treePopulation } from "../../tree/measure.ts";
import { outOfMemory } from "../../tree/messages.ts";
import type { Store } from "../../tree/store.ts";
import { LEAF_SIZE } from "../../tree/tree.ts";
import type { Imports, Program } from "../../wasm/module.ts";
import { type Engine, type EngineKind, HANDOVER_MS_PER_TILE } from "../engine.ts";
import { hashlifeNeedsPlane } from "../messages.ts";
import { Jumper } from "./jumper.ts";
import { hashLifeProgram } from "./leaves.ts";
import { encodeJump } from "./orders.ts";
import { MAX_WIDTH } from "./squares.ts";
import makeStreams from "./streams/streams.on-demand.ts";
import type { Streams } from "./streams/streams.ts";
import { Torus } from "./torus.ts";

/** The part of HashLife that depends on the kind of rule: what its leaves hold, and how they are stepped. */
export interface Leaves {
  /** The recursion, with a `leap` for these leaves. */
  readonly program: Program;
  readonly imports?: Imports;
  /** Equal for two sorts of leaves only if each may use the other's cached results. */
  readonly key: string;
  readonly phases: number;
  /** The most slots that a new leaf takes. */
  readonly slotsPerLeaf: number;
  /** How many results make a few milliseconds of work. */
  readonly fuel: number;
  /** Whether the store should collect before it grows. Small leaves make many nodes that are cheap to make again. */
  readonly collectsFirst: boolean;
  /** Between a tree as every other layer holds it, and one with these leaves. */
  fromOrdinary(tree: StoredTree): StoredTree;
  toOrdinary(tree: StoredTree): StoredTree;
}

/** A bit kernel steps the tree's own leaves. */
const ordinaryLeaves = (kernel: Kernel): Leaves => ({
  program: kernel.program("hashlife", hashLifeProgram),
  key: kernel.key,
  phases: kernel.phases,
  slotsPerLeaf: kernel.planes + 1,
  fuel: 8192 / kernel.planes,
  collectsFirst: false,
  fromOrdinary: (tree) => tree,
  toOrdinary: (tree) => tree,
});

const FIRST_JUMP = 64n;

/** From here on a run is long enough for HashLife to find what repeats. */
const FAR_FUTURE = 1n << 16n;
/** The same for a pattern that looks built: if it is small, and if it is so large that tiles would take a while. */
const NEAR_FUTURE = 1n << 13n;
const LARGE_RUN = { generations: 1024n, tileSteps: 2e6 };

/** It must work through each distinct node before it can gain. */
const LEARNING_MS_PER_NODE = 15e-3;

/** A torus is wrapped anew before each jump. In a shorter run than this, that leaves nothing to gain but garbage. */
const LEAST_RUN_ON_TORUS = 64n;

/** A board with fewer tiles, or a fuller one, is swept so quickly that HashLife must first win a trial. */
const VAST_BOARD = 2 ** 16;

/** For leaves that are not the tree's own, which cannot be wrapped round a torus. */
export const needsPlane: EngineKind["refuses"] = ({ topology }) =>
  topology.shape === "infinite" ? undefined : hashlifeNeedsPlane;

export const HASHLIFE: EngineKind = {
  name: "hashlife",
  learns: true,
  runs: ({ transition }) => transition.kind === "bits",
  refuses: (setting) => (setting.topology.shape === "torus" ? undefined : needsPlane(setting)),
  // It is either far ahead of the others or far behind.
  guessPace(workload, { topology: { width, height } }) {
    const { generations } = workload;
    const boardTiles = (width * height) / LEAF_SIZE ** 2;
    if (boardTiles > 0 && (boardTiles < VAST_BOARD || boardTiles < 16 * workload.tiles))
      return Number.POSITIVE_INFINITY;
    if (generations >= FAR_FUTURE) return 0;
    const { tiles, nodes } = workload;
    const isRepetitive = tiles > 4000 + 5 * nodes;
    const isLarge =
      generations >= LARGE_RUN.generations && tiles * Number(generations) >= LARGE_RUN.tileSteps;
    // A sparse pattern is more likely a machine than a soup. If it is a soup, the first trial shows that.
    const isWorthTrying = (isLarge || generations >= NEAR_FUTURE) && workload.population < 32 * tiles;
    return isRepetitive || isWorthTrying ? 0 : Number.POSITIVE_INFINITY;
  },
  trialCost: ({ tiles, nodes }, { topology }, generationsLeft) => ({
    startMs: tiles * HANDOVER_MS_PER_TILE + nodes * LEARNING_MS_PER_NODE,
    bestPace:
      topology.shape === "torus" && generationsLeft < LEAST_RUN_ON_TORUS ? Number.POSITIVE_INFINITY : 0,
  }),
  create({ store, rule, topology }) {
    const kernel = Kernel.of(rule);
    const leaves = ordinaryLeaves(kernel);
    if (topology.shape === "torus") return new HashLifeEngine(store, leaves, { torus: new Torus(topology) });
    const canStream = kernel.planes === 1 && kernel.phases === 1;
    const getStreams = () => (canStream ? ifLoaded(() => makeStreams(store, kernel)) : undefined);
    return new HashLifeEngine(store, leaves, { getStreams });
  },
};

/** A store with less in it has no long stream. */
const LEAST_BYTES_FOR_STREAMS = 200_000;

/** Streams are shifted whole, so a long jump costs them hardly more than a short one. */
const FIRST_JUMP_OF_STREAMS = 1n << 16n;

/** On a shorter way two layers cost more than they save. But a long way ends in some short jumps too. */
const FAR_FOR_STREAMS = 1024n;
const MOST_SHORT_JUMPS = 16;

interface Extras {
  readonly torus?: Torus;
  /** Gives the recursion for streams, if the rule has one and its code has arrived. */
  readonly getStreams?: () => Streams | undefined;
}

export class HashLifeEngine implements Engine {
  readonly bytes = 0;
  busyTiles: number | undefined;
  private readonly store: Store;
  private readonly leaves: Leaves;
  private readonly plain: Jumper;
  private readonly torus: Torus | undefined;
  private readonly getStreams: Extras["getStreams"];
  private streams: Streams | undefined;
  /** The cells. While there is `paired`, its root is a pair of layers (`streams/streams.ts`). */
  private tree!: StoredTree;
  private paired: Streams | undefined;
  /** How many jumps in a row have had only a short way to go. */
  private shortJumps = 0;
  private generation = 0n;
  /** The jump that is half done, with the tree in the frame that it needs. */
  private underWay: { exponent: number; frame: StoredTree; hasPaused?: true } | undefined;
  /** No jump is longer than the way already gone since loading, or since memory last ran short. */
  private stride = FIRST_JUMP;
  private gone = 0n;

  constructor(store: Store, leaves: Leaves, { getStreams, torus }: Extras = {}) {
    this.store = store;
    this.leaves = leaves;
    this.getStreams = getStreams;
    this.torus = torus;
    const { program, imports, fuel, collectsFirst } = leaves;
    // A short jump makes nine leaves for each node, and joins them to four squares.
    const slotsPerNode = 9 * leaves.slotsPerLeaf + 4;
    this.plain = new Jumper(store, { program, imports, fuel, collectsFirst, slotsPerNode, width: MAX_WIDTH });
    // For a rule that takes long to compile, the engine would otherwise be judged slow.
    this.plain.prepare();
  }

  get root(): number {
    return this.tree?.root ?? 0;
  }

  get generationsUnderWay(): number {
    return this.underWay ? 2 ** this.underWay.exponent : 0;
  }

  // biome-ignore lint/correctness/useYield: it works on the tree itself, so there is nothing to pause.
  *load(tree: StoredTree, generation: bigint): Task<void> {
    this.tree = this.leaves.fromOrdinary(tree);
    this.generation = generation;
    this.busyTiles = undefined;
    this.stride = FIRST_JUMP;
    this.gone = 0n;
    this.setPaired(this.paired?.arePresent(tree, this.plain.made) ? this.paired : undefined);
  }

  advance(generations: bigint, deadline: number, threads: number): bigint {
    const { torus } = this;
    if (this.root === 0) return generations;
    if (!this.underWay || bitLength(generations) <= this.underWay.exponent) {
      if (!this.store.tend(deadline)) return 0n;
      this.arrangeLayers(generations);
      const exponent = bitLength(this.longestJump(min(generations, torus?.longestJump ?? generations))) - 1;
      const widen = (layer: StoredTree) =>
        padded(torus?.surround(layer, 1n << BigInt(exponent)) ?? layer, exponent);
      this.underWay = { exponent, frame: this.reframed(this.tree, widen) };
    }
    const { exponent, frame, hasPaused } = this.underWay;
    const jump = encodeJump(exponent, this.isOdd);
    const result = this.jumper.run({ root: frame.root, level: frame.level, jump }, deadline, threads);
    if (result === "paused") {
      this.underWay.hasPaused = true;
      return 0n;
    }
    this.underWay = undefined;
    if (result === "cramped") return this.makeDoWithLess(exponent);

    // Beside a jump that took more than one slice, this count costs little. After a far one nobody needs it.
    if (hasPaused && !this.paired && exponent > 0 && 1n << BigInt(exponent) < FAR_FUTURE)
      this.busyTiles = estimateChangedLeaves(frame, result);
    this.tree = this.reframed(inMiddle(frame, result), (layer) => torus?.crop(layer) ?? trim(layer));
    const done = 1n << BigInt(exponent);
    this.generation += done;
    this.gone += done;
    this.stride = max(this.stride, this.gone);
    return done;
  }

  rest(): void {
    this.underWay = undefined;
    this.jumper.rest();
  }

  population(): bigint {
    return this.layers().reduce((sum, layer) => sum + treePopulation(layer), 0n);
  }

  bounds(): Bounds | null {
    const parts = this.layers().flatMap((layer) => treeBounds(layer) ?? []);
    return parts.length > 0 ? parts.reduce(uniteBounds) : null;
  }

  countTiles(): number {
    return (this.paired?.layersOf(this.tree) ?? [this.tree]).reduce(
      (sum, layer) => sum + estimateLeaves(layer),
      0,
    );
  }

  toTree(): StoredTree {
    const { tree, paired } = this;
    return paired ? this.store.transact(() => paired.merge(tree)) : this.leaves.toOrdinary(tree);
  }

  private get jumper(): Jumper {
    return this.paired?.jumper ?? this.plain;
  }

  /** Ordinary trees that hold the cells between them. No cell is in two. */
  private layers(): StoredTree[] {
    return this.paired?.layersOf(this.tree) ?? [this.toTree()];
  }

  private get isOdd(): boolean {
    return this.leaves.phases === 2 && (this.generation & 1n) === 1n;
  }

  private longestJump(generations: bigint): bigint {
    // Results are cached for even generations, so a rule with two phases first takes one step to reach one.
    if (this.isOdd) return 1n;
    if (generations <= this.stride || this.paired) return min(generations, this.stride);
    // With far to go, a jump starts at a multiple of its length. A run that was broken off, say for another engine's
    // trial, then comes back to the same squares, and finds their results.
    return min(this.stride, this.generation & -this.generation || this.stride);
  }

  /** Changes the frame of a tree like the present one, layer by layer. */
  private reframed(tree: StoredTree, change: (layer: StoredTree) => StoredTree): StoredTree {
    return this.store.transact(() => this.paired?.reframe(tree, change) ?? change(tree));
  }

  /** Keeps the cells in two layers if they are streams that are going far, and otherwise in one. */
  private arrangeLayers(generations: bigint): void {
    this.shortJumps = generations < FAR_FOR_STREAMS ? this.shortJumps + 1 : 0;
    if (this.paired && this.shortJumps > MOST_SHORT_JUMPS) this.setPaired(undefined);
    if (this.paired || this.shortJumps > 0 || this.store.usedBytes < LEAST_BYTES_FOR_STREAMS) return;
    this.streams ??= this.getStreams?.();
    if (this.streams?.arePresent(this.tree, this.plain.made)) this.setPaired(this.streams);
  }

  private setPaired(streams: Streams | undefined): void {
    this.rest();
    if (this.paired) this.tree = this.toTree();
    this.paired = streams;
    // The results of streams are pairs, which plain HashLife cannot read.
    this.store.claimResults(streams ? `streams of ${this.leaves.key}` : this.leaves.key);
    if (streams) this.stride = max(this.stride, FIRST_JUMP_OF_STREAMS);
  }

  /** Even a collection left no room, so the work in hand is too large. One layer, or a shorter jump, has less of it. */
  private makeDoWithLess(exponent: number): 0n {
    if (this.paired) {
      this.paired.giveUp();
      this.setPaired(undefined);
    } else if (exponent === 0) throw new LimitError(outOfMemory(this.store.capBytes));
    this.stride = 1n << BigInt(exponent >> 1);
    this.gone = 0n;
    return 0n;
  }
}

/** A tree in a frame whose middle half holds all that the pattern can reach in a jump. */
function padded(tree: StoredTree, exponent: number): StoredTree {
  let wide = tree;
  while (wide.level <= exponent) wide = expand(wide);
  return expand(expand(wide));
}
