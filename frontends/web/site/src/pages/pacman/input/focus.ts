// Lets the arrow keys and a gamepad work a menu, by moving the browser's own focus.

import type { Direction } from "$generated/pacman";

const CONTROLS = "a[href], button:enabled, input";

/** The controls of whatever is in front: a dialog, a sheet over the game, or else the page. */
function controls(): HTMLElement[] {
  const front = ["dialog[open]", "[data-sheet]", "main"]
    .map((selector) => document.querySelector(selector))
    .find((element) => element !== null);
  const all = front?.querySelectorAll<HTMLElement>(CONTROLS) ?? [];
  return [...all].filter((control) => control.offsetParent !== null);
}

/** Moves to the next control, or for up and left to the one before. */
export function moveFocus(way: Direction): void {
  const all = controls();
  const place = all.findIndex((control) => control === document.activeElement);
  const step = way === "up" || way === "left" ? -1 : 1;
  const next = place < 0 ? all[0] : all.at((place + step) % all.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

/** Presses the control that has the focus, or else the first one. */
export function pressFocused(): void {
  const all = controls();
  const control = all.find((control) => control === document.activeElement) ?? all[0];
  if (control instanceof HTMLInputElement) {
    control.form?.requestSubmit();
  } else {
    control?.click();
  }
}

/** Closes the dialog that is open, and says whether there was one. */
export function closeDialog(): boolean {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  dialog?.close();
  return dialog !== null;
}
