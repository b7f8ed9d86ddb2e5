// A real terminal for the built program: a private tmux server with one pane, which runs a shell.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { CLI, environment, scratchFolder } from "../support/cli.js";

const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Waits until a function's value passes a matcher: `await eventually(read).toBe(1)`. */
export const eventually = (read) => expect.poll(read);

class Terminal {
  constructor({ width = 80, height = 24, files, env = {} }) {
    this.folder = scratchFolder(files);
    this.socket = join(scratchFolder(), "socket");
    const lifegame = `() { ${quote(process.execPath)} ${quote(CLI)} "$@"; }`;
    const variables = {
      PS1: "$ ",
      HISTFILE: "/dev/null",
      TERM: "xterm-256color",
      "BASH_FUNC_lifegame%%": lifegame,
      ...env,
    };
    const unset = ["CI", "NO_COLOR", "FORCE_COLOR", "COLORTERM"].flatMap((name) => ["-u", name]);
    const shell = [
      "env",
      ...unset,
      ...Object.entries(variables).map((pair) => pair.join("=")),
      "bash",
      "--norc",
    ];
    this.tmux(
      "new-session",
      "-d",
      "-x",
      width,
      "-y",
      height,
      "-c",
      this.folder,
      ...shell,
      ";",
      "set",
      "set-clipboard",
      "on",
    );
    onTestFinished(() => void this.tmux("kill-server"));
  }

  tmux(...args) {
    const options = ["-u", "-f", "/dev/null", "-S", this.socket];
    return execFileSync("tmux", [...options, ...args.map(String)], { encoding: "utf8", env: environment() });
  }

  /** Presses keys, by tmux's names for them. */
  press(...keys) {
    this.tmux("send-keys", "--", ...keys);
  }

  type(text) {
    this.tmux("send-keys", "-l", "--", text);
  }

  /** Types a line and presses Enter. */
  enter(line) {
    this.type(`${line}\r`);
  }

  /** Escape would be read as Alt if a key followed at once, so this waits until the screen shows its effect. */
  async escape(gone) {
    this.press("Escape");
    await this.loses(gone);
  }

  /** Reports a mouse event as a terminal does. The codes of the left and right buttons are 0 and 2; a drag adds 32. */
  mouse(code, [column, row], isRelease = false) {
    this.type(`\x1b[<${code};${column + 1};${row + 1}${isRelease ? "m" : "M"}`);
  }

  drag(from, to = from, code = 0) {
    this.mouse(code, from);
    if (to !== from) this.mouse(code + 32, to);
    this.mouse(code, to, true);
  }

  paste(text, { bracketed = true } = {}) {
    this.tmux("set-buffer", "--", text, ";", "paste-buffer", ...(bracketed ? ["-p"] : []));
  }

  resize(width, height) {
    this.tmux("resize-window", "-x", width, "-y", height);
  }

  get screen() {
    return this.tmux("capture-pane", "-p");
  }

  /** The screen with the escape codes of its colours. */
  get styledScreen() {
    return this.tmux("capture-pane", "-p", "-e");
  }

  get rows() {
    return this.screen.split("\n").slice(0, -1);
  }

  /** The live cells of a board at two columns a cell, as a picture such as ".O. ..O OOO". */
  get cells() {
    const live = this.rows
      .slice(1, -2)
      .flatMap((row, y) => [...row.matchAll(/██/g)].map(({ index }) => [index, y]));
    const [xs, ys] = [0, 1].map((axis) => live.map((cell) => cell[axis]));
    const span = (values, step) =>
      Array.from(
        { length: (Math.max(...values) - Math.min(...values)) / step + 1 },
        (_, n) => Math.min(...values) + n * step,
      );
    const isLive = (x, y) => live.some((cell) => cell[0] === x && cell[1] === y);
    return live.length === 0
      ? ""
      : span(ys, 1)
          .map((y) =>
            span(xs, 2)
              .map((x) => (isLive(x, y) ? "O" : "."))
              .join(""),
          )
          .join(" ");
  }

  /** The column and row at which a text first stands. */
  find(text) {
    const { rows } = this;
    const row = rows.findIndex((line) => line.includes(text));
    return [rows[row]?.indexOf(text), row];
  }

  variable(name) {
    return this.tmux("display-message", "-p", `#{${name}}`).trim();
  }

  shows(text) {
    return eventually(() => this.screen).toMatch(text);
  }

  loses(text) {
    return eventually(() => this.screen).not.toMatch(text);
  }

  showsCells(picture) {
    return eventually(() => this.cells).toBe(picture);
  }

  /** Runs a command line, and has the shell then say its exit code and whether the tty's settings are as before. */
  run(commandLine) {
    this.enter(`clear; was=$(stty -g); ${commandLine}; echo "exit $? $([ $was = $(stty -g) ] && echo sane)"`);
  }

  /** Waits for that exit, with every mode of the terminal as it was. */
  async exits(code) {
    await this.shows(`exit ${code} sane`);
    expect(this.modes).toEqual(NORMAL_MODES);
  }

  get modes() {
    return Object.fromEntries(Object.keys(NORMAL_MODES).map((name) => [name, this.variable(name)]));
  }
}

export const NORMAL_MODES = {
  alternate_on: "0",
  cursor_flag: "1",
  wrap_flag: "1",
  mouse_any_flag: "0",
  mouse_sgr_flag: "0",
};

/** A terminal at a shell's prompt, in a folder that holds `files`. It is closed when the test ends. */
export async function openTerminal(options = {}) {
  const terminal = new Terminal(options);
  await terminal.shows("$");
  return terminal;
}

/** A terminal in which the full-screen player has drawn its first frame. */
export async function openPlayer(args, options) {
  const terminal = await openTerminal(options);
  terminal.run(`lifegame play ${args}`);
  await terminal.shows(/(Gen|世代) \d/);
  return terminal;
}
