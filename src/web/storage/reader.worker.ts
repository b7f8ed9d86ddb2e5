import { expose } from "comlink";
import { presentOf } from "../../editor/history/restore.ts";
import { SavesArchive } from "./archive.ts";

const reader = { presentOf, SavesArchive };

export type SaveReader = typeof reader;

expose(reader);
