import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { dragThrough, type Place } from "./support/fingers.ts";
import { button, chooseFile, downloaded, expect, stat, test } from "./support/site.ts";
import { run } from "./support/terminal.ts";

function preview(page: Page, name: string) {
  return page.getByRole("region", { name: "Preview" }).getByRole("img", { name, exact: true });
}

function problem(page: Page) {
  return page.getByRole("main").getByRole("alert");
}

test("a booklet is designed, survives a reload, and is the terminal's own", async ({
  page,
  touch,
}, info) => {
  await page.goto("#/print?seed=7");
  await touch(button(page, "Round"));
  await touch(button(page, "Weave"));
  await page.getByLabel("First difficulty").selectOption("2");
  await page.getByLabel("Shape").selectOption("heart");
  await page.getByLabel("Title on the cover").pressSequentially("For Zoë");
  await expect(preview(page, "Cover")).toBeVisible();
  await touch(button(page, "At the back"));
  await expect(page.getByText("Page 2 of 6")).toBeVisible();

  await touch(button(page, "Next page"));
  await expect(preview(page, "Maze 2")).toBeVisible();
  await page.reload();
  await expect(preview(page, "Maze 2")).toBeVisible();

  const pdf = await downloaded(page, () => touch(button(page, "Download PDF")));
  const flags = "--grid square,round,weave --difficulty 2..5 --shape heart --solutions --seed 7";
  run(info.outputPath(), `parlour maze print ${flags} --title "For Zoë" -o book.pdf`);
  expect(pdf.name).toBe("For Zoë.pdf");
  expect(pdf.bytes.equals(readFileSync(info.outputPath("book.pdf")))).toBe(true);
});

test("a picture gives the mazes their shape, and a page downloads @desktop", async ({
  page,
}, info) => {
  const folder = info.outputPath();
  const ring = "P2 5 5 1\n1 0 0 0 1\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n1 0 0 0 1\n";
  run(folder, `echo "${ring}" > ring.pgm; parlour maze print --mask ring.pgm --seed 3 -o maze.svg`);

  await page.goto("#/print?seed=3");
  const usePicture = () => button(page, "Use a picture").click();
  await chooseFile(page, usePicture, "notes.png", "not a picture");
  await expect(problem(page)).toContainText("notes.png");
  await expect(button(page, "Download PDF")).toBeDisabled();

  await chooseFile(page, usePicture, "ring.pgm", ring);
  await expect(problem(page)).toBeHidden();
  await page.reload();
  const svg = await downloaded(page, () => button(page, "SVG").click());
  expect(svg.bytes.toString()).toBe(readFileSync(`${folder}/maze.svg`, "utf8"));

  const png = await downloaded(page, () => button(page, "PNG").click());
  expect([png.name, png.bytes.readUInt32BE(16)]).toEqual(["Maze 1.png", 2480]);
});

test("what cannot be printed is explained, and can be put right @phone", async ({ page }) => {
  await page.goto("#/print?size=900x900&seed=1");
  await expect(problem(page)).toContainText("too fine for the paper");

  await page.getByLabel("Size in cells").fill("4x4");
  await page.getByLabel("Size in cells").blur();
  await page.getByLabel("First difficulty").selectOption("9");
  await expect(page.getByText(/Maze 1 has difficulty \d and not 9/)).toBeVisible();

  await page.getByLabel("Title on the cover").fill("迷路");
  await expect(problem(page)).toContainText("font cannot show");
  await expect(problem(page)).toBeInViewport();

  await page.goto("#/print/walk?grid=spiral");
  await expect(problem(page)).toContainText("not one of square, hex");
});

test("a long booklet shows its progress, and can be stopped @desktop", async ({ page }) => {
  await page.goto("#/print?count=1000&difficulty=10&seed=1");
  await button(page, "Download PDF").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Next page").click();
  await expect(preview(page, "Maze 2")).toBeVisible();

  await button(page, "Stop").click();
  await expect(button(page, "Download PDF")).toBeEnabled();
  await expect(page.getByRole("alert").filter({ hasText: /\S/ })).toHaveCount(0);
});

test("a maze is walked by finger, and a reload keeps the line", async ({
  page,
  hasTouch,
  touch,
}, info) => {
  const command = "parlour maze print --size 6x6 --seed 1 --count 2 --json -o two.pdf | tail -n 1";
  const { route }: { route: number[] } = JSON.parse(run(info.outputPath(), command));

  await page.goto("#/print?size=6x6&seed=1&count=2&page=2");
  await touch(page.getByRole("link", { name: "Walk it" }));
  await expect(page.getByText("Maze 2 of 2")).toBeVisible();

  // The walker starts in the top left cell, and the maze is in the middle of its sheet.
  const middleOf = async (selector: string): Promise<Place> => {
    const box = await page.locator(selector).boundingBox();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : [NaN, NaN];
  };
  const [[left, top], [middle]] = [await middleOf(".sheet circle"), await middleOf(".sheet")];
  const pitch = (middle - left) / 2.5;
  const places = route.map((cell): Place => [
    left + (cell % 6) * pitch,
    top + Math.floor(cell / 6) * pitch,
  ]);

  await dragThrough(page, hasTouch, places.slice(0, 6));
  await expect(stat(page, "Cells walked")).toHaveText("6");
  await page.reload();
  await expect(stat(page, "Cells walked")).toHaveText("6");
  await page.keyboard.press("Backspace");
  await expect(stat(page, "Cells walked")).toHaveText("5");

  await dragThrough(page, hasTouch, places.slice(4));
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(stat(page, "Cells walked")).toHaveText(String(route.length));
});
