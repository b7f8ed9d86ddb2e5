// The limits of identify, census, search, find, collide and solve.
import { around, blocks, copies, pentadecathlons, rle, soup, wireRing } from "./sides.js";

const blinkers = (count) => copies(count, ["3o3b"], 5);

/** A glider that destroys a block after about so many generations. */
const lateCrash = (generations) =>
  rle(`bo$2bo$3o${generations / 4}$${generations / 4 + 1}b2o$${generations / 4 + 1}b2o`);

/** A ring has as many cells as phases. The small one beside it keeps the whole from repeating. */
const censusOfRing = (period) => [
  "census",
  () => rle(`${wireRing(period)}3$${wireRing(26)}`, "WireWorld"),
  "--limit",
  "20000",
  "--json",
];

const ANALYSIS = [
  ...["identify", "census"].flatMap((command) => [
    {
      limit: `${command}: 4 million cells`,
      under: [command, () => blocks(1_000_000), "--json"],
      over: [command, () => blocks(1_001_000), "--json"],
      refusal: /too large/i,
      megabytes: 96,
      seconds: 20,
    },
    {
      limit: `${command}: 2^50 wide`,
      under: [command, () => rle(`2o$2o${2 ** 50 - 4}b2o$${2 ** 50 - 2}b2o`), "--json"],
      over: [command, () => rle(`2o$2o${2 ** 51}b2o$${2 ** 51 + 2}b2o`), "--json"],
      refusal: /too large/i,
    },
  ]),
  {
    limit: "identify: a pattern that explodes",
    under: ["identify", "r-pentomino", "-r", "B2/S"],
    seconds: 10,
  },
  {
    limit: "census: a board that never settles",
    under: ["census", ...soup("64"), "-r", "B2/S"],
  },
  { limit: "identify --limit 2^48", under: ["identify", "acorn", "--limit", `${2 ** 48}`] },
  {
    limit: "apgcode: a box of 25 million cells",
    ...around(5000, (side) => ["run", () => rle(`o${side - 1}$${side - 1}bo`), "--to", "apgcode"]),
    refusal: /too large/i,
  },
  { limit: "--soups 10^12", over: ["search", "--soups", `${10 ** 12 + 1}`], refusal: /1(,?000){4}/ },
  { limit: "search: a rule that explodes", under: ["search", "-n", "20", "-r", "B2/S", "--threads", "1"] },
  {
    limit: "--interval 3,600,000",
    over: ["play", "--plain", "--interval", "3600001"],
    refusal: /3,?600,?000/,
  },
  {
    limit: "identify: 200,000 generations",
    under: ["identify", () => lateCrash(199_000), "--json"],
    over: ["identify", () => lateCrash(201_000), "--json"],
    answers: { under: /"settles"/, over: /"unknown"/ },
  },
  {
    limit: "census: an object with 4 million cells in its phases",
    under: censusOfRing(1900),
    over: censusOfRing(2100),
    answers: { under: /"settled"/, over: /"unknown"/ },
    megabytes: 96,
  },
  {
    limit: "identify: the rotor of 1 million cells",
    ...around(333_333, (count) => ["identify", () => blinkers(count), "--json"]),
    answers: { under: /"rotor":"1333332"/, over: /^(?!.*"rotor":"\d).*"oscillator"/ },
    megabytes: 48,
    seconds: 5,
  },
  {
    limit: "identify: the rotor of 4 million changes",
    ...around(11_904, (count) => ["identify", () => pentadecathlons(count), "--json"]),
    answers: { under: /"rotor":"\d/, over: /^(?!.*"rotor":"\d).*"oscillator"/ },
    // Its phases hold 4 million cells.
    megabytes: 96,
  },
  {
    limit: "identify: quadratic growth",
    under: ["identify", "Riley's breeder", "--json"],
    answers: { under: /quadratic/ },
    seconds: 10,
  },
  {
    limit: "census: range 25",
    ...around(25, (range) => [
      "census",
      ...soup("64"),
      "--edges",
      "none",
      "-r",
      `R${range},C0,S700-1200,B750-1000`,
      "--json",
    ]),
    refusal: /25/,
  },
  {
    limit: "search: a soup 256 wide",
    ...around(256, (side) => [
      "search",
      "--seed",
      "a",
      "-n",
      "4",
      "--size",
      `${side}`,
      "--symmetry",
      "D8_4",
      "--threads",
      "1",
    ]),
    refusal: /256/,
  },
];

const bar = (width) => rle(`${width}o`);

const CONSTRUCTION = [
  {
    limit: "find: a needle of 200,000 cells",
    ...around(50_000, (count) => ["find", () => blocks(count), () => blocks(count), "--json"]),
    answers: { under: /"count":"1"/ },
    refusal: /200,000/,
    megabytes: 16,
  },
  {
    limit: "find: a needle 10,000 wide",
    ...around(10_000, (width) => ["find", () => bar(width), () => bar(width), "--json"]),
    answers: { under: /"count":"1"/ },
    refusal: /10,000/,
    megabytes: 16,
  },
  {
    limit: "find: a needle with 500,000 cells in its phases",
    under: ["find", () => rle(wireRing(700), "WireWorld"), () => rle(wireRing(700), "WireWorld"), "--json"],
    answers: { under: /"count":"1"/ },
    megabytes: 16,
  },
  {
    limit: "find: a million matches",
    ...around(1_000_000, (count) => ["find", "block", () => blocks(count), "--json"]),
    answers: { under: /"count":"1000000"/, over: /"count":"1000001"/ },
    // The list, as JSON.
    megabytes: 56,
  },
  {
    limit: "collide: an object of 200,000 cells",
    over: ["collide", "glider", () => blocks(50_001)],
    refusal: /200,000/,
  },
  {
    limit: "collide: too many ways",
    under: ["collide", "glider", "pulsar", "--json"],
    over: ["collide", "2-engine Cordership", "Sir Robin"],
    refusal: /too many/i,
    seconds: 10,
  },
  {
    limit: "collide: a rule that explodes",
    under: ["collide", "b2o$o2bo!", "o$bo!", "-r", "B2/S", "--json"],
    seconds: 10,
  },
];

const solve = (...question) => ["solve", ...question, "--threads", "1", "--timeout", "1", "--json"];

/** A second to search, and 2 kB for the clauses of each of 100,000 cells. */
const LARGEST_QUESTION = { refusal: /100,000/, seconds: 1, megabytes: 200 };
const LONGEST_SPAN = { ...LARGEST_QUESTION, refusal: /100/ };

const SOLVING = [
  {
    limit: "solve parent: 100,000 cells",
    ...around(312, (side) => solve("parent", ...soup(`${side}`), "--edges", "none")),
    ...LARGEST_QUESTION,
  },
  {
    limit: "solve periodic: 100,000 cells",
    ...around(100, (side) => solve("periodic", "--box", `100x${side}`, "--period", "10")),
    ...LARGEST_QUESTION,
  },
  {
    limit: "solve complete: 100,000 cells",
    ...around(250, (rows) => solve("complete", () => `${"?O".padEnd(400, "?")}\n`.repeat(rows))),
    ...LARGEST_QUESTION,
  },
  {
    limit: "solve: 100 generations",
    ...around(100, (n) => solve("parent", "glider", "-g", `${n}`, "--margin", "3")),
    ...LONGEST_SPAN,
    megabytes: 16,
  },
  {
    limit: "solve: a margin of 100",
    ...around(100, (n) => solve("parent", "glider", "--margin", `${n}`)),
    ...LONGEST_SPAN,
    megabytes: 82,
  },
  {
    limit: "solve: a period of 100",
    ...around(100, (n) => solve("periodic", "--box", "9x9", "--period", `${n}`)),
    ...LONGEST_SPAN,
    megabytes: 16,
  },
  {
    limit: "solve: a move of 100",
    ...around(100, (n) => solve("periodic", "--box", "110x3", "--period", "100", "--move", `${n},0`)),
    ...LONGEST_SPAN,
    megabytes: 66,
  },
  {
    limit: "solve --memory 50, filled",
    under: solve("parent", "glider", "-g", "40", "--margin", "20", "--memory", "50"),
    answers: { under: /"lacked":"memory"/ },
    seconds: 1,
  },
];

export const STUDYING = [...ANALYSIS, ...CONSTRUCTION, ...SOLVING];
