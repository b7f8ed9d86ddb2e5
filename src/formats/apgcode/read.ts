import { LimitError, ParseError } from "../../core/errors.ts";
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { excerpt } from "../../rules/excerpt.ts";
import { LIFE } from "../../rules/life.ts";
import type { Rule } from "../../rules/rule.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import { MAX_APGCODE_LENGTH } from "../limits.ts";
import * as say from "./messages.ts";
import { decodeShape } from "./wechsler.ts";

const OBJECT_PREFIX = /^x([spq])(\d+)_/;
const SHAPELESS_LABEL = /^(yl\d+_|ov_[spq]\d|zz_[a-z]|pathological$)/;

/** Whether a text is meant as an apgcode, or as one of Catagolue's labels that have no shape. */
export function isApgcode(text: string): boolean {
  const code = text.trim().toLowerCase();
  return (OBJECT_PREFIX.test(code) || SHAPELESS_LABEL.test(code)) && !/[\s./\\]/.test(code);
}

/**
 * The object that an apgcode stands for, with its corner at (0, 0).
 * @throws ParseError if the code is damaged, or is a label that has no shape.
 */
export function decodeApgcode(text: string, rule: Rule = LIFE): Pattern {
  const code = text.trim().toLowerCase();
  const [prefix, letter, number] = OBJECT_PREFIX.exec(code) ?? [];
  if (!prefix || prefix === code) {
    const explain = SHAPELESS_LABEL.test(code) ? say.labelHasNoShape : say.notAnApgcode;
    throw new ParseError(explain(excerpt(text.trim())));
  }
  if (code.length > MAX_APGCODE_LENGTH) throw new LimitError(say.apgcodeTooLong);
  const cells = new CellWriter(planesFor(rule.states));
  const population = decodeShape(code, prefix.length, rule, cells);
  // By custom, xs0 stands before any cells at all.
  const stated = letter === "s" ? Number(number) : 0;
  if (stated !== 0 && stated !== population) {
    throw new ParseError(say.wrongCellCount(excerpt(number), population));
  }
  return makePattern(cells.finish(), { rule });
}
