import { decodeApgcode, isApgcode } from "../formats/apgcode/read.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { loadPattern } from "./load.ts";
import type { PatternOptions } from "./options.ts";

/** A second pattern of a command. The options about boards and readings are only for the first, whose rule it takes if it names none. */
export async function loadBeside(
  source: string,
  first: Pattern,
  { rules }: PatternOptions,
): Promise<Pattern> {
  return isApgcode(source)
    ? decodeApgcode(source, first.rule)
    : loadPattern(source, { rules, defaultRule: first.rule });
}
