/** Words written in live cells, in the font of the pictures. */
import { LimitError, UsageError } from "../core/errors.ts";
import { type Cell, type Details, fromCells, type Pattern } from "../pattern/pattern.ts";
import { FONT, forEachDot, missingLetters, widthOfText } from "./font.ts";
import { noLetter, tooManyLetters } from "./messages.ts";

const MAX_TEXT_LENGTH = 10_000;

/**
 * Lines of text as a pattern, centred on each other and on the origin. Capitals are seven cells high.
 * @throws UsageError for a letter that the font lacks.
 */
export function textPattern(text: string, details?: Details): Pattern {
  if (text.length > MAX_TEXT_LENGTH) throw new LimitError(tooManyLetters(MAX_TEXT_LENGTH));
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const [missing] = missingLetters(text);
  if (missing) throw new UsageError(noLetter(missing));
  const lineHeight = FONT.height + 1;
  const top = -((lines.length * lineHeight - 3) >> 1);
  const cells = lines.flatMap((line, row) => {
    const left = -((widthOfText(line) - 1) >> 1);
    const dots: Cell[] = [];
    forEachDot(line, (x, y) => dots.push([left + x, top + row * lineHeight + y]));
    return dots;
  });
  return fromCells(cells, details);
}
