import { useSignal } from "@preact/signals";
import type { Text } from "../../core/language.ts";
import type { RangeForm } from "../../rules/forms.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { Field } from "../widgets/field.tsx";
import { RULE, SHAPE_NAMES } from "./messages.ts";

/** The numbers of a Larger than Life rule. They limit each other, so they are applied together. */
export function RangeEditor({ form, onChange }: { form: RangeForm; onChange: (form: RangeForm) => void }) {
  const typed = useSignal(form);
  const set = (part: keyof RangeForm, value: string) => {
    typed.value = { ...typed.value, [part]: value };
  };
  const field = (part: keyof RangeForm, label: Text, inputMode?: "numeric") => (
    <Field label={label}>
      <input
        inputMode={inputMode}
        autocomplete="off"
        value={typed.value[part]}
        onInput={(event) => set(part, event.currentTarget.value)}
      />
    </Field>
  );
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed.value);
      }}
    >
      <div class="row">
        {field("range", RULE.range, "numeric")}
        <Field label={RULE.shape}>
          <select value={typed.value.shape} onChange={(event) => set("shape", event.currentTarget.value)}>
            {!SHAPE_NAMES.some(([letter]) => letter === form.shape) && <option>{form.shape}</option>}
            {SHAPE_NAMES.map(([letter, name]) => (
              <option key={letter} value={letter}>
                {t(name)}
              </option>
            ))}
          </select>
        </Field>
        {field("states", RULE.states, "numeric")}
      </div>
      <div class="row">
        {field("birth", RULE.birthCounts)}
        {field("survival", RULE.survivalCounts)}
        <Button label={RULE.apply} kind="primary" submit />
      </div>
      <small>
        {t(RULE.countsHelp)} {form.middle === "1" && t(RULE.countsItself)}
      </small>
    </form>
  );
}
