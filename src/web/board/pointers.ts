/** Turns mouse, pen and finger events into gestures, pinches and zooms. */
import { type Point, pan, zoom } from "../../render/viewport.ts";
import { holdAt, noteMouseMove, returnToRest } from "../state/floating.ts";
import { pointAt, pointed, sameCell } from "../state/tools.ts";
import { moveView } from "../state/view.ts";
import { hideCursor } from "./cursor.ts";
import { beginGesture, cellUnder, type Gesture } from "./gestures.ts";

/** Pixels of wheel movement that double the scale. A trackpad's pinch comes as much smaller steps with Ctrl. */
const WHEEL_DOUBLING = 240;
const PINCH_DOUBLING = 70;
const PIXELS_PER_LINE = 32;

const pressed = new Map<number, Point>();
let gesture: Gesture | undefined;

export const isPressed = (): boolean => pressed.size > 0;

const pointOfEvent = (event: MouseEvent): Point => {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
};

/** Returns whether there was a gesture to cancel. */
export function cancelGesture(): boolean {
  const cancelled = gesture;
  gesture = undefined;
  cancelled?.cancel();
  return cancelled !== undefined;
}

function onPointerDown(event: PointerEvent): void {
  const at = pointOfEvent(event);
  const board = event.currentTarget as HTMLElement;
  board.setPointerCapture(event.pointerId);
  // A finger's drag leaves the focus where it was, and Enter would press that button again.
  board.focus();
  pressed.set(event.pointerId, at);
  hideCursor();
  cancelGesture();
  if (pressed.size > 1) return;
  pointAt(cellUnder(at));
  gesture = beginGesture(at, event);
}

function onPointerMove(event: PointerEvent): void {
  const to = pointOfEvent(event);
  const from = pressed.get(event.pointerId);
  if (!from) {
    noteMouseMove(event.timeStamp);
    hover(to);
    return;
  }
  pressed.set(event.pointerId, to);
  const other = [...pressed.values()].find((point) => point !== to);
  if (other) pinch(from, to, other);
  else gesture?.move(to);
  if (gesture && event.pointerType === "mouse") pointAt(cellUnder(to));
}

function hover(at: Point): void {
  const cell = cellUnder(at);
  if (sameCell(cell, pointed.value)) return;
  pointAt(cell);
  void holdAt(cell);
}

/** One finger has moved while another stayed: what was under each stays under it. */
function pinch(from: Point, to: Point, other: Point): void {
  const reach = ({ x, y }: Point) => Math.max(1, Math.hypot(x - other.x, y - other.y));
  const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
  moveView((now) =>
    zoom(pan(now, (to.x - from.x) / 2, (to.y - from.y) / 2), reach(to) / reach(from), middle),
  );
}

function onPointerUp(event: PointerEvent): void {
  pressed.delete(event.pointerId);
  gesture?.end();
  gesture = undefined;
}

function onPointerCancel(event: PointerEvent): void {
  pressed.delete(event.pointerId);
  cancelGesture();
}

function onPointerLeave(event: PointerEvent): void {
  if (event.pointerType !== "mouse") return;
  pointAt(undefined);
  returnToRest(event.timeStamp);
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
  const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)));
  const at = pointOfEvent(event);
  moveView((now) => zoom(now, 2 ** doublings, at));
}

export const POINTER_HANDLERS = {
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onPointerCancel,
  onPointerLeave,
  onWheel,
  // Chromium takes a quick stroke for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
  onTouchMove: (event: Event) => event.preventDefault(),
  // The right button pans, and a long press is part of a stroke.
  onContextMenu: (event: Event) => event.preventDefault(),
};
