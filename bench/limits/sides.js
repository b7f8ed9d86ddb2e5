// What the cases are made from: the two sides of a limit, and the texts of awkward patterns.

export const MEGABYTE = 2 ** 20;

/** The two sides of a limit from one command line, given the limit and one more. */
export const around = (most, argumentsFor) => ({ under: argumentsFor(most), over: argumentsFor(most + 1) });
export const reading = (most, contentFor) =>
  around(most, (count) => ["run", () => contentFor(count), "--json"]);

export const soup = (size) => ["--random", "--seed", "a", "--size", size];

export const lines = (count, lineAt) => Array.from({ length: count }, (_, index) => lineAt(index)).join("\n");
export const rle = (runs, rule = "B3/S23") => `x = 0, y = 0, rule = ${rule}\n${runs}!`;
export const padded = (text, length) => text.padEnd(length, `${" ".repeat(69)}\n`);

/** A macrocell in which each node has the one before in its first and last quarters. */
export const diagonal = (level) =>
  `[M2]\n**$**$\n${lines(level - 3, (index) => `${index + 4} ${index + 1} 0 0 ${index + 1}`)}`;

/** Copies of an object, a thousand to a row. `rows` are its runs, with the gap to its right, and `gap` is that below. */
export function copies(count, rows, gap) {
  const band = (across) => `${rows.map((row) => row.repeat(across)).join("$")}${gap + 1}$`;
  return rle(band(1000).repeat(count / 1000) + band(count % 1000));
}

export const blocks = (count) => copies(count, ["2o2b", "2o2b"], 2);

/** The runs of a ring of WireWorld that one electron goes round in an even period. */
export function wireRing(period) {
  const side = period / 2 - 1;
  return `.BA${side - 2}C$C${side}.C$.${side}C`;
}

/** A folder of so many small files. */
export const folderOf = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${index}.rle`, rle(`3o$${index + 3}$3o`)]),
  );

export const pentadecathlons = (count) => copies(count, ["2bo4bo12b", "2ob4ob2o10b", "2bo4bo12b"], 10);
