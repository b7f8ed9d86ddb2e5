import { findStates, STATE_PICKER, stateName } from "../../editor/tools/state-name.ts";
import { paletteFor } from "../../render/palette.ts";
import { Picker } from "../dialogs/picker.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import type { PlayerWithTools } from "../player-with-tools.ts";

/** Chooses the state to draw by its name, with its colour beside the list. */
export async function pickState(player: PlayerWithTools): Promise<void> {
  const { rule } = player.status;
  const picked = await player.show(
    new Picker<number>({
      title: STATE_PICKER.title,
      placeholder: STATE_PICKER.search,
      action: HINTS.draw,
      size: { width: 70, height: 14 },
      choices: (text) =>
        findStates(rule, text).map((state) => ({
          label: `${state} ${say(stateName(state, rule))}`,
          value: state,
        })),
      preview(canvas, box, state) {
        const ink = paletteFor(rule, canvas.theme.brightness).states[state];
        canvas.fill({ ...box, width: 8, height: Math.min(4, box.height) }, "█", canvas.theme.style({ ink }));
      },
    }),
  );
  if (picked) player.tools.chooseState(picked.value);
}
