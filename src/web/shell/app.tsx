import { useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { BoardCanvas } from "../board/board.tsx";
import { Readout } from "../board/readout.tsx";
import { GoToDialog } from "../dialogs/go-to.tsx";
import { SaveDialog } from "../dialogs/save.tsx";
import { SHELL } from "../messages/shell.ts";
import { editSubject } from "../state/edit-subject.ts";
import { needsLabels } from "../state/labels.ts";
import { t } from "../state/language.ts";
import { closeDialog, type DialogName, dialog, isPresenting, panel } from "../state/layout.ts";
import { openFiles } from "../state/opening.ts";
import { patternName } from "../state/session.ts";
import { Transport } from "../transport/transport.tsx";
import { lazy, lazyDialog, withRules } from "../widgets/lazy.tsx";
import { Caption } from "./caption.tsx";
import { Header, title } from "./header.tsx";
import { NoticeBar } from "./notice.tsx";
import { Side } from "./side.tsx";
import { SpokenStatus } from "./spoken-status.tsx";
import { ToolBar, ViewControls } from "./toolbars.tsx";

const DIALOGS: Readonly<Record<DialogName, ComponentType>> = {
  rule: lazyDialog(withRules(async () => (await import("../rule/dialog.tsx")).RuleDialog)),
  "missing-rule": lazyDialog(async () => (await import("../rule/missing.tsx")).MissingRuleDialog),
  board: lazyDialog(async () => (await import("../dialogs/board.tsx")).BoardDialog),
  open: lazyDialog(async () => (await import("../dialogs/open.tsx")).OpenDialog),
  share: lazyDialog(async () => (await import("../dialogs/share.tsx")).ShareDialog),
  more: lazyDialog(async () => (await import("../dialogs/more.tsx")).MoreDialog),
  colours: lazyDialog(async () => (await import("../show/colours-dialog.tsx")).ColoursDialog),
  about: lazyDialog(async () => (await import("../dialogs/about.tsx")).AboutDialog),
  keys: lazyDialog(async () => (await import("../dialogs/keys.tsx")).KeysDialog),
  choose: lazyDialog(async () => (await import("../dialogs/choose.tsx")).ChooseDialog),
  image: lazyDialog(async () => (await import("../dialogs/image.tsx")).ImageDialog),
  paste: lazyDialog(async () => (await import("../dialogs/paste.tsx")).PasteDialog),
  text: lazyDialog(async () => (await import("../solve/text-dialog.tsx")).TextDialog),
  states: lazyDialog(async () => (await import("../dialogs/states.tsx")).StatesDialog),
  puzzles: lazyDialog(withRules(async () => (await import("../puzzles/dialog.tsx")).PuzzlesDialog)),
  "make-puzzle": lazyDialog(withRules(async () => (await import("../puzzles/maker.tsx")).MakePuzzleDialog)),
  glossary: lazyDialog(withRules(async () => (await import("../glossary/dialog.tsx")).GlossaryDialog)),
  // What is typed straight after their keys must not miss the field, so these are always loaded.
  "go-to": GoToDialog,
  save: SaveDialog,
};

const EditBar = lazy(async () => (await import("./edit-bar.tsx")).EditBar);

const LabelLayer = lazy(async () => (await import("../story/index.ts")).LabelLayer);
const LabelBar = lazy(async () => (await import("../story/index.ts")).LabelBar);

const Presenter = lazy(async () => (await import("../show/presenter.tsx")).Presenter);

export function App() {
  useSignalEffect(() => {
    document.title = patternName.value ? `${title()} · lifegame` : "lifegame";
  });
  const Dialog = dialog.value && DIALOGS[dialog.value];
  return (
    <div class={`app ${panel.value ? "with-panel" : ""}`}>
      <Header />
      <main class="stage">
        <BoardCanvas />
        {needsLabels.value && <LabelLayer />}
        <ToolBar />
        {editSubject.value && <EditBar />}
        <Readout />
        <ViewControls />
        <SpokenStatus />
      </main>
      <section class="captions" aria-label={t(SHELL.messages)}>
        {!Dialog && <NoticeBar />}
        <Caption />
        {needsLabels.value && <LabelBar />}
      </section>
      <Transport />
      <Side />
      {isPresenting.value && <Presenter />}
      {Dialog && <Dialog />}
      <input type="file" id="file" multiple hidden onChange={openPicked} />
    </div>
  );
}

async function openPicked({ currentTarget: picker }: { currentTarget: HTMLInputElement }): Promise<void> {
  const files = [...(picker.files ?? [])];
  if (files.length === 0) return;
  closeDialog();
  await openFiles(files);
  // Otherwise picking the same file again would be no change.
  picker.value = "";
}
