import type { Page } from "@playwright/test";

import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  stat,
  storedText,
  test,
} from "./support/site.ts";

const TWO_MOVES = "#/slide?board=1 2 3/4 5 6/0 7 8";

function tiles(page: Page) {
  return page
    .getByRole("group", { name: "Board" })
    .getByRole("button")
    .evaluateAll((buttons) =>
      buttons.map((each) => each.ariaLabel?.match(/\d+/)?.[0] ?? 0).join(" "),
    );
}

/** A 2x2 puzzle is solved by going round and round. */
async function solveTwoByTwo(page: Page) {
  await page.getByText("Make the picture whole").waitFor();
  for (let turn = 0; turn < 24 && (await tiles(page)) !== "1 2 3 0"; turn++) {
    await page.keyboard.press(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"][turn % 4]);
  }
}

test("a tile moves at a touch, and the blank undoes it", async ({ page, touch }) => {
  await page.goto(TWO_MOVES);
  await touch(button(page, "Tile 7"));
  expect(await tiles(page)).toBe("1 2 3 4 5 6 7 0 8");
  await expect(page.getByText("7 went left. The blank is in row 3, column 2.")).toBeAttached();

  await touch(button(page, "Blank, to undo"));
  await expect(stat(page, "Moves")).toHaveText("0");

  await touch(button(page, "Tile 8"));
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(page.getByText("Yours 2, fewest possible 2")).toBeVisible();
  await expectAccessible(page);
});

test("a tile's button works by keyboard", async ({ page }) => {
  await page.goto(TWO_MOVES);
  await button(page, "Tile 7").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("the hint and the solver find the fewest moves", async ({ page, touch }) => {
  await page.goto("#/slide?board=8 6 7/2 5 4/3 0 1&numbers");
  await touch(button(page, "Hint"));
  await expect(page.getByText("31 moves to go")).toBeVisible();
  await expect(page.getByText(/Hint: slide \d (up|down|left|right)/)).toBeVisible();

  await touch(button(page, "Solve"));
  await expect(page.getByText("Took 31, fewest possible 31")).toBeVisible();
});

test("a search that is no longer wanted does not hold up the next @desktop", async ({ page }) => {
  // One of the hardest boards there is, whose shortest solution takes minutes to prove.
  await page.goto("#/slide?board=0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  await button(page, "Hint").click();
  await expect(page.getByText(/At most \d+ moves to go/)).toBeVisible({ timeout: 90_000 });

  await page.goto(TWO_MOVES);
  await button(page, "Hint").click();
  await expect(page.getByText("2 moves to go", { exact: true })).toBeVisible();
});

test("rewind takes back the scramble", async ({ page, touch }) => {
  await page.goto("#/slide?size=3x3&seed=7");
  await page.getByText("Make the picture whole").waitFor();
  await touch(button(page, "Rewind"));
  await expect(page.getByText("Back at the start")).toBeVisible();
  expect(await tiles(page)).toBe("1 2 3 4 5 6 7 8 0");
});

test("reloading, and going back, lose nothing", async ({ page, touch }) => {
  await page.goto("#/slide?board=1 2 3/0 4 6/7 5 8");
  await touch(button(page, "Tile 4"));
  await touch(button(page, "Tile 5"));
  await touch(button(page, "Undo"));

  await page.reload();
  await touch(button(page, "Redo"));
  expect(await tiles(page)).toBe("1 2 3 4 5 6 7 0 8");

  await touch(page.getByRole("link", { name: "Parlour, home" }));
  await expect(page).toHaveTitle("Parlour");
  await page.goBack();
  await expect(stat(page, "Moves")).toHaveText("2");
});

test("two tabs each add their record, once", async ({ page, context, touch }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("#/slide?size=2x2&seed=1&shuffle=uniform");
  for (const tab of [page, other]) {
    await solveTwoByTwo(tab);
    await expect(tab.getByText(/^Solved!/)).toBeVisible();
  }

  await page.reload();
  await expect(page.getByText(/^Solved!/)).toBeVisible();
  await touch(button(page, "Records"));
  await expect(page.getByText("Games: 2")).toBeVisible();
  expect(await storedText(page, "slide/records.json")).toContain('"games": 2');
  await expectAccessible(page);

  const { bytes } = await downloaded(page, () => touch(button(page, "Export CSV")));
  expect(bytes.toString().trim().split("\n")).toHaveLength(3);
  await touch(button(page, "Replay game 1"));
  await expect(page).toHaveURL(/slide\/replay\?.*moves=/);
});

test("in the speed mode, the blank follows the mouse @desktop", async ({ page }) => {
  await page.goto(`${TWO_MOVES}&speed`);
  for (const name of [/^Blank/, "Tile 7", "Tile 8"]) {
    const box = await button(page, name).boundingBox();
    if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  }
  await expect(page.getByText(/^Solved/)).toBeVisible();
  await expect(stat(page, "Moves")).toHaveText("2");

  await page.keyboard.press("Space");
  await expect(stat(page, "Moves")).toHaveText("0");
});

test("a replay marks the move that lost ground", async ({ page, touch }) => {
  await page.goto("#/slide/replay?board=1 2 3/4 5 6/0 7 8&moves=LRLL");
  await expect(stat(page, "Fewest to go")).not.toHaveText("–");
  await expect(stat(page, "Move")).toHaveText("4 of 4");
  await touch(button(page, "Previous loss"));
  await expect(page.locator(".mistake")).toBeVisible();
  await expect(page.locator(".better")).toBeVisible();
});

test("the address follows the game", async ({ page }) => {
  await page.goto("#/slide?day=2027-01-31");
  await expect(page).toHaveURL(/seed=20270131&size=4x4/);
  await page.getByLabel("Size").selectOption("3 × 3");
  await expect(page).toHaveURL(/size=3x3/);
  expect((await tiles(page)).split(" ")).toHaveLength(9);
});

test("a photo becomes the puzzle, and another kind of file is refused", async ({ page, touch }) => {
  await page.goto(TWO_MOVES);
  const choose = () => touch(button(page, "Use a photo"));
  await chooseFile(page, choose, "essay.txt", "Not a picture");
  await expect(page.getByText("essay.txt is not a picture")).toBeVisible();
  await touch(button(page, "Dismiss"));

  await chooseFile(page, choose, "me.png", await page.screenshot());
  await expect(button(page, "Your photo")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(button(page, "Your photo")).toHaveAttribute("aria-pressed", "true");
});

test("a damaged link says what is wrong @phone", async ({ page }) => {
  for (const [options, message] of [
    ["board=1 2 3/4 5 6/8 7 0", /cannot be solved/],
    ["board=1 2 3/4 5", /board: /],
    ["size=99x99", /16/],
    ["seed=seven", /seed: .*seven.* is not a number/],
    ["picture=cat", /balloon/],
  ] as const) {
    await page.goto(`#/slide?${options}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await page.getByRole("link", { name: "Open the page without it" }).tap();
  await expect(button(page, "Tile 15")).toBeVisible();
});
