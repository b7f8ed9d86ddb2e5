/** The limits of the readers and writers. The writers keep to them too, so that their files open again. */
import { MEGABYTE } from "../core/limits.ts";

/** The largest file: a random soup about 18,000 cells square, as RLE. */
export const MAX_INPUT_BYTES = 256 * MEGABYTE;

/** A gzip or zip file may unpack to this much, or to `MAX_UNPACKING_RATIO` times its size if that is more. */
export const UNPACKING_ALLOWANCE = 32 * MEGABYTE;
export const MAX_UNPACKING_RATIO = 50;

/** The most lines of comments or prose around a pattern. */
export const MAX_TEXT_LINES = 100_000;

/** The most nodes in a macrocell file. */
export const MAX_NODES = 2 ** 23;

/** The most digits in a generation or a position. */
export const MAX_DIGITS = 400;

/** How far a listed cell may lie from the origin of its file, so that plain numbers stay exact. */
export const MAX_DISTANCE = 2 ** 52;

/** A few bytes of RLE can ask for any number of cells, so the runs of this length or more share a budget. */
export const LONG_RUN = 2 ** 16;
export const MAX_LONG_RUN_CELLS = 2 ** 24;

/** The most rows with cells in a picture, a matrix, plaintext or Life 1.05. A row costs far more to read than its two bytes. */
export const MAX_PICTURE_ROWS = 1_000_000;

/** The most characters in an apgcode. Each may stand for five cells. */
export const MAX_APGCODE_LENGTH = 800_000;

/** The most rows in a list of positions. Life 1.06 has no such limit. */
export const MAX_LIST_ROWS = 4_000_000;

/** The most pixels in an image: 8,192 square. */
export const MAX_PIXELS = 2 ** 26;

/** The most RLEs without a header on one line of a text. */
export const MAX_PATTERNS_ON_LINE = 100;

/** The most characters in one row of a picture in two symbols, or of a table. A row is cut into its cells at once. */
export const MAX_ROW_LENGTH = 4_000_000;
