import { moveBack, uncover } from "../state/view.ts";
import { isPressed } from "./pointers.ts";

/** In pixels. It allows for the 6 by which a control is still sliding in when it is measured. */
const GAP = 10;

/** A ref for a control that lies across the top or the bottom of the board. As it appears or grows, the cells move clear. */
export function keepClearOf(control: Element | null | undefined): () => void {
  const sizes = new ResizeObserver(([{ target }]) => {
    moveCellsFrom(target);
    // Cells that have become tiny bring up the scale's readout, which lifts a phone's captions.
    requestAnimationFrame(() => moveCellsFrom(target));
  });
  if (control) sizes.observe(control);
  return () => sizes.disconnect();
}

/** The same for a message among the captions. The user did not ask for it, so the cells move back when it goes. */
export function keepClearOfMessage(message: Element | null): (() => void) | undefined {
  const captions = message?.closest(".captions");
  if (!captions) return undefined;
  const stop = keepClearOf(captions);
  return () => {
    stop();
    if (!isPressed()) moveBack();
  };
}

function moveCellsFrom(control: Element): void {
  const board = document.querySelector(".board")?.getBoundingClientRect();
  const box = control.getBoundingClientRect();
  // A stroke that is under way would jump with the view.
  if (!board || isPressed()) return;
  const middle = board.x + board.width / 2;
  if (box.left > middle || box.right < middle || box.top >= board.bottom) return;
  const [top, bottom] = [box.bottom - board.top + GAP, board.bottom - box.top + GAP];
  uncover(top < bottom ? { top } : { bottom });
}
