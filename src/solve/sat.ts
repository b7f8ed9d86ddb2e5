/** One problem in the SAT solver CaDiCaL. */
import { Cadical, type CadicalModule, type SolverOptions } from "cadical-wasm";
import type { Layer } from "./clauses/area.ts";
import { atLeast, type Count, Formula, type Literal } from "./clauses/formula.ts";
import type { Problem } from "./plan.ts";
import { giveUpIf, type Lacks, type Solver } from "./solver.ts";

/**
 * Life's formulas are small and tightly knit. CaDiCaL's simplifications cost them more than they save, and it does
 * best when it restarts seldom and forgets old conflicts soon.
 */
const LEAN: SolverOptions = {
  inprocessing: false,
  preprocesslight: false,
  lucky: false,
  otfs: false,
  shrink: 0,
  scorefactor: 900,
};

/** The settings of a thread. They differ by style, so that the threads do not all get lost in the same way. */
export function satOptions(style: number, seed: number, guessesLive: boolean): SolverOptions {
  const styles: SolverOptions[] = [
    { ...LEAN, stabilizeonly: true, phase: guessesLive },
    { phase: !guessesLive },
    { ...LEAN, stabilizeonly: true, phase: !guessesLive },
    { stabilizeonly: true, phase: guessesLive },
  ];
  return { ...styles[style % styles.length], seed, quiet: true };
}

const CLAUSES_BETWEEN_CHECKS = 4096;

export class SatSolver implements Solver {
  readonly layer: Layer;
  private readonly lacks: Lacks;
  private readonly cadical: Cadical;
  private readonly formula: Formula;
  private population: Count | undefined;

  constructor(problem: Problem, lacks: Lacks, module: CadicalModule, options: SolverOptions) {
    this.lacks = lacks;
    this.cadical = new Cadical(module, options);
    this.cadical.setTerminate(() => lacks() !== undefined);
    let clauses = 0;
    this.formula = new Formula((clause) => {
      if (++clauses % CLAUSES_BETWEEN_CHECKS === 0) giveUpIf(lacks);
      this.cadical.addClause(clause);
    });
    this.layer = problem(this.formula);
  }

  solve(conflicts: number): "found" | "none" | "open" {
    const status = this.cadical.solve({ conflicts });
    if (status === "satisfiable") return "found";
    if (status === "unsatisfiable") return "none";
    giveUpIf(this.lacks);
    return "open";
  }

  holds(literal: Literal): boolean {
    return this.cadical.value(literal);
  }

  require(clause: readonly Literal[]): void {
    this.formula.require(clause);
  }

  requireFewerThan(cells: number): void {
    this.population ??= this.formula.count(this.layer.literals, cells);
    this.formula.require([-atLeast(this.population, cells)]);
  }

  dispose(): void {
    this.cadical.dispose();
  }
}
