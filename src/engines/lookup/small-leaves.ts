/**
 * HashLife for rules of the kind "lookup". The recursion is that of `../hashlife`; only the leaves differ.
 *
 * A bit kernel steps 32×32 cells for eight generations in a few hundred instructions. By look-ups that takes 4,400
 * of them, so here the tree goes two levels further down, to leaves of 4×4 cells with a byte each. Four of those
 * take 52 look-ups, and so few squares of that size occur that most are found in the store instead.
 *
 * Such a leaf is the first four words of a bitmap's slot, a row in each. The nodes above it are ordinary branches.
 */

import { copyRoot } from "../../tree/copy.ts";
import type { StoredTree } from "../../tree/frame.ts";
import { SCRATCH } from "../../tree/layout.ts";
import type { Store } from "../../tree/store.ts";
import { childOf, LEAF_LEVEL, makeRows, SLOT_WORDS } from "../../tree/tree.ts";
import type { Setting } from "../engine.ts";
import { delegatingProgram } from "../hashlife/delegating-program.ts";
import type { Leaves } from "../hashlife/hashlife.ts";
import { makeLeafWords, planesToWords, ROW_WORDS, wordsToPlanes } from "./bytes.ts";
import { cachesOf, type TransitionCache } from "./cache.ts";

const LEVEL = 2;
const SIDE = 4;

/** Where `stepLeaves` writes its result. */
const NEW_LEAF = SCRATCH + 32;

const PROGRAM = delegatingProgram("hashlife on small leaves", LEVEL, NEW_LEAF);

/** The most nodes whose ordinary form is remembered. */
const MAX_REMEMBERED = 2 ** 20;

export class SmallLeaves implements Leaves {
  readonly program = PROGRAM;
  readonly imports = { stepLeaves: this.stepLeaves.bind(this) };
  readonly key: string;
  readonly phases: number;
  readonly slotsPerLeaf = 1;
  readonly fuel = 8192;
  readonly collectsFirst = true;
  private readonly store: Store;
  private readonly caches: readonly TransitionCache[];
  /** Eight rows of two words. */
  private readonly square = new Int32Array(4 * SIDE);
  /** The ordinary node for each of ours that has been shown, so that the next frame costs only what is new in it. */
  private readonly ordinary = new Map<number, number>();
  private collections = 0;

  constructor({ store, rule }: Setting) {
    this.store = store;
    this.caches = cachesOf(rule);
    this.phases = this.caches.length;
    this.key = `small leaves for ${rule.id}`;
  }

  fromOrdinary(tree: StoredTree): StoredTree {
    const { store } = this;
    const words = makeLeafWords();
    const slot = new Int32Array(SLOT_WORDS);
    const slotRows = new Uint16Array(slot.buffer);
    /** The node of a level whose top-left word is at this index. */
    const nodeAt = (at: number, level: number): number => {
      if (level === LEVEL) {
        for (let row = 0; row < SIDE; row++) slot[row] = words[at + row * ROW_WORDS];
        return store.leaf(slotRows);
      }
      const part = (quadrant: number): number => nodeAt(at + offsetOf(quadrant, level), level - 1);
      return store.join(part(0), part(1), part(2), part(3));
    };
    const leaf = (rows: Uint16Array): number => {
      planesToWords(rows, words);
      return nodeAt(0, LEAF_LEVEL);
    };
    return store.transact(() => ({ ...tree, root: copyRoot(tree, { leaf, join: store.join.bind(store) }) }));
  }

  toOrdinary(tree: StoredTree): StoredTree {
    const { store, ordinary } = this;
    const words = makeLeafWords();
    const rows = makeRows(tree.planes);
    const spread = (node: number, at: number, level: number): void => {
      for (let part = 0; part < 4; part++) {
        if (level === LEVEL) words[at + part * ROW_WORDS] = childOf(store, node, part);
        else spread(childOf(store, node, part), at + offsetOf(part, level), level - 1);
      }
    };
    const convert = (node: number, level: number): number => {
      let converted = node && ordinary.get(node);
      if (converted !== undefined) return converted;
      if (level === LEAF_LEVEL) {
        spread(node, 0, level);
        converted = store.leaf(wordsToPlanes(words, rows));
      } else {
        const below = level - 1;
        converted = store.join(
          convert(childOf(store, node, 0), below),
          convert(childOf(store, node, 1), below),
          convert(childOf(store, node, 2), below),
          convert(childOf(store, node, 3), below),
        );
      }
      ordinary.set(node, converted);
      return converted;
    };
    return store.transact(() => {
      const collections = store.countCollections();
      if (collections !== this.collections || ordinary.size > MAX_REMEMBERED) ordinary.clear();
      this.collections = collections;
      return { ...tree, root: convert(tree.root, tree.level) };
    });
  }

  /** Writes the leaf in the middle of four, after at most two generations. */
  private stepLeaves(
    nw: number,
    ne: number,
    sw: number,
    se: number,
    generations: number,
    isOdd: number,
  ): void {
    const { square, caches } = this;
    const { words } = this.store;
    for (let row = 0; row < SIDE; row++) {
      square[2 * row] = words[nw * SLOT_WORDS + row];
      square[2 * row + 1] = words[ne * SLOT_WORDS + row];
      square[2 * (SIDE + row)] = words[sw * SLOT_WORDS + row];
      square[2 * (SIDE + row) + 1] = words[se * SLOT_WORDS + row];
    }
    // Each generation loses a ring of cells. What is left is written over the top-left corner of the square.
    for (let lost = 1; lost <= generations; lost++) {
      const cache = caches[(isOdd + lost - 1) & (caches.length - 1)];
      const side = 2 * (SIDE - lost);
      for (let at = 0; at < 2 * side; at += 2) {
        let [aboveWest, aboveEast, hereWest, hereEast, belowWest, belowEast] = [
          square[at],
          square[at + 1],
          square[at + 2],
          square[at + 3],
          square[at + 4],
          square[at + 5],
        ];
        let west = 0;
        let east = 0;
        for (let x = 0; x < side; x++) {
          const state = cache.next(aboveWest, hereWest, belowWest);
          if (x < 4) west |= state << (8 * x);
          else east |= state << (8 * x);
          aboveWest = (aboveWest >>> 8) | (aboveEast << 24);
          aboveEast >>>= 8;
          hereWest = (hereWest >>> 8) | (hereEast << 24);
          hereEast >>>= 8;
          belowWest = (belowWest >>> 8) | (belowEast << 24);
          belowEast >>>= 8;
        }
        square[at] = west;
        square[at + 1] = east;
      }
    }
    const margin = 2 - generations;
    for (let row = 0; row < SIDE; row++) {
      const at = 2 * (row + margin);
      words[NEW_LEAF / 4 + row] =
        margin === 0 ? square[at] : (square[at] >>> (8 * margin)) | (square[at + 1] << (32 - 8 * margin));
      words[NEW_LEAF / 4 + SIDE + row] = 0;
    }
  }
}

/** How many words into a leaf a quadrant lies from the corner of its square, which is of this level. */
const offsetOf = (quadrant: number, level: number): number =>
  ((quadrant & 1) + (quadrant >> 1) * SIDE * ROW_WORDS) << (level - 1 - LEVEL);
