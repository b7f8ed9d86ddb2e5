/** Runs batches of soups on one thread. */
import { census } from "../analysis/census.ts";
import { Universe } from "../engines/universe.ts";
import { parseRule } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import { lifespanOf } from "./lifespan.ts";
import { type Batch, type Search, sameSearch, seedOf } from "./search.ts";
import { type SoupRows, soupPattern, soupRows } from "./soup.ts";
import { maxPopulationOf, SoupCensus } from "./soup-census.ts";
import { SoupRun } from "./soup-run.ts";
import { FindCounter, LONGEST, type LongLived, longestOf, type Tally } from "./tally.ts";

/** Growth that `census` could not pin on a gun or a puffer. */
const UNNAMED_GROWTH = "zz_LINEAR";

/** The cap on the slow path's universe, in megabytes. */
const MEMORY = 100;

/** What is known of a batch so far. */
interface Notes {
  readonly counter: FindCounter;
  /** A soup that lives no longer than this cannot be among the longest-lived. */
  readonly floor: number;
  /** Soups with their lifespans. */
  readonly exact: LongLived[];
  /** Soups with a generation by which they had settled, in place of their lifespans. */
  readonly bounded: LongLived[];
}

class Searcher {
  readonly search: Search;
  private readonly rule: Rule;
  private readonly run: SoupRun;
  private readonly soupCensus: SoupCensus;
  /** The longest-lived of the soups that this thread has run. */
  private record: readonly LongLived[] = [];

  constructor(search: Search) {
    this.search = search;
    this.rule = parseRule(search.rule).rule;
    this.run = new SoupRun(this.rule);
    this.soupCensus = new SoupCensus(this.run, search);
  }

  tally(first: number, soups: number): Tally {
    // Earlier soups are in every tally that this batch is in, so what they outlive will never be listed.
    const earlier = this.record.filter(({ soup }) => soup < first);
    const notes: Notes = {
      counter: new FindCounter(),
      floor: earlier[LONGEST - 1]?.lifespan ?? -1,
      exact: [],
      bounded: [],
    };
    this.runAll(first, soups, notes);
    this.record = this.rank([...earlier, ...notes.exact], notes.bounded);
    return { soups, finds: notes.counter.finds, longest: this.record.filter(({ soup }) => soup >= first) };
  }

  /** The loop stands alone, or V8 would compile all that follows it again for batch after batch. */
  private runAll(first: number, soups: number, notes: Notes): void {
    for (let soup = first; soup < first + soups; soup++) {
      const result = this.soupCensus.take(this.rows(soup));
      if (!result) {
        this.takeFullCensus(soup, notes);
        continue;
      }
      const { apgcodes, settledBy } = result;
      for (const apgcode of apgcodes) notes.counter.add(apgcode, soup);
      if (settledBy === undefined) this.countEscapes(soup, notes.counter);
      else if (settledBy > notes.floor) notes.bounded.push({ soup, lifespan: settledBy });
    }
  }

  private rows(soup: number): SoupRows {
    return soupRows(seedOf(this.search, soup), this.search);
  }

  /** Counts the ships that are leaving the soup that has just been given up. */
  private countEscapes(soup: number, counter: FindCounter): void {
    if (!this.search.countsEscapes) return;
    for (const apgcode of this.soupCensus.listEscapes()) counter.add(apgcode, soup);
  }

  /** The slow path, which has limits of its own. */
  private takeFullCensus(soup: number, { counter, exact }: Notes): void {
    const pattern = soupPattern(seedOf(this.search, soup), this.search, { rule: this.rule });
    const universe = new Universe(pattern, { memory: MEMORY });
    const { fate, lifespan, objects } = census(pattern, {
      universe,
      maxPopulation: maxPopulationOf(this.search),
    });
    universe.dispose();
    if (fate.kind === "unknown") {
      counter.add(fate.label, soup);
      this.countEscapes(soup, counter);
    } else {
      for (const { apgcode, count } of objects) counter.add(apgcode, soup, count);
    }
    if (fate.kind === "grows" && !objects.some(({ kind }) => kind === "gun" || kind === "puffer")) {
      counter.add(UNNAMED_GROWTH, soup);
    }
    if (lifespan !== null) exact.push({ soup, lifespan: Number(lifespan) });
  }

  /** The longest-lived of all. Of the soups whose lifespans are only `bounded`, as few as possible are run again. */
  private rank(exact: readonly LongLived[], bounded: readonly LongLived[]): LongLived[] {
    let longest = longestOf(exact);
    for (const { soup, lifespan: bound } of bounded.toSorted((a, b) => b.lifespan - a.lifespan)) {
      if (bound < (longest[LONGEST - 1]?.lifespan ?? 0)) break;
      longest = longestOf([...longest, { soup, lifespan: lifespanOf(this.run, this.rows(soup), bound) }]);
    }
    return longest;
  }
}

let searcher: Searcher | undefined;

/**
 * The tally of a batch. Its long-lived soups leave out any that ten earlier soups of the search are known to outlive.
 * What is learnt about the rule is kept for the next batch of the same search.
 */
export function tallyBatch({ search, first, soups }: Batch): Tally {
  if (searcher?.search.countsEscapes !== search.countsEscapes || !sameSearch(searcher.search, search))
    searcher = new Searcher(search);
  return searcher.tally(first, soups);
}
