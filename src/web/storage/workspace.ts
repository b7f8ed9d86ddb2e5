import { LimitError, ParseError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import type { EditorClient } from "../../editor/client.ts";
import type { Command, Source } from "../../editor/commands.ts";
import type { ExportQuery } from "../../editor/queries.ts";
import { problemOf } from "../problem.ts";
import { recovered } from "../worker/messages.ts";
import { Supervisor } from "../worker/supervisor.ts";
import { Autosave } from "./autosave.ts";
import { getWork, listSummaries, removeWork } from "./database.ts";
import { editionOf, surplusDrafts } from "./drafts.ts";
import * as say from "./messages.ts";
import type { Summary, Work } from "./records.ts";
import { Saves } from "./saves.ts";
import { claimDraft, claimGeneration, type ShownDraft, showDraft, shownDraftIds } from "./tab.ts";
import { readView, type ViewAccess } from "./view.ts";

export interface WorkspaceOptions extends ViewAccess {
  /** A pattern of the catalogue, shown if there is no draft to carry on from. */
  readonly first: Source;
  /** Opened like a link: over the draft, as a step of undo. */
  readonly requested?: Source;
  notify(text: Text): void;
}

/** Where the pattern on the board came from, when the page loaded. */
export type Start = "first" | "draft" | "address";

/**
 * Starts the editor where the user left off, opens the link in the address if there is one, and from then on keeps
 * the work safe.
 * @throws LifeError if the engine cannot run in this browser.
 */
export async function openWorkspace(
  options: WorkspaceOptions,
): Promise<{ workspace: Workspace; start: Start }> {
  const claim = claimDraft();
  const report = reporter(options);
  const [supervisor, summaries = [], shownElsewhere] = await Promise.all([
    Supervisor.start(),
    listSummaries().catch(report),
    shownDraftIds(),
  ]);
  const { editor } = supervisor;

  const chosen = chooseDraft(summaries, claim);
  const work = chosen && (await resume(supervisor, chosen.id).catch(report));
  const draft = work && chosen;
  if (draft) showDraft(draft);
  else await editor.send({ type: "open", source: options.first, fresh: true, fromCatalogue: true });

  const { backup } = work ?? (await editor.ask({ type: "backup", undoSteps: false }));
  const autosave = new Autosave(editor, options, { backup, draft });
  const workspace = new Workspace(supervisor, autosave, options);
  const { openCount, generation } = editor.status;
  const reached = claimGeneration(editor) ?? generation;
  const isCarryingOn = draft !== undefined && draft.id === claim?.id && isReload();
  if (options.requested && !isCarryingOn) {
    await workspace.send({ type: "open", source: options.requested }).catch(report);
  }
  await workspace.followLink();
  if (summaries.length > 0) removeSurplusDrafts(chosen?.id).catch(report);
  if (editor.status.openCount !== openCount) return { workspace, start: "address" };
  if (!work || !draft) return { workspace, start: "first" };

  const view = readView(work.summary.view);
  if (view) options.setView(view);
  if (!draft.isOwn && shownElsewhere.has(draft.id)) autosave.copyToNewDraft();
  if (reached !== generation) editor.send({ type: "goTo", generation: reached }).catch(report);
  return { workspace, start: "draft" };
}

/** The draft that this tab showed last, or else a copy of it, or else the newest of all. */
function chooseDraft(summaries: readonly Summary[], claim: ShownDraft | undefined): ShownDraft | undefined {
  const drafts = summaries.filter(({ kind }) => kind === "draft");
  const summary =
    drafts.find(({ id }) => id === claim?.id) ??
    drafts.find((draft) => editionOf(draft) === claim?.edition) ??
    drafts.at(0);
  return (
    summary && { id: summary.id, edition: editionOf(summary), isOwn: summary.id === claim?.id && claim.isOwn }
  );
}

/** The draft that was chosen at the start stays even if it could not be read. */
async function removeSurplusDrafts(chosenId: string | undefined): Promise<void> {
  for (const { id } of surplusDrafts(await listSummaries(), await shownDraftIds())) {
    if (id !== chosenId) await removeWork(id);
  }
}

/** A draft that kills the worker must not lock the user out, so the session is started afresh. */
async function resume(supervisor: Supervisor, id: string): Promise<Work> {
  const work = await getWork(id);
  supervisor.onDeath = () => supervisor.restart([]);
  await supervisor.editor.send({ type: "restore", backup: work.backup, fresh: true });
  return work;
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation !== undefined && navigation.type !== "navigate";
}

const reporter =
  ({ notify }: WorkspaceOptions) =>
  (error: unknown): undefined =>
    void notify(problemOf(error));

/** The editor of a page, with its saves and links. */
export class Workspace {
  readonly editor: EditorClient;
  readonly autosave: Autosave;
  readonly saves: Saves;
  private readonly supervisor: Supervisor;
  private readonly options: WorkspaceOptions;

  constructor(supervisor: Supervisor, autosave: Autosave, options: WorkspaceOptions) {
    this.editor = supervisor.editor;
    this.supervisor = supervisor;
    this.autosave = autosave;
    this.saves = new Saves(this.editor, autosave, options);
    this.options = options;
    supervisor.onDeath = () => this.restart().then(() => options.notify(recovered), reporter(options));
    addEventListener("hashchange", () => this.followLink());
    let lastProblem: string | undefined;
    this.editor.subscribe(({ problem }) => {
      if (problem && problem.en !== lastProblem) options.notify(problem);
      lastProblem = problem?.en;
    });
  }

  /** Like the editor's `send`, but the autosave knows of it, and so keeps the work that it replaces. */
  send(command: Command): Promise<void> {
    return this.autosave.send(command);
  }

  /** An address that opens the board as it is now, or its selection; null if that would be too long to share. */
  async link({ part, credits }: Pick<ExportQuery, "part" | "credits">): Promise<string | null> {
    const { formatsForLink, writeFragment } = await import("./link.ts");
    const texts = await Promise.all(
      formatsForLink(this.editor.status.population).map((format) =>
        this.editor.ask({ type: "export", format, part, credits }).catch((error: unknown) => {
          if (error instanceof LimitError) return [];
          throw error;
        }),
      ),
    );
    const fragment = await writeFragment(
      texts.flat(),
      part === "selection" ? undefined : this.options.getView(),
    );
    return fragment && location.origin + location.pathname + fragment;
  }

  /** Opens the fragment of a share link, as a step of undo. Resolves to false if it is some other fragment. */
  async openLink(fragment: string): Promise<boolean> {
    const link = fragment && (await import("./link.ts")).readFragment(fragment);
    if (!link) return false;
    // A link holds the cells as its sender had them.
    const source = { data: link.data, reading: { ignoreScript: true } };
    await this.send({ type: "open", source }).catch((cause: unknown) => {
      throw cause instanceof ParseError ? new ParseError(say.damagedLink, undefined, { cause }) : cause;
    });
    if (link.view) this.options.setView(link.view);
    return true;
  }

  /** Opens the link in the address, if there is one, and then takes it out: a reload must not open it again. */
  async followLink(): Promise<void> {
    try {
      if (!(await this.openLink(location.hash))) return;
      // Where nothing can be stored, the address is all that a reload has to go on.
      if (!(await this.autosave.flush())) return;
    } catch (error) {
      reporter(this.options)(error);
    }
    history.replaceState(history.state, "", location.pathname + location.search);
  }

  /** Ends the worker, whatever it is doing, and brings the work back in a new one. */
  async restart(): Promise<void> {
    const view = this.options.getView();
    await this.autosave.acrossRestart((backup) =>
      this.supervisor.restart([{ type: "restore", backup, fresh: true }]),
    );
    this.options.setView(view);
  }
}
