/**
 * The WebAssembly of `sums`. A job is a rectangle of one tile, and takes three steps: copy the cells that it can see
 * into a window, make their running sums, and decide 16 cells at a time from the taps of the plan.
 */
import { type Interval, type Offset, type Outcomes, transitionOf } from "../../rules/transition.ts";
import { LEAF_SIZE, planesFor } from "../../tree/tree.ts";
import {
  add,
  type Code,
  call,
  chain,
  choose,
  either,
  isZero,
  less,
  load,
  loadVector,
  multiply,
  narrow,
  op,
  range,
  repeatFor,
  shiftLeft,
  shiftRight,
  store,
  storeVector,
  subtract,
  type Variable,
  VECTOR_BYTES,
  when,
  widen,
  xor,
} from "../../wasm/code.ts";
import { type Declare, type Func, func } from "../../wasm/module.ts";
import {
  CHUNK_COUNT,
  COPY,
  COPY_BYTES,
  JOB,
  JOB_BYTES,
  JOB_COUNT,
  JOBS,
  LEAF_ROWS,
  PARITY,
  type SumsLayout,
  WORKSPACES,
} from "./layout.ts";
import type { Tap } from "./plan.ts";

export interface SumsExports {
  /** Does every job of the batch whose number leaves this remainder, in the workspace of that number. */
  work(chunk: number): void;
  /** Writes the 16×16 cells at an address to `LEAF_ROWS`, unless they are all dead. Says whether it did. */
  readLeaf(cells: number): number;
  /** Writes `LEAF_ROWS` to the 16×16 cells at an address. */
  writeLeaf(cells: number): void;
  /** Whether both buffers of a tile are all dead. */
  isEmpty(tile: number): number;
}

export function sumsProgram(layout: SumsLayout): Func[] {
  const { outcomes } = transitionOf(layout.rule, "sums");
  return [
    work(layout, outcomes.length),
    fillWindow(layout),
    accumulate(layout),
    ...outcomes.map((each, phase) => decide(layout, each, phase)),
    readLeaf(layout),
    writeLeaf(layout),
    isEmpty(layout),
  ];
}

/** A larger tile than this and its workspace do not stay in the processor's cache. */
const CACHED_SIDE = 128;

/** The strips of a larger tile are this many rows high. It is even, so that each starts with the same triangle. */
const STRIP_ROWS = 8;

const ZERO = op("v128.const i64x2 0 0");

const lanesOf = (bytes: number): string => `i${8 * bytes}x${VECTOR_BYTES / bytes}`;
const bytesOf = (values: readonly number[]): Code => op(`v128.const i8x16 ${values.join(" ")}`);
const splat = (bytes: number, value: Code): Code => op(`${lanesOf(bytes)}.splat`, value);
const union = (a: Code, b: Code): Code => op("v128.or", a, b);
const smaller = (a: Code, b: Code): Code => choose(less(a, b), a, b);
const larger = (a: Code, b: Code): Code => choose(less(a, b), b, a);
const anyTrue = (vector: Code): Code => op("v128.any_true", vector);
const shuffle = (a: Code, b: Code, pick: (byte: number) => number): Code =>
  op(`i8x16.shuffle ${range(VECTOR_BYTES).map(pick).join(" ")}`, a, b);

/** A vector's unsigned lanes as two vectors of lanes twice as wide. */
const widened = (vector: Code, bytes: number): Code[] =>
  ["low", "high"].map((half) => op(`${lanesOf(2 * bytes)}.extend_${half}_${lanesOf(bytes)}_u`, vector));

/** Statements, with a way to keep a vector in a local of its own. */
class Body {
  readonly code: Code[] = [];
  private readonly local: Declare;

  constructor(local: Declare) {
    this.local = local;
  }

  keep(value: Code): Variable {
    const variable = this.local("v128");
    this.code.push(variable.set(value));
    return variable;
  }
}

function work({ workspaceBytes }: SumsLayout, phases: number): Func {
  return func("work", { parameters: ["chunk"] }, ({ chunk }, local) => {
    const [job, workspace] = [local(), local()];
    const jobAt = (index: Code) => add(JOBS, multiply(index, JOB_BYTES));
    const decideIn = (phase: number) => call(`decide${phase}`, job, workspace);
    return [
      workspace.set(add(WORKSPACES, multiply(chunk, workspaceBytes))),
      repeatFor(
        job,
        { from: jobAt(chunk), to: jobAt(load(JOB_COUNT)), by: multiply(load(CHUNK_COUNT), JOB_BYTES) },
        call("fillWindow", job, workspace),
        call("accumulate", job, workspace),
        phases === 1 ? decideIn(0) : either(load(PARITY), decideIn(1), decideIn(0)),
      ),
    ];
  });
}

/**
 * Small tiles are copied in strips of vectors, so a copy overruns to the right by up to 15 cells, which the next one
 * then overwrites. Large ones are copied row by row, which suits the cache better.
 */
function fillWindow({ side, stride, margins }: SumsLayout): Func {
  return func("fillWindow", { parameters: ["job", "workspace"] }, ({ job, workspace }, local) => {
    const [copy, x, from, to, end] = range(5).map(() => local());
    const width = load(copy, COPY.width);
    const eachRow = (body: Code) => [
      to.set(add(workspace, margins.top * stride + margins.left, load(copy, COPY.to), x)),
      from.set(add(load(copy, COPY.from), x)),
      end.set(add(from, multiply(load(copy, COPY.height), side))),
      repeatFor(from, { from, to: end, by: side }, body, to.increase(stride)),
    ];
    return repeatFor(
      copy,
      { from: load(job, JOB.copies), to: load(job, JOB.copiesEnd), by: COPY_BYTES },
      side > CACHED_SIDE
        ? eachRow(op("memory.copy", to, from, width))
        : repeatFor(x, { from: 0, to: width, by: VECTOR_BYTES }, eachRow(storeVector(to, loadVector(from)))),
    );
  });
}

/** What each of 16 cells adds to a sum before the weight of its place. */
function weighStates({ rule }: SumsLayout, states: Variable): Code {
  const { stateWeights } = transitionOf(rule, "sums");
  if (!stateWeights) return rule.states === 2 ? states : op("i8x16.neg", op("i8x16.eq", states, splat(1, 1)));
  // A swizzle looks up 16 entries, and gives 0 for any other index.
  return range(Math.ceil(rule.states / 16))
    .map((page) => {
      const entries = bytesOf(range(16).map((index) => stateWeights[16 * page + index] ?? 0));
      return op("i8x16.swizzle", entries, op("i8x16.sub", states, splat(1, 16 * page)));
    })
    .reduce(union);
}

/**
 * One pass does the running sums along rows and the first that runs downwards; each further one takes a pass. They
 * start from whatever was left in the margins, which cancels out in the taps.
 */
function accumulate(layout: SumsLayout): Func {
  const { stride, margins, sumsAt, rule } = layout;
  const { directions, laneBytes } = layout.plan;
  const plus = (a: Code, b: Code) => op(`${lanesOf(laneBytes)}.add`, a, b);
  const alongRows = directions.filter(([, dy]) => dy === 0);
  const [firstDown, ...furtherDown] = directions.filter(([, dy]) => dy > 0);

  return func("accumulate", { parameters: ["job", "workspace"] }, ({ job, workspace }, local) => {
    const [width, rowsEnd, row, cell, cellsEnd, sum] = range(6).map(() => local());
    const carries = alongRows.map(() => local("v128"));
    const eachVector = (body: Code) =>
      repeatFor(
        row,
        { from: 0, to: rowsEnd, by: stride },
        sum.set(add(workspace, sumsAt, multiply(row, laneBytes))),
        cellsEnd.set(add(workspace, row, width)),
        repeatFor(
          cell,
          { from: add(workspace, row), to: cellsEnd, by: VECTOR_BYTES },
          body,
          sum.increase(VECTOR_BYTES * laneBytes),
        ),
      );
    const storeSum = (value: Code, part: number, down?: Offset) => {
      const before = down && loadVector(subtract(sum, (down[1] * stride + down[0]) * laneBytes), 16 * part);
      return storeVector(sum, before ? plus(value, before) : value, 16 * part);
    };

    const [reading, first] = [new Body(local), new Body(local)];
    const weighed = reading.keep(weighStates(layout, reading.keep(loadVector(cell))));
    let parts = [weighed];
    for (let bytes = 1; bytes < laneBytes; bytes *= 2) {
      parts = parts.flatMap((part) => widened(part, bytes)).map((part) => first.keep(part));
    }
    for (const [index, part] of parts.entries()) {
      for (const [which, [dx]] of alongRows.entries()) {
        // Sums within the vector, by shifts that double. Then its last lanes are carried into the next.
        const unit = dx * laneBytes;
        for (let shift = unit; shift < VECTOR_BYTES; shift *= 2) {
          first.code.push(
            part.set(
              plus(
                part,
                shuffle(ZERO, part, (byte) => VECTOR_BYTES - shift + byte),
              ),
            ),
          );
        }
        const total = first.keep(shuffle(part, part, (byte) => VECTOR_BYTES - unit + (byte % unit)));
        first.code.push(
          part.set(plus(part, carries[which])),
          carries[which].set(plus(carries[which], total)),
        );
      }
      first.code.push(storeSum(part, index, firstDown));
    }

    // A large window is often mostly empty border, where the sum along a row stays as it is.
    const skipsEmpty = layout.side > CACHED_SIDE && alongRows.length === 1;
    const firstPass = skipsEmpty
      ? either(
          anyTrue(weighed),
          first.code,
          range(laneBytes).map((part) => storeSum(carries[0], part, firstDown)),
        )
      : first.code;

    const border = 2 * rule.geometry.range;
    return [
      width.set(add(load(job, JOB.width), margins.left + border + margins.right)),
      rowsEnd.set(multiply(add(load(job, JOB.height), margins.top + border), stride)),
      eachVector([reading.code, firstPass]),
      furtherDown.map((down) =>
        eachVector(range(laneBytes).map((part) => storeSum(loadVector(sum, 16 * part), part, down))),
      ),
    ];
  });
}

/** The sums of the neighbourhoods of 16 cells. `corner` is the address of the first one's top-left running sum. */
function sumNeighbourhoods(
  layout: SumsLayout,
  body: Body,
  corner: Variable,
  bands: readonly (readonly Tap[])[],
) {
  const { stride, margins, rule } = layout;
  const { laneBytes, sumBytes } = layout.plan;
  const lanes = lanesOf(laneBytes);
  const { range: reach } = rule.geometry;
  const offsetOf = ({ dx, dy }: Tap) =>
    ((margins.top + reach + dy) * stride + margins.left + reach + dx) * laneBytes;

  /** Bytes cannot be multiplied, so the weights are applied a bit at a time, from the highest, by doubling. */
  const sumBand = (taps: readonly Tap[], part: number): Variable => {
    const sum = body.keep(ZERO);
    const bits = 32 - Math.clz32(Math.max(0, ...taps.map(({ weight }) => Math.abs(weight))));
    for (let bit = bits - 1; bit >= 0; bit--) {
      if (bit < bits - 1) body.code.push(sum.set(op(`${lanes}.add`, sum, sum)));
      const counted = taps.filter(({ weight }) => (Math.abs(weight) >> bit) & 1);
      // Four taps are added to each other first, so that the sum does not wait for each in turn.
      for (const [instruction, sign] of [
        ["add", 1],
        ["sub", -1],
      ] as const) {
        const loads = counted
          .filter(({ weight }) => Math.sign(weight) === sign)
          .map((tap) => loadVector(add(corner, offsetOf(tap) + 16 * part)));
        while (loads.length > 0) {
          body.code.push(
            sum.set(op(`${lanes}.${instruction}`, sum, chain(`${lanes}.add`)(...loads.splice(0, 4)))),
          );
        }
      }
    }
    return sum;
  };

  return bands
    .map((taps): Code[] => {
      const parts = range(laneBytes).map((part) => sumBand(taps, part));
      return sumBytes === laneBytes ? parts : parts.flatMap((part) => widened(part, laneBytes));
    })
    .reduce((sums, band) =>
      sums.map((sum, part) => body.keep(op(`${lanesOf(sumBytes)}.add`, sum, band[part]))),
    );
}

/** A byte of ones for each of 16 sums that lies in one of the intervals. `constants` is run before the loop. */
function areWithin(
  { plan }: SumsLayout,
  constants: Body,
  sums: readonly Code[],
  intervals: readonly Interval[],
) {
  const { sumBytes, least, most } = plan;
  const lanes = lanesOf(sumBytes);
  const tests = intervals
    .map(([from, to]) => [Math.max(from, least), Math.min(to, most)])
    .filter(([from, to]) => from <= to)
    .map(([from, to]) => [from, to - from].map((value) => constants.keep(splat(sumBytes, value))));
  let masks = sums.map((sum) => {
    const each = tests.map(([from, span]) => op(`${lanes}.le_u`, op(`${lanes}.sub`, sum, from), span));
    return each.length > 0 ? each.reduce(union) : ZERO;
  });
  for (let bytes = sumBytes; bytes > 1; bytes /= 2) {
    const halve = `${lanesOf(bytes / 2)}.narrow_${lanesOf(bytes)}_s`;
    masks = range(bytes / 2).map((pair) => op(halve, masks[2 * pair], masks[2 * pair + 1]));
  }
  return masks[0];
}

/** Sweeps a job in strips 16 cells wide, and notes where the result differs from the generation before last. */
function decide(layout: SumsLayout, { birth, survival }: Outcomes, phase: number): Func {
  const { side, stride, bufferBytes, sumsAt, rule } = layout;
  const { laneBytes, bandsByParity } = layout.plan;

  return func(`decide${phase}`, { parameters: ["job", "workspace"] }, ({ job, workspace }, local) => {
    const [x, y, top, bottom, left, right, corner, source, target, columns] = range(10).map(() => local());
    // A bit for each 64th of a tile's rows that has a change. A branch in its place would often be mispredicted.
    const rows = local("i64");
    const rowShift = Math.log2(side / 64);
    const [inside, oddCells, changed] = range(3).map(() => local("v128"));
    const [constants, body] = [new Body(local), new Body(local)];
    const one = constants.keep(splat(1, 1));
    const state = body.keep(loadVector(source));
    const isLive = body.keep(op("i8x16.eq", state, one));
    const [ifEven, ifOdd] = bandsByParity.map((taps) => {
      const sums = sumNeighbourhoods(layout, body, corner, taps).map((sum) => body.keep(sum));
      const [isBorn, survives] = [birth, survival].map((each) => areWithin(layout, constants, sums, each));
      return body.keep(op("v128.bitselect", survives, isBorn, isLive));
    });
    const lives = ifOdd ? op("v128.bitselect", ifOdd, ifEven, oddCells) : ifEven;
    const old = body.keep(loadVector(target));
    const next = nextStates(rule.states, state, lives, one, constants, body);
    const difference = body.keep(op("v128.and", op("v128.xor", next, old), inside));

    const bufferAt = (parity: Code) =>
      add(load(job, JOB.cells), x, multiply(top, side), multiply(parity, bufferBytes));
    const laneNumbers = bytesOf(range(VECTOR_BYTES));
    const cellsLeft = subtract(load(job, JOB.width), x);
    const sweepStrip = [
      corner.set(add(workspace, sumsAt, multiply(add(x, multiply(top, stride)), laneBytes))),
      source.set(bufferAt(load(PARITY))),
      target.set(bufferAt(xor(load(PARITY), 1))),
      inside.set(
        op("i8x16.lt_u", laneNumbers, op("i8x16.narrow_i16x8_u", splat(2, cellsLeft), splat(2, cellsLeft))),
      ),
      oddCells.set(op("i8x16.ne", op("v128.and", laneNumbers, one), splat(1, load(job, JOB.isOdd)))),
      changed.set(ZERO),
      repeatFor(
        y,
        { from: top, to: bottom, by: 1 },
        body.code,
        storeVector(target, op("v128.xor", old, difference)),
        changed.set(union(changed, difference)),
        rows.set(
          op("i64.or", rows, op("i64.shl", widen(anyTrue(difference)), widen(shiftRight(y, rowShift)))),
        ),
        ifOdd ? oddCells.set(op("v128.not", oddCells)) : [],
        corner.increase(stride * laneBytes),
        source.increase(side),
        target.increase(side),
      ),
      columns.set(op("i8x16.bitmask", op("i8x16.ne", changed, ZERO))),
      when(
        columns,
        left.set(smaller(left, add(x, op("i32.ctz", columns)))),
        right.set(larger(right, subtract(add(x, 32), op("i32.clz", columns)))),
      ),
    ];
    const stripRows = side > CACHED_SIDE ? STRIP_ROWS : side;
    return [
      constants.code,
      left.set(side),
      repeatFor(
        top,
        { from: 0, to: load(job, JOB.height), by: stripRows },
        bottom.set(smaller(add(top, stripRows), load(job, JOB.height))),
        repeatFor(x, { from: 0, to: load(job, JOB.width), by: VECTOR_BYTES }, sweepStrip),
      ),
      store(job, left, JOB.left),
      store(job, right, JOB.right),
      store(job, shiftLeft(narrow(op("i64.ctz", rows)), rowShift), JOB.top),
      store(job, shiftLeft(subtract(64, narrow(op("i64.clz", rows))), rowShift), JOB.bottom),
    ];
  });
}

/** A dead or live cell that lives is in state 1. Any other but a dead one counts up, and wraps round to 0. */
function nextStates(
  states: number,
  state: Variable,
  lives: Code,
  one: Variable,
  constants: Body,
  body: Body,
) {
  if (states === 2) return op("v128.and", lives, one);
  const counted = body.keep(op("i8x16.add", state, op("i8x16.min_u", state, one)));
  const wrapped = op("v128.andnot", counted, op("i8x16.eq", counted, constants.keep(splat(1, states))));
  return op("v128.bitselect", one, wrapped, op("v128.and", lives, op("i8x16.le_u", state, one)));
}

function readLeaf({ side, rule }: SumsLayout): Func {
  return func("readLeaf", { parameters: ["cells"], returns: true }, ({ cells }, local) => {
    const [y, isOccupied, any] = [local(), local(), local("v128")];
    const row = loadVector(add(cells, multiply(y, side)));
    const eachRow = (body: Code) => repeatFor(y, { from: 0, to: LEAF_SIZE, by: 1 }, body);
    const storePlane = (plane: number) =>
      op(
        `i32.store16 offset=${LEAF_ROWS + 2 * LEAF_SIZE * plane}`,
        add(y, y),
        op("i8x16.bitmask", op("i8x16.shl", row, 7 - plane)),
      );
    return [
      eachRow(any.set(union(any, row))),
      isOccupied.set(anyTrue(any)),
      when(isOccupied, eachRow(range(planesFor(rule.states)).map(storePlane))),
      isOccupied,
    ];
  });
}

function writeLeaf({ side, rule }: SumsLayout): Func {
  return func("writeLeaf", { parameters: ["cells"] }, ({ cells }, local) => {
    const [y, row] = [local(), local("v128")];
    const ownBits = bytesOf(range(VECTOR_BYTES).map((x) => 1 << (x & 7)));
    const states = range(planesFor(rule.states)).map((plane) => {
      const bits = op(`v128.load16_splat offset=${LEAF_ROWS + 2 * LEAF_SIZE * plane}`, add(y, y));
      // Each cell takes the byte of the row that holds its bit, and tests that bit.
      const spread = [row.set(bits), shuffle(row, row, (x) => x >> 3)];
      return op("v128.and", op("i8x16.ne", op("v128.and", spread, ownBits), ZERO), splat(1, 1 << plane));
    });
    const write = storeVector(add(cells, multiply(y, side)), states.reduce(union));
    return repeatFor(y, { from: 0, to: LEAF_SIZE, by: 1 }, write);
  });
}

function isEmpty({ bufferBytes }: SumsLayout): Func {
  return func("isEmpty", { parameters: ["tile"], returns: true }, ({ tile }, local) => {
    const [at, any] = [local(), local("v128")];
    const whole = { from: tile, to: add(tile, 2 * bufferBytes), by: VECTOR_BYTES };
    return [repeatFor(at, whole, any.set(union(any, loadVector(at)))), isZero(anyTrue(any))];
  });
}
