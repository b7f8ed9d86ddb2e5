import { signal } from "@preact/signals";
import { SquareDashed } from "lucide-preact";
import { type Bounds, intersectBounds, makeBounds } from "../../core/bounds.ts";
import { boardAround } from "../../pattern/fit.ts";
import { boundsOf } from "../../pattern/measure.ts";
import { MAX_SPAN } from "../../solve/limits.ts";
import { readPartialPicture, writePicture } from "../../solve/picture.ts";
import { report } from "../state/notices.ts";
import { hasSelection, status } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Field } from "../widgets/field.tsx";
import { NumberField, QuestionForm, type ReadNumber } from "./form.tsx";
import { COMPLETE, SOLVE_PANEL } from "./messages.ts";
import { PictureEditor } from "./picture-editor.tsx";
import { readBoard } from "./questions.ts";
import { problem, type Request, startSolver } from "./state.ts";

/** The longest side that can still be painted in the panel. */
const MAX_SIDE = 64;

/** The room that a whole pattern gets to grow into. */
const BORDER = 3n;

/** The heads of two eaters, too close for each to have its own tail. */
const EXAMPLE = ["OO...OO", "O.O.O.O", "..O.O..", "???????", "???????", "???????"].join("\n");

const picture = signal(Array(8).fill("?".repeat(8)).join("\n"));

/** Where on the board the picture was taken from, if it was. */
let source: { readonly editionId: string; readonly box: Bounds } | undefined;

async function takeFromBoard(): Promise<void> {
  const { pattern, editionId, selection } = await readBoard();
  const bounds = boundsOf(pattern);
  const around =
    bounds &&
    makeBounds(bounds.x - BORDER, bounds.y - BORDER, bounds.width + 2n * BORDER, bounds.height + 2n * BORDER);
  const box = selection ?? (around && intersectBounds(around, boardAround(around, pattern.topology)));
  if (!box || box.width > MAX_SIDE || box.height > MAX_SIDE) {
    problem.value = COMPLETE.selectFirst(MAX_SIDE);
    return;
  }
  problem.value = undefined;
  picture.value = writePicture(pattern, box);
  source = { editionId, box };
}

function ask(numberIn: ReadNumber): Request {
  const { rule, topology, generation } = status.peek();
  const read = readPartialPicture(picture.peek(), { rule, topology, generation }, source?.box);
  const question = { kind: "complete", ...read, period: numberIn("period") ?? 1 } as const;
  // Typing can change the picture's size, and then it no longer stands for the rectangle that it came from.
  const isInPlace = read.box.width === source?.box.width && read.box.height === source.box.height;
  return { question, place: isInPlace ? source : undefined };
}

function tryExample(): void {
  picture.value = EXAMPLE;
  source = undefined;
  void startSolver(
    () => ({ question: { kind: "complete", ...readPartialPicture(EXAMPLE), period: 1 } }),
    true,
  );
}

export function CompleteForm() {
  return (
    <QuestionForm
      introduction={COMPLETE.introduction}
      ask={ask}
      example={COMPLETE.example}
      onExample={tryExample}
      more={
        <Field label={COMPLETE.asText}>
          <textarea
            class="mono"
            rows={6}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={picture.value}
            onInput={(event) => {
              picture.value = event.currentTarget.value;
            }}
          />
        </Field>
      }
    >
      <Button
        label={hasSelection.value ? COMPLETE.takeSelection : COMPLETE.takeBoard}
        icon={SquareDashed}
        onClick={() => takeFromBoard().catch(report)}
      />
      <PictureEditor picture={picture} mostSide={MAX_SIDE} />
      <NumberField name="period" label={SOLVE_PANEL.periodOrStill} least={1} most={MAX_SPAN} first={1} />
    </QuestionForm>
  );
}
