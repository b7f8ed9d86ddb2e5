// A Vite plugin for the command line. It assembles the store's WebAssembly, and the engines' for Conway's rule, into
// files that src/wasm/assembled.ts then lists. The assembler itself is loaded only when another rule needs it.

import { gridProgram } from "../src/engines/grid/program.ts";
import { hashLifeProgram } from "../src/engines/hashlife/leaves.ts";
import { streamsProgram } from "../src/engines/hashlife/streams/program.ts";
import { tilesProgram } from "../src/engines/tiles/program.ts";
import { Kernel } from "../src/kernel/kernel.ts";
import { LIFE } from "../src/rules/life.ts";
import { STORE_PROGRAM } from "../src/tree/store.ts";
import { assemble, sharedForm } from "../src/wasm/module.ts";

const LAZY_ASSEMBLER = "\0lazy-assembler";

function programsForLife() {
  const life = Kernel.of(LIFE);
  return [
    ...[
      STORE_PROGRAM,
      life.program("hashlife", hashLifeProgram),
      life.program("streams", streamsProgram),
    ].flatMap((each) => [each, sharedForm(each)]),
    ...[false, true].flatMap((shared) => [
      life.program("grid", gridProgram, shared),
      life.program("tiles", tilesProgram, shared),
    ]),
  ];
}

export const assembleAhead = {
  name: "assemble-ahead",
  enforce: "pre",
  config: () => ({ build: { ssrEmitAssets: true } }),
  buildStart() {
    this.emitFile({
      type: "chunk",
      id: "watr/compile",
      fileName: "assembler.js",
      preserveSignature: "strict",
    });
  },
  resolveId: (id, importer) => (id === "watr/compile" && importer ? LAZY_ASSEMBLER : null),
  load(id) {
    // The bundle is CommonJS, so `require` loads a file at once.
    if (id === LAZY_ASSEMBLER)
      return 'export default (syntax) => require(__dirname + "/assembler.js").default(syntax);';
    if (!id.endsWith("src/wasm/assembled.ts")) return null;
    const entries = programsForLife().map((program, index) => {
      const fileName = `program-${index}.wasm`;
      this.emitFile({ type: "asset", fileName, source: assemble(program) });
      return `${JSON.stringify(program.name)}: () => readFileSync(__dirname + "/${fileName}")`;
    });
    return `import { readFileSync } from "node:fs"; export const ASSEMBLED = { ${entries.join(", ")} };`;
  },
};
