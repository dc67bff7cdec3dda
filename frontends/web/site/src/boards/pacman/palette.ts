// The maze glows in the dark, so its colours are the same in the light theme and the dark one.

import type { GhostName } from "$generated/engine";

export const NIGHT = "#0b0a1c";
export const PELLET = "#ffe3bd";
export const GOLD = "#ffd23f";
export const DOOR = "#ff9ed2";

export const GHOST_COLOURS: Record<GhostName, string> = {
  blinky: "#ff5257",
  pinky: "#ff92d0",
  inky: "#3fdcf2",
  clyde: "#ffa53d",
};

export interface WallColours {
  line: string;
  glow: string;
  fill: string;
}

export const FLASHING_WALLS: WallColours = { line: "#ffffff", glow: "#c9d4ff", fill: "#34375f" };

const WALL_HUES = [228, 282, 160, 24, 338, 192];

/** Each level has a colour of its own, so that a new one looks new. */
export function wallColours(levelNumber = 1): WallColours {
  const hue = WALL_HUES[(levelNumber - 1) % WALL_HUES.length] ?? 0;
  return {
    line: `hsl(${hue} 100% 72%)`,
    glow: `hsl(${hue} 100% 58%)`,
    fill: `hsl(${hue} 62% 15%)`,
  };
}
