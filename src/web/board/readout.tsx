/** Where things are: the pointer, the selection or the floating cells, and the scale. */
import { computed } from "@preact/signals";
import type { Position } from "../../core/bounds.ts";
import { GRID_SCALE } from "../../render/board.ts";
import { cellsPerPixel, pixelsPerCell, sizeAt } from "../messages/editing.ts";
import { count, t } from "../state/language.ts";
import { coarsePointer } from "../state/preferences.ts";
import { status } from "../state/session.ts";
import { pointed, tool } from "../state/tools.ts";
import { view } from "../state/view.ts";

const spellPosition = ({ x, y }: Position): string => `(${count(x)}, ${count(y)})`;

const spellRatio = (ratio: number): string =>
  ratio < 10 ? String(Number(ratio.toFixed(1))) : count(BigInt(Math.round(ratio)));

/** A finger that draws stays "on" its last cell, which nobody needs to be told of. */
const position = computed(
  () => pointed.value && !(coarsePointer.value && tool.value === "draw") && spellPosition(pointed.value),
);

const area = computed(() => {
  const bounds = status.value.floating ?? status.value.selection;
  return bounds && t(sizeAt(`${count(bounds.width)}×${count(bounds.height)}`, spellPosition(bounds)));
});

const scale = computed(() => view.value.scale);

/** It stays away until there is something to point at, or the cells are too small to count. */
export function Readout() {
  if (!position.value && !area.value && scale.value >= GRID_SCALE) return null;
  return (
    <p class="readout" data-testid="readout">
      {position.value && <span>{position.value}</span>}
      {area.value && <span class="area">{area.value}</span>}
      <span>
        {t(
          scale.value > 0.95
            ? pixelsPerCell(spellRatio(scale.value))
            : cellsPerPixel(spellRatio(1 / scale.value)),
        )}
      </span>
    </p>
  );
}
