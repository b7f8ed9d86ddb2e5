import { expect, test } from "vitest";
import { Probe } from "../../src/analysis/fate/probe.ts";
import { recordPopulations } from "../../src/analysis/fate/rhythm.ts";
import { boundPeriod, ruleOutBySize } from "../../src/analysis/fate/rule-out.ts";
import { findEntry } from "../../src/catalogue/lookup.ts";
import { patternOf } from "../../src/catalogue/pattern-of.ts";
import { finish } from "../../src/core/task.ts";
import { GLIDER } from "../support/pictures.js";
import { arrange, BLOCK, GOSPER_GUN, universe } from "./patterns.js";

/** The bound from a run of a pattern whose population was read once in every `gap` generations. */
function boundFrom(pattern, gap, end) {
  const probe = new Probe(universe, pattern);
  const readings = finish(recordPopulations(probe, end))
    .map((population, time) => ({ time, population }))
    .filter(({ time }) => time % gap === 0 || time === end);
  probe.load(probe.start);
  return finish(boundPeriod(probe, readings));
}

test("readings of the population never rule out an oscillator's true period, however they fall", () => {
  const oscillator = patternOf(findEntry("Gabriel's p138"));
  const ends = Array.from({ length: 30 }, (_, index) => 138 + 4 * index);
  const bounds = [1, 7, 23, 46].flatMap((gap) => ends.map((end) => [boundFrom(oscillator, gap, end), end]));
  expect(Math.min(...bounds.map(([bound]) => bound))).toBe(138);
  expect(bounds.filter(([bound, end]) => bound < end).length).toBeGreaterThan(10);
});

test("they rule out every long period of a pattern that keeps growing", () => {
  expect(boundFrom(GOSPER_GUN, 100, 3000)).toBeLessThanOrEqual(300);
});

test("the size of the box rules out a period while a glider is on its way, and never a long one that is there", () => {
  const ruleOut = (pattern, window) => finish(ruleOutBySize(new Probe(universe, pattern), window));
  expect(ruleOut(arrange([GLIDER], [BLOCK, 5000, 5000]), 10_000)).toBe(true);
  const pair = arrange([patternOf(findEntry("Gabriel's p138"))], [patternOf(findEntry("204P41")), 100]);
  expect(ruleOut(pair, 138 * 41)).toBe(false);
});
