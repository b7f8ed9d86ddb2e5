import type { Credits } from "../../editor/history/moment.ts";
import type { Input } from "../input.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import { CREDITS, INFO } from "../messages/menus.ts";
import type { Canvas } from "../screen/canvas.ts";
import { widthOf } from "../screen/width.ts";
import { paintWindow, scrollOf, TerminalDialog } from "./dialog.ts";
import { Field } from "./field.ts";

const WIDTH = 72;

/** The labels of the first rows. Each row after them is a further line of comments. */
const LABELS = [INFO.name, INFO.author, INFO.comments];

/** Edits a pattern's name, author and comments, a line to each row. The last row is empty, to add a comment in. */
export class CreditsForm extends TerminalDialog<Credits> {
  private readonly rows: string[];
  private at = 0;
  private field: Field;

  constructor({ name = "", author = "", comments }: Credits) {
    super();
    this.rows = [name, author, ...comments, ""];
    this.field = new Field(name);
  }

  handle(input: Input): void {
    const key = input.type === "key" ? input : undefined;
    const move = key?.key === "Tab" ? (key.shift ? -1 : 1) : scrollOf(input, LABELS.length);
    if (key?.key === "Enter") this.apply();
    else if (move !== 0) this.moveTo(this.at + move);
    else {
      this.field.handle(input);
      this.rows[this.at] = this.field.text;
      if (this.rows.at(-1) !== "") this.rows.push("");
    }
  }

  paint(canvas: Canvas): void {
    const box = paintWindow(canvas, CREDITS.title, { width: WIDTH, height: this.rows.length }, [
      ["Enter", HINTS.apply],
      ["↑↓", HINTS.choose],
      ["Ctrl+U", HINTS.erase],
      ["Esc", HINTS.cancel],
    ]);
    const labels = LABELS.map((label) => say(label));
    const indent = Math.max(...labels.map(widthOf)) + 1;
    const [left, room] = [box.left + indent, box.width - indent];
    const first = Math.max(0, this.at + 1 - box.height);
    for (const [offset, text] of this.rows.slice(first, first + box.height).entries()) {
      const [index, row] = [first + offset, box.top + offset];
      canvas.line(box.left, row, [[labels[index] ?? "", "muted"]], { room: box.width });
      if (index === this.at) this.field.paint(canvas, left, row, room);
      else canvas.line(left, row, [[`  ${text.slice(0, WIDTH)}`]], { room });
    }
  }

  private moveTo(index: number): void {
    this.at = Math.max(0, Math.min(index, this.rows.length - 1));
    // Typing replaces a name or an author, but adds to a comment.
    this.field = new Field(this.rows[this.at], this.at < LABELS.length - 1);
  }

  private apply(): void {
    const [name, author, ...comments] = this.rows;
    this.close({ name, author, comments });
  }
}
