import { expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { eventually, openPlayer, openTerminal } from "./tmux.js";

const GLIDER = ".O. ..O OOO";

describeWith(["tmux"], "playing in the terminal", () => {
  test("lifegame alone opens the player on the alternate screen, and q gives the terminal back", async () => {
    const terminal = await openTerminal();
    terminal.run("lifegame");
    await terminal.shows(/Gosper glider gun[\s\S]*Gen 0 {2}Pop 36.*B3\/S23/);
    expect(terminal.modes).toMatchObject({ alternate_on: "1", cursor_flag: "0", mouse_sgr_flag: "1" });
    terminal.press("q");
    await terminal.exits(0);
    expect(terminal.screen).not.toContain("Gosper");
  });

  test("it steps, goes back, resets, plays and changes speed, and none of that is an unsaved edit", async () => {
    const terminal = await openPlayer("glider");
    await terminal.showsCells(GLIDER);
    terminal.press("Space", "Space", "Space", "b", "b");
    await terminal.shows("Gen 1 ");
    await terminal.showsCells("O.O .OO .O.");
    terminal.press("r");
    await terminal.shows("Gen 0 ");
    terminal.press("+", "+", "+", "-", "Enter");
    await terminal.shows(/30 gen\/s[\s\S]*► Gen \d\d/);
    terminal.press("Enter");
    await terminal.shows("‖ Gen");
    terminal.press("q");
    await terminal.exits(0);
  });

  test("it replays an edit when stepping past it, and D drops the later edits", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("Space", "Space", "a", "DC", "k", "b");
    await terminal.shows(/1 edit ahead, at generation 2[\s\S]*D Drop later edits/);
    terminal.press("Space");
    await terminal.shows(/Replayed your edit at generation 2[\s\S]*Gen 2 {2}Pop 0/);
    terminal.press("b", "D", "Space");
    await terminal.shows("Gen 2  Pop 5");
  });

  test("it goes to a generation, refuses one that is no number, and says that the pattern has settled", async () => {
    const terminal = await openPlayer("r-pentomino", { width: 100 });
    terminal.enter("gsoon");
    await terminal.shows(/Go to generation[\s\S]*"soon"/);
    terminal.enter("1,103");
    await terminal.shows(/Gen 1,103 {2}Pop 116 .*▇.*Settled into period 2 at generation 1,103/);
    terminal.enter("g10^12");
    await terminal.shows("Gen 1,000,000,000,000  Pop 116");
  });

  test("identifying a selection says that it is not the whole pattern", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("I");
    await terminal.shows("c/4 diagonal");
    expect(terminal.screen).not.toContain("the selection alone");
    terminal.press("x", "a", "I");
    await terminal.shows("the selection alone");
  });

  test("cells are two columns, half blocks, braille and then density as it zooms out", async () => {
    const terminal = await openPlayer("pond");
    const board = () => terminal.rows.slice(1, -2).join("").replaceAll(" ", "");
    await terminal.showsCells(".OO. O..O O..O .OO.");
    terminal.press("]");
    await eventually(board).toBe("█".repeat(8 * 8));
    terminal.press("[", "[");
    await eventually(board).toMatch(/^(▄▀▀▄▀▄▄▀|▄▄██▀▀)$/);
    terminal.press("[");
    await eventually(board).toMatch(/^[\u2801-\u28ff]{2,6}$/);
    const dots = [...board()].map((glyph) => (glyph.charCodeAt(0) - 0x2800).toString(2)).join("");
    expect(dots.replaceAll("0", "")).toHaveLength(8);
    terminal.type("[".repeat(20));
    await terminal.shows("1:2^22");
    expect(board()).toMatch(/^[▀▄█]{1,4}$/);
    terminal.press("f");
    await terminal.showsCells(".OO. O..O O..O .OO.");
  });

  test("the arrows and the right button pan, the wheel zooms, and following keeps a glider in view", async () => {
    const terminal = await openPlayer("glider");
    const [column, row] = terminal.find("██████");
    terminal.press("Right", "Down");
    await eventually(() => terminal.find("██████")).toEqual([column - 4, row - 2]);
    terminal.drag([10, 10], [20, 15], 2);
    await eventually(() => terminal.find("██████")).toEqual([column + 6, row + 3]);
    terminal.enter("g1000");
    await terminal.shows("Gen 1,000");
    await terminal.showsCells(GLIDER);
    terminal.press(...Array(20).fill("Right"));
    await eventually(() => terminal.cells).toBe("");
    terminal.press("t");
    await terminal.showsCells(GLIDER);
    terminal.enter("g10^30");
    await terminal.shows("Gen 1.0000e30");
    await terminal.showsCells(GLIDER);
    terminal.mouse(65, [40, 10]);
    await terminal.shows("1:2 ");
  });

  test("the hints at the bottom can be clicked", async () => {
    const terminal = await openPlayer("glider");
    terminal.drag(terminal.find("Space step"));
    await terminal.shows("Gen 1 ");
  });

  test("keys answer during a jump that would never end, and Enter stops it", async () => {
    const terminal = await openPlayer("--random --seed a --size 1000x1000 --rule B34/S34");
    terminal.enter("g10^15");
    await terminal.shows("going to 1,000,000,000,000,000");
    terminal.press("?");
    await terminal.shows("Play or pause");
    terminal.press("x", "Enter");
    await terminal.shows("‖ Gen");
    expect(terminal.screen).not.toContain("going to");
  });

  test("--frames plays so many generations and ends", async () => {
    const terminal = await openTerminal();
    terminal.run("lifegame play glider --frames 5 --interval 20");
    await terminal.exits(0);
  });

  test("--frames also ends if every cell dies first", async () => {
    const terminal = await openTerminal();
    terminal.run("lifegame play '2o!' --frames 1000000");
    await terminal.exits(0);
  });

  test("a rule whose spelling is too long for the status bar is shown by its name", async () => {
    const terminal = await openPlayer("--size 20x20 --rule Critters");
    await terminal.shows(/Pop 0 .*Critters:T20,20/);
  });

  test("a pattern may come down a pipe, and keys still arrive", async () => {
    const terminal = await openTerminal({ files: { "x.rle": "x = 3, y = 1\n3o!" } });
    terminal.run("cat x.rle | lifegame play -");
    await terminal.showsCells("OOO");
    terminal.press("Space");
    await terminal.showsCells("O O O");
    terminal.press("q");
    await terminal.exits(0);
  });
});
