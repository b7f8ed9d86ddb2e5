/** dblife, from David Bell's Life program: plaintext in which a count may come before a cell, as in `.O2.O`. */

import { verbatim } from "../core/language.ts";
import { centreOnBoard } from "../pattern/alignment.ts";
import { makePattern, type Pattern } from "../pattern/pattern.ts";
import { INFINITE } from "../rules/topology.ts";
import { CellWriter } from "../tree/cell-writer.ts";
import { planesFor } from "../tree/tree.ts";
import type { Format, Located } from "./format.ts";
import { MAX_PICTURE_ROWS } from "./limits.ts";
import * as say from "./messages.ts";
import type { ParseOptions } from "./options.ts";
import { readComments } from "./plaintext/read.ts";
import { endOf, groupRows, type Line, plainLines, type RowGroup } from "./reading/lines.ts";
import { isProse, type SourceText } from "./reading/source.ts";
import { LongRuns } from "./run-syntax.ts";

const NAME = "dblife";

export const DBLIFE = {
  title: verbatim(NAME),
  endings: [".l"],
  finders: [findDblife],
} as const satisfies Format;

const toRow = (line: Line): Line | undefined => (/^\s*[\d.Oo*]*[.Oo*]$/.test(line.text) ? line : undefined);

function* findDblife(source: SourceText): Generator<Located> {
  if (!/\d[.Oo*]/.test(source.text)) return;
  let from = 0;
  for (const group of groupRows(plainLines(source), toRow, (): Line[] => [], MAX_PICTURE_ROWS)) {
    const { rows, above, below } = group;
    const text = rows.map((row) => row.text).join("\n");
    // A count of 0 or 1 shows a picture in ones or zeros, and counts with no live cell are a numbered list.
    const hasCounts =
      /([2-9]|\d\d)[.Oo*]/.test(text) && /[Oo*]/.test(text) && (/[2-9]/.test(text) || text.includes("."));
    const isAlone = rows.length > 1 || /^\s*!/.test(source.text) || (!above && !below && text.includes("."));
    if (!hasCounts || !isAlone) continue;
    const [start, end] = [from, endOf(rows[rows.length - 1])];
    yield {
      start: rows[0].offset,
      end,
      read: (options) => readDblife(source, source.slice(start, end), rows[0].offset - start, group, options),
    };
    from = end;
  }
}

function readDblife(
  source: SourceText,
  own: SourceText,
  start: number,
  { rows, above, below }: RowGroup<Line[]>,
  options: ParseOptions,
): Pattern {
  const damaged = [above, below].find(
    (line) => line && /^\s*\d*[.O*]/.test(line.text) && !isProse(line.text.trim()),
  );
  if (damaged) throw source.error(say.badLine(damaged.text.trim(), NAME), damaged.offset);
  const details = readComments(own, start, options);
  const cells = new CellWriter(planesFor(details.rule.states));
  const longRuns = new LongRuns();
  let y = 0;
  for (const row of rows) {
    if (row !== rows[0]) y += 1 + row.blanksBefore;
    let x = 0;
    for (const { 1: digits, 2: cell, index } of row.text.matchAll(/(\d*)([.Oo*])/g)) {
      const count = Number(digits) || 1;
      source.checkDistance(x + count, row.offset + index);
      if (cell !== ".") {
        longRuns.add(count);
        cells.run(x, y, count, 1);
      }
      x += count;
    }
  }
  return centreOnBoard(makePattern(cells.finish(), { ...details, topology: INFINITE }), details.topology);
}
