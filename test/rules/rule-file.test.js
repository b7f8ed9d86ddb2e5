import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { format } from "../../src/analysis/format.ts";
import { LifeError, LimitError, MissingRuleError, RuleFileError } from "../../src/core/errors.ts";
import { failureOf, reviveError } from "../../src/editor/failure.ts";
import { referenceAdvance } from "../../src/engines/reference.ts";
import { parse } from "../../src/formats/parse.ts";
import { cellsOf, fromCells } from "../../src/pattern/pattern.ts";
import { fastOracleOf, oracleOf, ruleFileOf } from "../../src/rules/behaviour.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { serialiseRule } from "../../src/rules/spell.ts";
import { describeWith } from "../support/needs.js";
import { FAMILIES } from "./expected.js";
import { TABLE_SHAPES, tableTexts } from "./tables.js";

const HEAD = "n_states:3\nneighborhood:vonNeumann\nsymmetries:none";
/** The body starts on line 6. */
const table = (body, name = "Mine") => `@RULE ${name}\n@TABLE\n${HEAD}\n${body}\n`;
const tree = (body, nodes = 5) =>
  `@RULE Mine\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=${nodes}\n${body}\n`;
const MINE = table("0,1,0,0,0,2");
const ruleOf = (text, files) => parseRule(text, files).rule;

/** A cell's surroundings, from the states of its rule's inputs. */
const around = ({ transition: { inputs } }, states) => ({
  stateAt: (dx, dy) => states[inputs.findIndex(([x, y]) => x === dx && y === dy)],
});

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

describe("a table", () => {
  test.each([
    ["no match leaves the cell", "0,1,0,0,0,2", "10000", 1],
    ["the first line that fits wins", "0,1,0,0,0,2\n0,1,0,0,0,1", "01000", 2],
    ["commas may go", "010002 # born", "01000", 2],
    ["blanks do for commas, and extra entries are ignored", "0 1 0\t0 0 2 1", "01000", 2],
    ["a variable used once matches any member", "var a={1,2}\nvar b=a\n0,a,b,0,0,1", "01200", 1],
    ["one used twice has one value", "var a={1,2}\n0,a,a,0,0,1", "01200", 0],
    ["which the output may take", "var a={1,2}\n0,a,0,0,0,a", "02000", 2],
    ["a variable may be redefined, and needs no =", "var a={1}\nvar a{a,2}\n0,a,0,0,0,1", "02000", 1],
    ["a variable of one member may be the output", "var a={2}\n0,1,0,0,0,a", "01000", 2],
    [
      "bound values are tried in their order",
      "symmetries:rotate4\nvar a={2,1}\nvar b={1,2}\n0,a,0,b,0,a",
      "01020",
      2,
    ],
  ])("%s", (_, body, cells, next) => {
    const rule = ruleOf(table(body));
    for (const oracle of [oracleOf(rule), fastOracleOf(rule)])
      expect(oracle(around(rule, [...cells].map(Number)))).toBe(next);
  });

  test.each(TABLE_SHAPES)(
    "%s, %s: the matcher and the claimed symmetries agree with the definition",
    (...shape) => {
      const cells = fc.noBias(fc.array(fc.nat(2), { minLength: 9, maxLength: 9 }));
      const agrees = (text, samples) => {
        const rule = ruleOf(text);
        const [oracle, fast] = [oracleOf(rule), fastOracleOf(rule)];
        for (const sample of samples) {
          const { stateAt } = around(
            rule,
            sample.map((state) => state % rule.states),
          );
          const turned = rule.geometry.symmetries.map(([a, b, c, d]) =>
            fast({ stateAt: (x, y) => stateAt(a * x + b * y, c * x + d * y) }),
          );
          expect([...new Set(turned)]).toEqual([oracle({ stateAt })]);
        }
      };
      fc.assert(fc.property(tableTexts(shape), fc.array(cells, { minLength: 30, maxLength: 30 }), agrees), {
        numRuns: 8,
      });
    },
  );

  test("with 256 states and a bound variable over them all, runs across many words of rows", () => {
    const all = Array.from({ length: 255 }, (_, index) => index + 1);
    const rule = ruleOf(table(`n_states:256\nvar a={${all}}\nvar b={a}\n0,a,b,a,0,b`));
    const next = (...cells) => fastOracleOf(rule)(around(rule, cells));
    expect([next(0, 200, 77, 200, 0), next(0, 200, 77, 201, 0)]).toEqual([77, 0]);
  });
});

describe("a file as people save it is the same rule", () => {
  test.each([
    ["CRLF and a byte order mark", `\ufeff${MINE.replaceAll("\n", "\r\n")}`],
    ["a title above it", `Here is my rule:\n\n${MINE}`],
    ["indented, with blank lines", MINE.replace(/^/gm, "\n  ")],
    [
      "another letter case and spelling",
      MINE.replace("@TABLE", "@Table").replace("neighborhood:vonN", "Neighbourhood: vonn"),
    ],
    [
      "prose, an unknown section and a second definition",
      `${MINE.replace("\n", "\nBy me.\n@NUTSHELL\n?\n")}@TREE\n?`,
    ],
  ])("%s", (_, text) => {
    const rule = ruleOf(text);
    expect([rule.name, rule.states]).toEqual(["Mine", 3]);
    expect(cellsOf(referenceAdvance(fromCells([[0, 0]], { rule }), 1))).toEqual([
      [0n, 0n, 1],
      [0n, 1n, 2],
    ]);
    expect(ruleOf(serialiseRule(rule))).toEqual(rule);
  });

  test("the id follows transitions and looks, not the name or comments", () => {
    const ids = [
      MINE,
      table("0,1,0,0,0,2 # why", "Other"),
      table("0,1,0,0,0,1"),
      `${MINE}@COLORS\n1 0 0 9`,
    ].map((text) => ruleOf(text).id);
    expect(ids[1]).toBe(ids[0]);
    expect(new Set(ids).size).toBe(3);
  });
});

describe("a mistake is given its line and cause", () => {
  const many = `var a={${Array.from({ length: 256 }, (_, state) => state)}}\nvar b=a\nvar c=a`;
  test.each([
    ["@RULE\n@TABLE", 1, /followed by the rule's name/],
    ["@RULE Mine\n@COLORS", 1, /no @TABLE or @TREE/],
    ["@RULE Mine\n@TABLE\nn_states:2\nsymmetries:none", 2, /gives neighborhood/],
    [table("n_states:257"), 6, /from 2 to 256, not "257"/],
    [table("neighborhood:Margolus"), 6, /cannot be "Margolus".*vonNeumann, Moore/],
    [table("symmetries:rotate8"), 6, /cannot be "rotate8".*rotate4reflect/],
    [table("\n0,1,0,0,2"), 7, /needs 6 entries.*has 5/],
    [table("0,1,0,0,3,2"), 6, /no state 3/],
    [table("0,1,0,0,z,2"), 6, /"z" is neither/],
    [table("var a={}"), 6, /at least one state/],
    [table("var a={1,2}\n0,1,0,0,0,a"), 7, /"a" could be several/],
    [`Prose\r\n\r\n${table("0,1,0,0,3,2")}`, 8, /no state 3/],
    [table(`n_states:256\n${many}\na,a,b,b,c,c`), 10, /limit of 1,000,000 transitions/],
    [tree("1 0 1\n2 0 0\n3 1 1\n4 2 2", 1e9), 5, /1000000000, but the tree has 4/],
    [tree("1 0 1\n2 0 0\n3 1 1\n4 2 2", 4), 9, /root.*level 5/],
    [tree("1 0 2"), 6, /no state 2/],
    [tree("1 0 1\n2 0 1"), 7, /1 is not an earlier node of level 1/],
    [tree("1 0 -1"), 6, /needs 3 numbers/],
  ])("case %#", (text, line, cause) => {
    const error = reviveError(structuredClone(failureOf(thrownBy(() => parseRule(text)))));
    expect(error).toBeInstanceOf(RuleFileError);
    expect([error.line, error.message]).toEqual([line, expect.stringMatching(cause)]);
    expect(error.text.ja).toContain(`${line} 行目`);
  });

  test("a file past the limit is refused", () => {
    expect(() => parseRule(MINE + " ".repeat(21 * 2 ** 20))).toThrow(LimitError);
    const ofLines = (count) => MINE.trimEnd() + "\n#".repeat(count - MINE.trimEnd().split("\n").length);
    expect(parseRule(ofLines(250_000)).rule.id).toBe(parseRule(MINE).rule.id);
    expect(() => parseRule(ofLines(250_001))).toThrow(/250,000 lines/);
  });

  test("a damaged file is a rule or a LifeError with no control character", () => {
    const whole = `${ruleFileOf(ruleOf("WireWorld"))}@ICONS\nXPM\n"7 7 1 1"\n". c #FFFFFF"\n${'"......."\n'.repeat(7)}`;
    const texts = fc.constantFrom(whole, ruleFileOf(ruleOf("Ed-rep")));
    const damage = (text, at, length, insert) => {
      const from = at % text.length;
      try {
        parseRule(text.slice(0, from) + insert + text.slice(from + length));
      } catch (error) {
        expect(error).toBeInstanceOf(LifeError);
        expect(error.message).not.toMatch(/\p{Cc}/u);
      }
    };
    const inserts = fc.string({ unit: fc.constantFrom(...'019a,{}#@\n "\x1b-'), maxLength: 4 });
    fc.assert(fc.property(texts, fc.noBias(fc.nat(9999)), fc.nat(9), inserts, damage), { numRuns: 300 });
  });
});

describe("looks", () => {
  const coloursOf = (lines) =>
    ruleOf(`${table("n_states:4")}@COLORS\n${lines}`).stateInfo.map(({ colour }) => colour);

  test("colours run from red to yellow, or as a gradient says, and later lines override", () => {
    expect(coloursOf("")).toEqual([undefined, 0xff0000, 0xff8000, 0xffff00]);
    expect(coloursOf("1 9 9 9\n0 0 0 0 0 255\n0 1 2 3 dark\n3 4 5 6\n9 1 1 1\n# 2 1 1 1")).toEqual([
      0x010203, 0, 0x80, 0x040506,
    ]);
  });

  test("names stay text, and a built-in rule has Japanese ones", () => {
    const { stateInfo } = ruleOf(`${MINE}@NAMES\n1 <b>wire\x1b[2J\n7 none`);
    expect(stateInfo.map(({ name }) => name?.en)).toEqual([undefined, "<b>wire [2J", undefined]);
    expect(ruleOf("wireworld").stateInfo[3].name).toEqual({ en: "wire", ja: "導線" });
  });

  test("icons are a shape, or sheets of pixels; a damaged sheet is left out", () => {
    const iconsOf = (lines) => ruleOf(`${MINE}@ICONS\n${lines}`).icons;
    const sheet = (colour, rows) =>
      `XPM\n/* note */\n"7 7 2 2",\n".. c #000000",\n"#a c ${colour}",\n${'"#a............",\n'.repeat(rows)}`;
    expect(iconsOf("circles")).toBe("circles");
    const [{ pixels, ...measures }] = iconsOf(sheet("#FF8000", 7));
    expect([measures, [...pixels.slice(6, 9)]]).toEqual([
      { size: 7, count: 1, isTinted: false },
      [0, 0xff8000, 0],
    ]);
    expect(iconsOf(sheet("#808080", 7))[0].isTinted).toBe(true);
    expect(iconsOf(sheet("#808080", 6))).toBeUndefined();
  });

  test("Foo-shared lends Foo-1 the sections that it lacks, and they then travel with it", () => {
    const rules = [
      `${table("", "Foo-1")}@NAMES\n1 own`,
      "@RULE Foo-shared\n@NAMES\n1 lent\n@COLORS\n1 0 0 7",
    ];
    const rule = ruleOf(serialiseRule(ruleOf("Foo-1", { rules })));
    expect(rule.stateInfo[1]).toMatchObject({ name: { en: "own" }, colour: 7 });
  });
});

describe("finding a rule", () => {
  const rle = (name) => `x = 1, y = 1, rule = ${name}\nA!\n`;
  const withStates = (states, name) => table(`n_states:${states}`, name);

  test.each(["WireWorld", "Maze", "B3_S23"])(
    "the file of %s comes after the RLE, from rules, or from findRule, in that order",
    (name) => {
      const findRule = () => withStates(7, name);
      const rules = [withStates(9, "Other") + withStates(6, name)];
      const found = [
        parse(rle(name) + withStates(5, name), { rules, findRule }),
        parse(rle(name), { rules, findRule }),
        parse(rle(name), { findRule }),
      ];
      expect(found.map(({ rule }) => rule.states)).toEqual([5, 6, 7]);
    },
  );

  test("the exact name comes before another letter case", () => {
    const rules = [withStates(5, "MINE"), withStates(6, "Mine")];
    expect(["Mine", "mine"].map((name) => ruleOf(name, { rules }).states)).toEqual([6, 5]);
  });

  test.each(["Codd", "CoddHistory", "ルール"])("%s is asked for by name", (name) => {
    const error = reviveError(failureOf(thrownBy(() => parse(rle(`${name}:T9,9`) + MINE))));
    expect(error).toBeInstanceOf(MissingRuleError);
    expect([error.ruleName, error.message]).toEqual([name, expect.stringContaining(`${name}.rule`)]);
  });
});

test.each(["rle", "mc", "life105", "life106"])(
  "a written %s file carries its rule, whatever the prose in it",
  (name) => {
    const prose = "Try:\n[code]\nx = 3, y = 1, rule = Life\n3o!\n[/code]\n```\n#CXRLE\n[M2]";
    const setting = parseRule(`Life:T9,9\n${table("n_states:2\n0,1,0,0,0,1", `Life\n${prose}`)}`);
    const pattern = fromCells([[1, 2]], { ...setting, comments: ["mine"] });
    const read = parse(format(pattern, name));
    expect([read.rule.id, read.topology, read.comments, cellsOf(read)]).toEqual([
      setting.rule.id,
      setting.topology,
      ["mine"],
      [[1n, 2n, 1]],
    ]);
    expect(format(parse(format(read, name)), name)).toBe(format(read, name));
  },
);

describeWith(["../shared"], "a built-in rule agrees with the outside file of its name", () => {
  const read = (path) => readFileSync(join(FAMILIES, "rules", path), "utf8");
  const machine = (name) => [name, () => `@RULE ${name}\n@TABLE\n${read(`old-format/${name}.table`)}`];

  test.each([
    ...["WireWorld", "Langtons-Ant", "Langtons-Loops", "Byl-Loop", "Banks-I", "Ed-rep"].map((name) => [
      name,
      () => read(`${name}.rule`),
    ]),
    ...["JvN29", "Nobili32", "Hutton32"].map(machine),
  ])("%s", (name, text) => {
    const [ours, theirs] = [name, text()].map((each) => fastOracleOf(ruleOf(each)));
    const rule = ruleOf(name);
    const { states, transition } = rule;
    const total = states ** transition.inputs.length;
    // Every neighbourhood, or of the machines' millions, every 101st.
    const differing = [];
    for (let index = 0; index < total; index += total > 1e6 ? 101 : 1) {
      const cells = transition.inputs.map((_, place) => Math.floor(index / states ** place) % states);
      const seen = around(rule, cells);
      if (ours(seen) !== theirs(seen)) differing.push(cells.join());
    }
    expect(differing.slice(0, 5)).toEqual([]);
  });
});
