/** The limits of the tree and the engines. The file readers state theirs in `formats`. */

/** The widest pattern is 2 to this power. */
export const MAX_LEVEL = 1024;

/** The most generations in one run. At a cell a generation, a pattern stays within MAX_LEVEL that long. */
export const MAX_GENERATIONS = 10n ** 300n;

/** The most 16×16 bitmaps that a pattern may fill cell by cell: a solid square 32,768 cells wide. */
export const MAX_BUILT_BITMAPS = 2 ** 22;

export const MEGABYTE = 2 ** 20;

/** The memory cap of a universe in megabytes: the default, and the range that WebAssembly can address. */
export const DEFAULT_MEMORY = 2000;
export const MIN_MEMORY = 1;
export const MAX_MEMORY = 4000;

/** The most threads that a user may ask for. */
export const MAX_THREADS = 256;
