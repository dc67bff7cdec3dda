// Copies text for the player.

import { tell } from "./notices.svelte";

/** Text that the browser would not copy, as on a host without HTTPS. The shell shows it. */
export const uncopied = $state({ text: "" });

/** Copies `text`, and tells the player so. `what` is a word such as "Link". */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(`${what} copied.`);
  } catch {
    uncopied.text = text;
  }
}
