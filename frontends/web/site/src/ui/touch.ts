import { on } from "svelte/events";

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
