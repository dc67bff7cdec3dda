import { Setting } from "$src/storage/setting.svelte";

/** Whether a wide level is turned on its side when that makes it larger on an upright screen. */
export const turning = new Setting("pacman-turning", ["on", "off"]);
