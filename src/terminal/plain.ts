/** The classic console: a star for a live cell, and the age below. Off a terminal it is nothing but that text. */
import { type Bounds, makeBounds, max, min } from "../core/bounds.ts";
import { Player } from "../editor/playing/player.ts";
import { Universe } from "../engines/universe.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { firstCell, type Topology } from "../rules/topology.ts";
import { readRegion } from "../tree/read.ts";
import { ERASE_BELOW, HIDE_CURSOR, moveUp, SHOW_CURSOR } from "./escapes.ts";
import type { PlayOptions } from "./options.ts";
import { type ExitCause, Tty } from "./tty.ts";

const INTERVAL_MS = 200;

/** What is shown of the infinite plane when there is no terminal to measure, unless the pattern is larger. */
const PAGE = { width: 40, height: 20 };
const LARGEST_PAGE = 2048n;

const CTRL_C = "\x03";
const CTRL_Z = "\x1a";

const isInteractive = (): boolean =>
  process.stdout.isTTY && process.stdout.columns > 0 && process.env.TERM !== "dumb";

/** How many cells fit above the age, and the line that the cursor rests on. */
export function cellsInView(compact = false): { width: number; height: number } {
  if (!isInteractive()) return PAGE;
  const { columns, rows } = process.stdout;
  return { width: Math.max(1, compact ? columns : columns >> 1), height: Math.max(1, rows - 2) };
}

/** The whole board if there is room for it; otherwise a window on the middle of the first generation. */
function areaOf(topology: Topology, cells: Bounds, compact?: boolean): Bounds {
  const along = (side: number, start: bigint, length: bigint, inView: number): [bigint, bigint] => {
    const wanted = side ? BigInt(side) : max(BigInt(inView), length);
    const shown = min(wanted, isInteractive() ? BigInt(inView) : LARGEST_PAGE);
    const centred = start + (length - shown) / 2n;
    const first = BigInt(firstCell(side));
    return [side ? max(first, min(centred, first + wanted - shown)) : centred, shown];
  };
  const inView = cellsInView(compact);
  const [x, width] = along(topology.width, cells.x, cells.width, inView.width);
  const [y, height] = along(topology.height, cells.y, cells.height, inView.height);
  return { x, y, width, height };
}

function frameOf(universe: Universe, area: Bounds, age: number, compact?: boolean): string {
  const [dead, live] = compact ? [" ", "*"] : ["  ", "* "];
  const width = Number(area.width);
  let text = "";
  readRegion(universe.tree, area).forEach((state, index) => {
    text += state ? live : dead;
    if ((index + 1) % width === 0) text += "\n";
  });
  return `${text}Age: ${age}\n`;
}

/** Shows one generation after another until the frames are done or, on a terminal, a key is pressed. */
export async function play(pattern: Pattern, options: PlayOptions): Promise<ExitCause> {
  const { compact, interval = INTERVAL_MS, frames = Number.POSITIVE_INFINITY } = options;
  const universe = new Universe(pattern, options.engine);
  const cells = universe.bounds ?? makeBounds(0, 0, 0, 0);
  let end!: (cause: ExitCause) => void;
  let fail!: (error: unknown) => void;
  const ended = new Promise<ExitCause>((resolve, reject) => {
    [end, fail] = [resolve, reject];
  });
  let age = 0;
  /** The lines of the last frame, which the next one covers. */
  let drawn = 0;
  const suspend = () => {
    drawn = 0;
    void tty?.suspend();
  };
  const onInput = (key: string) => (key === CTRL_Z ? suspend() : end(key === CTRL_C ? "SIGINT" : "quit"));
  const tty = isInteractive()
    ? new Tty({ enter: HIDE_CURSOR, leave: SHOW_CURSOR, onInput, onSignal: end, onSuspend: suspend })
    : undefined;
  if (!tty) process.once("SIGINT", end);

  function showNext(): Promise<unknown> {
    const area = areaOf(pattern.topology, cells, compact);
    const frame = frameOf(universe, area, ++age, compact);
    const text = tty ? `${drawn ? moveUp(drawn) : ""}${frame}${ERASE_BELOW}` : frame;
    drawn = Number(area.height) + 1;
    return new Promise((resolve) => process.stdout.write(text, resolve));
  }
  const player = new Player(
    {
      advance: async (generations, signal) => {
        await universe.run(generations, { signal });
        await showNext();
      },
      isOver: () => age >= frames,
      onStop: (error) => (error ? fail(error) : end("quit")),
    },
    { pace: "steady", stepsPerSecond: 1000 / interval, stride: 1n },
  );
  try {
    player.play();
    await showNext();
    player.resume();
    return await ended;
  } finally {
    await player.halt();
    tty?.release();
  }
}
