import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { presentOf } from "../../src/editor/history/restore.ts";
import { cellsOf } from "../../src/pattern/pattern.ts";
import { readWork } from "../../src/web/storage/records.ts";
import { shorterBackups } from "../../src/web/storage/shorter-backups.ts";
import { seek, sessionOf, toggle } from "../editor/support.js";

const storeOf = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/store-v${version}.json`, import.meta.url), "utf8"));
const workOf = (store, id) => readWork(store[`label/${id}`], store[`backup/${id}`]);

async function resumed({ backup }) {
  const session = await sessionOf();
  await session.run({ type: "restore", backup, fresh: true });
  return session;
}

test.each([1, 2, 3])("every record of version %i opens as its label says", async (version) => {
  const store = storeOf(version);
  const labels = Object.values(store).filter(({ id }) => id);
  expect(labels).not.toEqual([]);
  for (const { id, name, edition = id, generation, population } of labels) {
    const work = workOf(store, id);
    expect((await resumed(work)).status).toMatchObject({
      name: name || undefined,
      editionId: edition,
      generation: BigInt(generation),
      population: BigInt(population),
    });
    expect(cellsOf(await presentOf(work.backup))).toHaveLength(Number(population));
  }
});

test("a draft of version 3 keeps its future, its redo, and that the catalogue's credits go at an edit", async () => {
  const session = await resumed(workOf(storeOf(3), "draft1"));
  expect(session.status.timeline).toMatchObject({ end: 12n, edits: [8n] });
  expect((await session.run("redo")).population).toBe(6n);
  expect((await session.run("undo", seek(8))).population).toBe(6n);
  while (session.status.canUndo) await session.run("undo");
  expect(session.status.author).toBe("Richard K. Guy");
  expect((await session.run(toggle(30, 30))).author).toBeUndefined();
});

test("the shorter forms of a draft keep its present, and the first of them its timeline too", async () => {
  const work = workOf(storeOf(3), "draft1");
  const { editionId, generation, population, timeline } = (await resumed(work)).status;
  const shorter = shorterBackups(work).map((backup) => readWork(work.summary, backup));
  const [withTimeline, alone] = await Promise.all(shorter.map(resumed));
  const present = { editionId, generation, population, canUndo: false, canRedo: false };
  expect(withTimeline.status).toMatchObject({ ...present, timeline });
  expect(alone.status).toMatchObject({ ...present, timeline: { start: generation, end: generation } });
  expect(shorter[1].backup.boards).toHaveLength(1);
  expect(await presentOf(shorter[1].backup)).toEqual(await presentOf(work.backup));
});

test.each([
  ["from a later release", { version: 4 }],
  ["missing a board", { boards: [] }],
  ["missing an era", { eras: [] }],
  ["following an era that is not there", { eras: [{ board: 0, previous: -2, reached: "0", graph: [] }] }],
])("a record that is %s is refused", (_, damage) => {
  const store = storeOf(3);
  expect(() => readWork(store["label/save1"], { ...store["backup/save1"], ...damage })).toThrow(
    /cannot be read/,
  );
});
