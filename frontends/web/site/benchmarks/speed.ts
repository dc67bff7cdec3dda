// Measures the figures of "The web site" in docs/performance.md. It only prints, and judges nothing.
// PARLOUR must give the path of a release build of the program.

import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { open } from "../tests/support/pages.ts";
import { button, test } from "../tests/support/site.ts";
import { run } from "../tests/support/terminal.ts";

interface TraceEvent {
  name: string;
  /** The microseconds that it took by the clock, and of its thread's own CPU time. */
  dur?: number;
  tdur?: number;
}

const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

async function seconds(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

/** A 15-puzzle, and a solve of it that wanders: a random walk from the goal, played backwards. */
function wanderingSolve(seed: number, length: number): { board: string; moves: string } {
  // Each letter is the move that undoes this step of the blank.
  const steps = Object.entries({ L: -1, R: 1, U: -4, D: 4 });
  const tiles = Array.from({ length: 16 }, (_, cell) => (cell + 1) % 16);
  let [blank, previous, moves] = [15, -1, ""];
  while (moves.length < length) {
    seed = (seed * 48271) % 2147483647;
    const [letter, step] = steps[(seed >> 8) % 4];
    const next = blank + step;
    const isBeside = next in tiles && Math.abs((next % 4) - (blank % 4)) <= 1;
    if (!isBeside || next === previous) continue;
    [tiles[blank], tiles[next]] = [tiles[next], 0];
    [previous, blank, moves] = [blank, next, letter + moves];
  }
  return { board: tiles.join(), moves };
}

/** In the page, the milliseconds from a key press until the page has been brought up to date. */
async function timeOfKey(key: string): Promise<number> {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await Promise.resolve();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function medianSeconds(job: () => unknown): Promise<string> {
  const times = [];
  for (let round = 0; round < 5; round++) times.push(await seconds(job));
  return percentile(times, 0.5).toFixed(2);
}

/** Does `job`, and prints the longest task that held up the page, if any took over 50 ms. */
async function watchTasks(page: Page, name: string, job: () => Promise<unknown>): Promise<void> {
  const tasks = await page.evaluateHandle(() => {
    const times: number[] = [];
    new PerformanceObserver((list) => {
      times.push(...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    return times;
  });
  await job();
  await page.waitForTimeout(1500);
  const times = await tasks.jsonValue();
  console.log(`${name}: ${times.length} tasks over 50 ms, the longest ${Math.max(0, ...times)} ms`);
}

async function pressArrows(page: Page, presses: number, milliseconds: number): Promise<void> {
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(ARROWS[press % 4]);
    await page.waitForTimeout(milliseconds);
  }
}

async function choose(page: Page, name: string, path: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(path);
}

function routeIsShown(page: Page): Promise<void> {
  return page
    .getByText(/\d+ steps/)
    .first()
    .waitFor({ timeout: 60_000 });
}

/** The bytes of the example photo, enlarged to about this many megapixels. */
async function photoOf(page: Page, megapixels: number): Promise<Buffer> {
  const example = [...readFileSync("src/pages/solve/examples/photo.jpg")];
  const url = await page.evaluate(
    async ([bytes, pixels]) => {
      const photo = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const scale = Math.sqrt(pixels / photo.width / photo.height);
      const size = { width: photo.width * scale, height: photo.height * scale };
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d")?.drawImage(photo, 0, 0, size.width, size.height);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    [example, megapixels * 1e6] as const,
  );
  return Buffer.from(url.split(",")[1], "base64");
}

test("Pac-Man's frames", async ({ browser, page }) => {
  await open(page, "#/pacman?difficulty=normal&seed=1");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await pressArrows(page, 40, 500);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  for (const clock of ["tdur", "dur"] as const) {
    const times = frames.map((frame) => (frame[clock] ?? 0) / 1000);
    const [median, high] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
    console.log(
      `${frames.length} frames, by ${clock}: median ${median} ms, 99th percentile ${high} ms`,
    );
  }
});

test("Slide's solver", async ({ page }, { outputDir }) => {
  const boards = run(outputDir, "parlour slide scramble --count 100 --seed 1 | tee boards.txt");
  const native = (): string => run(outputDir, "parlour slide solve --file boards.txt --jobs 1");
  console.log(`100 boards, natively: ${await medianSeconds(native)} s`);

  await page.route("**/generated/*", (route) =>
    route.fulfill({
      path: route
        .request()
        .url()
        .replace(/.*\/class\//, ""),
    }),
  );
  await open(page, "#/data");
  const solver = await page.evaluateHandle(`import("./generated/slide.js").then(
    async (slide) => (await slide.default(), new slide.SlideSolver()))`);
  const inBrowser = (): Promise<void> =>
    solver.evaluate(
      (solver, boards) => boards.forEach((board) => Object(solver).findPlans(board, "", () => {})),
      boards.trim().split("\n"),
    );
  console.log(`100 boards, in the browser: ${await medianSeconds(inBrowser)} s`);
});

test("marking lost ground", async ({ page }, { outputDir }) => {
  await open(page, "#/slide?seed=1");
  await button(page, "Hint").click();
  await page.getByText(/^\d+ moves to go/).waitFor();

  const [natively, inBrowser]: number[][] = [[], []];
  for (let seed = 1; seed <= 20; seed++) {
    const { board, moves } = wanderingSolve(seed, 150);
    run(outputDir, `parlour slide solve ${board}`);
    natively.push(
      await seconds(() => run(outputDir, `parlour slide replay ${board} ${moves} --json`)),
    );
    inBrowser.push(
      await seconds(async () => {
        await page.goto(`#/slide/replay?board=${board}&moves=${moves}`);
        await page.waitForFunction(() => /of 150 moves lost ground/.test(document.body.innerText));
      }),
    );
    await open(page, "#/slide?seed=1");
  }
  for (const [where, times] of Object.entries({ natively, inBrowser })) {
    const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(2));
    console.log(`A solve of 150 moves, ${where}: median ${median} s, longest ${longest} s`);
  }
});

test("choosing a question", async ({ page }) => {
  await open(page, "#/animals?smart");
  const times: number[] = [];
  for (let round = 0; round < 20; round++) {
    // The round is left before it ends, so that nothing is learned.
    for (const key of [
      "y",
      ...Array.from({ length: 7 }, (_, turn) => "nyn"[(round >> turn) % 3]),
    ]) {
      times.push(await page.evaluate(timeOfKey, key));
    }
    await page.getByText("Turn 8", { exact: true }).waitFor();
    await open(page, "#/data");
    await page.evaluate(() => sessionStorage.clear());
    await open(page, "#/animals?smart");
  }
  const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(`${times.length} answers: median ${median} ms, longest ${longest} ms`);
});

test("photos", async ({ page }, info) => {
  for (const megapixels of [12, 50]) {
    const path = info.outputPath("photo.jpg");
    await writeFile(path, await photoOf(page, megapixels));
    const native = (): string => run(info.outputDir, "parlour maze solve photo.jpg");
    console.log(`${megapixels} megapixels, natively: ${await medianSeconds(native)} s`);

    const solve = async (): Promise<void> => {
      await open(page, "#/solve");
      await choose(page, "Choose a file", path);
      await routeIsShown(page);
    };
    console.log(`${megapixels} megapixels, in the browser: ${await medianSeconds(solve)} s`);
    await watchTasks(page, "Solving it", solve);

    await open(page, "#/slide");
    await watchTasks(page, "Playing Slide on it", () => choose(page, "Use a photo", path));
  }
});

test("long tasks", async ({ page }, { outputDir }) => {
  for (const size of ["4x4", "16x16"]) {
    await open(page, `#/slide?size=${size}&seed=1&shuffle=uniform`);
    await watchTasks(page, `Solving Slide at ${size}`, () => button(page, "Solve").click());
  }
  for (const size of ["64x64", "256x256"]) {
    await open(page, `#/maze/watch?size=${size}&seed=1`);
    await watchTasks(page, `Watching a new maze of ${size}`, () => page.keyboard.press("n"));
    await watchTasks(page, "Skipping its making", () => button(page, "Skip").click());
  }
  run(outputDir, "parlour maze generate --size 511x511 --seed 1 -o large.txt");
  await watchTasks(page, "Watching a file of 1023x1023 tiles", async () => {
    await choose(page, "Open a file", `${outputDir}/large.txt`);
    await page.waitForURL(/file=/);
  });

  await open(page, "#/maze?size=500x500&seed=1");
  await watchTasks(page, "Walking at 500x500", () => pressArrows(page, 20, 50));
  await watchTasks(page, "A hint", () => button(page, "Hint").click());

  await open(page, "#/mouse?size=64x64&seed=1");
  await watchTasks(page, "The best mouse at 64x64", () => page.keyboard.type("+".repeat(12)));
});
