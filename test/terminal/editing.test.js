import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { eventually, openPlayer, openTerminal } from "./tmux.js";

const EMPTY = "--rule B3/S23";
const GLIDER = ".O. ..O OOO";

describeWith(["tmux"], "editing in the terminal", () => {
  test("the mouse draws without gaps, erases from a live cell, and each stroke is one step of undo", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.drag([20, 10], [28, 10]);
    await terminal.showsCells("OOOOO");
    // The cell under column 20 takes columns 19 and 20.
    expect(terminal.find("██")).toEqual([19, 10]);
    terminal.drag([22, 10], [24, 10]);
    await terminal.showsCells("O..OO");
    terminal.press("z");
    await terminal.showsCells("OOOOO");
    terminal.press("z");
    await terminal.shows("Pop 0");
    terminal.press("Z", "Z");
    await terminal.showsCells("O..OO");
  });

  test("the name, author and comments are edited from the info sheet", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("i");
    await terminal.shows("Richard K. Guy");
    terminal.press("e");
    await terminal.shows("Name, author and comments");
    terminal.press(..."Mine", "Down", ..."Me", "Down", "C-u", ..."One", "Down", ..."Two", "Enter", "i");
    await terminal.shows(/About this pattern.*Name +Mine.*Author +Me .*One .*Two /s);
  });

  test("a paste with several patterns, or one that is ambiguous, asks which", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.paste("2o$2o!\n3o!");
    await terminal.shows(/Which one\?.*Pattern 1 +4 cells.*Pattern 2 +3 cells/s);
    terminal.press("Down", "Enter");
    await terminal.showsCells("OOO");
    terminal.paste("ABA\nAAB\nBBB");
    await terminal.shows("“B” is live");
    terminal.press("B", "Enter");
    await terminal.showsCells(GLIDER);
  });

  test("the keyboard cursor draws a glider, and the title names it", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.press(..."d Space Right Down Space Down Space Left Space Left Space".split(" "));
    await terminal.shows(/Glider +Spaceship, period 4/);
    await terminal.escape("[]");
    await terminal.showsCells(GLIDER);
  });

  test("a selection is rotated, flipped, copied, pasted and erased", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("a", ">");
    await terminal.showsCells("O.. O.O OO.");
    terminal.press("x");
    await terminal.showsCells("..O O.O .OO");
    terminal.press("y", "c", "v", "Right", "Right", "Right", "Right", "Enter");
    await terminal.showsCells(".OO..OO O.O.O.O ..O...O");
    expect(terminal.tmux("show-buffer")).toContain("b2o$obo$2bo!");
    terminal.press("a", "DC");
    await terminal.shows("Pop 0");
  });

  test("Shift and the arrows select, and random fill keeps to the selection", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.press(...Array(9).fill("S-Right"), ...Array(5).fill("S-Down"));
    await terminal.shows("10×6");
    terminal.press("%");
    await terminal.shows(/Pop [1-5]\d /);
    const rows = terminal.cells.split(" ");
    expect(rows.length).toBeLessThanOrEqual(6);
    expect(rows[0].length).toBeLessThanOrEqual(10);
  });

  test("the mouse selects with Ctrl held, and drags what is selected", async () => {
    const terminal = await openPlayer("blinker");
    const [column, row] = terminal.find("██████");
    terminal.drag([column, row - 1], [column + 1, row + 1], 16);
    await terminal.shows("1×3");
    terminal.drag([column, row], [column, row + 1]);
    await terminal.showsCells(".OO O..");
  });

  test.each([true, false])("pasted RLE is loaded, with its rule (in brackets: %s)", async (bracketed) => {
    const terminal = await openPlayer("glider");
    terminal.paste("#N quick wins\nx = 4, y = 1, rule = B36/S23\n4o!\n", { bracketed });
    await terminal.shows(/quick wins[\s\S]*B36\/S23/);
    await terminal.showsCells("OOOO");
  });

  test("pasted prose is refused, and pasted cells float over unsaved edits", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.paste("quit this, would you");
    await terminal.shows(/pattern/);
    terminal.drag([10, 5]);
    terminal.paste("3o!");
    await terminal.shows("Enter place");
    terminal.drag([40, 12]);
    await terminal.shows("Pop 4");
  });

  test("cells for another rule are placed or opened, as the user answers", async () => {
    const terminal = await openPlayer("--rule B36/S23");
    terminal.type("/block\t");
    await terminal.shows(/for Life, and the board runs HighLife/);
    terminal.press("p");
    await terminal.shows("Enter place");
    terminal.press("Enter");
    await terminal.shows(/Pop 4 .*B36\/S23/);
    terminal.paste("x = 3, y = 1, rule = B2/S\n3o!");
    await terminal.shows("Open it");
    terminal.press("o");
    await terminal.shows(/Pop 3 .*B2\/S$/m);
  });

  test("the state to draw is chosen by its name", async () => {
    const terminal = await openPlayer("--rule LifeHistory");
    terminal.enter("d0bound");
    await terminal.shows("Drawing state 6: Boundary.");
  });

  test("the catalogue is searched with a preview; Enter opens and Tab stamps", async () => {
    const terminal = await openPlayer(EMPTY);
    terminal.type("/lwss");
    await terminal.shows(/► lightweight spaceship[\s\S]*████████[\s\S]*1970/);
    terminal.press("Enter");
    await terminal.shows("Pop 9");
    terminal.type("/block\t");
    terminal.press("C-Right", "Enter");
    await terminal.shows("Pop 13");
  });

  test("the rule is changed by name or spelling, and a bad one is explained", async () => {
    const terminal = await openPlayer("glider");
    terminal.enter("uhigh");
    await terminal.shows(/Pop 5 .*B36\/S23/);
    terminal.enter("uB9/S23");
    await terminal.shows(/Rule[\s\S]*› B9\/S23[\s\S]*B9\/S23[\s\S]*► B9\/S23/);
    terminal.enter("B34/S2");
    await terminal.shows(/Pop 5 .*B34\/S2$/m);
  });

  test("the board is changed, and it asks before cropping", async () => {
    const terminal = await openPlayer("glider");
    terminal.type("U10x8");
    terminal.press("Down", "Enter");
    await terminal.shows(/╭─{20}╮[\s\S]*B3\/S23:P10,8/);
    terminal.enter("U2");
    await terminal.shows("Cells would be lost");
    terminal.press("n");
    await terminal.showsCells(GLIDER);
    terminal.enter("U2");
    await terminal.shows("Cells would be lost");
    terminal.press("y");
    await terminal.shows("B3/S23:T2,2");
  });

  test("the census counts the objects and finds one, which the mouse names and inspection explains", async () => {
    const terminal = await openPlayer("r-pentomino");
    terminal.enter("g1103");
    await terminal.shows("Gen 1,103");
    terminal.press("#");
    await terminal.shows(/8 +Block +xs4_33[\s\S]*6 +Glider +xq4_153/);
    terminal.enter("loaf");
    await terminal.shows("Loaf, 1 of 1");
    terminal.mouse(35, [40, 11]);
    await terminal.shows(/› Loaf +Still life/);
    terminal.press("e", "Space");
    await terminal.shows(/Cells +7[\s\S]*neighbours/);
  });

  test("it saves in the format of the ending, and asks before it overwrites", async () => {
    const terminal = await openPlayer("glider", { files: { "old.cells": "precious" } });
    const read = (name) => readFileSync(join(terminal.folder, name));
    terminal.enter("wnew.mc.gz");
    await terminal.shows("Saved new.mc.gz");
    expect(String(gunzipSync(read("new.mc.gz")))).toMatch(/^\[M2\]/);
    terminal.enter("wold.cells");
    await terminal.shows("old.cells already exists");
    terminal.press("n");
    await terminal.loses("already exists");
    expect(String(read("old.cells"))).toBe("precious");
    terminal.enter("wno/such/folder.rle");
    await terminal.shows("no such file or folder");
    terminal.enter("old.cells");
    await terminal.shows("already exists");
    terminal.press("y");
    await eventually(() => String(read("old.cells"))).toContain("..O\nOOO");
  });

  test("it opens a file from a folder, and keeps the board if the file is broken", async () => {
    const terminal = await openPlayer("glider", { files: { "broken.rle": "x = 1, y = 1\no?o!" } });
    mkdirSync(join(terminal.folder, "more"));
    writeFileSync(join(terminal.folder, "more", "row.lif"), "#Life 1.06\n0 0\n1 0\n2 0\n");
    terminal.enter("obro");
    await terminal.shows(/Line 2, column 2[\s\S]*Pop 5/);
    terminal.enter("mo");
    await terminal.shows("► row.lif");
    terminal.press("Enter");
    await terminal.showsCells("OOO");
    expect(terminal.rows[0]).toContain("row.lif");
  });

  test("it offers an RLE in place of an MCell file, and saves no pattern under a picture's name", async () => {
    const terminal = await openPlayer("old.mcl", { files: { "old.mcl": "#MCell 4.20\n#L AAA\n" } });
    terminal.press("w");
    await terminal.shows("› old.rle");
    terminal.enter(".png");
    await terminal.shows("is a picture");
    expect(readdirSync(terminal.folder)).toEqual(["old.mcl"]);
  });

  test("it does not save a gzip file that it would refuse to open", async () => {
    const terminal = await openPlayer("far.rle", { files: { "far.rle": "x = 0, y = 0\no6000$6000bo!" } });
    terminal.press("w", "C-u");
    terminal.enter("far.cells.gz");
    await terminal.shows("may unpack to");
    expect(readdirSync(terminal.folder)).toEqual(["far.rle"]);
  });

  test("standard input from the keyboard says how to end it", async () => {
    const terminal = await openTerminal();
    terminal.run("lifegame run - --to apgcode");
    await terminal.shows("Ctrl+D");
    terminal.enter("2o$2o!");
    terminal.press("C-d");
    await terminal.shows("xs4_33");
  });

  test("it asks before quitting with unsaved edits, and can save them first", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("x", "q");
    await terminal.shows("unsaved edits");
    terminal.press("n");
    await terminal.showsCells(".O. O.. OOO");
    terminal.press("q", "s", "Enter");
    await terminal.exits(0);
    expect(readFileSync(join(terminal.folder, "glider.rle"), "utf8")).toContain("bo$o$3o!");
  });

  test("it asks too if the unsaved edits are on a board that another pattern has replaced", async () => {
    const terminal = await openPlayer("glider");
    terminal.enter("x/block");
    terminal.press("q");
    await terminal.shows("An earlier board has unsaved edits");
    terminal.press("n", "z", "q", "s", "Enter");
    await terminal.exits(0);
    expect(readFileSync(join(terminal.folder, "glider.rle"), "utf8")).toContain("bo$o$3o!");
  });

  test("it still asks for that board after a later one has been brought back and saved", async () => {
    const terminal = await openPlayer("glider");
    terminal.enter("x/block");
    terminal.enter("C/pond");
    terminal.enter("zw");
    await terminal.shows("Saved pattern.rle");
    terminal.press("q");
    await terminal.shows("An earlier board has unsaved edits");
  });

  test("on a hexagonal board a click draws the cell under it, in every row", async () => {
    const terminal = await openPlayer("--rule B2/S34H");
    for (const [column, row] of [
      [30, 8],
      [31, 10],
      [30, 13],
      [31, 15],
    ]) {
      terminal.drag([column, row]);
      await eventually(() => terminal.rows[row][column]).toBe("█");
    }
  });

  test("Ctrl+C asks too, and a second one quits without saving", async () => {
    const terminal = await openPlayer("glider");
    terminal.press("x", "C-c");
    await terminal.shows("unsaved edits");
    terminal.press("C-c");
    await terminal.exits(130);
    expect(existsSync(join(terminal.folder, "glider.rle"))).toBe(false);
  });
});
