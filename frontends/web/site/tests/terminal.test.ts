// The site and the terminal program give the same results, and open each other's files.

import { copyFileSync, readFileSync } from "node:fs";

import { answer } from "./support/animals.ts";
import { sheet } from "./support/pacman.ts";
import { open } from "./support/pages.ts";
import { button, downloaded, expect, stat, test } from "./support/site.ts";
import { run, unzip } from "./support/terminal.ts";

const FROZEN_SAVE = "../../../crates/games/pacman/tests/pacman/frozen/recording-1.json";

test("a seed gives the same puzzle @desktop", async ({ page }, { outputDir }) => {
  for (const [size, seed] of [
    ["4x4", "7"],
    ["6x3", "18446744073709551615"],
  ]) {
    await open(page, `#/slide?size=${size}&seed=${seed}&shuffle=uniform`);
    const cells = page.getByRole("group", { name: "Board" }).getByRole("button");
    const board = run(outputDir, `parlour slide scramble --size ${size} --seed ${seed}`);
    const names = board.match(/\d+/g)?.map((tile) => (+tile ? `Tile ${tile}` : "Blank, to undo"));
    await expect
      .poll(() => cells.evaluateAll((all) => all.map((it) => it.ariaLabel)))
      .toEqual(names);
  }
});

test("a seed gives the same maze @desktop", async ({ page }, { outputDir }) => {
  await open(page, "#/maze?size=9x7&seed=7");
  const solved = run(
    outputDir,
    "parlour maze generate --size 9x7 --seed 7 | parlour maze solve - --json",
  );
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

  // A key moves a whole cell, which is two of the route's steps.
  const { moves, length } = JSON.parse(solved);
  for (const [letters] of moves.matchAll(/(.)\1?/g)) {
    await page.keyboard.press(keys[letters[0] as keyof typeof keys]);
  }
  await expect(stat(page, "Steps")).toHaveText(String(length));
  await expect(button(page, "Copy link")).toBeVisible();
});

test("a save, a level and a tree go there and back @desktop", async ({ page }, info) => {
  const [from, back] = [info.outputPath("from"), info.outputPath("back")];
  run(from, "parlour pacman generate --seed 3 -o mine.pac");
  run(from, "printf 'y\\nn\\ncow\\nMoo?\\ny\\nn\\n' | parlour animals");
  copyFileSync(FROZEN_SAVE, `${from}/game.json`);
  const before = JSON.parse(run(from, "parlour pacman replay game.json --json"));

  await open(page, "#/data");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles(["mine.pac", "animals.tree", "game.json"].map((it) => `${from}/${it}`));
  await expect(page.getByText("3 files came in")).toBeVisible();

  await open(page, "#/pacman?load=game");
  await expect(stat(page, "Score")).toHaveText(String(before.score));
  await button(page, "Resume").click();
  await page.waitForTimeout(500);
  await page.keyboard.press("Escape");
  await button(sheet(page, "Paused"), "Save").click();
  const score = Number(await stat(page, "Score").innerText());
  await page.getByLabel("Name").fill("later");
  await page.keyboard.press("Enter");

  await open(page, "#/editor?name=mine");
  await page.keyboard.press("f");
  await page.keyboard.press("Control+s");
  await expect(button(page, "Saved")).toBeVisible();

  await open(page, "#/animals");
  await answer(page, "Yes", "Yes", "No", "yak\n", "Shaggy?\n", "Yes");

  await open(page, "#/data");
  const zip = await downloaded(page, () => button(page, "Download everything").click());
  await unzip(zip.bytes, back);

  const after = JSON.parse(run(back, "parlour pacman replay pacman/saves/later.json --json"));
  expect(after.score).toBe(score);
  expect(after.ticks).toBeGreaterThan(before.ticks);
  const level = readFileSync(`${from}/mine.pac`, "utf8").split("\n");
  level[4] = `f${level[4].slice(1)}`;
  expect(run(back, "parlour pacman convert mine --to pac")).toBe(level.join("\n"));
  expect(run(back, "printf 'y\\ny\\ny\\n' | parlour animals")).toMatch(/Moo\?[^]*Shaggy\?[^]*yak/);
});
