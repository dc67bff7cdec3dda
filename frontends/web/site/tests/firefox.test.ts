// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.

import puppeteer from "puppeteer-core";

import { findProgram } from "./support/browsers.ts";
import { ADDRESSES, NOT_READY } from "./support/pages.ts";
import { expect, test } from "./support/site.ts";

test("every page opens in Firefox, and a game can be played @desktop", async ({ baseURL }) => {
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
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
