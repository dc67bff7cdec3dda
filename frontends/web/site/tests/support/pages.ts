// The site's addresses, for the tests that try every page.

import type { Page } from "@playwright/test";

import { expect } from "./site.ts";

export const ADDRESSES = [
  "#/",
  "#/pacman",
  "#/pacman?difficulty=easy&seed=1",
  "#/editor",
  "#/slide",
  "#/slide/replay?board=1 2 3/4 5 6/0 7 8&moves=LRLL",
  "#/maze",
  "#/maze/watch",
  "#/maze/bits",
  "#/solve",
  "#/print",
  "#/print/walk",
  "#/navigate",
  "#/mouse",
  "#/animals",
  "#/animals?smart",
  "#/animals/browse",
  "#/bots",
  "#/data",
];

/** What a page says while it loads, or in place of its contents if it has failed. */
export const NOT_READY = /^$|Loading…|no such page|did not load|cannot be opened|has gone wrong/;

/** Opens an address, and waits until its page is shown. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByRole("main")).not.toContainText(NOT_READY, { useInnerText: true });
}
