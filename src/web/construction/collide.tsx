import { signal, untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { capitalise, type Text } from "../../core/language.ts";
import type { ShownCollision } from "../../editor/construction.ts";
import { problemOf } from "../problem.ts";
import { stamp } from "../state/floating.ts";
import { useJob } from "../state/job.ts";
import { count, t } from "../state/language.ts";
import { rule, workspace } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText, ProgressCard } from "../widgets/prompts.tsx";
import { COLLIDE_PANEL, collisionCount, generations } from "./messages.ts";
import { MovingThumbnail } from "./moving-thumbnail.tsx";
import { scrollIntoSight } from "./reveal.ts";
import "./construction.css";

const CARDS_AT_ONCE = 96;

/** The pair and the filter outlast the panel, which a phone closes to stamp. */
let lastNames: [string, string] | undefined;
const filter = signal("");

export function CollideSection() {
  const job = useJob();
  const collisions = useSignal<readonly ShownCollision[]>();
  const problem = useSignal<Text>();
  const form = useRef<HTMLFormElement>(null);

  /** A list that nobody asked for fails in silence, as the pair that it starts with is not in every rule. */
  async function list(isAskedFor: boolean): Promise<void> {
    const [a, b] = Array.from(form.current?.querySelectorAll("input") ?? [], ({ value }) => value);
    lastNames = [a, b];
    collisions.value = problem.value = undefined;
    collisions.value = await job.run((signal) =>
      workspace.editor.ask({ type: "collide", names: [a, b] }, { signal }).catch((error: unknown) => {
        const text = problemOf(error);
        if (isAskedFor) problem.value = text;
        return undefined;
      }),
    );
  }
  useSignalEffect(() => {
    void rule.value;
    void untracked(() => list(false));
  });

  return (
    <section class="stack" aria-label={t(COLLIDE_PANEL.title)} data-testid="collisions">
      <form
        ref={form}
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void list(true);
        }}
      >
        {[COLLIDE_PANEL.first, COLLIDE_PANEL.second].map((label, index) => (
          <Field key={label.en} label={label}>
            <input
              defaultValue={lastNames?.[index] ?? t(COLLIDE_PANEL.glider)}
              required
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
            />
          </Field>
        ))}
        <Button label={COLLIDE_PANEL.list} kind="primary" submit />
      </form>
      <ProblemText text={problem.value} />
      {job.busy.value && <ProgressCard text={COLLIDE_PANEL.running} onStop={job.stop} />}
      {collisions.value && <Gallery collisions={collisions.value} />}
    </section>
  );
}

function Gallery({ collisions }: { collisions: readonly ShownCollision[] }) {
  const shown = useSignal(CARDS_AT_ONCE);
  if (collisions.length === 0) return <p class="muted">{t(COLLIDE_PANEL.none)}</p>;
  const byOutcome = new Map<string, ShownCollision[]>();
  for (const collision of collisions)
    byOutcome.set(collision.outcome.en, [...(byOutcome.get(collision.outcome.en) ?? []), collision]);
  const chosen = byOutcome.get(filter.value) ?? collisions;
  return (
    <>
      <Field label={COLLIDE_PANEL.leaves}>
        <select
          value={byOutcome.has(filter.value) ? filter.value : ""}
          onChange={({ currentTarget }) => {
            filter.value = currentTarget.value;
          }}
        >
          <option value="">{t(COLLIDE_PANEL.anything)}</option>
          {[...byOutcome].map(([key, alike]) => (
            <option key={key} value={key}>{`${capitalise(t(alike[0].outcome))} (${alike.length})`}</option>
          ))}
        </select>
      </Field>
      <small role="status">
        {t(collisionCount(count(chosen.length)))} {t(COLLIDE_PANEL.help)}
      </small>
      <ul class="cards collisions">
        {chosen.slice(0, shown.value).map((collision, index) => (
          <Card key={collisions.indexOf(collision)} collision={collision} isFirst={index === 0} />
        ))}
      </ul>
      {chosen.length > shown.value && (
        <Button
          label={COLLIDE_PANEL.more}
          onClick={() => {
            shown.value += CARDS_AT_ONCE;
          }}
        />
      )}
    </>
  );
}

function Card({ collision, isFirst }: { collision: ShownCollision; isFirst: boolean }) {
  const { pattern, lifespan, outcome } = collision;
  return (
    <li ref={isFirst ? scrollIntoSight : undefined}>
      <button type="button" title={t(outcome)} onClick={() => stamp({ pattern })}>
        <MovingThumbnail pattern={pattern} lifespan={lifespan} size={92} />
        <span class="name">{t(outcome)}</span>{" "}
        {lifespan !== null && <small>{t(generations(count(lifespan)))}</small>}
      </button>
    </li>
  );
}
