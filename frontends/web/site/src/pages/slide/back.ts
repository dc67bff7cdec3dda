import { go } from "$src/shell/address.svelte";

/** Whether this tab has shown a part of Slide before the present one. */
let hasComeFromSlide = false;

/** Opens another part of the page, from which `goBack` returns. */
export function open(destination: { path: string; options: Record<string, string> }): void {
  hasComeFromSlide = true;
  go(destination.path, destination.options);
}

/** Returns to the puzzle as it was left. After a link from elsewhere, it starts a new one. */
export function goBack(): void {
  if (hasComeFromSlide) history.back();
  else go("slide");
}
