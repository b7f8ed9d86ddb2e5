import { strToU8, type Zippable, zipSync } from "fflate";
import { format } from "../../analysis/format.ts";
import type { Backup } from "../../editor/history/backup.ts";
import { presentOf } from "../../editor/history/restore.ts";
import { FILE_ENDINGS } from "../../formats/file.ts";
import type { Work } from "./records.ts";

const FOLDERS = { save: "saves", draft: "recent" };

/** With the folder, a number and an ending, this stays within the 255 bytes of a file name in any script. */
const MAX_NAME_CHARACTERS = 50;

/** A zip of saves and drafts, with a pattern file for each. */
export class SavesArchive {
  private readonly files: Zippable = {};
  /** In lower case, as Windows and macOS take names that differ only in case for the same. */
  private readonly takenPaths = new Set<string>();

  /** @throws LifeError if its cells cannot be read. */
  async add({ summary, backup }: Work): Promise<void> {
    const pattern = await presentOf(backup);
    const name = formatOf(backup);
    const text = format(pattern, name);
    const path = this.freePath(`${FOLDERS[summary.kind]}/${fileNameOf(summary.name)}`, FILE_ENDINGS[name]);
    this.files[path] = strToU8(text);
  }

  toBytes(): Uint8Array {
    return zipSync(this.files);
  }

  private freePath(stem: string, ending: string): string {
    let path = stem + ending;
    for (let copy = 2; this.takenPaths.has(path.toLowerCase()); copy++) path = `${stem} (${copy})${ending}`;
    this.takenPaths.add(path.toLowerCase());
    return path;
  }
}

/** A backup holds macrocell where RLE could be enormous, and the file does the same. */
const formatOf = ({ boards, steps }: Backup) =>
  boards[steps[steps.length - 1].board].startsWith("[M2]") ? "mc" : "rle";

/** A name that every system takes for one ordinary, visible file. Windows keeps names such as CON for devices. */
function fileNameOf(name: string): string {
  const short = [...name].slice(0, MAX_NAME_CHARACTERS).join("");
  const safe = short.replace(/[\p{Cc}<>:"/\\|?*]/gu, "_").replace(/^[. ]+|[. ]+$/g, "");
  return safe.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_") || "pattern";
}
