/** The title above the board, and the status below it. */

import type { Position } from "../core/bounds.ts";
import type { Text } from "../core/language.ts";
import { grouped } from "../core/numbers.ts";
import type { Finding } from "../editor/queries.ts";
import { SPEEDS } from "../editor/speeds.ts";
import type { Status } from "../editor/status.ts";
import { briefName } from "../rules/names.ts";
import { formatTopology } from "../rules/spell.ts";
import { SCALES } from "./camera.ts";
import { say } from "./locale.ts";
import { BARS } from "./messages/bars.ts";
import { type Canvas, lineWidth, type ScreenBox, type StyledLine, type TextSpan } from "./screen/canvas.ts";
import { shorten, widthOf } from "./screen/width.ts";

const SPARKS = "▁▂▃▅▆▇";
const NOT_KEPT = "·";
const SPARKLINE = { least: 6, most: 24 };
const LONGEST_RULE = 28;
/** In a narrower title, the selection's corner would crowd out the position of the cursor. */
const WIDE_TITLE = 100;

/** The rows of the screen. In a small window the title goes first, then the footer; -1 is a row that is not shown. */
export function layOut(
  width: number,
  height: number,
): { title: number; board: ScreenBox; status: number; footer: number } {
  const top = height >= 8 ? 1 : 0;
  const below = height >= 5 ? 2 : 1;
  return {
    title: top - 1,
    board: { left: 0, top, width, height: Math.max(1, height - top - below) },
    status: height - below,
    footer: below === 2 ? height - 1 : -1,
  };
}

/** Exact while it is short enough to read. */
export function figure(count: bigint | number): string {
  const digits = String(count).replace("-", "");
  if (digits.length <= 16) return grouped(count);
  return `${count < 0 ? "-" : ""}${digits[0]}.${digits.slice(1, 5)}e${digits.length - 1}`;
}

/** The population along the whole timeline. What lies ahead, after going back, is faint. */
function sparkline(
  { timeline, generation }: Pick<Status, "timeline" | "generation">,
  width: number,
): StyledLine {
  const { populations, start, end } = timeline;
  const count = Math.min(width, populations.length, Number(end - start) + 1);
  const samples = Array.from(
    { length: count },
    (_, index) => populations[Math.round((index * (populations.length - 1)) / Math.max(1, count - 1))],
  );
  const known = samples.filter((sample) => sample !== null);
  const least = Math.min(...known);
  const range = Math.max(...known) - least || 1;
  const sparks = samples
    .map((sample) =>
      sample === null ? NOT_KEPT : SPARKS[Math.round(((sample - least) / range) * (SPARKS.length - 1))],
    )
    .join("");
  const past =
    end > start ? 1 + Math.round((Number(generation - start) / Number(end - start)) * (count - 1)) : count;
  return [
    [sparks.slice(0, past), "accent"],
    [sparks.slice(past).padEnd(width - Math.min(past, count), SPARKS[0]), "faint"],
  ];
}

function newsOf({ problem, verdict }: Status): TextSpan | undefined {
  if (problem) return [say(problem), "bad"];
  return verdict ? [say(verdict), "good"] : undefined;
}

export function paintStatus(canvas: Canvas, row: number, status: Status): void {
  const isRunning = status.playing || status.jump !== null;
  const labelled = (label: Text, count: bigint): StyledLine => [
    [`${say(label)} `, "muted"],
    [figure(count), "strong"],
    ["  "],
  ];
  const counts: StyledLine = [
    isRunning ? [" ► ", "good"] : [" ‖ ", "muted"],
    ...labelled(BARS.generation, status.generation),
    ...labelled(BARS.population, status.population),
  ];
  const rule: TextSpan = [
    shorten(say(briefName(status.rule)) + formatTopology(status.topology), LONGEST_RULE),
  ];
  const news = newsOf(status);
  const right: StyledLine = news ? [news, ["  "], rule] : [rule];
  const spare = canvas.width - lineWidth(counts) - lineWidth(right) - 3;
  const graph =
    canvas.width < 50
      ? []
      : sparkline(status, Math.max(SPARKLINE.least, Math.min(SPARKLINE.most, canvas.width >> 3, spare)));

  canvas.fill({ left: 0, top: row, width: canvas.width, height: 1 }, " ", canvas.theme.of("text", true));
  const used = canvas.line(0, row, [...counts, ...graph], { onBar: true }) + (graph.length > 0 ? 2 : 0);
  const ruleAt = Math.max(used, canvas.width - lineWidth([rule]) - 1);
  canvas.line(ruleAt, row, [rule], { onBar: true });
  if (news) {
    const left = Math.max(used, ruleAt - 2 - lineWidth([news]));
    canvas.line(left, row, [news], { onBar: true, room: ruleAt - 1 - left });
  }
}

export interface Heading {
  readonly status: Status;
  /** For a pattern with no name of its own. */
  readonly fileName: string | undefined;
  readonly scale: number;
  readonly following: boolean;
  /** The cell under the cursor or the mouse, and the object there. */
  readonly pointed: Position | undefined;
  readonly finding: Finding | null;
}

/** Cells are two columns wide at 1:1. */
function zoomOf(scale: number): string {
  const power = Math.log2(scale / SCALES.block);
  return power >= 0 ? `${2 ** power}:1` : power > -14 ? `1:${2 ** -power}` : `1:2^${-power}`;
}

export function paintTitle(canvas: Canvas, row: number, heading: Heading): void {
  const { status, fileName, scale, following, pointed, finding } = heading;
  const area = status.floating ?? status.selection;
  const spell = ({ x, y }: Position) => `(${figure(x)}, ${figure(y)})`;
  const corner = area && canvas.width >= WIDE_TITLE ? ` @ ${spell(area)}` : "";
  const facts = [
    pointed && spell(pointed),
    area && `${figure(area.width)}×${figure(area.height)}${corner}`,
    following && say(BARS.following),
    zoomOf(scale),
    say(SPEEDS[status.speed].label),
  ].filter(Boolean);
  const note = !finding && status.note && ` ${say(status.note.text)}`;
  // The facts may take half of the row, or what a note leaves. If they need more, the first ones are left out.
  const share = note ? canvas.width - widthOf(note) - 1 : canvas.width >> 1;
  while (facts.length > 0 && widthOf(facts.join("  ")) + 2 > share) facts.shift();
  const right: StyledLine = [[`${facts.join("  ")} `, "muted"]];
  const room = canvas.width - lineWidth(right) - 1;
  const name = shorten(status.name ?? fileName ?? say(BARS.untitled), room - 3);
  const left: StyledLine = finding
    ? [[" › ", "accent"], [say(finding.title), "key"], [finding.summary ? `  ${say(finding.summary)}` : ""]]
    : [
        [` ${name}`, "strong"],
        [status.unsaved ? " •" : "", "key"],
        [status.author ? `  ${status.author}` : "", "muted"],
      ];
  canvas.line(0, row, note ? [[note, "key"]] : left, { room });
  canvas.line(room + 1, row, right);
}
