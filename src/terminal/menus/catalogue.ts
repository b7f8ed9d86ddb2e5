/** The catalogue, with a search and a preview. */
import { CATEGORY_NAMES, type Entry } from "../../catalogue/entry.ts";
import { figuresOf } from "../../catalogue/figures.ts";
import { patternOf } from "../../catalogue/pattern-of.ts";
import { searchCatalogue } from "../../catalogue/search.ts";
import { loadOnDemand } from "../../core/on-demand.ts";
import { pasteCells } from "../clipboard.ts";
import { Picker } from "../dialogs/picker.ts";
import { paintPreview } from "../dialogs/preview.ts";
import { paragraph } from "../dialogs/sheet.ts";
import { currentLanguage, say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import { MENUS } from "../messages/menus.ts";
import type { PlayerWithTools } from "../player-with-tools.ts";
import type { Canvas, ScreenBox } from "../screen/canvas.ts";

function paintEntry(canvas: Canvas, box: ScreenBox, entry: Entry): void {
  const credits = [entry.discoverer, entry.year, entry.rule].filter(Boolean).join(", ");
  paintPreview(canvas, box, patternOf(entry), [
    [[say(entry.name), "key"]],
    ...paragraph(entry.description, box.width),
    ...paragraph(credits, box.width, "muted"),
  ]);
}

export async function pickFromCatalogue(player: PlayerWithTools): Promise<void> {
  await loadOnDemand();
  const picked = await player.show(
    new Picker<Entry>({
      title: MENUS.patterns,
      placeholder: MENUS.searchPatterns,
      action: HINTS.open,
      alternative: HINTS.stamp,
      size: { width: 100, height: 26 },
      choices: (text) =>
        searchCatalogue(text).map((entry) => ({
          label: say(entry.name),
          detail: say(figuresOf(entry) ?? CATEGORY_NAMES[entry.category]),
          value: entry,
        })),
      preview: paintEntry,
    }),
  );
  if (!picked) return;
  const source = { pattern: patternOf(picked.value, currentLanguage()) };
  await (picked.alternative ? pasteCells(player, source) : player.open(source));
}
