/** A family describes its rules in one of a few kinds of data, and an engine says which kinds it runs. */

export type Transition = BitsTransition | LookupTransition | SumsTransition | BlocksTransition;

/** A cell sees which of the 3×3 cells around it are live. A table says if it lives, and that decides its state. */
export interface BitsTransition {
  readonly kind: "bits";
  /**
   * For each phase, and each of the 512 blocks of 3×3 stored cells, 1 if the centre lives. The index is the sum of
   * the live cells' `WEIGHTS`. Entry 0 is always 0.
   */
  readonly tables: readonly Uint8Array[];
  /** By its present state, the next state of a cell that does not live, and of one that does. */
  readonly nextStates: readonly [ifNot: readonly number[], ifLives: readonly number[]];
  /** No live cell lives on if it has a neighbour in this state. `neighbours` is the sum of their `WEIGHTS`. */
  readonly deadly?: { readonly state: number; readonly neighbours: number };
}

/** A cell as seen from another: dx to the right and dy down. */
export type Offset = readonly [dx: number, dy: number];

/**
 * A cell's next state is any function of the states of the 3×3 cells around it, the same at every place and in every
 * generation of a phase. The engines ask the family's oracle about each new neighbourhood, and remember its answer.
 */
export interface LookupTransition {
  readonly kind: "lookup";
  /** The cells that the oracle reads. */
  readonly inputs: readonly Offset[];
  /**
   * For each input, a number for each state. States that have the same number there act alike. The numbers count
   * from 0 with no gaps. Without them, every state may matter.
   */
  readonly classes?: readonly (readonly number[])[];
  /** Whether its fast oracle takes only some tens of steps, so that rare answers are not worth remembering. */
  readonly hasQuickOracle?: boolean;
}

/** The whole numbers from one to another, both included. */
export type Interval = readonly [least: number, most: number];

/** The sums at which a dead cell is born, and those at which a live one survives. */
export interface Outcomes {
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
}

/**
 * A cell adds up the weights of the live cells within range, its own included. A live cell that does not survive
 * goes through the dying states, if there are any.
 */
export interface SumsTransition {
  readonly kind: "sums";
  /** The square of cells within range, in reading order. On triangles, odd cells see it mirrored top to bottom. */
  readonly weights: Int16Array;
  /** What a cell's weight is multiplied by, for each state. Without them it is 1 for state 1, and 0 for the rest. */
  readonly stateWeights?: readonly number[];
  /** For each phase, and for stored cells, so that none is born in empty space. */
  readonly outcomes: readonly Outcomes[];
}

/** Blocks of 2×2 cells change as wholes. `alignment.ts` says where they lie. */
export interface BlocksTransition {
  readonly kind: "blocks";
  /** For each phase, what each block of stored cells becomes. NW weighs 1, NE 2, SW 4 and SE 8. Entry 0 is always 0. */
  readonly tables: readonly (readonly number[])[];
}

/** The transition of a rule, for code that has already made sure of its kind. */
export function transitionOf<Kind extends Transition["kind"]>(
  { name, transition }: { readonly name: string; readonly transition: Transition },
  kind: Kind,
): Extract<Transition, { kind: Kind }> {
  if (transition.kind !== kind) throw new Error(`The transition of ${name} is not of the kind "${kind}".`);
  return transition as Extract<Transition, { kind: Kind }>;
}
