import { useSignal } from "@preact/signals";
import { parseGenerations } from "../../core/generations.ts";
import type { Text } from "../../core/language.ts";
import { TRANSPORT } from "../messages/shell.ts";
import { problemOf } from "../problem.ts";
import { t } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { send } from "../state/session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { TextForm } from "../widgets/text-form.tsx";

export function GoToDialog() {
  const problem = useSignal<Text>();
  function go(typed: string): void {
    // A Japanese keyboard may be typing full-width digits.
    const generation = typed.normalize("NFKC").trim();
    try {
      parseGenerations(generation.replace(/^[+-]/, ""));
    } catch (error) {
      problem.value = problemOf(error);
      return;
    }
    closeDialog();
    void send({ type: "goTo", generation });
  }
  return (
    <Dialog title={TRANSPORT.goTo}>
      <TextForm
        label={TRANSPORT.generation}
        action={TRANSPORT.go}
        problem={problem.value}
        onSubmit={go}
        focused
      />
      <small>{t(TRANSPORT.goToHelp)}</small>
    </Dialog>
  );
}
