/** What the full-screen player keeps beside the editor's session: its camera, dialog, notice and file. Keys and menus act through it. */
import { makeBounds } from "../core/bounds.ts";
import { LifeError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import type { EditorClient } from "../editor/client.ts";
import type { Command, Source } from "../editor/commands.ts";
import type { Status } from "../editor/status.ts";
import { Turns } from "../editor/turns.ts";
import { boardAround } from "../pattern/fit.ts";
import { formatTopology } from "../rules/spell.ts";
import { layOut } from "./bars.ts";
import { Camera } from "./camera.ts";
import type { TerminalDialog } from "./dialogs/dialog.ts";
import { NOTICES } from "./messages/menus.ts";
import type { PlayOptions } from "./options.ts";
import { screenSize } from "./screen/screen.ts";
import type { TextRole } from "./screen/theme.ts";
import type { ExitCause } from "./tty.ts";

const NOTICE_MS = 4000;

/** A board up to this size is fitted whole. On a larger one, the pattern is. */
const SMALL_BOARD = 256;

export interface Host {
  redraw(): void;
  suspend(): Promise<void>;
}

export class TerminalPlayer {
  readonly editor: EditorClient;
  readonly camera: Camera;
  readonly redraw: Host["redraw"];
  readonly suspend: Host["suspend"];
  /** Rejects if there is a bug. */
  readonly ended: Promise<ExitCause>;
  end!: (cause: ExitCause) => void;
  /** The file that the board was opened from or saved to. */
  path: string | undefined;
  /** Those of `--rules` and `LIFEGAME_RULES`. */
  readonly ruleFolders: readonly string[];
  /** The editions that had unsaved edits when another pattern took the board. Undo brings them back, but not after quitting. */
  readonly unsavedEarlier = new Set<string>();
  notice: { readonly text: Text; readonly role: TextRole } | undefined;

  private fail!: (error: unknown) => void;
  private lastStatus: Status;
  private lastDialog: TerminalDialog<unknown> | undefined;
  private readonly turns: Turns;

  constructor(
    editor: EditorClient,
    { compact = false, path, ruleFolders = [] }: PlayOptions,
    { redraw, suspend }: Host,
  ) {
    this.editor = editor;
    this.turns = new Turns(editor);
    this.camera = new Camera(compact);
    this.path = path;
    this.ruleFolders = ruleFolders;
    this.redraw = redraw;
    this.suspend = suspend;
    this.ended = new Promise((resolve, reject) => {
      this.end = resolve;
      this.fail = reject;
    });
    this.lastStatus = editor.status;
    this.fitAll();
    this.updateCamera();
    editor.subscribe((status) => this.onStatus(status));
  }

  get status(): Status {
    return this.editor.status;
  }

  get dialog(): TerminalDialog<unknown> | undefined {
    return this.lastDialog?.isOpen ? this.lastDialog : undefined;
  }

  /** Handles input once the input before it has had its effect. */
  inTurn(handle: () => void): void {
    this.turns.take(() => this.attempt((async () => handle())()));
  }

  /** Marks work that the next key should wait for. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    return this.turns.track(work);
  }

  /** Lets work go on by itself. A LifeError from it is shown, and any other error ends the player. */
  attempt(work: Promise<unknown>): void {
    work
      .catch((error) => (error instanceof LifeError ? this.notify(error.text, "bad") : this.fail(error)))
      .finally(this.redraw);
  }

  /** Sends a command, which the next key waits for. */
  request(command: Command): Promise<void> {
    return this.track(this.editor.send(command));
  }

  /** The same, for a command whose failure needs only to be shown. */
  send(command: Command): void {
    this.attempt(this.request(command));
  }

  show<Result>(dialog: TerminalDialog<Result>): Promise<Result | undefined> {
    this.dialog?.close();
    this.lastDialog = dialog as TerminalDialog<unknown>;
    this.notice = undefined;
    this.redraw();
    return dialog.result;
  }

  /** Says something at the bottom of the screen until the next key or, unless it is bad news, for a few seconds. */
  notify(text: Text, role: TextRole = "good"): void {
    const notice = { text, role };
    this.notice = notice;
    this.redraw();
    if (role === "bad") return;
    setTimeout(() => {
      if (this.notice === notice) this.notice = undefined;
      this.redraw();
    }, NOTICE_MS).unref();
  }

  async open(source: Source): Promise<void> {
    await this.request({ type: "open", source });
    this.notify(NOTICES.opened);
  }

  /** Keeps the camera up with the window and the pattern. */
  updateCamera(): void {
    this.placeCamera();
    this.camera.follow(this.status);
  }

  private placeCamera(): void {
    this.camera.place(layOut(...screenSize()).board, this.status.rule.geometry.tiling === "hexagonal");
  }

  private onStatus(status: Status): void {
    if (status.openCount !== this.lastStatus.openCount) {
      if (this.lastStatus.unsaved) this.unsavedEarlier.add(this.lastStatus.editionId);
      this.unsavedEarlier.delete(status.editionId);
      this.onOpen();
    } else if (formatTopology(status.topology) !== formatTopology(this.lastStatus.topology)) this.fitAll();
    this.updateCamera();
    this.lastStatus = status;
    this.redraw();
  }

  /** Another pattern has taken the board. */
  protected onOpen(): void {
    this.path = undefined;
    this.fitAll();
  }

  fitAll(): void {
    const { bounds, topology } = this.status;
    const isSmall = Math.max(topology.width, topology.height) <= SMALL_BOARD;
    this.placeCamera();
    this.camera.fitTo(isSmall ? boardAround(bounds ?? makeBounds(0, 0, 1, 1), topology) : bounds);
  }
}
