/** Saves, drafts and rule files in IndexedDB. Every failure comes out as a LifeError that says what it means for the user. */
import { createStore, delMany, getMany, keys, promisifyRequest } from "idb-keyval";
import { LifeError } from "../../core/errors.ts";
import { unlessBlocked } from "./blocked.ts";
import * as say from "./messages.ts";
import type { Summary, Work } from "./records.ts";

/** A store that takes longer than this to answer counts as blocked: the app must start without it. */
const TIMEOUT_MS = 15_000;

const store = createStore("lifegame", "work");

/** Tells the other tabs which work was written or removed. */
const changes = unlessBlocked(() => new BroadcastChannel("lifegame work"));

/** The stored format calls a summary a label. */
const summaryKey = (id: string) => `label/${id}`;
const backupKey = (id: string) => `backup/${id}`;

/** A first visit has no records to check, and so need not download the checks. */
const loadRecords = () => import("./records.ts");

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Newest first. */
export function listSummaries(): Promise<Summary[]> {
  return withLifeErrors(async () => {
    // A tab may write its summary once more after another has deleted its draft.
    const backups = (await keys<string>(store)).filter((key) => key.startsWith(backupKey("")));
    if (backups.length === 0) return [];
    const { isSummary } = await loadRecords();
    const summaries = await getMany(
      backups.map((key) => summaryKey(key.slice(backupKey("").length))),
      store,
    );
    return summaries.filter(isSummary).sort((a, b) => b.time - a.time);
  });
}

export async function getWork(id: string): Promise<Work> {
  const [summary, backup] = await withLifeErrors(() => getMany([summaryKey(id), backupKey(id)], store));
  return (await loadRecords()).readWork(summary, backup);
}

/** Stores both or, if there is no room, neither. */
export async function putWork({ summary, backup }: Work): Promise<void> {
  await putRecords({ [summaryKey(summary.id)]: summary, [backupKey(summary.id)]: backup });
  changes?.postMessage(summary.id);
}

export function putSummary(summary: Summary): Promise<void> {
  return putRecords({ [summaryKey(summary.id)]: summary });
}

export async function removeWork(id: string): Promise<void> {
  await removeRecords([summaryKey(id), backupKey(id)]);
  changes?.postMessage(id);
}

/** Every record whose key starts so. */
export function getRecords(prefix: string): Promise<unknown[]> {
  return withLifeErrors(async () =>
    getMany(
      (await keys<string>(store)).filter((key) => key.startsWith(prefix)),
      store,
    ),
  );
}

export const removeRecords = (recordKeys: string[]): Promise<void> =>
  withLifeErrors(() => delMany(recordKeys, store));

/** Calls the listener with the id of any work that another tab writes or removes. */
export function watchOtherTabs(listener: (id: string) => void): void {
  changes?.addEventListener("message", ({ data }) => listener(data));
}

/**
 * Commits explicitly. WebKit freezes a page that is left, to keep it for the Back button. A write that was waiting
 * to commit by itself would then never end, and would block the store for every other page.
 */
export function putRecords(records: Record<string, unknown>): Promise<void> {
  return withLifeErrors(() =>
    store("readwrite", (objects) => {
      for (const [key, record] of Object.entries(records)) objects.put(record, key);
      objects.transaction.commit();
      return promisifyRequest<void>(objects.transaction);
    }),
  );
}

async function withLifeErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await Promise.race([work(), timeOut()]);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new LifeError(isFull ? say.storeFull : say.storeBlocked, { cause });
  }
}

const timeOut = () => new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MS));
