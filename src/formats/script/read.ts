import { type Bounds, makeBounds } from "../../core/bounds.ts";
import { LimitError } from "../../core/errors.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { FoundPattern } from "../format.ts";
import { isScriptTooLong, listCommands, MAX_SCRIPT_WORDS } from "./commands.ts";
import { scriptTooLong } from "./messages.ts";
import { originInFile, withOrigin } from "./origin.ts";
import { carryOut } from "./paste.ts";

/** The commands that count from the corner, and those that count from the centre. */
const PLACED = /^(LABEL|ARROW|POLYLINE|POLYFILL)$/;
const AIMED = /^[XY]$/;

/** Adds to a reader what its pattern's script needs: its pastes made, and its origin noted. */
export function withScript(found: FoundPattern): FoundPattern {
  return {
    read(options = {}) {
      let box: Bounds | undefined;
      const pattern = found.read({
        ...options,
        onHeader(stated) {
          box = stated;
        },
      });
      const commands = listCommands(pattern.comments);
      if (commands.length === 0) {
        if (options.ignoreScript || !isScriptTooLong(pattern.comments)) return pattern;
        throw new LimitError(scriptTooLong(MAX_SCRIPT_WORDS));
      }
      const origin = originInFile(pattern, box ?? boundsOf(pattern) ?? makeBounds(0, 0, 0, 0));
      const result = options.ignoreScript ? pattern : carryOut(pattern, commands, origin);
      const has = (names: RegExp) => commands.some(({ text }) => names.test(text));
      const { corner, generation } = origin;
      const needsOrigin =
        generation !== 0n || has(AIMED) || (has(PLACED) && (corner.x !== 0n || corner.y !== 0n));
      return needsOrigin ? { ...result, comments: withOrigin(result.comments, origin) } : result;
    },
  };
}
