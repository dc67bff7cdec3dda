// The options of a booklet, as the address has them.

import type { Options } from "$generated/print";

/** An option that is `undefined` is taken away. */
export type Changes = Record<string, string | undefined>;

/** The countries whose printers hold letter paper, and not A4. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)$/;

export function freshSeed(): string {
  return String((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1_000_000);
}

export function changed(options: Options, changes: Changes): Options {
  const entries = Object.entries({ ...options, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** What an address asks for. One that asks for nothing gets a booklet that shows what can be done. */
export function bookletOf(address: Options): Options {
  const asked = changed(address, { page: undefined, maze: undefined });
  const sample = {
    grid: "round,square,weave,hex",
    difficulty: "4..8",
    count: "12",
    paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4",
    title: "My Maze Book",
    solutions: "",
  };
  return { ...(Object.keys(asked).length > 0 ? asked : sample), seed: asked.seed ?? freshSeed() };
}

export const NO_OUTLINE: Changes = { shape: undefined, text: undefined, mask: undefined };

/** Makes way for a word or a picture. Rings and triangles blur those, so they are turned off. */
export function forDetail({ grid }: Options): Changes {
  const sharp = grid?.split(",").filter((name) => name !== "round" && name !== "triangle");
  return { ...NO_OUTLINE, grid: sharp?.join(",") || grid };
}

/** The page of the first maze, which follows any cover. */
export function firstMazePage(options: Options): number {
  return options.title === undefined ? 1 : 2;
}
