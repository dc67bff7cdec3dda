import { moveFingers } from "./support/fingers.ts";
import {
  CORNER,
  pausedFile,
  playOn,
  plugInGamepad,
  sheet,
  TRAP,
  storedCounts,
} from "./support/pacman.ts";
import { button, expect, expectAccessible, stat, storedText, test } from "./support/site.ts";

const GOD_MODE = ["Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right", "B", "A"];
const MORE_LIVES = ["Up", "Up", "Down", "Down", "Left", "Left", "Right", "Right", "Left", "Right"];

test("the menu starts the chosen game, and remembers the choice @phone", async ({
  page,
  touch,
}) => {
  await page.goto("#/pacman?seed=7");
  await touch(button(page, "Library"));
  await touch(button(page, "Easy"));
  await expect(page.getByText("the ghosts often turn at random")).toBeVisible();
  await expectAccessible(page);

  await touch(button(page, "Play"));
  await expect(page).toHaveURL(/#\/pacman\?difficulty=easy&seed=7&start=library$/);
  await expect(stat(page, "Lives")).toHaveText("3");
  await touch(button(page, "Pause"));
  await expectAccessible(page);
  const { difficulty, seed, levels } = JSON.parse(await pausedFile(page));
  expect([difficulty, seed, levels[0][1], levels.length]).toEqual(["easy", 7, "Library", 6]);

  await touch(button(page, "Quit"));
  await expect(button(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Library")).toHaveAttribute("aria-pressed", "true");
});

test("one finger steers round a corner without lifting @phone", async ({ page }) => {
  await playOn(page, CORNER);
  await moveFingers(page, [[[100, 200]], [[140, 202]], [[142, 240]]], () =>
    expect(stat(page, "Score")).toHaveText("20"),
  );
  await expect(stat(page, "Score")).toHaveText("40");

  await button(page, "Left").tap();
  await expect(stat(page, "Level")).toHaveText("2");
});

test("on a turned maze, a swipe goes the way that it points @phone", async ({ page }) => {
  await page.goto("#/pacman?difficulty=easy");
  await button(page, "Pause").waitFor();
  await moveFingers(page, [[[180, 400]], [[180, 350]]]);
  await button(page, "Pause").tap();

  await button(page, "Turn the maze to fit").tap();
  await button(page, "Resume").tap();
  await moveFingers(page, [[[180, 300]], [[180, 250]]]);
  await button(page, "Pause").tap();
  expect(JSON.parse(await pausedFile(page)).inputs).toEqual([expect.stringMatching(/^\d+L \d+U$/)]);
});

test("a game ends with one score and one replay, through reloads", async ({ page, touch }) => {
  await playOn(page, TRAP);
  // The key is pressed again and again, in case a slow machine misses the start of a life.
  await expect(async () => {
    await page.keyboard.press("ArrowRight");
    await expect(stat(page, "Score")).toHaveText("10", { timeout: 500 });
  }).toPass();
  await page.getByText("The best ever!").waitFor({ timeout: 90_000 });
  await page.getByLabel("Name").fill("<b>Zoë</b>");
  await page.reload();
  await expect(page.getByLabel("Name")).toHaveValue("<b>Zoë</b>");
  await touch(button(page, "Keep my score"));
  await page.reload();
  await expect(
    page.getByRole("row", { name: /^1 <b>Zoë<\/b> [\d-]{10}, level 1 10$/ }),
  ).toBeVisible();
  await expectAccessible(page);

  await touch(button(page, "Replay"));
  await touch(button(page, "Leave the replay"));
  await touch(button(page, "Quit"));
  await touch(button(page, "High scores"));
  await expect(sheet(page, "High scores").getByText("<b>Zoë</b>")).toHaveCount(1);
  expect(JSON.parse((await storedText(page, "pacman/scores.json")) ?? "").scores).toHaveLength(1);
  expect(await storedCounts(page)).toEqual({ saves: 0, replays: 1 });
});

test("the cheats work from the keys @desktop", async ({ page }) => {
  await playOn(page, CORNER);
  for (const name of [...GOD_MODE, "Escape", ...MORE_LIVES]) {
    await page.keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  }
  await expect(page.getByText("God mode")).toBeVisible();
  await expect(stat(page, "Lives")).toHaveText("33");
});

test("the cheats work by touch @phone", async ({ page }) => {
  await playOn(page, CORNER);
  await button(page, "Pause").tap();
  await button(page, "Cheat code").tap();
  for (const name of [...GOD_MODE, ...MORE_LIVES]) {
    await button(sheet(page, "Cheat code"), name).tap();
  }
  await expect(page.getByText("Lives: 33. God mode is on.")).toBeVisible();
});

test("a gamepad starts, steers, cheats, saves and quits @desktop", async ({ page }) => {
  const press = await plugInGamepad(page);
  await page.goto("#/pacman");
  await button(page, "Play").waitFor();
  await press("start");
  await button(page, "Pause").waitFor();

  await press("up", "up", "down", "down", "left", "right", "left", "right", "b", "a", "left");
  await expect(page.getByText("God mode")).toBeVisible();
  await expect(stat(page, "Score")).not.toHaveText("0");

  await press("start", "down", "a", "a");
  await expect(page.getByText("Saved as quicksave")).toBeVisible();
  await press("up", "a");
  await page.getByText("The best ever!").waitFor();
  await press("b");
  await expect(button(page, "Play")).toBeVisible();
});

test("the ghosts' targets can be studied in a pause @desktop", async ({ page }) => {
  await page.goto("#/pacman?level=wine-cellar");
  await expect(page).toHaveURL(/level=wine-cellar&seed=\d+$/);
  await expect(page.getByRole("listitem").filter({ hasText: "Clyde" })).toContainText("waiting");
  await page.keyboard.press("p");
  await page.keyboard.press("t");
  await expect(sheet(page, "Paused")).toBeHidden();
  await expect(button(page, "Ghost targets")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await button(page, "Resume").click();
  await expect(button(page, "Pause")).toBeEnabled();
});

test("it makes sound until it is muted, and remembers that @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      document.body.dataset.sound = "heard";
      start.call(this, time);
    };
  });
  await playOn(page, CORNER);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("body")).toHaveAttribute("data-sound");
  await expect(stat(page, "Score")).toHaveText("20");

  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Resume").click();
  await page.keyboard.press("ArrowDown");
  await expect(stat(page, "Score")).toHaveText("40");
  await expect(page.locator("body")).not.toHaveAttribute("data-sound");
});

test("a damaged link gets a plain message @desktop", async ({ page }) => {
  for (const [options, message] of [
    ["difficulty=silly", /silly/],
    ["level=attic", /no level called .attic/],
    ["load=lost", /no save called .lost/],
    ["replay", /No game has been recorded/],
    ["file=mine.json", /open it from the menu/],
  ] as const) {
    await page.goto(`#/pacman?${options}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});
