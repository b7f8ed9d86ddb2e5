/** The part of Share that makes pictures and videos. */

import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { UsageError } from "../../core/errors.ts";
import { verbatim } from "../../core/language.ts";
import { parseSize, parseWholeNumber } from "../../core/numbers.ts";
import type { Part } from "../../editor/queries.ts";
import { hasAges } from "../../render/ages.ts";
import type { FilmOptions } from "../../render/film.ts";
import { MAX_FRAMES } from "../../render/limits.ts";
import { visibleBounds } from "../../render/viewport.ts";
import { download, downloadAs } from "../dialogs/downloads.ts";
import { SHARE } from "../messages/files.ts";
import { useJob } from "../state/job.ts";
import { needsLabels } from "../state/labels.ts";
import { count, language, t } from "../state/language.ts";
import { dismissNotice } from "../state/notices.ts";
import { hasSelection, rule, status, workspace } from "../state/session.ts";
import { boardTheme, colouring } from "../state/theme.ts";
import { gridLines } from "../state/tools.ts";
import { view } from "../state/view.ts";
import { LABELLING } from "../story/messages.ts";
import { Button } from "../widgets/button.tsx";
import { Segments, Switch } from "../widgets/choices.tsx";
import { Field } from "../widgets/field.tsx";
import { ProgressCard } from "../widgets/prompts.tsx";
import { badGenerations, PICTURES } from "./messages.ts";
import { recordVideo } from "./record.ts";
import "./show.css";

const FORMATS = ["PNG", "SVG", "GIF", "MP4", "WebM"] as const;
const SIZES = ["640x360", "1280x720", "1920x1080", "1080x1080", "1080x1920", "3840x2160"];

/** Generations a second. Above FRAME_RATE a frame takes in several. */
const RATES = [1, 2, 5, 10, 25, 100, 500, 2500];
const FRAME_RATE = 25;

/** The form, as it is typed. An empty field is automatic. */
interface Choices {
  readonly grid: boolean;
  readonly labels: boolean;
  readonly counter: boolean;
  readonly crop: "pattern" | "view" | "selection";
  readonly pixels: string;
  readonly generations: string;
  readonly rate: string;
}

const USUAL_CHOICES = {
  labels: true,
  counter: false,
  crop: "pattern",
  pixels: "",
  generations: "",
  rate: "",
} as const;

function optionsOf({ grid, labels, counter, crop, ...typed }: Choices, part: Part): FilmOptions {
  const pixels = typed.pixels.trim() ? parseSize(typed.pixels) : undefined;
  if (pixels && !(pixels.width > 0 && pixels.height > 0)) throw new UsageError(PICTURES.badPixels);
  const rate = Number(typed.rate);
  const step = Math.max(1, rate / FRAME_RATE);
  const generations = typed.generations.trim() ? parseWholeNumber(typed.generations) : undefined;
  if (generations !== undefined && !(generations >= 1 && generations <= MAX_FRAMES * step))
    throw new UsageError(badGenerations(count(MAX_FRAMES * step)));
  const { floating, selection } = status.value;
  const bounds = { pattern: null, view: visibleBounds(view.value), selection: floating ?? selection }[crop];
  return {
    grid,
    labels,
    counter,
    pixels,
    step,
    theme: boardTheme.value,
    colour: hasAges(rule.value) ? colouring.value : "state",
    language: language.value,
    bounds: (part === "all" && bounds) || undefined,
    frames: generations && Math.ceil(generations / step),
    delay: rate ? (1000 * step) / rate : undefined,
  };
}

export function Pictures({ part }: { part: Part }) {
  const choices = useSignal<Choices>({ ...USUAL_CHOICES, grid: gridLines.peek() === "on" });
  const fraction = useSignal<number>();
  const sizes = useId();
  const job = useJob();

  const chosen = choices.value;
  const set = (change: Partial<Choices>) => {
    choices.value = { ...choices.value, ...change };
  };
  const crops = (["pattern", "view", "selection"] as const).filter(
    (crop) => crop !== "selection" || hasSelection.value,
  );

  async function make(format: (typeof FORMATS)[number], signal: AbortSignal): Promise<void> {
    // A complaint about the last try no longer holds.
    dismissNotice();
    const options = optionsOf(choices.value, part);
    fraction.value = undefined;
    if (format !== "MP4" && format !== "WebM") {
      const still = format.toLowerCase() as Lowercase<typeof format>;
      return download({ type: "picture", format: still, part, options }, signal);
    }
    const subject = await workspace.editor.ask({ type: "subject", part }, { signal });
    const video = await recordVideo({ format, options, ...subject }, signal, (done) => {
      fraction.value = done;
    });
    downloadAs(`.${format.toLowerCase()}`, video, `video/${format.toLowerCase()}`);
  }

  return (
    <>
      <section class="stack tight">
        <h3>{t(PICTURES.title)}</h3>
        <div class="downloads five">
          {FORMATS.map((format) => (
            <Button
              key={format}
              label={verbatim(format)}
              onClick={() => job.run((signal) => make(format, signal))}
            />
          ))}
        </div>
        <small>{t(PICTURES.help)}</small>
        <details>
          <summary>{t(PICTURES.more)}</summary>
          <div class="stack tight">
            <div>
              <Switch label={SHARE.grid} checked={chosen.grid} onChange={(grid) => set({ grid })} />
              {needsLabels.value && (
                <Switch
                  label={LABELLING.title}
                  checked={chosen.labels}
                  onChange={(labels) => set({ labels })}
                />
              )}
              <Switch
                label={PICTURES.counter}
                checked={chosen.counter}
                onChange={(counter) => set({ counter })}
              />
            </div>
            {part === "all" && (
              <Segments
                label={PICTURES.crop}
                options={crops.map((crop) => [crop, t(PICTURES[crop])])}
                value={chosen.crop}
                onChange={(crop) => set({ crop })}
              />
            )}
            <Field label={PICTURES.pixels}>
              <input
                list={sizes}
                placeholder={t(PICTURES.automatic)}
                value={chosen.pixels}
                onInput={(event) => set({ pixels: event.currentTarget.value })}
              />
            </Field>
            <datalist id={sizes}>
              {SIZES.map((size) => (
                <option key={size} value={size} />
              ))}
            </datalist>
            <div class="row">
              <Field label={PICTURES.generations}>
                <input
                  inputMode="numeric"
                  placeholder={t(PICTURES.automatic)}
                  value={chosen.generations}
                  onInput={(event) => set({ generations: event.currentTarget.value })}
                />
              </Field>
              <Field label={PICTURES.rate}>
                <select value={chosen.rate} onChange={(event) => set({ rate: event.currentTarget.value })}>
                  <option value="">{t(PICTURES.automatic)}</option>
                  {RATES.map((rate) => (
                    <option key={rate} value={rate}>
                      {count(rate)}
                    </option>
                  ))}
                </select>
              </Field>
            </div>
          </div>
        </details>
      </section>
      {job.busy.value && <ProgressCard text={SHARE.making} fraction={fraction.value} onStop={job.stop} />}
    </>
  );
}
