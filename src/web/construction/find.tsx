import { useSignal, useSignalEffect } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Bounds, intersectBounds, uniteBounds } from "../../core/bounds.ts";
import type { ReplaceCommand } from "../../editor/commands.ts";
import type { BoardMatches } from "../../editor/construction.ts";
import { visibleBounds } from "../../render/viewport.ts";
import { count, t } from "../state/language.ts";
import { notify } from "../state/notices.ts";
import { generation, hasSelection, returnTo, send, sendSlow, status, workspace } from "../state/session.ts";
import { highlights } from "../state/tools.ts";
import { fitBounds, view } from "../state/view.ts";
import { Button } from "../widgets/button.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";
import { TextForm } from "../widgets/text-form.tsx";
import { Thumbnail } from "../widgets/thumbnail.tsx";
import { useBoardAnswer } from "./board-answer.ts";
import { atGeneration, copies, erased, FIND_PANEL, onlyOutlined, replaced } from "./messages.ts";
import { scrollIntoSight } from "./reveal.ts";
import { openSection } from "./state.ts";
import "./construction.css";

/** More outlines than this would slow a pan down, and could not be told apart. */
const MOST_OUTLINES = 2000;

export function FindSection() {
  const name = openSection.value?.apgcode;
  const [found, job] = useBoardAnswer<BoardMatches>();

  async function find(sought?: string): Promise<void> {
    if (sought?.trim() === "") return;
    found.value = undefined;
    if (status.value.playing) await send({ type: "pause" });
    found.value = await job.run((signal) => workspace.editor.ask({ type: "find", name: sought }, { signal }));
  }
  useEffect(() => void (name && find(name)), [name]);

  useSignalEffect(() => {
    if (found.value?.generation !== generation.value) return undefined;
    highlights.value = someInView(found.value.places);
    return () => {
      highlights.value = [];
    };
  });

  return (
    <section class="stack" aria-label={t(FIND_PANEL.title)} data-testid="find">
      <TextForm label={FIND_PANEL.name} action={FIND_PANEL.search} value={name} onSubmit={find} />
      {hasSelection.value && <Button label={FIND_PANEL.selection} onClick={() => find()} />}
      {job.busy.value && <ProgressCard text={FIND_PANEL.searching} onStop={job.stop} />}
      {!job.busy.value && !found.value && <small>{t(FIND_PANEL.help)}</small>}
      <div aria-live="polite">{found.value && <Matches found={found.value} />}</div>
    </section>
  );
}

function someInView(places: readonly Bounds[]): readonly Bounds[] {
  if (places.length <= MOST_OUTLINES) return places;
  const visible = visibleBounds(view.value);
  const inView = places.filter((place) => intersectBounds(place, visible));
  const stride = Math.ceil(inView.length / MOST_OUTLINES);
  return inView.filter((_, index) => index % stride === 0);
}

function Matches({ found }: { found: BoardMatches }) {
  const { needle, places } = found;
  const total = count(found.count);
  const visited = useSignal<number>();

  async function visit(index: number | undefined): Promise<void> {
    if (!(await returnTo(found.generation))) return;
    visited.value = index === undefined ? undefined : (index + places.length) % places.length;
    fitBounds(visited.value === undefined ? places.reduce(uniteBounds) : places[visited.value]);
  }

  async function replace(replacement: ReplaceCommand["replacement"]): Promise<void> {
    if (!(await returnTo(found.generation))) return;
    const { editCount } = status.value;
    await sendSlow({ type: "replace", needle, replacement }, FIND_PANEL.replacing);
    if (status.value.editCount !== editCount)
      notify((replacement ? replaced : erased)(total), { undoable: true });
  }

  const at = visited.value;
  return (
    <div ref={scrollIntoSight} class="card stack matches">
      <div class="finding-head">
        <Thumbnail pattern={needle} size={48} />
        <div>
          <h3>{t(places.length > 0 ? copies(total) : FIND_PANEL.none)}</h3>
          <small>{t(places.length > 0 ? atGeneration(count(found.generation)) : FIND_PANEL.isolated)}</small>
        </div>
      </div>
      {places.length < found.count && <small>{t(onlyOutlined(count(places.length)))}</small>}
      {places.length > 0 && (
        <>
          <div class="visits">
            <Button
              label={FIND_PANEL.previous}
              icon={ChevronLeft}
              iconOnly
              onClick={() => visit((at ?? 0) - 1)}
            />
            <span data-testid="visited">{`${at === undefined ? "–" : count(at + 1)} / ${count(places.length)}`}</span>
            <Button
              label={FIND_PANEL.next}
              icon={ChevronRight}
              iconOnly
              onClick={() => visit((at ?? -1) + 1)}
            />
            <Button label={FIND_PANEL.all} kind="quiet" onClick={() => visit(undefined)} />
          </div>
          <TextForm
            label={FIND_PANEL.replacement}
            action={FIND_PANEL.replace}
            onSubmit={(name) => name.trim() && replace({ name })}
          />
          <div class="pair">
            {status.value.canPaste && (
              <Button label={FIND_PANEL.replaceWithCopied} onClick={() => replace("clipboard")} />
            )}
            <Button label={FIND_PANEL.erase} onClick={() => replace(null)} />
          </div>
        </>
      )}
    </div>
  );
}
