/**
 * A rule of the kind "lookup" as a table, from the states of 3×3 cells to the next state of their centre.
 *
 * A whole table could have 256^9 entries, but a pattern meets few neighbourhoods, and meets them over and over. So
 * the table starts empty, and asks the rule's family about each one that is new. Whether the answer came from a long
 * rule table, a tree or a function, it then costs one look-up. If the rule tells few neighbourhoods apart, the table
 * has a place for each. Otherwise it is a hash table.
 *
 * A neighbourhood is given as three rows. Each holds three states, a byte each, with the west cell lowest.
 */
import { fastOracleOf } from "../../rules/behaviour.ts";
import type { Oracle, Surroundings } from "../../rules/families/family.ts";
import type { Rule } from "../../rules/rule.ts";
import { type LookupTransition, type Offset, transitionOf } from "../../rules/transition.ts";

export interface TransitionCache {
  /** The next state of the middle cell. A fourth byte in a row is ignored. */
  next(above: number, here: number, below: number): number;
}

/** How many rules keep their tables. */
const KEPT_CACHES = 4;
const recent = new Map<string, readonly TransitionCache[]>();

/** The most entries in a table that has a place for each neighbourhood. */
const MAX_DIRECT_ENTRIES = 2 ** 20;

/** One for each of the rule's phases. */
export function cachesOf(rule: Rule): readonly TransitionCache[] {
  const caches =
    recent.get(rule.id) ?? Array.from({ length: rule.geometry.phases }, (_, phase) => makeCache(rule, phase));
  recent.delete(rule.id);
  recent.set(rule.id, caches);
  if (recent.size > KEPT_CACHES) recent.delete([...recent.keys()][0]);
  return caches;
}

function makeCache(rule: Rule, phase: number): TransitionCache {
  const transition = transitionOf(rule, "lookup");
  const { inputs, classes = inputs.map(() => [...rule.stateInfo.keys()]) } = transition;
  const oracle = new RowOracle(rule, phase);
  const entries = classes.reduce((product, each) => product * countClasses(each), 1);
  const isSmall = entries <= MAX_DIRECT_ENTRIES && inputs.every(([dx, dy]) => dx === 0 || dy === 0);
  return isSmall ? new DirectCache(oracle, inputs, classes) : new HashCache(oracle, transition);
}

const countClasses = (classes: readonly number[]): number => Math.max(...classes) + 1;

/** Shows three rows to an oracle. A rule of this kind does not care where they are, and of the time only its phase. */
class RowOracle implements Surroundings {
  readonly x = 0;
  readonly y = 0;
  readonly generation: bigint;
  readonly stateAt = (dx: number, dy: number): number => (this.rows[dy + 1] >> (8 * (dx + 1))) & 0xff;
  private readonly rows = new Int32Array(3);
  private readonly oracle: Oracle;

  constructor(rule: Rule, phase: number) {
    this.generation = BigInt(phase);
    this.oracle = fastOracleOf(rule);
  }

  /** The next state plus 1, which is how a table holds it. That leaves 0 for an entry that is empty. */
  ask(above: number, here: number, below: number): number {
    const { rows } = this;
    rows[0] = above;
    rows[1] = here;
    rows[2] = below;
    return this.oracle(this) + 1;
  }
}

/** For a rule that reads no corner. With nine cells to weigh it would be slower than hashing. */
class DirectCache implements TransitionCache {
  private readonly oracle: RowOracle;
  /** For each of the nine cells in reading order, what each of 256 states adds to the index of an entry. */
  private readonly weights = new Int32Array(9 << 8);
  private readonly entries: Uint16Array;

  constructor(oracle: RowOracle, inputs: readonly Offset[], classes: readonly (readonly number[])[]) {
    let weight = 1;
    for (const [input, [dx, dy]] of inputs.entries()) {
      const start = (4 + 3 * dy + dx) << 8;
      for (const [state, itsClass] of classes[input].entries())
        this.weights[start + state] = itsClass * weight;
      weight *= countClasses(classes[input]);
    }
    this.oracle = oracle;
    this.entries = new Uint16Array(weight);
  }

  next(above: number, here: number, below: number): number {
    const { weights, entries } = this;
    const at =
      weights[0x100 | ((above >> 8) & 0xff)] +
      weights[0x300 | (here & 0xff)] +
      weights[0x400 | ((here >> 8) & 0xff)] +
      weights[0x500 | ((here >> 16) & 0xff)] +
      weights[0x700 | ((below >> 8) & 0xff)];
    entries[at] ||= this.oracle.ask(above, here, below);
    return entries[at] - 1;
  }
}

/** An entry is the three rows, and then the answer. */
const ENTRY_WORDS = 4;
const ANSWER = 3;

/** The table doubles whenever it is half full. At its largest, 16 MB, it starts afresh instead. */
const FIRST_BITS = 10;
const MAX_BITS = 20;

/** A larger table leaves the processor's cache, and is then slower than an oracle that is quick. */
const ENOUGH_IF_QUICK = 2 ** 14;

class HashCache implements TransitionCache {
  private readonly oracle: RowOracle;
  private readonly isQuick: boolean;
  /** For each row, the bytes of the cells that the rule reads. */
  private readonly aboveMask: number;
  private readonly hereMask: number;
  private readonly belowMask: number;
  private entries = new Int32Array(ENTRY_WORDS << FIRST_BITS);
  private bits = FIRST_BITS;
  private count = 0;

  constructor(oracle: RowOracle, { inputs, hasQuickOracle = false }: LookupTransition) {
    const masks = [0, 0, 0];
    for (const [dx, dy] of inputs) masks[dy + 1] |= 0xff << (8 * (dx + 1));
    this.aboveMask = masks[0];
    this.hereMask = masks[1];
    this.belowMask = masks[2];
    this.isQuick = hasQuickOracle;
    this.oracle = oracle;
  }

  next(aboveRow: number, hereRow: number, belowRow: number): number {
    const above = aboveRow & this.aboveMask;
    const here = hereRow & this.hereMask;
    const below = belowRow & this.belowMask;
    const { entries } = this;
    const at = this.firstPlace(above, here, below);
    const answer = entries[at + ANSWER];
    const differs = (entries[at] ^ above) | (entries[at + 1] ^ here) | (entries[at + 2] ^ below);
    return (differs === 0 && answer !== 0 ? answer : this.search(above, here, below)) - 1;
  }

  private firstPlace(above: number, here: number, below: number): number {
    const hash = Math.imul(above, 0x9e3779b1) ^ Math.imul(here, 0x85ebca6b) ^ Math.imul(below, 0xc2b2ae35);
    return (hash >>> (32 - this.bits)) * ENTRY_WORDS;
  }

  /** The entry that holds a neighbourhood, or the empty one where it belongs. */
  private placeOf(above: number, here: number, below: number): number {
    const { entries } = this;
    let at = this.firstPlace(above, here, below);
    while (
      entries[at + ANSWER] &&
      (entries[at] !== above || entries[at + 1] !== here || entries[at + 2] !== below)
    ) {
      at = (at + ENTRY_WORDS) & (entries.length - 1);
    }
    return at;
  }

  private search(above: number, here: number, below: number): number {
    if (this.isQuick && this.count >= ENOUGH_IF_QUICK) return this.oracle.ask(above, here, below);
    const known = this.entries[this.placeOf(above, here, below) + ANSWER];
    if (known) return known;
    const answer = this.oracle.ask(above, here, below);
    if (2 * this.count >= 1 << this.bits) this.makeRoom();
    this.enter(above, here, below, answer);
    return answer;
  }

  private enter(above: number, here: number, below: number, answer: number): void {
    const { entries } = this;
    const at = this.placeOf(above, here, below);
    entries[at] = above;
    entries[at + 1] = here;
    entries[at + 2] = below;
    entries[at + ANSWER] = answer;
    this.count++;
  }

  private makeRoom(): void {
    const old = this.entries;
    this.count = 0;
    if (this.bits === MAX_BITS) {
      old.fill(0);
      return;
    }
    this.entries = new Int32Array(ENTRY_WORDS << ++this.bits);
    for (let at = 0; at < old.length; at += ENTRY_WORDS) {
      if (old[at + ANSWER]) this.enter(old[at], old[at + 1], old[at + 2], old[at + ANSWER]);
    }
  }
}
