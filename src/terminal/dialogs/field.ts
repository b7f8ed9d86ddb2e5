import type { Input, Key, Paste } from "../input.ts";
import type { Canvas } from "../screen/canvas.ts";
import { countFitting, glyphsOf } from "../screen/width.ts";

const LONGEST_PASTE = 1000;

/** What an input adds to a field: a typed character, the first line of a paste, or nothing. */
function textOf(input: Key | Paste): string {
  if (input.type === "paste") return input.text.slice(0, LONGEST_PASTE).trim().split("\n")[0];
  return [...input.key].length === 1 && !input.ctrl && !input.alt ? input.key : "";
}

/** One line of text being typed, with the shell's keys. The text that it starts with is replaced by typing. */
export class Field {
  private before: string[] = [];
  private after: string[] = [];
  private isSuggestion: boolean;

  constructor(text = "", isSuggestion = true) {
    this.text = text;
    this.isSuggestion = isSuggestion && text !== "";
  }

  get text(): string {
    return [...this.before, ...this.after].join("");
  }

  set text(text: string) {
    [this.before, this.after, this.isSuggestion] = [[...text], [], false];
  }

  handle(input: Input): void {
    if (input.type === "mouse") return;
    const typed = textOf(input);
    if (typed && this.isSuggestion) this.text = "";
    this.isSuggestion = false;
    this.before.push(...typed);
    if (input.type === "key" && !typed) this.edit(input.ctrl ? `Ctrl+${input.key}` : input.key);
  }

  private edit(key: string): void {
    const [before, after] = [this.before, this.after];
    if (key === "Backspace") before.pop();
    else if (key === "Delete") after.shift();
    else if (key === "ArrowLeft") after.unshift(...before.splice(-1));
    else if (key === "ArrowRight") before.push(...after.splice(0, 1));
    else if (key === "Home" || key === "Ctrl+a") after.unshift(...before.splice(0));
    else if (key === "End" || key === "Ctrl+e") before.push(...after.splice(0));
    else if (key === "Ctrl+u") before.length = 0;
    else if (key === "Ctrl+k") after.length = 0;
    else if (key === "Ctrl+w") this.before = [...before.join("").replace(/[^\s/]*[\s/]*$/, "")];
  }

  paint(canvas: Canvas, left: number, row: number, width: number, placeholder = ""): void {
    const { theme } = canvas;
    const start = canvas.text(left, row, "› ", theme.of("key"), width);
    // What is too long scrolls off to the left.
    const glyphs = glyphsOf(this.before.join(""));
    const shown = glyphs.slice(glyphs.length - countFitting(glyphs.toReversed(), width - 3)).join("");
    const column = canvas.text(start, row, shown, theme.style({ inverse: this.isSuggestion }));
    const [rest, role] =
      this.text === "" ? ([placeholder, "muted"] as const) : ([this.after.join(""), "text"] as const);
    canvas.text(column, row, rest, theme.of(role), left + width - column);
    canvas.caret = { column, row };
  }
}
