// The answers to small questions, by trying every pattern on a plain array that asks the rule's oracle.
import { cellsOf } from "../../src/pattern/pattern.ts";
import { oracleOf } from "../../src/rules/behaviour.ts";
import { boardEdges, cellBehind, firstCell } from "../../src/rules/topology.ts";

/** The cells of a rectangle that are on the board, each once. */
export function cellsWithin(topology, left, top, width, height) {
  const keys = new Set();
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) keys.add(keyAt(topology, x, y));
  keys.delete(undefined);
  return [...keys];
}

export function keyAt(topology, x, y) {
  const { left, top, right, bottom } = boardEdges(topology);
  return x < left || x > right || y < top || y > bottom ? cellBehind(topology, x, y)?.join() : `${x},${y}`;
}

export const placeOf = (key) => key.split(",").map(Number);
export const keysOf = (pattern) => new Set(cellsOf(pattern).map(([x, y]) => `${x},${y}`));
export const isSame = (a, b) => a.size === b.size && [...a].every((key) => b.has(key));
export const isWithin = (cells, keys) => [...cells].every((key) => keys.includes(key));

export function* subsetsOf(keys) {
  for (let bits = 0; bits < 2 ** keys.length; bits++)
    yield new Set(keys.filter((_, index) => (bits >> index) & 1));
}

/** A function from a set of live cells and its generation to the next set. */
export function stepperOf({ rule, topology }) {
  const oracle = oracleOf(rule);
  const cells = new Map();
  const cellAt = (key) => {
    if (!cells.has(key)) {
      const [x, y] = placeOf(key);
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => keyAt(topology, x + dx, y + dy)));
      const place = { x: x - firstCell(topology.width), y: y - firstCell(topology.height) };
      cells.set(key, { key, place, around, block: 0, outcomes: new Map() });
    }
    return cells.get(key);
  };
  /** The cells that see one, each with the bits of its block in which it does. */
  const watchersOf = (cell) =>
    [...new Set(cell.around)]
      .filter(Boolean)
      .map(cellAt)
      .map((watcher) => ({
        watcher,
        bits: watcher.around.reduce((bits, key, index) => bits | ((key === cell.key) << index), 0),
      }));
  const lives = ({ place, block, outcomes }, generation) => {
    const asked = 512 * generation + block;
    if (!outcomes.has(asked)) {
      const stateAt = (dx, dy) => (block >> (3 * dy + dx + 4)) & 1;
      outcomes.set(asked, oracle({ ...place, generation: BigInt(generation), stateAt }) === 1);
    }
    return outcomes.get(asked);
  };
  return (live, generation) => {
    const near = [];
    for (const key of live) {
      const cell = cellAt(key);
      cell.watchers ??= watchersOf(cell);
      for (const { watcher, bits } of cell.watchers) {
        if (watcher.block === 0) near.push(watcher);
        watcher.block |= bits;
      }
    }
    const next = new Set();
    for (const cell of near) {
      if (lives(cell, generation)) next.add(cell.key);
      cell.block = 0;
    }
    return next;
  };
}

/** The phases of every pattern among `starts` that has exactly this period and move, and stays among `keys`. */
export function cyclesAmong(starts, keys, setting, { period, dx = 0, dy = 0 }) {
  const step = stepperOf(setting);
  const moved = (live, across, down) =>
    new Set([...live].map(placeOf).map(([x, y]) => keyAt(setting.topology, x + across, y + down)));
  const cycles = [];
  for (const start of starts) {
    const run = [start];
    while (run.length <= period && run.at(-1).size > 0 && isWithin(run.at(-1), keys))
      run.push(step(run.at(-1), run.length - 1));
    if (run.length <= period || run[period].size !== start.size || !isSame(run[period], moved(start, dx, dy)))
      continue;
    while (run.length <= 4 * period) run.push(step(run.at(-1), run.length - 1));
    const repeatsIn = (lag) => {
      const [across, down] = [(dx * lag) / period, (dy * lag) / period];
      if (period % lag !== 0 || !Number.isInteger(across) || !Number.isInteger(down)) return false;
      return run.slice(lag).every((later, time) => isSame(later, moved(run[time], across, down)));
    };
    const lags = Array.from({ length: period }, (_, index) => index + 1);
    if (lags.find(repeatsIn) === period) cycles.push(run.slice(0, period));
  }
  return cycles;
}
