// <life-game> is one classic script: unlike a module, that loads from another origin with no CORS headers.
import { defineConfig } from "vite";

const DESCRIPTION = /description: \{\s*en: ".*",\s*ja: ".*",?\s*\}/g;

/** Leaves out the catalogue's descriptions, which a player never shows, and HashLife's shortcut for vast glider streams. */
const leaveOut = {
  name: "leave-out",
  enforce: "pre",
  transform(code, id) {
    if (id.endsWith("/streams.on-demand.ts")) return "export default () => undefined;";
    return id.includes("/src/catalogue/")
      ? code.replace(DESCRIPTION, 'description: { en: "", ja: "" }')
      : null;
  },
};

/** One script holds every module anyway, and a dynamic import would wrap each in a function that hides its unused code. */
const importStatically = {
  name: "import-statically",
  enforce: "pre",
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id)) return null;
    const imports = [];
    const body = code.replace(/(?<!typeof )import\(("[^"]+")\)/g, (_, path) => {
      const name = `imported${imports.length}`;
      imports.push(`import * as ${name} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return [body, ...imports].join("\n");
  },
};

export default defineConfig({
  logLevel: "warn",
  plugins: [leaveOut, importStatically],
  publicDir: false,
  build: {
    outDir: "dist/web",
    emptyOutDir: false,
    lib: {
      entry: "src/web/embed/main.ts",
      formats: ["iife"],
      name: "lifegame",
      fileName: () => "life-game.js",
    },
    rolldownOptions: {
      // No module is imported for its side effects, so one whose exports are unused can go.
      treeshake: { moduleSideEffects: false },
      // A classic script is read in the encoding of the page around it, unless it starts with a byte order mark.
      output: { postBanner: "\ufeff" },
    },
  },
});
