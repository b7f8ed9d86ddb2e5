// The limits of a run, its checkpoint, and many patterns at once.
import { zipSync } from "fflate";
import { around, diagonal, folderOf, MEGABYTE, padded, rle, soup } from "./sides.js";

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

const glider = (...options) => ["run", "glider", "--json", ...options];

export const RUNNING = [
  {
    limit: "Generations: 10^300",
    under: glider("-g", "10^300"),
    over: glider("-g", "10^301"),
    refusal: /10\^300/,
  },
  {
    limit: "Width: 2^1024, by running",
    under: ["run", () => diagonal(1020), "-g", "4", "--json"],
    over: ["run", () => diagonal(1024), "-g", "4", "--json"],
    refusal: /2\^1024/,
  },
  {
    limit: "Board side: 2,000,000,000",
    ...around(2e9, (side) => glider("-g", "1000", "--rule", `B3/S23:T${side}`)),
    refusal: /2,000,000,000/,
  },
  { limit: "States: 256", ...around(256, (n) => glider("-g", "300", "-r", `23/3/${n}`)), refusal: /256/ },
  { limit: "--threads 256", ...around(256, (n) => glider("-g", "99", "--threads", `${n}`)), refusal: /256/ },
  {
    limit: "--memory 4000",
    ...around(4000, (n) => glider("-g", "99", "--memory", `${n}`)),
    refusal: /4,?000/,
  },
  {
    limit: "--memory 20, filled",
    ...around(0, (more) => {
      const size = more ? "16384" : "2048";
      return ["run", "--random", "--seed", "a", "--size", size, "-g", "10", "--memory", "20", "--json"];
    }),
    refusal: /20 MB/,
    megabytes: 32,
  },
  {
    limit: "--random: 32,768 square",
    ...around(32_768, (side) => ["run", "--random", "--seed", "a", "--size", `${side}`, "--json"]),
    refusal: /too many/i,
    megabytes: 170,
  },
  {
    limit: "Checkpoint: a 4096² soup, written",
    under: ["run", ...soup("4096"), "-g", "10", "--checkpoint", "soup.run", "--json"],
    // The checkpoint, which holds the soup twice.
    megabytes: 30,
  },
  {
    limit: "Checkpoint: a 4096² soup, resumed",
    before: ["run", ...soup("4096"), "-g", "10", "--checkpoint", "soup.run", "--json"],
    under: ["run", ...soup("4096"), "-g", "20", "--checkpoint", "soup.run", "--json"],
    megabytes: 30,
  },
  {
    limit: "Checkpoint: 256 MB",
    over: glider("-g", "4", "--checkpoint", () => padded("{}", 256 * MEGABYTE + 1)),
    refusal: /256 MB/,
  },
  {
    limit: "Checkpoint: a search, resumed",
    before: ["search", "--seed", "a", "-n", "5000", "--threads", "1", "--checkpoint", "search.json"],
    under: ["search", "-n", "5100", "--threads", "1", "--checkpoint", "search.json", "--json"],
    answers: { under: /"soups":"5100"/ },
  },
  ...[
    ["a folder of 10,000", "9999.rle", () => folderOf(10_000)],
    ["a zip of 10,000", "#9999.rle", () => zipOf(folderOf(10_000))],
    ["a text of 10,000", "#10000", () => `${rle("3o")}\n`.repeat(10_000)],
  ].map(([name, last, content]) => ({
    limit: `Many patterns: ${name}`,
    under: ["run", content, "--all", "-g", "4", "--threads", "1", "--json"],
    answers: { under: new RegExp(`${last}".*"generation":"4"`) },
    // A millisecond for each pattern.
    seconds: 10,
  })),
];
