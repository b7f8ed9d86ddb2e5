// A module hook that lets Node itself import src/*.ts, by stripping the types. vitest.config.js registers it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "rolldown/utils";

export function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, readFileSync(path, "utf8"), {
    tsconfig: false,
    typescript: { onlyRemoveTypeImports: true },
    sourcemap: true,
  });
  if (errors.length > 0) throw new SyntaxError(errors[0].message);
  const inlineMap = Buffer.from(JSON.stringify({ ...map, sourcesContent: [] })).toString("base64");
  return {
    format: "module",
    source: `${code}\n//# sourceMappingURL=data:application/json;base64,${inlineMap}`,
    shortCircuit: true,
  };
}
