import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { UsageError } from "../../core/errors.ts";
import type { Text } from "../../core/language.ts";
import { parseShare, parseSize, parseWholeNumber, sizeOf } from "../../core/numbers.ts";
import { serialiseRule } from "../../rules/spell.ts";
import type { Checkpoint } from "../../search/checkpoint.ts";
import { keyOf, MAX_SOUPS, makeSearch } from "../../search/search.ts";
import { SYMMETRIES, USUAL_SOUP, wordsOfRecipe } from "../../search/soup.ts";
import { problemOf } from "../problem.ts";
import { count, t } from "../state/language.ts";
import { status } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { StoredRow } from "../widgets/stored-row.tsx";
import { PANEL } from "./messages.ts";
import { forgetSearch, shown, startSearch } from "./state.ts";

const VERBATIM = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;

/** The form for a new search, and the searches that came before. */
export function Setup({ earlier }: { earlier: readonly Checkpoint[] }) {
  const [problem, setProblem] = useState<Text>();
  const [first] = useState(firstRule);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = [...form].map(([name, text]) => [name, String(text).trim() || undefined] as const);
    const { rule, symmetry, seed, soups, size, density } = Object.fromEntries(typed);
    try {
      const fill = {
        size: size ? parseSize(size) : undefined,
        density: density ? parseShare(density) : undefined,
      };
      startSearch(makeSearch({ rule, symmetry, seed, ...fill }), soups ? readSoups(soups) : null);
    } catch (error) {
      setProblem(problemOf(error));
    }
  };
  return (
    <>
      <p class="muted">{t(PANEL.introduction)}</p>
      {first.refusal && <small>{t(first.refusal)}</small>}
      <form class="stack" onSubmit={submit} onInput={() => setProblem(undefined)}>
        <Button label={PANEL.start} icon={Play} kind="primary" submit />
        <ProblemText text={problem} />
        <div class="row">
          <Field label={PANEL.rule}>
            <input name="rule" defaultValue={first.rule} {...VERBATIM} />
          </Field>
          <Field label={PANEL.symmetry}>
            <select name="symmetry">
              {SYMMETRIES.map((symmetry) => (
                <option key={symmetry} value={symmetry}>
                  {symmetry === "C1" ? t(PANEL.noSymmetry) : symmetry}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <div class="row">
          <Field label={PANEL.size}>
            <input name="size" placeholder={sizeOf(USUAL_SOUP.size)} {...VERBATIM} />
          </Field>
          <Field label={PANEL.density}>
            <input
              name="density"
              inputMode="decimal"
              placeholder={`${100 * USUAL_SOUP.density}%`}
              {...VERBATIM}
            />
          </Field>
        </div>
        <div class="row">
          <Field label={PANEL.seed}>
            <input name="seed" placeholder={t(PANEL.randomSeed)} {...VERBATIM} />
          </Field>
          <Field label={PANEL.soups}>
            <input name="soups" inputMode="numeric" placeholder={t(PANEL.noEnd)} {...VERBATIM} />
          </Field>
        </div>
      </form>
      {earlier.length > 0 && (
        <section class="stack tight">
          <h3>{t(PANEL.earlier)}</h3>
          <ul class="list">
            {earlier.map((checkpoint) => (
              <Earlier key={keyOf(checkpoint.search)} checkpoint={checkpoint} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Earlier({ checkpoint }: { checkpoint: Checkpoint }) {
  const { search, tally } = checkpoint;
  const show = () => {
    shown.value = checkpoint;
  };
  const details = [search.rule, ...wordsOfRecipe(search), t(PANEL.soupsRun(count(tally.soups)))];
  return (
    <StoredRow name={search.seed} details={details} onOpen={show} onDelete={() => forgetSearch(search)} />
  );
}

/** The rule of the board, or else Conway's with the reason why soups cannot be searched in the board's. */
function firstRule(): { rule: string; refusal?: Text } {
  try {
    return { rule: makeSearch({ rule: serialiseRule(status.peek().rule) }).rule };
  } catch (error) {
    return { rule: makeSearch().rule, refusal: problemOf(error) };
  }
}

function readSoups(text: string): number {
  const soups = parseWholeNumber(text);
  if (soups >= 1 && soups <= MAX_SOUPS) return soups;
  throw new UsageError(PANEL.badSoups(count(MAX_SOUPS)));
}
