/** The labels, arrows and polygons of a script. */
import namedColours from "color-name";
import {
  hasWord,
  isString,
  listCommands,
  numbersOf,
  type ScriptCommand,
  textOf,
  zoomOf,
} from "./commands.ts";
import { originOf, type ScriptOrigin } from "./origin.ts";

export type Pair = readonly [number, number];

/** The start of the names of an annotation's settings, such as LABELSIZE. */
export type AnnotationKind = "LABEL" | "ARROW" | "POLY";

/** Settings last until they are changed, and each kind of annotation has its own. */
export interface AnnotationStyle {
  /** In pixels, at the annotation's zoom: the height of a font, or the width of a line. */
  readonly size: number;
  readonly isSizeFixed: boolean;
  /** The share of an arrow's length that is its head. */
  readonly head: number;
  readonly alpha: number;
  /** As 0xRRGGBB. */
  readonly colour?: number;
  /** Degrees clockwise. */
  readonly angle: number;
  readonly align: "LEFT" | "CENTER" | "RIGHT";
  /** The generations in which it shows, and how many of them it takes to fade in and out. */
  readonly time?: readonly [from: number, to: number, fade: number];
  /** Cells a generation, from the start of `time`. */
  readonly track: Pair;
  /** The zooms at which it shows, in place of those near its own. */
  readonly zoomRange?: Pair;
  /** It shows only within so many cells of the middle of the view. */
  readonly viewDistance?: number;
}

export interface Annotation {
  readonly kind: AnnotationKind;
  readonly isFilled: boolean;
  /** Cells from the origin's corner, when it first shows. */
  readonly points: readonly Pair[];
  /** Pixels a cell, at which it has its own size. */
  readonly zoom: number;
  /** Whether it stays behind when the camera tracks. */
  readonly isFixed: boolean;
  readonly text: string;
  readonly style: AnnotationStyle;
}

export interface Annotations {
  readonly origin: ScriptOrigin;
  /** The camera's cells a generation. */
  readonly track: Pair;
  readonly list: readonly (Annotation & { readonly command: ScriptCommand })[];
  /** The settings at the end of the script. */
  readonly styles: Readonly<Record<AnnotationKind, AnnotationStyle>>;
}

const PLAIN = { isSizeFixed: false, head: 0.1, alpha: 1, angle: 0, align: "CENTER", track: [0, 0] } as const;

export const PLAIN_STYLES: Annotations["styles"] = {
  LABEL: { ...PLAIN, size: 18 },
  ARROW: { ...PLAIN, size: 2 },
  POLY: { ...PLAIN, size: 2 },
};

const SHAPES = new Map<string, { kind: AnnotationKind; leastPoints: number }>([
  ["LABEL", { kind: "LABEL", leastPoints: 1 }],
  ["ARROW", { kind: "ARROW", leastPoints: 2 }],
  ["POLYLINE", { kind: "POLY", leastPoints: 2 }],
  ["POLYFILL", { kind: "POLY", leastPoints: 3 }],
]);

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** The kind of annotation that a command is a setting of, and the setting's name without that. */
export function annotationSetting({ text, args }: ScriptCommand): [AnnotationKind, string] | undefined {
  const name = /^COLOU?R$/.test(text) ? `${args[0]?.text}COLOR` : text;
  const match = /^(LABEL|ARROW|POLY)(?!LINE$|FILL$)(.+)$/.exec(name);
  return match ? [match[1] as AnnotationKind, match[2]] : undefined;
}

function readStyle(name: string, command: ScriptCommand): Partial<AnnotationStyle> | undefined {
  const numbers = numbersOf(command);
  const [first, second, third = 0] = numbers;
  const [hasOne, hasTwo] = [numbers.length >= 1, numbers.length >= 2];
  if (name === "T") return { time: hasTwo ? [first, second, third] : undefined };
  if (name === "TRACK") return { track: hasTwo ? [first, second] : [0, 0] };
  if (name === "ZOOMRANGE") return { zoomRange: hasTwo ? [zoomOf(first), zoomOf(second)] : undefined };
  if (name === "VIEWDIST") return { viewDistance: first };
  if (name === "COLOR") return { colour: readColour(command) };
  if (name === "ALIGN") {
    return { align: (["LEFT", "RIGHT"] as const).find((side) => hasWord(command, side)) ?? "CENTER" };
  }
  if (name === "ALPHA" && hasOne) return { alpha: clamp(first, 0, 1) };
  if (name === "ANGLE" && hasOne) return { angle: first };
  if (name !== "SIZE" || !hasOne) return undefined;
  const size = { size: clamp(first, 1, 128), isSizeFixed: hasWord(command, "FIXED") };
  return hasTwo ? { ...size, head: clamp(second, 0, 1) } : size;
}

function readColour(command: ScriptCommand): number | undefined {
  const name = command.args[1]?.text.toLowerCase() ?? "";
  if (/^#[\da-f]{6}$/.test(name)) return Number.parseInt(name.slice(1), 16);
  const channels = Object.hasOwn(namedColours, name) ? namedColours[name] : numbersOf(command);
  if (channels.length !== 3) return undefined;
  return [...channels].reduce((colour, channel) => (colour << 8) | clamp(channel, 0, 255), 0);
}

/** The cells a generation that a script's camera moves by. */
export function trackOf(commands: readonly ScriptCommand[]): Pair {
  const command = commands.findLast(({ text }) => /^TRACK(LOOP|BOX)?$/.test(text));
  const [a = 0, b = 0, c = 0, d = 0] = command ? numbersOf(command) : [];
  if (command?.text === "TRACKBOX") return [(a + c) / 2, (b + d) / 2];
  return command?.text === "TRACKLOOP" ? [b, c] : [a, b];
}

/** A command that lacks an argument is passed over: a slip in a script must not keep its pattern from showing. */
export function readAnnotations(comments: readonly string[]): Annotations {
  const commands = listCommands(comments);
  const styles = { ...PLAIN_STYLES };
  const list: Annotations["list"][number][] = [];
  for (const command of commands) {
    const [kind, setting = ""] = annotationSetting(command) ?? [];
    if (kind) styles[kind] = { ...styles[kind], ...readStyle(setting, command) };
    const shape = SHAPES.get(command.text);
    const numbers = shape ? numbersOf(command) : [];
    if (!shape || numbers.length % 2 === 0 || numbers.length < 2 * shape.leastPoints) continue;
    const count = shape.kind === "POLY" ? numbers.length >> 1 : shape.leastPoints;
    const string = command.args.find(isString);
    list.push({
      command,
      kind: shape.kind,
      isFilled: command.text === "POLYFILL",
      points: Array.from({ length: count }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]),
      zoom: zoomOf(numbers[2 * count]),
      isFixed: hasWord(command, "FIXED"),
      text: string ? textOf(string) : "",
      style: styles[shape.kind],
    });
  }
  return { origin: originOf(comments), track: trackOf(commands), list, styles };
}

/** How far an annotation has moved, so many generations into a script whose camera has this track. */
export function travelOf({ style, isFixed }: Annotation, track: Pair, elapsed: number): Pair {
  const shown = style.time ? Math.max(0, elapsed - style.time[0]) : elapsed;
  const along = (axis: 0 | 1) => style.track[axis] * shown + (isFixed ? 0 : track[axis] * elapsed);
  return [along(0), along(1)];
}
