/** What things are: one object, the whole pattern, and the census of the board. */
import type { Position } from "../../core/bounds.ts";
import type { BoardCensusRow, Finding } from "../../editor/queries.ts";
import { figure } from "../bars.ts";
import { fold, Picker } from "../dialogs/picker.ts";
import { facts, paragraph, Sheet } from "../dialogs/sheet.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import { MENUS, NOTICES } from "../messages/menus.ts";
import type { TerminalPlayer } from "../player.ts";
import type { StyledLine } from "../screen/canvas.ts";
import { askPatiently } from "./flows.ts";

const WIDTH = 60;

function showFinding(
  player: TerminalPlayer,
  finding: Finding,
  more: (width: number) => StyledLine[] = () => [],
): Promise<unknown> {
  const rows = finding.facts.map(({ label, value }) => [label, value] as const);
  return player.show(
    new Sheet(finding.title, WIDTH, (width) => [
      ...(finding.summary ? [...paragraph(finding.summary, width, "accent"), []] : []),
      ...facts(rows, width),
      ...more(width),
    ]),
  );
}

/** The object at a cell, if there is one, and why the cell will live or die. */
export async function showObject(player: TerminalPlayer, at: Position): Promise<void> {
  const { editor } = player;
  const [finding, { title, text }] = await player.track(
    Promise.all([editor.ask({ type: "object", at }), editor.ask({ type: "explain", at })]),
  );
  if (finding)
    await showFinding(player, finding, (width) => [[], [[say(title), "strong"]], ...paragraph(text, width)]);
  else await player.show(new Sheet(title, WIDTH, (width) => paragraph(text, width)));
}

export async function showIdentity(player: TerminalPlayer): Promise<void> {
  const finding = await askPatiently(player, MENUS.identify, { type: "identify", part: "selection" });
  // A stamp or a census leaves a selection behind, which is easily forgotten.
  const scope = (width: number): StyledLine[] =>
    player.status.selection ? [[], ...paragraph(MENUS.ofSelection, width, "muted")] : [];
  if (finding) await showFinding(player, finding, scope);
}

export async function showCensus(player: TerminalPlayer): Promise<void> {
  // The places are those of one generation.
  await player.request({ type: "pause" });
  const census = await askPatiently(player, MENUS.census, { type: "census", part: "all" });
  if (!census) return;
  if (census.rows.length === 0) return player.notify(census.note ?? NOTICES.noObjects, "accent");
  const digits = figure(census.rows[0].count).length;
  const choices = census.rows.map((row) => ({
    label: `${figure(row.count).padStart(digits)}  ${say(row.title)}`,
    detail: row.apgcode,
    value: row,
  }));
  const picked = await player.show(
    new Picker<BoardCensusRow>({
      title: MENUS.censusAt(figure(census.generation)),
      placeholder: MENUS.searchObjects,
      action: HINTS.find,
      note: census.note ?? undefined,
      size: { width: WIDTH, height: Math.max(7, choices.length + (census.note ? 4 : 2)) },
      choices: (text) =>
        choices.filter(({ label, detail }) => fold(`${label} ${detail}`).includes(fold(text))),
    }),
  );
  if (picked) visit(player, picked.value);
}

/** Selects one of a row's objects: the one after that which is selected, so that asking again goes on to the next. */
function visit(player: TerminalPlayer, { places, title, count }: BoardCensusRow): void {
  const { selection } = player.status;
  const index = (places.findIndex(({ x, y }) => x === selection?.x && y === selection.y) + 1) % places.length;
  player.send({ type: "select", bounds: places[index] });
  player.camera.following = false;
  player.camera.fitTo(places[index]);
  player.notify(NOTICES.found(title, index + 1, count));
}
