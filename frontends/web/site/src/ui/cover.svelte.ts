// Whether the player can see the page.

let dialogs = $state.raw<HTMLDialogElement[]>([]);
let isHidden = $state(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden = document.hidden));

/** Whether the tab is hidden, or a dialog is open. */
export function isCovered(): boolean {
  return isHidden || dialogs.length > 0;
}

export function frontDialog(): HTMLDialogElement | undefined {
  return dialogs.findLast((dialog) => dialog.isConnected);
}

/** Counts the page as covered by `dialog`, until the function that it returns is called. */
export function coverPage(dialog: HTMLDialogElement): () => void {
  dialogs = [...dialogs, dialog];
  // A clean-up sees state as it was before the change that caused it, so this waits.
  return () => queueMicrotask(() => (dialogs = dialogs.filter((other) => other !== dialog)));
}
