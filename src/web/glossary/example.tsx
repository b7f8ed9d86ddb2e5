import { useSignal } from "@preact/signals";
import { Pause, Play } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { runExample } from "../../catalogue/glossary/example.ts";
import type { Example } from "../../catalogue/glossary/term.ts";
import type { Text } from "../../core/language.ts";
import { INKS } from "../board/inks.ts";
import { asTitle } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { openPattern } from "../state/opening.ts";
import { reducedMotion } from "../state/preferences.ts";
import { theme } from "../state/theme.ts";
import { Button } from "../widgets/button.tsx";
import { SmallBoard } from "../widgets/small-board.tsx";
import { GLOSSARY } from "./messages.ts";

/** An example aims to take this long, within the limits for one frame. In milliseconds. */
const DURATION = 4000;
const SLOWEST = 600;
const QUICKEST = 60;

/** One that does not loop rests on its first and last frames for this long. */
const REST = 1000;

export function MovingExample({ example, name }: { example: Example; name: Text }) {
  const { pattern, box, frames, loops } = useMemo(() => runExample(example), [example]);
  const index = useSignal(0);
  const moves = frames.length > 1;
  const isPlaying = useSignal(moves && !reducedMotion.peek());
  useEffect(() => {
    if (!isPlaying.value) return undefined;
    const rests = !loops && (index.value === 0 || index.value === frames.length - 1);
    const timer = setTimeout(
      () => {
        index.value = (index.value + 1) % frames.length;
      },
      rests ? REST : Math.max(QUICKEST, Math.min(SLOWEST, DURATION / frames.length)),
    );
    return () => clearTimeout(timer);
  }, [index.value, isPlaying.value]);

  async function open(): Promise<void> {
    if (await openPattern({ pattern: { ...pattern, name: asTitle(name), comments: [] } })) closeDialog();
  }

  const { cells, highlighted } = frames[index.value];
  return (
    <>
      <SmallBoard
        setting={pattern}
        box={box}
        draw={(brush) => {
          brush.cells(cells);
          brush.cells(highlighted, INKS[theme.value].found);
        }}
      />
      <div class="row">
        {moves && (
          <Button
            label={isPlaying.value ? GLOSSARY.pause : GLOSSARY.play}
            icon={isPlaying.value ? Pause : Play}
            iconOnly
            onClick={() => {
              isPlaying.value = !isPlaying.value;
            }}
          />
        )}
        <Button label={GLOSSARY.open} onClick={open} />
      </div>
    </>
  );
}
