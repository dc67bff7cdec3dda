import type { Page } from "@playwright/test";

import { button, expect, expectAccessible, stat, test } from "./support/site.ts";

/** The moves, the illegal moves, and who is steering. */
function figures(page: Page) {
  return page.locator("dl:not([aria-label='The latest turn']) dd");
}

test("the navigator reaches its target in as many moves as on the command line", async ({
  page,
}) => {
  await page.goto("#/navigate?maze=3");
  await page.getByRole("slider", { name: "Speed" }).fill("8");
  await expect(page.getByText("Reached the target in 104 moves.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Write your own navigator" })).toHaveAttribute(
    "href",
    "#/bots?game=navigate",
  );
  await expectAccessible(page);
});

test("steps and moves by hand are kept through a reload", async ({ page, touch }) => {
  await page.goto("#/navigate?maze=7&bot=random");
  await touch(button(page, "Pause"));
  await touch(button(page, "Restart"));
  await touch(button(page, "Move down"));
  await expect(page.getByText("Illegal move: that is a wall.")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await touch(button(page, "Step"));
  await expect(stat(page, "Moves")).toHaveText("2");

  await page.reload();
  await expect(figures(page)).toHaveText(["2", "1", "random"]);
  await expect(button(page, "Play")).toBeVisible();
});

test("a drag across the maze steers @phone", async ({ page }) => {
  await page.goto("#/navigate?maze=7&bot=random");
  await button(page, "Pause").click();
  await button(page, "Restart").click();

  const { x = 0, y = 0 } = (await page.getByRole("img", { name: "maze" }).boundingBox()) ?? {};
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 70);
  await page.mouse.up();
  await expect(figures(page)).toHaveText(["1", "0", "you"]);
  await expect(page.getByLabel("The latest turn").locator("dd")).toHaveText([
    "yes",
    "no",
    "no",
    "no",
    "up",
  ]);
});

test("the address follows the maze, its size and the bot @desktop", async ({ page }) => {
  await page.goto("#/navigate?maze=3");
  await button(page, "Next maze").click();
  await page.getByLabel("Size").selectOption("15x11");
  await button(page, "Random").click();
  await expect(page).toHaveURL(/navigate\?bot=random&maze=4&size=15x11$/);

  await page.keyboard.press("m");
  await page.keyboard.type("18446744073709551615\n");
  await expect(page).toHaveURL(/maze=18446744073709551615&/);

  await page.keyboard.press("m");
  await page.keyboard.type("x\n");
  await expect(page.getByRole("alert")).toContainText("is not a number");
  await expect(page.getByRole("textbox")).toHaveValue("18446744073709551615");
});

test("a damaged link gets a plain message @desktop", async ({ page }) => {
  for (const [options, words] of [
    ["size=4000x4000", "too large for this page"],
    ["size=2x2", "outside the limit"],
    ["bot=clever", "not one of the built-in bots"],
  ] as const) {
    await page.goto(`#/navigate?${options}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});
