// Whether the player can see the page.

import { onMount } from "svelte";

let dialogs = $state(0);
let isHidden = $state(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden = document.hidden));

/** Whether the tab is hidden, or a dialog is open. */
export function isCovered(): boolean {
  return isHidden || dialogs > 0;
}

/** Counts the page as covered for as long as the calling component lives. */
export function coverPage(): void {
  onMount(() => {
    dialogs += 1;
    // A clean-up sees state as it was before the change that caused it, so this waits.
    return () => queueMicrotask(() => (dialogs -= 1));
  });
}
