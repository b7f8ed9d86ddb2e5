/** What taps, drags and keys do to the pieces on a puzzle's board. */
import { signal } from "@preact/signals";
import { growBox, isInBox } from "../../analysis/cells/box.ts";
import { boxOf } from "../../analysis/cells/list.ts";
import type { Text } from "../../core/language.ts";
import {
  cellsOfPiece,
  centrePart,
  flipPart,
  middleOf,
  movePart,
  nextValueAt,
  turnPart,
  withValue,
} from "../../puzzles/answer.ts";
import type { Answer, AnswerPiece, Puzzle } from "../../puzzles/puzzle.ts";
import { PUZZLES } from "./messages.ts";

export type BoardPlace = readonly [x: number, y: number];

export class PieceEditor {
  readonly puzzle: Puzzle;
  /** The last part is the one that the buttons and keys act on. */
  readonly answer = signal<Answer>([]);
  /** The cell that Enter acts on. It shows once an arrow has moved it. */
  readonly cursor = signal<BoardPlace>();
  /** Why the last press did nothing. */
  readonly refusal = signal<Text>();

  constructor(puzzle: Puzzle, answer: Answer = []) {
    this.puzzle = puzzle;
    this.answer.value = answer;
  }

  get hasParts(): boolean {
    return this.puzzle.tool.kind === "parts";
  }

  /** Acts on a cell, and returns what a drag on from there does. */
  press(place: BoardPlace): ((to: BoardPlace) => void) | undefined {
    if (!isInBox(this.puzzle.area, ...place)) {
      this.refusal.value = PUZZLES.outside;
      return undefined;
    }
    if (this.hasParts) return this.takePart(place);
    const value = nextValueAt(this.puzzle, this.answer.value, ...place);
    if (this.cursor.value) this.cursor.value = place;
    this.paint([...place, value]);
    return (to) => isInBox(this.puzzle.area, ...to) && this.paint([...to, value]);
  }

  /** Changes the cell at the cursor, or places a part. */
  enter(): void {
    const middle = middleOf(this.puzzle.area);
    if (!this.hasParts) {
      this.cursor.value ??= middle;
      this.press(this.cursor.value);
    } else if (this.answer.value.length < this.puzzle.budget) this.addPart(middle);
  }

  move(dx: number, dy: number): void {
    if (this.hasParts) {
      this.changePart((part) => movePart(this.puzzle, part, dx, dy));
      return;
    }
    const [x, y] = this.cursor.value ?? middleOf(this.puzzle.area);
    this.cursor.value = isInBox(this.puzzle.area, x + dx, y + dy) ? [x + dx, y + dy] : [x, y];
  }

  turn(): void {
    this.changePart((part) => turnPart(this.puzzle, part));
  }

  flip(): void {
    this.changePart(flipPart);
  }

  set(answer: Answer): void {
    this.answer.value = answer;
    this.refusal.value = undefined;
  }

  private paint(piece: AnswerPiece): void {
    const { budget } = this.puzzle;
    const painted = withValue(this.puzzle, this.answer.value, piece);
    // A single piece simply goes where it is wanted.
    if (painted.length <= budget || budget === 1) this.set(painted.slice(-budget));
    else this.refusal.value = PUZZLES.noneLeft;
  }

  private takePart(place: BoardPlace): (to: BoardPlace) => void {
    const parts = this.answer.value;
    const held = parts.find((part) => isInBox(growBox(boxOf(cellsOfPiece(this.puzzle, part)), 1), ...place));
    if (held) this.set([...parts.filter((part) => part !== held), held]);
    else if (parts.length < this.puzzle.budget) this.addPart(place);
    else this.changePart((part) => centrePart(this.puzzle, [...place, part[2]]) ?? part);
    const taken = this.answer.value.at(-1) as AnswerPiece;
    return ([x, y]) => this.changePart(() => movePart(this.puzzle, taken, x - place[0], y - place[1]));
  }

  private addPart(place: BoardPlace): void {
    this.set([...this.answer.value, centrePart(this.puzzle, [...place, 0]) as AnswerPiece]);
  }

  /** With no part on the board yet, one is placed first. */
  private changePart(change: (part: AnswerPiece) => AnswerPiece): void {
    if (!this.hasParts) return;
    if (this.answer.value.length === 0) this.enter();
    const parts = this.answer.value;
    this.set(parts.with(-1, change(parts[parts.length - 1])));
  }
}
