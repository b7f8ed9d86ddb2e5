import {
  Dices,
  FastForward,
  Grid3x3,
  Info,
  Keyboard,
  type LucideIcon,
  Palette,
  Presentation,
  Scan,
  SlidersHorizontal,
  StepForward,
  Tag,
} from "lucide-preact";
import { LANGUAGES } from "../../core/language.ts";
import type { Action } from "../../editor/keys.ts";
import { LANGUAGE_NAMES, MORE } from "../messages/more.ts";
import { SHELL } from "../messages/shell.ts";
import { COLOURS } from "../show/messages.ts";
import { act } from "../state/actions.ts";
import { isLabelling } from "../state/labels.ts";
import { language, switchLanguage, t } from "../state/language.ts";
import { closeDialog, showDialog } from "../state/layout.ts";
import { ghost, hasSelection, trail } from "../state/session.ts";
import { THEME_CHOICES, themeChoice } from "../state/theme.ts";
import { flashDamping, gridLines } from "../state/tools.ts";
import { following } from "../state/view.ts";
import { LABELLING } from "../story/messages.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Button } from "../widgets/button.tsx";
import { Segments, Switch } from "../widgets/choices.tsx";
import { DensityField } from "../widgets/density-field.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { storeIn } from "../widgets/field.tsx";
import { GhostField } from "../widgets/ghost-field.tsx";

const MENU: readonly (readonly [Action, LucideIcon])[] = [
  ["present", Presentation],
  ["randomFill", Dices],
  ["rule", SlidersHorizontal],
  ["board", Grid3x3],
  ["goTo", FastForward],
  ["info", Info],
  ["help", Keyboard],
];

const SELECTION_MENU: typeof MENU = [
  ["advanceOutside", StepForward],
  ["fitSelection", Scan],
];

export function MoreDialog() {
  return (
    <Dialog title={SHELL.more} layout="corner">
      <div class="menu">
        <Button label={COLOURS.title} icon={Palette} kind="quiet" onClick={() => showDialog("colours")} />
        <Button
          label={LABELLING.title}
          icon={Tag}
          kind="quiet"
          onClick={() => {
            closeDialog();
            isLabelling.value = true;
          }}
        />
        {[...MENU, ...(hasSelection.value ? SELECTION_MENU : [])].map(([action, icon]) => (
          <ActionButton
            key={action}
            action={action}
            icon={icon}
            iconOnly={false}
            onClick={() => {
              closeDialog();
              act(action);
            }}
          />
        ))}
      </div>
      <Segments
        label={MORE.language}
        options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
        value={language.value}
        onChange={switchLanguage}
      />
      <Segments
        label={MORE.theme}
        options={THEME_CHOICES.map((choice) => [choice, t(MORE[choice])])}
        value={themeChoice.value}
        onChange={storeIn(themeChoice)}
      />
      <div>
        <Switch label={MORE.grid} checked={gridLines.value === "on"} onChange={() => act("grid")} />
        <Switch label={MORE.follow} checked={following.value} onChange={() => act("follow")} />
        <Switch label={MORE.trail} checked={trail.value} onChange={() => act("trail")} />
        <Switch label={MORE.ghost} checked={ghost.value > 0} onChange={() => act("ghost")} />
        {ghost.value > 0 && (
          <div class="setting muted">
            {t(SHELL.ghostAhead)} <GhostField />
          </div>
        )}
        <Switch
          label={MORE.damping}
          checked={flashDamping.value === "on"}
          onChange={(checked) => {
            flashDamping.value = checked ? "on" : "off";
          }}
        />
        <div class="setting density">
          {t(SHELL.density)} <DensityField />
        </div>
      </div>
    </Dialog>
  );
}
