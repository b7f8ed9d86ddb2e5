import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { line } from "../../editor/tools/line.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { Segments } from "../widgets/choices.tsx";
import { storeIn } from "../widgets/field.tsx";
import { BRUSHES, COMPLETE } from "./messages.ts";

interface PictureEditorProps {
  /** Rows of `O`, `.` and `?`. */
  readonly picture: Signal<string>;
  readonly mostSide: number;
}

const LARGEST_CELL = 32;

/** A grid on which the pointer paints cells live, dead or unknown. The keyboard edits the same picture as text. */
export function PictureEditor({ picture, mostSide }: PictureEditorProps) {
  const brush = useSignal<keyof typeof BRUSHES>("O");
  const last = useRef<{ x: bigint; y: bigint } | undefined>(undefined);
  const rows = picture.value.split("\n").map((row) => row.replace(/\s/g, ""));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  if (width > mostSide || rows.length > mostSide || rows.some((row) => /[^.Oo*?]/.test(row)))
    return <p class="muted">{t(COMPLETE.onlyAsText)}</p>;

  function paint(event: PointerEvent): void {
    const area = (event.currentTarget as Element).getBoundingClientRect();
    const side = area.width / width;
    const [x, y] = [event.clientX - area.left, event.clientY - area.top].map((at) =>
      BigInt(Math.floor(at / side)),
    );
    const cells = picture
      .peek()
      .split("\n")
      .map((row) => [...row.replace(/\s/g, "").padEnd(width, ".")]);
    for (const { x: column, y: row } of last.current ? line(last.current, { x, y }) : [{ x, y }]) {
      if (cells[Number(row)]?.[Number(column)]) cells[Number(row)][Number(column)] = brush.value;
    }
    last.current = { x, y };
    picture.value = cells.map((row) => row.join("")).join("\n");
  }
  const pathOf = (symbol: RegExp, shape: (x: number, y: number) => string) =>
    rows.flatMap((row, y) => [...row.matchAll(symbol)].map(({ index }) => shape(index, y))).join("");
  const square = (x: number, y: number) => `M${x} ${y}h1v1h-1z`;

  return (
    <div class="stack tight">
      <Segments
        label={COMPLETE.paint}
        options={Object.entries(BRUSHES).map(
          ([symbol, name]) => [symbol as keyof typeof BRUSHES, t(name)] as const,
        )}
        value={brush.value}
        onChange={storeIn(brush)}
      />
      <svg
        class="picture"
        role="img"
        aria-label={t(COMPLETE.picture)}
        viewBox={`0 0 ${width} ${rows.length}`}
        style={{ maxWidth: `${width * LARGEST_CELL}px` }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          last.current = undefined;
          paint(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && paint(event)}
      >
        <path class="unknown" d={pathOf(/\?/g, square)} />
        <path class="unknown-dot" d={pathOf(/\?/g, (x, y) => `M${x + 0.5} ${y + 0.5}h0`)} />
        <path class="live" d={pathOf(/[Oo*]/g, square)} />
        <path
          class="lines"
          d={rows.flatMap((_, y) => Array.from({ length: width }, (_, x) => square(x, y))).join("")}
        />
      </svg>
      <Button
        label={COMPLETE.openDead}
        kind="quiet"
        onClick={() => {
          picture.value = rows.map((row) => row.padEnd(width, ".").replaceAll(".", "?")).join("\n");
        }}
      />
    </div>
  );
}
