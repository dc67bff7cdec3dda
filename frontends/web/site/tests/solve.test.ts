import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { moveFingers, onScreen, type Place, tapAt } from "./support/fingers.ts";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  forbidStorage,
  paste,
  test,
} from "./support/site.ts";

function saved(name: string) {
  const folder = "../../../../crates/pictures/tests/pictures/saved/";
  return readFileSync(new URL(folder + name, import.meta.url));
}

/** It is 332x276 pixels, and has 9x7 cells. */
const DOTS = saved("colour-dots.png");
const DOTS_PIXELS: Place = [332, 276];

async function open(page: Page, name: string, contents: string | Buffer) {
  await page.goto("#/solve");
  await chooseFile(page, () => button(page, "Choose a file").click(), name, contents);
}

function status(page: Page) {
  return page.getByRole("main").getByRole("status");
}

test("the example photo is solved, downloaded and walked @phone", async ({ page, touch }) => {
  await page.goto("#/solve");
  await button(page, "A photo").waitFor();
  await expectAccessible(page);
  await touch(button(page, "A photo"));
  await expect(status(page)).toHaveText("The shortest route from 1,0 to 7,36 is 302 steps.");
  await expect(page.getByText("Read photo.jpg: a picture of 15x18 cells")).toBeVisible();
  await expectAccessible(page);

  const file = await downloaded(page, () => touch(button(page, "Download")));
  expect([file.name, file.bytes.readUInt16BE()]).toEqual(["photo-solved.jpg", 0xffd8]);
  const drawing = await downloaded(page, () => touch(button(page, "SVG")));
  expect(drawing.bytes.toString()).toContain("<svg");

  await touch(button(page, "Walk it"));
  await expect(page.getByText("At 1,0. Open: down.")).toBeAttached();
});

test("taps set the ends, which a reload keeps", async ({ page, hasTouch, touch }) => {
  await open(page, "dots.png", DOTS);
  await expect(status(page)).toContainText("from 9,5 to 1,7 is 34 steps");

  // These are in the margin, and mean the nearest cells.
  await tapAt(page, hasTouch, await onScreen(page, DOTS_PIXELS, [5, 5]));
  await expect(status(page)).toContainText("from 1,1 to 1,7");
  await tapAt(page, hasTouch, await onScreen(page, DOTS_PIXELS, [326, 270]));
  await expect(status(page)).toContainText("from 1,1 to 17,13");

  await page.reload();
  await expect(status(page)).toContainText("from 1,1 to 17,13");
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(500);

  await touch(button(page, "Reset the ends"));
  await expect(status(page)).toContainText("from 9,5 to 1,7");
});

test("a pinch zooms in without moving an end @phone", async ({ page }) => {
  await open(page, "dots.png", DOTS);
  await expect(status(page)).toContainText("34 steps");

  const [x, y] = await onScreen(page, DOTS_PIXELS, [166, 138]);
  const apart = (by: number): Place[] => [
    [x - by, y],
    [x + by, y],
  ];
  await moveFingers(page, [20, 40, 80, 120].map(apart));
  await expect(button(page, "Show it all")).toBeVisible();
  await expect(status(page)).toContainText("from 9,5 to 1,7");

  // Without the zoom, this would be three cells away from the middle one.
  await page.touchscreen.tap(x - 80, y);
  await expect(status(page)).toContainText(/from [79],7 to/);
});

test("the keyboard sets the ends @desktop", async ({ page }) => {
  await open(page, "dots.png", DOTS);
  await page.getByRole("application").press("Enter");
  await expect(status(page)).toContainText("from 9,7 to 1,7");
  for (let press = 0; press < 12; press++) await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("from 9,7 to 17,7");

  await page.getByLabel("Goal", { exact: true }).fill("0,0");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("0,0 is inside a wall.");
});

test("a photo is turned as its camera recorded @desktop", async ({ page }) => {
  // This is an EXIF segment whose only field says "turn a quarter clockwise".
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const scan = saved("scan.jpg");
  const turned = Buffer.concat([scan.subarray(0, 2), Buffer.from(exif, "hex"), scan.subarray(2)]);

  await page.goto("#/solve");
  await button(page, "A photo").waitFor();
  await paste(page, turned, "scan.jpg");
  await expect(status(page)).toContainText("is 62 steps");
  await expect(page.getByText("a picture of 7x9 cells")).toBeVisible();
  await expect(page.locator("canvas[width='360'][height='440']")).toBeAttached();
});

test("a doubt in pasted text is settled by a control @desktop", async ({ page, touch }) => {
  await page.goto("#/solve");
  await button(page, "A photo").waitFor();
  await paste(page, "#######\n#S ~ G#\n# ### #\n#  ~  #\n# ### #\n#     #\n#######");
  await expect(status(page)).toContainText("name all the walls under “Wall symbols”");

  await page.getByLabel("Wall symbols").fill("#~");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("is 12 steps");
  await page.reload();
  const file = await downloaded(page, () => touch(button(page, "Text")));
  expect(file.bytes.toString()).toContain("@S @ G@\n@.@@@.@");
});

test("what is not a maze gets a plain message, even without storage @desktop", async ({ page }) => {
  await forbidStorage(page);
  const blank = `P2 40 40 255 ${"255 ".repeat(1600)}`;
  for (const [contents, words] of [
    ["", "There is no maze in it"],
    ["%PDF-1.7", "It is a PDF document"],
    ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", "It is a HEIC picture"],
    [blank, "no maze"],
  ]) {
    await open(page, "file", contents);
    await expect(status(page)).toContainText(words);
  }
});

test("the solver can be stopped, and started again @desktop", async ({ page, context }) => {
  // The worker is held up for as long as its WebAssembly is.
  await context.route(/solver_bg/, () => {}, { times: 1 });
  const asked = context.waitForEvent("request", (request) => request.url().includes("solver_bg"));
  await open(page, "dots.png", DOTS);
  await asked;
  await button(page, "Stop").click();
  await expect(status(page)).toHaveText("You stopped the solver.");

  await button(page, "Try again").click();
  await expect(status(page)).toContainText("34 steps");
});
