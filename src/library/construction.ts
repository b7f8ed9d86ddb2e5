/** Finding, replacing, colliding and placing objects. */
import { objectAt } from "../analysis/object-at.ts";
import { type CollideOptions, type Collisions, collideTask } from "../construction/collide/collide.ts";
import { type Course, courseOf } from "../construction/course.ts";
import { type FindOptions, findTask, type Matches } from "../construction/find/find.ts";
import { type ReplaceOptions, replaceTask } from "../construction/find/replace.ts";
import { type Placement, type Purpose, placeTask } from "../construction/place/place.ts";
import type { Integer } from "../core/bounds.ts";
import { finish, finishAsync, type TaskOptions } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import {
  readCallback,
  readCount,
  readInteger,
  readOptions,
  readSignal,
  readSmallCount,
  wholeBetween,
  wordOf,
} from "./arguments.ts";
import { readPattern } from "./values.ts";

const MAX_LEAD = 1_000_000;

const readFindOptions = (options: unknown) =>
  readOptions<FindOptions & TaskOptions>(options, "options", {
    limit: readSmallCount,
    signal: readSignal,
  });

const readCollideOptions = (options: unknown) =>
  readOptions<CollideOptions & TaskOptions>(options, "options", {
    limit: readCount,
    lead: wholeBetween(0, MAX_LEAD),
    onProgress: readCallback,
    signal: readSignal,
  });

/** Every copy of `needle` that no other cell touches, in any orientation and phase, under the pattern's rule. */
export function find(needle: Pattern, pattern: Pattern, options?: FindOptions): Matches {
  return finish(
    findTask(readPattern(needle, "needle"), readPattern(pattern, "pattern"), readFindOptions(options)),
  );
}

/** Like `find`, but it lets other work run and can be cancelled. */
export async function findAsync(
  needle: Pattern,
  pattern: Pattern,
  options?: FindOptions & TaskOptions,
): Promise<Matches> {
  const checked = readFindOptions(options);
  return finishAsync(
    findTask(readPattern(needle, "needle"), readPattern(pattern, "pattern"), checked),
    checked,
  );
}

/** The pattern with `replacement` in the place of each copy that `find` finds, turned and advanced as that copy is. */
export function replace(
  needle: Pattern,
  replacement: Pattern,
  pattern: Pattern,
  options?: ReplaceOptions,
): Pattern {
  return finish(
    replaceTask(
      readPattern(needle, "needle"),
      readPattern(replacement, "replacement"),
      readPattern(pattern, "pattern"),
      readOptions<ReplaceOptions>(options, "options", { align: wordOf(["centre", "position"]) }),
    ),
  );
}

/** Every distinct collision of two objects under the first one's rule, and what each leaves. */
export function collide(a: Pattern, b: Pattern, options?: CollideOptions): Collisions {
  return finish(collideTask(readPattern(a, "a"), readPattern(b, "b"), readCollideOptions(options)));
}

/** Like `collide`, but it lets other work run and can be cancelled. */
export async function collideAsync(
  a: Pattern,
  b: Pattern,
  options?: CollideOptions & TaskOptions,
): Promise<Collisions> {
  const checked = readCollideOptions(options);
  return finishAsync(collideTask(readPattern(a, "a"), readPattern(b, "b"), checked), checked);
}

/** The direction, lane and phase of the spaceship that `objectAt` finds at a cell; null if it finds none. */
export function courseAt(pattern: Pattern, x: Integer, y: Integer): Course | null {
  const board = readPattern(pattern, "pattern");
  const found = objectAt(board, readInteger(x, "x"), readInteger(y, "y"));
  return found && courseOf(board, found);
}

/** The places where an eater or a reflector works on the spaceship at a cell, each checked by running the pattern. */
export function findPlacements(pattern: Pattern, x: Integer, y: Integer, purpose: Purpose): Placement[] {
  const board = readPattern(pattern, "pattern");
  const at = { x: readInteger(x, "x"), y: readInteger(y, "y") };
  return finish(placeTask(board, at, wordOf(["eat", "turn"])(purpose, "purpose")));
}
