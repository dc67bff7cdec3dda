// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.

import puppeteer from "puppeteer-core";

import { PATIENTLY } from "./support/bots.ts";
import { findProgram } from "./support/browsers.ts";
import { ADDRESSES, NOT_READY } from "./support/pages.ts";
import { expect, test } from "./support/site.ts";

test("every page opens in Firefox, and a game, a bot and the solver work @desktop", async ({
  baseURL,
}) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const text = () => page.evaluate(() => document.querySelector("main")?.innerText ?? "Loading…");

    for (const address of ADDRESSES) {
      await page.goto("about:blank");
      await page.goto(baseURL + address);
      await expect.poll(text, { message: address }).not.toMatch(NOT_READY);
    }

    await page.goto(`${baseURL}#/slide?board=1+2+3/4+5+6/0+7+8`);
    await page.locator("[aria-label='Tile 8']").click();
    await expect.poll(text).toContain("fewest possible 2");

    for (const lang of ["javascript", "python"]) {
      await page.goto(`${baseURL}#/bots?lang=${lang}&seeds=1..2&turn-ms=20000`);
      await page.locator("button::-p-text(Grade)").click();
      await expect.poll(text, PATIENTLY).toMatch(/Solved \d of 2/);
      await page.goto("about:blank");
    }

    await page.goto(`${baseURL}#/solve`);
    await page.locator("button::-p-text(A photo)").click();
    await expect.poll(text).toMatch(/\d+ steps/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
