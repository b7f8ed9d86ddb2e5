/**
 * A share link holds its pattern in the fragment, which a browser sends to no server:
 *
 *   #v=1&view=X_Y_SCALE&cells=BASE64URL
 *
 * The cells are a gzipped RLE or macrocell file, so the rule, any rule file, the position, the generation and the credits
 * go with them. Without a view, the pattern is fitted to the screen. Links are kept for years: every later release must
 * read version 1.
 */
import { base64urlnopad } from "@scure/base";
import { ParseError } from "../../core/errors.ts";
import * as say from "./messages.ts";
import { readView, spellView, type View } from "./view.ts";

const VERSION = "1";

/** Browsers take longer addresses, but mail and chat programs cut them. */
const MAX_FRAGMENT = 16_000;

/** No pattern file of this length packs into a link. */
const MAX_TEXT = 1_000_000;

/** With more cells than this, RLE has no chance of fitting in a link, though macrocell may. */
const MAX_RLE_CELLS = 200_000n;

/** The formats that are worth trying for a link to so many cells. */
export const formatsForLink = (population: bigint): ("mc" | "rle")[] =>
  population > MAX_RLE_CELLS ? ["mc"] : ["mc", "rle"];

/** The shortest fragment for any of these spellings of a pattern, or null if all are too long. */
export async function writeFragment(texts: readonly string[], view?: View): Promise<string | null> {
  const packed = await Promise.all(texts.filter((text) => text.length <= MAX_TEXT).map(gzip));
  const [shortest] = packed.sort((a, b) => a.length - b.length);
  if (!shortest || shortest.length > MAX_FRAGMENT) return null;
  const viewField = view ? `&view=${spellView(view)}` : "";
  const fragment = `#v=${VERSION}${viewField}&cells=${base64urlnopad.encode(shortest)}`;
  return fragment.length <= MAX_FRAGMENT ? fragment : null;
}

/**
 * The pattern file and the view in a fragment; undefined if it is not a share link.
 * @throws ParseError if it is one, but damaged or from a later release.
 */
export function readFragment(fragment: string): { data: Uint8Array; view: View | undefined } | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v") && !fields.has("cells")) return undefined;
  if (Number(fields.get("v")) > Number(VERSION)) throw new ParseError(say.newerLink);
  // The full stop or bracket after a link in a sentence often comes with it.
  const [cells] = /^[\w-]*/.exec(fields.get("cells") ?? "") as string[];
  try {
    return { data: base64urlnopad.decode(cells), view: readView(fields.get("view") ?? "") };
  } catch (cause) {
    throw new ParseError(say.damagedLink, undefined, { cause });
  }
}

async function gzip(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
