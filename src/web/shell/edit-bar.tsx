/** The controls for a selection or for floating cells. They load when there first is one. */

import { computed, useSignal } from "@preact/signals";
import {
  Check,
  ChevronDown,
  ChevronUp,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  Eraser,
  FolderOpen,
  Ghost,
  RotateCcw,
  RotateCw,
  Scissors,
  Shrink,
  SquareDashedMousePointer,
  StepForward,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
  X,
} from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PasteMode } from "../../editor/commands.ts";
import { placeByClick } from "../board/gestures.ts";
import { keepClearOf } from "../board/keep-clear.ts";
import { EDITING, SHORT_LABELS } from "../messages/editing.ts";
import { PASTE_MODES, SHELL } from "../messages/shell.ts";
import { pasteClipboard } from "../state/clipboard.ts";
import { editSubject } from "../state/edit-subject.ts";
import { floatingSource } from "../state/floating.ts";
import { t } from "../state/language.ts";
import { openPattern } from "../state/opening.ts";
import { ghost, pasteMode, send } from "../state/session.ts";
import { view } from "../state/view.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Button } from "../widgets/button.tsx";
import { DensityField } from "../widgets/density-field.tsx";
import { GhostField } from "../widgets/ghost-field.tsx";

/** A board of fewer pixels than this keeps only the commonest actions in the bar, and the rest under More. */
const WIDE_BOARD = 860;

const CONTENTS = {
  floating: ForFloating,
  selection: ForSelection,
  unselected: ForNothing,
  ghost: GhostControls,
};

export function EditBar() {
  if (!editSubject.value) return null;
  const Contents = CONTENTS[editSubject.value];
  return (
    <fieldset class={`island edit-bar ${editSubject.value}`} aria-label={t(SHELL.editing)}>
      <Contents />
    </fieldset>
  );
}

/** An icon over its name. */
function BarButton(props: ComponentProps<typeof ActionButton>) {
  return <ActionButton iconOnly={false} shortLabel={SHORT_LABELS[props.action]} {...props} />;
}

function GhostControls() {
  return (
    <>
      <BarButton action="ghost" icon={Ghost} pressed={ghost.value > 0} />
      {ghost.value > 0 && <GhostField />}
    </>
  );
}

function Paste() {
  return <BarButton action="paste" icon={ClipboardPaste} onClick={pasteClipboard} />;
}

function RandomFill() {
  return (
    <span class="random-fill">
      <BarButton action="randomFill" icon={Dices} />
      <DensityField />
    </span>
  );
}

function ForNothing() {
  return (
    <>
      <BarButton action="selectAll" icon={SquareDashedMousePointer} />
      <Paste />
      <RandomFill />
    </>
  );
}

const isWide = computed(() => view.value.width >= WIDE_BOARD);

interface RowsProps {
  readonly children: ComponentChildren;
  /** What More shows below the first row. */
  readonly more: ComponentChildren;
  readonly last: ComponentChildren;
  /** The part of `more` that shows even while it is closed. */
  readonly inForce?: ComponentChildren;
}

function Rows({ children, more, last, inForce }: RowsProps) {
  const isOpen = useSignal(false);
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => keepClearOf(isOpen.value ? rows.current?.parentElement : null), [isOpen.value]);
  const below = more && (isOpen.value ? more : inForce);
  return (
    <>
      {children}
      {more && (
        <Button
          label={EDITING.moreActions}
          shortLabel={EDITING.more}
          icon={isOpen.value ? ChevronUp : ChevronDown}
          kind="quiet"
          expanded={isOpen.value}
          onClick={() => {
            isOpen.value = !isOpen.value;
          }}
        />
      )}
      {last}
      {below && (
        <div ref={rows} class="more-actions">
          {below}
        </div>
      )}
    </>
  );
}

const rotateLeft = <BarButton action="rotateLeft" icon={RotateCcw} />;
const rotateRight = <BarButton action="rotateRight" icon={RotateCw} />;
const flipX = <BarButton action="flipX" icon={TrianglesCenterlineDashedVertical} />;
const flipY = <BarButton action="flipY" icon={TrianglesCenterlineDashedHorizontal} />;
const advance = <BarButton action="advanceInside" icon={StepForward} />;
const erase = <BarButton action="eraseInside" icon={Eraser} />;
const divider = <span class="divider" />;

function ForSelection() {
  const more = (
    <>
      {!isWide.value && [erase, flipX, flipY, rotateLeft, advance]}
      <BarButton action="ghost" icon={Ghost} pressed={ghost.value > 0} />
      <BarButton action="eraseOutside" icon={Crop} />
      <BarButton action="shrinkSelection" icon={Shrink} />
      <RandomFill />
    </>
  );
  return (
    <Rows more={more} last={<BarButton action="deselect" icon={X} class="deselect" />}>
      <BarButton action="cut" icon={Scissors} />
      <BarButton action="copy" icon={Copy} />
      <Paste />
      {isWide.value ? [erase, divider, rotateLeft, rotateRight, flipX, flipY, advance, divider] : rotateRight}
    </Rows>
  );
}

function ForFloating() {
  const source = floatingSource.value;
  const options = (
    <>
      <GhostControls />
      <PasteModeField />
      {source && (
        <Button
          label={SHELL.openInstead}
          icon={FolderOpen}
          kind="quiet"
          onClick={() => openPattern(source)}
        />
      )}
    </>
  );
  const last = (
    <>
      <BarButton action="cancel" label={SHELL.cancel} icon={X} />
      <Button label={SHELL.place} icon={Check} kind="primary" shortcut="Enter" onClick={placeByClick} />
    </>
  );
  // A setting that is in force is never out of sight.
  const [hasGhost, hasMode] = [ghost.value > 0, pasteMode.value !== "or"];
  const inForce = (hasGhost || hasMode) && (
    <>
      {hasGhost && <GhostControls />}
      {hasMode && <PasteModeField />}
    </>
  );
  return (
    <Rows more={!isWide.value && [flipY, rotateLeft, advance, options]} last={last} inForce={inForce}>
      {isWide.value
        ? [rotateLeft, rotateRight, flipX, flipY, advance, divider, options]
        : [rotateRight, flipX]}
    </Rows>
  );
}

function PasteModeField() {
  return (
    <select
      aria-label={t(SHELL.pasteMode)}
      title={t(SHELL.pasteMode)}
      value={pasteMode.value}
      onChange={(event) => send({ type: "set", pasteMode: event.currentTarget.value as PasteMode })}
    >
      {Object.entries(PASTE_MODES).map(([mode, text]) => (
        <option key={mode} value={mode}>
          {t(text)}
        </option>
      ))}
    </select>
  );
}
