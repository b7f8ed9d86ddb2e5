/**
 * The states that a rule file does not tell apart. A gas of 34 states may ask of each neighbour only whether a particle
 * comes from it. Its 45 million neighbourhoods are then a few thousand, and an engine can remember them all.
 */
import { type Definition, isTable } from "./definition.ts";
import { TABLE_INPUTS } from "./neighbourhoods.ts";
import type { RuleTable } from "./table.ts";

/** For each input, the class of each state. Only a table of four neighbours has any use for them. */
export function classesOf(definition: Definition): number[][] | undefined {
  if (!isTable(definition) || definition.neighbourhood !== "vonNeumann") return undefined;
  const [, ...ring] = TABLE_INPUTS.vonNeumann.keys();
  // A symmetry may bring any term of the ring to any neighbour.
  const shared = definition.symmetry === "none" ? undefined : classesAt(definition, ring);
  // The cell's own state always matters, as it stays where no line fits.
  return [
    [...Array(definition.states).keys()],
    ...ring.map((input) => shared ?? classesAt(definition, [input])),
  ];
}

/** Two states share a class if each term at these inputs takes both or neither, and no bound variable takes either. */
function classesAt({ states: count, lines }: RuleTable, inputs: readonly number[]): number[] {
  const [free, bound] = [new Set<readonly number[]>(), new Set<readonly number[]>()];
  for (const line of lines) {
    for (const input of inputs) {
      const { states, binding } = line.inputs[input];
      (binding === undefined ? free : bound).add(states);
    }
  }
  const keys = new Array<string>(count).fill("");
  for (const states of bound) for (const state of states) keys[state] = `${state}:`;
  for (const [index, states] of [...free].entries()) for (const state of states) keys[state] += `${index},`;
  const distinct = [...new Set(keys)];
  return keys.map((key) => distinct.indexOf(key));
}
