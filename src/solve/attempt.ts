/**
 * One thread's search for an answer. Three kinds of work take turns:
 *
 * - A SAT solver for each of the question's own problems keeps all that it has learnt, from start to end.
 * - Each shortcut gets a fresh SAT solver in every round, so one that leads nowhere costs little.
 * - The backtracker works through the small problems of both kinds, the smallest first and each to its end.
 *
 * A turn's budget grows from round to round. It counts conflicts and never time, so one thread with one seed always
 * gives the same answer.
 */
import { type CadicalModule, createModule } from "cadical-wasm";
import { MEGABYTE } from "../core/limits.ts";
import { finishAsync, type Task } from "../core/task.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { Backtracker } from "./backtracker.ts";
import { isSameShape } from "./likeness.ts";
import { planParent } from "./parent.ts";
import { planCompletion, planPeriodic } from "./periodic.ts";
import type { Plan, Problem } from "./plan.ts";
import { isMoving, type Question, type Solution, settingOf } from "./question.ts";
import { SatSolver, satOptions } from "./sat.ts";
import { GaveUp, type Lacks, type Solver } from "./solver.ts";
import type { SolverJob } from "./thread.ts";

const FIRST_BUDGET = 1000;
const BUDGET_GROWTH = 4;

/** The conflicts between two pauses, on a thread that has other work too and on one that has not. */
const FEW_CONFLICTS = 500;
const MANY_CONFLICTS = 2 ** 30;

export interface AttemptOptions {
  /** Called with each answer, once it has been run on the engine. With `fewest`, each is smaller than the last. */
  readonly onAnswer: (answer: Pattern) => void;
  /** Given on a thread that has other work too. The search then pauses often. */
  readonly signal?: AbortSignal;
}

export async function attempt(job: SolverJob, options: AttemptOptions): Promise<Solution> {
  // A module of its own, so that its memory is returned when the search is over.
  const module = await createModule({ printErr: () => {} });
  return finishAsync(new Attempt(job, module, options).run(), options);
}

function planOf(question: Question): Plan {
  if (question.kind === "parent") return planParent(question);
  return question.kind === "periodic" ? planPeriodic(question) : planCompletion(question);
}

class Attempt {
  private readonly question: Question;
  private readonly plan: Plan;
  private readonly startSat: (problem: Problem) => Solver;
  private readonly startBacktracker: (problem: Problem) => Solver;
  private readonly onAnswer: AttemptOptions["onAnswer"];
  private readonly pauseAfter: number;
  private readonly knownShapes: ReturnType<Plan["shapesOf"]>;
  /** The problems and shortcuts that may still have an answer, or a smaller one. */
  private readonly open: Set<Problem>;
  /** The solvers that go on from one turn to the next. */
  private readonly satSolvers = new Map<Problem, Solver>();
  private backtracking: { readonly problem: Problem; readonly solver: Solver } | undefined;
  private readonly toBacktrack: readonly Problem[];
  private best: { readonly pattern: Pattern; readonly cells: number } | undefined;

  constructor(job: SolverJob, module: CadicalModule, { onAnswer, signal }: AttemptOptions) {
    const { question, style, seed, seconds, memory } = job;
    const deadline = performance.now() + seconds * 1000;
    const lacks: Lacks = () => {
      if (module.HEAP32.byteLength > memory * MEGABYTE) return "memory";
      return performance.now() > deadline ? "time" : undefined;
    };
    // Guessing first that a cell is live suits parents and spaceships, but not what stays in place.
    const guessesLive = question.kind === "parent" || isMoving(question);
    this.question = question;
    this.plan = planOf(question);
    this.startSat = (problem) => new SatSolver(problem, lacks, module, satOptions(style, seed, guessesLive));
    this.startBacktracker = (problem) => new Backtracker(problem, lacks, guessesLive);
    this.onAnswer = onAnswer;
    this.pauseAfter = signal ? FEW_CONFLICTS : MANY_CONFLICTS;
    this.knownShapes = (question.unlike ?? []).flatMap(this.plan.shapesOf);
    this.open = new Set([...this.plan.problems, ...this.plan.shortcuts]);
    // The backtracker always goes the same way, so only the first thread runs it.
    this.toBacktrack = style === 0 ? this.plan.toBacktrack : [];
  }

  *run(): Task<Solution> {
    try {
      yield* this.search();
    } catch (error) {
      const lacked = whatRanOut(error);
      return this.best
        ? { result: "found", pattern: this.best.pattern, isFewest: false }
        : { result: "unknown", lacked };
    }
    if (this.best)
      return { result: "found", pattern: this.best.pattern, isFewest: Boolean(this.question.fewest) };
    return { result: (yield* this.isOrphan()) ? "orphan" : "none" };
  }

  /** Whether there is an answer that will do, or no problem has a further one. */
  private get isOver(): boolean {
    if (this.best && !this.question.fewest) return true;
    return !this.plan.problems.some((problem) => this.open.has(problem));
  }

  private *search(): Task<void> {
    const isOpen = (problem: Problem) => this.open.has(problem);
    for (let budget = FIRST_BUDGET; !this.isOver; budget *= BUDGET_GROWTH) {
      for (const shortcut of this.plan.shortcuts.filter(isOpen)) {
        yield* this.backtrack(budget);
        if (this.isOver || !isOpen(shortcut)) continue;
        const solver = this.startSat(shortcut);
        yield* this.work(shortcut, solver, budget);
        solver.dispose();
      }
      // The problems get as much between them as the shortcuts did.
      const problems = this.plan.problems.filter(isOpen);
      const share = budget * Math.ceil(Math.max(1, this.open.size / problems.length - 1));
      for (const problem of problems) {
        yield* this.backtrack(share);
        if (this.isOver || !isOpen(problem)) continue;
        const solver = this.satSolvers.get(problem) ?? this.startSat(problem);
        this.satSolvers.set(problem, solver);
        const isAlone = this.open.size === 1 && !this.toBacktrack.includes(problem);
        yield* this.work(problem, solver, isAlone ? Infinity : share);
      }
    }
  }

  /** Gives the backtracker a turn. If it finishes its problem, it has another turn at the next. */
  private *backtrack(budget: number): Task<void> {
    for (const problem of this.toBacktrack) {
      if (this.isOver || !this.open.has(problem)) continue;
      if (this.backtracking?.problem !== problem)
        this.backtracking = { problem, solver: this.startBacktracker(problem) };
      yield* this.work(problem, this.backtracking.solver, budget);
      if (this.open.has(problem)) return;
    }
  }

  /** Takes answers from a solver until one will do, the budget is spent or the problem has no further one. */
  private *work(problem: Problem, solver: Solver, budget: number): Task<void> {
    for (let left = budget; left > 0 && this.open.has(problem) && !this.isOver; yield) {
      if (this.best) solver.requireFewerThan(this.best.cells);
      const outcome = solver.solve(Math.min(left, this.pauseAfter));
      if (outcome === "found") this.takeAnswer(solver);
      else if (outcome === "none") this.open.delete(problem);
      else left -= this.pauseAfter;
    }
  }

  private takeAnswer(solver: Solver): void {
    const { layer } = solver;
    const cells = layer.cells.filter((cell) => solver.holds(layer.at(...cell)));
    const pattern = this.plan.patternOf(cells);
    if (!this.plan.isRight(pattern)) throw new Error("The engine does not confirm the solver's answer.");
    if (this.isKnown(pattern)) {
      // From now on, some cell must differ from what it is here.
      solver.require(layer.literals.map((literal) => (solver.holds(literal) ? -literal : literal)));
    } else {
      this.best = { pattern, cells: cells.length };
      this.onAnswer(pattern);
    }
  }

  private isKnown(answer: Pattern): boolean {
    if (this.knownShapes.length === 0) return false;
    const [shape] = this.plan.shapesOf(answer);
    return this.knownShapes.some((known) => isSameShape(shape, known, settingOf(this.question)));
  }

  /** False also if time or memory runs out, as `none` has been proved by then. */
  private *isOrphan(): Task<boolean> {
    const { anyParent } = this.plan;
    if (!anyParent || this.knownShapes.length > 0) return false;
    try {
      for (const solver = this.startSat(anyParent); ; yield) {
        const outcome = solver.solve(this.pauseAfter);
        if (outcome !== "open") return outcome === "none";
      }
    } catch (error) {
      whatRanOut(error);
      return false;
    }
  }
}

/** Throws the error again unless it means giving up. The SAT solver aborts if the machine refuses it more memory. */
function whatRanOut(error: unknown): GaveUp["lacked"] {
  if (error instanceof GaveUp) return error.lacked;
  if (error instanceof WebAssembly.RuntimeError && /^Aborted/.test(error.message)) return "memory";
  throw error;
}
