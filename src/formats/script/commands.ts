/** LifeViewer's scripts, the commands between `[[` and `]]` in a pattern's comments, as words that can be rewritten. */

/** It knows where it lies in the comments, once those are joined by line breaks. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A command's name, as a word, and its arguments. A caption is a command whose name is a string. */
export interface ScriptCommand extends Word {
  readonly args: readonly Word[];
}

/** Text to put in the place of a word. */
export type Rewrite = Word;

/** A string ends at the first quote before a space, so quotes within it mostly need no escape. */
const STRING_END = /\\.|"(?!\S)/gs;

/** Several times the words of Golly's oscillator stamp collection, which has over 1,500 labels. */
export const MAX_SCRIPT_WORDS = 50_000;

/** Undefined if there are too many. */
function listWords(comments: readonly string[]): Word[] | undefined {
  const words: Word[] = [];
  if (!comments.some((line) => line.includes("[["))) return words;
  const text = comments.join("\n");
  const word = /\S+/g;
  let isInScript = false;
  for (let match = word.exec(text); match; match = word.exec(text)) {
    const { 0: found, index: start } = match;
    if (found === "[[" || found === "]]") isInScript = found === "[[";
    else if (isInScript) {
      if (words.length === MAX_SCRIPT_WORDS) return undefined;
      if (found[0] === '"') word.lastIndex = endOfString(text, start);
      words.push({ text: text.slice(start, word.lastIndex), start, end: word.lastIndex });
    }
  }
  return words;
}

export const isScriptTooLong = (comments: readonly string[]): boolean => !listWords(comments);

function endOfString(text: string, start: number): number {
  STRING_END.lastIndex = start + 1;
  for (let match = STRING_END.exec(text); match; match = STRING_END.exec(text)) {
    if (match[0] === '"') return STRING_END.lastIndex;
  }
  return text.length;
}

const NUMBER = /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)(\/(?=[\d.]*[1-9])\d{1,15}(\.\d*)?)?$/;
const MODIFIER = /^(FIXED|OFF|INITIAL|EVERY|IDENTITY|FLIP[XY]?|SWAPXY(FLIP)?|RC?CW)$/;
const MORE_CELLS = /^(?=.*[bo$!])[\dbo$.A-X]*!?$/;

/** How many of the words after a command are its own, whatever they look like. */
const FREE_WORDS = new Map([
  ..."THEME LINEAR BEZIER LABELALIGN PASTE PASTEMODE TITLE".split(" ").map((name) => [name, 1] as const),
  ..."COLOR COLOUR RLE".split(" ").map((name) => [name, 2] as const),
]);

export const isString = ({ text }: Word): boolean => text[0] === '"';

export const isNumber = ({ text }: Word): boolean => NUMBER.test(text);

function belongsTo({ text: name, args }: ScriptCommand, word: Word): boolean {
  if (args.length < (FREE_WORDS.get(name) ?? 0) || isNumber(word) || MODIFIER.test(word.text)) return true;
  const last = args.at(-1);
  if (name === "PASTE" || name === "RLE") return !last?.text.endsWith("!") && MORE_CELLS.test(word.text);
  return name === "LABEL" && isString(word) && !(last && isString(last));
}

/**
 * The commands of all the blocks, in order. One that we do not know takes the numbers after it.
 * A script that is too long has none, and is kept as plain comments.
 */
export function listCommands(comments: readonly string[]): ScriptCommand[] {
  const commands: (Word & { args: Word[] })[] = [];
  for (const word of listWords(comments) ?? []) {
    const last = commands.at(-1);
    if (last && belongsTo(last, word)) last.args.push(word);
    else commands.push({ ...word, args: [] });
  }
  return commands;
}

export function numberOf({ text }: Word): number {
  const [above, below = "1"] = text.split("/");
  return Number(above) / Number(below);
}

export const numbersOf = ({ args }: ScriptCommand): number[] => args.filter(isNumber).map(numberOf);

export const hasWord = ({ args }: ScriptCommand, word: string): boolean =>
  args.some(({ text }) => text === word);

/** A script writes a zoom of 1/n as -n. */
export const zoomOf = (written: number): number => (written < 0 ? -1 / written : written || 1);

export const spellZoom = (zoom: number): string => spellNumber(zoom < 1 ? -1 / zoom : zoom);

export const spellNumber = (value: number): string => String(Number(value.toFixed(4)));

/** A speed has to be exact, or a label would fall behind its spaceship. */
export function spellFraction(value: number): string {
  for (let below = 1; below <= 10_000; below++) {
    const above = Math.round(value * below);
    if (above / below === value) return below === 1 ? String(above) : `${above}/${below}`;
  }
  return value.toFixed(12);
}

/** What a string says. A line of the comments that ends within it counts as a space. */
export const textOf = ({ text }: Word): string =>
  text
    .replace(/^"|"$/g, "")
    .replace(/\s+/g, " ")
    .replace(/\\([n"\\])/g, (_, letter) => (letter === "n" ? "\n" : letter));

export const spellText = (text: string): string =>
  `"${text.replace(/["\\]/g, "\\$&").replace(/\r\n?|\n/g, "\\n")}"`;

/** The rewrites that take a command out. */
export const removalOf = (command: ScriptCommand): Rewrite[] =>
  [command, ...command.args].map(({ start, end }) => ({ start, end, text: "" }));

/** The comments with some words replaced. A line that is left with no commands is dropped. */
export function rewrite(comments: readonly string[], rewrites: readonly Rewrite[]): readonly string[] {
  if (rewrites.length === 0) return comments;
  const text = comments.join("\n");
  let [result, at] = ["", 0];
  for (const { start, end, text: replacement } of rewrites.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, start) + replacement;
    at = replacement === "" && text[end] === " " ? end + 1 : end;
  }
  return (result + text.slice(at)).split("\n").filter((line) => !/^\s*\[\[\s+\]\]\s*$/.test(line));
}
