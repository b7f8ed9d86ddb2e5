/** The solver at work and when it has ended: its progress, its answer or its verdict, and what to do next. */
import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { populationOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { describeFailure, describeProgress } from "../../solve/messages.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";
import { SOLVE_PANEL } from "./messages.ts";
import { Preview } from "./preview.tsx";
import {
  applyAnswer,
  dismissRun,
  findAnother,
  placeOf,
  type SolverRun,
  startSolver,
  stopRun,
} from "./state.ts";

export function Result({ run }: { run: SolverRun }) {
  const { question, answer, ending } = run;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that started the run has gone, so the keyboard carries on from here.
    element.current?.focus({ preventScroll: true });
    element.current?.closest(".panel-body")?.scrollTo(0, 0);
  }, [run.startedAt]);
  const part =
    question.kind === "parent" && question.part ? { bounds: question.part, border: question.margin + 1 } : {};
  const mayHaveFewer = typeof ending === "object" && !question.fewest;
  return (
    <div ref={element} class="stack tight solution" tabIndex={-1} data-testid="solution">
      {ending ? <p>{t(verdictOf(run, ending))}</p> : <Searching run={run} />}
      {answer && (
        <>
          <Preview pattern={answer} {...part} />
          <Button
            label={applyLabelOf(run)}
            icon={Check}
            kind="primary"
            onClick={() => applyAnswer(run, answer)}
          />
        </>
      )}
      {ending && answer && (
        <div class="pair">
          <Button label={SOLVE_PANEL.another} onClick={() => findAnother(run, answer)} />
          {mayHaveFewer && <Button label={SOLVE_PANEL.fewer} onClick={() => startSolver(() => run, true)} />}
        </div>
      )}
      {ending && (
        <Button label={SOLVE_PANEL.newQuestion} kind={answer ? "quiet" : "plain"} onClick={dismissRun} />
      )}
    </div>
  );
}

function Searching({ run: { startedAt, answer } }: { run: SolverRun }) {
  const now = useSignal(performance.now());
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now();
    }, 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, now.value - startedAt) / 1000;
  // A screen reader hears the verdict, and not each second on the way.
  return (
    <div aria-live="off">
      <ProgressCard text={describeProgress(seconds, answer && populationOf(answer))} onStop={stopRun} />
    </div>
  );
}

function verdictOf({ question, answer }: SolverRun, ending: NonNullable<SolverRun["ending"]>): Text {
  if (ending === "stopped" && !answer) return SOLVE_PANEL.stopped;
  if (ending !== "stopped" && ending.result !== "found") return describeFailure(question, ending);
  const cells = populationOf(answer as Pattern);
  if (!question.fewest) return SOLVE_PANEL.found(cells);
  return ending !== "stopped" && ending.isFewest
    ? SOLVE_PANEL.foundFewest(cells)
    : SOLVE_PANEL.foundSoFar(cells);
}

function applyLabelOf(run: SolverRun): Text {
  const box = placeOf(run);
  if (run.place?.box === "past") return box ? SOLVE_PANEL.goBack : SOLVE_PANEL.open;
  return box ? SOLVE_PANEL.replace : SOLVE_PANEL.place;
}
