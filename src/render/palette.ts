import type { Icons } from "../rules/icons.ts";
import type { Rule } from "../rules/rule.ts";
import type { Frame } from "./frame.ts";

/** Whether a board is light or dark. Each is also a theme; `themes.ts` has the others. */
export type Tone = "light" | "dark";

/** 0xRRGGBB. */
export type Colour = number;

/** The colours of a board. */
export interface Palette {
  readonly background: Colour;
  readonly grid: Colour;
  /** Every tenth line of the grid. */
  readonly boldGrid: Colour;
  /** What lies beyond the edges of a bounded board. */
  readonly outside: Colour;
  /** By state; state 0 is the background. */
  readonly states: readonly Colour[];
  /** By the density of a frame's sample, 0 to 255. */
  readonly density: readonly Colour[];
  readonly icons?: Icons;
  /** What lies behind icons that have colours of their own: the background that their author saw. */
  readonly iconGround?: Colour;
}

/** The colours that a theme has of its own. */
export interface BoardInks {
  readonly board: Pick<Palette, "background" | "grid" | "boldGrid" | "outside">;
  readonly live: Colour;
  /** Of the thinnest sample. */
  readonly sparse: Colour;
  /** Of the marks of a History rule, where those of the tone would be too faint. */
  readonly history?: readonly Colour[];
}

const INKS = {
  light: {
    board: { background: 0xffffff, grid: 0xe9ebef, boldGrid: 0xd5d9e0, outside: 0xdfe3ea },
    live: 0x111318,
    sparse: 0x8593ad,
    dying: [0x2450c8, 0x2f9bd6, 0x7fd0c8, 0xd3ecd9],
    // Once alive, marked and alive, marked and dead, alive at the start, boundary.
    history: [0x8db1f2, 0x0c9648, 0xe5554a, 0xc27c00, 0x777e8a],
  },
  dark: {
    board: { background: 0x0f1218, grid: 0x1d222c, boldGrid: 0x2b3240, outside: 0x252b37 },
    live: 0xf2f5fa,
    sparse: 0x5d6f92,
    dying: [0xffc24b, 0xf0703c, 0xb0356f, 0x3d2459],
    history: [0x2a4b94, 0x7fe6a6, 0xc2453c, 0xffdf6b, 0x7c8391],
  },
};

/** Life's ash fills about 3% of the plane and a fresh soup half of it, so most shades are for densities below this. */
const SOLID_DENSITY = 100;

/** The background of a rule file that gives state 0 no colour, as in Golly. */
const RULE_FILE_GROUND = 0x303030;

/** The colours for a rule: live cells have the most contrast, and dying ones fade as they age. */
export function paletteFor(rule: Pick<Rule, "stateInfo" | "icons">, tone: Tone, inks?: BoardInks): Palette {
  const { board, live, sparse, dying, history } = { ...INKS[tone], ...inks };
  const ages = rule.stateInfo.length - 2;
  const wanted = rule.stateInfo.map(({ role, colour }, state) => {
    if (state === 0) return board.background;
    if (colour !== undefined) return colour;
    if (state === 1) return live;
    return role === "mark" || role === "boundary"
      ? history[state - 2]
      : gradient(dying, (state - 1.5) / ages);
  });
  const isOwn = (state: number) => state > 0 && rule.stateInfo[state].colour !== undefined;
  const states = makeLegible(wanted, isOwn, live);
  // Even the thinnest sample stands well clear of the background: a lone glider must not vanish.
  const density = Array.from({ length: 256 }, (_, value) =>
    value === 0 ? board.background : gradient([sparse, live], Math.sqrt((value - 1) / SOLID_DENSITY)),
  );
  const { icons, stateInfo } = rule;
  const iconGround = stateInfo[0].colour ?? RULE_FILE_GROUND;
  return { ...board, states, density, ...(icons && { icons, iconGround }) };
}

/** The least difference in brightness, out of 255, at which a cell is still plain to see. */
const LEAST_DIFFERENCE = 80;

/** From 0 to 255. */
export function brightnessOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Colours that are no further apart than this are hard to tell from each other. */
const ALIKE = 36;

/** More states than this cannot all be told apart, and are mostly a smooth ramp. */
const MOST_DISTINCT = 40;

/** How far apart two colours are, in the channel in which they differ most. */
export function distanceBetween(a: Colour, b: Colour): number {
  const other = channelsOf(b);
  return Math.max(...channelsOf(a).map((value, channel) => Math.abs(value - other[channel])));
}

/** The index of the colour that is most like the wanted one. */
export function nearestIn(colours: readonly Colour[], wanted: Colour): number {
  const distances = colours.map((colour) => distanceBetween(wanted, colour));
  return distances.indexOf(Math.min(...distances));
}

/**
 * A rule's own colours were chosen for one background. One that is lost on ours, the first of `colours`, is mixed with
 * as little `ink` as makes it plain to see and keeps it from looking like another state.
 */
function makeLegible(colours: readonly Colour[], isOwn: (state: number) => boolean, ink: Colour): Colour[] {
  const differenceOf = (colour: Colour) => Math.abs(brightnessOf(colour) - brightnessOf(colours[0]));
  const isLost = (state: number) => isOwn(state) && differenceOf(colours[state]) < LEAST_DIFFERENCE;
  const shown = colours.map((colour, state) => (isLost(state) ? colours[0] : colour));
  for (const [state, colour] of colours.entries()) {
    if (!isLost(state)) continue;
    const own = differenceOf(colour);
    const least = (LEAST_DIFFERENCE - own) / (differenceOf(ink) - own);
    const mixes = [0, 0.2, 0.4, 0.6, 0.8, 1].map((more) =>
      gradient([colour, ink], least + more * (1 - least)),
    );
    const standsApart = (mix: Colour) =>
      shown.every(
        (other, index) =>
          distanceBetween(mix, other) > ALIKE || distanceBetween(colour, colours[index]) <= ALIKE,
      );
    shown[state] = (colours.length <= MOST_DISTINCT ? mixes.find(standsApart) : undefined) ?? mixes[0];
  }
  return shown;
}

/** A palette that draws every cell in one colour, for a layer over the board. */
export function tinted(palette: Palette, colour: Colour): Palette {
  const tint = (colours: readonly Colour[]) => colours.map((old, value) => (value === 0 ? old : colour));
  return { ...palette, states: tint(palette.states), density: tint(palette.density), iconGround: undefined };
}

/** The colour of each value that a sample can have. */
export function coloursOf(palette: Palette, kind: Frame["kind"]): readonly Colour[] {
  return kind === "states" ? palette.states : palette.density;
}

export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** Red, green and blue, each 0 to 255. */
export function channelsOf(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** The colour at `position`, 0 to 1, along evenly spaced stops. */
export function gradient(stops: readonly Colour[], position: number): Colour {
  const along = Math.min(1, position) * (stops.length - 1);
  const index = Math.min(stops.length - 2, Math.floor(along));
  const to = channelsOf(stops[index + 1]);
  return channelsOf(stops[index]).reduce(
    (colour, from, channel) => (colour << 8) | Math.round(from + (to[channel] - from) * (along - index)),
    0,
  );
}
