/**
 * Many look-ups at once.
 *
 * In a large store a look-up is mostly two waits for memory: one for its entry, and one for its slot. But a processor
 * can wait for dozens of addresses in the time of one, if nothing stands between the reads. So look-ups are written
 * down first, and each wait is a loop that does nothing but read. The loops that do the work then find it all in the
 * cache.
 */
import {
  add,
  and,
  type Code,
  call,
  either,
  equal,
  isZero,
  less,
  load,
  loadByte,
  multiply,
  op,
  or,
  range,
  repeatFor,
  repeatWhile,
  store,
  storeLong,
  subtract,
  type Variable,
  when,
} from "../wasm/code.ts";
import { type Func, func } from "../wasm/module.ts";
import {
  addressOf,
  BITMAP,
  BRANCH,
  KINDS,
  LOOKUP_BYTES,
  LOOKUPS,
  MAX_LOOKUPS,
  nodeOf,
  own,
  SCRATCH,
  TABLE,
} from "./layout.ts";
import { areEqual, keyAt, keyOfBranch, Walk } from "./table.ts";
import { SLOT_BYTES } from "./tree.ts";

/** A look-up holds its key, then these: the address to read next, its tag, and the address for its answer. */
const [AT, TAG, ANSWER] = [16, 20, 24];

/** The look-ups from the first to `end`. */
function forEachLookup(lookup: Variable, end: Code, ...body: Code[]): Code {
  return repeatFor(lookup, { from: own(LOOKUPS), to: end, by: LOOKUP_BYTES }, ...body);
}

/** Brings into the cache what each look-up reads next. The sum is stored so that no compiler drops the reads. */
function fetchFunction(): Func {
  return func("fetch", { parameters: ["end"] }, ({ end }, local) => {
    const [lookup, sum] = [local(), local()];
    // Four at a time. What lies past the end is the address of an earlier look-up, and harmless.
    const reads = range(4).map((nth) => load(load(lookup, nth * LOOKUP_BYTES + AT)));
    return [
      repeatFor(lookup, { from: own(LOOKUPS), to: end, by: 4 * LOOKUP_BYTES }, sum.increase(add(...reads))),
      store(own(SCRATCH), sum),
    ];
  });
}

const noteWalk = (lookup: Code, { at, tag }: Walk): Code => [store(lookup, at, AT), store(lookup, tag, TAG)];

/** Brings into the cache each look-up's entry, and then the slot that it most likely wants, whose address it keeps. */
function fetchSlots(lookup: Variable, end: Code, walk: Walk): Code {
  return [
    call("fetch", end),
    forEachLookup(
      lookup,
      end,
      walk.at.set(load(lookup, AT)),
      walk.tag.set(load(lookup, TAG)),
      walk.seek(),
      store(lookup, addressOf(walk.node), AT),
    ),
    call("fetch", end),
  ];
}

/**
 * Writes down, at `end`, that the branch with these children is wanted at the address `answer`. In a sparse pattern
 * many are empty: those are answered at once, and written over by the next.
 */
export function askForBranch(end: Variable, children: Code[], answer: Code): Code {
  return [
    keyOfBranch(children).map((long, i) => storeLong(end, long, 8 * i)),
    store(end, answer, ANSWER),
    store(answer, 0),
    end.increase(multiply(less(0, or(...children)), LOOKUP_BYTES)),
  ];
}

/** `joinAll`, which answers the look-ups before `end`, and `Indexing`. The caller sees to a free slot for each look-up. */
export function lookupFunctions(shared: boolean): Func[] {
  const joinAll = func("joinAll", { parameters: ["end"] }, ({ end }, local) => {
    const walk = new Walk(local);
    const [lookup, slot] = [local(), local()];
    const key = keyAt(lookup, 2);
    const children = range(4).map((quadrant) => load(lookup, 4 * quadrant));
    return [
      walk.open,
      forEachLookup(lookup, end, walk.start(BRANCH, key), noteWalk(lookup, walk)),
      fetchSlots(lookup, end, walk),
      forEachLookup(
        lookup,
        end,
        slot.set(load(lookup, AT)),
        either(
          areEqual(key, keyAt(slot, 2)),
          store(load(lookup, ANSWER), nodeOf(slot)),
          store(load(lookup, ANSWER), call("join", children)),
        ),
      ),
    ];
  });
  return [joinAll, internAll(), fetchFunction(), ...indexFunctions(shared)];
}

/** Lists at `out` the nodes for the bitmaps that lie between two addresses. The caller sees to a free slot for each. */
function internAll(): Func {
  return func("internAll", { parameters: ["from", "to", "out"] }, ({ from, to, out }, local) => {
    const walk = new Walk(local);
    const [bitmap, lookup, end] = [local(), local(), local()];
    const forEachBitmap = (...body: Code[]): Code => repeatFor(bitmap, { from, to, by: SLOT_BYTES }, body);
    return [
      walk.open,
      end.set(own(LOOKUPS)),
      forEachBitmap(walk.start(BITMAP, keyAt(bitmap, 4)), noteWalk(end, walk), end.increase(LOOKUP_BYTES)),
      fetchSlots(lookup, end, walk),
      forEachBitmap(store(out, call("intern", BITMAP, bitmap)), out.increase(4)),
    ];
  });
}

/** Making the table afresh. Threads may do either step side by side, each on its own range. */
export interface Indexing {
  /** Empties the two entries that the table has for each of a range of slots. */
  clearTable(from: number, to: number): void;
  /** Enters the nodes of a range of slots in the table. */
  index(from: number, to: number): void;
}

function indexFunctions(shared: boolean): Func[] {
  const clearTable = func("clearTable", { parameters: ["from", "to"] }, ({ from, to }) =>
    op("memory.fill", add(load(TABLE), multiply(from, 8)), 0, multiply(subtract(to, from), 8)),
  );
  const index = func("index", { parameters: ["node", "to"] }, ({ node, to }, local) => {
    const walk = new Walk(local);
    const [kind, lookup, end, full] = range(4).map(() => local());
    const start = (longs: number): Code => walk.start(kind, keyAt(addressOf(node), longs));
    return [
      walk.open,
      repeatWhile(
        less(node, to),
        end.set(own(LOOKUPS)),
        full.set(add(end, MAX_LOOKUPS * LOOKUP_BYTES)),
        repeatWhile(
          and(less(node, to), less(end, full)),
          kind.set(loadByte(add(load(KINDS), node))),
          when(
            kind,
            either(equal(kind, BRANCH), start(2), start(4)),
            store(end, walk.at, AT),
            store(end, or(node, walk.tag), TAG),
            end.increase(LOOKUP_BYTES),
          ),
          node.increase(1),
        ),
        call("fetch", end),
        forEachLookup(
          lookup,
          end,
          walk.at.set(load(lookup, AT)),
          repeatWhile([walk.skipWhile(walk.entry), isZero(walk.enter(load(lookup, TAG), shared))]),
        ),
      ),
    ];
  });
  return [clearTable, index];
}
