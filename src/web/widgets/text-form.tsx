import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { Button } from "./button.tsx";
import { Field } from "./field.tsx";
import { ProblemText } from "./prompts.tsx";

interface TextFormProps {
  readonly label: Text;
  readonly action: Text;
  /** What the field holds at first, and again whenever this changes. */
  readonly value?: string;
  readonly problem?: Text;
  readonly focused?: boolean;
  readonly class?: string;
  readonly onSubmit: (text: string) => void;
}

/** One line of text, its button, and what is wrong with it. */
export function TextForm({ label, action, value = "", problem, focused, onSubmit, ...props }: TextFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);
  useLayoutEffect(() => {
    if (!focused) return;
    // `autofocus` works only as a dialog opens. Selecting the text lets typing replace it.
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(field.current?.value ?? "");
      }}
    >
      <div class="row">
        <Field label={label}>
          <input
            ref={field}
            class={props.class}
            autofocus={focused}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && problemId}
          />
        </Field>
        <Button label={action} kind="primary" submit />
      </div>
      <ProblemText id={problemId} text={problem} />
    </form>
  );
}
