import { useSignal } from "@preact/signals";
import { DIRECTION_NAMES } from "../../construction/messages.ts";
import type { Placement, Purpose } from "../../construction/place/place.ts";
import { uniteBounds } from "../../core/bounds.ts";
import type { FoundShip } from "../../editor/queries.ts";
import { isInView } from "../../render/framing.ts";
import { asTitle, count, t } from "../state/language.ts";
import { notify } from "../state/notices.ts";
import { generation, returnTo, send, workspace } from "../state/session.ts";
import { answers } from "../state/studies.ts";
import { fitBounds, view } from "../state/view.ts";
import { Button } from "../widgets/button.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";
import { Thumbnail } from "../widgets/thumbnail.tsx";
import { useBoardAnswer } from "./board-answer.ts";
import { needsPeriod, PLACE, placed, reachedIn, removesShips, turnsTo } from "./messages.ts";
import { usePath, usePreview } from "./paths.ts";
import { scrollIntoSight } from "./reveal.ts";
import "./construction.css";

/** Offers to eat or turn the spaceship that the panel keeps, and shows the chosen device on the board. */
export function PlaceSection() {
  const ship = answers.value.identity?.ship;
  return ship && <Offers key={`${ship.generation} ${ship.cell.x} ${ship.cell.y}`} ship={ship} />;
}

function Offers({ ship }: { ship: FoundShip }) {
  const [offers, job] = useBoardAnswer<readonly Placement[]>();
  const purpose = useSignal<Purpose>();
  const chosen = useSignal<Placement>();

  async function offer(wanted: Purpose): Promise<void> {
    offers.value = chosen.value = undefined;
    purpose.value = wanted;
    if (!(await returnTo(ship.generation))) return;
    const query = { type: "placements", at: ship.cell, purpose: wanted } as const;
    const found = await job.run((signal) => workspace.editor.ask(query, { signal }));
    if (purpose.value !== wanted) return;
    offers.value = found;
    if (found?.length) await choose(found[0]);
  }

  async function choose(placement: Placement): Promise<void> {
    if (!(await returnTo(ship.generation))) return;
    chosen.value = placement;
    const both = uniteBounds(ship.bounds, placement.bounds);
    if (!isInView(view.value, both)) fitBounds(uniteBounds(both, placement.output?.bounds ?? both));
  }

  async function place({ pattern, removed, name }: Placement): Promise<void> {
    if (
      (await returnTo(ship.generation)) &&
      (await send({ type: "add", pattern, removed: removed?.pattern }))
    )
      notify(placed(name), { undoable: true });
  }

  const shown = generation.value === ship.generation ? chosen.value : undefined;
  usePreview(shown?.pattern);
  usePath(shown?.output);

  return (
    <section class="stack" data-testid="placements">
      <div class="pair">
        {(["eat", "turn"] as const).map((each) => (
          <Button
            key={each}
            label={PLACE[each]}
            pressed={purpose.value === each}
            onClick={() => offer(each)}
          />
        ))}
      </div>
      {job.busy.value && <ProgressCard text={PLACE.trying} onStop={job.stop} />}
      <div aria-live="polite">
        {offers.value && <small>{t(offers.value.length > 0 ? PLACE.checked : PLACE.none)}</small>}
      </div>
      {offers.value && offers.value.length > 0 && (
        <ul class="list placements">
          {offers.value.map((placement, index) => (
            <li key={index} ref={index === 0 ? scrollIntoSight : undefined}>
              <Offer
                placement={placement}
                isChosen={placement === chosen.value}
                onChoose={() => choose(placement)}
              />
              {placement === chosen.value && (
                <Button label={PLACE.place} kind="primary" onClick={() => place(placement)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Offer({
  placement,
  isChosen,
  onChoose,
}: {
  placement: Placement;
  isChosen: boolean;
  onChoose(): void;
}) {
  const { name, pattern, arrival, period, removed, output } = placement;
  return (
    <button type="button" class="item" aria-pressed={isChosen} onClick={onChoose}>
      <Thumbnail pattern={pattern} size={44} />
      <span class="item-text">
        <strong>
          {asTitle(name)} {output && t(turnsTo(DIRECTION_NAMES[output.direction]))}
        </strong>{" "}
        <small>{t(reachedIn(count(arrival)))}</small> {period > 1 && <small>{t(needsPeriod(period))}</small>}{" "}
        {removed && <small>{t(removesShips(removed.count))}</small>}{" "}
        {output?.isBlocked && <small>{t(PLACE.blocked)}</small>}
      </span>
    </button>
  );
}
