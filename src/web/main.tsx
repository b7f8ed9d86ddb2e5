import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/transport.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import "./styles/editing.css";
import "./styles/phone.css";
import "./styles/sideways.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import type { Source } from "../editor/commands.ts";
import { makeTopology } from "../rules/topology.ts";
import { SHELL } from "./messages/shell.ts";
import { App } from "./shell/app.tsx";
import { listenToPage } from "./shell/keyboard.ts";
import { dropParameter } from "./state/address.ts";
import { greet, greetingPattern } from "./state/greeting.ts";
import { language, t } from "./state/language.ts";
import { warn } from "./state/notices.ts";
import { isPuzzleLink, openPuzzle } from "./state/opening.ts";
import { attach } from "./state/session.ts";
import { keepSettings } from "./state/settings.ts";
import { trackStudies } from "./state/studies.ts";
import { theme } from "./state/theme.ts";
import { restoreView, trackPattern, view } from "./state/view.ts";
import type { View } from "./storage/view.ts";
import { openWorkspace } from "./storage/workspace.ts";

const CLASSIC_BOARD: Source = { cells: [], details: { topology: makeTopology("torus", 20) } };

/** The pattern that the address asks for, if any. */
async function takeRequest(): Promise<Source | undefined> {
  const query = new URLSearchParams(location.search);
  if (query.get("board") === "classic") return CLASSIC_BOARD;
  if (query.get("open") !== "pattern") return undefined;
  // `lifegame web PATTERN` serves it only while it runs.
  dropParameter("open");
  const response = await fetch("./pattern").catch(() => undefined);
  if (response?.ok) return { data: new Uint8Array(await response.arrayBuffer()) };
  warn(SHELL.cannotRead);
  return undefined;
}

async function startApp(): Promise<void> {
  let broughtView: View | undefined;
  const { workspace, start } = await openWorkspace({
    first: greetingPattern(),
    requested: await takeRequest(),
    getView: () => view.peek(),
    setView(brought) {
      broughtView = brought;
      restoreView(brought);
    },
    notify: warn,
  });
  attach(workspace);
  trackPattern();
  trackStudies();
  // Tracking starts by fitting the pattern, so a view that came with the pattern is set again.
  if (broughtView) restoreView(broughtView);
  if (start === "first") greet();
  // A link shows what its sender saw.
  await keepSettings({ follow: start !== "address" });
  listenToPage();
  render(<App />, document.body);
  openPuzzleInAddress();
  addEventListener("hashchange", openPuzzleInAddress);
}

function openPuzzleInAddress(): void {
  if (isPuzzleLink(location.hash)) void openPuzzle(location.hash);
}

// By default Preact runs a component's effects a display frame after it has rendered. A key or a drop in between would
// meet a dialog that does not listen yet, or a field that is about to be reset. So they run before the next event.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

effect(() => {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = theme.value;
  const pageColour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", pageColour);
});

startApp().catch((error) => {
  console.error(error);
  render(<p class="failure">{t(SHELL.cannotStart)}</p>, document.body);
});
