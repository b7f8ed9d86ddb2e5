import type { Text } from "../../core/language.ts";
import type { KeyHint } from "../hint.ts";
import type { Input } from "../input.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import { MENUS } from "../messages/menus.ts";
import { type Canvas, isInside, type ScreenBox, type StyledLine } from "../screen/canvas.ts";
import { shorten, widthOf } from "../screen/width.ts";
import { paintLines, paintWindow, scrollOf, TerminalDialog } from "./dialog.ts";
import { Field } from "./field.ts";
import { paragraph } from "./sheet.ts";

export interface Choice<Value> {
  readonly label: string;
  /** Shown at the right, more quietly. */
  readonly detail?: string;
  readonly value: Value;
  /** Choosing it types this in place of closing, as a folder does. */
  readonly completion?: string;
}

export interface Picked<Value> {
  readonly value: Value;
  /** What had been typed. */
  readonly text: string;
  /** Whether it was chosen with Tab. */
  readonly alternative: boolean;
}

export interface PickerOptions<Value> {
  readonly title: Text;
  readonly placeholder: Text;
  /** What Enter does, and what Tab does if that is something else. */
  readonly action: Text;
  readonly alternative?: Text;
  readonly text?: string;
  /** Why the last choice would not do. */
  readonly problem?: Text;
  readonly note?: Text;
  readonly size?: { readonly width: number; readonly height: number };
  choices(text: string): readonly Choice<Value>[];
  /** Paints the chosen one beside the list, when there is room. */
  preview?(canvas: Canvas, box: ScreenBox, value: Value): void;
}

const SIZE = { width: 60, height: 14 };
const NARROWEST_WITH_PREVIEW = 56;

/** Text as it is compared in a search, where case and full-width letters make no difference. */
export const fold = (text: string): string => text.normalize("NFKC").toLowerCase().trim();

/** A list to choose from, narrowed by typing. */
export class Picker<Value> extends TerminalDialog<Picked<Value>> {
  private readonly options: PickerOptions<Value>;
  private readonly field: Field;
  private choices: readonly Choice<Value>[];
  private problem: Text | undefined;
  private chosen = 0;
  private top = 0;
  private list: ScreenBox = { left: 0, top: 0, width: 0, height: 1 };

  constructor(options: PickerOptions<Value>) {
    super();
    this.options = options;
    this.problem = options.problem;
    this.field = new Field(options.text);
    this.choices = options.choices(this.field.text);
  }

  handle(input: Input): void {
    const typed = this.field.text;
    const scroll = scrollOf(input, this.list.height);
    if (scroll) this.chosen = Math.max(0, Math.min(this.chosen + scroll, this.choices.length - 1));
    else if (input.type === "key" && (input.key === "Enter" || input.key === "Tab"))
      this.pick(input.key === "Tab");
    else if (input.type !== "mouse") this.field.handle(input);
    else if (input.action === "press" && isInside(this.list, input.column, input.row))
      this.click(this.top + input.row - this.list.top);
    if (this.field.text === typed) return;
    this.choices = this.options.choices(this.field.text);
    this.chosen = 0;
    this.problem = undefined;
  }

  /** With a preview, the first click shows a choice and the second takes it. */
  private click(index: number): void {
    if (index >= this.choices.length) return;
    const isTaken = index === this.chosen || !this.options.preview;
    this.chosen = index;
    if (isTaken) this.pick(false);
  }

  private pick(alternative: boolean): void {
    const choice = this.choices[this.chosen];
    if (choice?.completion !== undefined) this.field.text = choice.completion;
    else if (choice) this.close({ value: choice.value, text: this.field.text, alternative });
  }

  paint(canvas: Canvas): void {
    const { title, placeholder, action, alternative, note, size = SIZE, preview } = this.options;
    const tab: KeyHint[] = alternative ? [["Tab", alternative]] : [];
    const box = paintWindow(canvas, title, size, [
      ["Enter", action],
      ...tab,
      ["↑↓", HINTS.choose],
      ["Esc", HINTS.cancel],
    ]);
    const hasPreview = preview && box.width >= NARROWEST_WITH_PREVIEW;
    const width = hasPreview ? Math.min(40, Math.floor(box.width * 0.45)) : box.width;
    const remark = this.problem ?? note;
    const remarks = remark ? paragraph(remark, width, this.problem ? "bad" : "accent") : [];
    const above = 1 + remarks.length + (box.height > 6 ? 1 : 0);
    paintLines(canvas, { ...box, width }, [[], ...remarks]);
    this.field.paint(canvas, box.left, box.top, width, say(placeholder));
    this.list = { left: box.left, top: box.top + above, width, height: Math.max(0, box.height - above) };
    this.paintList(canvas);
    const choice = this.choices[this.chosen];
    if (hasPreview) {
      canvas.fill({ ...box, left: box.left + width + 1, width: 1 }, "│", canvas.theme.of("faint"));
      if (choice)
        preview(canvas, { ...box, left: box.left + width + 3, width: box.width - width - 3 }, choice.value);
    }
  }

  private paintList(canvas: Canvas): void {
    const { left, top, width, height } = this.list;
    if (this.choices.length === 0)
      paintLines(canvas, this.list, [[[`  ${say(MENUS.nothingFound)}`, "muted"]]]);
    this.top = Math.max(0, Math.min(this.top, this.chosen), this.chosen - height + 1);
    const visible = this.choices.slice(this.top, this.top + height);
    for (const [offset, { label, detail = "" }] of visible.entries()) {
      const onBar = this.top + offset === this.chosen;
      const row = top + offset;
      canvas.fill({ left, top: row, width, height: 1 }, " ", canvas.theme.of("text", onBar));
      const line: StyledLine = onBar
        ? [
            ["► ", "key"],
            [label, "strong"],
          ]
        : [[`  ${label}`]];
      const end = canvas.line(left, row, line, { room: width, onBar });
      const room = left + width - end - 3;
      const shown = room >= Math.min(12, widthOf(detail)) ? shorten(detail, room) : "";
      canvas.line(left + width - widthOf(shown) - 1, row, [[shown, "muted"]], { onBar });
    }
  }
}
