import { FindCopiesButton, OpenSection, SectionButtons, ShipActions } from "../construction/sections.tsx";
import { openSection } from "../construction/state.ts";
import { INSPECT } from "../messages/panels.ts";
import { t } from "../state/language.ts";
import { hasSelection } from "../state/session.ts";
import { answers, censusJob, identifyBoard, identifyJob, takeCensus } from "../state/studies.ts";
import { finding } from "../state/tools.ts";
import { Button } from "../widgets/button.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";
import { CensusList } from "./census.tsx";
import { FindingCard } from "./finding-card.tsx";

export function InspectPanel() {
  const { identity, census } = answers.value;
  const isIdle =
    !openSection.value && !identity && !census && !identifyJob.busy.value && !censusJob.busy.value;
  const shown = identity ?? (isIdle ? finding.value : undefined);
  return (
    <div class="stack">
      <div class="questions">
        <Button
          label={hasSelection.value ? INSPECT.identifySelection : INSPECT.identifyAll}
          shortcut="F6"
          onClick={identifyBoard}
        />
        <Button label={INSPECT.census} shortcut="#" onClick={takeCensus} />
        <SectionButtons />
      </div>
      <OpenSection />
      {identifyJob.busy.value && <ProgressCard text={INSPECT.identifying} onStop={identifyJob.stop} />}
      {censusJob.busy.value && <ProgressCard text={INSPECT.counting} onStop={censusJob.stop} />}
      {isIdle && !shown && <p class="invitation">{t(INSPECT.point)}</p>}
      {shown?.ship && <ShipActions ship={shown.ship} isKept={shown === identity} />}
      <div aria-live="polite">{shown && <FindingCard finding={shown} isKept={shown === identity} />}</div>
      {identity && <FindCopiesButton finding={identity} />}
      {census && <CensusList census={census} />}
    </div>
  );
}
