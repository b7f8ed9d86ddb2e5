// Runs every suite in bench/suites, or those named as arguments, and prints a Markdown table for each.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";

const HEADINGS = ["Case", "Ours", "Peer", "Ratio", "Target", "Peak memory"];

function cellsOf({ name, ours, peer, ratio, target, met, memory, skipped }) {
  if (skipped) return [name, `left out: ${skipped}`, "", "", "", ""];
  const verdict = target && (met === false ? `${target}: MISSED` : target);
  return [name, ours, peer, ratio && `${ratio.toPrecision(3)}×`, verdict, memory].map((cell) =>
    String(cell ?? ""),
  );
}

function printTable(rows) {
  const lines = [HEADINGS, ...[rows].flat().map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  for (const cells of lines)
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}

const named = process.argv.slice(2);
const all = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".js"));
const unknown = named.find((suite) => !all.includes(suite));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose among ${all.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const suite of named.length > 0 ? named : all) {
  const { title, onlyWhenNamed, default: run } = await import(`./suites/${suite}.js`);
  if (onlyWhenNamed && named.length === 0) continue;
  console.log(`\n## ${title}\n`);
  printTable(await run());
}
