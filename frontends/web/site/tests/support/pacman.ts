// What the tests of Pac-Man share.

import type { Page } from "@playwright/test";

import { button, downloaded } from "./site.ts";

/** Pac-Man scores 20 by going right, and 20 more by then going down. One pellet is left. */
export const CORNER = "%%%%%\n%P..%\n%%%.%\n%. .%\n%%%%%";
/** Pac-Man scores 10 by going right, and loses every life. It is square, so it is never turned. */
export const TRAP = "%%%%%%%\n%P. G.%" + "\n%%%%%%%".repeat(5);

/** Puts `layout` among the player's own levels, and starts a game on it. */
export async function playOn(page: Page, layout: string) {
  await page.addInitScript((layout) => {
    localStorage.setItem("parlour/pacman/levels/mine.lay", `1:${layout}`);
  }, layout);
  await page.goto("#/pacman?level=mine&seed=1");
  await button(page, "Pause").waitFor();
}

export function sheet(page: Page, name: string) {
  return page.getByRole("dialog", { name });
}

/** How many saves and replays are stored. */
export function storedCounts(page: Page) {
  return page.evaluate(() => {
    const count = (folder: string) =>
      Object.keys(localStorage).filter((key) => key.startsWith(`parlour/pacman/${folder}/`)).length;
    return { saves: count("saves"), replays: count("replays") };
  });
}

/** The file of the game that is paused. */
export async function pausedFile(page: Page) {
  return (await downloaded(page, () => button(page, "Download").click())).bytes.toString();
}

const PAD_BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a make-believe gamepad, and returns a function that presses its buttons in turn. */
export async function plugInGamepad(page: Page) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    Object.assign(navigator, { getGamepads: () => [null, { buttons, axes: [0, 0] }] });
  });
  return (...names: (keyof typeof PAD_BUTTONS)[]) =>
    page.evaluate(
      async (numbers) => {
        for (const number of numbers) {
          for (const pressed of [true, false]) {
            Object.assign(navigator.getGamepads()[1]?.buttons[number] ?? {}, { pressed });
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          }
        }
      },
      names.map((name) => PAD_BUTTONS[name]),
    );
}

/** A file with a sound checksum, which claims nineteen days of play on the largest level. */
export function endlessRecording() {
  const rows = ["p" + "s".repeat(255), ...Array(254).fill("s".repeat(256)), "g".repeat(256)];
  const level = ["", "", "256", "256", ...rows];
  const file = { difficulty: "insane", fingerprint: "0", seed: 1, ticks: 100_000_000 };
  const inputs = ["0G"];

  let checksum = 0xcbf29ce484222325n;
  for (const byte of Buffer.from([...Object.values(file), ...level, ...inputs, ""].join("\n"))) {
    checksum = BigInt.asUintN(64, (checksum ^ BigInt(byte)) * 0x100000001b3n);
  }
  return JSON.stringify({
    format: "parlour-pacman-recording",
    version: 1,
    rules: 1,
    ...file,
    levels: [level],
    inputs,
    checksum: checksum.toString(16).padStart(16, "0"),
  });
}
