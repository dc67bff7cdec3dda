// What the tests of Animals share.

import type { Page } from "@playwright/test";

import { button, chooseFile, expect } from "./site.ts";

export const PETS = "Q:Fur?\nQ:Purrs?\nA:cat\nA:dog\nQ:Wet?\nA:eel\nA:hen\n";

/** What the owl is saying, or in the tree browser, which node is chosen. */
export function speech(page: Page) {
  return page.getByRole("main").getByRole("status");
}

/** Presses each answer's button. An answer that ends with a new line is typed instead. */
export async function answer(page: Page, ...answers: string[]) {
  for (const said of answers) {
    if (said.endsWith("\n")) await page.getByRole("textbox").pressSequentially(said);
    else await button(page, said).click();
  }
}

export async function open(page: Page, name: string, contents: string | Buffer) {
  await button(page, "Open and download").click();
  await chooseFile(page, () => button(page, "Open a tree or a table").click(), name, contents);
}

export async function expectAnimals(page: Page, words: string) {
  await expect(page.getByText(words, { exact: true })).toBeVisible();
}
