import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { type ImagePixels, MIDDLE_GREY, readPixels } from "../../formats/image/pixels.ts";
import { populationOf } from "../../pattern/measure.ts";
import { cellCount } from "../../render/messages.ts";
import { IMAGE } from "../messages/image.ts";
import { count, t } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { warn } from "../state/notices.ts";
import { imageFile, nameOfFile, openPattern } from "../state/opening.ts";
import { Button } from "../widgets/button.tsx";
import { Segments } from "../widgets/choices.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { storeIn } from "../widgets/field.tsx";
import { Thumbnail } from "../widgets/thumbnail.tsx";

/** An image up to this long starts with a cell for each pixel. A longer one is scaled down to the usual side. */
const LONGEST_UNSCALED = 1024;
const USUAL_SIDE = 192;

/** The longest side in cells. A phone's browser has no larger canvas. */
const MAX_SIDE = 4096;

/** The slider ends here, or at the image's own width if that is more, as the useful widths would crowd at its start. */
const SLIDER_END = 256;

const PREVIEW_SIZE = 240;

/** Turns an image into cells, with a preview for choosing their number. */
export function ImageDialog() {
  const file = imageFile.value as File;
  const image = useSignal<HTMLImageElement>();
  useEffect(() => {
    // Unlike `createImageBitmap`, an element decodes SVG too. It runs no script in it.
    const element = new Image();
    element.src = URL.createObjectURL(file);
    element.decode().then(
      () => {
        image.value = element;
      },
      () => {
        closeDialog();
        warn(IMAGE.cannotDecode);
      },
    );
    return () => URL.revokeObjectURL(element.src);
  }, [file]);
  return (
    <Dialog title={IMAGE.title}>
      {image.value && <ImageForm key={image.value.src} image={image.value} name={nameOfFile(file)} />}
    </Dialog>
  );
}

function ImageForm({ image, name }: { image: HTMLImageElement; name: string }) {
  // An SVG need not have a size.
  const [ownWidth, ownHeight] = [image.naturalWidth || USUAL_SIDE, image.naturalHeight || USUAL_SIDE];
  const longest = Math.max(ownWidth, ownHeight);
  const widthWhenLongest = (side: number) => Math.max(1, Math.floor((ownWidth * side) / longest));
  const width = useSignal(longest <= LONGEST_UNSCALED ? ownWidth : widthWhenLongest(USUAL_SIDE));
  const live = useSignal("dark");
  const threshold = useSignal(MIDDLE_GREY);

  const height = Math.max(1, Math.round((width.value * ownHeight) / ownWidth));
  const pixels = useMemo(() => scale(image, width.value, height), [width.value]);
  const pattern = useMemo(
    () => ({ ...readPixels(pixels, { live: live.value, threshold: threshold.value }), name }),
    [pixels, live.value, threshold.value],
  );
  const widest = widthWhenLongest(MAX_SIDE);
  return (
    <>
      <figure class="image-preview">
        <Thumbnail pattern={pattern} size={PREVIEW_SIZE} />
        <figcaption aria-live="polite">
          <small>{`${count(width.value)} × ${count(height)} · ${t(cellCount(populationOf(pattern)))}`}</small>
        </figcaption>
      </figure>
      <NumberSlider
        label={IMAGE.width}
        setting={width}
        max={widest}
        sliderEnd={Math.min(widest, Math.max(SLIDER_END, ownWidth))}
      />
      <NumberSlider label={IMAGE.threshold} setting={threshold} max={255} />
      <Segments
        label={IMAGE.live}
        options={[
          ["dark", t(IMAGE.dark)],
          ["light", t(IMAGE.light)],
        ]}
        value={live.value}
        onChange={storeIn(live)}
      />
      <Button
        label={IMAGE.open}
        kind="primary"
        onClick={async () => (await openPattern({ pattern })) && closeDialog()}
      />
    </>
  );
}

/** The browser averages the pixels that fall in one cell. Enlarged pixels keep their sharp edges. */
function scale(image: HTMLImageElement, width: number, height: number): ImagePixels {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = width < image.naturalWidth;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return { width, height, rowAt: (y) => data.subarray(4 * y * width, 4 * (y + 1) * width) };
}

interface NumberSliderProps {
  readonly label: Text;
  readonly setting: Signal<number>;
  readonly max: number;
  readonly sliderEnd?: number;
}

/** A whole number from 1 up, to drag or to type. */
function NumberSlider({ label, setting, max, sliderEnd = max }: NumberSliderProps) {
  function take({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    if (valueAsNumber >= 1) setting.value = Math.min(max, Math.round(valueAsNumber));
  }
  const shared = { min: 1, value: setting.value, onInput: take, "aria-label": t(label) };
  return (
    <fieldset class="field">
      <legend>{t(label)}</legend>
      <div class="number-slider">
        <input type="range" max={sliderEnd} {...shared} />
        <input type="number" max={max} {...shared} />
      </div>
    </fieldset>
  );
}
