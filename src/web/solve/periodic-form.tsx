import { computed } from "@preact/signals";
import { sizeOf } from "../../core/numbers.ts";
import { LIFE } from "../../rules/life.ts";
import { INFINITE } from "../../rules/topology.ts";
import { MAX_QUESTION_CELLS, MAX_SPAN } from "../../solve/limits.ts";
import { centredBox, type PeriodicQuestion } from "../../solve/question.ts";
import type { SymmetryName } from "../../solve/symmetries.ts";
import { t } from "../state/language.ts";
import { status } from "../state/session.ts";
import { Field } from "../widgets/field.tsx";
import { NumberField, QuestionForm, type ReadNumber } from "./form.tsx";
import { PERIODIC, SOLVE_PANEL, SYMMETRY_CHOICES } from "./messages.ts";
import { type Request, startSolver } from "./state.ts";

/** Its answer is the glider. */
const EXAMPLE: PeriodicQuestion = {
  kind: "periodic",
  rule: LIFE,
  topology: INFINITE,
  box: centredBox(5, 5),
  period: 4,
  dx: 1,
  dy: 1,
  symmetry: "C1",
};

const selectedSize = computed(() => status.value.selection && sizeOf(status.value.selection));

function ask(numberIn: ReadNumber, fields: FormData): Request {
  const { rule, topology, generation, selection, editionId } = status.peek();
  const [period = 1, dx = 0, dy = 0] = ["period", "dx", "dy"].map(numberIn);
  const box = selection ?? centredBox(numberIn("width") ?? 1, numberIn("height") ?? 1);
  const symmetry = fields.get("symmetry") as SymmetryName;
  return {
    question: { kind: "periodic", rule, topology, generation, box, period, dx, dy, symmetry },
    place: selection ? { editionId, box } : undefined,
  };
}

export function PeriodicForm() {
  const size = selectedSize.value;
  return (
    <QuestionForm
      introduction={size ? PERIODIC.inSelection(size) : PERIODIC.inBox}
      ask={ask}
      example={PERIODIC.example}
      onExample={() => startSolver(() => ({ question: EXAMPLE }), true)}
    >
      <div class="row" hidden={size !== null}>
        <NumberField name="width" label={PERIODIC.width} least={1} most={MAX_QUESTION_CELLS} first={7} />
        <NumberField name="height" label={PERIODIC.height} least={1} most={MAX_QUESTION_CELLS} first={7} />
      </div>
      <div class="row">
        <NumberField name="period" label={SOLVE_PANEL.period} least={1} most={MAX_SPAN} first={3} />
        <NumberField name="dx" label={PERIODIC.right} least={-MAX_SPAN} most={MAX_SPAN} first={0} />
        <NumberField name="dy" label={PERIODIC.down} least={-MAX_SPAN} most={MAX_SPAN} first={0} />
      </div>
      <Field label={PERIODIC.symmetry}>
        <select name="symmetry">
          {SYMMETRY_CHOICES.map(([name, label]) => (
            <option key={name} value={name}>
              {t(label)}
            </option>
          ))}
        </select>
      </Field>
    </QuestionForm>
  );
}
