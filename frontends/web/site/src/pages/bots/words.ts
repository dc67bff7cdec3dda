import { capitalised } from "$src/ui/words";

const TITLES: Record<string, string> = { pacman: "Pac-Man", javascript: "JavaScript" };

/** What to call a game or a language on a control. */
export function titleOf(name: string): string {
  return TITLES[name] ?? capitalised(name);
}

/** A mouse's score can have a fraction. */
export function figure(score: number | null): string {
  return score?.toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false }) ?? "–";
}
