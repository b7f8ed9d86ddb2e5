import type { Text } from "../../core/language.ts";
import { type KeyHint, lineOfHint, lineOfHints } from "../hint.ts";
import type { Input } from "../input.ts";
import type { Canvas } from "../screen/canvas.ts";
import { innerWidth, paintLines, paintWindow, TerminalDialog } from "./dialog.ts";
import { paragraph } from "./sheet.ts";

const WIDTH = 60;

/** Asks something that one key answers. Its result is that key. */
export class KeyQuestion extends TerminalDialog<string> {
  private readonly title: Text;
  private readonly text: Text;
  private readonly answers: readonly KeyHint[];

  constructor(title: Text, text: Text, answers: readonly KeyHint[]) {
    super();
    this.title = title;
    this.text = text;
    this.answers = answers;
  }

  handle(input: Input): void {
    const pressed = input.type === "key" && !input.ctrl && input.key.normalize("NFKC").toLowerCase();
    const answer = this.answers.find(([key]) => key === pressed);
    if (answer) this.close(answer[0]);
  }

  paint(canvas: Canvas): void {
    const width = innerWidth(canvas, WIDTH);
    const answers = width < WIDTH ? this.answers.map(lineOfHint) : [lineOfHints(this.answers)];
    const lines = [...paragraph(this.text, width), [], ...answers];
    const box = paintWindow(canvas, this.title, { width, height: lines.length }, []);
    // In a small window the answers matter most.
    paintLines(canvas, box, lines.slice(-box.height));
  }
}
