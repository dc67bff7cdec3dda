// Decides which key presses are meant for the game, and which for the page's own controls.

import type { KeyPress } from "$generated/engine";

const FIELDS = "input:not([type=checkbox]), select, textarea, [contenteditable]";
const BUTTONS = "a, button, summary, input[type=checkbox]";

/** The key as the engine takes it, or null if it is the browser's to deal with. */
export function gameKey(event: KeyboardEvent): KeyPress | null {
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;

  const isForPage =
    event.defaultPrevented ||
    event.key === "Tab" ||
    isIn(FIELDS) ||
    (isIn(BUTTONS) && ["Enter", " "].includes(event.key));
  // On some keyboards AltGr, which types a symbol, looks like Ctrl and Alt together.
  const isSymbol = event.getModifierState("AltGraph");
  if (isForPage || event.metaKey || (event.altKey && !isSymbol)) return null;

  return { key: event.key, hasCtrl: event.ctrlKey && !isSymbol, hasShift: event.shiftKey };
}
