/** The one line under the board: progress, what the pointer is on, the verdict, or a hint. */
import { computed } from "@preact/signals";
import { LocateFixed } from "lucide-preact";
import type { Text } from "../../core/language.ts";
import { isOutOfSight } from "../board/display.ts";
import { goingTo, SHELL, trailSoFar } from "../messages/shell.ts";
import { guide, welcome } from "../state/greeting.ts";
import { count, t } from "../state/language.ts";
import { panel } from "../state/layout.ts";
import { coarsePointer, isNarrow } from "../state/preferences.ts";
import { busyWith, isEmpty, isFloating, running, send, status, stopSlow, verdict } from "../state/session.ts";
import { cursor, explains, explanation, finding, tool } from "../state/tools.ts";
import { following } from "../state/view.ts";
import { NoteCaption, shownNote } from "../transport/note.tsx";
import { Button } from "../widgets/button.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";

const jump = computed(() => status.value.jump);

const trailReached = computed(() => status.value.trailReached);

const hint = computed<Text | undefined>(() => {
  if (isFloating.value) return coarsePointer.value ? SHELL.placeByTouch : SHELL.placeByMouse;
  if (cursor.value) return SHELL.cursorHelp;
  if (running.value || verdict.value || panel.value || tool.value !== "draw") return undefined;
  if (guide.value.length > 0) return welcome.hint;
  return isEmpty.value ? SHELL.emptyHint : undefined;
});

export function Caption() {
  if (busyWith.value) {
    return <ProgressCard key="busy" text={busyWith.value} onStop={stopSlow} />;
  }
  if (jump.value) {
    const { target, fraction } = jump.value;
    return (
      <ProgressCard
        text={goingTo(count(target))}
        fraction={fraction}
        onStop={() => send({ type: "pause" })}
      />
    );
  }
  const why = explains.value && !isFloating.value && !running.value && explanation.value;
  if (why) return <Detail title={why.title} text={why.text} />;
  if (shownNote.value && !isFloating.value) return <NoteCaption />;
  // On a phone the caption would lie over the Inspect panel's card, which says the same.
  const object = !(isNarrow.value && panel.value === "inspect") && finding.value;
  if (object) return <Detail title={object.title} text={object.summary} />;
  if (isOutOfSight.value && !isFloating.value && !cursor.value) return <OutOfSight />;
  if (trailReached.value !== null) return <p class="caption">{t(trailSoFar(count(trailReached.value)))}</p>;
  if (hint.value) return <p class="caption">{t(hint.value)}</p>;
  return (
    verdict.value && (
      <p class="caption verdict" data-testid="verdict">
        {t(verdict.value)}
      </p>
    )
  );
}

function OutOfSight() {
  function follow(): void {
    following.value = true;
  }
  return (
    <p class="caption offer">
      {t(SHELL.outOfSight)} <Button label={SHELL.findIt} icon={LocateFixed} kind="quiet" onClick={follow} />
    </p>
  );
}

function Detail({ title, text }: { title: Text; text: Text | null }) {
  return (
    <p class="caption detail" data-testid="detail">
      <strong>{t(title)}</strong> {text && t(text)}
    </p>
  );
}
