import { expect, test } from "vitest";
import { Probe } from "../../src/analysis/fate/probe.ts";
import { findRecurrence } from "../../src/analysis/fate/recurrence.ts";
import { ruleOutIfReversible } from "../../src/analysis/fate/rule-out.ts";
import { identify } from "../../src/analysis/identify.ts";
import { makeBounds } from "../../src/core/bounds.ts";
import { finish } from "../../src/core/task.ts";
import { Universe } from "../../src/engines/universe.ts";
import { randomPattern } from "../../src/pattern/random.ts";
import { parseRule } from "../../src/rules/parse.ts";

function soup(spelling, seed, density) {
  const { rule, topology } = parseRule(spelling);
  const { width, height } = topology;
  return randomPattern(
    makeBounds(-width / 2, -height / 2, width, height),
    { seed, density },
    { rule, topology },
  );
}

test("a period that comparing every generation finds is never ruled out", () => {
  const universe = new Universe();
  const longPeriods = [];
  for (const spelling of ["Critters:T8,6", "Critters:T8+2,6", "BBM:T8,6+2", "BBM:T10,8"]) {
    for (let seed = 0; seed < 12; seed++) {
      const pattern = soup(spelling, String(seed), 0.1);
      const motion = finish(findRecurrence(new Probe(universe, pattern), 1000));
      if (!motion) continue;
      expect(
        finish(ruleOutIfReversible(new Probe(universe, pattern), motion.period)),
        `${spelling} ${seed}`,
      ).toBe(false);
      if (motion.period > 256) longPeriods.push(motion);
    }
  }
  expect(longPeriods.length).toBeGreaterThan(2);
});

test("a Critters soup is ruled out without comparing every generation, but a soup of Life is not", () => {
  const critters = soup("Critters:T40,30", "a", 0.5);
  const isRuledOut = (pattern) => finish(ruleOutIfReversible(new Probe(new Universe(), pattern), 2000));
  expect([critters, soup("B3/S23:T40,30", "a", 0.5)].map(isRuledOut)).toEqual([true, false]);
  expect(identify(critters, { limit: 2000 })).toMatchObject({ kind: "unknown", generations: 2000n });
});
