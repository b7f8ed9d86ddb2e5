import { uncover } from "../state/view.ts";
import { isPressed } from "./pointers.ts";

/** In pixels. It allows for the 6 by which a control is still sliding in when it is measured. */
const GAP = 10;

/** A ref for a control that lies across the top or the bottom of the board. As it appears or grows, the cells move clear. */
export function keepClearOf(control: Element | null | undefined): () => void {
  // A stroke that is under way would jump with the view.
  const sizes = new ResizeObserver(([{ target }]) => isPressed() || moveCellsFrom(target));
  if (control) sizes.observe(control);
  return () => sizes.disconnect();
}

function moveCellsFrom(control: Element): void {
  const board = document.querySelector(".board")?.getBoundingClientRect();
  const box = control.getBoundingClientRect();
  if (!board) return;
  const middle = board.x + board.width / 2;
  if (box.left > middle || box.right < middle || box.top >= board.bottom) return;
  const [top, bottom] = [box.bottom - board.top + GAP, board.bottom - box.top + GAP];
  uncover(top < bottom ? { top } : { bottom });
}
