import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { textPattern } from "../../render/text-pattern.ts";
import { SHELL } from "../messages/shell.ts";
import { problemOf } from "../problem.ts";
import { float } from "../state/floating.ts";
import { t } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { rule } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { TEXT_TOOL } from "./messages.ts";
import { Preview } from "./preview.tsx";

/** As many letters as the preview can still show. */
const MOST_LETTERS = 60;

function write(text: string) {
  try {
    return { pattern: text.trim() ? textPattern(text, { rule: rule.peek() }) : undefined };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** The text tool: words become cells, which float until they are placed. */
export function TextDialog() {
  const text = useSignal("");
  const { pattern, problem } = useMemo(() => write(text.value), [text.value]);
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!pattern) return;
    closeDialog();
    void float({ pattern });
  }
  return (
    <Dialog title={SHELL.writeWords}>
      <form class="stack" onSubmit={submit}>
        <Field label={TEXT_TOOL.words}>
          <input
            autofocus
            autocomplete="off"
            maxLength={MOST_LETTERS}
            aria-invalid={problem !== undefined}
            onInput={(event) => {
              text.value = event.currentTarget.value;
            }}
          />
        </Field>
        <ProblemText text={problem} />
        {pattern ? <Preview pattern={pattern} /> : <div class="cell-preview" />}
        <p class="muted">{t(TEXT_TOOL.hint)}</p>
        <Button label={TEXT_TOOL.write} kind="primary" disabled={!pattern} submit />
      </form>
    </Dialog>
  );
}
