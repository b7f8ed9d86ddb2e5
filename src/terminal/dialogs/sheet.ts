import type { Text } from "../../core/language.ts";
import type { KeyHint } from "../hint.ts";
import type { Input } from "../input.ts";
import { say, type Words } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import type { Canvas, StyledLine } from "../screen/canvas.ts";
import type { TextRole } from "../screen/theme.ts";
import { padEnd, widthOf, wrap } from "../screen/width.ts";
import { innerWidth, paintLines, paintWindow, scrollOf, TerminalDialog } from "./dialog.ts";

export function paragraph(text: Words, width: number, role: TextRole = "text"): StyledLine[] {
  return wrap(say(text), width).map((line) => [[line, role]]);
}

/** Labels and their values, in two columns. */
export function facts(
  rows: readonly (readonly [label: Words, value: Words])[],
  width: number,
  role: TextRole = "muted",
): StyledLine[] {
  const indent = Math.max(...rows.map(([label]) => widthOf(say(label)))) + 2;
  return rows.flatMap(([label, value]) =>
    wrap(say(value), Math.max(8, width - indent)).map(
      (line, index): StyledLine => [[padEnd(index === 0 ? say(label) : "", indent), role], [line]],
    ),
  );
}

/** Something to read, which scrolls if it is long. Any other key closes it, and is its result. */
export class Sheet extends TerminalDialog<string> {
  private readonly title: Text;
  private readonly width: number;
  private readonly layOut: (width: number) => readonly StyledLine[];
  private readonly hints: readonly KeyHint[];
  private laidOut: { readonly width: number; readonly lines: readonly StyledLine[] } | undefined;
  private top = 0;
  private page = 1;

  /** `hints` are the keys that the caller acts on. */
  constructor(
    title: Text,
    width: number,
    layOut: (width: number) => readonly StyledLine[],
    hints: readonly KeyHint[] = [],
  ) {
    super();
    this.title = title;
    this.width = width;
    this.layOut = layOut;
    this.hints = hints;
  }

  handle(input: Input): void {
    const scroll = scrollOf(input, this.page);
    this.top += scroll;
    if (scroll !== 0) return;
    if (input.type === "key") this.close(input.key.normalize("NFKC").toLowerCase());
    else if (input.type === "mouse" && input.action === "press") this.close();
  }

  paint(canvas: Canvas): void {
    const width = innerWidth(canvas, this.width);
    if (this.laidOut?.width !== width) this.laidOut = { width, lines: this.layOut(width) };
    const { lines } = this.laidOut;
    const scrolling: KeyHint[] = lines.length + 2 > canvas.height ? [["↑↓", HINTS.scroll]] : [];
    const box = paintWindow(canvas, this.title, { width, height: lines.length }, [
      ...scrolling,
      ["Esc", HINTS.close],
      ...this.hints,
    ]);
    this.page = box.height;
    this.top = Math.max(0, Math.min(this.top, lines.length - box.height));
    paintLines(canvas, box, lines.slice(this.top, this.top + box.height));
  }
}
