import { expect, test } from "vitest";
import { countCells } from "../../src/analysis/cells/list.ts";
import { makeStepper } from "../../src/analysis/cells/step.ts";
import { listCells, ZERO } from "../../src/analysis/cells/trees.ts";
import { traceOrbit } from "../../src/analysis/objects/orbit.ts";
import { Separator } from "../../src/analysis/objects/separator.ts";
import { finish } from "../../src/core/task.ts";
import { LIFE } from "../../src/rules/life.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { picture } from "../support/pictures.js";
import { advanced, arrange, PENTADECATHLON } from "./patterns.js";

test("an orbit has all its phases, though they were too many to keep while it was traced", () => {
  let row = arrange([PENTADECATHLON]);
  for (let copies = 1; copies < 1024; copies *= 2) row = arrange([row], [row, 32 * copies]);
  const cellsAt = (time) => listCells(advanced(row, time).tree, LIFE, ZERO);
  const { period, phases } = finish(traceOrbit(makeStepper(LIFE), cellsAt(0), 0, 100));
  expect(period).toBe(15);
  expect(phases.at(-1)).toEqual(cellsAt(14));
});

test("cells from a finite board are given up once they are too many for it", () => {
  const { rule, topology } = parseRule("B2/S:T16,16");
  const { stepper } = new Separator(rule, topology);
  const populations = [];
  const step = (cells, generation) => {
    populations.push(countCells(cells));
    return stepper.step(cells, generation);
  };
  const explosion = listCells(picture("OO O. .O", "B2/S").tree, rule, ZERO);
  expect(finish(traceOrbit({ ...stepper, step }, explosion, 0, 256))).toBeUndefined();
  expect(Math.max(...populations)).toBeGreaterThan(128);
  expect(Math.max(...populations)).toBeLessThanOrEqual(256);
});
