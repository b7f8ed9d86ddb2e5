/**
 * Hash-consing, in WebAssembly so that HashLife can make nodes without leaving it. Equal squares get the same
 * node, which makes comparing them free and lets one cached result serve them all.
 *
 * Threads make nodes side by side, without locks. Each writes a slot of its own, and then offers it to the table with
 * a compare-and-swap; the loser of a race walks on and meets the winner's node. That swap also makes the slot visible
 * before its number is. Readers need no barrier, as they compute the slot's address from that number.
 */
import {
  add,
  type Code,
  call,
  either,
  equal,
  isZero,
  leave,
  load,
  loadByte,
  op,
  or,
  range,
  repeat,
  repeatFor,
  repeatWhile,
  store,
  storeByte,
  storeLong,
  subtract,
  when,
} from "../wasm/code.ts";
import { type Declare, type Func, func } from "../wasm/module.ts";
import {
  addressOf,
  BRANCH,
  CURSOR,
  FREE,
  FREE_SLOTS,
  IS_CONCURRENT,
  KINDS,
  OWN_CURSOR,
  OWN_END,
  own,
} from "./layout.ts";
import { areEqual, isEmptyKey, keyAt, keyOfBranch, type NodeKey, Walk } from "./table.ts";

export interface Interning {
  join(nw: number, ne: number, sw: number, se: number): number;
  /** The bitmap or stack that equals the 32 bytes at an address. */
  intern(kind: number, address: number): number;
}

/** How many slots a thread sets aside at a time. They no longer count as free. */
export const SLOTS_SET_ASIDE = 256;

/** The address of this thread's workspace. */
const WORKSPACE: Func = ["global", "$workspace", ["mut", "i32"], ["i32.const", 0]];

/** The functions `join` and `intern`, for any module that runs on a store's memory. */
export function interningFunctions(shared: boolean): Func[] {
  return [
    WORKSPACE,
    func("join", { parameters: ["nw", "ne", "sw", "se"], returns: true }, ({ nw, ne, sw, se }, local) =>
      findOrMake(local, BRANCH, keyOfBranch([nw, ne, sw, se]), shared),
    ),
    func("intern", { parameters: ["kind", "source"], returns: true }, ({ kind, source }, local) =>
      findOrMake(local, kind, keyAt(source, 4), shared),
    ),
    ...(shared ? [ownFreeSlot()] : []),
  ];
}

const kindOf = (node: Code): Code => loadByte(add(load(KINDS), node));

/** Gives the node whose slot begins with a key, making it if need be. The caller sees to a free slot. */
function findOrMake(local: Declare, kind: Code, given: NodeKey, shared: boolean): Code {
  const walk = new Walk(local);
  const key = given.map(() => local("i64"));
  const node = local();
  const takeSlot = [
    node.set(load(CURSOR)),
    repeatWhile(kindOf(node), node.increase(1)),
    store(CURSOR, add(node, 1)),
    store(FREE_SLOTS, subtract(load(FREE_SLOTS), 1)),
  ];
  return [
    key.map((long, i) => long.set(given[i])),
    when(isEmptyKey(key), leave(0)),
    walk.open,
    walk.start(kind, key),
    repeat(
      repeatWhile(
        [walk.seek(), walk.entry],
        node.set(walk.node),
        when(areEqual(key, keyAt(addressOf(node), key.length)), leave(node)),
        walk.next(),
      ),
      shared ? either(load(IS_CONCURRENT), node.set(call("ownFreeSlot")), takeSlot) : takeSlot,
      range(4).map((i) => storeLong(addressOf(node), key[i] ?? 0n, 8 * i)),
      // Other threads may read the kind as soon as the node is in the table.
      storeByte(add(load(KINDS), node), kind),
      when(walk.enter(or(node, walk.tag), shared), leave(node)),
      storeByte(add(load(KINDS), node), FREE),
    ),
    0,
  ];
}

/** The first free slot among those that this thread has set aside. It stays free until it is given a kind. */
function ownFreeSlot(): Func {
  return func("ownFreeSlot", { parameters: [], returns: true }, (_, local) => {
    const [node, each, free] = range(3).map(() => local());
    const setAside = [
      node.set(op("i32.atomic.rmw.add", CURSOR, SLOTS_SET_ASIDE)),
      store(own(OWN_END), add(node, SLOTS_SET_ASIDE)),
      free.set(0),
      repeatFor(
        each,
        { from: node, to: add(node, SLOTS_SET_ASIDE), by: 1 },
        free.increase(isZero(kindOf(each))),
      ),
      op("drop", op("i32.atomic.rmw.sub", FREE_SLOTS, free)),
    ];
    return [
      node.set(load(own(OWN_CURSOR))),
      repeat(
        when(equal(node, load(own(OWN_END))), setAside),
        when(isZero(kindOf(node)), store(own(OWN_CURSOR), node), leave(node)),
        node.increase(1),
      ),
      0,
    ];
  });
}
