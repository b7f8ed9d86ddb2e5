/**
 * One problem, searched cell by cell in the manner of lifesrc. It guesses the first unknown variable, works out all
 * that follows, and at a dead end reverses its latest guess. It learns nothing from a dead end, as a SAT solver does,
 * but it gets through them many times faster. In a narrow box, that speed wins.
 *
 * There are two kinds of constraint, and each keeps one number up to date, its state:
 *
 * - A step ties the next state of a cell to its 3×3 block. Its state has a digit in base 3 for each of those ten
 *   cells, and a table says which of the unknown ones the others force.
 * - A quorum needs some number of its literals to hold, so a clause is a quorum of one. Its state is how many more of
 *   them may fail.
 */
import { lowestBit } from "../core/bits.ts";
import type { Layer } from "./clauses/area.ts";
import { Formula, type Literal, TRUE } from "./clauses/formula.ts";
import type { Problem } from "./plan.ts";
import { giveUpIf, type Lacks, type Solver } from "./solver.ts";

/** About this many dead ends take as long as one conflict takes the SAT solver. */
const DEAD_ENDS_PER_CONFLICT = 20;
const DEAD_ENDS_BETWEEN_CHECKS = 1024;

/** A step's cells are the next state and then the block, from the lowest bit of an index into the rule's table. */
const STEP_CELLS = 10;
const ALL_CELLS = 2 ** STEP_CELLS - 1;

/** The digits of a step's state. A dead cell's is 0. */
const LIVE = 1;
const UNKNOWN = 2;
const PLACES = new Int32Array(STEP_CELLS).map((_, cell) => 3 ** cell);

/** In a table of what is forced, the entry of a step that cannot be. */
const IMPOSSIBLE = -1;

const forcedByRule = new WeakMap<Uint8Array, Int32Array>();

/** For each state of a step, the unknown cells that must be live, and in the ten bits above, those that must be dead. */
function tabulateForced(rule: Uint8Array): Int32Array {
  const states = 3 ** STEP_CELLS;
  const [live, unknown] = [new Int32Array(states), new Int32Array(states)];
  // The cells that can be dead, and above them those that can be live.
  const possible = new Int32Array(states);
  return new Int32Array(states).map((_, state) => {
    const digit = state % 3;
    const rest = (state - digit) / 3;
    const lives = (live[rest] << 1) | Number(digit === LIVE);
    const open = (unknown[rest] << 1) | Number(digit === UNKNOWN);
    live[state] = lives;
    unknown[state] = open;
    if (open) {
      // One unknown cell is either live or dead, and both of those states are lower.
      const place = PLACES[lowestBit(open)];
      possible[state] = possible[state - place] | possible[state - 2 * place];
    } else if (rule[lives >> 1] === (lives & 1)) {
      possible[state] = (lives << STEP_CELLS) | (lives ^ ALL_CELLS);
    }
    return possible[state] === 0 ? IMPOSSIBLE : ~possible[state] & ((open << STEP_CELLS) | open);
  });
}

/** A fact is a literal as an index. `fact ^ 1` is its opposite. */
const factOf = (literal: Literal): number => (literal > 0 ? 2 * literal : 1 - 2 * literal);

interface Constraint {
  readonly facts: readonly number[];
  /** Only a step has this table. */
  readonly forced: Int32Array | undefined;
  state: number;
}

export class Backtracker implements Solver {
  readonly layer: Layer;
  private readonly lacks: Lacks;
  private readonly guessesLive: boolean;
  private readonly formula: Formula;
  private readonly constraints: Constraint[] = [];
  /** For each fact, the constraints that it bears on, and how much it takes from their states. */
  private readonly effects: { constraint: Constraint; amount: number }[][] = [];
  private readonly isKnown: Uint8Array;
  /** The known facts, oldest first. The constraints' states take account of the first `applied` of them. */
  private readonly trail: number[] = [];
  private applied = 0;
  /** Where in the trail the guesses are that have not been reversed. */
  private readonly guesses: number[] = [];
  private hasStarted = false;
  private fewerThan = Infinity;

  constructor(problem: Problem, lacks: Lacks, guessesLive: boolean) {
    this.lacks = lacks;
    this.guessesLive = guessesLive;
    this.formula = new Formula(
      (clause) => this.addQuorum(clause, 1),
      (rule, cells) => this.addStep(rule, cells),
    );
    this.layer = problem(this.formula);
    this.isKnown = new Uint8Array(factOf(this.formula.variable()));
    for (let fact = 0; fact < this.isKnown.length; fact++) this.effects[fact] ??= [];
  }

  solve(conflicts: number): "found" | "none" | "open" {
    const { trail, guesses, isKnown } = this;
    if (!this.hasStarted && !this.constraints.every((constraint) => this.enforce(constraint))) return "none";
    this.hasStarted = true;
    for (let deadEnds = 0; deadEnds < conflicts * DEAD_ENDS_PER_CONFLICT; ) {
      if (this.propagate()) {
        // Every variable before that of the latest guess is known.
        let fact = guesses.length > 0 ? trail[guesses[guesses.length - 1]] & ~1 : factOf(TRUE);
        while (fact < isKnown.length && (isKnown[fact] || isKnown[fact ^ 1])) fact += 2;
        if (fact === isKnown.length) return "found";
        guesses.push(trail.length);
        this.assume(this.guessesLive ? fact : fact ^ 1);
      } else {
        const place = guesses.pop();
        if (place === undefined) return "none";
        const guess = trail[place];
        this.forgetFrom(place);
        this.assume(guess ^ 1);
        if (deadEnds++ % DEAD_ENDS_BETWEEN_CHECKS === 0) giveUpIf(this.lacks);
      }
    }
    return "open";
  }

  holds(literal: Literal): boolean {
    return this.isKnown[factOf(literal)] === 1;
  }

  require(clause: readonly Literal[]): void {
    this.restart();
    this.formula.require(clause);
  }

  requireFewerThan(cells: number): void {
    if (cells === this.fewerThan) return;
    this.fewerThan = cells;
    this.restart();
    const dead = this.layer.literals.map((literal) => -literal);
    this.addQuorum(dead, dead.length - cells + 1);
  }

  dispose(): void {}

  private addQuorum(literals: readonly Literal[], least: number): void {
    const constraint = { facts: literals.map(factOf), forced: undefined, state: literals.length - least };
    this.constraints.push(constraint);
    for (const fact of constraint.facts) this.addEffect(fact ^ 1, constraint, 1);
  }

  private addStep(rule: Uint8Array, cells: readonly Literal[]): void {
    const forced = forcedByRule.get(rule) ?? tabulateForced(rule);
    forcedByRule.set(rule, forced);
    const constraint = { facts: cells.map(factOf), forced, state: forced.length - 1 };
    this.constraints.push(constraint);
    constraint.facts.forEach((fact, cell) => {
      this.addEffect(fact, constraint, (UNKNOWN - LIVE) * PLACES[cell]);
      this.addEffect(fact ^ 1, constraint, UNKNOWN * PLACES[cell]);
    });
  }

  private addEffect(fact: number, constraint: Constraint, amount: number): void {
    this.effects[fact] ??= [];
    this.effects[fact].push({ constraint, amount });
  }

  private restart(): void {
    this.forgetFrom(0);
    this.guesses.length = 0;
    this.hasStarted = false;
  }

  /** Applies the new facts to the constraints, and then the facts that those force. False at a dead end. */
  private propagate(): boolean {
    let isPossible = true;
    while (isPossible && this.applied < this.trail.length) {
      // A fact is applied in full even at a dead end, as it will be taken back in full.
      const effects = this.effects[this.trail[this.applied++]];
      for (let i = 0; i < effects.length; i++) {
        const { constraint, amount } = effects[i];
        constraint.state -= amount;
        isPossible &&= this.enforce(constraint);
      }
    }
    return isPossible;
  }

  /** Assumes what a constraint forces. False if it cannot be met. */
  private enforce({ facts, forced, state }: Constraint): boolean {
    if (!forced) {
      if (state === 0) for (let i = 0; i < facts.length; i++) this.assume(facts[i]);
      return state >= 0;
    }
    if (forced[state] === IMPOSSIBLE) return false;
    for (let bits = forced[state]; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      this.assume(bit < STEP_CELLS ? facts[bit] : facts[bit - STEP_CELLS] ^ 1);
    }
    return true;
  }

  /** If its opposite is known but not yet applied, the dead end shows when that is. */
  private assume(fact: number): void {
    if (this.isKnown[fact] || this.isKnown[fact ^ 1]) return;
    this.isKnown[fact] = 1;
    this.trail.push(fact);
  }

  private forgetFrom(place: number): void {
    const trail = this.trail;
    while (this.applied > place) {
      const effects = this.effects[trail[--this.applied]];
      for (let i = 0; i < effects.length; i++) effects[i].constraint.state += effects[i].amount;
    }
    while (trail.length > place) this.isKnown[trail.pop() as number] = 0;
  }
}
