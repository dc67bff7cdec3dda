// A gamepad sends no events for its buttons, so while one is connected it is read in every frame.

import { onMount } from "svelte";
import { on } from "svelte/events";

import type { Direction } from "$generated/pacman";
import { directionOf } from "$src/ui/touch";

import { closeDialog, moveFocus, pressFocused } from "./focus";
import { DIRECTIONS } from "./keys";

export type PadButton = Direction | "a" | "b" | "x" | "y" | "start";

/** The buttons by their numbers in the browser's standard layout. */
const BUTTONS: Record<number, PadButton> = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

/** A stick that is pushed less than this far is at rest. */
const MIN_PUSH = 0.5;

export function isDirection(button: PadButton): button is Direction {
  return DIRECTIONS.some((way) => way === button);
}

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // A browser may withhold gamepads from a site without HTTPS, or from a page in a frame.
    return [];
  }
}

function heldOn({ buttons, axes: [across = 0, down = 0] }: Gamepad): PadButton[] {
  const held = buttons.flatMap(({ pressed }, number) => (pressed && BUTTONS[number]) || []);
  return Math.hypot(across, down) < MIN_PUSH ? held : [...held, directionOf(across, down)];
}

/** Reports each new press, for as long as the calling component lives. */
export function watchGamepads(onpress: (button: PadButton) => void): void {
  onMount(() => {
    // The button that opened this screen may still be down.
    let held = new Set(gamepads().flatMap(heldOn));
    let frame = 0;

    function read(): void {
      const [connected, before] = [gamepads(), held];
      held = new Set(connected.flatMap(heldOn));
      cancelAnimationFrame(frame);
      if (connected.length > 0) frame = requestAnimationFrame(read);

      for (const button of held) {
        if (!before.has(button)) onpress(button);
      }
    }

    read();
    const stopListening = on(window, "gamepadconnected", read);
    return () => {
      stopListening();
      cancelAnimationFrame(frame);
    };
  });
}

/** Works the menu that is in front. B closes a dialog, or else calls `back`. */
export function workMenu(button: PadButton, back: () => void): void {
  if (isDirection(button)) {
    moveFocus(button);
  } else if (button === "a" || button === "start") {
    pressFocused();
  } else if (button === "b" && !closeDialog()) {
    back();
  }
}
