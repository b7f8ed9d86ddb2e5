import type { Fate } from "../../analysis/fate/fate.ts";
import { type Watched, Watcher } from "../../analysis/watcher.ts";
import type { Text } from "../../core/language.ts";
import type { Task } from "../../core/task.ts";
import type { Snapshot } from "../../engines/universe.ts";
import { populationOf } from "../../pattern/measure.ts";
import { copyOf, type Moment } from "../history/moment.ts";
import { capitalised, fliesOn, isStill, oscillates } from "../messages.ts";
import { Insight, TURN_MS } from "./insight.ts";

/** Says when the pattern has died, settled or begun to grow steadily. An edit starts the question again. */
export class Verdict extends Insight<Moment, { readonly text: Text; readonly hasDied: boolean }> {
  private readonly watcher: Watcher;
  private observed: bigint | undefined;
  /** Where the watcher began. An era starts earlier once its rule has been run backwards. */
  private start: Snapshot | undefined;

  constructor(memory: number, onChange: () => void) {
    super(onChange);
    this.watcher = new Watcher({ memory });
  }

  protected continues(last: Moment, next: Moment): boolean {
    return last.era === next.era;
  }

  protected forget(): void {
    this.observed = undefined;
  }

  protected catchUp({ era, snapshot }: Moment): Task<void> | undefined {
    const hasBegun = this.observed !== undefined && this.start === era.start;
    if (era.reached === era.start.generation || era.start.tree.root === 0) return undefined;
    if (this.observed === snapshot.generation && !this.watcher.busy) return undefined;
    if (!hasBegun) this.watcher.reset(watched(era.start));
    this.start = era.start;
    this.observed = snapshot.generation;
    return this.observe(snapshot, era.start.generation);
  }

  private *observe(snapshot: Snapshot, start: bigint): Task<void> {
    const fate = this.watcher.observe(watched(snapshot), TURN_MS);
    if (Boolean(fate) !== Boolean(this.result))
      this.show(fate && { text: describe(fate, start), hasDied: fate.kind === "died" });
    if (this.watcher.busy) yield;
  }
}

/** What repeats from the moment it was drawn never settled: it is simply said to be what it is. */
function describe(fate: Fate, start: bigint): Text {
  if (fate.kind !== "settled" || fate.generation > start) return capitalised(fate.description);
  if (fate.hasSpaceships) return fliesOn;
  return fate.period === 1 ? isStill : oscillates(fate.period);
}

function watched(snapshot: Snapshot): Watched {
  const { generation } = snapshot;
  return { generation, population: populationOf(snapshot), toPattern: () => copyOf(snapshot) };
}
