/** The viewport, and the ways that it moves by itself: fitting a pattern and following it. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Bounds, makeBounds, uniteBounds } from "../../core/bounds.ts";
import { FollowingCamera } from "../../editor/camera.ts";
import { GRID_SCALE } from "../../render/board.ts";
import { fitUncovered, type Insets, isInView, NO_INSETS, shareOf } from "../../render/framing.ts";
import { fitView, gridOf, makeViewport, type Viewport, zoom } from "../../render/viewport.ts";
import { firstCell } from "../../rules/topology.ts";
import { hasShapes, loadShapes } from "../canvas/shapes.ts";
import type { View } from "../storage/view.ts";
import { report } from "./notices.ts";
import { coarsePointer } from "./preferences.ts";
import { openings, rule, status, topology } from "./session.ts";

/** Cells of this many pixels are easy to hit, and leave a pattern room to move. */
export const EASY_SCALE = 24;

const FINGER_SCALE = 32;

const LARGEST_BOARD_SCALE = 40;

/** A board of up to this many cells each way is fitted whole, however small the screen. */
const SMALL_BOARD = 64n;

export const view = signal(makeViewport(innerWidth, innerHeight));
export const following = signal(false);

/** What the controls cover. Undefined until the board has been laid out. */
let insets: Insets | undefined;

/** What decides the view when the board changes size: a fit that is made again, or the view as the user left it. */
let basis: { refit: (view: Viewport) => Viewport; isOfBoard?: boolean } | { held: Viewport } | undefined;

const camera = new FollowingCamera({
  refit: (now, bounds) => fitView(now, bounds, { margin: 0.15, maxScale: now.scale }),
  glides: true,
});

function hold(next: Viewport): void {
  basis = insets && { held: next };
  view.value = next;
}

/** Moves the view as the user asks, which ends fitting and following. */
export function moveView(move: (view: Viewport) => Viewport): void {
  following.value = false;
  camera.yieldToUser();
  hold(move(view.value));
}

/** Keeps the view where it is, as it must be once the user works in it. A board that was fitted whole stays so. */
export function holdView(): void {
  if (!(basis && "refit" in basis && basis.isOfBoard)) hold(view.value);
}

/** Whether the view is as fitting left it. */
export const isFitted = (): boolean => basis !== undefined && "refit" in basis;

export function resizeView(width: number, height: number, covered: Insets): void {
  insets = covered;
  const resized = { ...view.value, width, height };
  if (!basis) hold(resized);
  else view.value = "refit" in basis ? basis.refit(resized) : resizeHeld(basis.held, resized);
}

/** A view that shrinks, as when a panel opens, goes on showing the whole board or pattern if it did before. */
function resizeHeld(held: Viewport, { width, height, hexagonal, triangles }: Viewport): Viewport {
  const resized = { ...held, width, height, hexagonal, triangles };
  if (width >= held.width && height >= held.height) return resized;
  const shown = [boardBounds(), status.value.bounds].find((bounds) => bounds && isInView(held, bounds));
  return shown && !isInView(resized, shown, insets) ? fitted(resized, shown, held.scale) : resized;
}

/**
 * For when a control grows past the room that the layout keeps for it. The board, the pattern or the selection, if it
 * was wholly in view, moves clear. It does not move back by itself, as it might do so under the user's finger.
 */
export function uncover(covered: Partial<Insets>): void {
  const now = view.peek();
  const wider = { ...(insets ?? NO_INSETS), ...covered };
  const { bounds, floating, selection } = status.peek();
  const piece = floating ?? selection;
  const shown = [boardBounds(), bounds && piece ? uniteBounds(bounds, piece) : bounds, piece].find(
    (each) => each && isInView(now, each),
  );
  if (shown && !isInView(now, shown, { ...NO_INSETS, ...covered }))
    view.value = fitUncovered(now, shown, wider, now.scale);
}

/** Undoes `uncover`, unless the user has worked in the view since. */
export function moveBack(): void {
  if (insets) resizeView(view.peek().width, view.peek().height, insets);
}

export function zoomTo(scale: number): void {
  moveView((now) => zoom(now, scale / now.scale));
}

function fitted(
  now: Viewport,
  bounds: Bounds | null,
  maxScale = coarsePointer.value ? FINGER_SCALE : EASY_SCALE,
): Viewport {
  return fitUncovered(now, bounds ?? makeBounds(0, 0, 1, 1), insets ?? NO_INSETS, maxScale);
}

function fitBy(refit: (view: Viewport) => Viewport, isOfBoard = false): void {
  basis = { refit, isOfBoard };
  view.value = refit(view.value);
}

export function fitBounds(bounds: Bounds | null): void {
  fitBy((now) => fitted(now, bounds));
}

function boardBounds(): Bounds | null {
  const { width, height } = topology.value;
  return width && height ? makeBounds(firstCell(width), firstCell(height), width, height) : null;
}

/** Shows the whole board if it is small enough to draw on, and otherwise the whole pattern. */
export function fitPattern(): void {
  const { bounds } = status.value;
  const board = boardBounds();
  const isSmall = board !== null && board.width <= SMALL_BOARD && board.height <= SMALL_BOARD;
  fitBy((now) => {
    const whole = board && fitted(now, board, LARGEST_BOARD_SCALE);
    return whole && (isSmall || whole.scale >= GRID_SCALE) ? whole : fitted(now, bounds);
  }, isSmall);
}

export const shareOfView = (bounds: Bounds): number => shareOf(view.value, bounds);

export function restoreView({ centreX, centreY, scale }: View): void {
  moveView((now) => ({ ...now, centreX, centreY, scale }));
}

const boardSize = computed(() => `${topology.value.width}×${topology.value.height}`);

/** Ties the view to the session. */
export function trackPattern(): void {
  effect(() => {
    const grid = gridOf({ rule: rule.value, topology: topology.value });
    view.value = { ...view.peek(), ...grid };
    // A copy of the view has it drawn again.
    const redraw = () => {
      view.value = { ...view.peek() };
    };
    if (hasShapes(rule.value)) loadShapes(rule.value).then(redraw, report);
  });
  effect(() => {
    void openings.value;
    void boardSize.value;
    untracked(fitPattern);
  });
  effect(() => {
    const next = camera.follow(view.peek(), status.value, following.value);
    if (next) hold(next);
  });
}
