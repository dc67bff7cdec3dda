// The browser's verdicts: that they are the command line's, and that no bot gets past them.

import type { Page } from "@playwright/test";

import {
  grade,
  gradeInTerminal,
  nosyBot,
  output,
  PATIENTLY,
  runToEnd,
  startListener,
  write,
} from "./support/bots.ts";
import { button, expect, test } from "./support/site.ts";

/** It loses if anything is left of an earlier game: a variable, a changed module or a file. */
const FRESH_SWEEP = `import json, os
from parlour import play_navigate

assert not hasattr(json, "mark") and "MARK" not in os.environ
json.mark = os.environ["MARK"] = "here"
heading = "up"

def choose(senses):
    global heading
    if senses.on_target:
        return "stop"
    if senses.can_move["right"]:
        return "right"
    if not senses.can_move[heading]:
        heading = "down" if heading == "up" else "up"
    return heading

play_navigate(choose)
`;

/** Each bot, and what the page must say of it. */
async function expectVerdicts(page: Page, cases: [code: string, words: RegExp][]) {
  for (const [code, words] of cases) {
    await write(page, code);
    expect(await runToEnd(page), code).toMatch(words);
  }
}

for (const lang of ["python", "javascript"]) {
  test(`each ${lang} starter scores as it does in a terminal @desktop`, async ({ page }) => {
    for (const game of ["navigate", "maze", "slide", "pacman", "mouse"]) {
      await page.goto(`#/bots?game=${game}&lang=${lang}&seeds=4..5&turn-ms=20000`);
      expect(await grade(page), game).toEqual(await gradeInTerminal(page));
    }
  });
}

test("Python starts afresh for each of a hundred games @desktop", async ({ page }) => {
  await page.goto("#/bots?turn-ms=20000");
  await write(page, FRESH_SWEEP);
  expect(await grade(page)).toHaveLength(100);
  await expect(page.getByRole("row", { name: "1 Your bot 100/100 100.4" })).toBeVisible();
});

test("a Python bot that misbehaves gets its verdict @desktop", async ({ page }) => {
  await page.goto("#/bots?game=navigate&lang=python");
  await expectVerdicts(page, [
    ["def broken(:", /^Crashed.*SyntaxError/s],
    ["def again(): again()\nagain()", /^Crashed.*RecursionError/s],
    ["open('note', 'x')\nexit(3)", /^Crashed: it exited with status 3/],
    ["open('note', 'x')", /^Crashed: it exited before the game was over/],
    ["import sys\nfor line in sys.stdin: print('up')", /^Timeout.*It was waiting/s],
    ["while True: print('hello')", /^Protocol: it said `hello`/],
    ["hoard = bytearray(2 ** 30)", /^Crashed.*MemoryError/s],
    ["import parlour\nprint('last words')\nwhile True: pass", /^Timeout.*endless loop/s],
  ]);
  await expect(output(page)).toHaveText("last words");
  await expectVerdicts(page, [["x = 1\nx / 0", /^Crashed.*ZeroDivisionError/s]]);
  await expect(page.locator(".cm-mistake")).toHaveText("x / 0");
});

test("a JavaScript bot that misbehaves gets its verdict @desktop", async ({ page }) => {
  await page.goto("#/bots?game=navigate&lang=javascript&turn-ms=200");
  await expectVerdicts(page, [
    ["(function again() { console.error(1); again(); })()", /^Crashed.*RangeError/s],
    ["(async () => { throw new Error('later'); })()", /^Crashed.*Error: later/s],
    ["process.exit(3)", /^Crashed: it exited with status 3/],
    ["for (;;) process.stdout.write('x')", /^Protocol: it printed over 64 KiB/],
    ["for (;;) try { console.error('again and again') } catch {}", /^Timeout.*kept printing/s],
    ["\nlet let;", /^Crashed.*SyntaxError/s],
  ]);
  await expect(page.locator(".cm-mistake")).toHaveText("let let;");

  await page.goto("#/bots?game=slide&lang=javascript&seeds=1..3");
  await write(page, "process.exit(Object.mark ? 1 : (Object.mark = 2))");
  await grade(page);
  await expect(page.getByTitle("It exited with status 2")).toHaveCount(3);
});

test("grading stops early for an endless loop, and can go on @phone", async ({ page, touch }) => {
  await page.goto("#/bots?game=navigate&lang=javascript&turn-ms=50");
  await write(page, "console.log('none'); for (;;);");
  await touch(button(page, "Grade"));
  await expect(page.getByText("ran out of time in 3 games in a row")).toBeVisible(PATIENTLY);

  await touch(button(page, "Play the rest"));
  await expect(button(page, /^Seed 4: timeout/)).toBeVisible(PATIENTLY);
  await touch(button(page, "Stop"));
  await expect(page.getByText(/^Stopped after \d+ of 100 games/)).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a bot reaches neither the page's data nor a server @desktop", async ({
  browser,
  baseURL,
}) => {
  // The usual context would take even a blocked request for a failure.
  const page = await browser.newPage({ baseURL });
  const listener = await startListener();
  try {
    await page.goto("#/bots?lang=javascript");
    await write(page, nosyBot(listener.host));
    await runToEnd(page);
    await expect(output(page)).toHaveText("origin null, open ways: none");
    expect(listener.connections()).toBe(0);

    // The page itself can reach that server, so it was the sandbox that kept the bot from it.
    await page.evaluate((host) => fetch(`http://${host}/`), listener.host);
    expect(listener.connections()).toBeGreaterThan(0);
  } finally {
    listener.close();
    await page.close();
  }
});
