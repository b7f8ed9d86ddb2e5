import { bitLength } from "../../core/bits.ts";
import { max } from "../../core/bounds.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { roleOf } from "../../rules/rule.ts";
import { formatRule } from "../../rules/spell.ts";
import { treeBounds } from "../../tree/measure.ts";
import { reframed } from "../../tree/scratch-store.ts";
import { childOf, LEAF_LEVEL, leafRow, leafState, SLOT_WORDS, type Tree } from "../../tree/tree.ts";
import { MAX_NODES } from "../limits.ts";
import { writeTaggedNotes } from "../notes.ts";
import { markedRuleFile } from "../rule-files.ts";
import { Output } from "../writing/output.ts";
import { checkDigits, checkRoom } from "../writing/room.ts";
import { MACROCELL_NAME, PICTURE_LEVEL, PICTURE_SIZE, rootFrame } from "./layout.ts";

export function writeMacrocell(pattern: Pattern): string {
  checkDigits(pattern.generation);
  const output = new Output(MACROCELL_NAME);
  output.line("[M2] (lifegame)");
  output.line(`#R ${formatRule(pattern.rule, pattern.topology)}`);
  if (pattern.generation !== 0n) output.line(`#G ${pattern.generation}`);
  for (const line of writeTaggedNotes(pattern)) output.line(line);
  if (pattern.rule.source) output.line(markedRuleFile(pattern.rule.source));
  const bounds = treeBounds(pattern.tree);
  if (bounds) {
    const { x, y, width, height } = bounds;
    const reach = [-x, x + width, 1n - y, y + height - 1n].reduce(max);
    const level = Math.max(LEAF_LEVEL + 1, bitLength(reach - 1n) + 1);
    // Golly reads pictures of 8×8 cells only under its Life-like rules, not under a rule file of two states.
    const usesPictures = pattern.tree.planes === 1 && roleOf(1, pattern.rule) === "live";
    writeNodes(reframed(pattern.tree, rootFrame(level)), usesPictures, output);
  }
  return output.toString();
}

function writeNodes(tree: Tree, usesPictures: boolean, output: Output): void {
  let count = 0;
  const writeLine = (line: string): number => {
    output.write(`${line}\n`);
    checkRoom(++count <= MAX_NODES, MACROCELL_NAME);
    return count;
  };

  // The tree shares equal squares only down to its 16×16 leaves. Smaller ones are shared here, by their text.
  const smallNumbers = new Map<string, number>();
  const writeSmall = (leaf: number, level: number, x: number, y: number): number => {
    if (level === 0) return leafState(tree, leaf, x, y);
    const line =
      usesPictures && level === PICTURE_LEVEL ? pictureOf(tree, leaf, x, y) : branchIn(leaf, level, x, y);
    if (line && !smallNumbers.has(line)) smallNumbers.set(line, writeLine(line));
    return smallNumbers.get(line) ?? 0;
  };
  const branchIn = (leaf: number, level: number, x: number, y: number): string => {
    const half = 1 << (level - 1);
    return branchOf(level, (quadrant) =>
      writeSmall(leaf, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half),
    );
  };

  const numbers = new Int32Array(tree.slots.words.length / SLOT_WORDS);
  const writeNode = (node: number, level: number): number => {
    if (node === 0 || numbers[node]) return numbers[node];
    // A plain loop keeps this to one call for each level. With a callback, 1,024 levels overflow a browser worker's stack.
    const children: number[] = [];
    for (let quadrant = 0; level > LEAF_LEVEL && quadrant < 4; quadrant++)
      children.push(writeNode(childOf(tree.slots, node, quadrant), level - 1));
    numbers[node] = writeLine(
      level === LEAF_LEVEL ? branchIn(node, level, 0, 0) : branchOf(level, (quadrant) => children[quadrant]),
    );
    return numbers[node];
  };
  writeNode(tree.root, tree.level);
}

/** The line of a branch, or nothing if it is empty. */
function branchOf(level: number, child: (quadrant: number) => number): string {
  const children = [0, 1, 2, 3].map(child);
  return children.some(Boolean) ? `${level} ${children.join(" ")}` : "";
}

const rowText = (bits: number): string => (bits === 0 ? "$" : (bits & 1 ? "*" : ".") + rowText(bits >> 1));
const ROW_TEXTS = Array.from({ length: 256 }, (_, bits) => rowText(bits));

function pictureOf(tree: Tree, leaf: number, left: number, top: number): string {
  const rows: string[] = [];
  for (let y = top; y < top + PICTURE_SIZE; y++) {
    rows.push(ROW_TEXTS[(leafRow(tree, leaf, 0, y) >> left) & 0xff]);
  }
  return rows.slice(0, rows.findLastIndex((row) => row !== "$") + 1).join("");
}
