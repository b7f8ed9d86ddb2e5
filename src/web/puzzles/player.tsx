/** One puzzle: place pieces, run them, and see what came of it. */
import { useSignal, useSignalEffect } from "@preact/signals";
import {
  ArrowRight,
  Check,
  Eraser,
  FastForward,
  LayoutGrid,
  Lightbulb,
  Play,
  Star,
  Undo2,
} from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { cellsWithin } from "../../analysis/cells/list.ts";
import { finishAsync } from "../../core/task.ts";
import { judge, startingCells } from "../../puzzles/judge.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { trailOf } from "../../puzzles/run.ts";
import { useJob } from "../state/job.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { PieceButtons, PuzzleBoard } from "./board.tsx";
import { PUZZLES, piecesLeft, stepCount } from "./messages.ts";
import { PieceEditor } from "./pieces.ts";
import { Replay } from "./replay.ts";
import { Celebration, Signs } from "./signs.tsx";
import { keepProgress, playing, progressOf } from "./state.ts";

interface PlayerProps {
  readonly puzzle: Puzzle;
  readonly next: Puzzle | undefined;
  readonly onList: () => void;
}

export function PuzzlePlayer({ puzzle, next, onList }: PlayerProps) {
  const element = useRef<HTMLDivElement>(null);
  const editor = useMemo(() => new PieceEditor(puzzle, progressOf(puzzle).answer), []);
  const job = useJob();
  const replay = useSignal<Replay>();
  const chosenTrial = useSignal(0);
  /** The hint is told first, and then an answer is shown. */
  const help = useSignal<"hint" | "solution">();

  useEffect(() => editor.answer.subscribe((answer) => keepProgress(puzzle, { answer })), []);
  // The dialog is still scrolled to where the list was.
  useEffect(() => void element.current?.scrollIntoView(), []);
  useSignalEffect(() => {
    const shown = replay.value;
    return () => shown?.end();
  });

  const moment = replay.value?.moment.value;
  const { fault, runs = [] } = replay.value?.judgement ?? {};
  const isRunning = moment !== undefined && !moment.isOver;
  const isWon = moment?.isOver === true && !fault;
  const trialIndex = moment?.trial ?? chosenTrial.value;
  const trial = puzzle.trials[trialIndex];
  const seen = (moment && runs[moment.trial]?.slice(0, moment.generation + 1)) ?? [];
  const cells = seen.at(-1) ?? cellsWithin(startingCells(puzzle, editor.answer.value, trial), puzzle.view);
  const paths = useMemo(
    () => (editor.hasParts ? trailOf(startingCells(puzzle, [], trial), trial.generations) : []),
    [trial],
  );

  function backToPieces(index = trialIndex): true {
    job.stop();
    chosenTrial.value = index;
    replay.value = undefined;
    return true;
  }

  /** The cells on show are not the pieces, so the first press on them only brings those back. */
  const mayEdit = () => backToPieces() && seen.length === 0;

  function run(): void {
    void job.run(async (signal) => {
      const judgement = await finishAsync(judge(puzzle, editor.answer.value), { signal });
      if (!judgement.fault) keepProgress(puzzle, { solved: true });
      editor.refusal.value = undefined;
      replay.value = new Replay(judgement);
    });
  }

  function skip(): void {
    replay.value?.end();
    element.current?.querySelector<HTMLElement>(".primary")?.focus();
  }

  function goOn(): void {
    playing.value = next;
  }

  function giveHelp(): void {
    backToPieces();
    editor.refusal.value = undefined;
    help.value = help.value && puzzle.solution ? "solution" : "hint";
  }

  const main = isWon
    ? { label: next ? PUZZLES.next : PUZZLES.list, icon: ArrowRight, onClick: goOn }
    : moment?.isOver
      ? { label: PUZZLES.tryAgain, icon: Undo2, onClick: () => backToPieces() }
      : { label: puzzle.tool.kind === "marks" ? PUZZLES.check : PUZZLES.run, icon: Play, onClick: run };
  const advice = editor.refusal.value ?? (help.value && puzzle.hint);
  const passedCount = moment ? moment.trial + Number(isWon) : 0;

  return (
    <div ref={element} class="puzzle">
      <div class="puzzle-task stack tight">
        <p id="puzzle-task">{t(puzzle.task)}</p>
        {puzzle.trials.length > 1 && (
          <div class="puzzle-trials">
            {puzzle.trials.map(({ label = puzzle.title }, index) => (
              <Button
                key={label.en}
                label={label}
                icon={index < passedCount ? Check : undefined}
                pressed={index === trialIndex}
                onClick={() => backToPieces(index)}
              />
            ))}
          </div>
        )}
      </div>
      <PuzzleBoard
        editor={editor}
        scene={{
          cells,
          goal: trial.goal,
          isRunning: seen.length > 0,
          paths,
          showsSolution: help.value === "solution",
        }}
        mayEdit={mayEdit}
        onSpace={isRunning ? () => replay.value?.end() : main.onClick}
        over={(view) => (
          <>
            {trial.goal.kind === "signal" && <Signs goal={trial.goal} seen={seen} view={view} />}
            {isWon && <Celebration />}
          </>
        )}
      />
      <div class="puzzle-controls stack tight">
        <div class={`puzzle-note ${isWon ? "is-won" : ""}`}>
          {isWon && <Star class="star won" size={28} aria-hidden="true" />}
          {isRunning && <span class="muted">{t(stepCount(moment.generation))}</span>}
          <p role="status" data-testid="puzzle-note">
            {isWon && <strong>{t(PUZZLES.wellDone)} </strong>}
            {isWon && puzzle.reward && t(puzzle.reward)}
            {moment?.isOver && fault && `${t(PUZZLES.notYet)} ${t(fault)}`}
            {!moment && <b>{t(piecesLeft(puzzle.tool, puzzle.budget - editor.answer.value.length))} </b>}
            {!moment && advice && t(advice)}
          </p>
          {isRunning && <Button label={PUZZLES.skip} icon={FastForward} kind="quiet" onClick={skip} />}
        </div>
        <PieceButtons editor={editor} mayEdit={() => backToPieces()} />
        <div class="puzzle-actions">
          <Button label={PUZZLES.list} icon={LayoutGrid} kind="quiet" iconOnly onClick={onList} />
          <Button
            label={PUZZLES.clear}
            icon={Eraser}
            kind="quiet"
            iconOnly
            onClick={() => backToPieces() && editor.set([])}
          />
          {puzzle.hint && (
            <Button
              label={help.value && puzzle.solution ? PUZZLES.showMe : PUZZLES.hint}
              icon={Lightbulb}
              onClick={giveHelp}
            />
          )}
          <Button {...main} kind="primary" shortcut="Space" disabled={isRunning || job.busy.value} />
        </div>
      </div>
    </div>
  );
}
