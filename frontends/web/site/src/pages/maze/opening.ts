// Opens a maze file for walking or watching. The solver's worker reads it, as it may be a photo.

import type { OpenedMaze } from "$generated/maze";
import { Solver } from "$src/engine/solver";
import { address, go } from "$src/shell/address.svelte";
import { report, tell } from "$src/shell/notices.svelte";
import { keepFile, keptFile } from "$src/storage/keptFiles";

/** Reads `file`, and goes to its maze on the tab that is open. */
export async function openMaze(file: File): Promise<void> {
  const here = address();
  const solver = new Solver(file);
  const slow = setTimeout(() => tell(`Reading ${file.name}…`), 700);
  try {
    const view = await solver.call("solve", {});
    if (address() !== here) return;

    if (view.doubt) {
      // The solver's page has the controls that settle it, and a way back here.
      go("solve", { file: await keepFile(file) });
    } else if (!view.hasRoute && here.tab === "") {
      throw new Error(view.message.text);
    } else {
      const maze = new File([await solver.call("mazeToWalk")], file.name);
      go(here.tab ? `maze/${here.tab}` : "maze", { file: await keepFile(maze) });
      if (view.report) tell(view.report);
    }
  } catch (error) {
    report(`${file.name}: ${(error as Error).message}`);
  } finally {
    clearTimeout(slow);
    solver.end();
  }
}

export async function openedMaze(key: string): Promise<OpenedMaze> {
  const file = await keptFile(key);
  return { name: file.name, text: await file.text() };
}
