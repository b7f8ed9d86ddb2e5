/** Every distinct collision of two objects, and what it leaves. */
import { boxDistance } from "../../analysis/cells/box.ts";
import { boxOf, shiftCells } from "../../analysis/cells/list.ts";
import { makeStepper, parityOf, type Stepper } from "../../analysis/cells/step.ts";
import { patternFrom, ZERO } from "../../analysis/cells/trees.ts";
import { type Census, type CensusRow, censusTask } from "../../analysis/census.ts";
import { boxAt, cellsOfAll, type Orbit, traceOrbit } from "../../analysis/objects/orbit.ts";
import { canSeparate } from "../../analysis/objects/separator.ts";
import { countJson, toPlainJson, withJson } from "../../analysis/results/json.ts";
import type { Integer } from "../../core/bounds.ts";
import { RuleError, UsageError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import type { Task } from "../../core/task.ts";
import { Universe } from "../../engines/universe.ts";
import { writeRle } from "../../formats/rle/write.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { briefName } from "../../rules/names.ts";
import * as say from "../messages.ts";
import { horizonFor, listShape } from "../shapes.ts";
import { firstTimeInReach, listMeetings, type Meeting } from "./meetings.ts";

export interface Collision {
  /** The two objects, just before they come within reach of each other. */
  readonly pattern: Pattern;
  /** The generation of `pattern` from which every object only repeats; null if there is none within the limit. */
  readonly lifespan: bigint | null;
  readonly objects: readonly CensusRow[];
  /** What it leaves, such as "block ×2, glider". */
  readonly outcome: Text;
}

export interface Collisions {
  readonly count: number;
  /** Those that leave the same are together, and those that leave least come first. */
  readonly collisions: readonly Collision[];
}

export interface CollideOptions {
  /** The most generations to run each collision: 20,000 by default. */
  readonly limit?: Integer;
  /** Starts each collision this many generations earlier. */
  readonly lead?: number;
  /** Called after each collision has been run. */
  readonly onProgress?: (done: number, total: number) => void;
}

const DEFAULT_LIMIT = 20_000;

/** In an explosive rule most collisions never end, and each is given up at this population for the default limit. */
const MAX_POPULATION = 5000;

/** Both objects run under the first one's rule, on the infinite plane. */
export function* collideTask(a: Pattern, b: Pattern, options: CollideOptions = {}): Task<Collisions> {
  const { limit = DEFAULT_LIMIT, lead = 0, onProgress } = options;
  const { rule } = a;
  if (!canSeparate(rule)) throw new RuleError(say.noCollisionsIn(briefName(rule)));
  const stepper = makeStepper(rule);
  const meetings = yield* listMeetings(
    yield* traceObject(a, 0, stepper),
    yield* traceObject(b, 1, stepper),
    stepper,
  );

  const collisions: Collision[] = [];
  const maxPopulation = MAX_POPULATION * Math.max(1, Number(limit) / DEFAULT_LIMIT);
  const universe = new Universe(undefined, { threads: 1 });
  try {
    for (const meeting of meetings) {
      const pattern = startOf(meeting, lead, stepper);
      const census = yield* censusTask(pattern, { limit, maxPopulation, universe });
      const objects = census.fate.kind === "unknown" ? [] : census.objects;
      collisions.push({ pattern, lifespan: census.lifespan, objects, outcome: describeOutcome(census) });
      onProgress?.(collisions.length, meetings.length);
      yield;
    }
  } finally {
    universe.dispose();
  }
  collisions.sort(compareOutcomes);
  const count = collisions.length;
  return withJson({ count, collisions }, () =>
    toPlainJson({ count: BigInt(count), collisions: collisions.map(toJson) }),
  );
}

function* traceObject(pattern: Pattern, place: number, stepper: Stepper): Task<Orbit> {
  const cells = listShape(pattern, stepper.rule);
  const orbit = yield* traceOrbit(stepper, cells, parityOf(pattern, stepper.rule), horizonFor(cells));
  if (!orbit) throw new UsageError(say.notAnObject(pattern.name, place));
  return orbit;
}

/** It starts at a generation that steps as generation 0 does, with its corner at (0, 0). */
function startOf(meeting: Meeting, lead: number, stepper: Stepper): Pattern {
  const [a, b] = meeting;
  let time = firstTimeInReach(meeting, stepper) - 1;
  while (time < 0 && boxDistance(boxAt(a, time + 1), boxAt(b, time + 1)) > stepper.reach) time++;
  time -= lead;
  if ((a.orbit.parity + time) % stepper.cycle !== 0) time--;
  const cells = cellsOfAll(meeting, time);
  const { left, top } = boxOf(cells);
  return patternFrom(shiftCells(cells, -left, -top), ZERO, { rule: stepper.rule });
}

function describeOutcome({ fate, objects }: Census): Text {
  if (fate.kind === "unknown") return say.OUTCOMES.unsettled;
  return objects.length > 0 ? say.objectList(objects) : say.OUTCOMES.nothing;
}

function compareOutcomes(a: Collision, b: Collision): number {
  const sizeOf = ({ lifespan, objects }: Collision) =>
    lifespan === null ? Number.MAX_SAFE_INTEGER : objects.reduce((sum, { count }) => sum + count, 0);
  return (
    sizeOf(a) - sizeOf(b) ||
    a.outcome.en.localeCompare(b.outcome.en, "en") ||
    Number(a.lifespan) - Number(b.lifespan)
  );
}

const toJson = ({ pattern, lifespan, objects }: Collision) => ({
  rle: writeRle(pattern),
  lifespan,
  objects: objects.map(countJson),
});
