/** The pattern that greets a newcomer, and the guide that is sketched beside it. */

import { computed, effect, signal } from "@preact/signals";
import { GOSPER_GUN, GOSPER_GUN_ROWS } from "../../catalogue/first.ts";
import { makeBounds } from "../../core/bounds.ts";
import type { Text } from "../../core/language.ts";
import type { Source } from "../../editor/commands.ts";
import type { Status } from "../../editor/status.ts";
import type { Sketch } from "../board/drawing.ts";
import { SHELL } from "../messages/shell.ts";
import { isLabelling } from "./labels.ts";
import { t } from "./language.ts";
import { panel } from "./layout.ts";
import { coarsePointer } from "./preferences.ts";
import { status } from "./session.ts";
import { tool } from "./tools.ts";
import { fitBounds } from "./view.ts";

/** The gliders that Play will send, fainter as they go. */
const BY_MOUSE = {
  pattern: { ...GOSPER_GUN, rows: GOSPER_GUN_ROWS },
  hint: SHELL.welcomeByMouse,
  area: makeBounds(-3, -2, 47, 31),
  guide: [
    { x: 23n, y: 9n, rows: ["o..", ".oo", "oo."], opacity: 0.5 },
    { x: 30n, y: 17n, rows: ["o.o", ".oo", ".o."], opacity: 0.34 },
    { x: 38n, y: 24n, rows: ["o..", ".oo", "oo."], opacity: 0.18 },
  ],
  keepsGuide: ({ unsaved }: Status) => !unsaved,
};

/** A gun fits a phone only with cells too small for a finger. A glider leaves room for a second one, to trace. */
const BY_TOUCH = {
  pattern: {
    name: { en: "Glider", ja: "グライダー" },
    discoverer: "Richard K. Guy",
    description: {
      en: "Five cells that walk diagonally for ever.",
      ja: "5つのセルが、斜めにどこまでも進んでいきます。",
    },
    rows: [".o.", "..o", "ooo"],
  },
  hint: SHELL.welcomeByTouch,
  area: makeBounds(0, 0, 8, 3),
  guide: [{ x: 5n, y: 0n, rows: [".o.", "..o", "ooo"], opacity: 0.16, dotted: true }],
  // A few slips of the finger are not yet a drawing of one's own.
  keepsGuide: ({ population }: Status) => population > 0n && population <= 13n,
};

export const welcome = coarsePointer.peek() ? BY_TOUCH : BY_MOUSE;

/** The value of `status.openCount` while the board shows the greeting. */
export const greeting = signal<number>();

/** Until the newcomer has run the board, or gone their own way. */
const isGuiding = signal(false);

/** Beside any tool but the pencil, a panel or the label editor, sketched cells would be taken for real ones. */
export const guide = computed<readonly Sketch[]>(() =>
  isGuiding.value && tool.value === "draw" && !panel.value && !isLabelling.value ? welcome.guide : [],
);

/** As cells, so that the first screen needs neither the catalogue nor a reader. */
export function greetingPattern(): Source {
  const { name, discoverer, description, rows } = welcome.pattern;
  return {
    cells: rows.flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }) => [index, y] as const)),
    details: { name: t(name), author: discoverer, comments: [t(description)] },
  };
}

/** Both spellings of a name, if it is that of a greeting. */
export function greetingName(name: string): Text | undefined {
  return [BY_TOUCH, BY_MOUSE]
    .map(({ pattern }) => pattern.name)
    .find((text) => Object.values(text).includes(name));
}

/** Marks the board as the greeting, and shows its guide. */
export function greet(): void {
  const { openCount, rule } = status.peek();
  greeting.value = openCount;
  isGuiding.value = true;
  fitBounds(welcome.area);
  const stop = effect(() => {
    const now = status.value;
    const isGreeting = now.openCount === openCount && now.rule.id === rule.id;
    if (isGreeting && now.generation === 0n && !hasOverlay(now) && welcome.keepsGuide(now)) return;
    stop();
    isGuiding.value = false;
  });
}

const hasOverlay = ({ floating, selection, ghost, neighbours }: Status) =>
  Boolean(floating || selection || ghost || neighbours);
