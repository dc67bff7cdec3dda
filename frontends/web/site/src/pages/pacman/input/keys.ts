// A swipe, the pad on the screen and a gamepad all stand for keys, so cheat codes work with each.

import type { Direction, KeyPress } from "$generated/pacman";

export const ARROWS: Record<Direction, string> = {
  up: "ArrowUp",
  left: "ArrowLeft",
  down: "ArrowDown",
  right: "ArrowRight",
};

export const DIRECTIONS = Object.keys(ARROWS) as Direction[];

export function keyPress(key: string): KeyPress {
  return { key, hasCtrl: false, hasShift: false };
}

export function directionOfKey({ key }: KeyPress): Direction | undefined {
  return DIRECTIONS.find((way) => ARROWS[way] === key);
}
