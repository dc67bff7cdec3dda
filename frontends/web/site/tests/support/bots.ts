// What the tests of the page Bots share.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Page } from "@playwright/test";

import { button, downloaded, expect } from "./site.ts";
import { run, unzip } from "./terminal.ts";

/** Python takes seconds to start, and many more on a busy machine. */
export const PATIENTLY = { timeout: 100_000 };

export function editor(page: Page) {
  return page.getByRole("textbox", { name: "Your bot's code" });
}

export function output(page: Page) {
  return page.getByRole("region", { name: "Output" });
}

/** A phone shows the code only when its tab is chosen. */
export async function showCode(page: Page) {
  await button(page, "Run").waitFor();
  const tab = button(page.getByRole("group", { name: "Show" }), "Code");
  if (await tab.isVisible()) await tab.click();
}

export async function write(page: Page, code: string) {
  await showCode(page);
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function fromFileMenu(page: Page, name: string) {
  await showCode(page);
  await button(page, "File").click();
  await button(page.getByRole("dialog"), name).click();
}

/** Runs the code to the end of its game, and returns all that the page says of the verdict. */
export async function runToEnd(page: Page) {
  await button(page, "Run").click();
  await expect(button(page, "Stop")).toBeDisabled(PATIENTLY);
  // The game may end by itself at any moment, which disables this button.
  await button(page, "Skip to the end").dispatchEvent("click");

  const verdict = /^\s*(Solved|Failed|Timeout|Crashed|Protocol):/;
  return page.getByRole("status").filter({ hasText: verdict }).innerText();
}

/** Grades the code, and returns each game's result as its button's name gives it. */
export async function grade(page: Page) {
  await button(page, "Grade").click();
  await expect(page.getByText(/^Solved \d+ of \d+\.$/)).toBeVisible(PATIENTLY);
  const games = page.getByRole("group", { name: "Games" }).getByRole("button");
  return games.evaluateAll((buttons) => buttons.map((each) => each.ariaLabel));
}

/** Downloads the bot, and runs the command that the page gives for it with the real program. */
export async function gradeInTerminal(page: Page) {
  const command = await page.locator("code", { hasText: "parlour judge" }).innerText();
  const { bytes } = await downloaded(page, () => fromFileMenu(page, "Download"));

  const folder = mkdtempSync(join(tmpdir(), "parlour-bot-"));
  await unzip(bytes, folder);
  const printed = run(folder, `${command} --json`);
  rmSync(folder, { recursive: true });

  const runs = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return runs.map(
    ({ seed, verdict, score }) => `Seed ${seed}: ${verdict}, score ${+score.toFixed(2)}`,
  );
}

/** A server that would answer anyone, and counts who asks. */
export async function startListener() {
  let connections = 0;
  const server = createServer((_, answer) => {
    answer.writeHead(200, {
      "Access-Control-Allow-Origin": "*",
      "Content-Type": "text/javascript",
    });
    answer.end();
  });
  server.on("connection", () => connections++);
  await once(
    server.listen(process.env.PORT ? Number(process.env.PORT) + 1 : 0, "127.0.0.1"),
    "listening",
  );

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    connections: () => connections,
    close: () => void server.close().closeAllConnections(),
  };
}

/** A JavaScript bot that tries each way to the page's data and to `host`, and prints how it went. */
export function nosyBot(host: string) {
  return `
    const ways = {
      indexedDB: () => indexedDB.open("keyval-store"),
      caches: () => caches.keys(),
      localStorage: () => localStorage.length,
      importScripts: () => importScripts("http://${host}/script"),
      request() {
        const request = new XMLHttpRequest();
        request.open("GET", "http://${host}/request", false);
        request.send();
      },
    };
    const open = Object.keys(ways).filter((name) => {
      try { ways[name](); return true; } catch { return false; }
    });
    fetch("http://${host}/fetch").catch(() => {});
    import("http://${host}/module").catch(() => {});
    try { new WebSocket("ws://${host}/socket"); } catch {}
    console.error("origin " + origin + ", open ways: " + (open.join() || "none"));
    for (const start = Date.now(); Date.now() - start < 300; );
  `;
}
