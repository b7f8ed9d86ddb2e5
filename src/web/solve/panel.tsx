import type { Question } from "../../solve/question.ts";
import { t } from "../state/language.ts";
import { Segments } from "../widgets/choices.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { CompleteForm } from "./complete-form.tsx";
import { QUESTION_NAMES, SOLVE_PANEL } from "./messages.ts";
import { ParentForm } from "./parent-form.tsx";
import { PeriodicForm } from "./periodic-form.tsx";
import { Result } from "./result.tsx";
import { dismissRun, kind, problem, solverRun } from "./state.ts";
import "./solve.css";

const FORMS = { parent: ParentForm, complete: CompleteForm, periodic: PeriodicForm };
const KINDS = Object.keys(FORMS) as Question["kind"][];

/** The solver's three questions. A run takes the place of its form, which is only hidden and so keeps its fields. */
export function SolvePanel() {
  return (
    <div class="stack solve">
      <div aria-live="polite">{solverRun.value && <Result run={solverRun.value} />}</div>
      <div class="stack" hidden={solverRun.value !== undefined}>
        <Segments
          label={SOLVE_PANEL.question}
          options={KINDS.map((name) => [name, t(QUESTION_NAMES[name])] as const)}
          value={kind.value}
          onChange={(name) => {
            dismissRun();
            kind.value = name;
          }}
        />
        <ProblemText text={problem.value} />
        {KINDS.map((name) => {
          const Form = FORMS[name];
          return (
            <div key={name} hidden={kind.value !== name}>
              <Form />
            </div>
          );
        })}
      </div>
    </div>
  );
}
