import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { uniteBounds } from "../../core/bounds.ts";
import type { BoardCensus, BoardCensusRow } from "../../editor/queries.ts";
import { censusAt, INSPECT, moreKinds } from "../messages/panels.ts";
import { count, t } from "../state/language.ts";
import { returnTo } from "../state/session.ts";
import { highlights } from "../state/tools.ts";
import { fitBounds } from "../state/view.ts";
import { Button } from "../widgets/button.tsx";
import { ObjectThumbnail } from "./object-thumbnail.tsx";

const ROWS_AT_ONCE = 50;

export function CensusList({ census: { generation, rows, note } }: { census: BoardCensus }) {
  const shown = useSignal(ROWS_AT_ONCE);
  const visits = useRef(0);
  useEffect(() => forgetHighlights, []);

  /** The first click shows all the objects of a row, and each later one the next of them. */
  async function find({ places }: BoardCensusRow): Promise<void> {
    visits.current = highlights.value === places ? visits.current + 1 : 0;
    // The places are those of the generation that was counted.
    if (!(await returnTo(generation))) return;
    highlights.value = places;
    const turn = visits.current % (places.length + 1);
    fitBounds(turn === 0 ? places.reduce(uniteBounds) : places[turn - 1]);
  }

  const hidden = Math.min(ROWS_AT_ONCE, rows.length - shown.value);
  return (
    <section class="stack tight" data-testid="census">
      <h3>{t(censusAt(count(generation)))}</h3>
      {note && <p class="muted">{t(note)}</p>}
      <small>{t(rows.length > 0 ? INSPECT.censusHelp : INSPECT.noObjects)}</small>
      <ul class="list">
        {rows.slice(0, shown.value).map((row) => (
          <li key={row.apgcode}>
            <button
              type="button"
              class="item"
              aria-pressed={highlights.value === row.places}
              onClick={() => find(row)}
            >
              <ObjectThumbnail apgcode={row.apgcode} size={44} />
              <span class="item-text">
                <strong>{t(row.title)}</strong> <small>{row.summary ? t(row.summary) : row.apgcode}</small>
              </span>{" "}
              <span class="item-count">{count(row.count)}</span>
            </button>
          </li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button
          label={moreKinds(count(hidden))}
          onClick={() => {
            shown.value += ROWS_AT_ONCE;
          }}
        />
      )}
    </section>
  );
}

function forgetHighlights(): void {
  highlights.value = [];
}
