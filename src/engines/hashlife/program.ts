/**
 * HashLife's recursion, in WebAssembly on the store's memory. `hashlife.ts` tells the story.
 *
 * It keeps its own stack, so that it can pause between any two stages and go on later. At each level that stack has
 * a list of nodes whose results are wanted, and after it:
 *
 *   results   one for each node of the list
 *   pending   where in the list those are that still lack one, as negative numbers, which a collection passes over
 *   batch     the pending nodes that are being computed. Their nine squares, and later their four, are the next list
 *
 * A node that joins a batch is claimed: a negative number stands in its slot where its result will be. Every thread
 * starts at the root, and passes over claimed nodes, so they spread over the tree by themselves. When only claimed nodes
 * are left, a thread computes those as well, and so arrives among their squares, which the two divide. Nobody ever
 * waits, and as a node has only one possible result, it does not matter who writes it, or how often.
 */
import { interningFunctions } from "../../tree/interning.ts";
import {
  addressOf,
  IS_CONCURRENT,
  LOOKUPS,
  own,
  PINS,
  PINS_END,
  PROGRESS,
  wordOf,
} from "../../tree/layout.ts";
import { lookupFunctions } from "../../tree/lookups.ts";
import { RESULT_WORD, SHORT_JUMP_WORD, SHORT_RESULT_WORD } from "../../tree/tree.ts";
import {
  add,
  and,
  type Code,
  call,
  choose,
  divide,
  either,
  equal,
  isZero,
  leave,
  less,
  load,
  multiply,
  op,
  or,
  range,
  repeatWhile,
  shiftLeft,
  shiftRight,
  store,
  subtract,
  when,
  xor,
} from "../../wasm/code.ts";
import { type Func, func } from "../../wasm/module.ts";
import { fetchChildren, forEach, ITEM_BYTES } from "./lists.ts";
import {
  ANSWER,
  exponent,
  FROM_SLOT,
  FUEL,
  IS_PAUSED,
  isShortAt,
  JOB_NUMBER,
  JUMP,
  mustPause,
  ROOT,
  ROOT_LEVEL,
  SECOND_WORKSPACE,
  TASK,
  TASKS,
  THREADS,
  TO_SLOT,
  WIDTH,
} from "./orders.ts";
import { squareFunctions } from "./squares.ts";

/** Those of `leap`, which gives the leaf in the middle of four after some generations. */
export const LEAP_PARAMETERS = ["nw", "ne", "sw", "se", "generations", "isOdd"] as const;

export interface HashLifeProgram {
  /** Does the task in `orders.ts` as the thread of this number. */
  work(thread: number): void;
}

/** The stages that a batch goes through. Each is a function of a list, the address for its output, and the level. */
const STAGES = ["leapAll", "nine", "nineMiddles", "joinNines", "joinFours"] as const;

/** What the recursion does with a batch, if its nodes are not plain squares. */
export interface Stages {
  /** The function that stands for one of `STAGES`. */
  nameOf(stage: (typeof STAGES)[number]): string;
  /** A node's result if there is a quicker way to it, written like a cached one, or else 0. */
  shortcut?(node: Code, level: Code): Code;
}

/** A thread's own variables: its job, the level that it is at, its last claim, and the fuel that it has left. */
const [OWN_JOB, OWN_LEVEL, OWN_CLAIM] = [PROGRESS, PROGRESS + 4, PROGRESS + 8];
export const OWN_FUEL = PROGRESS + 12;

/** For each level, four addresses: the list's start and end, and the ends of `pending` and `batch`. */
const [FROM, TO, PENDING_END, BATCH_END] = [0, 4, 8, 12];
const frameAt = (level: Code): Code => own(add(PROGRESS + 16, shiftLeft(level, 4)));

/** Four kilobytes for a stage to work in. */
export const SPARE = LOOKUPS - 4096;

/** Where `results` ends and `pending` begins, and where `batch` begins. */
const pendingOf = (frame: Code): Code => subtract(shiftLeft(load(frame, TO), 1), load(frame, FROM));
const batchOf = (frame: Code): Code => load(frame, PENDING_END);

/** A whole program but for `leap`, which is all that knows the rule and what is in a leaf. */
export function recursionFunctions(
  leafLevel: number,
  shared = false,
  stages: Stages = { nameOf: (stage) => stage },
): Func[] {
  return [
    ...[work(), advance(leafLevel, stages), push(), sift(), gather(), publish()],
    ...[claimShortResults(shared), leapAll(leafLevel)],
    ...squareFunctions(leafLevel),
    ...interningFunctions(shared),
    ...lookupFunctions(shared),
  ];
}

/** An empty result is cached as −1, since 0 means that there is none yet. Claims are the numbers below −1. */
export const encode = (result: Code): Code => subtract(result, isZero(result));
const decode = (cached: Code): Code => add(cached, shiftRight(cached, 31));
const isClaim = (cached: Code): Code => op("i32.lt_s", cached, -1);

/** A claim's top three bits are 100, or 101 if it took the place of another claim. The rest tell batches apart. */
const HELPING_BIT = 29;

/** The offset in a slot of the result that the jump needs at a level. */
const resultOffset = (level: Code): Code =>
  add(4 * RESULT_WORD, multiply(isShortAt(level), 4 * (SHORT_RESULT_WORD - RESULT_WORD)));

/** The bytes of lists that a node of a batch needs: for itself, and for nine squares, their results and places. */
const WORK_BYTES = (1 + 3 * 9) * ITEM_BYTES;

/** How many nodes a batch may have. Each level below needs room for one, and this takes a quarter of the rest. */
function widthAt(batch: Code, level: Code): Code {
  const room = divide(subtract(own(PINS_END), batch, multiply(level, WORK_BYTES)), 4 * WORK_BYTES);
  return choose(less(room, load(WIDTH)), add(room, 1), load(WIDTH));
}

function work(): Func {
  return func("work", { parameters: ["thread"] }, ({ thread }) => {
    const workspace = add(load(SECOND_WORKSPACE), multiply(subtract(thread, 1), PINS_END));
    const slots = subtract(load(TO_SLOT), load(FROM_SLOT));
    const share = [thread, add(thread, 1)].map((each) =>
      add(load(FROM_SLOT), divide(multiply(slots, each), load(THREADS))),
    );
    return [
      op("global.set $workspace", choose(thread, workspace, 0)),
      TASKS.map((task, index) =>
        when(
          equal(load(TASK), index),
          task === "advance" ? [call(task, thread), store(IS_PAUSED, 1)] : call(task, share),
        ),
      ),
      op("global.set $workspace", 0),
    ];
  });
}

/**
 * Works on the job until it is done or must pause. A node's 4×4 grandchildren make nine overlapping squares, whose
 * results make four, whose results make its own. In a short jump the first nine stand still.
 */
function advance(leafLevel: number, { nameOf, shortcut }: Stages): Func {
  return func("advance", { parameters: ["thread"] }, ({ thread }, local) => {
    const [level, frame, from, to, at, node, result] = range(7).map(() => local());
    /** The address that lies so many items for each node of the batch past its end. */
    const after = (items: number): Code => add(to, multiply(subtract(to, from), items));
    const stage = (name: (typeof STAGES)[number], ...operands: Code[]): Code =>
      call(nameOf(name), operands, level);
    const enter = (next: Code): Code => [level.set(next), store(own(OWN_LEVEL), level)];
    const readBatch = [frame.set(frameAt(level)), from.set(batchOf(frame)), to.set(load(frame, BATCH_END))];
    const descend = (items: number): Code => [
      enter(subtract(level, 1)),
      call("push", to, after(items), level),
    ];

    const startJob = [
      store(own(OWN_JOB), load(JOB_NUMBER)),
      enter(load(ROOT_LEVEL)),
      store(own(PINS), load(ROOT)),
      call("push", own(PINS), own(PINS + ITEM_BYTES), level),
    ];
    const takeShortcuts = shortcut && [
      at.set(from),
      repeatWhile(
        less(at, to),
        node.set(load(at)),
        result.set(shortcut(node, level)),
        when(mustPause, leave()),
        either(
          result,
          [
            store(add(addressOf(node), resultOffset(level)), result),
            to.increase(-ITEM_BYTES),
            store(at, load(to)),
          ],
          at.increase(ITEM_BYTES),
        ),
      ),
      store(frame, to, BATCH_END),
    ];
    const fromNineResults = [stage("joinNines", after(9), after(18), to), descend(4)];
    const beginBatch = [
      store(own(OWN_FUEL), subtract(load(own(OWN_FUEL)), divide(subtract(to, from), ITEM_BYTES))),
      takeShortcuts ?? [],
      either(
        or(equal(level, leafLevel + 1), equal(from, to)),
        [stage("leapAll", from, to, to), call("publish", level)],
        either(
          isShortAt(level),
          [stage("nineMiddles", from, to, after(9)), fromNineResults],
          [stage("nine", from, to, to), descend(9)],
        ),
      ),
    ];
    const endList = [
      when(equal(level, load(ROOT_LEVEL)), store(ANSWER, encode(load(own(PINS + ITEM_BYTES)))), leave()),
      at.set(load(frame, TO)),
      enter(add(level, 1)),
      readBatch,
      either(equal(at, after(9)), fromNineResults, [
        stage("joinFours", after(4), after(8), to),
        call("publish", level),
      ]),
    ];
    return [
      store(own(OWN_FUEL), load(FUEL)),
      level.set(load(own(OWN_LEVEL))),
      when(xor(load(own(OWN_JOB)), load(JOB_NUMBER)), startJob),
      repeatWhile(
        and(op("i32.gt_s", load(own(OWN_FUEL)), 0), isZero(mustPause)),
        frame.set(frameAt(level)),
        either(equal(pendingOf(frame), load(frame, PENDING_END)), endList, [
          call("gather", level, thread),
          readBatch,
          beginBatch,
        ]),
      ),
    ];
  });
}

/** Makes a list that of a level, and looks its results up. */
function push(): Func {
  return func("push", { parameters: ["from", "to", "level"] }, ({ level, ...list }, local) => {
    const [frame, length, offset, end, at, node, cached] = range(7).map(() => local());
    return [
      frame.set(frameAt(level)),
      store(frame, list.from, FROM),
      store(frame, list.to, TO),
      when(isShortAt(level), call("claimShortResults", list.from, list.to)),
      length.set(subtract(list.to, list.from)),
      offset.set(resultOffset(level)),
      end.set(add(list.to, length)),
      forEach(
        at,
        list,
        node.set(load(at)),
        cached.set(load(add(addressOf(node), offset))),
        store(add(at, length), decode(cached)),
        store(end, subtract(at, list.to)),
        end.increase(multiply(and(less(0, node), or(isZero(cached), isClaim(cached))), ITEM_BYTES)),
      ),
      store(frame, end, PENDING_END),
    ];
  });
}

/** Looks up the results of a level's pending nodes again, and keeps those pending that still lack one. */
function sift(): Func {
  return func("sift", { parameters: ["level"] }, ({ level }, local) => {
    const [frame, nodesEnd, offset, end, at, place, cached] = range(7).map(() => local());
    const pending = { from: local(), to: local() };
    return [
      frame.set(frameAt(level)),
      nodesEnd.set(load(frame, TO)),
      offset.set(resultOffset(level)),
      pending.from.set(pendingOf(frame)),
      pending.to.set(load(frame, PENDING_END)),
      end.set(pending.from),
      forEach(
        at,
        pending,
        place.set(load(at)),
        cached.set(load(add(addressOf(load(add(nodesEnd, place))), offset))),
        store(add(pending.from, place), decode(cached)),
        store(end, place),
        end.increase(multiply(or(isZero(cached), isClaim(cached)), ITEM_BYTES)),
      ),
      store(frame, end, PENDING_END),
    ];
  });
}

/** Claims a batch of a level's pending nodes: those that nobody has claimed, or if there are none, any. */
function gather(): Func {
  return func("gather", { parameters: ["level", "thread"] }, ({ level, thread }, local) => {
    const [frame, nodesEnd, offset, claim, batch, end, full, at, node, cached] = range(10).map(() => local());
    const pending = { from: local(), to: local() };
    const readNode = [
      node.set(load(add(nodesEnd, load(at)))),
      cached.set(load(add(addressOf(node), offset))),
    ];
    const take = (isWanted: Code): Code => [
      at.set(pending.from),
      repeatWhile(
        and(less(at, pending.to), less(end, full)),
        readNode,
        when(
          isWanted,
          store(add(addressOf(node), offset), claim),
          store(end, node),
          end.increase(ITEM_BYTES),
        ),
        at.increase(ITEM_BYTES),
      ),
    ];
    // Two threads that compute the same batch come to the same list below it. The first there leaves half.
    const leaveHalfToHelper = when(
      and(load(IS_CONCURRENT), less(level, load(ROOT_LEVEL))),
      at.set(pending.from),
      readNode,
      when(
        and(isZero(cached), isHelped(add(level, 1))),
        pending.to.increase(subtract(0, shiftRight(subtract(pending.to, pending.from), 1))),
      ),
    );
    return [
      frame.set(frameAt(level)),
      nodesEnd.set(load(frame, TO)),
      offset.set(resultOffset(level)),
      // Each batch has a claim of its own, so that it takes no node twice.
      store(own(OWN_CLAIM), add(load(own(OWN_CLAIM)), 256)),
      claim.set(or(and(add(load(own(OWN_CLAIM)), thread), 2 ** HELPING_BIT - 1), -(2 ** 31))),
      batch.set(batchOf(frame)),
      end.set(batch),
      full.set(add(batch, multiply(widthAt(batch, level), ITEM_BYTES))),
      pending.from.set(pendingOf(frame)),
      pending.to.set(batch),
      leaveHalfToHelper,
      take(isZero(cached)),
      when(
        equal(end, batch),
        claim.increase(2 ** HELPING_BIT),
        pending.to.set(batch),
        take(and(isClaim(cached), op("i32.ne", cached, claim))),
      ),
      store(frame, end, BATCH_END),
    ];
  });
}

/** Whether another thread is computing a level's batch too, as far as its first node shows. */
function isHelped(level: Code): Code {
  const cached = load(add(addressOf(load(batchOf(frameAt(level)))), resultOffset(level)));
  return equal(shiftRight(cached, HELPING_BIT), 0b101);
}

/** Caches the results of a level's batch, which follow it. */
function publish(): Func {
  return func("publish", { parameters: ["level"] }, ({ level }, local) => {
    const [offset, length, at, result] = range(4).map(() => local());
    const batch = { from: local(), to: local() };
    return [
      batch.from.set(batchOf(frameAt(level))),
      batch.to.set(load(frameAt(level), BATCH_END)),
      length.set(subtract(batch.to, batch.from)),
      offset.set(resultOffset(level)),
      forEach(
        at,
        batch,
        result.set(load(add(at, length))),
        store(add(addressOf(load(at)), offset), encode(result)),
      ),
      call("sift", level),
    ];
  });
}

/**
 * A node has room for the result of one short jump. This makes that the present jump, for each node of a list. A thread
 * that sees the new jump must not see the old result, so the jump is written last, and atomically.
 */
function claimShortResults(shared: boolean): Func {
  const access = shared ? "i32.atomic" : "i32";
  return func("claimShortResults", { parameters: ["from", "to"] }, (nodes, local) => {
    const [at, node] = [local(), local()];
    const jumpOfNode = add(addressOf(node), 4 * SHORT_JUMP_WORD);
    return forEach(
      at,
      nodes,
      node.set(load(at)),
      when(
        and(less(0, node), op("i32.ne", op(`${access}.load`, jumpOfNode), load(JUMP))),
        store(addressOf(node), 0, 4 * SHORT_RESULT_WORD),
        op(`${access}.store`, jumpOfNode, load(JUMP)),
      ),
    );
  });
}

/** How many generations a node whose children are leaves is advanced. */
export const leapGenerations = (leafLevel: number): Code =>
  choose(isShortAt(leafLevel + 1), shiftLeft(1, exponent), 2 ** (leafLevel - 1));

/** Lists the results of nodes whose children are leaves. */
function leapAll(leafLevel: number): Func {
  return func("leapAll", { parameters: ["from", "to", "out", "level"] }, ({ out, ...nodes }, local) => {
    const at = local();
    const leaves = range(4).map((quadrant) => wordOf(load(at), quadrant));
    const result = call("leap", leaves, leapGenerations(leafLevel), and(load(JUMP), 1));
    return [fetchChildren(nodes, local), forEach(at, nodes, store(out, result), out.increase(ITEM_BYTES))];
  });
}
