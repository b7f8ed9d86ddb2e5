/** Like Catagolue, a census counts each gun or puffer once, and what it has made so far as ordinary objects. */

import type { Task } from "../../core/task.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { type Cells, countCells, uniteCells } from "../cells/list.ts";
import { patternFrom } from "../cells/trees.ts";
import { Probe } from "../fate/probe.ts";
import type { Rhythm } from "../fate/rhythm.ts";
import { FateSearch } from "../fate/search.ts";
import { commonName, nameOfShape } from "../names/common-name.ts";
import { growthCode } from "../names/growth-code.ts";
import { listObjects } from "../objects/list-objects.ts";
import { allowanceFor } from "../options.ts";
import type { ObjectCounter } from "../results/counter.ts";
import { nameGun } from "./gun.ts";
import { findSource, type GrowthSource } from "./source.ts";

/** A deep survey should span two periods of the population, which may be one of the engine, within these bounds. */
const LEAST_WINDOW = 256;
const SURVEY_CELLS = 5_000_000;

/** A cluster run alone gets this many times the generations that the whole pattern took to show its growth. */
const PATIENCE = 4;

/** Counts the objects of a probe that grows with a rhythm, and returns the other cells. */
export function* countGrowth(probe: Probe, rhythm: Rhythm, counter: ObjectCounter): Task<readonly Cells[]> {
  const { separator, parity } = probe;
  const whole = probe.save();
  const cells = probe.cells();
  const window = Math.min(Math.max(2 * rhythm.period, LEAST_WINDOW), SURVEY_CELLS / countCells(cells));
  const deep = yield* separator.surveyDeeply(cells, parity, window);
  counter.addObjects(yield* listObjects(separator, deep.groups));

  // The only source of a pattern is called what `identify` calls the whole.
  const nameSole = (source: GrowthSource): GrowthSource => ({
    ...source,
    name: source.name ?? commonName(source.apgcode, probe.rule) ?? nameOfShape(probe.start),
  });
  const sources = yield* findSources(probe, whole, deep.active, rhythm);
  probe.load(whole);
  if (!sources) {
    // The clusters need one another, so they are one object.
    const { period, growth } = rhythm;
    const vague: GrowthSource = { kind: "puffer", period, dx: 0, dy: 0, growth, apgcode: growthCode(rhythm) };
    const source = (yield* findSource(probe, rhythm)) ?? vague;
    counter.add(source.apgcode, nameSole(source), deep.active.length > 0 ? uniteCells(deep.active) : cells);
    probe.load(whole);
    return [];
  }

  for (const [cluster, source] of sources) {
    counter.add(source.apgcode, sources.size === 1 ? nameSole(source) : source, cluster);
  }
  const leftovers = yield* separator.surveyQuickly(
    uniteCells(deep.active.filter((each) => !sources.has(each))),
    parity,
  );
  counter.addObjects(yield* listObjects(separator, leftovers.groups));
  return leftovers.active;
}

/** The clusters that grow when run alone, if between them they account for the growth of the whole. */
function* findSources(probe: Probe, whole: Pattern, clusters: readonly Cells[], rhythm: Rhythm) {
  const { rule, topology, generation } = whole;
  const limit = PATIENCE * probe.timeOf(whole);
  const sources = new Map<Cells, GrowthSource>();
  let unexplained = rhythm.growth / rhythm.period;
  for (const cluster of clusters.toSorted((a, b) => b.length - a.length)) {
    const alone = new Probe(
      probe.universe,
      patternFrom(cluster, probe.origin, { rule, topology, generation }),
    );
    const { rhythm: own } = yield* new FateSearch(alone, allowanceFor(alone.population, { limit })).finish();
    const source = own && (yield* findSource(alone, own));
    if (!source) continue;
    const name = source.kind === "gun" ? yield* nameGun(alone, source.period) : undefined;
    sources.set(cluster, { ...source, name });
    unexplained -= own.growth / own.period;
    if (Math.abs(unexplained) < 1e-9) return sources;
  }
  return undefined;
}
