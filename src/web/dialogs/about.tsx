import { useSignal } from "@preact/signals";
import { grouped } from "../../core/numbers.ts";
import { formatRule } from "../../rules/spell.ts";
import { ABOUT } from "../messages/more.ts";
import { SHELL, TRANSPORT } from "../messages/shell.ts";
import { count } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { send, status } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { FactTable } from "../widgets/facts.tsx";
import { Field } from "../widgets/field.tsx";

export function AboutDialog() {
  const { rule, topology, bounds, generation, population } = status.value;
  const facts = [
    [SHELL.rule, formatRule(rule, topology)],
    [ABOUT.size, bounds && `${count(bounds.width)} × ${count(bounds.height)}`],
    [TRANSPORT.generation, grouped(generation)],
    [TRANSPORT.population, grouped(population)],
  ] as const;
  return (
    <Dialog title={SHELL.about}>
      <CreditsForm />
      <FactTable facts={facts} />
    </Dialog>
  );
}

/** What goes into files and links with the cells. */
function CreditsForm() {
  const { name = "", author = "", comments } = status.peek();
  const typed = useSignal({ name, author, comments: comments.join("\n") });
  const bind = (field: keyof typeof typed.value) => ({
    value: typed.value[field],
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      typed.value = { ...typed.value, [field]: currentTarget.value };
    },
  });
  async function apply(event: Event): Promise<void> {
    event.preventDefault();
    const credits = { ...typed.value, comments: typed.value.comments.split("\n") };
    if (await send({ type: "setCredits", ...credits })) closeDialog();
  }
  return (
    <form class="stack tight" onSubmit={apply}>
      <Field label={ABOUT.name}>
        <input autocomplete="off" {...bind("name")} />
      </Field>
      <Field label={ABOUT.author}>
        <input autocomplete="off" {...bind("author")} />
      </Field>
      <Field label={ABOUT.comments}>
        <textarea rows={Math.min(4 + comments.length, 12)} data-testid="comments" {...bind("comments")} />
      </Field>
      <Button label={ABOUT.apply} kind="primary" submit />
    </form>
  );
}
