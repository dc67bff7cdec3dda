// Writing, keeping and sharing a bot. These use JavaScript, which starts at once.

import { editor, fromFileMenu, grade, output, runToEnd, showCode, write } from "./support/bots.ts";
import {
  button,
  chooseFile,
  expect,
  expectAccessible,
  forbidStorage,
  stat,
  storedText,
  test,
} from "./support/site.ts";

const NAVIGATE = "#/bots?game=navigate&lang=javascript";
const FILE = "bots/navigate/bot.js";

const SWEEP = `let heading = "up";
require("./parlour.js").playNavigate(({ onTarget, canMove }) => {
  if (onTarget) return "stop";
  if (canMove.right) return "right";
  if (!canMove[heading]) heading = heading === "up" ? "down" : "up";
  console.log("going", heading);
  return heading;
});`;

test("the starter runs, is improved and is graded", async ({ page, touch }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${NAVIGATE}&seeds=1..3`);
  await expect(page.getByText("You cannot go left.")).toBeVisible();
  await expectAccessible(page);

  expect(await runToEnd(page)).toContain("Failed: it stopped at");
  await expect(output(page)).toHaveText("I am stuck");

  await write(page, SWEEP);
  const games = await grade(page);
  expect(games).toHaveLength(3);
  await expect(page.getByRole("row", { name: /^1 best 3\/3/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("row", { name: /^1 Your bot 3\/3/ })).toBeVisible();
  await expectAccessible(page);

  await touch(button(page, /^Seed 2: solved/));
  await expect(page).toHaveURL(/seed=2/);
  await touch(button(page, "Skip to the end"));
  await expect(page.getByText("Solved: it reached the target")).toBeVisible();
  expect(games[1]).toContain(`score ${await stat(page, "Moves").textContent()}`);

  await touch(button(page, "Restart"));
  await touch(button(page, "Pause"));
  const moves = Number(await stat(page, "Moves").textContent());
  await touch(button(page, "Step"));
  await expect(stat(page, "Moves")).toHaveText(String(moves + 1));
  await expectAccessible(page);
  expect(fetched.filter((url) => url.includes("pyodide/"))).toEqual([]);
});

test("an error is marked on its line until the code changes", async ({ page, touch }) => {
  await page.goto(NAVIGATE);
  await write(page, "const fine = 1;\nfine.is.not;\n// The end");
  expect(await runToEnd(page)).toContain("It said: TypeError");

  await touch(button(page, "Go to line 2"));
  await expect(page.locator(".cm-mistake")).toHaveText("fine.is.not;");
  await expect(page.locator(".cm-mistakeNote")).toContainText("TypeError");
  await page.keyboard.type(" ");
  await expect(page.locator(".cm-mistake")).toHaveCount(0);
});

test("the editor indents with Tab, and is no trap @desktop", async ({ page }) => {
  await page.goto(NAVIGATE);
  await write(page, "console.error(6 * 7)");
  await page.keyboard.press("Tab");
  expect(await storedText(page, FILE)).toBe("  console.error(6 * 7)");

  await page.keyboard.press("Control+Enter");
  await expect(output(page)).toHaveText("42");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(page, "Run")).toBeFocused();
});

test("code outlasts a reload, a second tab and going back to the starter", async ({
  page,
  context,
}) => {
  await page.goto(NAVIGATE);
  await write(page, "// first");
  const other = await context.newPage();
  await other.goto(NAVIGATE);
  await showCode(other);
  await expect(editor(other)).toHaveText("// first");
  await write(other, "// second");
  await expect(editor(page)).toHaveText("// second");
  await other.close();

  await fromFileMenu(page, "Back to the starter");
  await expect(editor(page)).toContainText("A navigator.");
  await button(page, "Undo that").click();
  await expect(editor(page)).toHaveText("// second");

  await fromFileMenu(page, "Back to the starter");
  await page.reload();
  await button(page, "File").click();
  await page.getByText("Replaced just now").click();
  await expectAccessible(page);
  await button(page, "Bring it back").click();
  expect(await storedText(page, FILE)).toBe("// second");
});

test("code in a link waits to be asked, and leaves one's own alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(NAVIGATE);
  await write(page, 'console.error("from a friend")');
  await fromFileMenu(page, "Copy a link to it");
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, "// mine");

  await page.goto(link);
  await page.reload();
  await expect(page.getByText("This code came in a link.")).toBeVisible();
  await expect(editor(page)).toContainText("from a friend");
  await page.keyboard.press("Space");
  await expect(page.locator("iframe")).toHaveCount(0);

  await runToEnd(page);
  await expect(output(page)).toHaveText("from a friend");
  expect(await storedText(page, FILE)).toBe("// mine");

  await showCode(page);
  await button(page, "Make it mine").click();
  await expect(page).not.toHaveURL(/code=/);
  await button(page, "Undo that").click();
  expect(await storedText(page, FILE)).toBe("// mine");

  await page.goto(link.slice(0, -5));
  await expect(page.getByText("The code in this link is cut short or damaged")).toBeVisible();
});

test("a file opens in its own language, and a wrong one is refused @desktop", async ({ page }) => {
  const open = (name: string, contents: string) =>
    chooseFile(page, () => fromFileMenu(page, "Open a file"), name, contents);
  await page.goto(NAVIGATE);

  await open("photo.png", "\x89PNG");
  await expect(page.getByText("The file `photo.png` is not a bot")).toBeVisible();
  await open("huge.js", "#".repeat(2 ** 21));
  await expect(page.getByText("huge.js is over the limit of 1 MiB")).toBeVisible();
  expect(await storedText(page, FILE)).toBeNull();

  await open("mine.py", "# mine\r\n");
  await expect(page).toHaveURL(/lang=python/);
  await expect(editor(page)).toHaveText("# mine");
});

test("options are checked, and a bot runs without storage @phone", async ({ page, touch }) => {
  await forbidStorage(page);
  await page.goto("#/bots?game=slide&lang=javascript");
  await touch(button(page, "Options"));
  await page.getByLabel("Size").fill("99x99");
  await touch(button(page, "Use these"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("99x99");

  await page.getByLabel("Size").fill("2x3");
  await touch(button(page, "Use these"));
  await expect(page).toHaveURL(/size=2x3/);
  await write(page, 'require("./parlour").playSlide((board) => (console.log(board.length), ""));');
  // The warning about storage lies over the buttons.
  await page.keyboard.press("Control+Enter");
  await expect(output(page)).toHaveText("3");
});

test("the output follows the last line @desktop", async ({ page }) => {
  await page.goto("#/bots?lang=javascript");
  await write(page, "for (let line = 0; line < 80; line++) console.error(line);");
  await runToEnd(page);
  const hidden = () =>
    output(page).evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await expect(output(page)).toContainText("79");
  await expect.poll(hidden).toBeLessThan(2);
});
