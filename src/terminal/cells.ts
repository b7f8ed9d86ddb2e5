/** Paints cells as characters: blocks and half blocks, then braille, then shades of density. */

import type { Scene } from "../editor/queries.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { type Colour, paletteFor } from "../render/palette.ts";
import { rasterise } from "../render/raster.ts";
import { cellAt, gridOf, pointOf, pointsDown, type Viewport } from "../render/viewport.ts";
import type { Rule } from "../rules/rule.ts";
import { dotsOf, SCALES } from "./camera.ts";
import type { Canvas, ScreenBox } from "./screen/canvas.ts";
import type { Style, TerminalTheme } from "./screen/theme.ts";

export type Layers = Pick<Scene, "cells"> & Partial<Pick<Scene, "floating" | "ghost" | "trail">>;

/** The columns of a row, from the first to just past the last, counted from the left of the box. */
export type ColumnRange = readonly [from: number, to: number];

/** A character to paint, with the inks of its foreground and its background. */
type Character = readonly [glyph: string, ink: number, paper?: number];

/** An ink is what one pixel shows: nothing, a state or a density up to 255, or one of these layers. */
const FLOATING = 256;
const GHOST = 257;
const TRAIL = 258;
const INKS = 259;

/** The bit of each braille dot, row by row. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BRAILLE = Array.from({ length: 256 }, (_, dots) => String.fromCharCode(0x2800 + dots));

/** From thin to full. Like the palette's, most shades are spent on the thin ash that Life leaves. */
const SHADES = { unicode: "·░░▒▒▓▓█", ascii: ".:-=+*#@" };
const shadeOf = (density: number): number => Math.min(7, Math.floor(Math.sqrt(density) * 0.7));

/** The least density of each one's shade. With few colours, fewer characters change from frame to frame. */
const ROUNDED_DENSITY = Uint8Array.from(
  { length: 256 },
  (_, density) => Math.ceil((shadeOf(density) / 0.7) ** 2) || Math.min(1, density),
);

/**
 * A pixel of up to 8×8 cells changes shade by chance at nearly every generation of a soup, and each change of colour
 * costs a dozen bytes. So it has only three shades, and is at its strongest when a sixth of its cells are alive.
 */
const NOISY_SCALE = 1 / 8;
const COARSE_DENSITY = Uint8Array.from({ length: 256 }, (_, density) =>
  density === 0 ? 0 : density < 24 ? 9 : density < 40 ? 33 : 100,
);

function inksOf({ cells, floating, ghost, trail }: Layers, dots: Viewport, hasShades: boolean): Uint16Array {
  const inks = new Uint16Array(rasterise(cells, dots));
  if (cells.kind === "density") {
    const rounded = hasShades && dots.scale >= NOISY_SCALE ? COARSE_DENSITY : ROUNDED_DENSITY;
    for (let i = 0; i < inks.length; i++) inks[i] = rounded[inks[i]];
  }
  for (const [frame, ink] of [
    [ghost, GHOST],
    [trail, TRAIL],
    [floating, FLOATING],
  ] as const) {
    if (!frame) continue;
    rasterise(frame, dots).forEach((sample, index) => {
      if (sample && (ink === FLOATING || inks[index] === 0)) inks[index] = ink;
    });
  }
  return inks;
}

/** Makes the function that gives a character its style, from the inks of its foreground and background. */
function styleMaker(
  theme: TerminalTheme,
  rule: Rule,
  isDensity: boolean,
): (ink: number, paper: number, selected: boolean) => Style {
  const palette = paletteFor(rule, theme.brightness);
  const { floating, ghost, faint, accent, selection } = theme.colours;
  // A live cell has the terminal's own colour, which suits any background, unless the rule gives it one.
  const stateColours = palette.states.map((colour, state) =>
    state > 1 || rule.stateInfo[state].colour !== undefined ? colour : undefined,
  );
  const densityColours = theme.hasShades ? [...palette.density] : [];
  const colours: (Colour | undefined)[] = isDensity ? densityColours : stateColours;
  Object.assign(colours, { 0: undefined, [FLOATING]: floating, [GHOST]: ghost, [TRAIL]: faint });
  const styles = new Map<number, Style>();
  return (ink, paper, selected) => {
    const key = 2 * (ink * INKS + paper) + Number(selected);
    let style = styles.get(key);
    if (style === undefined) {
      const tint = selected && theme.hasShades ? selection : undefined;
      style = theme.style({
        ink: colours[ink] ?? (selected && ink ? accent : undefined),
        paper: colours[paper] ?? tint,
      });
      styles.set(key, style);
    }
    return style;
  };
}

/** Of two inks in one character, the one that gives it its colour: floating cells, then the youngest state. */
const stronger = (a: number, b: number): number =>
  a === FLOATING || b === FLOATING ? FLOATING : a === 0 || b === 0 ? a + b : Math.min(a, b);

/** Paints the layers of a scene in a box. What is empty and not selected is left as it is. */
export function paintCells(
  canvas: Canvas,
  box: ScreenBox,
  view: Viewport,
  layers: Layers,
  setting: Pick<Pattern, "rule" | "topology">,
  selectedIn: (row: number) => ColumnRange | undefined = () => undefined,
): void {
  const { theme } = canvas;
  const dots = dotsOf(view);
  const inks = inksOf(layers, dots, theme.hasShades && !theme.ascii);
  const isDensity = layers.cells.kind === "density";
  const styleOf = styleMaker(theme, setting.rule, isDensity);
  const shades = theme.ascii ? SHADES.ascii : SHADES.unicode;

  const braille = (column: number, row: number): Character | undefined => {
    let [bits, count, ink] = [0, 0, 0];
    for (let dot = 0; dot < 8; dot++) {
      const here = inks[(4 * row + (dot >> 1)) * dots.width + 2 * column + (dot & 1)];
      if (here === 0) continue;
      bits |= BRAILLE_BITS[dot];
      count++;
      ink = stronger(ink, here);
    }
    if (count === 0) return undefined;
    return [theme.ascii ? shades[count - 1] : BRAILLE[bits], ink];
  };
  const halves = (column: number, row: number): Character | undefined => {
    const upper = inks[2 * row * dots.width + column];
    const lower = inks[(2 * row + 1) * dots.width + column];
    const ink = stronger(upper, lower);
    if (ink === 0) return undefined;
    const hasTwoColours = theme.hasShades && !theme.ascii && upper !== 0 && lower !== 0 && upper !== lower;
    if (!hasTwoColours) return [glyphOfOneColour(upper, lower, ink), ink];
    // The stronger ink is the foreground: the terminal's own colour can be nothing else, and it changes less often.
    const isFlipped = isDensity ? lower > upper : lower === ink;
    return isFlipped ? ["▄", lower, upper] : ["▀", upper, lower];
  };
  const glyphOfOneColour = (upper: number, lower: number, ink: number): string => {
    if (isDensity && ink < FLOATING && (theme.ascii || !theme.hasShades))
      return shades[shadeOf(Math.max(upper, lower))];
    if (ink > FLOATING && !theme.hasShades) return "░";
    if (upper === 0 || lower === 0) return upper ? "▀" : "▄";
    if (theme.ascii && view.scale === SCALES.halfBlock) return ":";
    return ink === 1 || theme.hasColour ? "█" : ink === FLOATING ? "▓" : "▒";
  };

  /** A cell of whole characters has room for a triangle that points the right way. */
  const grid = gridOf(setting);
  const triangles = (column: number, row: number): Character | undefined => {
    const block = halves(column, row);
    if (block?.[0] !== "█") return block;
    const { x, y } = cellAt(view, column + 0.5, 2 * row + 1);
    const corner = pointOf(view, x, y);
    const across = column + 0.5 - corner.x - view.scale / 2;
    const down = row + 0.5 - corner.y / 2;
    const isDown = pointsDown(grid, x, y);
    const inside = Math.round((isDown ? view.scale / 2 - down : down) - Math.abs(across));
    if (inside === 0) return [(isDown ? "◥◤" : "◢◣")[Number(across > 0)], block[1]];
    return inside > 0 ? block : undefined;
  };

  const showsTriangles = grid.triangles && view.scale >= SCALES.block && !theme.ascii;
  const characterAt = view.scale === SCALES.braille ? braille : showsTriangles ? triangles : halves;
  const emptySelected: Character = [theme.hasShades ? " " : "░", 0];
  for (let row = 0; row < view.height / 2; row++) {
    const [from, to] = selectedIn(row) ?? [0, 0];
    for (let column = 0; column < view.width; column++) {
      const selected = column >= from && column < to;
      const character = characterAt(column, row) ?? (selected ? emptySelected : undefined);
      if (!character) continue;
      const [glyph, ink, paper = 0] = character;
      canvas.put(box.left + column, box.top + row, glyph, styleOf(ink, paper, selected));
    }
  }
}
