/** Running Life backwards, and finding objects to order. */
import type { Integer } from "../core/bounds.ts";
import { MAX_MEMORY, MIN_MEMORY } from "../core/limits.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { LIFE } from "../rules/life.ts";
import { INFINITE, MAX_BOARD_SIDE } from "../rules/topology.ts";
import { MAX_SPAN } from "../solve/limits.ts";
import { readPartialPicture } from "../solve/picture.ts";
import { centredBox, defaultMargin, type Question, type Solution } from "../solve/question.ts";
import * as solver from "../solve/solve.ts";
import { SYMMETRY_NAMES, type SymmetryName } from "../solve/symmetries.ts";
import type { SolverThreads } from "../solve/thread.ts";
import {
  between,
  isObject,
  listOf,
  type Reader,
  readAmount,
  readBoolean,
  readCallback,
  readOptional,
  readOptions,
  readSignal,
  readText,
  refuse,
  refuseMisspelt,
  sidesOf,
  wholeBetween,
  wordOf,
} from "./arguments.ts";
import { EXPECTED } from "./messages.ts";
import { type BoundsInput, type RuleInput, readBounds, readPattern, readRuleAndBoard } from "./values.ts";

/** What `solve` can be asked. The rule is Life on the infinite plane, unless the question or its pattern says otherwise. */
export type QuestionInput = {
  /** Whether to go on until no answer has fewer cells. */
  readonly fewest?: boolean;
  /** Earlier answers. The next must differ from each by more than a shift, a turn, a mirror or a phase. */
  readonly unlike?: readonly Pattern[];
} & (
  | {
      /** A pattern that becomes exactly this one. */
      readonly kind: "parent";
      readonly pattern: Pattern;
      /** The default is 1. */
      readonly generations?: Integer;
      /** How far the parent and its successors may reach beyond the box. The default is one more than `generations`. */
      readonly margin?: Integer;
      /** Only this part is run backwards. The live cells around it stay as they are. */
      readonly part?: BoundsInput;
    }
  | {
      /** An oscillator or a spaceship of exactly this period, whose phases all lie in a box. */
      readonly kind: "periodic";
      readonly box: { readonly width: Integer; readonly height: Integer };
      readonly period: Integer;
      readonly move?: readonly [dx: Integer, dy: Integer];
      readonly symmetry?: SymmetryName;
      readonly rule?: RuleInput;
    }
  | {
      /** A still life, or an oscillator of exactly this period, that fits a picture of `O`, `.` and `?`. */
      readonly kind: "complete";
      readonly picture: string;
      readonly period?: Integer;
      readonly rule?: RuleInput;
    }
);

/** Where there are no workers to be had, the search runs on the caller's thread, in short turns. */
let threads: SolverThreads = {
  cores: 1,
  start(job, report) {
    const controller = new AbortController();
    import("../solve/serve.ts").then(
      ({ serve }) => serve(job, report, controller.signal),
      (error) => report({ error }),
    );
    return () => controller.abort();
  },
};

export function useSolverThreads(supplied: SolverThreads): void {
  threads = supplied;
}

/** The fields of a question that may be left out, so that a misspelt one would not be missed. */
const OPTIONAL_FIELDS = [
  "fewest",
  "unlike",
  "generations",
  "margin",
  "part",
  "rule",
  "period",
  "move",
  "symmetry",
];

const readQuestion: Reader<Question> = (value, name) => {
  if (!isObject(value)) refuse(value, name, EXPECTED.object);
  refuseMisspelt(value, name, OPTIONAL_FIELDS);
  const required = <Value>(key: string, read: Reader<Value>) => read(value[key], `${name}.${key}`);
  const optional = <Value>(key: string, read: Reader<Value>) =>
    readOptional(value[key], `${name}.${key}`, read);
  const kind = required("kind", wordOf(["parent", "periodic", "complete"]));
  const wishes = { fewest: optional("fewest", readBoolean), unlike: optional("unlike", listOf(readPattern)) };

  if (kind === "parent") {
    const generations = optional("generations", wholeBetween(1, MAX_SPAN)) ?? 1;
    const margin = optional("margin", wholeBetween(0, MAX_SPAN)) ?? defaultMargin(generations);
    const [pattern, part] = [required("pattern", readPattern), optional("part", readBounds)];
    return { kind, pattern, generations, margin, part, ...wishes };
  }
  const setting = optional("rule", readRuleAndBoard);
  if (kind === "complete") {
    const period = optional("period", wholeBetween(1, MAX_SPAN)) ?? 1;
    return { kind, ...readPartialPicture(required("picture", readText), setting), period, ...wishes };
  }
  const [dx, dy] = optional("move", readMove) ?? [0, 0];
  const { width, height } = required("box", sidesOf(wholeBetween(1, MAX_BOARD_SIDE)));
  const [box, period] = [centredBox(width, height), required("period", wholeBetween(1, MAX_SPAN))];
  const symmetry = optional("symmetry", wordOf(SYMMETRY_NAMES)) ?? "C1";
  return { kind, rule: LIFE, topology: INFINITE, ...setting, box, period, dx, dy, symmetry, ...wishes };
};

function readMove(value: unknown, name: string): number[] {
  if (!Array.isArray(value)) refuse(value, name, EXPECTED.list);
  return [0, 1].map((axis) => wholeBetween(-MAX_SPAN, MAX_SPAN)(value[axis], `${name}[${axis}]`));
}

/**
 * Finds a parent, an oscillator, a spaceship or the rest of a picture, or proves that there is none. Every answer has
 * been run on the engine. In Node it searches on worker threads.
 */
export async function solve(question: QuestionInput, options?: solver.SolveOptions): Promise<Solution> {
  return solver.solve(
    readQuestion(question, "question"),
    threads,
    readOptions<solver.SolveOptions>(options, "options", {
      timeout: readAmount,
      threads: wholeBetween(1, solver.MAX_SOLVER_THREADS),
      memory: between(MIN_MEMORY, MAX_MEMORY),
      seed: wholeBetween(0, solver.MAX_SEED),
      signal: readSignal,
      onAnswer: readCallback,
    }),
  );
}
