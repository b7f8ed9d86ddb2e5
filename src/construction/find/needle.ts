/**
 * What is looked for. A needle has a variant for each distinct orientation and phase, and there may be thousands, so
 * they are told apart by a decision tree. A copy is known by its anchor, its first cell in reading order. From there
 * each variant asks about its own cells and those that touch them, nearest first, so variants that look alike so far
 * ask the same question next.
 */
import type { Box } from "../../analysis/cells/box.ts";
import { boxOf, type Cells, STRIDE, shiftCells, stateIn } from "../../analysis/cells/list.ts";
import { parityOf } from "../../analysis/cells/step.ts";
import { turnCells } from "../../analysis/cells/symmetry.ts";
import { UsageError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { type Isometry, keepsBehaviour, type Tiling } from "../../rules/geometry.ts";
import type { Rule } from "../../rules/rule.ts";
import * as say from "../messages.ts";
import { listShape } from "../shapes.ts";
import { orientationsOf } from "./orientations.ts";
import { listPhases } from "./phases.ts";

export interface Variant {
  readonly orientation: string;
  readonly isometry: Isometry;
  readonly phase: number;
  /** With the anchor at (0, 0). */
  readonly cells: Cells;
  readonly box: Box;
  /** Where the anchor was once the needle had been advanced and turned. */
  readonly x: number;
  readonly y: number;
}

/** The state of any cell. */
export type ReadCell = (x: number, y: number) => number;

type Offset = readonly [dx: number, dy: number];

const around = (across: readonly number[]): Offset[] =>
  [0, 1, -1].flatMap((dy) => across.map((dx): Offset => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** The cells that touch a cell. A triangle's depend on which way it points, so it gets those of both. */
const TOUCHING: Readonly<Record<Tiling, readonly Offset[]>> = {
  square: around([1, 0, -1]),
  hexagonal: around([1, 0, -1]).filter(([dx, dy]) => dx !== -dy),
  triangular: around([1, 0, -1, 2, -2]),
};

/** How many questions the decision tree asks. Whichever variants are left then are checked in full. */
const DEPTH = 24;

interface Decision {
  /** The variants that have no more questions here. */
  readonly variants: Variant[];
  /** A cell to read, and what follows from each state. */
  readonly questions: { readonly dx: number; readonly dy: number; readonly next: Decision[] }[];
}

export class Needle {
  /** The cells as they were given. */
  readonly cells: Cells;
  /** No cell that decides a match is further than this from its anchor. */
  margin = 0;
  private readonly rule: Rule;
  private readonly root: Decision = { variants: [], questions: [] };
  /** For each variant that has come as far as a full check, every cell that it asks about. */
  private readonly checks = new Map<Variant, number[]>();

  private constructor(cells: Cells, rule: Rule) {
    this.cells = cells;
    this.rule = rule;
  }

  /** A pattern as it could appear on a board, under the board's rule. */
  static *prepare(pattern: Pattern, board: Pattern): Task<Needle> {
    const { rule } = board;
    const { tiling, symmetries, phases: cycle } = rule.geometry;
    const needle = new Needle(listShape(pattern, rule), rule);
    if (needle.cells.length === 0) throw new UsageError(say.emptyNeedle);
    const parity = parityOf(pattern, rule);
    const phases = yield* listPhases(needle.cells, rule, parity);
    const seen = new Set<string>();
    for (const { name: orientation, isometry } of orientationsOf(tiling, symmetries)) {
      for (const [phase, unturned] of phases.entries()) {
        if ((parity + phase) % cycle !== parityOf(board, rule) || unturned.length === 0) continue;
        const turned = turnCells(unturned, isometry);
        const [x, y] = turned;
        const cells = shiftCells(turned, -x, -y);
        const key = `${needle.placeKey(x, y)}:${cells}`;
        if (!seen.has(key)) needle.add({ orientation, isometry, phase, cells, box: boxOf(cells), x, y });
        seen.add(key);
        yield;
      }
    }
    return needle;
  }

  /**
   * The variants whose anchor is (x, y). There can be several only if the needle is in pieces. `shiftX` and `shiftY`
   * are added to a place before it is judged even or odd, in the rules where that matters.
   */
  variantsAt(read: ReadCell, x: number, y: number, shiftX: number, shiftY: number): Variant[] {
    const found: Variant[] = [];
    const decide = ({ variants, questions }: Decision): void => {
      for (const variant of variants) {
        const isInStep = keepsBehaviour(this.rule.geometry, x + shiftX - variant.x, y + shiftY - variant.y);
        if (isInStep && this.isWhole(variant, read, x, y)) found.push(variant);
      }
      for (const { dx, dy, next } of questions) {
        const following = next[read(x + dx, y + dy)];
        if (following) decide(following);
      }
    };
    decide(this.root);
    return found;
  }

  /** The same for two places that the rule treats alike. */
  private placeKey(x: number, y: number): number {
    const { shifts } = this.rule.geometry;
    return shifts === "any" ? 0 : shifts === "even sum" ? (x + y) & 1 : (x & 1) + 2 * (y & 1);
  }

  private add(variant: Variant): void {
    const { left, right, bottom } = variant.box;
    this.margin = Math.max(this.margin, Math.max(-left, right, bottom) + 2);
    const asked = this.listQuestions(variant.cells, DEPTH);
    let decision = this.root;
    for (let i = 0; i < Math.min(asked.length, DEPTH * STRIDE); i += STRIDE) {
      const [dx, dy, state] = asked.slice(i, i + STRIDE);
      let question = decision.questions.find((each) => each.dx === dx && each.dy === dy);
      if (!question) {
        question = { dx, dy, next: [] };
        decision.questions.push(question);
      }
      question.next[state] ??= { variants: [], questions: [] };
      decision = question.next[state];
    }
    decision.variants.push(variant);
  }

  private isWhole(variant: Variant, read: ReadCell, x: number, y: number): boolean {
    let asked = this.checks.get(variant);
    if (!asked) {
      asked = this.listQuestions(variant.cells, Infinity);
      this.checks.set(variant, asked);
    }
    // From the far end, as a needle that repeats itself matches near many anchors.
    for (let i = asked.length - STRIDE; i >= DEPTH * STRIDE; i -= STRIDE) {
      if (read(x + asked[i], y + asked[i + 1]) !== asked[i + 2]) return false;
    }
    return true;
  }

  /** The x, y and state of the cells and of the dead ones that touch them, island by island, until there are enough. */
  private listQuestions(cells: Cells, enough: number): number[] {
    const asked: number[] = [];
    const seen = new Set<number>();
    const ask = (x: number, y: number) => {
      const key = y * 2 ** 20 + x;
      if (!seen.has(key)) asked.push(x, y, stateIn(cells, x, y));
      seen.add(key);
    };
    for (let i = 0, next = 0; i < cells.length && asked.length < enough * STRIDE; i += STRIDE) {
      ask(cells[i], cells[i + 1]);
      for (; next < asked.length && asked.length < enough * STRIDE; next += STRIDE) {
        if (asked[next + 2] === 0) continue;
        for (const [dx, dy] of TOUCHING[this.rule.geometry.tiling])
          ask(asked[next] + dx, asked[next + 1] + dy);
      }
    }
    return asked;
  }
}
