/** Whether a whole pattern comes back. Equal populations are only a hint; the cells decide. */
import type { Task } from "../../core/task.ts";
import { sameCells } from "../../pattern/transform.ts";
import { keepsBehaviour } from "../../rules/geometry.ts";
import { type Cells, countCells, equalCells, STRIDE, sameShape, someCell, stateIn } from "../cells/list.ts";
import { fold } from "../cells/seams.ts";
import { listCells } from "../cells/trees.ts";
import { countableGenerations, MAX_COMPARED_CELLS } from "../limits.ts";
import type { Motion } from "../objects/motion.ts";
import type { Probe } from "./probe.ts";

/** On a torus any cell may be the image of the first, so a shift is looked for among this many at most. */
const MAX_SHIFTED_CELLS = 5000;

type Setting = Pick<Probe, "rule" | "topology">;

/** The motion that takes `before` to `after` in `period` generations, if there is one. */
export function motionBetween(
  before: Cells,
  after: Cells,
  period: number,
  setting: Setting,
): Motion | undefined {
  if (before.length !== after.length) return undefined;
  if (equalCells(before, after)) return { period, dx: 0, dy: 0 };
  const { shape, width, height } = setting.topology;
  if (shape === "torus") return motionOnTorus(before, after, period, setting);
  // What moves towards a wall or a twisted edge will not go on as it has.
  const dx = after[0] - before[0];
  const dy = after[1] - before[1];
  const isFree = (dx === 0 || width === 0) && (dy === 0 || height === 0);
  return isFree && keepsBehaviour(setting.rule.geometry, dx, dy) && sameShape(before, after)
    ? { period, dx, dy }
    : undefined;
}

function motionOnTorus(
  before: Cells,
  after: Cells,
  period: number,
  { rule, topology }: Setting,
): Motion | undefined {
  if (countCells(before) > MAX_SHIFTED_CELLS) return undefined;
  const fits = (dx: number, dy: number): boolean =>
    !someCell(before, (x, y, state) => stateIn(after, ...fold(topology, x + dx, y + dy)) !== state);
  let best: Motion | undefined;
  for (let i = 0; i < after.length; i += STRIDE) {
    // The board is centred on the origin, so folding a shift gives the shortest that does the same.
    const [dx, dy] = fold(topology, after[i] - before[0], after[i + 1] - before[1]);
    const reach = best ? Math.max(Math.abs(best.dx), Math.abs(best.dy)) - 1 : period * rule.geometry.range;
    if (
      Math.max(Math.abs(dx), Math.abs(dy)) <= reach &&
      keepsBehaviour(rule.geometry, dx, dy) &&
      fits(dx, dy)
    )
      best = { period, dx, dy };
  }
  return best;
}

/** Above this, two generations are first compared as trees, which may spare listing them. */
const LARGE_POPULATION = 100_000;

/** Reading a pattern at all costs about as much as this many of its cells. */
const READING_COST = 500;

/**
 * Runs the probe until its pattern first comes back, for `window` generations at most. It stops short if the
 * population is so large, or so often the same, that counting or comparing becomes too much.
 */
export function* findRecurrence(probe: Probe, window: number): Task<Motion | undefined> {
  const cycle = probe.rule.geometry.phases;
  const population = probe.population;
  const start = probe.save();
  let before: Cells | undefined;
  let comparisons = Math.ceil(MAX_COMPARED_CELLS / (population + READING_COST));
  const last = Math.min(window, countableGenerations(population));
  for (let period = cycle; period <= last && comparisons > 0; period += cycle) {
    yield* probe.advance(cycle);
    if (probe.population !== population) continue;
    comparisons--;
    if (population > LARGE_POPULATION && sameCells(start, probe.save())) return { period, dx: 0, dy: 0 };
    before ??= listCells(start.tree, probe.rule, probe.origin);
    const motion = motionBetween(before, probe.cells(), period, probe);
    if (motion) return motion;
  }
  return undefined;
}
