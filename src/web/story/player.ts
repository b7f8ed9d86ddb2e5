/** The board's story, and the player that tells it. An edit ends the telling, as the story is then no longer true. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Stage, StoryPlayer } from "../../editor/playing/story-player.ts";
import { nearestSpeed } from "../../editor/speeds.ts";
import { readStory } from "../../formats/script/story.ts";
import { shownStatus } from "../board/display.ts";
import { reducedMotion } from "../state/preferences.ts";
import { editCount, openings, send, speed, status } from "../state/session.ts";
import { fitPattern, following, isFitted, moveView, view } from "../state/view.ts";
import { comments } from "./labels.ts";

export const story = computed(() => readStory(comments.value));
export const player = signal<StoryPlayer>();
export const caption = signal("");
export const sight = signal<number>();

/** The user's own speed, to go back to if the story's is still set when it ends. */
let borrowed: { readonly own: number; readonly set: number } | undefined;

const stage: Stage = {
  get generation() {
    return status.peek().generation;
  },
  get shownGeneration() {
    const [now, shown] = [status.peek(), shownStatus.peek()];
    return (now.playing && shown?.playing ? shown : now).generation;
  },
  get playing() {
    return status.peek().playing;
  },
  get view() {
    return view.peek();
  },
  get reducesMotion() {
    return reducedMotion.peek();
  },
  setView: (next) => moveView(() => next),
  fit(follows) {
    fitPattern();
    following.value = follows;
  },
  setRate(rate) {
    borrowed = { own: borrowed?.own ?? speed.peek(), set: nearestSpeed(rate) };
    void send({ type: "set", speed: borrowed.set });
  },
  play: () => send({ type: "play" }),
  pause: () => send({ type: "pause" }),
  goTo: (generation) => send({ type: "seek", generation }),
};

let isRequested = false;

function update(): void {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(() => {
    isRequested = false;
    const now = player.peek();
    now?.update();
    [caption.value, sight.value] = [now?.caption ?? "", now?.sight];
    if (now?.isMoving) update();
  });
}

function join(): StoryPlayer | undefined {
  player.value ??= story.value && new StoryPlayer(story.value, stage);
  update();
  return player.value;
}

export const playStory = () => join()?.restart(true);

export const showSight = (index: number) => join()?.showSight(index);

export function leaveStory(): void {
  player.value = undefined;
  if (borrowed?.set === speed.peek()) void send({ type: "set", speed: borrowed.own });
  borrowed = undefined;
}

/** A pattern that has just been opened gets its opening view. A save or a link keeps the view that came with it. */
function begin(): void {
  const now = join();
  if (!now || !isFitted() || stage.generation !== now.story.origin.generation) return;
  void now.restart(now.story.autostart && !reducedMotion.peek());
}

/** Tells each story that is opened, until the returned function is called. */
export function tellStories(): () => void {
  let opened: number | undefined;
  const stops = [
    effect(() => {
      void editCount.value;
      const isNew = opened !== openings.value;
      opened = openings.value;
      untracked(leaveStory);
      // By then, whatever opened the pattern has also set its view.
      const timer = isNew ? setTimeout(begin) : undefined;
      return () => clearTimeout(timer);
    }),
    effect(() => {
      if (!player.value) return;
      void [status.value, shownStatus.value];
      update();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    leaveStory();
  };
}
