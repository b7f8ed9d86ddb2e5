/** The run that the Solve panel shows, and what its answer does to the board. */
import { signal } from "@preact/signals";
import type { Bounds } from "../../core/bounds.ts";
import { LifeError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Question, Solution } from "../../solve/question.ts";
import { solve } from "../../solve/solve.ts";
import { float } from "../state/floating.ts";
import { notify, report } from "../state/notices.ts";
import { openPattern } from "../state/opening.ts";
import { send, status } from "../state/session.ts";
import { fitBounds, shareOfView } from "../state/view.ts";
import { DEVICE_MEMORY } from "../worker/memory.ts";
import { SOLVE_PANEL } from "./messages.ts";
import { BROWSER_SOLVER_THREADS } from "./threads.ts";

/** A question, and where on the board its answer belongs. With no place, the answer floats. */
export interface Request {
  readonly question: Question;
  /** The board's past, or a rectangle whose cells it replaces. It holds only until the board is next edited. */
  readonly place?: { readonly editionId: string; readonly box: Bounds | "past" };
}

export interface SolverRun extends Request {
  readonly startedAt: number;
  /** The best answer so far. */
  readonly answer?: Pattern;
  /** Undefined while it runs. */
  readonly ending?: Solution | "stopped";
}

export const kind = signal<Question["kind"]>("parent");
export const wantsFewest = signal(false);
export const timeout = signal(60);
export const solverRun = signal<SolverRun>();
export const problem = signal<Text>();

let controller: AbortController | undefined;

export const stopRun = (): void => controller?.abort();

/** Stops any run and forgets its answer. */
export function dismissRun(): void {
  stopRun();
  controller = undefined;
  solverRun.value = problem.value = undefined;
}

/** Starts a run in place of any other. Whatever is wrong with the question shows as the panel's problem. */
export async function startSolver(
  ask: () => Request | Promise<Request>,
  fewest = wantsFewest.peek(),
): Promise<void> {
  dismissRun();
  const own = new AbortController();
  controller = own;
  const update = (change: Partial<SolverRun>) => {
    if (controller === own && solverRun.value) solverRun.value = { ...solverRun.value, ...change };
  };
  try {
    const { question, place } = await ask();
    if (controller !== own) return;
    solverRun.value = { question: { ...question, fewest }, place, startedAt: performance.now() };
    const ending = await solve(solverRun.value.question, BROWSER_SOLVER_THREADS, {
      signal: own.signal,
      timeout: timeout.peek(),
      memory: DEVICE_MEMORY,
      onAnswer: (answer) => update({ answer }),
    });
    update(ending.result === "found" ? { ending, answer: ending.pattern } : { ending });
  } catch (error) {
    if (own.signal.aborted) return update({ ending: "stopped" });
    solverRun.value = undefined;
    if (error instanceof LifeError) problem.value = error.text;
    else report(error);
  }
}

export function findAnother({ question, place }: SolverRun, answer: Pattern): Promise<void> {
  const unlike = [...(question.unlike ?? []), answer];
  return startSolver(() => ({ question: { ...question, unlike }, place }));
}

/** Where a run's answer goes, if the board is still the one that was asked about. */
export const placeOf = ({ place }: SolverRun) =>
  place?.editionId === status.value.editionId ? place.box : undefined;

/** Puts an answer on the board as one step of undo. A parent of a board that has changed since is opened instead. */
export async function applyAnswer(asked: SolverRun, answer: Pattern): Promise<void> {
  stopRun();
  const { question, place } = asked;
  const box = placeOf(asked);
  if (place?.box === "past" && question.kind === "parent") {
    if (!box) return void openPattern({ pattern: answer });
    const child = question.pattern.generation;
    if (!(await send({ type: "goBackToParent", parent: answer, child, editionId: place.editionId }))) return;
    notify(SOLVE_PANEL.wentBack(question.generations));
  } else if (box && box !== "past") {
    if (!(await send({ type: "overwrite", bounds: box, pattern: answer }))) return;
  } else return float({ pattern: answer });
  dismissRun();
  const bounds = boundsOf(answer);
  const isWhole = question.kind === "parent" && !question.part && box === "past";
  if (bounds && isWhole && shareOfView(bounds) > 0.9) fitBounds(bounds);
}
