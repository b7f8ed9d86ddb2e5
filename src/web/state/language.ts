import { signal } from "@preact/signals";
import type { Integer } from "../../core/bounds.ts";
import { capitalise, chooseLanguage, LANGUAGES, type Language, type Text } from "../../core/language.ts";
import { grouped } from "../../core/numbers.ts";
import { dropParameter } from "./address.ts";
import { preference } from "./preferences.ts";

const chosen = preference("language", ["browser", ...LANGUAGES]);

export const language = signal(
  chooseLanguage([new URLSearchParams(location.search).get("lang"), chosen.peek(), ...navigator.languages]),
);

export function switchLanguage(next: Language): void {
  language.value = next;
  chosen.value = next;
  dropParameter("lang");
}

/** The places in 第12世代 where a browser would break the line. */
const AROUND_GENERATION = /(?<=第)(?=-?\d)|(?<=第-?\d[\d,.×^〜]*)(?=世代)/g;
const WORD_JOINER = "\u2060";

/** A text in the user's language. A component that calls this is drawn again when the language changes. */
export function t(text: Text): string {
  return text[language.value].replace(AROUND_GENERATION, WORD_JOINER);
}

/** A count for reading: exact with commas up to 16 digits, and as 1.234×10^20 from there. */
export function count(number: Integer): string {
  if (number < 0) return `-${count(-number)}`;
  const digits = String(number);
  if (digits.length <= 16) return grouped(number);
  // A generation can be past the range of a double, but its digits after a point never are.
  const [mantissa, exponent] = Number(`0.${digits}`).toExponential(3).split("e").map(Number);
  return `${mantissa}×10^${digits.length + exponent}`;
}

/** Common names are lower case, as they are in a sentence; as the board's title they take a capital. */
export const asTitle = (name: Text): string => capitalise(t(name));
