import type { Text } from "../../core/language.ts";
import type { Input } from "../input.ts";
import { HINTS } from "../messages/bars.ts";
import type { Canvas } from "../screen/canvas.ts";
import { innerWidth, paintLines, paintWindow, TerminalDialog } from "./dialog.ts";
import { Field } from "./field.ts";
import { paragraph } from "./sheet.ts";

const WIDTH = 60;

export interface PromptOptions {
  readonly title: Text;
  readonly help: Text;
  readonly text?: string;
  /** Why the last answer would not do. */
  readonly problem?: Text;
}

/** Asks for a line of text. */
export class Prompt extends TerminalDialog<string> {
  private readonly options: PromptOptions;
  private readonly field: Field;

  constructor(options: PromptOptions) {
    super();
    this.options = options;
    this.field = new Field(options.text);
  }

  handle(input: Input): void {
    if (input.type !== "key" || input.key !== "Enter") this.field.handle(input);
    else if (this.field.text.trim() !== "") this.close(this.field.text.trim());
  }

  paint(canvas: Canvas): void {
    const { title, help, problem } = this.options;
    const lines = paragraph(problem ?? help, innerWidth(canvas, WIDTH), problem ? "bad" : "muted");
    const box = paintWindow(canvas, title, { width: WIDTH, height: lines.length + 2 }, [
      ["Enter", HINTS.apply],
      ["Esc", HINTS.cancel],
    ]);
    paintLines(canvas, box, [[], [], ...lines]);
    this.field.paint(canvas, box.left, box.top, box.width);
  }
}
