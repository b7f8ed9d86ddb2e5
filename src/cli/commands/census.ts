import type { Command } from "commander";
import { type Census, type CensusRow, censusJson, censusTask } from "../../analysis/census.ts";
import { grouped } from "../../core/numbers.ts";
import { say, type Words } from "../../terminal/locale.ts";
import { type AnalysisFlags, addAnalysisOptions, analyse } from "../analysis.ts";
import { collectGarbageSooner } from "../garbage.ts";
import { addExamples } from "../help.ts";
import { loadPattern, namesMany } from "../load.ts";
import { ANALYSIS, CENSUS, IDENTIFY } from "../messages/analysis.ts";
import { note, print, printJson, sentence } from "../output.ts";
import { printTable } from "../table.ts";

export function define(command: Command): void {
  command.description(say(CENSUS.description)).option("--places", say(CENSUS.placesOption));
  addAnalysisOptions(command);
  addExamples(command, CENSUS.examples);
  command.action(async (sources: string[], flags: AnalysisFlags & { places?: boolean }) => {
    collectGarbageSooner();
    const { limit, places = false } = flags;
    if (await namesMany(sources, flags))
      return (await import("../many.ts")).answerEach(sources, flags, { command: "census", limit, places });
    const pattern = await loadPattern(sources[0], flags);
    const result = await analyse(censusTask, pattern, flags);
    if (flags.json) return printJson(censusJson(result, pattern, places));
    printCensus(result, places);
    if (result.fate.kind === "unknown" && flags.limit === undefined) note(ANALYSIS.raiseLimit);
  });
}

function printCensus(
  { fate, generation, population, objects, activeCells }: Census,
  withPlaces: boolean,
): void {
  print(sentence(fate.description));
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  if (population > 0n) print(CENSUS.totals(grouped(generation), grouped(population), grouped(total)));
  if (activeCells > 0) print(CENSUS.stillActive(grouped(activeCells)));
  if (total === 0) return;

  // The apgcode comes late, as one of them may be wider than the terminal.
  const head = [CENSUS.count, IDENTIFY.name, IDENTIFY.kind, "apgcode"];
  const toRow = (found: CensusRow): Words[] => {
    const row = [grouped(found.count), found.name ?? "", found.description, found.apgcode];
    return withPlaces ? [...row, found.places.map(({ x, y }) => `(${x}, ${y})`).join(" ")] : row;
  };
  print("");
  printTable(objects.map(toRow), { head: withPlaces ? [...head, CENSUS.places] : head, right: [0] });
}
