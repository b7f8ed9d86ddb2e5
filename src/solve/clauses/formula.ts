/** Writing a boolean formula as clauses, which is the one form that a SAT solver takes. */

/** A variable's number, or its negative for "not". */
export type Literal = number;

export const TRUE: Literal = 1;
export const FALSE: Literal = -1;

/** A number in unary: entry i says that it is more than i. */
export type Count = readonly Literal[];

export const atLeast = (count: Count, least: number): Literal =>
  least <= 0 ? TRUE : (count[least - 1] ?? FALSE);

/** Takes the step of one cell: the rule's table, and the next state followed by the 3×3 block from the lowest bit. */
type OnStep = (rule: Uint8Array, cells: readonly Literal[]) => void;

/** Hands out variables, and passes each clause on without its constants. */
export class Formula {
  /** Given by a solver that needs no clauses for the steps of cells. */
  readonly onStep: OnStep | undefined;
  private variables = TRUE;
  private readonly sums = new Map<string, Count>();
  private readonly onClause: (clause: Literal[]) => void;

  constructor(onClause: (clause: Literal[]) => void, onStep?: OnStep) {
    this.onClause = onClause;
    this.onStep = onStep;
    onClause([TRUE]);
  }

  variable(): Literal {
    return ++this.variables;
  }

  /** Requires that at least one of the literals holds. */
  require(clause: readonly Literal[]): void {
    if (!clause.includes(TRUE)) this.onClause(clause.filter((literal) => literal !== FALSE));
  }

  /** A literal that holds when any of these does. */
  any(literals: readonly Literal[]): Literal {
    const open = [...new Set(literals)].filter((literal) => literal !== FALSE);
    if (open.includes(TRUE)) return TRUE;
    if (open.length <= 1) return open[0] ?? FALSE;
    const result = this.variable();
    for (const literal of open) this.require([-literal, result]);
    this.require([-result, ...open]);
    return result;
  }

  /** A literal that holds when just one of the two does. */
  differ(a: Literal, b: Literal): Literal {
    if (a === b) return FALSE;
    if (b === FALSE) return a;
    if (a === FALSE) return b;
    const result = this.variable();
    this.require([a, b, -result]);
    this.require([-a, -b, -result]);
    this.require([a, -b, result]);
    this.require([-a, b, result]);
    return result;
  }

  /** The sum of two counts, or `cap` if that is less. A sum that is asked for twice is written once. */
  sum(a: Count, b: Count, cap: number): Count {
    const key = `${[a.join(), b.join()].sort().join("+")}<${cap}`;
    const total = this.sums.get(key) ?? this.writeSum(withoutFalse(a), withoutFalse(b), cap);
    this.sums.set(key, total);
    return total;
  }

  /** How many of the literals hold, up to `cap`. */
  count(literals: readonly Literal[], cap: number): Count {
    if (literals.length <= 1) return literals;
    const half = literals.length >> 1;
    return this.sum(this.count(literals.slice(0, half), cap), this.count(literals.slice(half), cap), cap);
  }

  /** Requires, if `condition` holds, that `a` is not less than `b` when both are read as binary numbers. */
  requireNotLess(a: readonly Literal[], b: readonly Literal[], condition: Literal): void {
    let equalSoFar = condition;
    a.forEach((digit, index) => {
      if (digit === b[index]) return;
      const equal = this.variable();
      this.require([-equalSoFar, digit, -b[index]]);
      this.require([-equalSoFar, digit, equal]);
      this.require([-equalSoFar, -b[index], equal]);
      equalSoFar = equal;
    });
  }

  private writeSum(a: Count, b: Count, cap: number): Count {
    if (a.length === 0 || b.length === 0) return [...a, ...b];
    if (a[0] === TRUE) return [TRUE, ...this.writeSum(a.slice(1), b, cap - 1)].slice(0, cap);
    if (b[0] === TRUE) return this.writeSum(b, a, cap);
    const total = Array.from({ length: Math.min(a.length + b.length, cap) }, () => this.variable());
    for (let i = 0; i <= a.length; i++) {
      for (let j = 0; j <= b.length && i + j <= cap; j++) {
        this.require([-atLeast(a, i), -atLeast(b, j), atLeast(total, i + j)]);
        if (i + j < cap) this.require([atLeast(a, i + 1), atLeast(b, j + 1), -atLeast(total, i + j + 1)]);
      }
    }
    return total;
  }
}

const withoutFalse = (count: Count): Count => count.filter((literal) => literal !== FALSE);
