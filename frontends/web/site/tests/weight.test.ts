// How much a first visit downloads, if the host compresses it.

import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import { open } from "./support/pages.ts";
import { expect, test } from "./support/site.ts";

async function visit(page: Page, address: string) {
  const asked = new Set<string>();
  page.context().on("request", (request) => asked.add(request.url().split("#")[0]));
  await open(page, address);
  // Fonts and pictures are asked for only once the page has been drawn.
  await page.screenshot();

  const urls = [...asked].filter((url) => url.startsWith("http"));
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  console.log(`${address} downloads ${Math.round(bytes / 1000)} kB gzipped`);
  return { urls, kilobytes: bytes / 1000 };
}

test("the home page is under 150 kB @desktop", async ({ page }) => {
  expect((await visit(page, "#/")).kilobytes).toBeLessThan(150);
});

for (const game of [
  "pacman",
  "slide?picture=planet",
  "maze",
  "animals",
  "navigate",
  "mouse",
  "editor",
]) {
  test(`${game} is under 700 kB, and loads no Python @desktop`, async ({ page }) => {
    const { urls, kilobytes } = await visit(page, `#/${game}`);
    expect(kilobytes).toBeLessThan(700);
    expect(urls.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect(urls.filter((url) => /pyodide|Bots|[Pp]rint/.test(url))).toEqual([]);
  });
}
