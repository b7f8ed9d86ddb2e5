import { LifeError, UsageError } from "../../core/errors.ts";
import { chooseLanguage, type Language, type Text } from "../../core/language.ts";
import { StoryPlayer } from "../../editor/playing/story-player.ts";
import { type Annotations, readAnnotations } from "../../formats/script/annotations.ts";
import { movesView, plainStory, readStory } from "../../formats/script/story.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { hasAges } from "../../render/ages.ts";
import { paintLabels } from "../../render/label-canvas.ts";
import { fillIn, placeLabels } from "../../render/labels.ts";
import type { Palette } from "../../render/palette.ts";
import { agePalette, COLOURINGS, THEMES, themedPalette, toneOf } from "../../render/themes.ts";
import { pan, zoom, zoomStep } from "../../render/viewport.ts";
import { Painter } from "../canvas/painter.ts";
import { loadShapes } from "../canvas/shapes.ts";
import { problemOf } from "../problem.ts";
import { copyRle, openInApp } from "./exports.ts";
import { badLoop, badSpeed, CANNOT_RUN, COPIED, counters, UNNAMED } from "./messages.ts";
import { Panel, type PanelAction } from "./panel.ts";
import { EmbeddedPlayer, speedOf, USUAL_SPEED } from "./player.ts";
import { requestTurn } from "./sharing.ts";
import { patternOfElement, playsScript } from "./source.ts";
import { reducedMotion, stageOf } from "./stage.ts";

const SOURCE_ATTRIBUTES = ["src", "pattern", "rule", "script"];

/** The wheel's movement, in pixels, that doubles the scale. */
const WHEEL_PER_DOUBLING = 200;

/** How long a message about copying or opening stays. */
const NOTICE_MS = 4000;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** `<life-game>`: a player for one pattern. docs/embedding.md lists its attributes, methods and events. */
export class LifeGameElement extends HTMLElement {
  static readonly observedAttributes = [
    ...SOURCE_ATTRIBUTES,
    "speed",
    "theme",
    "colour",
    "grid",
    "lang",
    "loop",
    "app",
  ];

  readonly #panel = new Panel(this.attachShadow({ mode: "open" }), (action) => this.#act(action));
  readonly #context = this.#panel.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #painter = new Painter(this.#context);
  #player: EmbeddedPlayer | undefined;
  #story: StoryPlayer | undefined;
  /** The story's generations a second, unless `speed` is given. */
  #storyRate: number | undefined;
  #annotations: Annotations | undefined;
  #notice: Text | undefined;
  #palette: Palette | undefined;
  #error: Text | undefined;
  /** Counts requests to load, so that only the last one takes effect. */
  #loads = 0;
  #onScreen = false;
  #connection: AbortController | undefined;

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const visibility = new IntersectionObserver((changes) =>
      this.#setOnScreen(changes.at(-1)?.isIntersecting),
    );
    const size = new ResizeObserver(() => this.#refresh());
    const text = new MutationObserver(() => this.#load());
    visibility.observe(this);
    size.observe(this);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => {
      for (const observer of [visibility, size, text]) observer.disconnect();
    });
    darkScheme.addEventListener("change", () => this.#refresh(), { signal });
    this.#listenToPointer(signal);
    this.#refresh();
    void this.#load();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#setOnScreen(false);
  }

  attributeChangedCallback(name: string): void {
    if (!this.#connection) return;
    if (SOURCE_ATTRIBUTES.includes(name) || this.#error) void this.#load();
    else this.#refresh();
  }

  /** The generation that the pattern has reached, once it has loaded. */
  get generation(): bigint | undefined {
    return this.#player?.generation;
  }

  get playing(): boolean {
    return Boolean(this.#player?.playing || this.#story?.isPausing);
  }

  play(): void {
    this.#act("play");
  }

  pause(): void {
    this.#act("pause");
  }

  step(): void {
    this.#act("step");
  }

  reset(): void {
    this.#act("reset");
  }

  get #language(): Language {
    return chooseLanguage([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    // While the page is being parsed, the text between our tags may be only partly there.
    await new Promise((resolve) =>
      document.readyState === "loading"
        ? document.addEventListener("DOMContentLoaded", resolve)
        : resolve(null),
    );
    if (load !== this.#loads) return;
    try {
      const pattern = await patternOfElement(this, this.#language);
      await loadShapes(pattern.rule);
      if (load !== this.#loads) return;
      this.#player?.rest();
      this.#error = undefined;
      await this.#begin(pattern);
      if (load !== this.#loads) return;
      this.#refresh();
      if (!this.#error) this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (load === this.#loads) this.#fail(error);
    }
  }

  async #begin(pattern: Pattern): Promise<void> {
    const script = playsScript(this) ? pattern.comments : [];
    const story = readStory(script) ?? plainStory(pattern.generation);
    const player = new EmbeddedPlayer(pattern, this.#requestFrame, { isViewScripted: movesView(story) });
    const setRate = (rate: number) => {
      this.#storyRate = rate;
      this.#refresh();
    };
    const teller = new StoryPlayer(story, stageOf(player, { setRate, onChange: () => this.#refresh() }));
    [this.#player, this.#story, this.#storyRate] = [player, teller, undefined];
    this.#annotations = readAnnotations(script);
    // The opening view needs the player's size.
    this.#refresh();
    await teller.restart((story.autostart || this.hasAttribute("autoplay")) && !reducedMotion.matches);
  }

  #fail(error: unknown): void {
    if (!(error instanceof LifeError)) reportError(error);
    this.#player?.rest();
    [this.#player, this.#story] = [undefined, undefined];
    this.#error = error instanceof LifeError ? error.text : CANNOT_RUN;
    this.#refresh();
    this.dispatchEvent(new ErrorEvent("error", { error, message: this.#error[this.#language] }));
  }

  #act(action: PanelAction): void {
    const [player, story] = [this.#player, this.#story];
    if (!player || !story) return;
    const { length: sights } = story.story.sights;
    if (action === "pause" || action === "step") story.cancelPause();
    if (action === "copy" || action === "open") void this.#export(action, player.start);
    else if (action === "nextSight") story.showSight(((story.sight ?? -1) + 1) % sights);
    else if (action === "previousSight") story.showSight(((story.sight ?? 0) + sights - 1) % sights);
    else if (action === "reset") void story.restart(false).then(this.#requestFrame);
    else if (action === "zoomIn") player.move((view) => zoomStep(view, 1));
    else if (action === "zoomOut") player.move((view) => zoomStep(view, -1));
    else player[action]();
    this.#refresh();
  }

  async #export(action: "copy" | "open", pattern: Pattern): Promise<void> {
    try {
      if (action === "open") await openInApp(pattern, this.getAttribute("app") ?? "");
      else await copyRle(pattern).then(() => this.#notify(COPIED));
    } catch (error) {
      this.#notify(problemOf(error));
    }
  }

  #notify(text: Text | undefined): void {
    this.#notice = text;
    this.#requestFrame();
    if (text) setTimeout(() => this.#notice === text && this.#notify(undefined), NOTICE_MS);
  }

  #listenToPointer(signal: AbortSignal): void {
    const { canvas } = this.#panel;
    let last = { x: 0, y: 0 };
    const press = ({ pointerId, clientX, clientY }: PointerEvent) => {
      canvas.setPointerCapture(pointerId);
      last = { x: clientX, y: clientY };
    };
    const drag = ({ pointerId, isPrimary, clientX, clientY }: PointerEvent) => {
      if (!isPrimary || !canvas.hasPointerCapture(pointerId)) return;
      this.#player?.move((view) => pan(view, clientX - last.x, clientY - last.y));
      last = { x: clientX, y: clientY };
      this.#requestFrame();
    };
    // A bare wheel scrolls the page. With Ctrl, which is also how a touchpad's pinch arrives, it zooms.
    const wheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const factor = 2 ** (-event.deltaY / WHEEL_PER_DOUBLING);
      this.#player?.move((view) => zoom(view, factor, { x: event.offsetX, y: event.offsetY }));
      this.#requestFrame();
    };
    canvas.addEventListener("pointerdown", press, { signal });
    canvas.addEventListener("pointermove", drag, { signal });
    canvas.addEventListener("wheel", wheel, { signal, passive: false });
  }

  /** A player that is scrolled out of sight waits, and costs the page nothing. */
  #setOnScreen(onScreen = false): void {
    this.#onScreen = onScreen;
    if (onScreen) this.#refresh();
    else this.#player?.rest();
  }

  /** Brings everything in line with the attributes, the size and the player. */
  #refresh(): void {
    const [language, player, { canvas, body }] = [this.#language, this.#player, this.#panel];
    const asked = this.getAttribute("theme")?.toLowerCase();
    const theme = THEMES.find((name) => name === asked) ?? (darkScheme.matches ? "dark" : "light");
    body.dataset.theme = toneOf(theme);
    const hidden: PanelAction[] = this.#story?.story.sights.length ? [] : ["previousSight", "nextSight"];
    if (!this.hasAttribute("app")) hidden.push("open");
    this.#panel.update({ language, playing: this.playing, error: this.#error?.[language], hidden });
    canvas.ariaLabel = player?.start.name ?? UNNAMED[language];
    if (!player) return;
    const speed = this.getAttribute("speed") ?? `${this.#storyRate ?? USUAL_SPEED}`;
    const loop = this.getAttribute("loop") ?? "";
    if (!/^([1-9]\d{0,14})?$/.test(loop)) {
      this.#fail(new UsageError(badLoop(loop)));
      return;
    }
    if (!(Number(speed) > 0 && Number(speed) <= Number.MAX_SAFE_INTEGER)) {
      this.#fail(new UsageError(badSpeed(speed)));
      return;
    }
    void player.setSpeed(speedOf(Number(speed)));
    if (this.#onScreen) player.resume();
    player.resize(Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight));
    const { rule } = player.start;
    const colouring =
      COLOURINGS.find((name) => name === this.getAttribute("colour")?.toLowerCase()) ?? "state";
    player.showsAges = colouring !== "state" && hasAges(rule);
    this.#palette = player.showsAges ? agePalette(rule, theme, colouring) : themedPalette(rule, theme);
    this.#requestFrame();
  }

  readonly #requestFrame = (): void => requestTurn(this.#takeTurn);

  readonly #takeTurn = (): void => {
    const [player, story, palette] = [this.#player, this.#story, this.#palette];
    if (!player || !story || !palette || !this.#onScreen) return;
    try {
      if (player.busy) player.work();
      const loop = this.getAttribute("loop");
      story.loop = Number(loop) || (story.story.loop ?? (loop === null ? undefined : player.length));
      story.update();
      this.#draw(player, story, palette);
      if (player.busy || story.isMoving) this.#requestFrame();
    } catch (error) {
      this.#fail(error);
    }
  };

  #draw(player: EmbeddedPlayer, story: StoryPlayer, palette: Palette): void {
    const { view, frame, generation, population } = player.scene();
    const grid = this.getAttribute("grid") !== "off";
    this.#painter.board(view, palette, frame, {
      ratio: devicePixelRatio,
      grid,
      topology: player.start.topology,
    });
    const { background } = palette;
    const labels =
      this.#annotations && placeLabels(this.#annotations, view, { generation, population, background });
    paintLabels(this.#context, labels ?? [], background);
    const caption = fillIn(story.caption, Number(generation - player.start.generation), population);
    this.#panel.showCaption(this.#notice?.[this.#language] ?? caption);
    this.#panel.counters.textContent = counters(generation, population)[this.#language];
  }
}
