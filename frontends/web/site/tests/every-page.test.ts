// What must hold on every page.

import type { Page } from "@playwright/test";

import { ADDRESSES, open } from "./support/pages.ts";
import { expect, expectAccessible, forbidStorage, test } from "./support/site.ts";

/** The controls that are too small for a finger. A link within a sentence may be smaller. */
function smallTargets(page: Page) {
  return page.locator("a, button, select, input, summary").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest("p, li, .unseen"))
      .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML),
  );
}

for (const address of ADDRESSES) {
  test(`${address} is accessible in light and in dark`, async ({ page }) => {
    await open(page, address);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
  });

  test(`${address} suits a finger and fits every screen @phone`, async ({ page }) => {
    await open(page, address);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [844, 390],
      [768, 1024],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
      await expect.poll(pageWidth).toBeLessThanOrEqual(width);
      await expect.poll(() => smallTargets(page)).toEqual([]);
    }
  });
}

test("every page opens when storage is forbidden @desktop", async ({ page }) => {
  await forbidStorage(page);
  for (const address of ADDRESSES) await open(page, address);
});
