import { CommanderError } from "commander";
import { LifeError, MissingRuleError, UsageError } from "../core/errors.ts";
import type { Text } from "../core/language.ts";
import { whereRulesGo } from "../node/messages.ts";
import { say } from "../terminal/locale.ts";
import { PROGRAM, USAGE_MISTAKES } from "./messages/program.ts";
import { note } from "./output.ts";

const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** The exit code after each signal that asks a program to stop, as a shell would report it. */
const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export type StopSignal = keyof typeof SIGNAL_EXITS;

/** Ctrl+C, or another request to stop. It is the reason of the AbortSignal that `interruptible` gives. */
export class Interrupt extends LifeError {
  override readonly name = "Interrupt";
  readonly signal: StopSignal;

  constructor(signal: StopSignal, text: Text = PROGRAM.interrupted) {
    super(text);
    this.signal = signal;
  }
}

/** Commander has only English messages, so ours are made from its error code and the words that it quotes. */
function usageText({ code, message: unmasked }: CommanderError): Text {
  // A mistyped option may quote the address of a Redis server, password and all.
  const message = unmasked.replace(/\/\/.*@/, "//***@");
  const quoted = [...message.matchAll(/'([^']*)'/g)].map((match) => match[1]);
  const suggestion = /\(Did you mean (?:one of )?(.*)\?\)/.exec(message)?.[1];
  const mistake = USAGE_MISTAKES[code]?.(quoted[0], quoted[1]) ?? message.replace(/^error: /, "");
  return PROGRAM.misused(say(mistake), suggestion);
}

/** An error's message, with the advice that only the command line can give. */
export const explain = (error: LifeError): Text =>
  error instanceof MissingRuleError ? whereRulesGo(error.text) : error.text;

/** Says what went wrong, in one message, and returns the exit code. Only a bug gets a stack trace. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.success;
    if (error.code !== "commander.help") note(usageText(error), "lifegame: ");
    return EXIT.usage;
  }
  if (error instanceof LifeError) {
    note(explain(error), "lifegame: ");
    if (error instanceof Interrupt) return SIGNAL_EXITS[error.signal];
    return error instanceof UsageError ? EXIT.usage : EXIT.failure;
  }
  const { syscall, message, stack } = error as NodeJS.ErrnoException;
  // The system's refusal, such as having too many files open, is not a bug of ours.
  note(syscall ? message : PROGRAM.bug(stack ?? String(error)), "lifegame: ");
  return EXIT.failure;
}
