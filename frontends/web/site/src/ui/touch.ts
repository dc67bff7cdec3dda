import { on } from "svelte/events";

import type { Direction } from "$generated/engine";

/** The direction that is nearest to a move of `across` and `down`. */
export function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

/**
 * Chrome takes a quick drag for a fling, even where nothing can scroll, and then spends the next tap
 * on stopping it. This keeps the drag from the browser whenever `isDragging` says so.
 */
export function preventFling(element: HTMLElement, isDragging: () => boolean): () => void {
  const prevent = (event: TouchEvent): void => {
    if (event.cancelable && isDragging()) event.preventDefault();
  };
  return on(element, "touchmove", prevent, { passive: false });
}
