import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const TYPESCRIPT_HOOK = new URL("test/support/typescript.js", import.meta.url);
const REGISTER_HOOK = `import { register } from "node:module"; register(${JSON.stringify(TYPESCRIPT_HOOK)});`;

/** These start displays and browsers of their own, or wait until a second core has helped, so each runs alone. */
const ALONE = ["test/browsers/*.test.js", "test/engines/threads.test.js", "test/web/giants.test.js"];

const project = (settings) => ({
  test: {
    setupFiles: ["test/support/seed.js"],
    // Node loads src/ itself. Vite would put a getter before every imported name, which slows hot loops.
    server: { deps: { external: [/\/src\/.*\.ts$/] } },
    execArgv: ["--enable-source-maps", `--import=data:text/javascript,${encodeURIComponent(REGISTER_HOOK)}`],
    // These only catch hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    ...settings,
  },
});

export default defineConfig({
  test: {
    projects: [
      project({ name: "together", include: ["test/**/*.test.js"], exclude: ALONE }),
      project({ name: "alone", include: ALONE, fileParallelism: false, sequence: { groupOrder: 1 } }),
    ],
    maxWorkers: availableParallelism(),
    // Vite does not see what the files in src/ import, so in watch mode any change there runs the tests again.
    forceRerunTriggers: ["**/src/**"],
  },
});
