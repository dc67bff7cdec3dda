import type { Page } from "@playwright/test";

import { dragThrough, moveFingers, onScreen } from "./support/fingers.ts";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  forbidStorage,
  storedText,
  test,
} from "./support/site.ts";

const TINY = "Zoë <zoe@example.com>\nTiny\n3\n7\nqwwwwwe\napssSga\nzwwwwwc\n";
const TINY_WORD =
  "1pcoixsr7xrnmdjrkh7ksdnjcgg3saj2vf44t7v4ofmsdhl4szommxhflwaoaiuvzcifyvc4d2mj3tkwa7rsc4acnsukdq";

type Cell = [x: number, y: number];

function map(page: Page) {
  return page.getByRole("img", { name: /^The map/ });
}

/** Where a cell is in the window, while the whole map is in sight. */
async function placeOf(page: Page, cell: Cell) {
  const label = await map(page).getAttribute("aria-label");
  const [columns = 1, rows = 1] = label?.match(/\d+/g)?.map(Number) ?? [];
  return onScreen(page, [columns, rows], cell);
}

function placesOf(page: Page, cells: Cell[]) {
  return Promise.all(cells.map((cell) => placeOf(page, cell)));
}

/** Paints through `cells`, with a finger on a phone and with the mouse on a desktop. */
async function stroke(page: Page, ...cells: Cell[]) {
  await dragThrough(page, test.info().project.use.hasTouch ?? false, await placesOf(page, cells));
}

async function command(page: Page, line: string) {
  await page.keyboard.press(":");
  await page.getByLabel("Command", { exact: true }).fill(line);
  await page.keyboard.press("Enter");
}

async function open(page: Page, address = "#/editor") {
  await page.goto(address);
  await map(page).waitFor();
}

async function fileText(page: Page, format = ".pac file") {
  await button(page, "Share").click();
  const { bytes } = await downloaded(page, () => button(page, format).click());
  await button(page, "Close").click();
  return bytes.toString();
}

test("a level is painted, tried and saved without typing a command", async ({ page, touch }) => {
  await open(page);
  await touch(button(page, "New"));
  await page.getByRole("spinbutton", { name: "Columns" }).fill("7");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("3");
  await touch(button(page, "Blank map"));

  await touch(button(page, "Mirror"));
  await stroke(page, [3, 0], [0, 0], [0, 2], [3, 2]);
  await touch(button(page, "Mirror"));
  await touch(button(page, "Play"));
  await expect(page.getByText(/^Put Pac-Man on the map.* first\.$/)).toBeVisible();

  await touch(button(page, "Pac-Man"));
  await stroke(page, [1, 1]);
  await touch(button(page, "Erase"));
  await stroke(page, [1, 0], [5, 0]);
  await touch(button(page, "Undo"));
  await touch(button(page, "All pellets"));
  await expect(page.getByText("Pellets laid: 4")).toBeVisible();
  await expectAccessible(page);

  await touch(button(page, "Play"));
  await page.getByRole("img", { name: "Pac-Man's maze" }).waitFor();
  await page.reload();
  await touch(button(page, "Resume"));
  await page.goBack();
  await expect(button(page, "Undo")).toBeEnabled();

  await touch(button(page, "Save"));
  await page.getByLabel("Name", { exact: true }).fill("a/b");
  await touch(button(page.getByRole("dialog"), "Save"));
  await expect(page.getByRole("dialog")).toContainText("cannot have");
  await page.getByLabel("Name", { exact: true }).fill("my ring");
  await page.keyboard.press("Enter");
  await expect(button(page, "Saved")).toBeVisible();
  expect(await storedText(page, "pacman/levels/my ring.pac")).toBe(
    "\n\n3\n7\nqwwwwwe\napssssa\nzwwwwwc\n",
  );

  await page.goto("#/pacman");
  await expect(page.getByText("my ring").first()).toBeAttached();
});

test("the terminal's keys and commands work @desktop", async ({ page }) => {
  await open(page, "#/editor?swap-bars");
  await command(page, "n mine 1 6");
  await page.keyboard.type("wlplslSlglf");
  await page.keyboard.type("uu");
  await page.keyboard.press("Control+r");
  await command(page, "t <b>Mine");
  await command(page, "w");
  expect(await storedText(page, "pacman/levels/mine.pac")).toBe("\n<b>Mine\n1\n6\napsSg \n");
  await expect(page).toHaveURL(/editor\?name=mine.pac&swap-bars$/);

  const line = page.getByLabel("Command", { exact: true });
  await page.keyboard.press(":");
  await line.fill("r m");
  await line.press("Tab");
  await expect(line).toHaveValue("r mine.pac");
  await line.press("ArrowUp");
  await expect(line).toHaveValue("w");
  await expectAccessible(page);
  await line.press("Escape");

  await command(page, "nonsense");
  await expect(page.getByText("There is no command")).toBeVisible();
  await command(page, "help");
  await expect(page.getByRole("dialog")).toContainText("Bring back lost work");
  await button(page, "Close").click();

  await page.keyboard.press("q");
  await command(page, "q");
  await expect(page).toHaveURL(/#\/$/);
  await open(page);
  await button(page, "Recover").click();
  expect(await fileText(page)).toContain("apsSgq");
});

test("a link carries the level, plays at one tap, and spares unsaved work", async ({
  page,
  touch,
}) => {
  await open(page);
  await stroke(page, [1, 1], [4, 1]);
  const work = await fileText(page);
  await page.reload();
  expect(await fileText(page)).toBe(work);

  await page.goto(`#/editor?level=${TINY_WORD}`);
  await touch(button(page, "Play this level"));
  await page.getByRole("img", { name: "Pac-Man's maze" }).waitFor();
  await page.keyboard.press("Escape");
  await touch(button(page, /Back to the editor/));

  await touch(button(page, "Share"));
  const link = await page.getByLabel("Link").inputValue();
  expect(link).toMatch(/\/class\/#\/editor\?level=[a-z0-9]+$/);
  await expectAccessible(page);
  await button(page, "Close").click();

  await touch(button(page, "Recover unsaved work"));
  expect(await fileText(page)).toBe(work);

  await page.goto(link.slice(0, -9));
  await expect(page.getByText("cut short or damaged")).toBeVisible();
  await page.goto(link);
  expect(await fileText(page)).toBe(TINY);
});

test("files go in and out, and a wrong one changes nothing @desktop", async ({ page }) => {
  await forbidStorage(page);
  await open(page);
  const choose = async (name: string, contents: string) => {
    await button(page, "Open").click();
    await chooseFile(page, () => button(page, "Open a .pac or .lay file").click(), name, contents);
  };

  await choose("tiny.pac", TINY);
  await expect(page.getByText("Read tiny.pac")).toBeVisible();
  await choose("page.pac", "<html><body>Not found</body></html>");
  await expect(page.getByText("not a level")).toBeVisible();
  expect(await fileText(page, ".lay file")).toBe("%%%%%%%\n%P..oG%\n%%%%%%%\n");
});

test("another tab's open map is not recovered @desktop", async ({ page, context }) => {
  await open(page);
  await page.keyboard.press("p");
  await command(page, "check");

  const other = await context.newPage();
  await open(other);
  await command(other, "recover");
  await expect(other.getByText("There is no dropped work")).toBeVisible();
});

test("two fingers zoom and do not paint @phone", async ({ page }) => {
  await open(page);
  const fingers = (apart: number) =>
    placesOf(page, [
      [7 - apart, 7],
      [7 + apart, 7],
    ]);
  await moveFingers(page, await Promise.all([2, 3, 4].map(fingers)));
  await expect(button(page, "Zoom out")).toBeEnabled();
  await expect(button(page, "Undo")).toBeDisabled();

  // The map is twice as large, so the place of column 11 now shows column 9.
  await stroke(page, [11, 7]);
  const rows = (await fileText(page)).split("\n").slice(4);
  expect(rows[7]?.indexOf("w")).toBe(9);
});

test("Enter paints with the brush, and the walls join up @desktop", async ({ page }) => {
  await open(page);
  await command(page, "n column 3 3");
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  const rows = (await fileText(page)).split("\n").slice(4, 7);
  expect(rows.map((row) => row[0]).join("")).toMatch(/^[ad]{3}$/);
});

test("shapes are drawn, copied and pasted by hand", async ({ page, touch }) => {
  await open(page);
  await command(page, "n shapes 5 9");
  await touch(button(page, "Rectangle"));
  await stroke(page, [0, 0], [1, 1], [2, 2]);
  await touch(button(page, "Select"));
  await stroke(page, [0, 0], [1, 1], [2, 2]);
  await touch(button(page, "Copy"));
  await stroke(page, [4, 1], [5, 2]);

  const rows = (await fileText(page)).split("\n").slice(4, 9);
  expect(rows.map((row) => row.padEnd(9).replace(/\S/g, "#"))).toEqual([
    "###      ",
    "# #      ",
    "###  ### ",
    "     # # ",
    "     ### ",
  ]);
});
