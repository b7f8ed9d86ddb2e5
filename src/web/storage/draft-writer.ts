import type { Text } from "../../core/language.ts";
import { problemOf } from "../problem.ts";
import { newId, putWork } from "./database.ts";
import * as say from "./messages.ts";
import type { Work } from "./records.ts";
import { shorterBackups } from "./shorter-backups.ts";
import type { ShownDraft } from "./tab.ts";

/**
 * Writes drafts, one at a time. If the store has no room for a whole draft, it writes a shorter form. That never
 * overwrites a fuller one: the draft moves to a new id, and the old record stays under Recent work.
 */
export class DraftWriter {
  /** Drafts that are not wholly in the store, by id. Each `write` tries them again. */
  readonly unwritten = new Map<string, Work>();
  /** The edition that is known to be in the store. */
  storedEdition: string | undefined;

  private readonly onMove: (from: string, to: string) => void;
  /** For each record that this tab has written, how many times its backup was shortened. */
  private readonly storedCuts = new Map<string, number>();
  private readonly storedInPart = new WeakSet<Work>();
  private writes: Promise<unknown> = Promise.resolve();

  constructor(stored: ShownDraft | undefined, onMove: (from: string, to: string) => void) {
    this.onMove = onMove;
    this.storedEdition = stored?.edition;
    if (stored) this.storedCuts.set(stored.id, 0);
  }

  /** Whether a waiting draft has edited cells that are not in the store. */
  get isBehind(): boolean {
    return [...this.unwritten.values()].some(
      (work) =>
        work.summary.unsaved && work.summary.edition !== this.storedEdition && !this.storedInPart.has(work),
    );
  }

  /** Writes each waiting draft, after the writes that are under way. Resolves to the worst problem, if there is one. */
  write(): Promise<Text | undefined> {
    const written = this.writes.then(async () => {
      let worst: Text | undefined;
      for (const work of this.unwritten.values()) {
        const problem = await this.writeFullest(work);
        if (problem && (!worst || worst === say.historyNotStored)) worst = problem;
      }
      return worst;
    });
    this.writes = written.catch(() => undefined);
    return written;
  }

  private async writeFullest(work: Work): Promise<Text | undefined> {
    const { summary } = work;
    for (const [cuts, backup] of [work.backup, ...shorterBackups(work)].entries()) {
      const storedCuts = this.storedCuts.get(summary.id) ?? Infinity;
      if (this.storedInPart.has(work) && cuts >= storedCuts) return say.historyNotStored;
      if (cuts > storedCuts) return this.moveToNewId(summary.id);

      const problem = await putWork({ summary, backup }).catch(problemOf);
      if (problem === say.storeFull) continue;
      if (problem) return problem;
      this.storedCuts.set(summary.id, cuts);
      this.storedEdition = summary.edition;
      if (cuts > 0) this.storedInPart.add(work);
      else if (this.unwritten.get(summary.id) === work) this.unwritten.delete(summary.id);
      return cuts > 0 ? say.historyNotStored : undefined;
    }
    return say.storeFull;
  }

  /** The draft joins the end of the queue, so the `write` that is under way still comes to it. */
  private moveToNewId(from: string): undefined {
    const work = this.unwritten.get(from);
    if (!work) return;
    const id = newId();
    this.unwritten.delete(from);
    this.unwritten.set(id, { ...work, summary: { ...work.summary, id } });
    this.onMove(from, id);
  }
}
