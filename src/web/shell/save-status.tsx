import { useSignalEffect } from "@preact/signals";
import { CircleAlert } from "lucide-preact";
import { SAVING } from "../messages/saving.ts";
import { t } from "../state/language.ts";
import { showDialog } from "../state/layout.ts";
import { dismissNotice, notice, warn } from "../state/notices.ts";
import { workspace } from "../state/session.ts";
import { historyNotStored } from "../storage/messages.ts";
import { Button } from "../widgets/button.tsx";
import "./save-status.css";

/** Shows for as long as the browser does not have the work. A press leads to the reason, and to the saves to delete. */
export function SaveStatus() {
  const { problem, isBehind } = workspace.autosave;
  // The reason is also said once, and taken back when saving works again.
  useSignalEffect(() => {
    const text = problem.value;
    if (text) warn(text);
    return () => {
      if (notice.peek()?.text === text) dismissNotice();
    };
  });
  if (!problem.value) return isBehind.value ? <small class="saving">{t(SAVING.underWay)}</small> : null;
  const label = problem.value === historyNotStored ? SAVING.partlySaved : SAVING.notSaved;
  return <Button label={label} icon={CircleAlert} class="not-saved" onClick={() => showDialog("open")} />;
}
