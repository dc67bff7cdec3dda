// The service worker. These tests host a copy of the site, which they can change or take away.

import { appendFile, cp } from "node:fs/promises";

import { test as base, expect, type Page } from "@playwright/test";
import { preview } from "vite";

import { ADDRESSES, open } from "./support/pages.ts";
import { button, stat } from "./support/site.ts";

interface Host {
  site: string;
  stop: () => Promise<void>;
  publishUpdate: () => Promise<void>;
}

const test = base.extend<{ host: Host }>({
  serviceWorkers: "allow",
  host: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    await cp("../../../target/web", folder, { recursive: true });
    const server = await preview({
      configFile: false,
      appType: "mpa",
      base: "/class/",
      build: { outDir: folder },
      preview: { host: "127.0.0.1", port: 0 },
    });
    const site = server.resolvedUrls?.local[0] ?? "";

    await page.goto(site);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await use({
      site,
      stop: () => server.close(),
      publishUpdate: () => appendFile(`${folder}/sw.js`, "\n// The next version"),
    });
    await server.close();
  },
});

function isUpdateWaiting(page: Page) {
  return page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
}

test("after one visit every page works with no network @phone", async ({ page, host }) => {
  // The PDF writer is fetched only by its own page, and is kept from then on.
  const hasWriter = () =>
    page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().some(({ url }) => url.includes("print_bg"));
    });
  expect(await hasWriter()).toBe(false);
  await open(page, `${host.site}#/print`);
  await expect.poll(hasWriter).toBe(true);

  await host.stop();
  for (const address of ADDRESSES) {
    await page.goto("about:blank");
    await open(page, `${host.site}?from=chat${address}`);
  }

  await page.goto(`${host.site}#/print`);
  await expect(page.getByRole("img", { name: "Maze 1" })).toBeVisible();

  await page.goto(`${host.site}#/slide?board=1 2 3/4 5 6/0 7 8`);
  await button(page, "Hint").tap();
  await expect(page.getByText("2 moves to go")).toBeVisible();
});

test("it can be installed as an app @desktop", async ({ page, context, host }) => {
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const manifest = JSON.parse(data ?? "");
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).href).toBe(host.site);
  for (const { src } of manifest.icons) {
    await expect(await page.request.get(new URL(src, url).href)).toBeOK();
  }
});

test("an update waits until no game is open @desktop", async ({ page, context, host }) => {
  const game = await context.newPage();
  await game.goto(`${host.site}#/slide?board=1 2 3/4 5 6/0 7 8`);
  await button(game, "Tile 7").click();
  await game.evaluate(() => document.body.classList.add("never-reloaded"));

  await host.publishUpdate();
  await page.reload();
  await button(page, "Update").click();
  await expect(page.getByRole("alert")).toContainText("other tabs");
  await expect(game.locator("body")).toHaveClass("never-reloaded");
  await expect(stat(game, "Moves")).toHaveText("1");
  expect(await isUpdateWaiting(page)).toBe(true);

  await game.close();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length))
    .toBe(1);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await isUpdateWaiting(page)).toBe(false);
});
