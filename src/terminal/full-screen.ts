/** Starts the full-screen player: its worker, its terminal and its frames. Puts the terminal back when it ends. */
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { EditorClient } from "../editor/client.ts";
import { nearestSpeed } from "../editor/speeds.ts";
import type { Status } from "../editor/status.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { layOut } from "./bars.ts";
import { handleInput } from "./controls.ts";
import { Display } from "./display.ts";
import { ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN } from "./escapes.ts";
import { type Input, InputDecoder, type TerminalReply } from "./input.ts";
import { quit } from "./menus/files.ts";
import type { PlayOptions } from "./options.ts";
import { PlayerWithTools } from "./player-with-tools.ts";
import { Screen, screenSize } from "./screen/screen.ts";
import { type ExitCause, Tty } from "./tty.ts";

/** An Escape that nothing follows for this long is the key itself. */
const ESCAPE_MS = 30;

/** In generations a second. `--interval` chooses no faster speed, as that would skip generations. */
const FASTEST_RATE = 60;

/** How many cells the first view shows. */
export function cellsInView(compact = false): { width: number; height: number } {
  const { board } = layOut(...screenSize());
  const [width, height] = [Math.max(2, board.width - 2), Math.max(1, board.height - 2)];
  return compact ? { width, height: 2 * height } : { width: width >> 1, height };
}

async function openEditor(
  worker: Worker,
  pattern: Pattern,
  { interval, frames }: PlayOptions,
): Promise<EditorClient> {
  const editor = await EditorClient.connect(nodeEndpoint(worker));
  await editor.send({ type: "open", source: { pattern }, fresh: true });
  if (interval !== undefined)
    await editor.send({ type: "set", speed: nearestSpeed(Math.min(FASTEST_RATE, 1000 / interval)) });
  if (interval !== undefined || frames !== undefined) await editor.send({ type: "play" });
  return editor;
}

/** Decodes what the terminal sends. */
function listen(dispatch: (event: Input | TerminalReply) => void): (text: string) => void {
  const decoder = new InputDecoder();
  let timer: NodeJS.Timeout | undefined;
  return (text) => {
    clearTimeout(timer);
    decoder.feed(text).forEach(dispatch);
    // Input that arrived while the thread was busy is read before an immediate runs, but after a timer.
    const flush = (mine: NodeJS.Timeout | undefined) => timer === mine && decoder.flush().forEach(dispatch);
    timer = decoder.isWaiting ? setTimeout(() => setImmediate(flush, timer), ESCAPE_MS) : undefined;
  };
}

export async function play(pattern: Pattern, options: PlayOptions): Promise<ExitCause> {
  const worker = new Worker(new URL("./session.worker.js", import.meta.url), { workerData: options.engine });
  const crashed = new Promise<never>((_, reject) => worker.on("error", reject));
  try {
    const editor = await Promise.race([crashed, openEditor(worker, pattern, options)]);
    return await occupyTerminal(editor, pattern.generation, options, crashed);
  } finally {
    await worker.terminate();
  }
}

async function occupyTerminal(
  editor: EditorClient,
  start: bigint,
  options: PlayOptions,
  crashed: Promise<never>,
): Promise<ExitCause> {
  const screen = new Screen();
  const player: PlayerWithTools = new PlayerWithTools(editor, options, {
    redraw: () => display.redraw(),
    suspend,
  });
  const display = new Display(player, screen, options);
  const repaint = () => {
    screen.forget();
    display.redraw();
  };
  const tty = new Tty({
    enter: ENTER_FULL_SCREEN,
    leave: LEAVE_FULL_SCREEN,
    onSignal: player.end,
    onSuspend: suspend,
    onInput: listen((event) => {
      if (event.type === "status") screen.answered();
      else if (event.type === "background") display.setBrightness(event.light ? "light" : "dark");
      else if (event.type === "key" && event.ctrl && event.key === "l") repaint();
      else player.inTurn(() => handleInput(player, event));
    }),
  });

  async function suspend(): Promise<void> {
    await screen.close();
    await tty.suspend();
    screen.open();
    display.redraw();
  }

  let lastGeneration = options.frames === undefined ? undefined : start + BigInt(options.frames - 1);
  function countFrames({ generation, hasDied }: Status): void {
    // Playing stops when every cell has died, so the last frame would never come.
    if (lastGeneration === undefined || (generation < lastGeneration && !hasDied)) return;
    lastGeneration = undefined;
    player.attempt(quit(player, "quit"));
  }

  screen.open();
  process.stdout.on("resize", repaint);
  try {
    return await Promise.race([player.ended, display.run(countFrames), crashed]);
  } finally {
    process.stdout.off("resize", repaint);
    await screen.close();
    tty.release();
  }
}
