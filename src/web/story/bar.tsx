/** Under the board: a story's caption and buttons, or the controls for editing labels. */
import { computed, useSignalEffect } from "@preact/signals";
import { ChevronLeft, ChevronRight, Clapperboard, MoveUpRight, Trash2, Type, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Annotation } from "../../formats/script/annotations.ts";
import { listCommands } from "../../formats/script/commands.ts";
import { notCarriedOut } from "../../formats/script/messages.ts";
import { findCellCommand } from "../../formats/script/paste.ts";
import type { Story } from "../../formats/script/story.ts";
import { fillIn } from "../../render/labels.ts";
import { keepClearOf } from "../board/keep-clear.ts";
import { focusBoard } from "../state/focus.ts";
import { isLabelling } from "../state/labels.ts";
import { t } from "../state/language.ts";
import { warn } from "../state/notices.ts";
import { status } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/choices.tsx";
import * as labels from "./labels.ts";
import { LABELLING, STORY } from "./messages.ts";
import { caption, leaveStory, player, playStory, showSight, sight, story, tellStories } from "./player.ts";
import "./story.css";

/** A file with such a command is refused, but a link, a save or typed comments can still bring one. */
const cellCommand = computed(() => findCellCommand(listCommands(labels.comments.value)));

export function LabelBar() {
  useEffect(tellStories, []);
  useSignalEffect(() => {
    if (cellCommand.value) warn(notCarriedOut(cellCommand.value));
  });
  if (isLabelling.value) return <LabellingBar />;
  return story.value ? <StoryBar story={story.value} /> : null;
}

const captionText = computed(() => {
  const { generation, population } = status.value;
  return fillIn(caption.value, Number(generation - (story.value?.origin.generation ?? 0n)), population);
});

function StoryBar({ story: { sights } }: { story: Story }) {
  const text = player.value ? captionText.value : "";
  const at = player.value && sight.value;
  const go = (step: number) => () =>
    showSight(((at ?? (step > 0 ? -1 : 0)) + step + sights.length) % sights.length);
  return (
    <fieldset class="story" aria-label={t(STORY.title)}>
      <p
        class={text ? "caption" : ""}
        data-testid="story-caption"
        aria-live={/#[GP]/.test(caption.value) ? "off" : "polite"}
      >
        {text}
      </p>
      <div class="island">
        <Button
          label={STORY.play}
          icon={Clapperboard}
          kind="quiet"
          iconOnly={sights.length > 0 || !!player.value}
          onClick={playStory}
        />
        {sights.length > 0 && (
          <>
            <Button label={STORY.previous} icon={ChevronLeft} kind="quiet" iconOnly onClick={go(-1)} />
            <span>{at === undefined ? t(STORY.sights) : `${at + 1} / ${sights.length}`}</span>
            <Button label={STORY.next} icon={ChevronRight} kind="quiet" iconOnly onClick={go(1)} />
          </>
        )}
        {player.value && <Button label={STORY.leave} icon={X} kind="quiet" iconOnly onClick={leaveStory} />}
      </div>
    </fieldset>
  );
}

async function finish(): Promise<void> {
  await labels.commitDraft();
  labels.chooseAnnotation(undefined);
  isLabelling.value = false;
  focusBoard();
}

function LabellingBar() {
  const bar = useRef<HTMLFieldSetElement>(null);
  // The menu that led here hands the focus back to its own button as it closes.
  useEffect(() => bar.current?.querySelector("button")?.focus(), []);
  useEffect(() => keepClearOf(bar.current), []);
  async function add(kind: "LABEL" | "ARROW"): Promise<void> {
    await labels.addLabel(kind);
    requestAnimationFrame(() => {
      const tip = [...document.querySelectorAll<HTMLElement>(".label-handle[aria-pressed=true]")].at(-1);
      const field = bar.current?.querySelector("textarea");
      (field ?? tip)?.focus();
      field?.select();
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    void finish();
  }
  const chosen = labels.chosen.value;
  return (
    <fieldset ref={bar} class="labelling island" aria-label={t(LABELLING.title)} onKeyDown={onKeyDown}>
      <div class="row">
        <Button
          label={LABELLING.addLabel}
          shortLabel={LABELLING.label}
          icon={Type}
          onClick={() => add("LABEL")}
        />
        <Button
          label={LABELLING.addArrow}
          shortLabel={LABELLING.arrow}
          icon={MoveUpRight}
          onClick={() => add("ARROW")}
        />
        {chosen && (
          <Button
            label={LABELLING.remove}
            icon={Trash2}
            kind="quiet"
            iconOnly
            onClick={() => labels.removeChosen().then(focusBoard)}
          />
        )}
        <Button label={LABELLING.done} kind="primary" onClick={finish} />
      </div>
      {chosen?.kind === "LABEL" && <TextField label={chosen} />}
      {chosen ? (
        <Switch
          label={LABELLING.follow}
          checked={labels.isFollowing(chosen) || labels.shipSearch.busy.value}
          onChange={(follows) => {
            labels.shipSearch.stop();
            void labels.setFollowing(follows);
          }}
        />
      ) : (
        <small>{t(LABELLING.help)}</small>
      )}
    </fieldset>
  );
}

/** Enter ends the typing, and Shift+Enter starts another line. */
function TextField({ label }: { label: Annotation }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (field.current && field.current.value !== label.text) field.current.value = label.text;
  }, [label.text]);
  return (
    <textarea
      ref={field}
      rows={Math.min(3, label.text.split("\n").length)}
      aria-label={t(LABELLING.text)}
      enterkeyhint="done"
      onInput={({ currentTarget }) => {
        labels.draft.value = { ...label, text: currentTarget.value };
      }}
      onBlur={labels.commitDraft}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        document.querySelector<HTMLElement>(".label-handle[aria-pressed=true]")?.focus();
      }}
    />
  );
}
