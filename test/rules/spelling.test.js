import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RuleError } from "../../src/core/errors.ts";
import { parse } from "../../src/formats/parse.ts";
import { countNeighbours, WEIGHTS } from "../../src/rules/bits.ts";
import { countsOf } from "../../src/rules/counts.ts";
import { letterAt } from "../../src/rules/families/life-like/hensel.ts";
import { spellLists } from "../../src/rules/families/life-like/lists.ts";
import { LIFE } from "../../src/rules/life.ts";
import { briefName, NAMED_RULES, ruleTitle } from "../../src/rules/names.ts";
import { parseRule } from "../../src/rules/parse.ts";
import { formatRule } from "../../src/rules/spell.ts";
import { readRows } from "../formats/corpus.js";
import { describeWith } from "../support/needs.js";
import { anyRule, anyTopology, RULE_FAMILIES } from "./arbitraries.js";
import { FAMILIES } from "./expected.js";

const ruleOf = (text) => parseRule(text).rule;

function canonical(text) {
  const { rule, topology } = parseRule(text);
  return formatRule(rule, topology);
}

const LIFE_MAP = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

describe("a rule has one canonical spelling", () => {
  test.each([
    ["B3/S23", ["b3s23", "S23/B3", "s23b3", "B3/23", "23/B3", "S23/3", "B33/S32", "23/3"]],
    [
      "B3/S23",
      [" B3 / S23 ", "Ｂ３／Ｓ２３", "life", "Conway's Life", "ライフゲーム", "23/3/2", "B3/S23:T0,0"],
    ],
    ["B23/S3", ["3/23"]],
    ["B2/S", ["/2", "B2", "Seeds"]],
    ["B/S23", ["S23", "23/"]],
    ["B3/S4", ["4/3"]],
    ["B3678/S34678", ["Day & Night", "day and night", "DayNight"]],
    ["B3/S2-i34q", ["tlife", "b3s2acekn34q", "B3_S2-i34q"]],
    ["B2ace/S2-ac", ["B2-ikn/S2eikn"]],
    ["B2/S34H", ["b2s34h", "34/2h"]],
    ["B2/S013V", ["013/2V"]],
    ["345/2/4", ["Star Wars", "B2/S345/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345", "b2s345/4"]],
    ["/2/3", ["Brian's Brain", "briansbrain", "B2/S/C3"]],
    ["12/2-a/4", ["B2-a/S12/4"]],
    ["34/2/4H", ["B2/S34/4h"]],
    ["B2-ac/S", ["B2-a2-c/S", "B2-a2c/S", "B2c2-a/S"]],
    ["34/2/3H", ["B2/S34H/3", "B2/S34/3H", "b2s34h/c3", "B2S34HG3"]],
    ["23/3/3", ["B3S23G3", "B3/S23G3", "B3/S23/G3"]],
    [
      "B36/S23:T30,20",
      [
        "x = 3, y = 3, rule = B36/S23:T30,20",
        "rule=HighLife:T30,20",
        "#C a\r\nx\u00a0=\u00a03,\u00a0y = 1, rule\u00a0=\u00a0B36/S23:T30,20\r\n3o!",
      ],
    ],
    ["B3/S23", ["x = 3, y = 3"]],
    ["237/34578/4:T9,9", ["9:43 at Knight:T9"]],
    ["237/34578/4", ["9:43 at Knight"]],
    [
      "R5,C0,M1,S34..58,B34..45,NM",
      ["5,34,45,34,58", "r5b34t45s34t58", "r5, c2, m1, s34..58, b34..45", "Bosco"],
    ],
    ["R2,C0,S0,5-9,B7-8", ["R2,C2,S9,5,6-8,0,B8,7,NM", "r2b0000c0s0001f0z", "R2,C0,M1,S1,6..10,B7..8,NM"]],
    ["R3,C4,S,B3,NFC2", ["r3,c4,s,b3,nfc2e3"]],
    ["W110", ["w110", "W 110"]],
    ["LifeHistory", ["lifehistory", "B3/S23History", "23/3History"]],
    ["B36/S23History", ["23/36history", "HighLifeHistory"]],
    [LIFE_MAP, [`${LIFE_MAP}==`]],
    [`${LIFE_MAP}/3`, [`${LIFE_MAP}==/3`]],
    ["B3/S23:T20,20", ["Life:t20", "23/3 : T20, 20", "B3/S23:T20+40,20"]],
    ["B3/S23:K10,8*", ["B3/S23:K10,8"]],
    ["B3/S23:K10*+1,8", ["B3/S23:K10*-3,8"]],
    ["B3/S23:K9*,8", ["B3/S23:K9*+1,8"]],
  ])("%s is also %j", (expected, spellings) => {
    for (const spelling of spellings) expect(canonical(spelling), spelling).toBe(expected);
  });

  test("which reads back as the same rule and topology", () => {
    fc.assert(
      fc.property(anyRule, anyTopology, (rule, suffix) => {
        expect(parseRule(canonical(rule + suffix))).toEqual(parseRule(rule + suffix));
      }),
    );
  });

  test("and each name leads to it in both languages", () => {
    for (const { name, spelling } of NAMED_RULES) {
      expect([canonical(name.en), canonical(name.ja)]).toEqual([spelling, spelling]);
      expect(ruleTitle(ruleOf(spelling))).toBe(name);
    }
  });
});

describeWith(["../shared"], "the names that other programs know", () => {
  test("lead to their rules", () => {
    for (const { name, rule, other_names: others } of readRows(FAMILIES, "names.tsv")) {
      const expected = ruleOf(rule);
      // LifeViewer's Bugs is not Golly's, and only LifeViewer reads the name in a file.
      const names = [name, ...others.split("; ").filter((other) => other && other !== "Bugs")];
      for (const each of names) expect(ruleOf(each).id, each).toBe(expected.id);
      expect(ruleTitle(expected), name).toBeDefined();
    }
  });
});

describe("tables", () => {
  test("Life is the same table by counts and as a MAP", () => {
    expect(ruleOf("23/3")).toEqual(LIFE);
    expect(ruleOf(LIFE_MAP).id).toBe(LIFE.id);
  });

  test("Hensel's letters sort all 256 arrangements into 51 classes", () => {
    const blocks = Array.from({ length: 512 }, (_, block) => block);
    expect(blocks.filter((block) => letterAt(block) === undefined)).toEqual([]);
    expect(new Set(blocks.map((block) => countNeighbours(block, "moore") + letterAt(block))).size).toBe(51);
  });

  test("a Larger than Life rule is the same in any notation, and at range 1 it is a Life-like one", () => {
    expect(ruleOf("R5,C2,S33-57,B34-45").id).toBe(ruleOf("5,34,45,34,58").id);
    expect(ruleOf("1,3,3,3,4").id).toBe(LIFE.id);
  });

  test("2i is two opposite edges", () => {
    const [table] = ruleOf("B2i/S").transition.tables;
    const births = [...table.keys()].filter((block) => table[block]);
    expect(births).toEqual([WEIGHTS.W + WEIGHTS.E, WEIGHTS.N + WEIGHTS.S]);
  });

  test("AntiLife is stored as Life, and no stored rule lights the empty plane", () => {
    expect(ruleOf("AntiLife").transition).toEqual(LIFE.transition);
    expect(ruleOf("B01/S2").transition.tables.map((table) => table[0])).toEqual([0, 0]);
  });

  test("a rule turns into counts and back, unless it is not totalistic", () => {
    expect(countsOf(LIFE)).toEqual({ birth: [3], survival: [2, 3], states: 2, neighbourhood: "moore" });
    expect(countsOf(ruleOf("tlife"))).toBeUndefined();
    fc.assert(
      fc.property(fc.oneof(RULE_FAMILIES["B0 without S8"], RULE_FAMILIES.Generations), (spelling) => {
        const { birth, survival, states, neighbourhood } = countsOf(ruleOf(spelling));
        const respelt = spellLists(birth.join(""), survival.join(""), states, neighbourhood);
        expect(ruleOf(respelt)).toEqual(ruleOf(spelling));
      }),
    );
  });
});

describe("refusals", () => {
  test.each([
    ["R5,C2,B34-45", /not a Larger than Life rule/],
    ["R501,C2,S1,B1", /range from 1 to 500/],
    ["R51,C2,S1,B1,NG", /range from 1 to 50\./],
    ["R2,C257,S1,B1", /2 to 256 states/],
    ["R2,C2,S25,B1", /count 25, but its neighbourhood reaches only 24/],
    ["R2,C2,S9-5,B1", /backwards/],
    ["R2,C2,S1,B1,NQ", /no neighbourhood NQ/],
    ["R2,C2,S1,B1,N@ABC", /6 hexadecimal digits/],
    ["R1,C2,S1,B1,NW1234", /9 weights/],
    ["R1,C3,S1,B1,NW111101111,01", /3 digits/],
    ["R3,C2,S1,B1,NFC4", /from 1 to 3 cells/],
    ["R2,C3,S1,B0", /born in empty space/],
    ["Codd", /Codd\.rule is needed/],
    ["W31", /odd one below 128/],
    ["W256", /0 to 255/],
    ["M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14", /16 numbers/],
    ["M3,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", /first number must be 0/],
    ["2PCA4,1,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", /must be 0/],
    ["345/2/4Super", /Super must follow a two-state rule/],
    ["B0/S2Investigator", /needs S8/],
    ["345/2/4History", /two-state rule/],
    ["B0/S2History", /needs S8/],
    ["B39/S23History", /only 8/],
    ["B2a/S2m34H", /one of omp/],
    ["B4/S2HT", /only 3/],
    ["B2a/S1V", /takes none/],
    ["1/02/3", /Generations rule with B0/],
    ["", /empty/],
    ["23", /not a rule/],
    ["B3/B4", /two B lists/],
    ["B3-/S23", /minus sign/],
    ["B4/S3LE", /only 3/],
    ["1/02/3L", /Generations rule with B0/],
    ["B3/S23|B36/S23|B3/S2", /exactly two/],
    ["B3/S23|B2/S34H", /same neighbourhood/],
    ["B3/S23|B03/S23", /B0/],
    ["B3/S23|B39/S23", /only 8/],
    ["B39/S23", /only 8/],
    ["B5/S2V", /only 4/],
    ["B2z/S", /cannot take the letter z/],
    ["23/3/257", /2 to 256 states/],
    ["MAPARYX", /86, 22 or 6/],
    ["B3/S23:Q5", /not a board/],
    ["B3/S23:T2000000001", /2,000,000,000/],
    ["B3/S23:K5*,5*", /twist/],
    ["B3/S23:T5*,5", /twist/],
    ["B3/S23:T5+1,5+1", /one shift/],
    ["B3/S23:P5+1,5", /one shift/],
    ["B3/S23:T5+1,0", /one shift/],
    ["B3/S23:K6+1,6*", /one shift/],
    ["B3/S23:C0,5", /unbounded/],
    ["B3/S23:S5,6", /sphere/],
  ])("%j says %s", (spelling, message) => {
    expect(() => parseRule(spelling)).toThrow(RuleError);
    expect(() => parseRule(spelling)).toThrow(message);
  });

  test("any text is a rule that keeps its spelling, or a RuleError with no control character", () => {
    const unit = fc.constantFrom(..."BSbs0123489/-_:,*+aciqHVGCTKP \x1b", "MAP", "Life");
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: "binary" })), (text) => {
        let spelling;
        try {
          spelling = canonical(text);
        } catch (error) {
          expect(error).toBeInstanceOf(RuleError);
          expect(error.message).not.toMatch(/\p{Cc}/u);
          return;
        }
        expect(canonical(spelling)).toBe(spelling);
      }),
      { numRuns: 5000 },
    );
  });
});

test.each(["B2–a/S12", "B2−a/S12", "Ｂ２ーａ／Ｓ１２"])("%s has the dash of B2-a/S12", (spelling) => {
  expect(parseRule(spelling).rule.name).toBe("B2-a/S12");
});

test.each([
  ["x\u00a0=\u00a03,\u00a0y\u00a0=\u00a01,\u00a0rule\u00a0=\u00a0B36/S23\u00a0", "B36/S23"],
  ["x = 3, y = 1, rule = 9:43 at Knight", "237/34578/4"],
])("a file with the header %j has the rule %s", (header, name) => {
  expect(parse(`${header}\n3o!`).rule.name).toBe(name);
});

test("a message calls a rule by its name where its spelling is long", () => {
  expect(briefName(ruleOf("Critters"))).toEqual({ en: "Critters", ja: "クリッターズ" });
  expect(briefName(ruleOf("HighLife")).en).toBe("B36/S23");
  expect(briefName(ruleOf("R5,C0,M1,S33..58,B34..45,NM")).en).toBe("R5,C0,M1,S33..58,B34..45,NM");
  expect(() => parse("x = 1, y = 1, rule = Critters:T5,5\no!")).toThrow("The grid of Critters repeats");
});
