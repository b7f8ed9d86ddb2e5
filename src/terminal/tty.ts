/** Borrowing the user's terminal, and giving it back as it was however the process ends. */
import { openSync } from "node:fs";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { ReadStream } from "node:tty";

/** Why playing ended: by the user's choice, or by a signal. Ctrl+C counts as SIGINT. */
export type ExitCause = "quit" | "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Long enough for the signal that stops the process to arrive. The timer then fires only after `fg`. */
const STOPPING_MS = 50;

/** As a shell reports it. */
export function exitCodeOf(cause: ExitCause): number {
  return cause === "quit" ? 0 : 128 + constants.signals[cause];
}

export interface TtyOptions {
  /** The escape codes that set the terminal's modes, and those that undo them. */
  readonly enter: string;
  readonly leave: string;
  /** Gets one character for each byte, as not all that a terminal sends is UTF-8. */
  onInput(bytes: string): void;
  onSignal(cause: ExitCause): void;
  /** The process is being asked to stop, from outside. */
  onSuspend(): void;
}

/** The keyboard is stdin or, if that carried the pattern, the process's own terminal. It may have none. */
function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    return undefined;
  }
}

/** The terminal in raw mode, from construction until `release`. */
export class Tty {
  private readonly options: TtyOptions;
  private readonly keyboard = openKeyboard();
  private held = false;

  constructor(options: TtyOptions) {
    this.options = options;
    const hangUp = () => options.onSignal("SIGHUP");
    this.keyboard?.setEncoding("latin1").on("data", options.onInput).on("end", hangUp).on("error", hangUp);
    for (const signal of SIGNALS) process.on(signal, options.onSignal);
    process.on("exit", this.giveBack);
    // This runs before Node prints the error, which would otherwise vanish with the alternate screen.
    process.on("uncaughtExceptionMonitor", this.giveBack);
    this.take();
  }

  release(): void {
    this.giveBack();
    this.keyboard?.destroy();
    for (const signal of SIGNALS) process.off(signal, this.options.onSignal);
    process.off("exit", this.giveBack);
    process.off("uncaughtExceptionMonitor", this.giveBack);
  }

  /** What Ctrl+Z does when the terminal is not raw: stops the whole job. Resolves once it is back in front. */
  async suspend(): Promise<void> {
    if (process.platform === "win32" || !this.held) return;
    this.giveBack();
    process.kill(0, "SIGTSTP");
    await sleep(STOPPING_MS);
    if (!this.keyboard?.destroyed) this.take();
  }

  private take(): void {
    this.keyboard?.setRawMode(true);
    process.stdout.write(this.options.enter);
    process.on("SIGTSTP", this.options.onSuspend);
    this.held = true;
  }

  private readonly giveBack = (): void => {
    if (!this.held) return;
    this.held = false;
    process.off("SIGTSTP", this.options.onSuspend);
    process.stdout.write(this.options.leave);
    if (!this.keyboard?.destroyed) this.keyboard?.setRawMode(false);
  };
}
