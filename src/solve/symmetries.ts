/** The symmetries that an oscillator or a spaceship can be asked to have, by Catagolue's names. */
import type { Box } from "../analysis/cells/box.ts";
import { type Isometry, SQUARE_ISOMETRIES } from "../rules/geometry.ts";
import type { Coordinates } from "./clauses/area.ts";

const { halfTurn, quarterTurn, flipX, flipY, transpose, antiTranspose } = SQUARE_ISOMETRIES;

/** One way to have a symmetry: the isometries that generate it, and whether the object's width and height are odd. */
type Form = readonly [generators: readonly Isometry[], oddWidth?: boolean, oddHeight?: boolean];

const allOdd = (...generators: Isometry[]): Form[] => [[generators, true, true]];
const allEven = (...generators: Isometry[]): Form[] => [[generators, false, false]];
const mixed = (...generators: Isometry[]): Form[] => [
  [generators, true, false],
  [generators, false, true],
];
const mirrored = (isOdd: boolean): Form[] => [
  [[flipX], isOdd],
  [[flipY], undefined, isOdd],
];

/** The last digit tells what the axis or the centre passes through: 1 a cell, 2 an edge, 4 a corner. */
const FORMS = {
  C1: [[[]]],
  "D2_+1": mirrored(true),
  "D2_+2": mirrored(false),
  D2_x: [[[transpose]], [[antiTranspose]]],
  C2_1: allOdd(halfTurn),
  C2_2: mixed(halfTurn),
  C2_4: allEven(halfTurn),
  C4_1: allOdd(quarterTurn),
  C4_4: allEven(quarterTurn),
  "D4_+1": allOdd(flipX, flipY),
  "D4_+2": mixed(flipX, flipY),
  "D4_+4": allEven(flipX, flipY),
  D4_x1: allOdd(transpose, antiTranspose),
  D4_x4: allEven(transpose, antiTranspose),
  D8_1: allOdd(flipX, transpose),
  D8_4: allEven(flipX, transpose),
} satisfies Record<string, Form[]>;

/** Each stands for all the names that start with it. */
const GROUPS = ["C2", "C4", "D2", "D2_+", "D4", "D4_+", "D4_x", "D8"] as const;

export type SymmetryName = keyof typeof FORMS | (typeof GROUPS)[number];

export const SYMMETRY_NAMES = [...Object.keys(FORMS), ...GROUPS].sort() as readonly SymmetryName[];

/** A rectangle, and isometries about its centre that must leave every phase as it is. */
export interface SymmetricBox {
  readonly edges: Box;
  readonly generators: readonly Isometry[];
}

export const swapsAxes = ([a]: Isometry): boolean => a === 0;

/** The largest rectangles within a box that have a symmetry. Whatever has it and fits the box fits one of them. */
export function symmetricBoxes({ left, top, right, bottom }: Box, name: SymmetryName): SymmetricBox[] {
  const forms = Object.entries<Form[]>(FORMS).flatMap(([key, found]) => (key.startsWith(name) ? found : []));
  const shorten = (side: number, isOdd?: boolean) => (isOdd === (side % 2 === 0) ? side - 1 : side);
  return forms.flatMap(([generators, oddWidth, oddHeight]) => {
    let [width, height] = [shorten(right - left + 1, oddWidth), shorten(bottom - top + 1, oddHeight)];
    if (generators.some(swapsAxes)) width = height = Math.min(width, height);
    const edges = { left, top, right: left + width - 1, bottom: top + height - 1 };
    return width > 0 && height > 0 ? [{ edges, generators }] : [];
  });
}

/** Where an isometry about the centre of a rectangle takes a cell. */
export function imageIn(
  { left, top, right, bottom }: Box,
  [a, b, c, d]: Isometry,
  cell: Coordinates,
): Coordinates {
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  const [x, y] = [cell[0] - middleX, cell[1] - middleY];
  return [middleX + a * x + b * y, middleY + c * x + d * y];
}

/** A cell and all those that the symmetry of a box takes it to. */
export function symmetricCells({ edges, generators }: SymmetricBox, cell: Coordinates): Coordinates[] {
  const images = new Map([[String(cell), cell]]);
  // The loop also visits what it adds.
  for (const known of images.values()) {
    for (const image of generators.map((isometry) => imageIn(edges, isometry, known)))
      images.set(String(image), image);
  }
  return [...images.values()];
}

/** About how many cells of a box are no image of an earlier one. */
export function freeCellsIn(box: SymmetricBox): number {
  const { left, top, right, bottom } = box.edges;
  // This cell is on no axis, so it has as many images as any.
  const images = symmetricCells(box, [right + 1, bottom + 2]).length;
  return ((right - left + 1) * (bottom - top + 1)) / images;
}

/** Whether a box has more columns than rows, not counting those that only mirror others. */
export function isWide({ edges: { left, top, right, bottom }, generators }: SymmetricBox): boolean {
  const copies = (mirror: Isometry) => (generators.includes(mirror) ? 2 : 1);
  return (right - left + 1) / copies(flipX) > (bottom - top + 1) / copies(flipY);
}

/** Whether an isometry leaves a displacement as it is. */
export const keepsMove = ([a, b, c, d]: Isometry, dx: number, dy: number): boolean =>
  a * dx + b * dy === dx && c * dx + d * dy === dy;
