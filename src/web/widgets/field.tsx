import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Text } from "../../core/language.ts";
import { t } from "../state/language.ts";

/** An input, a select or a text area, under its label. */
export function Field({ label, children }: { label: Text; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{t(label)}</span>
      {children}
    </label>
  );
}

/** An `onChange` that stores the new value in a signal. */
export const storeIn =
  <Value,>(setting: Signal<Value>) =>
  (value: Value): void => {
    setting.value = value;
  };
