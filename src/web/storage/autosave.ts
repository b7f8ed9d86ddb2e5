import { signal } from "@preact/signals";
import type { Text } from "../../core/language.ts";
import type { EditorClient } from "../../editor/client.ts";
import type { Command } from "../../editor/commands.ts";
import type { Backup } from "../../editor/history/backup.ts";
import type { Answers } from "../../editor/queries.ts";
import type { Status } from "../../editor/status.ts";
import { formatRule } from "../../rules/spell.ts";
import { problemOf } from "../problem.ts";
import { newId, putSummary, watchOtherTabs } from "./database.ts";
import { DraftWriter } from "./draft-writer.ts";
import { historyNotStored } from "./messages.ts";
import type { Summary, Work } from "./records.ts";
import { type ShownDraft, showDraft } from "./tab.ts";
import { spellView, type View, type ViewAccess } from "./view.ts";

/**
 * A backup of a huge pattern keeps the worker busy, so the next one waits for a multiple of the time that the last one
 * took. The wait is short for an edit, which could be lost, and long for a move through time, which can be made again.
 */
const WAIT_FOR_MOVE = 10;
const WAIT_WHILE_RUNNING = 40;
const LONGEST_WAIT_FOR_EDIT_MS = 1000;
const SHORTEST_WAIT_WHILE_RUNNING_MS = 1000;
const SHORTEST_WAIT_FOR_RETRY_MS = 3000;

/** The commands that may put another pattern on the board. */
const OPENS_PATTERN: readonly Command["type"][] = ["open", "paste", "restore"];

/** Keeps a backup of the session in memory, in case the worker dies, and in a draft that only this tab writes. */
export class Autosave {
  /** Whether there are edits that the browser has not stored yet. */
  readonly isBehind = signal(false);
  /** Why the last attempt to save failed, until one succeeds. */
  readonly problem = signal<Text>();

  private readonly editor: EditorClient;
  private readonly views: ViewAccess;
  private readonly writer: DraftWriter;
  /** Undefined until there is something to write. */
  private draft: ShownDraft | undefined;
  private latest: Answers["backup"];
  /** The status when a backup was last asked for, even if that failed. */
  private tried: Status;
  private commandsUnderWay = 0;
  private savesUnderWay = 0;
  private isRestarting = false;
  private backupMs = 0;
  private savedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: EditorClient, views: ViewAccess, start: { backup: Backup; draft?: ShownDraft }) {
    this.editor = editor;
    this.views = views;
    this.tried = editor.status;
    this.latest = { backup: start.backup, status: editor.status };
    this.draft = start.draft;
    this.writer = new DraftWriter(start.draft, (from, id) => {
      if (this.draft?.id === from) this.show({ ...this.draft, id });
    });
    editor.subscribe(() => this.schedule());
    watchOtherTabs((id) => {
      if (id !== this.draft?.id) return;
      this.writer.storedEdition = undefined;
      this.copyToNewDraft();
    });
    // While this page was frozen for the Back button, the one after it may have written the draft.
    addEventListener("pageshow", ({ persisted }) => persisted && this.draft && this.copyToNewDraft());
    // A page that is hidden may never be seen again.
    document.addEventListener("visibilitychange", () => document.hidden && this.saveWithView());
    addEventListener("beforeunload", (event) => {
      // A command that the worker has yet to answer may be an edit, unless it is a long jump.
      const mayHaveEdits = this.commandsUnderWay > 0 && !editor.status.jump;
      if (!this.isBehind.value && !mayHaveEdits) return;
      event.preventDefault();
      void this.flush();
    });
  }

  /** Drafts that wait to be written, by id. While the store is full they are only here. */
  get unwritten(): Map<string, Work> {
    return this.writer.unwritten;
  }

  /** Sends a command to the session. Work that it may replace is backed up first, so that it stays in its draft. */
  async send(command: Command): Promise<void> {
    if (OPENS_PATTERN.includes(command.type)) void this.flush();
    this.commandsUnderWay++;
    try {
      await this.editor.send(command);
    } finally {
      this.commandsUnderWay--;
    }
  }

  /** Saves the session as the commands sent so far leave it. Resolves to whether its cells are in the store. */
  async flush(): Promise<boolean> {
    if (this.isRestarting) return false;
    clearTimeout(this.timer);
    this.savesUnderWay++;
    try {
      const backupProblem = await this.takeBackup().catch(problemOf);
      const problem = (await this.writer.write()) ?? backupProblem;
      // A restart interrupts the backup, which is no fault of the store's.
      if (this.isRestarting) return false;
      if (problem?.en !== this.problem.value?.en) this.problem.value = problem;
      return !problem || problem === historyNotStored;
    } finally {
      this.savesUnderWay--;
      this.savedAt = performance.now();
      this.schedule();
    }
  }

  /** Stores the board under a new id, for when another tab may change or remove the draft that it came from. */
  copyToNewDraft(): void {
    this.draft = undefined;
    this.queueLatest();
    void this.flush();
  }

  /** Hands over the backup for a restart. Nothing is saved until it is back on the board, or ever if that fails. */
  async acrossRestart(restart: (backup: Backup) => Promise<void>): Promise<void> {
    this.isRestarting = true;
    await restart(this.latest.backup);
    this.isRestarting = false;
    // A new worker counts its changes from the start.
    this.tried = this.editor.status;
    this.latest = { ...this.latest, status: this.tried };
    this.schedule();
  }

  /** Moving the view writes nothing by itself. */
  private saveWithView(): void {
    const { draft } = this;
    // A failure shows at the next write of cells.
    if (draft?.isOwn && !this.unwritten.has(draft.id)) putSummary(this.summary(draft.id)).catch(problemOf);
    void this.flush();
  }

  private schedule(): void {
    const { unsaved, editionId } = this.editor.status;
    this.isBehind.value = (unsaved && editionId !== this.latest.status.editionId) || this.writer.isBehind;
    const wait = this.savesUnderWay === 0 && !this.isRestarting ? this.waitMs() : undefined;
    if (wait === undefined) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), this.savedAt + wait - performance.now());
  }

  /** How long after the last save the next one is due; undefined if there is nothing to save. */
  private waitMs(): number | undefined {
    const { changeCount, editCount, playing, jump } = this.editor.status;
    const longWait = this.backupMs * WAIT_WHILE_RUNNING;
    if (editCount !== this.tried.editCount) return Math.min(this.backupMs, LONGEST_WAIT_FOR_EDIT_MS);
    if (this.problem.peek()) return Math.max(SHORTEST_WAIT_FOR_RETRY_MS, longWait);
    if (changeCount <= this.tried.changeCount) return undefined;
    return playing || jump
      ? Math.max(SHORTEST_WAIT_WHILE_RUNNING_MS, longWait)
      : this.backupMs * WAIT_FOR_MOVE;
  }

  private async takeBackup(): Promise<undefined> {
    const isUpToDate = ({ changeCount }: Status) => changeCount <= this.latest.status.changeCount;
    this.tried = this.editor.status;
    if (isUpToDate(this.tried) && this.commandsUnderWay === 0) return;
    const began = performance.now();
    const taken = await this.editor.ask({ type: "backup", undoSteps: true }).finally(() => {
      this.backupMs = performance.now() - began;
    });
    if (isUpToDate(taken.status)) return;
    // Edited work stays in its draft when another pattern takes the board.
    const earlier = this.latest.status;
    if (holdsEdits(earlier) && taken.status.openCount !== earlier.openCount) this.draft = undefined;
    this.latest = taken;
    this.tried = taken.status;
    this.queueLatest();
  }

  private queueLatest(): void {
    const id = this.draft?.isOwn ? this.draft.id : newId();
    this.show({ id, edition: this.latest.status.editionId, isOwn: true });
    this.unwritten.set(id, { summary: this.summary(id), backup: this.latest.backup });
  }

  private show(draft: ShownDraft): void {
    this.draft = draft;
    showDraft(draft);
  }

  private summary(id: string): Summary {
    return summaryOf(this.latest.status, this.views.getView(), { id, kind: "draft" });
  }
}

/** A board that was cleared, and has nothing on it or in its timeline, is no work to keep. */
const holdsEdits = ({ unsaved, canClear, comments }: Status): boolean =>
  unsaved && (canClear || comments.length > 0);

export function summaryOf(status: Status, view: View, { id, kind }: Pick<Summary, "id" | "kind">): Summary {
  return {
    version: 1,
    id,
    kind,
    edition: status.editionId,
    name: status.name ?? "",
    time: Date.now(),
    rule: formatRule(status.rule, status.topology),
    generation: String(status.generation),
    population: String(status.population),
    view: spellView(view),
    unsaved: kind === "draft" && holdsEdits(status),
  };
}
