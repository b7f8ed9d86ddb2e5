import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { lifegame, lifegameJson, scratchFolder } from "../support/cli.js";

const RLE = "x = 1, y = 1, rule = Mine\nA!\n";

/** Under this table a lone cell goes to the given state. */
const body = (state) => `n_states:9\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${state}\n`;
const ruleTo = (state) => `@RULE Mine\n@TABLE\n${body(state)}`;

/** The letter of the cell after one generation. */
function letterAfter(args, options) {
  const { stdout, stderr } = lifegame(["run", ...args, "-g", "1"], options);
  return /^(\w)!$/m.exec(stdout)?.[1] ?? stderr;
}

test("a rule is looked for after the RLE, beside it, in each --rules, and in LIFEGAME_RULES", () => {
  const beside = scratchFolder({ "a.rle": RLE, "whole.rle": RLE + ruleTo(2), "Mine.rule": ruleTo(3) });
  const [first, second, empty] = [{ "mine.rule": ruleTo(4) }, { "Mine.table": body(5) }, {}].map(
    scratchFolder,
  );
  const options = { input: RLE, env: { LIFEGAME_RULES: [empty, second].join(delimiter) } };
  expect([
    letterAfter([join(beside, "whole.rle"), "--rules", first], options),
    letterAfter([join(beside, "a.rle"), "--rules", first], options),
    letterAfter(["-", "--rules", empty, "--rules", first, "--rules", beside], options),
    letterAfter(["-"], options),
  ]).toEqual([..."BCDE"]);
});

test("--rule takes a file, with or without a board, and what is written then opens anywhere", () => {
  const cwd = scratchFolder({ "draft 2.rule": `\ufeff${ruleTo(6)}`.replaceAll("\n", "\r\n") });
  expect(letterAfter(["-", "--rule", "draft 2.rule"], { cwd, input: "o!" })).toBe("F");
  const { stdout } = lifegame(["run", "block", "--rule", "draft 2.rule:T8,8", "--to", "mc"], { cwd });
  expect(lifegameJson(["run", "-"], { input: stdout })).toMatchObject({ rule: "Mine:T8,8", population: "4" });
});

test.each([
  [["-"], 1, /Mine\.rule is needed.*--rules/],
  [["block", "--rule", "Mine"], 1, /Mine\.rule is needed.*--rules/],
  [["-", "--rules", "nowhere"], 2, /nowhere is not one/],
  [["-", "--rule", "none.rule"], 1, /Cannot read none\.rule/],
  [["-", "--rule", "prose.rule"], 1, /prose\.rule is not a rule file/],
  [["-", "--rule", "bad.rule"], 1, /"Mine", line 7: There is no state 9/],
  [["bad.rule"], 1, /not a pattern/],
])("run %j says what is wrong", (args, exit, message) => {
  const cwd = scratchFolder({ "prose.rule": "Hello", "bad.rule": `\n${ruleTo(9)}` });
  const { status, stderr } = lifegame(["run", ...args], { cwd, input: RLE });
  expect([status, stderr]).toEqual([exit, expect.stringMatching(message)]);
});

test("find reads its needle under the rule of the pattern, though that rule came with the pattern", () => {
  const cwd = scratchFolder({ "a.rle": `x = 0, y = 0, rule = Mine\n2BC3.2BC3.3B!\n${ruleTo(2)}` });
  for (const needle of ["2BC!", "x = 3, y = 1, rule = Mine\n2BC!"])
    expect(lifegameJson(["find", needle, "a.rle"], { cwd }).count).toBe("2");
});

test("collide lists the runs of each collision without the rule file", () => {
  const table = "n_states:2\nneighborhood:Moore\nsymmetries:permute\nvar a={0,1}\n";
  const any = [..."bcdefgh"].map((name) => `var ${name}=a\n`).join("");
  const life = "a,1,1,1,0,0,0,0,0,1\n1,1,1,0,0,0,0,0,0,1\n1,a,b,c,d,e,f,g,h,0\n";
  const cwd = scratchFolder({ "Mine.rule": `@RULE Mine\n@TABLE\n${table}${any}${life}` });
  const { stdout } = lifegame(["collide", "glider", "block", "--rule", "Mine.rule", "--limit", "50"], {
    cwd,
  });
  expect(stdout.match(/^[\dbo$]+! /gm)).toHaveLength(6);
});
