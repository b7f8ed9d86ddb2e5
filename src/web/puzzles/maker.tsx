/** Turns the board, or its selection, into a puzzle's link. It works on a copy. */

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { Link, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { LifeError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { finishAsync, type Task } from "../../core/task.ts";
import { boardWith } from "../../puzzles/answer.ts";
import { MAX_SENTENCES, MAX_TITLE, writePuzzleLink } from "../../puzzles/link.ts";
import {
  describeGoal,
  draftPuzzle,
  isSameDraft,
  MAX_PUZZLE_GENERATIONS,
  type MakerWords,
  makePuzzle,
  matchTrial,
  PREDICT_TRIAL,
  type PuzzleDraft,
} from "../../puzzles/make.ts";
import type { Answer, PuzzleTrial } from "../../puzzles/puzzle.ts";
import { copyText } from "../state/clipboard.ts";
import { t } from "../state/language.ts";
import { showDialog } from "../state/layout.ts";
import { report } from "../state/notices.ts";
import { workspace } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Segments } from "../widgets/choices.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { PieceButtons, PuzzleBoard } from "./board.tsx";
import { MAKER, PUZZLES } from "./messages.ts";
import { PieceEditor } from "./pieces.ts";
import { playLink } from "./state.ts";
import "./puzzles.css";

const USUAL_GENERATIONS = 4;

/** What a piece of work came to, or why the user cannot have it. */
interface Outcome<Value> {
  readonly value?: Value;
  readonly problem?: Text;
}

function outcomeOfError(error: unknown): Outcome<never> {
  if (error instanceof LifeError) return { problem: error.text };
  report(error);
  return {};
}

/** What the maker has chosen and typed. It outlives the dialog, so that a puzzle can be tried and then changed. */
let lastState: MakerState | undefined;

function startState(draft: PuzzleDraft) {
  return {
    draft,
    editor: new PieceEditor(draft.board),
    kind: signal<"mend" | "match" | "predict">(draft.behaviour ? "mend" : "match"),
    generations: signal(USUAL_GENERATIONS),
    words: signal<MakerWords>({ title: "", task: "", hint: "" }),
  };
}

type MakerState = ReturnType<typeof startState>;

async function findState(abort: AbortController): Promise<MakerState> {
  const pattern = await workspace.editor.ask({ type: "pattern", part: "selection" });
  const draft = await finishAsync(draftPuzzle(pattern), abort);
  if (!lastState || !isSameDraft(lastState.draft, draft)) lastState = startState(draft);
  return lastState;
}

export function MakePuzzleDialog() {
  const outcome = useSignal<Outcome<MakerState>>({});
  useEffect(() => {
    const abort = new AbortController();
    findState(abort)
      .then((value) => ({ value }), outcomeOfError)
      .then((found) => {
        outcome.value = found;
      });
    return () => abort.abort();
  }, []);
  const { value, problem } = outcome.value;
  return (
    <Dialog title={PUZZLES.make} layout={problem ? "centre" : "wide"}>
      <ProblemText text={problem} />
      {value && <Maker work={value} />}
    </Dialog>
  );
}

function trialOf({ draft, kind, generations }: MakerState): PuzzleTrial {
  if (kind.value === "predict") return PREDICT_TRIAL;
  return (kind.value === "mend" && draft.behaviour) || matchTrial(draft, generations.value);
}

function* makeLink(draft: PuzzleDraft, trial: PuzzleTrial, changes: Answer, words: MakerWords): Task<string> {
  return writePuzzleLink(yield* makePuzzle(draft, trial, changes, words), words);
}

function Maker({ work }: { work: MakerState }) {
  const { draft, editor, kind, generations, words } = work;
  const link = useSignal<Outcome<string>>({});
  useSignalEffect(() => {
    const abort = new AbortController();
    finishAsync(makeLink(draft, trialOf(work), editor.answer.value, words.value), abort)
      .then((value) => ({ value }), outcomeOfError)
      .then((made) => {
        if (!abort.signal.aborted) link.value = made;
      });
    return () => abort.abort();
  });

  const trial = trialOf(work);
  const isPrediction = kind.value === "predict";
  const kinds = (["mend", "match", "predict"] as const).filter((name) => name !== "mend" || draft.behaviour);
  const { value: fragment, problem } = link.value;
  const address = fragment && location.origin + location.pathname + fragment;
  const field = (name: keyof MakerWords, maxLength: number, placeholder?: Text) => (
    <Field label={MAKER[name]}>
      <input
        value={words.value[name]}
        maxLength={maxLength}
        placeholder={placeholder && t(placeholder)}
        onInput={({ currentTarget }) => {
          words.value = { ...words.value, [name]: currentTarget.value };
        }}
      />
    </Field>
  );

  function tryIt(): void {
    playLink(fragment as string);
    showDialog("puzzles");
  }

  return (
    <div class="puzzle is-making">
      <div class="puzzle-task stack tight">
        <Segments
          label={MAKER.goal}
          options={kinds.map((name) => [name, t(MAKER[name])] as const)}
          value={kind.value}
          onChange={(chosen) => {
            kind.value = chosen;
            if (chosen === "predict") editor.set([]);
          }}
        />
        <p id="puzzle-task" class="muted">
          {t(isPrediction ? MAKER.predictHelp : MAKER.mendHelp)}
        </p>
      </div>
      <PuzzleBoard
        editor={editor}
        scene={{
          cells: boardWith(draft.board, editor.answer.value),
          goal: trial.goal,
          isRunning: isPrediction,
        }}
        mayEdit={() => !isPrediction}
      />
      <div class="puzzle-controls stack tight">
        {!isPrediction && <PieceButtons editor={editor} />}
        {kind.value === "match" && (
          <Field label={MAKER.generations}>
            <input
              type="number"
              min={1}
              max={MAX_PUZZLE_GENERATIONS}
              defaultValue={generations.peek()}
              onInput={({ currentTarget }) => {
                if (currentTarget.value && currentTarget.validity.valid)
                  generations.value = currentTarget.valueAsNumber;
              }}
              onBlur={({ currentTarget }) => {
                currentTarget.valueAsNumber = trial.generations;
              }}
            />
          </Field>
        )}
        {field("title", MAX_TITLE)}
        {field("task", MAX_SENTENCES, describeGoal(trial))}
        {field("hint", MAX_SENTENCES)}
        <div aria-live="polite">{problem && <p class="card">{t(problem)}</p>}</div>
        {address && (
          <Field label={MAKER.link}>
            <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
          </Field>
        )}
        <div class="pair">
          <Button label={MAKER.tryIt} icon={Play} disabled={!address} onClick={tryIt} />
          <Button
            label={MAKER.copyLink}
            icon={Link}
            kind="primary"
            disabled={!address}
            onClick={() => copyText(address as string)}
          />
        </div>
      </div>
    </div>
  );
}
