// Going from the menu to a game, and back.

import { type Options, PacmanSession } from "$generated/pacman";
import { go, link } from "$src/shell/address.svelte";
import { bytesOf } from "$src/storage/transfer";

/** Hours of play make a file of well under one MiB. Checking a huge file would hold up the page. */
const MAX_FILE_MIB = 4;

interface Departure {
  /** A session that the address alone cannot start. */
  session?: PacmanSession;
}

let departure: Departure | undefined;

export function leaveMenu(options: Options, session?: PacmanSession): void {
  departure = { session };
  go("pacman", options);
}

/** A game that is not over goes on, unless it is only to be watched. */
export async function openFile(file: File, isToWatch = false): Promise<void> {
  const session = PacmanSession.openFile(file.name, await bytesOf(file, MAX_FILE_MIB), isToWatch);
  leaveMenu({ file: file.name }, session);
}

/** A game's screen calls this once, to learn what the menu has handed it and how to go back. */
export function arrive(): Departure & { goToMenu: () => void } {
  const taken = departure;
  departure = undefined;
  // Either way, the browser's Back button then does not start the game again.
  const goToMenu = (): void => (taken ? history.back() : location.replace(link("pacman")));
  return { ...taken, goToMenu };
}
