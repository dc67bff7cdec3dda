/** After a click, Space and Enter should go to the game, and not press the same button again. */
export function giveUpFocus({ currentTarget }: { currentTarget: HTMLElement }): void {
  if (!currentTarget.closest("dialog, form")) currentTarget.blur();
}
