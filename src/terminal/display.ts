/** The loop that draws: wait for a change and for the terminal, fetch a scene, paint everything, send what differs. */
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Status } from "../editor/status.ts";
import type { Tone } from "../render/palette.ts";
import { layOut, paintStatus, paintTitle } from "./bars.ts";
import { paintBoard, type Shot } from "./board.ts";
import { dotsOf } from "./camera.ts";
import { hintsFor, lineOfJump, offersOf } from "./footer.ts";
import { HoverLookup } from "./hover-lookup.ts";
import { say } from "./locale.ts";
import type { PlayOptions } from "./options.ts";
import type { PlayerWithTools } from "./player-with-tools.ts";
import { Canvas } from "./screen/canvas.ts";
import { type Screen, screenSize } from "./screen/screen.ts";
import { TerminalTheme } from "./screen/theme.ts";
import { wrap } from "./screen/width.ts";

/** A frame waits this long for its scene. After that it shows the last one, so that keys still answer. */
const SCENE_MS = 40;

export class Display {
  private readonly player: PlayerWithTools;
  private readonly screen: Screen;
  private readonly hoverLookup: HoverLookup;
  private theme: TerminalTheme;
  private shot: Shot | undefined;
  private fetching: Promise<void> | undefined;
  private isStale = true;
  private wake = () => {};

  constructor(player: PlayerWithTools, screen: Screen, { ascii = false }: PlayOptions) {
    this.player = player;
    this.screen = screen;
    this.hoverLookup = new HoverLookup(player);
    // Node's count follows NO_COLOR and FORCE_COLOR.
    this.theme = new TerminalTheme(process.stdout.getColorDepth(), "dark", ascii);
  }

  redraw(): void {
    this.isStale = true;
    this.wake();
  }

  setBrightness(brightness: Tone): void {
    this.theme = new TerminalTheme(process.stdout.getColorDepth(), brightness, this.theme.ascii);
    this.redraw();
  }

  /** Draws for as long as the process lives, and tells of each status that it shows. */
  async run(onShown: (status: Status) => void): Promise<never> {
    for (;;) {
      if (!this.isStale) {
        await new Promise<void>((wake) => {
          this.wake = wake;
        });
      }
      await this.screen.ready();
      this.isStale = false;
      this.player.updateCamera();
      this.fetching ??= this.fetchScene();
      await Promise.race([this.fetching, sleep(SCENE_MS, undefined, { ref: false })]);
      // A scene that comes late is a change of its own.
      this.fetching?.then(() => this.redraw());
      this.screen.show(this.paint());
      if (this.shot) onShown(this.shot.scene.status);
    }
  }

  private async fetchScene(): Promise<void> {
    const { view, box } = this.player.camera;
    const scene = await this.player.editor.ask({ type: "scene", viewport: dotsOf(view) });
    this.shot = { scene, view, box };
    this.fetching = undefined;
  }

  private paint(): Canvas {
    const { tools, camera, dialog, notice, footer, path } = this.player;
    const canvas = new Canvas(...screenSize(), this.theme);
    const rows = layOut(canvas.width, canvas.height);
    const status = this.shot?.scene.status ?? this.player.status;
    const { pointed } = tools;
    // Naming costs the engine time, so a mouse that merely rests on a playing board names nothing.
    const finding = this.hoverLookup.findingAt(tools.cursor || !status.playing ? pointed : undefined);

    if (this.shot) paintBoard(canvas, this.shot, tools.cursor);
    paintTitle(canvas, rows.title, {
      status,
      fileName: path && basename(path),
      scale: camera.view.scale,
      following: camera.following,
      pointed,
      finding,
    });
    paintStatus(canvas, rows.status, status);
    footer.hide();
    if (notice) {
      // What is too long for the footer rises over the board.
      const lines = wrap(say(notice.text), Math.max(1, canvas.width - 2)).slice(0, rows.board.height);
      const top =
        lines.length === 1 && rows.footer >= 0 ? rows.footer : Math.max(0, rows.status - lines.length);
      canvas.fill({ left: 0, top, width: canvas.width, height: lines.length });
      for (const [offset, line] of lines.entries()) canvas.line(1, top + offset, [[line, notice.role]]);
    } else if (status.jump) canvas.line(1, rows.footer, lineOfJump(status.jump));
    else if (!dialog) footer.paint(canvas, rows.footer, [...offersOf(status), ...hintsFor(status, tools)]);
    dialog?.paint(canvas);
    return canvas;
  }
}
