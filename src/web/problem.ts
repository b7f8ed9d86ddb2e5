import { LifeError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";

/** What a failure means for the user. Anything but a LifeError is a bug, and is thrown again. */
export function problemOf(error: unknown): Text {
  if (error instanceof LifeError) return error.text;
  throw error;
}
