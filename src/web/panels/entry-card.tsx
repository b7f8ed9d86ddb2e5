import { Stamp } from "lucide-preact";
import { useCallback } from "preact/hooks";
import type { Entry } from "../../catalogue/entry.ts";
import { figuresOf } from "../../catalogue/figures.ts";
import { findEntry } from "../../catalogue/lookup.ts";
import { patternOf } from "../../catalogue/pattern-of.ts";
import { whenLoaded } from "../../core/on-demand.ts";
import type { Source } from "../../editor/commands.ts";
import { stampNamed } from "../messages/panels.ts";
import { stamp } from "../state/floating.ts";
import { asTitle, language, t } from "../state/language.ts";
import { openPattern } from "../state/opening.ts";
import { send } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Thumbnail } from "../widgets/thumbnail.tsx";

const sourceOf = (entry: Entry): Promise<Source> =>
  whenLoaded(() => ({ pattern: { ...patternOf(entry, language.value), name: asTitle(entry.name) } }));

function EntryThumbnail({ entry, size }: { entry: Entry; size: number }) {
  return <Thumbnail pattern={useCallback(() => patternOf(entry), [entry])} size={size} />;
}

/** A pattern of the gallery: a click opens it, and its second button stamps it. */
export function EntryRow({ entry }: { entry: Entry }) {
  const figures = figuresOf(entry);
  return (
    <li class="entry">
      <button type="button" class="item" onClick={async () => openPattern(await sourceOf(entry))}>
        <EntryThumbnail entry={entry} size={60} />
        <span class="item-text">
          <strong>{t(entry.name)}</strong> {figures && <small class="figures">{t(figures)} </small>}
          <small>{t(entry.description)}</small>
        </span>
      </button>
      <Button
        label={stampNamed(entry.name)}
        icon={Stamp}
        kind="quiet"
        iconOnly
        onClick={() => sourceOf(entry).then(stamp)}
      />
    </li>
  );
}

/** Patterns to try: one click opens one and sets it going. */
export function EntryCards({ ids, onOpen }: { ids: readonly string[]; onOpen?: () => void }) {
  return (
    <ul class="cards">
      {ids.map((id) => (
        <EntryCard key={id} entry={findEntry(id) as Entry} onOpen={onOpen} />
      ))}
    </ul>
  );
}

function EntryCard({ entry, onOpen }: { entry: Entry; onOpen?: () => void }) {
  async function openAndPlay(): Promise<void> {
    onOpen?.();
    if (await openPattern(await sourceOf(entry))) await send({ type: "play" });
  }
  return (
    <li>
      <button type="button" onClick={openAndPlay}>
        <EntryThumbnail entry={entry} size={92} />
        <span class="name">{t(entry.name)}</span>
      </button>
    </li>
  );
}
