import type { Page } from "@playwright/test";

import { dragThrough, onScreen, type Place, tapAt } from "./support/fingers.ts";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  paste,
  stat,
  test,
} from "./support/site.ts";

/** The terminal solves this maze with DDDDRRDDRRRRRR. */
const SMALL = "#/maze?size=5x4&seed=7";
const SMALL_TILES: Place = [11, 9];
const MARKED = "*******\n*A  * *\n*** *B*\n*     *\n*******\n";

async function press(page: Page, keys: string) {
  await button(page, "Hint").waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

test("a drag leads the walker to the flag, but pointing at the flag does not", async ({
  page,
  hasTouch,
}) => {
  await page.goto(SMALL);
  const at = (place: Place) => onScreen(page, SMALL_TILES, place);
  await tapAt(page, hasTouch, await at([9, 7]));
  await expect(stat(page, "Steps")).toHaveText("0");

  // It wobbles, and cuts a corner.
  const places = [at([1, 1]), at([1.4, 3]), at([0.7, 5]), at([3.2, 6.6]), at([6, 7]), at([9, 7])];
  await dragThrough(page, hasTouch, await Promise.all(places));
  await expect(page.getByText("Out in 14 steps: the shortest way there is!")).toBeVisible();
  await expectAccessible(page);
});

test("a walk by keys survives a reload, with its fog and its hint @desktop", async ({
  page,
  touch,
}) => {
  await page.goto(SMALL);
  await press(page, "ss");
  await touch(button(page, "Fog"));
  await touch(button(page, "Hint"));
  await expect(page).toHaveURL(/fog&seed=7&size=5x4$/);

  await page.reload();
  await expect(page.getByText(/^At 1,5\..* The hint leads right\.$/)).toBeAttached();
  await expect(stat(page, "Hints")).toHaveText("1");
  await expect(button(page, "Fog")).toHaveAttribute("aria-pressed", "true");

  await press(page, "dsddd");
  await expect(page.getByText("Out in 14 steps")).toBeVisible();
  await touch(button(page, "New maze"));
  await expect(stat(page, "Steps")).toHaveText("0");
  await expect(page).not.toHaveURL(/seed=7&/);
});

test("the day's maze is the same on every screen", async ({ page }) => {
  await page.goto("#/maze?day=2026-12-30");
  await expect(page.getByLabel("Size")).toHaveValue("14x16");
  await press(page, "sdwdssss");
  await expect(page.getByText("At 5,9.")).toBeAttached();
  await expect(page).toHaveURL(/day=2026-12-30$/);
});

test("a maze file is walked, and is still there after a reload @phone", async ({ page, touch }) => {
  await page.goto("#/maze");
  await chooseFile(page, () => touch(button(page, "Open a file")), "empty.txt", "");
  await expect(page.getByText("empty.txt: There is no maze in it")).toBeVisible();

  await paste(page, MARKED, "level.txt");
  await expect(page.getByRole("heading", { name: "level.txt" })).toBeVisible();
  await press(page, "dds");
  await page.reload();
  await press(page, "sddw");
  await expect(page.getByText("Out in 7 steps")).toBeVisible();
});

test("a damaged link gets a plain message @desktop", async ({ page }) => {
  for (const [link, words] of [
    ["?size=9000x9000", "over the limit of 500 cells"],
    ["?file=gone", "a file that is not in this browser"],
    ["/watch?solver=luck", "breadth-first"],
    ["/bits?ints=1,x", "is not a 32-bit integer"],
  ]) {
    await page.goto(`#/maze${link}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("watching can be stepped, sought, reloaded and skipped to its end @phone", async ({
  page,
  touch,
}) => {
  await page.goto("#/maze/watch?size=5x4&seed=7");
  await touch(button(page, "Step"));
  await page.getByLabel("Progress").fill("20");
  await touch(button(page, "Step back"));
  await touch(button(page, "Heat"));
  await page.reload();
  await expect(page.getByText(/^Step 19 of/)).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Solver").selectOption("a-star");
  await touch(button(page, "Skip"));
  await touch(button(page, "Play"));
  await page.getByLabel("Speed").fill("10");
  await expect(page.getByText("Found a route of 14 steps")).toBeVisible();

  await page.getByLabel("Algorithm").selectOption("wilson");
  await page.getByLabel("Braid").selectOption("0.5");
  await expect(page).toHaveURL(/algorithm=wilson&braid=0.5&heat&seed=7&size=5x4&solver=a-star$/);
});

test("a tile, its bit and its row's integer change together", async ({ page, touch, hasTouch }) => {
  await page.goto("#/maze/bits");
  const integers = page
    .getByRole("list", { name: "The integer of each row" })
    .getByRole("listitem");
  await expect(integers).toHaveCount(32);

  await tapAt(page, hasTouch, await onScreen(page, [32, 32], [30, 0]));
  await expect(integers.first()).toHaveText("-3");
  await touch(button(page, "Bit 0"));
  await expect(integers.first()).toHaveText("-4");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await expect(integers.first()).toHaveText("-2");

  for (let row = 0; row < 4; row++) await touch(button(page, "Row below"));
  await page.getByLabel("Row 4", { exact: true }).fill("0xFFFFFFFF");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The path meets a wall at 28,4.")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await touch(button(page, "Undo"));
  await expect(page.getByText("The path fits this maze.")).toBeVisible();
  await expect(integers.first()).toHaveText("-2");
});

test("integers are pasted, carried by a link and downloaded @desktop", async ({
  page,
  touch,
  context,
}) => {
  await page.goto("#/maze/bits");
  await touch(button(page, "Edit or paste"));
  await page.getByRole("dialog").getByRole("textbox").fill("{7, 5, seven}");
  await touch(button(page, "Use these"));
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByRole("dialog").getByRole("textbox").fill("int maze[] = {7, 5, 0x7};");
  await touch(button(page, "Use these"));
  await expect(page).toHaveURL(/ints=7,5,7&width=3$/);

  const other = await context.newPage();
  await other.goto(page.url());
  const file = await downloaded(other, () => touch(button(other, "Download")));
  expect([file.name, file.bytes.toString()]).toEqual(["maze.ints", "{7, 5, 7}\n"]);
});

test("solvers race side by side, under a legend @desktop", async ({ page }) => {
  await page.goto("#/maze/watch?size=6x5&seed=1&race=breadth-first,a-star");
  await expect(page.getByRole("list", { name: "Legend" })).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(2, { timeout: 20_000 });
  await expect(page.getByText(/^1st/).first()).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);
});
