// Light or dark, and the theme's colours for whatever paints on a canvas.

import { MediaQuery } from "svelte/reactivity";

import { Setting } from "../storage/setting.svelte";

export const THEMES = ["auto", "light", "dark"] as const;
export const themeChoice = new Setting("theme", THEMES);

const prefersDark = new MediaQuery("prefers-color-scheme: dark");

export function isDark(): boolean {
  return themeChoice.value === "auto" ? prefersDark.current : themeChoice.value === "dark";
}

/**
 * Looks up colours of `theme.css`, such as `accent`, as they are at `element`. It is too slow for
 * every frame, so call it in a `$derived`, which follows the theme.
 */
export function themeColours<Name extends string>(
  names: readonly Name[],
  element: Element = document.body,
): Record<Name, string> {
  const probe = element.appendChild(document.createElement("span"));
  probe.style.colorScheme = isDark() ? "dark" : "light";
  const colours = names.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(colours);
}
