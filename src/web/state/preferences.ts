import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { unlessBlocked } from "../storage/blocked.ts";

/** A setting that outlives the tab, unless storage is blocked. A stored value not in `choices` gives the first. */
export function preference<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Signal<Choice> {
  const key = `lifegame.v1.${name}`;
  const stored = unlessBlocked(() => localStorage.getItem(key));
  const setting = signal(choices.find((choice) => choice === stored) ?? choices[0]);
  let saved = setting.peek();
  effect(() => {
    if (setting.value === saved) return;
    saved = setting.value;
    unlessBlocked(() => localStorage.setItem(key, saved));
  });
  return setting;
}

/** Whether a media query holds, kept up to date. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** The sizes at which the style sheets change to the layout for an upright phone. */
export const isNarrow = mediaSignal("(max-width: 479px), (max-width: 599px) and (min-height: 520px)");
export const coarsePointer = mediaSignal("(pointer: coarse)");
export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
