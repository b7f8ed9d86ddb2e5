/** A zip of pattern files, which may also hold their rule files, and scripts and notes that are passed over. */
import { LifeError, LimitError, ParseError } from "../../core/errors.ts";
import { decodeInput, findInText, isGzip } from "../contents.ts";
import { isImageName, mayHoldPattern, promisesPattern } from "../file.ts";
import type { BinaryFormat, FoundPattern } from "../format.ts";
import { gunzip } from "../gzip.ts";
import { PNG } from "../image/png.ts";
import { withRuleFiles } from "../locate.ts";
import { notText } from "../messages.ts";
import { Archive } from "./archive.ts";
import * as say from "./messages.ts";

export const ZIP: BinaryFormat = {
  isOwn: (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5),
  find: findInZip,
};

/** Folders, hidden files, and what macOS adds. */
const NO_FILE = /\/$|(^|\/)(\.[^./]|__MACOSX\/)/;

const ruleFilesIn = (archive: Archive): string[] =>
  archive.entries
    .filter(({ path }) => /\.rule$/i.test(path) && !NO_FILE.test(path))
    .map((entry) => new TextDecoder().decode(archive.unpack(entry)));

/** The texts of a zip's rule files. Any other kind of file has none. */
export const ruleFilesInZip = (bytes: Uint8Array): string[] =>
  ZIP.isOwn(bytes) ? ruleFilesIn(new Archive(bytes)) : [];

function* findInZip(bytes: Uint8Array): Generator<FoundPattern> {
  const archive = new Archive(bytes);
  const entries = archive.entries.filter(({ path }) => !NO_FILE.test(path));
  if (entries.some(({ path }) => path === "[Content_Types].xml" || path === "content.xml"))
    throw new ParseError(say.officeDocument);
  const rules = ruleFilesIn(archive);

  function findInEntry(entry: Archive["entries"][number], isPromised: boolean): FoundPattern[] {
    try {
      const file = archive.unpack(entry);
      const data = decodeInput(isGzip(file) ? gunzip(file) : file);
      archive.charge(Math.max(0, data.length - file.length));
      if (typeof data === "string") return [...findInText(data)];
      if (PNG.isOwn(data)) return [...PNG.find(data)];
      throw new ParseError(notText);
    } catch (error) {
      if (!(error instanceof LifeError) || error instanceof LimitError) throw error;
      const read = () => {
        throw error;
      };
      // A damaged file stays in the list, so that it is not lost without a word.
      return isPromised || error.text === say.damagedZip || !entry.isReadable ? [{ read }] : [];
    }
  }

  let count = 0;
  for (const isWanted of [promisesPattern, mayHoldPattern, isImageName]) {
    // Beside patterns, images are their illustrations.
    if (isWanted === isImageName && count > 0) return;
    for (const entry of entries.filter(({ path }) => isWanted(path))) {
      for (const found of findInEntry(entry, isWanted === promisesPattern)) {
        count++;
        yield fromFile(found, entry.path, rules);
      }
    }
  }
  if (count === 0) throw new ParseError(say.noPatternInZip);
}

/** The pattern gets the zip's rule files, and its file's name if it has none. An error names the file. */
function fromFile(found: FoundPattern, file: string, rules: readonly string[]): FoundPattern {
  return {
    file,
    read(options = {}) {
      try {
        const pattern = found.read(withRuleFiles(options, rules));
        return pattern.name ? pattern : { ...pattern, name: file.replace(/^.*\/|(\.\w+)?(\.gz)?$/gis, "") };
      } catch (error) {
        if (!(error instanceof LifeError)) throw error;
        const text = say.inFile(file, error.text);
        // The error keeps its class and its fields, such as the choices that settle an ambiguity.
        throw Object.assign(Object.create(Object.getPrototypeOf(error)), error, {
          text,
          message: text.en,
          stack: error.stack,
        });
      }
    },
  };
}
