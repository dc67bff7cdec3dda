import { button, expect, stat, test } from "./support/site.ts";

test("the previews play without the engine, unless motion is unwanted", async ({ page, touch }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const canvas = page.getByRole("link", { name: /^Pac-Man/ }).locator("canvas");
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/");
  await canvas.screenshot();
  const still = await picture();
  await page.waitForTimeout(300);
  expect(await picture()).toBe(still);

  await touch(button(page, "Play the previews"));
  await expect.poll(picture).not.toBe(still);
  expect(asked.filter((url) => url.endsWith(".wasm"))).toEqual([]);
});

test.describe("on the other side of the world", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the puzzles of the day go by the player's own date", async ({ page, touch }) => {
    await page.clock.setFixedTime("2027-01-31T20:00Z");
    await page.goto("#/");
    await touch(page.getByRole("link", { name: "Today's slide" }));
    await expect(page).toHaveURL(/seed=20270201/);

    await page.goBack();
    await touch(page.getByRole("link", { name: "Today's maze" }));
    await expect(page).toHaveURL(/maze\?day=2027-02-01/);
  });
});

test("a puzzle of the day goes on where it was left, and so does the page @phone", async ({
  page,
}) => {
  await page.goto("#/");
  for (const [name, figure] of [
    ["Today's maze", "Steps"],
    ["Today's slide", "Moves"],
  ]) {
    const link = page.getByRole("link", { name });
    await link.tap();
    await expect(async () => {
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowUp");
      await expect(stat(page, figure)).not.toHaveText("0", { timeout: 500 });
    }).toPass();
    const count = await stat(page, figure).innerText();

    await page.goBack();
    await expect(link).toBeInViewport();
    await link.tap();
    await expect(stat(page, figure)).toHaveText(count);
    await page.goBack();
  }
});
