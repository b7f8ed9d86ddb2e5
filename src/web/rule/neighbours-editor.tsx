import { useSignal } from "@preact/signals";
import { WEIGHTS } from "../../rules/bits.ts";
import { type Conditions, lettersIn } from "../../rules/families/life-like/conditions.ts";
import { arrangementOf, type NeighboursForm, withNeighbourhood } from "../../rules/forms.ts";
import type { Neighbourhood } from "../../rules/geometry.ts";
import { MAX_STATES } from "../../rules/rule.ts";
import { t } from "../state/language.ts";
import { Segments } from "../widgets/choices.tsx";
import { Field, storeIn } from "../widgets/field.tsx";
import { CellsPicture } from "./cells-picture.tsx";
import { LIST_NAMES, NEIGHBOURHOOD_NAMES, RULE } from "./messages.ts";

interface Props {
  readonly form: NeighboursForm;
  readonly onChange: (form: NeighboursForm) => void;
}

const LISTS = ["birth", "survival"] as const;

type List = (typeof LISTS)[number];

const withLetters = (form: NeighboursForm, list: List, count: number, letters: Conditions[number]) => ({
  ...form,
  [list]: form[list].with(count, letters),
});

/** Check boxes for the counts, and folded away under them all that a beginner can do without. */
export function NeighboursEditor({ form, onChange }: Props) {
  const allowed = lettersIn(form.neighbourhood);
  const isPartial = (letters: readonly string[], count: number) =>
    letters.length > 0 && letters.length < allowed[count].length;
  // A fold that is in use starts open, and after that is the user's to close.
  const showsLetters = useSignal(LISTS.some((list) => form[list].some(isPartial)));
  return (
    <>
      {LISTS.map((list) => (
        <fieldset key={list} class="field">
          <legend>{t(RULE[list])}</legend>
          <div class="count-boxes">
            {form[list].map((letters, count) => {
              const isWhole = letters.length === allowed[count].length;
              return (
                <label key={count}>
                  <input
                    type="checkbox"
                    checked={isWhole}
                    indeterminate={isPartial(letters, count)}
                    onChange={() => onChange(withLetters(form, list, count, isWhole ? [] : allowed[count]))}
                  />
                  <span>{count}</span>
                </label>
              );
            })}
          </div>
        </fieldset>
      ))}
      <div class="folds">
        {form.neighbourhood === "moore" && (
          <details
            open={showsLetters.value}
            onToggle={(event) => {
              showsLetters.value = event.currentTarget.open;
            }}
          >
            <summary>{t(RULE.arrangements)}</summary>
            {showsLetters.value && <Arrangements form={form} onChange={onChange} />}
          </details>
        )}
        <details>
          <summary>{t(RULE.options)}</summary>
          <GridAndStates form={form} onChange={onChange} />
        </details>
      </div>
    </>
  );
}

/** A check box for each of Hensel's letters, with a picture of its neighbours. */
function Arrangements({ form, onChange }: Props) {
  const list = useSignal<List>("birth");
  const chosen = form[list.value];
  const centre = list.value === "birth" ? 0 : WEIGHTS.C;
  return (
    <div class="stack tight">
      <Segments
        label={RULE.chooseFor}
        options={LISTS.map((each) => [each, t(LIST_NAMES[each])] as const)}
        value={list.value}
        onChange={storeIn(list)}
      />
      {lettersIn("moore").map(
        (letters, count) =>
          letters.length > 1 && (
            <div key={count} class="count-boxes arrangements">
              {letters.map((letter) => {
                const block = arrangementOf(count, letter) | centre;
                const toggled = letters.filter((each) => chosen[count].includes(each) !== (each === letter));
                return (
                  <label key={letter}>
                    <input
                      type="checkbox"
                      checked={chosen[count].includes(letter)}
                      onChange={() => onChange(withLetters(form, list.value, count, toggled))}
                    />
                    <span>
                      <CellsPicture side={3} isLive={(index) => ((block >> (8 - index)) & 1) === 1} />
                      {`${count}${letter}`}
                    </span>
                  </label>
                );
              })}
            </div>
          ),
      )}
      <small>{t(RULE.arrangementsHelp)}</small>
    </div>
  );
}

function GridAndStates({ form, onChange }: Props) {
  const options = Object.entries(NEIGHBOURHOOD_NAMES).map(
    ([neighbourhood, name]) => [neighbourhood as Neighbourhood, t(name)] as const,
  );
  return (
    <div class="stack tight">
      <Segments
        label={RULE.neighbours}
        options={options}
        value={form.neighbourhood}
        onChange={(neighbourhood) => onChange(withNeighbourhood(form, neighbourhood))}
      />
      {!form.suffix && (
        <>
          <Field label={RULE.states}>
            <input
              type="number"
              required
              min={2}
              max={MAX_STATES}
              value={form.states}
              onChange={({ currentTarget: field }) =>
                field.reportValidity() && onChange({ ...form, states: field.valueAsNumber })
              }
            />
          </Field>
          <small>{t(RULE.statesHelp)}</small>
        </>
      )}
    </div>
  );
}
