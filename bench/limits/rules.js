// The limits of rule strings, rule files and Larger than Life.
import { around, lines, MEGABYTE, padded, soup } from "./sides.js";

/** A small soup under a rule, which is a string or makes a file. */
const soupUnder = (rule) => ["run", ...soup("64"), "--edges", "none", "-g", "10", "--json", "--rule", rule];
const ruleFile = (textFor) => (count) => soupUnder(() => textFor(count));

const table = (states, neighbourhood, symmetries, body) =>
  `@RULE Wide\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetries}\n${body}\n`;

const variables = (names, first, count) =>
  [...names].map((name) => `var ${name}={${Array.from({ length: count }, (_, n) => first + n)}}\n`).join("");

/** A different transition of 32 states for each number. */
const nthTransition = (n) =>
  `${[1 + (n >> 20), (n >> 15) & 31, (n >> 10) & 31, (n >> 5) & 31, n & 31, n % 31]}`;

/** A tree of 256 states, with as many nodes as fit in the length. */
function treeOfLength(length) {
  const node = (level, entryAt) =>
    `${level} ${Array.from({ length: 256 }, (_, state) => entryAt(state)).join(" ")}`;
  const leaves = Math.floor(length / 930);
  const nodes = [
    lines(leaves, (n) => node(1, (state) => (state * (n + 1) + (state && n >> 8)) % 256)),
    node(2, (state) => state * Math.floor(leaves / 256)),
    lines(3, (n) => node(n + 3, () => leaves + n)),
  ];
  return padded(
    `@RULE Tall\n@TREE\nnum_states=256\nnum_neighbors=4\nnum_nodes=${leaves + 4}\n${nodes.join("\n")}\n`,
    length,
  );
}

const RULE_FILES = [
  { limit: "Rule file: 20 MB, a tree", ...around(20 * MEGABYTE, ruleFile(treeOfLength)), refusal: /20 MB/ },
  {
    limit: "Rule file: 250,000 lines",
    ...around(
      250_000,
      // Five lines come before the transitions.
      ruleFile((count) => table(32, "vonNeumann", "none", lines(count - 5, nthTransition))),
    ),
    refusal: /250,000/,
  },
  ...["none", "rotate8reflect", "permute"].map((symmetries) => ({
    limit: `Rule file: 1,000,000 transitions, by bound variables, ${symmetries}`,
    ...around(
      100,
      ruleFile((count) =>
        table(
          256,
          "Moore",
          symmetries,
          `${variables("ab", 0, 100)}${variables("c", 1, count)}c,a,a,b,b,0,0,1,0,c`,
        ),
      ),
    ),
    refusal: /1,000,000/,
    // A byte for each cell of each transition.
    megabytes: 10,
  })),
  {
    limit: "Rule file: 256 states",
    ...around(
      256,
      ruleFile((states) =>
        table(
          states,
          "Moore",
          "permute",
          `${variables("abcdefg", 0, states)}0,1,a,b,c,d,e,f,g,${states - 1}`,
        ),
      ),
    ),
    refusal: /256/,
  },
];

const RANGES = [
  ["Moore", "M", 500],
  ["von Neumann", "N", 500],
  ["circle", "C", 500],
  ["star", "*", 500],
  ["hexagon", "H", 500],
  ["triangular", "L", 250],
  ["Gaussian", "G", 50],
].map(([name, letter, most]) => ({
  limit: `Larger than Life: range ${most}, ${name}`,
  ...around(most, (range) => [
    "run",
    ...soup("64"),
    "--edges",
    "none",
    "-g",
    "1",
    "--json",
    "--rule",
    `R${range},C0,S20-900,B30-900,N${letter}`,
  ]),
  refusal: new RegExp(most),
}));

export const RULES = [
  {
    limit: "Rule string: 2,000 characters",
    ...around(2000, (length) =>
      soupUnder(`${"R20,C0,S1".padEnd(1993, ",2")},B${"800".padStart(length - 1995, "0")}`),
    ),
    refusal: /2,000/,
  },
  ...RULE_FILES,
  ...RANGES,
  {
    limit: "Larger than Life: 256 states",
    ...around(256, (states) => soupUnder(`R5,C${states},S33-57,B34-45`)),
    refusal: /256/,
  },
  {
    limit: "Larger than Life: a side of twice the range",
    under: ["run", ...soup("1000"), "-g", "10", "--json", "--rule", "R500,C0,S490000-510000,B490000-500000"],
    over: ["run", ...soup("999"), "-g", "10", "--json", "--rule", "R500,C0,S490000-510000,B490000-500000"],
    refusal: /1,?000/,
  },
];
