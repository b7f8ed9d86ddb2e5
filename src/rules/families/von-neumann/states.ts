/** The states of von Neumann's machines, and what a cell can tell from its four neighbours. */
import type { Surroundings } from "../family.ts";

export const GROUND = 0;
/** States 1 to 8 are under construction. */
export const LAST_UNFINISHED = 8;
/** Four arrows of each sort start here, and point east, north, west and south. */
const ORDINARY = 9;
export const SPECIAL = 17;
/** What an arrow's state gains while it is excited. */
export const EXCITED = 4;
/** A confluent cell gains 1 if it will fire next, and 2 if it fires now. */
export const CONFLUENT = 25;
/** A crossing is this, plus 1 if it fires east and west, plus 2 if it fires north and south. */
export const CROSSING = 28;

/** The offset of the neighbour in each direction. */
export const ARROW_OFFSETS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
] as const;

export interface Arrow {
  readonly state: number;
  readonly direction: number;
  readonly isSpecial: boolean;
  readonly isExcited: boolean;
}

export function arrowOf(state: number): Arrow | undefined {
  if (state < ORDINARY || state >= CONFLUENT) return undefined;
  const index = state - ORDINARY;
  return { state, direction: index % 4, isSpecial: state >= SPECIAL, isExcited: (index & EXCITED) !== 0 };
}

export const arrowState = (isSpecial: boolean, direction: number, isExcited = false): number =>
  (isSpecial ? SPECIAL : ORDINARY) + (direction % 4) + (isExcited ? EXCITED : 0);

const opposite = (direction: number): number => direction ^ 2;

/** 1 for east and west, 2 for north and south. */
const axisOf = (direction: number): number => 1 << (direction & 1);

const axesOf = (directions: readonly number[]): number =>
  directions.reduce((axes, each) => axes | axisOf(each), 0);

/** How the arrows among its four neighbours connect to a cell. */
export class Wiring {
  /** By direction. */
  readonly states: readonly number[];
  /** The arrows that point at the cell, in the order of their directions. */
  readonly inputs: Arrow[] = [];
  /** The directions in which any other arrows lie. */
  readonly outputs: number[] = [];

  constructor(around: Surroundings) {
    this.states = ARROW_OFFSETS.map(([dx, dy]) => around.stateAt(dx, dy));
    for (const direction of ARROW_OFFSETS.keys()) {
      const arrow = arrowOf(this.states[opposite(direction)]);
      if (arrow?.direction === direction) this.inputs.push(arrow);
      else if (arrow) this.outputs.push(opposite(direction));
    }
  }

  get ordinaryInputs(): Arrow[] {
    return this.inputs.filter(({ isSpecial }) => !isSpecial);
  }

  hasExcitedInput(isSpecial: boolean): boolean {
    return this.inputs.some((input) => input.isExcited && input.isSpecial === isSpecial);
  }

  /** Whether an excited arrow of its own sort, or a cell that fires, reaches an arrow from any side but its front. */
  feeds(arrow: Arrow): boolean {
    const isFedByArrow = this.inputs.some(
      ({ isExcited, isSpecial, direction }) =>
        isExcited && isSpecial === arrow.isSpecial && opposite(direction) !== arrow.direction,
    );
    const fires = (state: number, side: number): boolean =>
      state > CROSSING ? ((state - CROSSING) & axisOf(side)) !== 0 : state >= CONFLUENT + 2;
    return isFedByArrow || this.states.some((state, side) => side !== arrow.direction && fires(state, side));
  }

  /** Whether there is an ordinary input and an output on each axis. */
  get isCrossing(): boolean {
    return axesOf(this.ordinaryInputs.map(({ direction }) => direction)) === 3 && axesOf(this.outputs) === 3;
  }

  /** Whether there are ordinary inputs, and all are excited. */
  get isCharged(): boolean {
    return this.ordinaryInputs.length > 0 && this.ordinaryInputs.every(({ isExcited }) => isExcited);
  }

  /** The next state of a crossing. */
  cross(): number {
    const axes = axesOf(
      this.ordinaryInputs.filter(({ isExcited }) => isExcited).map(({ direction }) => direction),
    );
    return axes === 0 ? CONFLUENT : CROSSING + axes;
  }

  /** The next state of a confluent cell, which passes a signal on two generations later. */
  relay(state: number): number {
    const willFire = state === CONFLUENT + 1 || state === CONFLUENT + 3;
    return CONFLUENT + Number(this.isCharged) + 2 * Number(willFire);
  }
}
