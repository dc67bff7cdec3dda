// A trial has an address of its own, so that the browser's Back button returns to the editor.

import { go, link } from "$src/shell/address.svelte";

let isLeavingEditor = false;

export function tryLevel(word: string): void {
  isLeavingEditor = true;
  go("editor/play", { level: word });
}

/** A trial's screen calls this once. It returns the way to the editor. */
export function wayToEditor(word: string): () => void {
  if (isLeavingEditor) history.replaceState({ ...history.state, isFromEditor: true }, "");
  isLeavingEditor = false;

  const { isFromEditor } = history.state;
  return () => (isFromEditor ? history.back() : location.replace(link("editor", { level: word })));
}
