/** A pattern's own labels in a picture of it. */
import { type Bounds, spanning, uniteBounds } from "../core/bounds.ts";
import { type Annotations, readAnnotations } from "../formats/script/annotations.ts";
import { populationOf } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { missingLetters } from "./font.ts";
import { labelBox, legible, type PlacedLabel, placeAllLabels, placeLabels } from "./labels.ts";
import type { Colour } from "./palette.ts";
import { cellAt, type Viewport } from "./viewport.ts";

/** The frames of an animation share their comments, which may be long. */
const readBefore = new WeakMap<readonly string[], Annotations>();

function annotationsOf({ comments }: Pattern): Annotations {
  const annotations = readBefore.get(comments) ?? readAnnotations(comments);
  readBefore.set(comments, annotations);
  return annotations;
}

function place(
  pattern: Pattern,
  view: Viewport,
  background: Colour,
  choose: typeof placeLabels,
): PlacedLabel[] {
  const annotations = annotationsOf(pattern);
  if (annotations.list.length === 0) return [];
  return choose(annotations, view, { ...pattern, population: populationOf(pattern), background });
}

export const labelsIn = (pattern: Pattern, view: Viewport, background: Colour): PlacedLabel[] =>
  place(pattern, view, background, placeLabels);

/** The colours of all its labels, whether they show at this moment or not. */
export const labelInksOf = (pattern: Pattern, background: Colour): Colour[] =>
  annotationsOf(pattern).list.map(({ style }) => legible(style.colour, background));

/** The letters of its labels that our own font lacks. */
export const missingLabelLetters = (pattern: Pattern): string[] =>
  missingLetters(
    annotationsOf(pattern)
      .list.map(({ text }) => text)
      .join(""),
  );

/** More room makes cells smaller, and so a label of a fixed size needs more cells. A few rounds settle that. */
const ROUNDS = 4;

/** An area that is widened until the view of it has room for the labels. */
export function withRoomForLabels(
  pattern: Pattern,
  area: Bounds,
  viewOf: (area: Bounds) => Viewport,
): Bounds {
  let roomy = area;
  for (let round = 0; round < ROUNDS && annotationsOf(pattern).list.length > 0; round++) {
    const view = viewOf(roomy);
    for (const { left, top, right, bottom } of place(pattern, view, 0, placeAllLabels).map(labelBox)) {
      // A label that is more than a picture's length away is about something else.
      const isNear =
        left > -view.width && right < 2 * view.width && top > -view.height && bottom < 2 * view.height;
      const isInside = left >= 0 && top >= 0 && right <= view.width && bottom <= view.height;
      if (isNear && !isInside)
        roomy = uniteBounds(roomy, spanning(cellAt(view, left, top), cellAt(view, right, bottom)));
    }
  }
  return roomy;
}
