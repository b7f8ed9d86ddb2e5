/** The list of engines, and which of them may run a setting. */
import { UsageError } from "../core/errors.ts";
import type { Rule } from "../rules/rule.ts";
import type { EngineKind, EngineName, Setting } from "./engine.ts";
import { GRID } from "./grid/grid.ts";
import { HASHLIFE } from "./hashlife/hashlife.ts";
import { noSuchEngineFor } from "./messages.ts";
import otherKinds from "./others.on-demand.ts";
import { TILES } from "./tiles/tiles.ts";

/** Of two that guess the same pace, the earlier starts. */
const KINDS: readonly EngineKind[] = [HASHLIFE, GRID, TILES];

function kindsFor(rule: Rule): EngineKind[] {
  const runs = (kind: EngineKind): boolean => kind.runs(rule);
  return (KINDS.some(runs) ? KINDS : otherKinds()).filter(runs);
}

/** Whether a rule has an engine of this name, for some topology. */
export const hasEngine = (rule: Rule, name: EngineName): boolean =>
  kindsFor(rule).some((kind) => kind.name === name);

/**
 * The engines that can run a setting: all of them for `auto`, or else those of the name that was asked for.
 * @throws UsageError if there is none.
 */
export function contendersFor(setting: Setting, asked: EngineName | "auto"): EngineKind[] {
  const { rule } = setting;
  const forRule = kindsFor(rule);
  const named = forRule.filter(({ name }) => asked === "auto" || asked === name);
  const able = named.filter((kind) => !kind.refuses(setting));
  if (able.length > 0) return able;
  const names = forRule.map(({ name }) => name);
  throw new UsageError(named.at(-1)?.refuses(setting) ?? noSuchEngineFor(asked, rule, names));
}
