// Workers need built JavaScript, so these tests use the built library.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const library = new URL("../../dist/lib/", import.meta.url);

/** To hunt for a race, set this to some thousands. */
const ROUNDS = Number(process.env.LIFEGAME_ROUNDS ?? 6);

function inNode(body) {
  const program = `
    import { makeBounds, parseRule, randomPattern, sameCells, Universe } from "${library}node/index.js";
    const soup = (rule) => randomPattern(makeBounds(-801, -700, 1603, 1400), { seed: "threads" }, parseRule(rule));
    ${body}`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }),
  );
}

test.each([
  ["grid", "B3/S23:K1603,1400*+1"],
  ["grid", "B017/S1:T1603,1400"],
  ["tiles", "B34/S34"],
  ["tiles", "345/2/4:T1603,1400"],
  ["tiles", "R10,C0,M1,S110..190,B95..150,NC:T1603,1400"],
])("%s gives the same cells for %s on any number of threads, and lets Node exit", (engine, rule) => {
  const outcomes = inNode(`
    const { ThreadTeam } = await import("${library}engines/threads.js");
    const run = ThreadTeam.prototype.run;
    let helped = 0;
    ThreadTeam.prototype.run = function (chunks, threads) {
      if (run.call(this, chunks, threads) > 0) helped++;
    };
    const outcomes = [];
    for (const threads of [2, 3]) {
      const [many, one] = [threads, 1].map((threads) => new Universe(soup("${rule}"), { engine: "${engine}", threads }));
      for (helped = 0; helped < 20 && many.generation < 20000n; ) await many.run(51);
      await one.run(many.generation);
      outcomes.push({ helped: helped >= 20, same: sameCells(one.toPattern(), many.toPattern()) });
    }
    console.log(JSON.stringify(outcomes));`);
  expect(outcomes).toEqual(Array(2).fill({ helped: true, same: true }));
});

test("thousands of universes that are never disposed of are collected", () => {
  const population = inNode(`
    let population = 0n;
    for (let count = 0; count < 4000; count++) {
      const universe = new Universe();
      universe.setCells([[0, 0], [1, 0], [2, 0]]);
      universe.advance(1);
      population += universe.population;
    }
    console.log(Number(population));`);
  expect(population).toBe(12_000);
});

test("two threads that stitch the same row at once both get it right", () => {
  const outcome = inNode(`
    const { BANDS, BAND_BYTES, gridProgram, STITCH_BYTES } = await import("${library}engines/grid/program.js");
    const { ThreadTeam } = await import("${library}engines/threads.js");
    const { Kernel } = await import("${library}kernel/kernel.js");
    const { compile, instantiate, makeMemory } = await import("${library}wasm/module.js");
    const module = compile(Kernel.of(parseRule("B3/S23").rule).program("grid", gridProgram, true));
    const memory = makeMemory(2 ** 16, true);
    const [words, bytes] = [new Int32Array(memory.buffer), new Uint8Array(memory.buffer)];

    // Two bands with no rows to sweep share their stitches, each of which copies one bit to a byte of its own.
    const [count, stitches, from, to] = [1000, 1024, 512, 20_000];
    for (let n = 0; n < count; n++) words.set([8 * from, 8 * (to + n), 1], (stitches + n * STITCH_BYTES) / 4);
    for (const band of [0, 1]) words.set([0, 0, stitches, stitches + count * STITCH_BYTES], (BANDS + band * BAND_BYTES) / 4);

    const { work } = instantiate(module, memory);
    let [taken, helped, wrong] = [0, 0, 0];
    const team = new ThreadTeam(module, memory, { work: (chunk) => (taken++, work(chunk)) });
    for (let round = 0; helped < 20_000 && round < 200_000; round++) {
      [bytes[from], taken] = [round & 1, 0];
      team.run(2, 2);
      if (taken < 2) helped++;
      if (bytes.subarray(to, to + count).includes(1 - bytes[from])) wrong++;
    }
    console.log(JSON.stringify({ helped: helped > 0, wrong }));`);
  expect(outcome).toEqual({ helped: true, wrong: 0 });
});

test.each([
  ["a soup", 'randomPattern(makeBounds(0, 0, 150, 150), { seed: "seed " + round })', 1500],
  [
    "four states",
    'randomPattern(makeBounds(0, 0, 60, 60), { seed: "seed " + round }, parseRule("345/2/4"))',
    150,
  ],
  [
    "two phases",
    'randomPattern(makeBounds(0, 0, 90, 90), { seed: "seed " + round }, parseRule("B0124/S0123"))',
    90,
  ],
  ["streams", "fromCells([...opposedStreams(round % 4, 1200), [9, 9], [9, 10], [10, 9], [10, 10]])", 2100],
])(
  "HashLife on more threads than cores is right on %s, under a tiny cap and cancelled at random",
  (_, pattern, most) => {
    const outcome = inNode(`
    const { fromCells } = await import("${library}node/index.js");
    const { ThreadCount } = await import("${library}engines/hashlife/thread-count.js");
    const { ThreadTeam } = await import("${library}engines/threads.js");
    const { opposedStreams } = await import("${new URL("../support/streams.js", import.meta.url)}");
    let seed = 1;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    // The count changes at random, in place of following the clock.
    ThreadCount.prototype.record = function (_, most) {
      if (this.current === 1 || random(40) === 0) this.current = 1 + random(most);
    };
    const run = ThreadTeam.prototype.run;
    let helped = 0;
    ThreadTeam.prototype.run = function (chunks, threads) {
      const byHelpers = run.call(this, chunks, threads);
      helped += Math.sign(byHelpers);
      return byHelpers;
    };
    const wrong = [];
    for (let round = 0; round < ${ROUNDS} || (helped < 30 && round < 500); round++) {
      const pattern = ${pattern};
      const memory = [2, 4, 64][round % 3];
      const many = new Universe(pattern, { engine: "hashlife", threads: 5, memory });
      const one = new Universe(pattern, { engine: "tiles", threads: 1 });
      for (let leg = 0; leg < 3; leg++) {
        const stop = new AbortController();
        let pauses = leg === 1 ? random(6) : -1;
        const onProgress = () => pauses-- === 0 && stop.abort("stopped");
        await many.run(${most} - random(${most} / 2), { signal: stop.signal, onProgress }).catch((reason) => {
          if (reason !== "stopped") throw reason;
        });
        one.advance(many.generation - one.generation);
        if (!sameCells(one.toPattern(), many.toPattern()) || many.memoryUsed > memory * 2 ** 20) wrong.push(round);
      }
    }
    console.log(JSON.stringify({ helped: helped >= 30, wrong }));`);
    expect(outcome).toEqual({ helped: true, wrong: [] });
  },
);

test("a helper that fails makes the run throw, and never leaves it waiting", () => {
  const outcome = inNode(`
    const { ThreadTeam } = await import("${library}engines/threads.js");
    const { op } = await import("${library}wasm/code.js");
    const { compile, func, makeMemory } = await import("${library}wasm/module.js");
    const write = () => [func("work", { parameters: ["chunk"] }, () => op("unreachable"))];
    const module = compile({ name: "trap", shared: true, write });
    // Only the helper runs the module.
    const team = new ThreadTeam(module, makeMemory(2 ** 16, true), { work() {} });
    process.removeAllListeners("warning");
    try {
      for (;;) team.run(1000, 2);
    } catch ({ message }) {
      console.log(JSON.stringify(message));
    }`);
  expect(outcome).toBe("A helper thread failed.");
});
