import { useId } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { AGES, type Age, hasAges, OLD } from "../../render/ages.ts";
import { type Colour, cssColour } from "../../render/palette.ts";
import { agePalette, COLOURINGS, THEMES, type Theme } from "../../render/themes.ts";
import { plainStates } from "../../rules/rule.ts";
import { MORE } from "../messages/more.ts";
import { t } from "../state/language.ts";
import { rule } from "../state/session.ts";
import { boardTheme, colouring, themeChoice } from "../state/theme.ts";
import { view } from "../state/view.ts";
import { Segments } from "../widgets/choices.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { storeIn } from "../widgets/field.tsx";
import { COLOURING_NAMES, COLOURS, THEME_NAMES } from "./messages.ts";
import "./show.css";

const UNKNOWN: Age = { kind: "watched", generations: 1 };
const born = (generations: number): Age => ({ kind: "born", generations });
const DEAD: Age = { kind: "died", generations: 1 };

const LEGENDS: Readonly<Record<"age" | "change", readonly (readonly [Age, Text])[]>> = {
  age: [
    [born(1), COLOURS.newborn],
    [born(6), COLOURS.older],
    [born(OLD), COLOURS.old],
    [DEAD, COLOURS.died],
    [UNKNOWN, COLOURS.unknown],
  ],
  change: [
    [born(1), COLOURS.newborn],
    [born(2), COLOURS.survived],
    [DEAD, COLOURS.died],
    [UNKNOWN, COLOURS.unknown],
  ],
};

/** A glider, with ages that show off a theme's colours. */
const SAMPLE: readonly (readonly [x: number, y: number, Age])[] = [
  [0, 1, DEAD],
  [1, 0, born(OLD)],
  [2, 1, born(6)],
  [0, 2, born(OLD)],
  [1, 2, born(1)],
  [2, 2, born(1)],
];

function coloursIn(theme: Theme): { background: Colour; colourOf(age: Age): string } {
  const { background, states } = agePalette({ stateInfo: plainStates(2) }, theme, colouring.value);
  const codeOf = (age: Age) =>
    AGES.findIndex(({ kind, generations }) => kind === age.kind && generations === age.generations);
  const plainColourOf = (age: Age) => (age === DEAD ? background : states[codeOf(UNKNOWN)]);
  return {
    background,
    colourOf: (age) => cssColour(colouring.value === "state" ? plainColourOf(age) : states[codeOf(age)]),
  };
}

export function ColoursDialog() {
  const name = useId();
  return (
    <Dialog title={COLOURS.title} layout="corner">
      <fieldset class="field">
        <legend>{t(MORE.theme)}</legend>
        <div class="themes">
          {THEMES.map((theme) => (
            <label key={theme}>
              <input
                type="radio"
                name={name}
                checked={theme === boardTheme.value}
                onChange={() => {
                  themeChoice.value = theme;
                }}
              />
              <Sample theme={theme} />
              {t(THEME_NAMES[theme])}
            </label>
          ))}
        </div>
      </fieldset>
      <Segments
        label={COLOURS.colouring}
        options={COLOURINGS.map((each) => [each, t(COLOURING_NAMES[each])])}
        value={colouring.value}
        onChange={storeIn(colouring)}
      />
      {colouring.value !== "state" && <Legend entries={LEGENDS[colouring.value]} />}
    </Dialog>
  );
}

function Sample({ theme }: { theme: Theme }) {
  const { background, colourOf } = coloursIn(theme);
  return (
    <svg viewBox="-1 -1 5 5" aria-hidden="true" style={{ background: cssColour(background) }}>
      {SAMPLE.map(([x, y, age]) => (
        <rect key={`${x} ${y}`} x={x} y={y} width={0.92} height={0.92} rx={0.2} fill={colourOf(age)} />
      ))}
    </svg>
  );
}

function Legend({ entries }: { entries: (typeof LEGENDS)["age"] }) {
  if (!hasAges(rule.value)) return <p class="card">{t(COLOURS.ownColours)}</p>;
  const { colourOf } = coloursIn(boardTheme.value);
  return (
    <div class="stack tight">
      <ul class="age-legend">
        {entries.map(([age, text]) => (
          <li key={text.en}>
            <i style={{ background: colourOf(age) }} /> {t(text)}
          </li>
        ))}
      </ul>
      <small>{t(view.value.scale < 1 ? COLOURS.zoomIn : COLOURS.speedLimit)}</small>
    </div>
  );
}
