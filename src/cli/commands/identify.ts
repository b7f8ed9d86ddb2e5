import type { Command } from "commander";
import { type Identity, identifyTask } from "../../analysis/identify.ts";
import { describeMeasures } from "../../analysis/results/describe.ts";
import { grouped, sizeOf } from "../../core/numbers.ts";
import { formatRule } from "../../rules/spell.ts";
import { say, type Words } from "../../terminal/locale.ts";
import { type AnalysisFlags, addAnalysisOptions, analyse } from "../analysis.ts";
import { collectGarbageSooner } from "../garbage.ts";
import { addExamples } from "../help.ts";
import { loadPattern, namesMany } from "../load.ts";
import { ANALYSIS, IDENTIFY } from "../messages/analysis.ts";
import { note, printJson } from "../output.ts";
import { printTable } from "../table.ts";

export function define(command: Command): void {
  command.description(say(IDENTIFY.description));
  addAnalysisOptions(command);
  addExamples(command, IDENTIFY.examples);
  command.action(async (sources: string[], flags: AnalysisFlags) => {
    collectGarbageSooner();
    if (await namesMany(sources, flags))
      return (await import("../many.ts")).answerEach(sources, flags, {
        command: "identify",
        limit: flags.limit,
      });
    const pattern = await loadPattern(sources[0], flags);
    const identity = await analyse(identifyTask, pattern, flags);
    const rule = formatRule(pattern.rule, pattern.topology);
    if (flags.json) return printJson(identity);
    printTable(toRows(identity, rule));
    if (identity.kind === "unknown" && flags.limit === undefined) note(ANALYSIS.raiseLimit);
  });
}

function toRows(identity: Identity, rule: string): Words[][] {
  const { kind, period, speed, dx, dy, finalPopulation, bounds } = identity;
  const { min, max } = identity.population;
  const rows: [Words, Words | null][] = [
    [IDENTIFY.name, identity.name],
    [IDENTIFY.kind, identity.description],
    [IDENTIFY.displacement, speed && `(${dx}, ${dy})`],
    ["apgcode", identity.apgcode],
    [IDENTIFY.population, min === max ? grouped(min) : `${grouped(min)}–${grouped(max)}`],
    [IDENTIFY.finalPopulation, finalPopulation === null ? null : grouped(finalPopulation)],
    [IDENTIFY.finalPeriod, kind === "settles" && period !== null ? grouped(period) : null],
    [IDENTIFY.box, bounds && sizeOf(bounds)],
    [IDENTIFY.symmetry, bounds && identity.symmetry],
    ...describeMeasures(identity).map(({ label, value }): [Words, Words] => [label, value]),
    [IDENTIFY.rule, rule],
  ];
  return rows.flatMap(([label, value]) => (value === null ? [] : [[label, value]]));
}
