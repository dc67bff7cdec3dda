import { readFileSync } from "node:fs";

import {
  CORNER,
  endlessRecording,
  pausedFile,
  playOn,
  sheet,
  storedCounts,
} from "./support/pacman.ts";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  forbidStorage,
  stat,
  test,
} from "./support/site.ts";

/** The terminal wrote this file. */
const FROZEN = readFileSync(
  "../../../crates/games/pacman/tests/pacman/frozen/recording-1.json",
  "utf8",
);

test("a hidden game pauses, and comes back at the same moment @phone", async ({ page, touch }) => {
  await playOn(page, CORNER);
  await page.keyboard.press("ArrowRight");
  await expect(stat(page, "Score")).toHaveText("20");
  await page.evaluate(async () => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      await new Promise(requestAnimationFrame);
    }
  });
  const before = await pausedFile(page);
  await page.reload();
  expect(await pausedFile(page)).toBe(before);

  await touch(button(page, "Resume"));
  await page.keyboard.press("ArrowDown");
  await expect(stat(page, "Score")).toHaveText("40");
  await page.reload();
  await expect(sheet(page, "Paused")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText("40");
  expect(await storedCounts(page)).toEqual({ saves: 1, replays: 0 });

  await touch(button(page, "Quit"));
  await page.getByLabel("Name").press("Escape");
  await button(page, "Play").waitFor();
  expect(await storedCounts(page)).toEqual({ saves: 0, replays: 1 });
});

test("a game that was left can be continued in another tab @desktop", async ({ page, context }) => {
  await playOn(page, CORNER);
  await page.keyboard.press("ArrowRight");
  await expect(stat(page, "Score")).toHaveText("20");
  await page.getByRole("link", { name: "Parlour, home" }).click();

  const other = await context.newPage();
  await other.goto("#/pacman");
  await button(other, "Continue").click();
  await expect(stat(other, "Score")).toHaveText("20");

  await page.goBack();
  await expect(sheet(page, "Paused")).toBeVisible();
  expect(await storedCounts(page)).toEqual({ saves: 1, replays: 0 });
});

test("a save loads again, and moves as a file @desktop", async ({ page, touch }) => {
  await playOn(page, CORNER);
  await page.keyboard.press("ArrowRight");
  await expect(stat(page, "Score")).toHaveText("20");
  await touch(button(page, "Pause"));
  await touch(button(page, "Save"));
  await page.getByLabel("Name").fill("halfway");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Saved as halfway")).toBeVisible();

  await touch(button(page, "Resume"));
  await page.keyboard.press("ArrowDown");
  await expect(stat(page, "Score")).toHaveText("40");
  await touch(button(page, "Pause"));
  await touch(button(page, "Load"));
  const file = await downloaded(page, () => touch(button(page, "Download halfway")));
  await touch(button(page, /^halfway/));
  await expect(stat(page, "Score")).toHaveText("20");

  await touch(button(page, "Quit"));
  await touch(button(page, "Load"));
  await chooseFile(page, () => touch(button(page, "Open a file")), file.name, file.bytes);
  await sheet(page, "Paused").waitFor();
  await page.reload();
  expect(await pausedFile(page)).toBe(file.bytes.toString());
});

test("the terminal's replay plays to its score, and seeks @phone", async ({ page, touch }) => {
  await page.goto("#/pacman");
  await touch(button(page, "Replays"));
  await chooseFile(page, () => touch(button(page, "Open a file")), "frozen.json", FROZEN);

  const slider = page.getByRole("slider", { name: "Time" });
  await slider.fill(String(JSON.parse(FROZEN).ticks));
  await expect(stat(page, "Score")).toHaveText("33040");
  await slider.fill("600");
  await touch(button(page, "One tick back"));
  const tick = await slider.inputValue();
  await page.reload();
  await expect(slider).toHaveValue(tick);
  await touch(button(page, "One tick on"));
  await expect(slider).toHaveValue(String(Number(tick) + 1));
  await expectAccessible(page);

  const file = await downloaded(page, () => touch(button(page, "Download the replay")));
  expect(file.bytes.toString()).toBe(FROZEN);
});

test("a wrong file is refused, and an endless one can be cancelled @desktop", async ({ page }) => {
  const open = (contents: string) =>
    chooseFile(page, () => button(page, "Open a file").click(), "given.json", contents);
  await page.goto("#/pacman");
  await button(page, "Load").click();
  await open(FROZEN.replace('"ticks": ', '"ticks": 1'));
  await expect(page.getByText("do not match its checksum")).toBeVisible();
  await open(" ".repeat(5 * 2 ** 20));
  await expect(page.getByText("over the limit")).toBeVisible();

  await open(endlessRecording());
  const progress = sheet(page, "Loading").getByRole("progressbar");
  await expect(progress).toHaveAttribute("max", "100000000");
  await button(page, "Cancel").click();
  await expect(button(page, "Play")).toBeVisible();
});

test("a game goes on where storage is forbidden @desktop", async ({ page }) => {
  await forbidStorage(page);
  await page.goto("#/pacman?difficulty=easy");
  await button(page, "Pause").click();
  await page.keyboard.press("s");
  await page.getByLabel("Name").press("Enter");
  await expect(page.getByText("does not let this site store anything")).toBeVisible();
  await button(page, "Resume").click();
  await page.keyboard.press("ArrowLeft");
  await expect(stat(page, "Score")).not.toHaveText("0");
});

test("quitting asks for a name, and the score keeps its replay @phone", async ({ page, touch }) => {
  await playOn(page, CORNER);
  await page.keyboard.press("ArrowRight");
  await expect(stat(page, "Score")).toHaveText("20");
  await touch(button(page, "Pause"));
  await touch(button(page, "Quit"));
  await page.getByLabel("Name").fill("Zoë");
  await page.keyboard.press("Enter");
  await touch(button(page, "Quit"));

  await touch(button(page, "High scores"));
  await expectAccessible(page);
  await touch(button(page, "Watch number 1"));
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(stat(page, "Score")).toHaveText("20");
  await touch(button(page, "Leave the replay"));

  await touch(button(page, "Replays"));
  await expect(sheet(page, "Watch a replay")).toContainText("20 points");
  await touch(button(page, /^Delete /));
  expect(await storedCounts(page)).toEqual({ saves: 0, replays: 1 });
  await touch(button(page, "Delete it"));
  expect(await storedCounts(page)).toEqual({ saves: 0, replays: 0 });
});

test("a practice game rewinds, and stores nothing @desktop", async ({ page, touch }) => {
  await page.goto("#/pacman?practice&difficulty=easy&seed=1");
  await touch(button(page, "Slower"));
  await expect(page.getByText(/Speed \d\d%/)).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(stat(page, "Score")).not.toHaveText("0");
  await touch(button(page, "Rewind"));
  await expect(page.getByText("Steer to go on")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText("0");

  await touch(button(page, "Pause"));
  await touch(button(page, "Quit"));
  await button(page, "High scores").waitFor();
  expect(await storedCounts(page)).toEqual({ saves: 0, replays: 0 });
});
