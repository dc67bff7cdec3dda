// Keeps the player's place in a round or in the tree, and keeps up with other tabs.

import { onDestroy } from "svelte";
import { on } from "svelte/events";

import { address, link } from "$src/shell/address.svelte";
import { remember, resume } from "$src/storage/session";

export interface Progress {
  /** What the engine needs to get back to the same place. */
  place: string;
  /** What the player has typed, and not yet sent. */
  draft: string;
}

/** Returns the progress that was kept for this address, and keeps `now` when the page goes. */
export function keepProgress(now: () => Progress): Progress | undefined {
  // A bare address is offered the page's latest game, which may have been played with another file.
  const at = link("animals", address().options);
  const kept = resume<(Progress & { at: string }) | undefined>(JSON.parse, () => undefined);
  remember(() => JSON.stringify({ at, ...now() }));
  return kept?.at === at ? kept : undefined;
}

/** Calls `changed` whenever another tab has written a tree or a table. */
export function onOtherTabsLesson(changed: () => void): void {
  onDestroy(on(window, "storage", ({ key }) => key?.includes("animals") && changed()));
}
