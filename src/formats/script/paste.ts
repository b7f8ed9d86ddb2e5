/** The commands that change cells. A paste at the start is carried out as the file is read, and the rest are refused. */
import { makeBounds } from "../../core/bounds.ts";
import { LifeError, LimitError, ParseError } from "../../core/errors.ts";
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { type Orientation, orient, translate } from "../../pattern/transform.ts";
import { pack } from "../../tree/copy.ts";
import { withOverlay, withoutRegion } from "../../tree/edit.ts";
import type { StoredTree } from "../../tree/frame.ts";
import { treeBounds } from "../../tree/measure.ts";
import { withScratchStore } from "../../tree/scratch-store.ts";
import { readRuns } from "../reading/runs.ts";
import { SourceText } from "../reading/source.ts";
import { RLE_RUNS } from "../run-syntax.ts";
import {
  hasWord,
  isNumber,
  numberOf,
  numbersOf,
  removalOf,
  rewrite,
  type ScriptCommand,
} from "./commands.ts";
import * as say from "./messages.ts";
import type { ScriptOrigin } from "./origin.ts";

const REFUSED = /^(KILLGLIDERS|RANDOMI[SZ]E|RANDCELLS|REVERSESTART)$/;
const PASTING = /^(RLE|PASTE(T|MODE|DELTA)?)$/;

const MAX_PASTES = 1000;

type PasteMode = "OR" | "COPY" | "XOR";

/** The first command that would change cells in LifeViewer. */
export const findCellCommand = (commands: readonly ScriptCommand[]): string | undefined =>
  commands.find(({ text }) => text === "PASTE" || REFUSED.test(text))?.text;

/** Each keeps the cell (0, 0) of a snippet in its place. */
const TRANSFORMS = new Map<string, Orientation | undefined>([
  ["IDENTITY", undefined],
  ["FLIP", "rotate-half"],
  ["FLIPX", "flip-x"],
  ["FLIPY", "flip-y"],
  ["SWAPXY", "transpose"],
  ["SWAPXYFLIP", "anti-transpose"],
  ["RCW", "rotate-right"],
  ["RCCW", "rotate-left"],
]);

function refusal(...words: readonly { readonly text: string }[]): ParseError {
  const spelling = words.map(({ text }) => text).join(" ");
  return new ParseError(say.cannotCarryOut(spelling.length > 60 ? `${spelling.slice(0, 60)}…` : spelling));
}

/**
 * The pattern with its script's pastes made, and taken out of its comments so that they are made only once.
 * @throws ParseError that names any other command that changes cells.
 */
export function carryOut(
  pattern: Pattern,
  commands: readonly ScriptCommand[],
  origin: ScriptOrigin,
): Pattern {
  const refused = commands.find(({ text }) => REFUSED.test(text));
  if (refused) throw refusal(refused);
  const pastes = commands.filter(({ text }) => text === "PASTE");
  if (pastes.length === 0) return pattern;
  if (pastes.length > MAX_PASTES) throw new LimitError(say.tooManyPastes(MAX_PASTES));
  // On other grids and on boards, we do not know where LifeViewer would put the cells.
  const { tiling, shifts, background } = pattern.rule.geometry;
  const isPlain = tiling === "square" && shifts === "any" && background === "dead";
  if (!isPlain || pattern.topology.shape !== "infinite") throw refusal(pastes[0]);

  const pasting = commands.filter(({ text }) => PASTING.test(text));
  const snippets = new Map<string, Pattern>();
  const settings = new Map<string, ScriptCommand>();
  const pieces: { snippet: Pattern; mode: PasteMode }[] = [];
  for (const command of pasting) {
    if (command.text === "RLE") {
      snippets.set(command.args[0]?.text, readSnippet(command, 1, pattern, snippets));
    } else if (command.text === "PASTE") {
      const time = settings.get("PASTET");
      if (time && (hasWord(time, "EVERY") || numbersOf(time).join() !== "0"))
        throw refusal(time, ...time.args);
      const snippet = readSnippet(command, 0, pattern, snippets);
      const mode = readMode(settings.get("PASTEMODE"), pattern);
      pieces.push({ snippet: translate(snippet, origin.corner.x, origin.corner.y), mode });
    } else settings.set(command.text, command);
  }
  // In one store, a paste costs what it covers. `overlay` would copy the whole pattern for each.
  const tree = withScratchStore((adopted) =>
    pack(
      pieces.reduce(
        (under, { snippet, mode }) => paste(under, adopted(snippet.tree), mode),
        adopted(pattern.tree),
      ),
    ),
  );
  return { ...pattern, tree, comments: rewrite(pattern.comments, pasting.flatMap(removalOf)) };
}

/** Reads `name-or-cells [x y] [transform]`, which starts at the argument `first`. */
function readSnippet(
  command: ScriptCommand,
  first: number,
  { rule }: Pattern,
  named: ReadonlyMap<string, Pattern>,
): Pattern {
  const words = command.args.slice(first);
  const position = words.filter(isNumber).map(numberOf);
  const transforms = words.filter(({ text }) => TRANSFORMS.has(text));
  const parts = words.filter((word) => !isNumber(word) && !TRANSFORMS.has(word.text));
  const cells = parts.map(({ text }) => text).join("");
  const isClear =
    [0, 2].includes(position.length) && position.every(Number.isInteger) && transforms.length < 2;
  if (!isClear || !(named.has(cells) || /^[\dbo$.A-Xp-y]+!?$/.test(cells))) {
    throw refusal(command, ...command.args);
  }
  try {
    const snippet =
      named.get(cells) ??
      makePattern(readRuns(new SourceText(cells), rule, RLE_RUNS).cells.finish(), { rule });
    const orientation = TRANSFORMS.get(transforms[0]?.text);
    const [x = 0, y = 0] = position;
    return translate(orientation ? orient(snippet, orientation, makeBounds(0, 0, 1, 1)) : snippet, x, y);
  } catch (error) {
    throw error instanceof LifeError ? refusal(command, ...command.args) : error;
  }
}

function readMode(command: ScriptCommand | undefined, { rule }: Pattern): PasteMode {
  const name = command?.args[0]?.text ?? "OR";
  if (name === "OR" || name === "COPY" || (name === "XOR" && rule.states === 2)) return name;
  throw refusal({ text: "PASTEMODE" }, { text: name });
}

function paste(under: StoredTree, snippet: StoredTree, mode: PasteMode): StoredTree {
  const cleared = mode === "COPY" && treeBounds(snippet);
  return withOverlay(cleared ? withoutRegion(under, cleared) : under, snippet, mode === "XOR" ? "xor" : "or");
}
