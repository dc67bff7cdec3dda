import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";
import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js";

import { open } from "./support/pages.ts";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  fillStorage,
  forbidStorage,
  paste,
  storedText,
  test,
} from "./support/site.ts";

function frozen(name: string) {
  const folder = "../../../../crates/play/tests/frozen";
  return readFileSync(new URL(`${folder}/${name}`, import.meta.url), "utf8");
}

const TREE = "QDoes it bark?\nAdog\nAcat\n";
const FOLDER = {
  "pacman/levels/<b>zoë.lay": "%%%%\n%P.%\n%%%%\n",
  "pacman/drafts/1-2.json": frozen("draft-1.json"),
  "pacman/scores.json": frozen("scores-2.json"),
  "slide/records.json": frozen("slide-records-2.json"),
  "animals.tree": TREE,
  "bots/pacman/bot.py": "pass\n",
};

async function zipOf(files: Record<string, string>, top = "", level = 5) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { level, dataDescriptor: false });
  for (const [name, text] of Object.entries(files)) await zip.add(top + name, new TextReader(text));
  return Buffer.from(await zip.close());
}

async function filesIn(bytes: Buffer) {
  const files: Record<string, string> = {};
  const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)));
  for (const entry of await zip.getEntries()) {
    if (!entry.directory) files[entry.filename] = await entry.getData(new TextWriter());
  }
  return files;
}

/** Imports a file, and returns the words of the report. */
async function importFile(page: Page, name: string, contents: string | Buffer) {
  await chooseFile(page, () => button(page, "Import").click(), name, contents);
  const words = await page.getByRole("dialog").innerText();
  await button(page, "Close").click();
  return words;
}

async function exported(page: Page) {
  const { bytes } = await downloaded(page, () => button(page, "Download everything").click());
  return filesIn(bytes);
}

test("a zip of a data folder comes in once, and goes out the same", async ({ page }) => {
  await page.goto("#/data");
  await expect(page.getByText("Nothing is stored yet")).toBeVisible();

  const zip = await zipOf({ ...FOLDER, "pacman/drafts/1-2.lock": "" }, "parlour/");
  expect(await importFile(page, "mine.zip", zip)).toContain("6 files came in");
  expect(await importFile(page, "mine.zip", zip)).toContain("Nothing new came in, 6 were here");

  await page.reload();
  await expect(page.getByRole("link", { name: "<b>zoë.lay" })).toBeVisible();
  await expectAccessible(page);
  expect(await exported(page)).toEqual(FOLDER);
});

test("a single file finds its place, and can be used, downloaded and deleted", async ({
  page,
  touch,
}) => {
  const other = "QDoes it fly?\nAbat\nArat\n";
  await page.goto("#/data");
  expect(await importFile(page, "pets.txt", TREE)).toContain("Added to Animal trees");
  expect(await importFile(page, "zoo.txt", other)).toContain("both are kept");

  await touch(button(page, "Use animals 2.tree"));
  await expect.poll(() => storedText(page, "animals.tree")).toBe(other);

  const file = await downloaded(page, () => touch(button(page, "Download animals 2.tree")));
  expect([file.name, file.bytes.toString()]).toEqual(["animals 2.tree", TREE]);

  await touch(button(page, "Delete animals 2.tree"));
  await expectAccessible(page);
  await touch(button(page, "Delete"));
  await expect(page.getByText("1 file ·")).toBeVisible();
});

test("bad files are refused by name, and keep no good one out @desktop", async ({ page }) => {
  await page.goto("#/data");
  const huge = "a".repeat(9 * 2 ** 20);

  const climbing = await zipOf({ "xx/animals.csv": "a", "animals.tree": TREE, "big.csv": huge });
  const renamed = climbing.toString("latin1").replaceAll("xx/animals", "../animals");
  const words = await importFile(page, "a.zip", Buffer.from(renamed, "latin1"));
  expect(words).toContain("1 file came in, 2 were refused");
  expect(words).toMatch(/leads out of the data folder[^]*larger than the limit/);

  // This one says that it unpacks to 100 bytes.
  const lying = await zipOf({ "bots/maze/bot.py": huge });
  lying.writeUInt32LE(100, 22);
  lying.writeUInt32LE(100, lying.lastIndexOf("PK\x01\x02") + 24);
  expect(await importFile(page, "b.zip", lying)).toContain("it is damaged");

  const changed = await zipOf({ "animals.tree": TREE }, "", 0);
  changed.write("hog", changed.indexOf("dog"));
  expect(await importFile(page, "c.zip", changed)).toContain("it is damaged");

  expect(await importFile(page, "d.zip", changed.subarray(0, 60))).toContain("cut short");
  expect(await importFile(page, "e.txt", "Buy milk")).toContain("it is not a save");
  expect(await exported(page)).toEqual({ "animals.tree": TREE });
});

for (const trouble of ["full", "forbidden"]) {
  test(`what is only in memory can be downloaded when storage is ${trouble} @desktop`, async ({
    page,
  }) => {
    if (trouble === "forbidden") await forbidStorage(page);
    await page.goto("#/data");
    if (trouble === "full") await fillStorage(page);

    await importFile(page, "mine.zip", await zipOf(FOLDER));
    await expect(page.getByRole("link", { name: "Download your data" })).toBeVisible();
    expect(await exported(page)).toEqual(FOLDER);
  });
}

test("a file opens as version 1 of the storage holds it @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("parlour/animals.tree", "1798600000000:Acaf\u00c3\u00a9 cat\n");
  });
  await page.goto("#/data");
  expect(await exported(page)).toEqual({ "animals.tree": "Acafé cat\n" });
});

test("the list follows another tab @desktop", async ({ page, context }) => {
  await page.goto("#/data");
  const other = await context.newPage();
  await other.goto("#/data");
  await importFile(other, "zoo.tree", TREE);
  await expect(button(page, "Download animals.tree")).toBeVisible();
});

test("the copy of an opened maze can be deleted @phone", async ({ page }) => {
  await open(page, "#/solve");
  await paste(page, "#####\nS   E\n#####\n");
  await page.waitForURL(/file=/);

  await page.goto("#/data");
  await button(page, "Delete the copies").tap();
  await expect(button(page, "Delete the copies")).toBeHidden();
  await page.goBack();
  await expect(page.getByText("a file that is not in this browser")).toBeVisible();
});
