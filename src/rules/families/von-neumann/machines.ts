/** The next state of a cell in each of the three machines. */
import {
  type Arrow,
  arrowOf,
  arrowState,
  CONFLUENT,
  CROSSING,
  EXCITED,
  GROUND,
  LAST_UNFINISHED,
  SPECIAL,
  type Wiring,
} from "./states.ts";

export type Machine = (state: number, wiring: Wiring) => number;

/** What ground and the unfinished states become, with no excited input and with one. */
const UNPROMPTED = [0, 2, 4, 6, 8, 12, 18, 20, 9];
const PROMPTED = [1, 3, 5, 7, 11, 17, 19, 25, 10];

/** John von Neumann, "Theory of Self-Reproducing Automata", edited by Arthur Burks, 1966. */
export const vonNeumann: Machine = (state, wiring) => {
  if (state <= LAST_UNFINISHED)
    return (wiring.inputs.some(({ isExcited }) => isExcited) ? PROMPTED : UNPROMPTED)[state];
  const arrow = arrowOf(state);
  if (wiring.hasExcitedInput(!arrow?.isSpecial)) return GROUND;
  return arrow ? arrowState(arrow.isSpecial, arrow.direction, wiring.feeds(arrow)) : wiring.relay(state);
};

/** Renato Nobili's additions: wires may cross at a confluent cell, and one with no output keeps its signal. */
export const nobili: Machine = (state, wiring) => {
  if (state < CONFLUENT || wiring.hasExcitedInput(true)) return vonNeumann(state, wiring);
  if (wiring.isCrossing) return wiring.cross();
  const confluent = state > CROSSING ? CONFLUENT : state;
  return !wiring.isCharged && wiring.outputs.length === 0 ? confluent : wiring.relay(confluent);
};

/** Tim Hutton's changes: construction is the same in every direction, and one arm both writes and retracts. */
export const hutton: Machine = (state, wiring) => {
  if (state <= LAST_UNFINISHED) return construct(state, wiring);
  const arrow = arrowOf(state);
  if (arrow) return (arrow.isSpecial ? nextOfSpecial : nextOfOrdinary)(arrow, wiring);
  if (wiring.hasExcitedInput(true)) return GROUND;
  const isJunction = state === CONFLUENT && wiring.inputs.length === 2 && wiring.outputs.length === 2;
  return state > CROSSING || isJunction ? wiring.cross() : wiring.relay(state);
};

function construct(state: number, wiring: Wiring): number {
  const first = wiring.inputs.find(({ isExcited }) => isExcited);
  if (!first) return [0, 2, 4, 6, 8, 7, 17, 15, 8][state];
  const ordinary = (turns: number): number => arrowState(false, first.direction + turns);
  const special = (turns: number): number => arrowState(true, first.direction + turns);
  return wiring.hasExcitedInput(false)
    ? [1, 3, 5, 7, ordinary(2), first.state + EXCITED, special(2), CONFLUENT, ordinary(1)][state]
    : [ordinary(0), 2, 4, 6, 8, ordinary(3), special(1), special(3), ordinary(0)][state];
}

/** Whether the cell that an arrow points at is still being built by it. */
const grows = (target: number, { isExcited, isSpecial }: Arrow): boolean =>
  (target >= 1 && target <= 3) || (target === GROUND && isExcited) || (target === 4 && isSpecial);

function nextOfOrdinary(arrow: Arrow, wiring: Wiring): number {
  const { direction, isExcited } = arrow;
  const target = wiring.states[direction];
  if (wiring.hasExcitedInput(true)) return GROUND;
  if (wiring.feeds(arrow)) {
    const isQuietSpecial = target >= SPECIAL && target < SPECIAL + EXCITED;
    if (target === 8 || isQuietSpecial || target === (isExcited ? 4 : 5)) return GROUND;
    return target === 7 && isExcited ? 1 : arrowState(false, direction, true);
  }
  if (isExcited && target === 7) return GROUND;
  return isExcited && grows(target, arrow) ? arrowState(true, direction, true) : arrowState(false, direction);
}

function nextOfSpecial(arrow: Arrow, wiring: Wiring): number {
  const { state, direction, isExcited } = arrow;
  const target = wiring.states[direction];
  const isStruck = wiring.hasExcitedInput(false);
  if (isExcited && target === GROUND) return arrowState(true, direction, wiring.hasExcitedInput(true));
  if (isExcited && target <= LAST_UNFINISHED && wiring.ordinaryInputs.length > 0) {
    if (grows(target, arrow)) return isStruck ? arrowState(false, direction, true) : state;
    return isStruck ? GROUND : arrowState(false, direction);
  }
  return isStruck ? GROUND : arrowState(true, direction, wiring.feeds(arrow));
}
