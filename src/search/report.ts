/** A tally as people read it: named, with whole seeds, and the notable finds first. */

import { commonName } from "../analysis/names/common-name.ts";
import { describeSpeed } from "../analysis/parts.ts";
import type { Text } from "../core/language.ts";
import { parseRule } from "../rules/parse.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { type FindKind, kindOfCode, periodOfCode, ShipMeter } from "./codes.ts";
import { type Search, seedOf } from "./search.ts";
import { byApgcode } from "./tally.ts";

export interface ReportedFind {
  readonly apgcode: string;
  readonly kind: FindKind;
  readonly name: Text | null;
  /** For a growing pattern, that of its population. Null for an unsettled soup. */
  readonly period: number | null;
  /** Such as "c/4 diagonal". Only of a spaceship whose code holds its cells. */
  readonly speed: Text | null;
  readonly count: number;
  /** Seeds of soups that make it. */
  readonly samples: readonly string[];
}

export interface SearchReport extends Search {
  readonly soups: number;
  readonly seconds: number;
  /** How many objects were counted in all. */
  readonly objectCount: number;
  /** How many soups were given up. They are among the finds too, with their seeds. */
  readonly unsettled: number;
  /** The finds, the most notable first. */
  readonly objects: readonly ReportedFind[];
  readonly longest: readonly { readonly seed: string; readonly lifespan: number }[];
}

/** Ships, growth and periods above 2 come first. Still lifes and period 2 have far more rare kinds, which would hide them. */
const isPlain = ({ kind, period }: ReportedFind): boolean =>
  kind === "still life" || (kind === "oscillator" && period === 2);

/** Within each group the rarer comes first. Of two that are equally rare, the longer period wins, then the longer code. */
const byNotability = (a: ReportedFind, b: ReportedFind): number =>
  Number(isPlain(a)) - Number(isPlain(b)) ||
  a.count - b.count ||
  (b.period ?? 0) - (a.period ?? 0) ||
  b.apgcode.length - a.apgcode.length ||
  byApgcode(a, b);

/** A running search is reported again and again, and each ship needs to be run only once. */
const meters = new WeakMap<Search, ShipMeter>();

export function reportOf({ search, seconds, tally }: Checkpoint): SearchReport {
  const { rule } = parseRule(search.rule);
  const meter = meters.get(search) ?? new ShipMeter(rule);
  meters.set(search, meter);
  const objects = tally.finds
    .map(({ apgcode, count, samples }): ReportedFind => {
      const kind = kindOfCode(apgcode);
      const motion = meter.motionOf(apgcode);
      return {
        apgcode,
        kind,
        name: (kind !== "unsettled soup" && commonName(apgcode, rule)) || null,
        period: periodOfCode(apgcode),
        speed: motion ? describeSpeed(motion) : null,
        count,
        samples: samples.map((soup) => seedOf(search, soup)),
      };
    })
    .sort(byNotability);
  const total = (some: readonly ReportedFind[]) => some.reduce((sum, { count }) => sum + count, 0);
  const unsettled = total(objects.filter(({ kind }) => kind === "unsettled soup"));
  const longest = tally.longest.map(({ soup, lifespan }) => ({ seed: seedOf(search, soup), lifespan }));
  return {
    ...search,
    soups: tally.soups,
    seconds,
    objectCount: total(objects) - unsettled,
    unsettled,
    objects,
    longest,
  };
}

/** The report with only the finds of some kinds, or with all if none is named. Its totals stay those of the whole search. */
export const onlyKinds = (report: SearchReport, kinds: readonly FindKind[] = []): SearchReport =>
  kinds.length === 0
    ? report
    : { ...report, objects: report.objects.filter(({ kind }) => kinds.includes(kind)) };

/** The report as `lifegame search --json` prints it. Counts are decimal strings, as in all our JSON. */
export function reportJson(report: SearchReport): object {
  return {
    rule: report.rule,
    symmetry: report.symmetry,
    seed: report.seed,
    soups: String(report.soups),
    seconds: Number(report.seconds.toFixed(3)),
    unsettled: String(report.unsettled),
    size: `${report.size.width}x${report.size.height}`,
    density: report.density,
    objects: report.objects.map(({ apgcode, name, count, samples, kind, period, speed }) => ({
      apgcode,
      name: name?.en ?? null,
      count: String(count),
      samples,
      kind,
      period,
      speed: speed?.en ?? null,
    })),
    longest: report.longest.map(({ seed, lifespan }) => ({ seed, lifespan: String(lifespan) })),
  };
}

/** One table for a spreadsheet: a row for each find, then one for each long-lived soup. */
export function reportCsv({ objects, longest }: SearchReport): string {
  const rows = [
    ["kind", "apgcode", "name", "count", "lifespan", "samples", "period", "speed"],
    ...objects.map((find) => [
      find.kind,
      find.apgcode,
      find.name?.en ?? "",
      find.count,
      "",
      find.samples.join(" "),
      find.period ?? "",
      find.speed?.en ?? "",
    ]),
    ...longest.map(({ seed, lifespan }) => ["long-lived soup", "", "", "", lifespan, seed, "", ""]),
  ];
  return rows.map((row) => `${row.map((field) => csvField(String(field))).join(",")}\n`).join("");
}

/** The apostrophe keeps a spreadsheet from taking a seed for a formula. */
function csvField(value: string): string {
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
