import { LimitError } from "../../core/errors.ts";
import { MAX_LEVEL } from "../../core/limits.ts";
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rules/rule.ts";
import { TreeBuilder } from "../../tree/builder.ts";
import { tooWide } from "../../tree/messages.ts";
import { LEAF_LEVEL, LEAF_SIZE, makeRows, planesFor, type Tree } from "../../tree/tree.ts";
import { MAX_NODES } from "../limits.ts";
import * as say from "../messages.ts";
import { readTaggedNotes, splitTag } from "../notes.ts";
import type { ParseOptions } from "../options.ts";
import { keepOnGrid, readSetting } from "../reading/setting.ts";
import { bodyLines, type SourceText, type Span } from "../reading/source.ts";
import { MACROCELL_NAME, PICTURE_LEVEL, PICTURE_SIZE, rootFrame } from "./layout.ts";

const DATA = /^\d+(?:\s+\d+){4}$|^[.*$]+$/;

/** Reads a line that has only digits and blanks into `numbers`. A large file has millions, so this makes no objects. */
function readNumbers(text: string, numbers: Float64Array): void {
  let index = 0;
  let number = 0;
  for (let at = 0, wasDigit = true; at < text.length; at++) {
    const digit = text.charCodeAt(at) - "0".charCodeAt(0);
    const isDigit = digit >= 0 && digit <= 9;
    if (isDigit) number = 10 * number + digit;
    else if (wasDigit) {
      numbers[index++] = number;
      number = 0;
    }
    wasDigit = isDigit;
  }
  numbers[index] = number;
}

export function readMacrocell(source: SourceText, options: ParseOptions): Pattern {
  const tagged = source.linesMarked("#").map(splitTag);
  const find = (wanted: string) => tagged.findLast(({ tag }) => tag === wanted);
  const setting = readSetting(source, find("R"), options);
  const written = find("G");
  const generation = written ? source.generationAt(written) : 0n;
  const notes = readTaggedNotes(tagged.filter(({ tag }) => tag !== "R" && tag !== "G"));

  const body = source.slice(source.text.search(/[\r\n]|$/));
  const nodes = new NodeReader(body, setting.rule);
  for (const line of bodyLines(body, MACROCELL_NAME, DATA)) nodes.add(line);
  return keepOnGrid(makePattern(nodes.finish(), { ...setting, ...notes, generation }), source, find("R"));
}

/** Builds a tree from a file's nodes. One that is smaller than our 16×16 leaves is kept as rows of bits. */
class NodeReader {
  private readonly source: SourceText;
  private readonly rule: Rule;
  private readonly builder: TreeBuilder;
  private readonly rows: Uint16Array;
  /** The level and the four quarters of the branch being read. */
  private readonly branch = new Float64Array(5);
  /** How many nodes there are. The first is node 0, the empty square. */
  private count = 1;
  private readonly levels: Uint16Array;
  /** For each node of the file: its node in the tree or, if it is smaller than a leaf, its offset in `small`. */
  private readonly values: Int32Array;
  /** Each small square: how many rows follow, then the rows of each plane in turn, as far as the last with cells. */
  private small = new Uint8Array(1024);
  private smallLength = 0;

  constructor(source: SourceText, rule: Rule) {
    this.source = source;
    this.rule = rule;
    this.builder = new TreeBuilder(planesFor(rule.states));
    this.rows = makeRows(this.builder.planes);
    // A node takes at least two characters. The part of an array that is never written takes no memory.
    const room = Math.min(source.text.length >> 1, MAX_NODES) + 1;
    this.levels = new Uint16Array(room);
    this.values = new Int32Array(room);
  }

  add(line: Span): void {
    const isPicture = ".*$".includes(line.text[0]);
    if (!isPicture) readNumbers(line.text, this.branch);
    const level = isPicture ? PICTURE_LEVEL : this.branch[0];
    if (level > MAX_LEVEL) throw new LimitError(this.source.error(tooWide, line.offset).text);
    if (this.count > MAX_NODES) throw new LimitError(say.tooManyNodes(MAX_NODES));
    if (level === 0) throw this.source.error(say.badLine(line.text, MACROCELL_NAME), line.offset);
    const value = level > LEAF_LEVEL ? this.join(level, line) : this.draw(level, line, isPicture);
    this.levels[this.count] = level;
    this.values[this.count++] = value;
  }

  finish(): Tree {
    const level = this.levels[this.count - 1] || LEAF_LEVEL;
    const root = level < LEAF_LEVEL ? this.builder.leaf(this.rows) : this.values[this.count - 1];
    const { x, y } = rootFrame(level);
    return this.builder.finish(root, Math.max(level, LEAF_LEVEL), x, y);
  }

  private join(level: number, line: Span): number {
    const { branch, values } = this;
    for (let quadrant = 1; quadrant <= 4; quadrant++) this.check(branch[quadrant], level, line);
    return this.builder.join(values[branch[1]], values[branch[2]], values[branch[3]], values[branch[4]]);
  }

  /** For a node that is no larger than a leaf. */
  private draw(level: number, line: Span, isPicture: boolean): number {
    this.rows.fill(0);
    if (isPicture) this.drawPicture(line);
    else
      for (let quadrant = 0; quadrant < 4; quadrant++)
        this.drawChild(this.branch[quadrant + 1], quadrant, level, line);
    if (level === LEAF_LEVEL) return this.builder.leaf(this.rows);
    return this.keepRows(level, isPicture ? 1 : this.builder.planes);
  }

  private check(child: number, level: number, line: Span): void {
    if (child >= this.count) throw this.source.error(say.undefinedNode(child), line.offset);
    if (child !== 0 && this.levels[child] !== level - 1) {
      throw this.source.error(say.wrongLevel(child, this.levels[child], level), line.offset);
    }
  }

  private drawPicture({ text, offset }: Span): void {
    for (let index = 0, x = 0, y = 0; index < text.length; index++) {
      if (text[index] === "$") {
        x = 0;
        y++;
      } else if (x >= PICTURE_SIZE || y >= PICTURE_SIZE) {
        throw this.source.error(say.leafTooLarge, offset + index);
      } else this.rows[y] |= Number(text[index] === "*") << x++;
    }
  }

  private drawChild(child: number, quadrant: number, level: number, line: Span): void {
    if (child === 0) return;
    if (level > 1) this.check(child, level, line);
    else if (child >= this.rule.states)
      throw this.source.error(say.stateNotInRule(child, this.rule), line.offset);
    const half = 1 << (level - 1);
    const left = (quadrant & 1) * half;
    const top = (quadrant >> 1) * half;
    if (level === 1) {
      for (let plane = 0; child >> plane; plane++)
        this.rows[plane * LEAF_SIZE + top] |= ((child >> plane) & 1) << left;
      return;
    }
    const start = this.values[child];
    for (let index = 0; index < this.small[start]; index++)
      this.rows[rowAt(index, level - 1) + top] |= this.small[start + 1 + index] << left;
  }

  private keepRows(level: number, planes: number): number {
    const start = this.smallLength;
    if (start + this.rows.length > this.small.length) {
      const small = new Uint8Array(2 * this.small.length);
      small.set(this.small);
      this.small = small;
    }
    let count = planes << level;
    while (count > 0 && this.rows[rowAt(count - 1, level)] === 0) count--;
    this.small[this.smallLength++] = count;
    for (let index = 0; index < count; index++)
      this.small[this.smallLength++] = this.rows[rowAt(index, level)];
    return start;
  }
}

/** Where a small square's row lies among the rows of a leaf. `index` counts through its planes in turn. */
const rowAt = (index: number, level: number): number =>
  (index >> level) * LEAF_SIZE + (index & ((1 << level) - 1));
