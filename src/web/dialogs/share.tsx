import { useSignal } from "@preact/signals";
import { Code, Copy, Link, Pencil, Puzzle } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ExportQuery } from "../../editor/queries.ts";
import { type FormatName, WRITTEN_FORMATS } from "../../formats/registry.ts";
import { enormous, SHARE } from "../messages/files.ts";
import { SHELL } from "../messages/shell.ts";
import { title } from "../shell/header.tsx";
import { Pictures } from "../show/pictures.tsx";
import { copyText } from "../state/clipboard.ts";
import { useJob } from "../state/job.ts";
import { count, t } from "../state/language.ts";
import { showDialog } from "../state/layout.ts";
import { report } from "../state/notices.ts";
import { hasSelection, status, workspace } from "../state/session.ts";
import { boardTheme, colouring } from "../state/theme.ts";
import { Button } from "../widgets/button.tsx";
import { Switch } from "../widgets/choices.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field, storeIn } from "../widgets/field.tsx";
import { Confirmation, ProgressCard } from "../widgets/prompts.tsx";
import { download } from "./downloads.ts";
import { embedHtml } from "./embed-html.ts";
import "./files.css";

/** Past this many cells, any format but macrocell takes tens of megabytes. */
const ENORMOUS = 10_000_000n;

export function ShareDialog() {
  const credits = useSignal(true);
  const selectionOnly = useSignal(false);
  const unconfirmed = useSignal<ExportQuery>();
  const fileJob = useJob();

  const part = selectionOnly.value ? "selection" : "all";
  const exportOf = (format: FormatName): ExportQuery => ({
    type: "export",
    format,
    part,
    credits: credits.value,
  });

  function make(query: ExportQuery): void {
    unconfirmed.value = undefined;
    void fileJob.run((signal) => download(query, signal));
  }

  function makePattern(format: FormatName): void {
    const isEnormous = format !== "mc" && part === "all" && status.value.population > ENORMOUS;
    if (isEnormous) unconfirmed.value = exportOf(format);
    else make(exportOf(format));
  }

  async function htmlOfBoard(): Promise<string> {
    const format = status.value.population > ENORMOUS ? "mc" : "rle";
    return embedHtml(
      await workspace.editor.ask(exportOf(format)),
      location.href,
      boardTheme.value,
      colouring.value,
    );
  }

  return (
    <Dialog title={SHELL.share}>
      <div>
        {hasSelection.value && (
          <Switch
            label={SHARE.selectionOnly}
            checked={selectionOnly.value}
            onChange={storeIn(selectionOnly)}
          />
        )}
        <Switch label={SHARE.credits} checked={credits.value} onChange={storeIn(credits)} />
        {credits.value && <Credits />}
      </div>
      <ShareLink part={part} credits={credits.value} />
      <Pictures part={part} />
      <section class="stack tight">
        <h3>{t(SHARE.patterns)}</h3>
        <div class="downloads">
          {WRITTEN_FORMATS.map(({ title, writer }) => (
            <Button key={writer.name} label={title} onClick={() => makePattern(writer.name)} />
          ))}
        </div>
        {unconfirmed.value && (
          <Confirmation
            text={enormous(count(status.peek().population))}
            yes={SHARE.downloadAnyway}
            onYes={() => make(unconfirmed.value as ExportQuery)}
            onNo={() => {
              unconfirmed.value = undefined;
            }}
          />
        )}
        <Button
          label={SHARE.copyRle}
          icon={Copy}
          onClick={() => copyText(workspace.editor.ask(exportOf("rle")))}
        />
        <Button label={SHARE.copyHtml} icon={Code} onClick={() => copyText(htmlOfBoard())} />
      </section>
      <section class="stack tight">
        <Button label={SHARE.makePuzzle} icon={Puzzle} onClick={() => showDialog("make-puzzle")} />
      </section>
      {fileJob.busy.value && <ProgressCard text={SHARE.making} onStop={fileJob.stop} />}
    </Dialog>
  );
}

/** Whose name the pattern will go out under, and the way to change it. */
function Credits() {
  return (
    <div class="credits-line">
      <small>{[title(), status.value.author].filter(Boolean).join(" · ")}</small>
      <Button
        label={SHARE.editCredits}
        icon={Pencil}
        kind="quiet"
        iconOnly
        onClick={() => showDialog("about")}
      />
    </div>
  );
}

function ShareLink({ part, credits }: Pick<ExportQuery, "part" | "credits">) {
  const link = useSignal<string | null>("");
  useEffect(() => {
    let isWanted = true;
    link.value = "";
    workspace.link({ part, credits }).then((made) => {
      if (isWanted) link.value = made;
    }, report);
    return () => {
      isWanted = false;
    };
  }, [part, credits]);
  const address = link.value;
  if (address === null) return <p class="card">{t(SHARE.tooLong)}</p>;
  return (
    <div class="stack tight">
      <div class="row">
        <Field label={SHARE.link}>
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </Field>
        <Button
          label={SHARE.copyLink}
          icon={Link}
          kind="primary"
          disabled={!address}
          onClick={() => copyText(address)}
        />
      </div>
      <small>{t(SHARE.linkHelp)}</small>
    </div>
  );
}
