/**
 * Which draft this tab shows, and whether it may write to it.
 *
 * Session storage outlives a reload, but is also copied when a tab is duplicated. So the right to write is put there
 * only as the page is left, and the next page takes it out. Where session storage is blocked, every page load starts
 * a draft of its own, which loses nothing.
 */
import type { EditorClient } from "../../editor/client.ts";
import { unlessBlocked } from "./blocked.ts";

const DRAFT = "lifegame.draft";
const EDITION = "lifegame.edition";
const HANDED_ON = "lifegame.handed-on";
const REACHED = "lifegame.reached";

/** A tab holds a shared lock of this name, with the id after it, on the draft that it shows. */
const LOCK_PREFIX = "lifegame draft ";

export interface ShownDraft {
  readonly id: string;
  /** Finds a copy of the same work, if the draft itself has gone. */
  readonly edition: string | undefined;
  /** Whether this tab is the one that writes it. */
  readonly isOwn: boolean;
}

let shown: ShownDraft | undefined;
let releaseLock = (): void => {};

/** The draft that this tab showed before it was reloaded. Call it once, at the start. */
export function claimDraft(): ShownDraft | undefined {
  addEventListener("pagehide", () => {
    // A page that is frozen for the Back button would keep its lock, and seem to be an open tab.
    releaseLock();
    if (shown?.isOwn) unlessBlocked(() => sessionStorage.setItem(HANDED_ON, ""));
  });
  addEventListener("pageshow", () => unlessBlocked(() => sessionStorage.removeItem(HANDED_ON)));
  return unlessBlocked(() => {
    const [id, edition, handedOn] = [DRAFT, EDITION, HANDED_ON].map((key) => sessionStorage.getItem(key));
    sessionStorage.removeItem(HANDED_ON);
    return id === null ? undefined : { id, edition: edition ?? undefined, isOwn: handedOn !== null };
  });
}

/**
 * The generation that this tab had reached before it was reloaded, if the board is still that edition. A running
 * giant is stored only now and then, so its draft may be far behind. Call it once, at the start.
 */
export function claimGeneration(editor: EditorClient): bigint | undefined {
  const forget = () => unlessBlocked(() => sessionStorage.removeItem(REACHED));
  addEventListener("pageshow", ({ persisted }) => persisted && forget());
  addEventListener("pagehide", () => {
    const { editionId, generation } = editor.status;
    unlessBlocked(() => sessionStorage.setItem(REACHED, `${editionId} ${generation}`));
  });
  const [edition, generation] = unlessBlocked(() => sessionStorage.getItem(REACHED))?.split(" ") ?? [];
  forget();
  return edition === editor.status.editionId ? BigInt(generation) : undefined;
}

/** Notes the draft that this tab shows, for its next page load and for the other tabs. */
export function showDraft(draft: ShownDraft): void {
  if (draft.id !== shown?.id) {
    releaseLock();
    const released = new Promise<void>((resolve) => {
      releaseLock = resolve;
    });
    navigator.locks
      ?.request(LOCK_PREFIX + draft.id, { mode: "shared" }, () => released)
      .catch(() => undefined);
  }
  shown = draft;
  unlessBlocked(() => {
    sessionStorage.setItem(DRAFT, draft.id);
    sessionStorage.setItem(EDITION, draft.edition ?? draft.id);
  });
}

/** The drafts that tabs are showing. A page served over plain http has no locks, and knows only its own. */
export async function shownDraftIds(): Promise<Set<string>> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const ids = (locks?.held ?? []).flatMap(({ name }) =>
    name?.startsWith(LOCK_PREFIX) ? name.slice(LOCK_PREFIX.length) : [],
  );
  return new Set(shown ? [...ids, shown.id] : ids);
}
