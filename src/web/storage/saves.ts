/** What the user does with stored work: list it, save, rename, open and delete. */
import type { EditorClient } from "../../editor/client.ts";
import { type Autosave, summaryOf } from "./autosave.ts";
import { getWork, listSummaries, newId, putSummary, putWork, removeWork } from "./database.ts";
import { editionOf, groupDrafts, isBlank } from "./drafts.ts";
import type { Summary, Work } from "./records.ts";
import { shownDraftIds } from "./tab.ts";
import { readView, type ViewAccess } from "./view.ts";

/** A row of the Open dialog: a named save, or recent work from this tab, another tab or an earlier visit. */
export interface SavedWork extends Summary {
  /** The records that hold this same work, its own included. */
  readonly copyIds: readonly string[];
  /** Where it is on the board, if anywhere. Such work cannot be deleted, as its tab would only store it again. */
  readonly shownIn: "this tab" | "another tab" | undefined;
}

export class Saves {
  private readonly editor: EditorClient;
  private readonly autosave: Autosave;
  private readonly views: ViewAccess;

  constructor(editor: EditorClient, autosave: Autosave, views: ViewAccess) {
    this.editor = editor;
    this.autosave = autosave;
    this.views = views;
  }

  /** Newest first, each piece of work once. Drafts that could not be written are listed too, so they can be opened. */
  async list(): Promise<SavedWork[]> {
    await this.autosave.flush();
    const { unwritten } = this.autosave;
    const waiting = [...unwritten.values()].map(({ summary }) => summary).reverse();
    const stored = await listSummaries().catch((error: unknown) => {
      if (waiting.length === 0) throw error;
      return [];
    });
    const summaries = [...waiting, ...stored.filter(({ id }) => !unwritten.has(id))];
    const shownIds = await shownDraftIds();

    const saves = summaries.filter(({ kind }) => kind === "save");
    const savedEditions = new Set(saves.map(editionOf));
    const rowOf = (copies: readonly Summary[]): SavedWork => {
      const [newest] = copies;
      const copyIds = copies.map(({ id }) => id);
      const isShown = copyIds.some((id) => shownIds.has(id));
      const isHere = newest.kind === "draft" && editionOf(newest) === this.editor.status.editionId;
      const unsaved = copies.some((copy) => copy.unsaved);
      return {
        ...newest,
        unsaved,
        copyIds,
        shownIn: isHere ? "this tab" : isShown ? "another tab" : undefined,
      };
    };
    const drafts = groupDrafts(summaries).filter(
      ([newest]) => !savedEditions.has(editionOf(newest)) && !isBlank(newest),
    );
    return [...saves.map((save) => rowOf([save])), ...drafts.map(rowOf)];
  }

  /** The newest named save that has this name. */
  async named(name: string): Promise<Summary | undefined> {
    return (await listSummaries()).find((summary) => summary.kind === "save" && summary.name === name);
  }

  /** @throws LifeError if it is missing or cannot be read. */
  async read(id: string): Promise<Work> {
    return this.autosave.unwritten.get(id) ?? getWork(id);
  }

  /** Names the board and stores it: as a new save, or in place of the one with this id. */
  async save(name: string, id = newId()): Promise<void> {
    await this.autosave.send({ type: "setCredits", name });
    const { backup, status } = await this.editor.ask({ type: "backup", undoSteps: false });
    await putWork({ summary: summaryOf(status, this.views.getView(), { id, kind: "save" }), backup });
    // Otherwise a browser that runs short of room may clear the store. Some ask the user, so this waits for a Save.
    void navigator.storage?.persist?.();
    await this.autosave.send({ type: "markSaved", editionId: status.editionId });
    await this.autosave.flush();
  }

  /** Renames a named save. Only its summary is written, so this needs no room. */
  async rename(id: string, name: string): Promise<void> {
    await putSummary({ ...(await getWork(id)).summary, name });
  }

  /** Opens a save or a draft, as one step of undo. */
  async open(id: string): Promise<void> {
    const { backup, summary } = await this.read(id);
    await this.autosave.send({ type: "restore", backup });
    const view = readView(summary.view);
    if (view) this.views.setView(view);
  }

  async remove({ copyIds }: SavedWork): Promise<void> {
    for (const id of copyIds) {
      this.autosave.unwritten.delete(id);
      await removeWork(id);
    }
  }
}
