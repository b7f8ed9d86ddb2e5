/** A list of positions: x and then y, unless a header or the keys say otherwise. */
import { centreOnBoard } from "../../pattern/alignment.ts";
import { fitsBoard } from "../../pattern/fit.ts";
import { boundsOf } from "../../pattern/measure.ts";
import { makePattern, type Pattern } from "../../pattern/pattern.ts";
import { translate } from "../../pattern/transform.ts";
import { firstCell } from "../../rules/topology.ts";
import { CellWriter } from "../../tree/cell-writer.ts";
import { planesFor } from "../../tree/tree.ts";
import * as say from "../messages.ts";
import type { ParseOptions } from "../options.ts";
import { findPictureRule, readSetting } from "../reading/setting.ts";
import type { SourceText } from "../reading/source.ts";
import { guessLive } from "../reading/symbols.ts";
import { splitAtBlanks } from "./delimited.ts";
import { findAxes, isInteger, type Table, valuesOf } from "./table.ts";

export function readPositions(source: SourceText, { rows, header }: Table, options: ParseOptions): Pattern {
  const setting = readSetting(
    source,
    findPictureRule(source, rows.length > 0 ? rows.at(0).offset : 0),
    options,
  );
  const axes = header && findAxes(header);
  const [xColumn, yColumn, stateColumn] = axes ?? [0, 1, -1];
  const cells = new CellWriter(planesFor(setting.rule.states));
  for (const row of rows) {
    const all = valuesOf(row);
    if (!all.some(Boolean)) continue;
    // pandas prints the numbers of the rows, and no name above them.
    const values =
      header && axes
        ? all.slice(row.split === splitAtBlanks ? Math.max(0, all.length - header.length) : 0)
        : all.filter(Boolean);
    const [x = "", y = ""] = [values[xColumn], values[yColumn]];
    if (!isInteger(x) || !isInteger(y) || (!axes && values.length > 2))
      throw source.error(say.badPosition(row.text.trim()), row.offset);
    const column = source.checkDistance(Number(x), row.offset);
    const line = source.checkDistance(Number(y), row.offset);
    const state = stateOf(values[stateColumn]);
    if (!(state >= 0 && state < setting.rule.states))
      throw source.error(say.stateNotInRule(values[stateColumn], setting.rule), row.offset);
    if (setting.rule.states > 2) cells.cell(column, line, state);
    else cells.run(column, line, 1, state);
  }
  return placeOnBoard(makePattern(cells.finish(), setting));
}

function stateOf(value: string | undefined): number {
  if (value === undefined) return 1;
  if (isInteger(value)) return Number(value);
  return /^\d/.test(value) ? Number.NaN : Number(value !== "" && guessLive([value], false) === value);
}

/** A program counts the cells of a board from its corner, and we count them from its middle. */
function placeOnBoard(pattern: Pattern): Pattern {
  const { width, height } = pattern.topology;
  const bounds = boundsOf(pattern);
  if (!bounds || !(width || height)) return pattern;
  const placed =
    bounds.x < 0n || bounds.y < 0n ? pattern : translate(pattern, firstCell(width), firstCell(height));
  return fitsBoard(placed, pattern.topology) ? placed : centreOnBoard(pattern);
}
