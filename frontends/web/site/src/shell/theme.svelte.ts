// Light or dark.

import { MediaQuery } from "svelte/reactivity";

import { Setting } from "../storage/setting.svelte";

export const THEMES = ["auto", "light", "dark"] as const;
export const themeChoice = new Setting("theme", THEMES);

const prefersDark = new MediaQuery("prefers-color-scheme: dark");

export function isDark(): boolean {
  return themeChoice.value === "auto" ? prefersDark.current : themeChoice.value === "dark";
}
