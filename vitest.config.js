import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const TYPESCRIPT_HOOK = new URL("test/support/typescript.js", import.meta.url);
const REGISTER_HOOK = `import { register } from "node:module"; register(${JSON.stringify(TYPESCRIPT_HOOK)});`;

/** These start displays and browsers of their own, or wait until a second core has helped, so each runs alone. */
const ALONE = ["test/browsers/*.test.js", "test/engines/threads.test.js", "test/web/giants.test.js"];

/** These need a build, a browser or another program. */
const NEED_MORE = [
  "test/{cli,docs,embed,golly,package,storage,terminal,web}/*.test.js",
  "test/*/{command,commands}.test.js",
  "test/library/scripts.test.js",
  "test/node/server.test.js",
  "test/search/{panel,redis}.test.js",
];

/** These search widely or run large patterns, and take many seconds each. */
const THOROUGH = [
  "test/analysis/{census,geometry,measures,published,regions}.test.js",
  "test/catalogue/{catalogue,recorded}.test.js",
  "test/construction/{collide,find,place}.test.js",
  "test/editor/{families,interleaving,model}.test.js",
  "test/engines/{lookup,streams}.test.js",
  "test/formats/{corpus,limits,properties}.test.js",
  "test/rules/expected.test.js",
  "test/search/fast-path.test.js",
  "test/solve/brute-force.test.js",
];

const LONG = [...NEED_MORE, ...THOROUGH];

const project = (settings) => ({
  test: {
    setupFiles: ["test/support/seed.js"],
    // `npm run test:quick` runs many files in one process, so no spy may outlast its test.
    restoreMocks: true,
    unstubGlobals: true,
    // Node loads src/ itself. Vite would put a getter before every imported name, which slows hot loops.
    server: { deps: { external: [/\/src\/.*\.ts$/] } },
    execArgv: ["--enable-source-maps", `--import=data:text/javascript,${encodeURIComponent(REGISTER_HOOK)}`],
    // These only catch hangs: no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    ...settings,
  },
});

export default defineConfig({
  test: {
    projects: [
      project({ name: "quick", include: ["test/**/*.test.js"], exclude: [...LONG, ...ALONE] }),
      project({ name: "long", include: LONG, exclude: ALONE }),
      project({ name: "alone", include: ALONE, fileParallelism: false, sequence: { groupOrder: 1 } }),
    ],
    maxWorkers: availableParallelism(),
    // Vite does not see what the files in src/ import, so in watch mode any change there runs the tests again.
    forceRerunTriggers: ["**/src/**"],
  },
});
