/** Reading a `@TREE`: a decision tree that asks for one cell at each level, and ends in the next state. */
import type { Offset } from "../../transition.ts";
import * as say from "./messages.ts";
import { TREE_INPUTS } from "./neighbourhoods.ts";
import { Mistake, readStateCount, type Section, splitSettings } from "./sections.ts";

export interface RuleTree {
  readonly states: number;
  readonly inputs: readonly Offset[];
  /** For each node, an entry for each state: an earlier node, or at the last level the next state. The root is last. */
  readonly entries: Int32Array;
}

const SETTING = /^(num_states|num_neighbou?rs|num_nodes)\s*[:=]\s*(.*)$/i;

export function readTree(section: Section): RuleTree {
  const { setting, others: nodes } = splitSettings(section, SETTING);
  const [stateCount, neighbours, nodeCount] = ["num_states", "num_neighbors", "num_nodes"].map(setting);
  const states = readStateCount(stateCount);
  const inputs = TREE_INPUTS[Number(neighbours.text)];
  if (!inputs) throw new Mistake(say.badSetting("num_neighbors", neighbours.text, ["4", "8"]), neighbours);

  const levels: number[] = [];
  // A line too short for its numbers is refused below, and is given no room.
  const entries = new Int32Array(states * nodes.filter(({ text }) => text.length > 2 * states).length);
  for (const line of nodes) {
    const words = line.text.split(/\s+/);
    if (words.length !== states + 1 || !/^[\d\s]+$/.test(line.text))
      throw new Mistake(say.badNode(states), line);
    const [level, ...targets] = words.map(Number);
    const stray = targets.find((target) => (level === 1 ? target >= states : levels[target] !== level - 1));
    if (stray !== undefined) {
      throw new Mistake(
        level === 1 ? say.badState(`${stray}`, states) : say.badChild(stray, level - 1),
        line,
      );
    }
    entries.set(targets, states * levels.length);
    levels.push(level);
  }
  if (Number(nodeCount.text) !== nodes.length) {
    throw new Mistake(say.wrongNodeCount(nodeCount.text, nodes.length), nodeCount);
  }
  if (levels.at(-1) !== inputs.length)
    throw new Mistake(say.badRoot(inputs.length), nodes.at(-1) ?? section.heading);
  return { states, inputs, entries };
}

/** The next state, given those of the tree's inputs. */
export function descend({ states, entries }: RuleTree, cells: ArrayLike<number>): number {
  let node = entries.length / states - 1;
  for (let input = 0; input < cells.length; input++) node = entries[node * states + cells[input]];
  return node;
}
