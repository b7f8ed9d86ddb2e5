import { useSignal } from "@preact/signals";
import { reallyReplace, SAVING } from "../messages/saving.ts";
import { SHELL } from "../messages/shell.ts";
import { title } from "../shell/header.tsx";
import { t } from "../state/language.ts";
import { closeDialog, dialog } from "../state/layout.ts";
import { notify, report } from "../state/notices.ts";
import { workspace } from "../state/session.ts";
import type { Summary } from "../storage/records.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Confirmation } from "../widgets/prompts.tsx";
import { TextForm } from "../widgets/text-form.tsx";

/** A huge save takes a while, so by its end the user may have gone on to another dialog. */
export function SaveDialog() {
  return (
    <Dialog title={SAVING.title}>
      <SaveForm focused onSaved={() => dialog.value === "save" && closeDialog()} />
    </Dialog>
  );
}

/** Saves the board under a name, and asks first if that would replace a save. */
export function SaveForm({ focused, onSaved }: { focused?: boolean; onSaved: () => void }) {
  const namesake = useSignal<Summary>();
  const isSaving = useSignal(false);

  async function save(typed: string, replaced?: Summary): Promise<void> {
    // A second press must not make a second save of the same name.
    if (isSaving.value) return;
    isSaving.value = true;
    try {
      const name = typed.trim() || t(SHELL.untitled);
      namesake.value = replaced ? undefined : await workspace.saves.named(name);
      if (namesake.value) return;
      await workspace.saves.save(name, replaced?.id);
      onSaved();
      notify(SAVING.saved);
    } catch (error) {
      report(error);
    } finally {
      isSaving.value = false;
    }
  }

  const asked = namesake.value;
  return (
    <div class="stack tight">
      <TextForm label={SAVING.name} action={SAVING.save} value={title()} focused={focused} onSubmit={save} />
      {asked && (
        <Confirmation
          text={reallyReplace(asked.name)}
          yes={SAVING.replace}
          onYes={() => save(asked.name, asked)}
          onNo={() => {
            namesake.value = undefined;
          }}
        />
      )}
    </div>
  );
}
