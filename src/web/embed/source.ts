import { suggestEntry } from "../../catalogue/lookup.ts";
import { LifeError, UsageError } from "../../core/errors.ts";
import type { Language } from "../../core/language.ts";
import { resolvePattern } from "../../editor/resolve.ts";
import { parseAsync } from "../../formats/load.ts";
import { centreOnBoard } from "../../pattern/alignment.ts";
import { assertFits } from "../../pattern/fit.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { parseRule } from "../../rules/parse.ts";
import { cannotFetch, NO_SOURCE, notInCatalogue } from "./messages.ts";

export const playsScript = (element: Element): boolean => element.getAttribute("script") !== "off";

/** The pattern that an element asks for: by `src`, by `pattern`, or as its text, and under its `rule` if it has one. */
export async function patternOfElement(element: Element, language: Language): Promise<Pattern> {
  const [src, name, ruleText] = ["src", "pattern", "rule"].map((key) => element.getAttribute(key)?.trim());
  const asked = ruleText ? parseRule(ruleText) : undefined;
  // As on the command line, a rule that names no board leaves the pattern on its own.
  const setting = {
    ignoreScript: !playsScript(element),
    rule: asked?.rule,
    topology: asked?.topology.shape === "infinite" ? undefined : asked?.topology,
  };
  if (src) return parseAsync(await download(src), setting);
  if (!name) return parseAsync(textOf(element), setting);

  const found = await resolvePattern(name, language, setting.rule);
  if (!found) throw new UsageError(notInCatalogue(name, suggestEntry(name)?.name));
  // The build leaves the catalogue's descriptions blank.
  const named = { ...found, comments: found.comments.filter(Boolean) };
  if (!setting.topology) return named;
  const pattern = centreOnBoard(named, setting.topology);
  assertFits(pattern);
  return pattern;
}

/** The text between the tags, without the indentation of the page around it. */
function textOf(element: Element): string {
  const text = (element.textContent ?? "").trim().replace(/^[ \t]+/gm, "");
  if (text === "") throw new UsageError(NO_SOURCE);
  return text;
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new LifeError(cannotFetch(address, response?.status));
  return new Uint8Array(await response.arrayBuffer());
}
