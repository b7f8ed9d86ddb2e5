import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Pattern } from "../../pattern/pattern.ts";
import type { ColouredMap, MapKind } from "../../render/map.ts";
import { cellCount } from "../../render/messages.ts";
import { cssColour, paletteFor, type Tone } from "../../render/palette.ts";
import { renderFrame } from "../../render/sample.ts";
import type { BoardLayer } from "../board/drawing.ts";
import { useBoardLayer } from "../board/layers.ts";
import { INSPECT } from "../messages/panels.ts";
import { Job } from "../state/job.ts";
import { t } from "../state/language.ts";
import { panel } from "../state/layout.ts";
import { workspace } from "../state/session.ts";
import { theme } from "../state/theme.ts";
import { Segments } from "../widgets/choices.tsx";
import { storeIn } from "../widgets/field.tsx";

/** The cells that are alive now still show through, as a deeper shade. */
const OPACITY = 0.72;

const CHOICES = ["none", "rotor", "period"] as const;

/** It stays from one oscillator to the next. */
const chosen = signal<MapKind | "none">("none");

/** Offers an oscillator's maps, draws the chosen one over the board, and gives its legend. */
export function MapChoice({ oscillator }: { oscillator: Pattern }) {
  const kind = chosen.value;
  const map = useSignal<ColouredMap>();
  useEffect(() => {
    map.value = undefined;
    if (kind === "none") return;
    const job = new Job();
    void job.run(async (signal) => {
      const answer = await workspace.editor.ask({ type: "map", pattern: oscillator, kind }, { signal });
      if (!signal.aborted) map.value = answer;
    });
    return job.stop;
  }, [oscillator, kind]);
  const layer = useMemo(() => map.value && layerOf(map.value, theme.value), [map.value, theme.value]);
  // A closed panel stays in the page, and its colours would stay with no legend to explain them.
  useBoardLayer(panel.value === "inspect" ? layer : undefined);

  return (
    <div class="stack tight">
      <Segments
        label={INSPECT.map}
        options={CHOICES.map((choice) => [choice, t(INSPECT.maps[choice])] as const)}
        value={kind}
        onChange={storeIn(chosen)}
      />
      {map.value && (
        <ul class="legend" data-testid="legend">
          {map.value.legend.map(({ name, colour, cells }) => (
            <li key={colour}>
              <i style={{ background: cssColour(colour) }} />
              {t(name)} <span class="muted">{t(cellCount(cells))}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function layerOf({ pattern }: ColouredMap, inTheme: Tone): BoardLayer {
  const palette = paletteFor(pattern.rule, inTheme);
  return ({ painter, view }) => painter.cells(view, palette, renderFrame(pattern.tree, view), OPACITY);
}
