// The menu, the help, the theme, and what happens when storage fails.

import type { Page } from "@playwright/test";

import { fromFileMenu, runToEnd } from "./support/bots.ts";
import { ADDRESSES, open } from "./support/pages.ts";
import {
  button,
  expect,
  expectAccessible,
  fillStorage,
  forbidStorage,
  stat,
  storedText,
  test,
} from "./support/site.ts";

/** Solves a puzzle that sets a record. A 2x2 board is solved by going round and round. */
async function setRecord(page: Page) {
  await page.goto("#/slide?size=2x2&seed=1&shuffle=uniform");
  await button(page, "Tile 1").waitFor();
  for (let turn = 0; turn < 16; turn++) {
    await page.keyboard.press(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"][turn % 4]);
  }
  await expect(page.getByText(/^Solved!/)).toBeVisible();
}

test("the menu leads to the other pages, and remembers the theme", async ({ page, touch }) => {
  await page.goto("#/");
  await touch(button(page, "Menu"));
  await touch(button(page, "Dark"));
  await expectAccessible(page);
  await touch(page.getByRole("dialog").getByRole("link", { name: "Slide" }));
  await expect(page).toHaveTitle("Slide · Parlour");

  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the help lists the keys, and stops the clock @desktop", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/slide?board=1 2 3/4 5 6/0 7 8");
  await button(page, "Tile 7").waitFor();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(2500);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play the solution, or stop it");
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(60_000);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.clock.runFor(1000);
  await expect(stat(page, "Time")).toHaveText("0:03");
  await expect(stat(page, "Moves")).toHaveText("1");
});

test("an address that names no page says so @phone", async ({ page }) => {
  await page.goto("#/chess?%E0%A4%A");
  await expect(page.getByRole("alert")).toContainText("There is no such page");
  await page.getByRole("link", { name: "All the games" }).tap();
  await expect(page).toHaveTitle("Parlour");
});

test("a page whose engine cannot be fetched offers to try again @phone", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("#/slide");
  await expect(page.getByRole("alert")).toContainText("This page did not load");
  await button(page, "Reload").tap();
  await expect(button(page, "Tile 1")).toBeVisible();
});

test("with full storage the game goes on, and saves once there is room @desktop", async ({
  page,
}) => {
  await page.goto("#/");
  await fillStorage(page);
  await setRecord(page);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await storedText(page, "slide/records.json")).toBeNull();

  await page.evaluate(() => localStorage.clear());
  await page.goto("#/");
  await setRecord(page);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await storedText(page, "slide/records.json")).toContain('"games": 2');
});

test("with storage forbidden the game goes on, and says so @desktop", async ({ page }) => {
  await forbidStorage(page);
  await page.goto("#/maze");
  await expect(page.getByText("a reload starts it again")).toBeVisible();
  await setRecord(page);
  await expect(page.getByText("does not let this site store anything")).toBeVisible();
  await button(page, "Records").click();
  await expect(page.getByText("Games: 1")).toBeVisible();
});

test("without HTTPS the games work, and a link can be copied by hand @phone", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["clipboard", "locks", "serviceWorker", "storage"]) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    Reflect.deleteProperty(Crypto.prototype, "randomUUID");
  });
  for (const address of ADDRESSES) await open(page, address);

  await page.goto("#/bots?lang=javascript");
  expect(await runToEnd(page)).toMatch(/^\s*(Solved|Failed):/);
  await fromFileMenu(page, "Copy a link to it");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/#\/bots\?.*code=/);
});

test("a notice can be dismissed over a dialog @desktop", async ({ page }) => {
  await page.goto("#/");
  await fillStorage(page);
  await setRecord(page);
  await button(page, "Help").click();
  await button(page.getByRole("alert"), "Dismiss").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("after a choice is clicked, Enter goes to the game @desktop", async ({ page }) => {
  await page.goto("#/pacman");
  await button(page, "Easy").click();
  await page.keyboard.press("Enter");
  await expect(stat(page, "Lives")).toHaveText("3");
});

test("an address that the browser refuses to show is tried again @desktop", async ({ page }) => {
  await open(page, "#/navigate?maze=3");
  await page.evaluate(() => {
    history.replaceState = () => {
      Reflect.deleteProperty(history, "replaceState");
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await button(page, "Next maze").click();
  await expect(page).toHaveURL(/maze=4/);
});

test("a browser that is too old is told so @desktop", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, "popover"));
  await page.goto("#/");
  await expect(page.getByText("This browser is too old")).toBeVisible();
});
