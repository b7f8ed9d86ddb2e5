import { useSignal } from "@preact/signals";
import { Type } from "lucide-preact";
import { textPattern } from "../../render/text-pattern.ts";
import { MAX_SPAN } from "../../solve/limits.ts";
import { SHELL } from "../messages/shell.ts";
import { t } from "../state/language.ts";
import { showDialog } from "../state/layout.ts";
import { openPattern } from "../state/opening.ts";
import { hasSelection, inTurn } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/choices.tsx";
import { storeIn } from "../widgets/field.tsx";
import { NumberField, QuestionForm } from "./form.tsx";
import { PARENT } from "./messages.ts";
import { askParent, askPreviousGeneration } from "./questions.ts";
import { startSolver } from "./state.ts";

async function tryExample(): Promise<void> {
  if (await openPattern({ pattern: textPattern(t(PARENT.exampleWord)) }))
    inTurn(() => startSolver(askPreviousGeneration, false));
}

export function ParentForm() {
  const keepsSurroundings = useSignal(true);
  return (
    <QuestionForm
      introduction={hasSelection.value ? PARENT.ofSelection : PARENT.ofBoard}
      ask={(numberIn) =>
        askParent({
          generations: numberIn("generations") ?? 1,
          margin: numberIn("margin"),
          keepsSurroundings: keepsSurroundings.value,
        })
      }
      example={PARENT.example}
      onExample={tryExample}
      more={
        <NumberField
          name="margin"
          label={PARENT.margin}
          least={0}
          most={MAX_SPAN}
          placeholder={PARENT.automatic}
        />
      }
    >
      <div class="row">
        <NumberField name="generations" label={PARENT.generations} least={1} most={MAX_SPAN} first={1} />
        <Button label={SHELL.writeWords} icon={Type} onClick={() => showDialog("text")} />
      </div>
      {hasSelection.value && (
        <Switch
          label={PARENT.keepSurroundings}
          checked={keepsSurroundings.value}
          onChange={storeIn(keepsSurroundings)}
        />
      )}
    </QuestionForm>
  );
}
