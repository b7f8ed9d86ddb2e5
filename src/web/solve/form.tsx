/** What the forms of the three questions share. */

import { Sparkles } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { UsageError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/choices.tsx";
import { Field, storeIn } from "../widgets/field.tsx";
import { SOLVE_PANEL, TIMEOUTS } from "./messages.ts";
import { problem, type Request, startSolver, timeout, wantsFewest } from "./state.ts";

/** Reads a field of whole numbers by its name; undefined if it is empty. */
export type ReadNumber = (name: string) => number | undefined;

interface QuestionFormProps {
  readonly introduction: Text;
  readonly ask: (numberIn: ReadNumber, fields: FormData) => Request | Promise<Request>;
  readonly example: Text;
  readonly onExample: () => void;
  readonly children: ComponentChildren;
  /** The fields that few people need. */
  readonly more?: ComponentChildren;
}

export function QuestionForm({ introduction, ask, example, onExample, children, more }: QuestionFormProps) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    void startSolver(() => ask((name) => readNumber(form, name), new FormData(form)));
  }
  const forgetProblem = () => {
    problem.value = undefined;
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={forgetProblem}>
      <p class="muted">{t(introduction)}</p>
      {children}
      <Button label={SOLVE_PANEL.findIt} icon={Sparkles} kind="primary" submit />
      <Button label={example} onClick={onExample} />
      <details>
        <summary>{t(SOLVE_PANEL.moreOptions)}</summary>
        <div class="stack">
          {more}
          <Switch label={SOLVE_PANEL.fewest} checked={wantsFewest.value} onChange={storeIn(wantsFewest)} />
          <Field label={SOLVE_PANEL.giveUp}>
            <select
              value={timeout.value}
              onChange={(event) => {
                timeout.value = Number(event.currentTarget.value);
              }}
            >
              {TIMEOUTS.map(([seconds, label]) => (
                <option key={seconds} value={seconds}>
                  {t(label)}
                </option>
              ))}
            </select>
          </Field>
        </div>
      </details>
    </form>
  );
}

function readNumber(form: HTMLFormElement, name: string): number | undefined {
  const field = form.elements.namedItem(name) as HTMLInputElement;
  const label = field.labels?.[0].textContent ?? name;
  if (!field.validity.valid) throw new UsageError(SOLVE_PANEL.badNumber(label, field.min, field.max));
  return field.value === "" ? undefined : field.valueAsNumber;
}

interface NumberFieldProps {
  readonly name: string;
  readonly label: Text;
  readonly least: number;
  readonly most: number;
  /** Without it the field may stay empty. */
  readonly first?: number;
  readonly placeholder?: Text;
}

export function NumberField({ name, label, least, most, first, placeholder }: NumberFieldProps) {
  return (
    <Field label={label}>
      <input
        type="number"
        name={name}
        min={least}
        max={most}
        defaultValue={first}
        required={first !== undefined}
        placeholder={placeholder && t(placeholder)}
      />
    </Field>
  );
}
