import { useSignal } from "@preact/signals";
import { Download, FileUp } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { OPEN, SHARE } from "../messages/files.ts";
import { SHELL } from "../messages/shell.ts";
import { downloadFile } from "../state/download.ts";
import { useJob } from "../state/job.ts";
import { t } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { report, warn } from "../state/notices.ts";
import { openText } from "../state/opening.ts";
import { workspace } from "../state/session.ts";
import { leftOutOfZip } from "../storage/messages.ts";
import { stopReader, zipOf } from "../storage/reader.ts";
import type { SavedWork } from "../storage/saves.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText, ProgressCard } from "../widgets/prompts.tsx";
import { SaveForm } from "./save.tsx";
import { SavedList } from "./saved-list.tsx";
import "./files.css";

export function OpenDialog() {
  const stored = useSignal<readonly SavedWork[]>([]);
  const zipJob = useJob();
  const refresh = () =>
    workspace.saves.list().then((rows) => {
      stored.value = rows;
    }, report);
  useEffect(() => {
    void refresh();
    return stopReader;
  }, []);

  const saves = stored.value.filter(({ kind }) => kind === "save");
  const drafts = stored.value.filter(({ kind, shownIn }) => kind === "draft" && shownIn !== "this tab");
  const ownWork = stored.value.filter(({ kind, unsaved }) => kind === "save" || unsaved);

  return (
    <Dialog title={OPEN.title}>
      <ProblemText text={workspace.autosave.problem.value} />
      <div class="stack tight">
        <Button
          label={OPEN.chooseFile}
          icon={FileUp}
          onClick={() => document.getElementById("file")?.click()}
        />
        <small>{t(OPEN.formats)}</small>
      </div>
      <PastedText />
      <section class="stack tight">
        <h3>{t(OPEN.saves)}</h3>
        <SaveForm onSaved={refresh} />
        <SavedList rows={saves} onChange={refresh} />
      </section>
      {drafts.length > 0 && (
        <section class="stack tight">
          <h3>{t(OPEN.drafts)}</h3>
          <SavedList rows={drafts} onChange={refresh} />
          <small>{t(OPEN.draftsAreKept)}</small>
        </section>
      )}
      {ownWork.length > 0 && (
        <section class="stack tight">
          <Button
            label={OPEN.downloadAll}
            icon={Download}
            onClick={() => zipJob.run((signal) => downloadZip(ownWork, signal))}
          />
          <small>{t(OPEN.mayBeCleared)}</small>
        </section>
      )}
      {zipJob.busy.value && <ProgressCard text={SHARE.making} onStop={zipJob.stop} />}
    </Dialog>
  );
}

async function downloadZip(rows: readonly SavedWork[], signal: AbortSignal): Promise<void> {
  const { bytes, leftOut } = await zipOf(rows, (id) => workspace.saves.read(id));
  signal.throwIfAborted();
  downloadFile("lifegame-saves.zip", bytes as BlobPart, "application/zip");
  if (leftOut.length > 0) warn(leftOutOfZip(leftOut.map(({ name }) => name || t(SHELL.untitled)).join(", ")));
}

/** A phone has no Ctrl+V. */
function PastedText() {
  const text = useSignal("");
  return (
    <div class="stack tight">
      <Field label={OPEN.pasted}>
        <textarea
          class="mono"
          rows={2}
          spellcheck={false}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </Field>
      {text.value && (
        <Button
          label={OPEN.openText}
          kind="primary"
          onClick={async () => (await openText(text.value)) && closeDialog()}
        />
      )}
    </div>
  );
}
