import { whenLoaded } from "../core/on-demand.ts";
import { fromCells, type Pattern } from "../pattern/pattern.ts";
import { namesBoard, parseRule, parseTopology } from "../rules/parse.ts";
import { INFINITE } from "../rules/topology.ts";
import { treeBounds } from "../tree/measure.ts";
import type { Command, Settings } from "./commands.ts";
import { hasCatalogueCredits } from "./history/credits.ts";
import type { Document } from "./history/document.ts";
import type { DocumentPlayer } from "./playing/document-player.ts";
import type { Scratch } from "./scratch.ts";
import { readSource } from "./source.ts";
import { FloatingCells } from "./tools/floating-cells.ts";
import { assertSuitsBoard, pieceToPaste } from "./tools/paste.ts";
import { nudgePiece, type Piece, turnPiece } from "./tools/piece.ts";
import { changeRule } from "./tools/rule-change.ts";
import { selectedPiece, shrinkSelection } from "./tools/selected-piece.ts";
import * as selection from "./tools/selection.ts";
import { Stroke } from "./tools/stroke.ts";

type Type = Command["type"];
type Handlers = { readonly [Name in Type]: (command: Extract<Command, { type: Name }>) => unknown };

/** Any other command ends a stroke, as its end may have been lost with the pointer. */
const WITHIN_STROKE: readonly Type[] = ["extendStroke", "cancelStroke", "set", "markSaved", "play", "pause"];

/** Any other command first places lifted cells where they are. */
const WHILE_LIFTED: readonly Type[] = [
  ...(["moveFloating", "turn", "nudge", "advance", "cancelFloating", "lift"] as const),
  ...(["copy", "cut", "erase", "undo", "set", "markSaved", "pause"] as const),
];

const MAX_GHOST = 1_000_000;

/** What each command does. The session sees to it that the board stands still meanwhile. */
export class Editor {
  readonly floating: FloatingCells;
  readonly scratch: Scratch;
  settings: Omit<Settings, "speed"> = { pasteMode: "or", ghost: 0, trail: false, neighbours: false };
  clipboard: Piece | undefined;

  private readonly document: Document;
  private readonly player: DocumentPlayer;
  private stroke: Stroke | undefined;

  constructor(document: Document, player: DocumentPlayer, scratch: Scratch) {
    this.document = document;
    this.player = player;
    this.scratch = scratch;
    this.floating = new FloatingCells(document, scratch);
  }

  /** Resolves when the command is done, but for a jump, which it only starts. */
  async apply(command: Command): Promise<void> {
    if (this.stroke && !WITHIN_STROKE.includes(command.type)) this.endStroke("commit");
    if (this.floating.isLifted && !WHILE_LIFTED.includes(command.type))
      this.floating.place(this.settings.pasteMode);
    await (this.handlers[command.type] as (command: Command) => unknown)(command);
  }

  /** The floating cells, or else the selected ones, or else all. */
  get piece(): Piece | undefined {
    return this.floating.piece ?? selectedPiece(this.document);
  }

  private readonly handlers: Handlers = {
    play: () => this.player.play(),
    pause: () => this.player.pause(),
    step: ({ stride }) => this.player.step(1n, stride),
    back: ({ stride }) => this.player.step(-1n, stride),
    reset: () => this.player.seek(0n),
    seek: ({ generation }) => this.player.seek(generation),
    goTo: ({ generation }) => this.player.goTo(generation),

    beginStroke: ({ at, state }) => {
      this.stroke = new Stroke(this.document, at, state);
    },
    extendStroke: ({ to }) => this.stroke?.extend(to),
    endStroke: () => this.endStroke("commit"),
    cancelStroke: () => this.endStroke("discard"),
    toggle: ({ at, state }) => {
      this.stroke = new Stroke(this.document, at, state);
      this.endStroke("commit");
    },

    select: ({ bounds }) => this.document.select(selection.clipToBoard(bounds, this.document.shown.topology)),
    selectAll: () => this.document.select(treeBounds(this.document.shown.tree)),
    shrinkSelection: () => shrinkSelection(this.document),
    copy: () => this.copy(),
    cut: () => {
      this.copy();
      this.erase("inside");
    },
    erase: ({ part }) => this.erase(part),
    randomFill: (command) => selection.randomFill(this.document, command),

    turn: ({ turn }) => this.transform((piece) => turnPiece(piece, turn)),
    nudge: ({ dx, dy }) => this.transform((piece) => nudgePiece(piece, dx, dy)),
    advance: ({ part }) => {
      if (this.floating.piece) this.floating.advance();
      else if (part === "inside") selection.advanceInside(this.document, this.scratch);
      else selection.advanceOutside(this.document, this.scratch);
    },

    paste: (command) => this.paste(command),
    lift: () => this.floating.lift(),
    moveFloating: ({ to, anchor }) => this.floating.move(to, anchor),
    place: () => this.floating.place(this.settings.pasteMode),
    cancelFloating: () => this.floating.cancel(),

    add: ({ pattern, removed }) =>
      this.document.edit((universe) => {
        if (removed) universe.paste(removed, "xor");
        universe.paste(pattern);
      }),
    replace: async (command) =>
      (await import("./construction.ts")).replaceCopies(command, this.document, this.clipboard?.pattern),

    open: async (command) => this.open(await readSource(command.source), command),
    goBackToParent: async ({ parent, child, editionId }) => {
      const { goBackToParent } = await import("./history/past.ts");
      const { edition, lastEra } = this.document.now;
      if (editionId !== edition.id || lastEra.gapAt(child)) return this.open(parent);
      this.pauseAndDropFloating();
      goBackToParent(this.document, parent, child);
    },
    overwrite: ({ bounds, pattern }) =>
      this.document.edit((universe) => {
        universe.clear(bounds);
        universe.paste(pattern);
      }),
    clear: () => {
      this.pauseAndDropFloating();
      const { rule, topology } = this.document.shown;
      if (this.document.canClear) this.document.clear(fromCells([], { rule, topology }));
    },
    setRule: async ({ rule: text, force, rules }) => {
      const { rule, topology } = await whenLoaded(() => parseRule(text, { rules }));
      changeRule(this.document, rule, namesBoard(text) ? topology : this.document.shown.topology, force);
    },
    setBoard: ({ board, force }) => {
      const suffix = board.normalize("NFKC").trim().replace(/^:/, "");
      changeRule(this.document, this.document.shown.rule, suffix ? parseTopology(suffix) : INFINITE, force);
    },
    playLaterRule: ({ force }) => {
      const { rule, topology } = this.document.now.lastEra.start;
      changeRule(this.document, rule, topology, force);
      this.player.play();
    },
    dropLaterEdits: () => this.document.dropLaterEdits(),
    setCredits: (typed) => this.document.setCredits(typed),
    markSaved: ({ editionId }) => {
      const { edition } = this.document.now;
      if (editionId === undefined || editionId === edition.id) edition.saved = true;
    },
    restore: async ({ backup, fresh = false }) => {
      const { restoreBackup } = await import("./history/restore.ts");
      restoreBackup(this.document, backup, fresh);
      this.pauseAndDropFloating();
    },
    undo: () => {
      if (!this.floating.piece) this.document.undo();
      this.pauseAndDropFloating();
    },
    redo: () => {
      this.pauseAndDropFloating();
      this.document.redo();
    },

    set: async ({ speed, ...wanted }) => {
      const { pasteMode, ghost, trail, neighbours } = this.settings;
      this.settings = {
        pasteMode: wanted.pasteMode ?? pasteMode,
        ghost: Math.min(MAX_GHOST, Math.max(0, Math.round(wanted.ghost ?? ghost) || 0)),
        trail: wanted.trail ?? trail,
        neighbours: wanted.neighbours ?? neighbours,
      };
      if (speed !== undefined) await this.player.chooseSpeed(speed);
    },
  };

  private endStroke(ending: "commit" | "discard"): void {
    if (this.stroke) this.document[ending]();
    this.stroke = undefined;
  }

  /** For when the whole board is replaced. */
  private pauseAndDropFloating(): void {
    this.player.pause();
    this.floating.cancel();
  }

  private async open(
    pattern: Pattern,
    options: { fresh?: boolean; fromCatalogue?: boolean } = {},
  ): Promise<void> {
    const fromCatalogue = options.fromCatalogue ?? (await hasCatalogueCredits(pattern));
    this.document.open(pattern, { fresh: options.fresh, fromCatalogue });
    this.pauseAndDropFloating();
  }

  private copy(): void {
    this.clipboard = this.piece ?? this.clipboard;
  }

  private erase(part: "inside" | "outside"): void {
    if (!this.floating.piece) selection.erase(this.document, part);
    else if (part === "inside") this.floating.erase();
  }

  private transform(change: (piece: Piece) => Piece): void {
    if (this.floating.piece) this.floating.change(change);
    else selection.transformSelection(this.document, change);
  }

  private async paste({ at, source, ifOtherRule }: Extract<Command, { type: "paste" }>): Promise<void> {
    const pasted = source && (await readSource(source, this.document.shown.rule));
    const piece = pieceToPaste(pasted, source && !("data" in source) ? undefined : this.clipboard);
    if (ifOtherRule === "open") return this.open(pasted ?? piece.pattern);
    if (!ifOtherRule) assertSuitsBoard(piece.pattern, this.document.shown);
    this.floating.float(piece, at);
  }
}
