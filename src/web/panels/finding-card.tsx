import { signal } from "@preact/signals";
import { Copy } from "lucide-preact";
import type { Finding } from "../../editor/queries.ts";
import { linkToTerm } from "../glossary/links.tsx";
import { INSPECT } from "../messages/panels.ts";
import { copyText } from "../state/clipboard.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { FactTable } from "../widgets/facts.tsx";
import { MapChoice } from "./map-choice.tsx";
import { ObjectThumbnail } from "./object-thumbnail.tsx";
import "./finding-card.css";

/** Whoever has asked for the details once will want them of the next pattern too. */
const showsDetails = signal(false);

/** `isKept` is false for an object that is only under the pointer, whose card goes before a control could be reached. */
export function FindingCard({ finding, isKept }: { finding: Finding; isKept: boolean }) {
  const { title, summary, facts, apgcode, oscillator } = finding;
  const [main, details] = [false, true].map((wanted) =>
    facts
      .filter(({ isDetail = false }) => isDetail === wanted)
      .map(({ label, value }) => [label, t(value)] as const),
  );
  const show = isKept ? linkToTerm : undefined;
  return (
    <section class="card stack finding" data-testid="finding">
      <div class="finding-head">
        {apgcode?.startsWith("x") && <ObjectThumbnail apgcode={apgcode} size={64} />}
        <div>
          <h3 class="name">{t(title)}</h3>
          {summary && <p class="muted">{t(summary)}</p>}
        </div>
      </div>
      {main.length > 0 && <FactTable facts={main} show={show} />}
      {oscillator && isKept && <MapChoice oscillator={oscillator} />}
      {details.length > 0 && (
        <details
          class="finding-details"
          open={showsDetails.value}
          onToggle={(event) => {
            showsDetails.value = event.currentTarget.open;
          }}
        >
          <summary>{t(INSPECT.details)}</summary>
          <FactTable facts={details} show={show} />
        </details>
      )}
      {apgcode && (
        <div class="code">
          <code class="mono">{apgcode}</code>
          <Button
            label={INSPECT.copyCode}
            icon={Copy}
            kind="quiet"
            iconOnly
            onClick={() => copyText(apgcode)}
          />
        </div>
      )}
    </section>
  );
}
