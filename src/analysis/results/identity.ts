import type { Bounds } from "../../core/bounds.ts";
import type { Text } from "../../core/language.ts";
import type { RuleRange } from "../../rules/families/life-like/range.ts";
import type { PatternKind } from "../objects/motion.ts";
import { countJson, toPlainJson, withJson } from "./json.ts";
import type { Species } from "./species.ts";

/** What a whole pattern is. A fact that does not apply to its kind is null. */
export interface Identity {
  readonly kind: PatternKind;
  /** For a gun, its mechanism's. For a pattern that settles, the period that it settles into. */
  readonly period: number | null;
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  /** Such as "c/4 diagonal". */
  readonly speed: Text | null;
  /** A spaceship's or puffer's longer displacement over its shorter: 0 is orthogonal, 1 diagonal and 2 a knight's move. */
  readonly slope: number | null;
  readonly apgcode: string | null;
  readonly name: Text | null;
  /** The cells that a gun or puffer gains in a period. */
  readonly growth: number | null;
  /** The spaceships that a gun fires, commonest first, and the number of separate streams in which they leave. */
  readonly fires: readonly Fired[] | null;
  readonly barrels: number | null;
  /** The generation at which it settles, unless it had before it was given, and its population then. */
  readonly lifespan: bigint | null;
  readonly finalPopulation: bigint | null;
  /** How many generations it took to tell, or were tried. */
  readonly generations: bigint;
  /** Over a period, if it has one that is short enough to go through; otherwise as it was given. */
  readonly population: { readonly min: bigint; readonly max: bigint };
  /** Around all the phases of an oscillator; otherwise as it was given. */
  readonly bounds: Bounds | null;
  /** How many cells change in an average generation. */
  readonly heat: number | null;
  /** The first generation at which its shape is back, though maybe turned or mirrored. */
  readonly mod: number | null;
  /** How many cells of a still life or an oscillator change, and how many are alive in every phase. */
  readonly rotor: bigint | null;
  readonly stator: bigint | null;
  /** As shares of those two together: the rotor, the cells whose own period is the whole period, and the heat. */
  readonly volatility: number | null;
  readonly strictVolatility: number | null;
  readonly temperature: number | null;
  /** The rules in which it goes through the same phases. Only in two-state rules of 3×3 cells without B0. */
  readonly ruleRange: RuleRange | null;
  /** Of the phase that was given, by Catagolue's name: C1 for none, up to D8_1 and D8_4. */
  readonly symmetry: string;
  /** Such as "spaceship, period 4, c/4 diagonal" or "settles at generation 1,103". */
  readonly description: Text;
  /** What `lifegame identify --json` prints. `JSON.stringify` calls it. */
  toJSON(): object;
}

export interface Fired extends Species {
  /** How many in one period of the gun, from all barrels together. */
  readonly count: number;
}

/** What is known of a pattern. The facts that are left out do not apply to it. */
export type Facts = Pick<Identity, "kind" | "description" | "generations"> & Partial<Identity>;

type Given = Pick<Identity, "population" | "bounds" | "symmetry">;

/** `rule` is spelt with its board. */
export function makeIdentity(given: Given, facts: Facts, rule: string): Identity {
  const { kind, description, generations, dx = 0, dy = 0 } = facts;
  const [far, near] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  const identity = {
    kind,
    period: null,
    dx,
    dy,
    apgcode: null,
    name: null,
    speed: null,
    slope: far === 0 ? null : near && far / near,
    growth: null,
    fires: null,
    barrels: null,
    lifespan: null,
    finalPopulation: null,
    heat: null,
    mod: null,
    rotor: null,
    stator: null,
    volatility: null,
    strictVolatility: null,
    temperature: null,
    ruleRange: null,
    ...given,
    ...(facts as Partial<Identity>),
    generations,
    description,
  };
  return withJson(identity, () =>
    toPlainJson({ ...identity, fires: identity.fires?.map(countJson) ?? null, rule }),
  );
}
