// Steering by dragging. The finger can stay down, and trace one turn after another.

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

import type { Direction } from "$generated/pacman";
import { directionOf, preventFling } from "$src/ui/touch";

/** How far a finger must move, in CSS pixels. */
const MIN_DISTANCE = 14;
/** A move that is nearly diagonal is ignored, since it could undo a turn that is still waiting. */
const MIN_SLOPE = 1.4;

interface Stroke {
  pointer: number;
  x: number;
  y: number;
  way?: Direction;
}

export function swipes(onswipe: (way: Direction) => void): Attachment<HTMLElement> {
  return (element) => {
    let stroke: Stroke | undefined;

    function start({ target, pointerId, clientX, clientY }: PointerEvent): void {
      const isOnControl =
        target instanceof Element && target.closest("button, input, [data-pad], [data-sheet]");
      if (!isOnControl) stroke = { pointer: pointerId, x: clientX, y: clientY };
    }

    function move({ pointerId, clientX, clientY }: PointerEvent): void {
      if (stroke?.pointer !== pointerId) return;
      const [across, down] = [clientX - stroke.x, clientY - stroke.y];
      const longer = Math.max(Math.abs(across), Math.abs(down));
      const shorter = Math.min(Math.abs(across), Math.abs(down));
      const isClear = longer >= MIN_SLOPE * shorter || longer >= 3 * MIN_DISTANCE;
      if (longer < MIN_DISTANCE || !isClear) return;

      const way = directionOf(across, down);
      if (way !== stroke.way) onswipe(way);
      stroke = { pointer: pointerId, x: clientX, y: clientY, way };
    }

    function end({ pointerId }: PointerEvent): void {
      if (stroke?.pointer === pointerId) stroke = undefined;
    }

    const listeners = [
      on(element, "pointerdown", start),
      on(window, "pointermove", move),
      on(window, "pointerup", end),
      on(window, "pointercancel", end),
      preventFling(element, () => stroke?.way !== undefined),
    ];
    return () => listeners.forEach((stop) => stop());
  };
}
