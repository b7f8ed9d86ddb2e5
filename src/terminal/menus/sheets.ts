/** Things to read: the keys, and what the pattern says of itself. */
import { grouped } from "../../core/numbers.ts";
import { keySheet } from "../../editor/keys.ts";
import { ruleTitle } from "../../rules/names.ts";
import { formatRule } from "../../rules/spell.ts";
import { figure } from "../bars.ts";
import { CreditsForm } from "../dialogs/credits-form.ts";
import { facts, paragraph, Sheet } from "../dialogs/sheet.ts";
import { say } from "../locale.ts";
import { CREDITS, INFO, MENUS, TERMINAL_KEYS } from "../messages/menus.ts";
import type { TerminalPlayer } from "../player.ts";
import { lineWidth, type StyledLine } from "../screen/canvas.ts";

const COLUMN_WIDTH = 36;
const COLUMN_GAP = 2;
const MOST_COLUMNS = 4;

/** Enough of a pattern's comments to read. A file may hold megabytes of them. */
const MOST_COMMENT_CHARACTERS = 100_000;

/** A letter is shown as it is typed: `z` and `Z`, not Z and Shift+Z. */
function spell(key: string): string {
  const short = key.replace("Escape", "Esc").replace("Delete", "Del");
  return /^[A-Z]$/.test(short) ? short.toLowerCase() : short.replace(/^Shift\+([A-Z])$/, "$1");
}

/** The best-known key of an action, and any others that are one character. */
const spellKeys = (keys: readonly string[]): string =>
  keys
    .map(spell)
    .filter((key, index) => index === 0 || key.length === 1)
    .join(" ");

function keyGroups(width: number): StyledLine[][] {
  const editorGroups = keySheet("terminal").map(({ title, rows }) => ({
    title,
    rows: rows.map(({ keys, text }) => [spellKeys(keys), text] as const),
  }));
  return [...editorGroups, ...TERMINAL_KEYS].map(({ title, rows }) => [
    [[say(title), "strong"]],
    ...facts(rows, width, "key"),
    [],
  ]);
}

/** Sets the groups side by side, each in the column that is shortest so far. */
function keyLines(width: number): StyledLine[] {
  const count = Math.max(1, Math.floor((width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)));
  const pitch = Math.floor((width + COLUMN_GAP) / count);
  const columns: StyledLine[][] = Array.from({ length: count }, () => []);
  for (const group of keyGroups(pitch - COLUMN_GAP)) {
    columns
      .reduce((shortest, column) => (column.length < shortest.length ? column : shortest))
      .push(...group);
  }
  const padded = (line: StyledLine = []): StyledLine => [
    ...line,
    [" ".repeat(Math.max(0, pitch - COLUMN_GAP - lineWidth(line)))],
  ];
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) - 1 }, (_, row) =>
    columns.flatMap(
      (column, index): StyledLine => [[index > 0 ? " ".repeat(COLUMN_GAP) : ""], ...padded(column[row])],
    ),
  );
}

export function showKeys(player: TerminalPlayer): Promise<unknown> {
  return player.show(new Sheet(MENUS.keys, MOST_COLUMNS * (COLUMN_WIDTH + COLUMN_GAP) + 8, keyLines));
}

export async function showInfo(player: TerminalPlayer): Promise<void> {
  const { name, author, comments, rule, topology, generation, population, bounds, verdict } = player.status;
  const title = ruleTitle(rule);
  const rows = (
    [
      [INFO.name, name],
      [INFO.author, author],
      [INFO.file, player.path],
      [INFO.rule, formatRule(rule, topology) + (title ? ` (${say(title)})` : "")],
      [INFO.generation, grouped(generation)],
      [INFO.population, grouped(population)],
      [INFO.size, bounds && `${figure(bounds.width)}×${figure(bounds.height)}`],
      [INFO.fate, verdict && say(verdict)],
    ] as const
  ).flatMap(([label, value]) => (value ? [[label, value.slice(0, MOST_COMMENT_CHARACTERS)] as const] : []));
  const prose =
    comments.length > 0 ? ["", ...comments].join("\n").slice(0, MOST_COMMENT_CHARACTERS).split("\n") : [];
  const layOut = (width: number) => [
    ...facts(rows, width),
    ...prose.flatMap((line) => paragraph(line, width)),
  ];
  if ((await player.show(new Sheet(MENUS.info, 72, layOut, [["e", CREDITS.edit]]))) !== "e") return;
  const credits = await player.show(new CreditsForm({ name, author, comments }));
  if (credits) await player.request({ type: "setCredits", ...credits });
}
