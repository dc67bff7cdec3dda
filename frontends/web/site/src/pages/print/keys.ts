// The keys that walk a printed maze.

import type { KeyHint, KeyPress } from "$generated/engine";
import type { PrintMove } from "$generated/print";

const DIRECTIONS: [keys: string[], direction: [x: number, y: number]][] = [
  [
    ["ArrowUp", "w"],
    [0, -1],
  ],
  [
    ["ArrowLeft", "a"],
    [-1, 0],
  ],
  [
    ["ArrowDown", "s", "x"],
    [0, 1],
  ],
  [
    ["ArrowRight", "d"],
    [1, 0],
  ],
  [["q"], [-1, -1]],
  [["e"], [1, -1]],
  [["z"], [-1, 1]],
  [["c"], [1, 1]],
];

export const KEY_HINTS: KeyHint[] = [
  { keys: "arrows wasd", description: "Take the passage that goes most nearly that way" },
  { keys: "q e z c", description: "The same, towards the four corners" },
  { keys: "Backspace", description: "Go back one cell" },
  { keys: "r", description: "Start again" },
];

export function moveOfKey({ key, hasCtrl }: KeyPress): PrintMove | undefined {
  if (hasCtrl) return undefined;
  if (key === "Backspace") return "back";
  if (key === "r") return { restore: [] };

  const found = DIRECTIONS.find(([keys]) => keys.includes(key));
  return found && { step: found[1] };
}
