// Turns a drag across the maze into steps.

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

import type { Direction, Point } from "$generated/robots";
import { directionOf, preventFling } from "$src/ui/touch";

/** How far a finger must move for one step. */
const STEP_PIXELS = 22;

export function dragSteps(onstep: (way: Direction) => void): Attachment<HTMLElement> {
  return (element) => {
    let from: Point | null = null;

    function move({ clientX: x, clientY: y }: PointerEvent): void {
      if (!from) return;
      const [across, down] = [x - from.x, y - from.y];
      if (Math.max(Math.abs(across), Math.abs(down)) < STEP_PIXELS) return;

      from = { x, y };
      onstep(directionOf(across, down));
    }

    const listeners = [
      on(element, "pointerdown", (event) => {
        from = { x: event.clientX, y: event.clientY };
        element.setPointerCapture(event.pointerId);
      }),
      on(element, "pointermove", move),
      on(element, "lostpointercapture", () => (from = null)),
      preventFling(element, () => true),
    ];
    return () => listeners.forEach((stop) => stop());
  };
}
