// Writes the licences of the packages in a bundle. Vite's own list leaves out workers and fonts, and has no text for a
// package with no licence file.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The folder of the package that a file belongs to, if it belongs to one. */
const packageOf = (path) => /^(?!\0)(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];

/** Where the packages that have no licence file keep its text. */
const ELSEWHERE = {
  imurmurhash: (read) => /^Copyright.*/ms.exec(read("README.md"))?.[0],
  omggif: (read) => /^(\/\/.*\n)+/.exec(read("omggif.js"))?.[0].replace(/^\/\/ ?/gm, ""),
};

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const credit = `By ${author?.name ?? author}. The package names its licence, and has no copy of the text.`;
  const text = file ? read(file) : (ELSEWHERE[name]?.(read) ?? credit);
  // The Mozilla Public License asks that users be told where the source is.
  const source = license.startsWith("MPL")
    ? `Its source, which is unchanged here, is in the npm package ${name}.\n\n`
    : "";
  return `## ${name} ${version} (${license})\n\n${source}${text.trim()}\n`;
}

/** Give `plugin` to a build and to its workers, then `write` the list. `unseen` names packages added outside Vite. */
export function collectLicenses(unseen = []) {
  const folders = new Set(unseen.map((name) => `node_modules/${name}`));
  return {
    plugin: {
      name: "collect-licenses",
      generateBundle(_options, bundle) {
        const sources = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
        for (const folder of sources.map(packageOf)) if (folder) folders.add(folder);
      },
    },
    write(path) {
      const notices = new Set([...folders].map(noticeOf).sort());
      writeFileSync(path, ["# Licences of the bundled packages\n", ...notices].join("\n"));
    },
  };
}
