import { useEffect, useRef } from "preact/hooks";
import { type Bounds, uniteBounds } from "../../core/bounds.ts";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Tree } from "../../tree/tree.ts";
import { loadShapes } from "../canvas/shapes.ts";
import { report } from "../state/notices.ts";
import { reducedMotion } from "../state/preferences.ts";
import { workspace } from "../state/session.ts";
import { theme } from "../state/theme.ts";
import { drawThumbnail } from "../widgets/thumbnail.tsx";

const FRAME_MS = 140;

/** It runs this long past its lifespan, so that what is left can be seen, but for no more than so many frames. */
const FRAMES_AT_REST = 8;
const MOST_FRAMES = 110;

interface MovingThumbnailProps {
  readonly pattern: Pattern;
  readonly lifespan: bigint | null;
  /** The side in CSS pixels. */
  readonly size: number;
}

/** A small picture that plays a pattern over and over, while it is in view. */
export function MovingThumbnail({ pattern, lifespan, size }: MovingThumbnailProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const [colours, isStill] = [theme.value, reducedMotion.value];
  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const count = isStill ? 1 : Math.min(MOST_FRAMES, Number(lifespan ?? MOST_FRAMES) + FRAMES_AT_REST);
    let frames: readonly Tree[] | undefined;
    let bounds: Bounds | undefined;
    let hasAsked = false;
    let timer: ReturnType<typeof setInterval> | undefined;
    let next = 0;

    async function keep(trees: readonly Tree[]): Promise<void> {
      await loadShapes(pattern.rule);
      frames = trees;
      bounds = trees.flatMap((tree) => boundsOf({ tree }) ?? []).reduce(uniteBounds);
      drawNext();
    }
    function drawNext(): void {
      if (!frames || document.hidden) return;
      drawThumbnail(canvas, { ...pattern, tree: frames[next++ % count] }, size, colours, bounds);
    }
    const sight = new IntersectionObserver((entries) => {
      clearInterval(timer);
      if (!entries.at(-1)?.isIntersecting) return;
      if (!hasAsked) workspace.editor.ask({ type: "frames", pattern, count }).then(keep, report);
      hasAsked = true;
      if (!isStill) timer = setInterval(drawNext, FRAME_MS);
    });
    sight.observe(canvas);
    return () => {
      sight.disconnect();
      clearInterval(timer);
    };
  }, [pattern, size, colours, isStill]);
  return <canvas ref={element} class="thumbnail" style={{ width: `${size}px`, height: `${size}px` }} />;
}
