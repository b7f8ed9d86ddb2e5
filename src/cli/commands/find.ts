import type { Command } from "commander";
import { findTask, type Matches, matchJson } from "../../construction/find/find.ts";
import { finishAsync } from "../../core/task.ts";
import { say } from "../../terminal/locale.ts";
import { collectGarbageSooner } from "../garbage.ts";
import { addExamples } from "../help.ts";
import { loadPattern } from "../load.ts";
import { loadBeside } from "../load-beside.ts";
import { FIND } from "../messages/construction.ts";
import { addJsonOption, addPattern, type PatternOptions } from "../options.ts";
import { note, print, write } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { wholeNumber } from "../values.ts";

const MAX_LIMIT = 10_000_000;

const MATCHES_PER_WRITE = 1000;

interface Flags extends PatternOptions {
  readonly limit?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(say(FIND.description))
    .argument("<needle>", say(FIND.needle))
    .option("--limit <n>", say(FIND.limit), wholeNumber("--limit", 0, MAX_LIMIT));
  addJsonOption(command);
  addPattern(command);
  addExamples(command, FIND.examples);
  command.action(async (sought: string, source: string | undefined, flags: Flags) => {
    collectGarbageSooner();
    const pattern = await loadPattern(source, flags);
    const needle = await loadBeside(sought, pattern, flags);
    const result = await withProgress((signal, report) => {
      report(undefined, () => FIND.searching);
      return finishAsync(findTask(needle, pattern, flags), { signal });
    });
    const { count, matches } = result;
    if (matches.length < count && flags.limit === undefined) note(FIND.listed(matches.length));
    if (flags.json) return printMatchesAsJson(result);
    print(FIND.found(count));
    if (matches.length === 0) return;
    print("");
    printTable(
      matches.map(({ x, y, orientation, phase }) => [x, y, orientation, phase].map(String)),
      { head: ["x", "y", FIND.orientation, FIND.phase], right: [0, 1, 3] },
    );
  });
}

/** The same text as `JSON.stringify` gives, in pieces, as a million matches would take 300 MB more in one. */
async function printMatchesAsJson({ count, matches }: Matches): Promise<void> {
  await write(`{"count":"${count}","matches":[`);
  for (let from = 0; from < matches.length; from += MATCHES_PER_WRITE) {
    const piece = matches
      .slice(from, from + MATCHES_PER_WRITE)
      .map((match) => JSON.stringify(matchJson(match)));
    await write(`${from > 0 ? "," : ""}${piece.join(",")}`);
  }
  print("]}");
}
