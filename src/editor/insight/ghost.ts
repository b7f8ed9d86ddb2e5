import type { Task } from "../../core/task.ts";
import type { Snapshot } from "../../engines/universe.ts";
import type { PasteMode } from "../commands.ts";
import type { Era } from "../history/era.ts";
import { Scratch } from "../scratch.ts";
import { type Piece, pasteInto } from "../tools/piece.ts";
import { Insight } from "./insight.ts";

export interface GhostSubject {
  readonly board: Snapshot;
  readonly era: Era;
  readonly floating: Piece | undefined;
  readonly pasteMode: PasteMode;
  readonly ahead: number;
}

/** The board as it will be some generations on, if the floating cells are placed where they are. */
export class Ghost extends Insight<GhostSubject, Snapshot> {
  private readonly scratch: Scratch;
  private begun: GhostSubject | undefined;

  constructor(memory: number, onChange: () => void) {
    super(onChange);
    this.scratch = new Scratch(memory);
  }

  /** While the board plays, a ghost that is a little late is better than none. */
  protected continues(last: GhostSubject, next: GhostSubject): boolean {
    const onlyPlayed = last.board === next.board || last.board.generation < next.board.generation;
    return (
      onlyPlayed &&
      last.era === next.era &&
      last.floating === next.floating &&
      last.pasteMode === next.pasteMode &&
      last.ahead === next.ahead
    );
  }

  protected forget(): void {
    this.begun = undefined;
  }

  protected catchUp(subject: GhostSubject): Task<void> | undefined {
    if (this.begun?.board === subject.board) return undefined;
    this.begun = subject;
    return this.runAhead(subject);
  }

  private *runAhead({ board, floating, pasteMode, ahead }: GhostSubject): Task<void> {
    const universe = this.scratch.load(board);
    if (floating) pasteInto(universe, floating, pasteMode);
    yield* universe.advanceTask(ahead);
    this.show(universe.snapshot());
  }
}
