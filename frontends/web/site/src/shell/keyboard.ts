// Decides which key presses are meant for the game, and which for the page's own controls.

import type { KeyPress } from "$generated/engine";

const FIELDS = "input:not([type=checkbox]), select, textarea, [contenteditable]";
const BUTTONS = "a, button, summary, input[type=checkbox]";

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function isInField(event: Event): boolean {
  return isIn(event, FIELDS);
}

/** The key as the engine takes it, or null if it is the browser's to deal with. */
export function gameKey(event: KeyboardEvent): KeyPress | null {
  const isForPage =
    event.defaultPrevented ||
    event.key === "Tab" ||
    isInField(event) ||
    (isIn(event, BUTTONS) && ["Enter", " "].includes(event.key));
  // On some keyboards AltGr, which types a symbol, looks like Ctrl and Alt together.
  const isSymbol = event.getModifierState("AltGraph");
  if (isForPage || (event.altKey && !isSymbol)) return null;

  const { key, shiftKey: hasShift } = event;
  // A Mac's Command key stands in for Ctrl to undo, redo and save. The rest are the browser's.
  if (event.metaKey) {
    const letter = hasShift ? key.toUpperCase() : key;
    return /^[zys]$/i.test(key) ? { key: letter, hasCtrl: true, hasShift } : null;
  }
  return { key, hasCtrl: event.ctrlKey && !isSymbol, hasShift };
}
