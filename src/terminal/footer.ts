/** The bottom line: the keys that matter just now. Each can be clicked. */
import type { Status } from "../editor/status.ts";
import { figure } from "./bars.ts";
import { HINT_GAP, type KeyHint, lineOfHint, lineOfHints } from "./hint.ts";
import type { Key } from "./input.ts";
import { say } from "./locale.ts";
import { BARS, HINTS } from "./messages/bars.ts";
import { type Canvas, lineWidth, type StyledLine } from "./screen/canvas.ts";
import type { Tools } from "./tools.ts";

const JUMP_BAR = 16;

/** The hints that name one key by something other than its own character. */
const NAMED_KEYS: Readonly<Record<string, string>> = {
  Enter: "Enter",
  Space: " ",
  Tab: "Tab",
  Esc: "Escape",
  Del: "Delete",
};

/** How far a long jump has come. */
export function lineOfJump({ target, fraction }: NonNullable<Status["jump"]>): StyledLine {
  const done = Math.floor(fraction * JUMP_BAR);
  return [
    ...lineOfHint(["Esc", HINTS.stop]),
    [`  ${"█".repeat(done)}`, "accent"],
    ["░".repeat(JUMP_BAR - done), "faint"],
    [` ${Math.floor(fraction * 100)}%  ${say(BARS.jumping(figure(target)))}`],
  ];
}

/** The keys for what the session's note offers. */
export function offersOf({ note, floating }: Status): KeyHint[] {
  if (!note || floating) return [];
  return note.offers.map(({ action, label }) => [action === "dropLaterEdits" ? "D" : "R", label]);
}

/** The most useful first. The last is kept even when others must go. */
export function hintsFor({ floating, selection, playing, rule }: Status, tools: Tools): KeyHint[] {
  const play: KeyHint = ["Enter", playing ? HINTS.pause : HINTS.play];
  const move: KeyHint = ["←↑↓→", HINTS.move];
  const keys: KeyHint = ["?", HINTS.keys];
  const done: KeyHint = ["Esc", HINTS.done];
  const turn: KeyHint[] = [
    [">", HINTS.rotate],
    ["x", HINTS.flip],
  ];
  if (floating)
    return [["Enter", HINTS.place], move, ...turn, [".", HINTS.advance], ["Esc", HINTS.cancel], keys];
  if (tools.isSelecting)
    return [["←↑↓→", HINTS.stretch], ["Space", HINTS.done], ["c", HINTS.copy], ["Del", HINTS.erase], keys];
  if (selection)
    return [
      play,
      ["k", HINTS.deselect],
      ["c", HINTS.copy],
      ["Del", HINTS.erase],
      ...turn,
      ["v", HINTS.paste],
      ["%", HINTS.fill],
      keys,
    ];
  if (!tools.cursor) {
    return [
      play,
      ["Space", HINTS.step],
      ["/", HINTS.patterns],
      ["d", HINTS.draw],
      ["q", HINTS.quit],
      ["b", HINTS.back],
      ["+ -", HINTS.speed],
      ["[ ]", HINTS.zoom],
      ["f", HINTS.fit],
      ["w", HINTS.save],
      keys,
    ];
  }
  const states: KeyHint[] = tools.tool === "draw" && rule.states > 2 ? [["0", HINTS.state(tools.state)]] : [];
  const use = { draw: HINTS.toggle, select: HINTS.corner, inspect: HINTS.details }[tools.tool];
  return [move, ["Space", use], ...states, done, play, ["Tab", HINTS.step], ["z", HINTS.undo], keys];
}

export class Footer {
  private row = -1;
  private buttons: { readonly from: number; readonly to: number; readonly key: string }[] = [];

  paint(canvas: Canvas, row: number, hints: readonly KeyHint[]): void {
    const shown = [...hints];
    while (shown.length > 1 && lineWidth(lineOfHints(shown)) >= canvas.width) shown.splice(-2, 1);
    this.row = row;
    let to = 1 - HINT_GAP;
    this.buttons = shown.map((hint) => {
      const from = to + HINT_GAP;
      to = canvas.line(from, row, lineOfHint(hint));
      return { from, to, key: NAMED_KEYS[hint[0]] ?? (hint[0].length === 1 ? hint[0] : "") };
    });
  }

  /** Forgets the buttons, for when something else is painted in their place. */
  hide(): void {
    this.buttons = [];
  }

  /** The key that a click stands for. */
  keyAt(column: number, row: number): Key | undefined {
    const key = this.buttons.find(({ from, to }) => row === this.row && column >= from && column < to)?.key;
    return key ? { type: "key", key } : undefined;
  }
}
