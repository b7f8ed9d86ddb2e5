/**
 * The store's hash table, as WebAssembly to be written into functions. It has open addressing and is at most half
 * full. An entry is a node, and in the bits that nodes do not need, a tag: the node's kind and part of its hash. So a
 * search seldom reads a slot that does not match.
 */
import {
  add,
  and,
  type Code,
  chain,
  eitherValue,
  equal,
  isZero,
  load,
  loadLong,
  narrow,
  op,
  or,
  range,
  repeatWhile,
  shiftLeft,
  shiftRight,
  store,
  type Variable,
  when,
  widen,
  xor,
} from "../wasm/code.ts";
import type { Declare } from "../wasm/module.ts";
import { IS_CONCURRENT, NODE_MASK, TABLE, TABLE_SIZE } from "./layout.ts";

/** What a slot begins with, in 64-bit words: two for a branch, and four for a bitmap or a stack. */
export type NodeKey = readonly Code[];

export const keyAt = (address: Code, longs: number): NodeKey =>
  range(longs).map((i) => loadLong(address, 8 * i));

const pair = (low: Code, high: Code): Code => op("i64.or", widen(low), op("i64.shl", widen(high), 32n));

export const keyOfBranch = ([nw, ne, sw, se]: readonly Code[]): NodeKey => [pair(nw, ne), pair(sw, se)];

const [add64, multiply64, or64, xor64] = ["add", "mul", "or", "xor"].map((name) => chain(`i64.${name}`));
const highHalf = (long: Code): Code => op("i64.shr_u", long, 32n);

export const isEmptyKey = (key: NodeKey): Code => op("i64.eqz", or64(...key));
export const areEqual = (a: NodeKey, b: NodeKey): Code => isEmptyKey(a.map((long, i) => xor64(long, b[i])));

const MULTIPLIERS = [0x9e3779b97f4a7c15n, 0xc2b2ae3d27d4eb4fn, 0x165667b19e3779f9n, 0xd6e8feb86659fd93n];

/** One walk along the table. */
export class Walk {
  /** The address of the entry at hand, and its value. */
  readonly at: Variable;
  readonly entry: Variable;
  /** The tag that the key would have. */
  readonly tag: Variable;
  private readonly hash: Variable;
  private readonly table: { start: Variable; size: Variable; nodeMask: Variable };

  constructor(local: Declare) {
    [this.at, this.entry, this.tag, this.hash] = [local(), local(), local(), local("i64")];
    this.table = { start: local(), size: local(), nodeMask: local() };
  }

  /** Reads where the table is. A function does this once, before anything else here. */
  get open(): Code {
    const { start, size, nodeMask } = this.table;
    return [start.set(load(TABLE)), size.set(load(TABLE_SIZE)), nodeMask.set(load(NODE_MASK))];
  }

  /** The node of the entry at hand. */
  get node(): Code {
    return and(this.entry, this.table.nodeMask);
  }

  /** Sets `at` and `tag` for a key, without reading the table. */
  start(kind: Code, key: NodeKey): Code {
    const { at, tag, hash, table } = this;
    const folded = xor64(hash, highHalf(hash));
    const position = narrow(highHalf(multiply64(highHalf(hash), widen(table.size))));
    return [
      key.map((long, i) => hash.set(multiply64(i === 0 ? long : add64(folded, long), MULTIPLIERS[i]))),
      tag.set(or(shiftLeft(kind, 30), and(shiftRight(narrow(folded), 2), xor(table.nodeMask, -1)))),
      at.set(add(table.start, shiftLeft(position, 2))),
    ];
  }

  /** Walks on until an entry is 0, or is not to be skipped. */
  skipWhile(skips: Code): Code {
    const { at, entry } = this;
    return [entry.set(load(at)), repeatWhile(skips, this.next(), entry.set(load(at)))];
  }

  /** Walks on until an entry is 0 or has the tag. */
  seek(): Code {
    const { entry, tag, table } = this;
    const differs = op("i32.gt_u", xor(entry, tag), table.nodeMask);
    return this.skipWhile(and(op("i32.ne", entry, 0), differs));
  }

  /** Writes the entry at hand, which was seen to be 0. It gives 0 if another thread has taken it since. */
  enter(entry: Code, shared: boolean): Code {
    const alone = [store(this.at, entry), 1];
    if (!shared) return alone;
    const swapped = isZero(op("i32.atomic.rmw.cmpxchg", this.at, 0, entry));
    return eitherValue(load(IS_CONCURRENT), swapped, alone);
  }

  next(): Code {
    const { at, table } = this;
    return [at.increase(4), when(equal(at, add(table.start, shiftLeft(table.size, 2))), at.set(table.start))];
  }
}
