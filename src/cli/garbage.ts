import { setFlagsFromString } from "node:v8";

/**
 * Analysis makes long lists of cells, or reads many patterns, and soon drops them. By default V8 lets its heap grow to
 * four times what is in use before it collects them. Collecting sooner about halves the peak memory, and takes a few
 * percent more time.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=50");
}
