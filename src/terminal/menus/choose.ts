/** The choice among the patterns of one input, or among the ways to read it. */
import { LifeError, MissingRuleError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { CHOOSING } from "../../editor/choice-messages.ts";
import type { PatternChoice } from "../../editor/choices.ts";
import type { DataSource } from "../../editor/commands.ts";
import { ChoiceError, RulesOnlyError } from "../../editor/failure.ts";
import { whereRulesGo } from "../../node/messages.ts";
import { populationOf } from "../../pattern/measure.ts";
import { cellCount } from "../../render/messages.ts";
import { paintLines } from "../dialogs/dialog.ts";
import { fold, Picker } from "../dialogs/picker.ts";
import { paintPreview } from "../dialogs/preview.ts";
import { paragraph } from "../dialogs/sheet.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import type { TerminalPlayer } from "../player.ts";
import type { Canvas, ScreenBox } from "../screen/canvas.ts";
import { askPatiently } from "./flows.ts";
import { change } from "./settings.ts";

/**
 * Opens or pastes an input with `use`, and if that needs a choice, asks for it and tries again.
 * A rule file alone becomes the board's rule. Resolves to whether the input was just one pattern.
 */
export async function withSource(
  player: TerminalPlayer,
  source: DataSource,
  use: (source: DataSource) => Promise<void>,
): Promise<boolean> {
  try {
    await use(source);
    return true;
  } catch (error) {
    if (error instanceof RulesOnlyError) {
      const rules = await player.track(player.editor.ask({ type: "ruleFiles", source }));
      if (rules.length > 1) throw error;
      await change(player, { type: "setRule", rule: rules[0] });
      return false;
    }
    if (error instanceof MissingRuleError) throw new LifeError(whereRulesGo(error.text));
    if (!(error instanceof ChoiceError)) throw error;
    const choice = await choose(player, source, error.text);
    if (choice) await use({ ...source, reading: choice.reading });
    return false;
  }
}

async function choose(
  player: TerminalPlayer,
  source: DataSource,
  reason: Text,
): Promise<PatternChoice | undefined> {
  const list = await askPatiently(player, CHOOSING.title, { type: "choices", source, limit: Infinity });
  if (!list) return undefined;
  const labelled = list.choices.map((choice) => ({
    label: say(choice.title),
    detail: choice.pattern && say(cellCount(populationOf(choice.pattern))),
    value: choice,
  }));
  const picked = await player.show(
    new Picker<PatternChoice>({
      title: CHOOSING.title,
      placeholder: CHOOSING.search,
      note: reason,
      action: HINTS.open,
      size: { width: 100, height: 26 },
      choices: (text) => labelled.filter(({ label }) => fold(label).includes(fold(text))),
      preview: paintChoice,
    }),
  );
  return picked?.value;
}

function paintChoice(canvas: Canvas, box: ScreenBox, { pattern, detail, problem }: PatternChoice): void {
  const caption = [detail, problem].flatMap((text) => (text ? paragraph(text, box.width) : []));
  if (pattern)
    paintPreview(canvas, box, pattern, [...caption, ...paragraph(pattern.rule.name, box.width, "muted")]);
  else paintLines(canvas, box, caption);
}
