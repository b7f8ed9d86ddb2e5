import type { Command } from "commander";
import { collideTask } from "../../construction/collide/collide.ts";
import { parseGenerations } from "../../core/generations.ts";
import { verbatim } from "../../core/language.ts";
import { grouped } from "../../core/numbers.ts";
import { finishAsync } from "../../core/task.ts";
import { writeRle } from "../../formats/rle/write.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { say } from "../../terminal/locale.ts";
import { collectGarbageSooner } from "../garbage.ts";
import { addExamples } from "../help.ts";
import { loadPattern } from "../load.ts";
import { loadBeside } from "../load-beside.ts";
import { COLLIDE } from "../messages/construction.ts";
import { addJsonOption, addRuleOptions, type PatternOptions } from "../options.ts";
import { print, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";

interface Flags extends PatternOptions {
  readonly limit?: bigint;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(say(COLLIDE.description))
    .argument("<a>", say(COLLIDE.first))
    .argument("<b>", say(COLLIDE.second))
    .option("--limit <n>", say(COLLIDE.limit), parseGenerations);
  addRuleOptions(command);
  addJsonOption(command);
  addExamples(command, COLLIDE.examples);
  command.action(async (first: string, second: string, flags: Flags) => {
    collectGarbageSooner();
    const a = await loadPattern(first, flags);
    const b = second === first ? a : await loadBeside(second, a, flags);
    const result = await withProgress((signal, report) => {
      const onProgress = (done: number, total: number) =>
        report(done / total, () => verbatim(`${done}/${total}`));
      return finishAsync(collideTask(a, b, { limit: flags.limit, onProgress }), { signal });
    });
    if (flags.json) return printJson(result);
    print(COLLIDE.found(result.count));
    if (result.count === 0) return;
    print("");
    printTable(
      result.collisions.map(({ pattern, lifespan, outcome }) => [
        cellsInOneLine(pattern),
        lifespan === null ? "" : grouped(lifespan),
        outcome,
      ]),
      { head: ["RLE", COLLIDE.lifespan, COLLIDE.outcome], right: [1], prose: true },
    );
  });
}

/** The runs alone, with no comments, header or rule file. Any command takes them as its PATTERN. */
const cellsInOneLine = (pattern: Pattern): string =>
  writeRle(pattern)
    .replace(/^(#|x =).*|\n/gm, "")
    .replace(/!.*/s, "!");
