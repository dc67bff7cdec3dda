// The pages that `parlour lab grade` writes. They are no part of the site, but need its browser.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, expectAccessible, test } from "./support/site.ts";
import { run } from "./support/terminal.ts";

const RIGHT = readFileSync("../../../crates/labs/labs/bit-maze/solution/decodeMaze.c", "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

test("a class's pages link up, and a student's text stays text", async ({ page, baseURL }, {
  outputDir,
}) => {
  for (const [name, source] of [
    ["Zoë", RIGHT],
    [MARKUP, `#warning ${MARKUP}\n${RIGHT.replace("bottomLeft[y + 1]", "bottomLeft[y]")}`],
  ]) {
    mkdirSync(join(outputDir, "class", name), { recursive: true });
    writeFileSync(join(outputDir, "class", name, "decodeMaze.c"), source);
  }
  run(outputDir, "parlour lab grade bit-maze class -o marks --unconfined");
  await page.route(`${baseURL}marks/**`, (route) =>
    route.fulfill({ path: join(outputDir, route.request().url().replace(`${baseURL}`, "")) }),
  );

  await page.goto("marks/index.html");
  await expect(page.getByRole("row", { name: "Zoë" })).toContainText("100");
  await expect(page.getByRole("listitem").filter({ hasText: "1 of 2" })).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole("link", { name: MARKUP }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(page.locator("pre").first()).toContainText(`#warning ${MARKUP}`);
  await expect(page.locator("img")).toHaveCount(0);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});
