import type { Page } from "@playwright/test";

import { button, chooseFile, expect, expectAccessible, stat, test } from "./support/site.ts";

/** The centre is walled off, so a mouse can finish only at the mark. */
const MARKED = `\
o---o---o---o
|         G |
o   o---o   o
|   |   |   |
o   o---o   o
| S |       |
o---o---o---o
`;

async function open(page: Page, name: string, contents: string) {
  await chooseFile(page, () => button(page, "Open a contest maze").click(), name, contents);
}

test("the best mouse gets the score that the judge gives it", async ({ page }) => {
  await page.goto("#/mouse?seed=3");
  await page.getByRole("slider", { name: "Speed" }).fill("6");
  await expect(page.getByText("Solved: its best run cost")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText("172.4");
  await expectAccessible(page);

  await page.reload();
  await expect(stat(page, "Score")).toHaveText("172.4");
});

test("the reset button is still pressed after a reload @phone", async ({ page, touch }) => {
  await page.goto("#/mouse?seed=3&size=32x32");
  await touch(button(page, "Pause"));
  await touch(button(page, "Reset"));
  await touch(button(page, "Step"));
  const tally = await page.getByRole("cell").allTextContents();

  await page.reload();
  await expect(page.getByRole("cell")).toHaveText(tally);
  await touch(button(page, "Play"));
  await expect(page.getByText("Reset is pressed.")).toBeVisible();
});

test("a maze from a file is run to its mark, and is kept through a reload @phone", async ({
  page,
  touch,
}) => {
  await page.goto("#/mouse");
  await open(page, "small.txt", MARKED);
  await expect(page.getByText("the finish of this maze is walled off")).toBeVisible();

  await touch(button(page, "Marked"));
  await page.reload();
  await expect(page.getByText("Solved: its best run cost")).toBeVisible();
  await expect(page).toHaveURL(/file=small.txt&finish=marked/);

  await open(page, "letter.txt", "Dear Sir,");
  await expect(page.getByRole("alert")).toContainText("letter.txt");
  await expect(page.getByRole("img", { name: "3 by 3 cells" })).toBeVisible();

  await button(page, "Dismiss").click();
  await touch(button(page, "Close this maze"));
  await expect(page.getByRole("img", { name: "16 by 16 cells" })).toBeVisible();
});

test("a link to a file says that it has only the name @desktop", async ({ page }) => {
  await page.goto("#/mouse?file=small.txt");
  await expect(page.getByRole("alert")).toContainText("only the name of a file");
});
