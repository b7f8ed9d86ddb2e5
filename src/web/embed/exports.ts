/** The ways for a reader to take a pattern away: as RLE, and into the full app. */
import { LifeError, LimitError, UsageError } from "../../core/errors.ts";
import { writePattern } from "../../formats/write.ts";
import { populationOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { writeByCopyEvent } from "../state/copy-event.ts";
import { formatsForLink, writeFragment } from "../storage/link.ts";
import { badApp, CANNOT_COPY, TOO_LARGE_FOR_LINK } from "./messages.ts";

/** The app is built into the same folder as this script. */
const OWN_FOLDER =
  (document.currentScript as HTMLScriptElement | null)?.src.replace(/[^/?#]*([?#].*)?$/, "") ?? "";

export async function copyRle(pattern: Pattern): Promise<void> {
  const text = writePattern(pattern, "rle");
  try {
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else writeByCopyEvent(text);
  } catch (cause) {
    throw new LifeError(CANNOT_COPY, { cause });
  }
}

/** `app` is the app's address, or empty for the folder that this script came from. */
export async function openInApp(pattern: Pattern, app: string): Promise<void> {
  const link = Object.assign(document.createElement("a"), { href: app || OWN_FOLDER, target: "_blank" });
  if (!/^https?:$/.test(link.protocol)) throw new UsageError(badApp(app));
  const formats = formatsForLink(populationOf(pattern));
  const fragment = await writeFragment(formats.map((format) => writePattern(pattern, format)));
  if (!fragment) throw new LimitError(TOO_LARGE_FOR_LINK);
  link.hash = fragment;
  link.click();
}
