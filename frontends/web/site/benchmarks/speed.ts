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

async function medianSeconds(job: () => unknown): Promise<string> {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await job();
    times.push((performance.now() - start) / 1000);
  }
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
      (solver, boards) => boards.forEach((board) => Object(solver).findPlans(board, () => {})),
      boards.trim().split("\n"),
    );
  console.log(`100 boards, in the browser: ${await medianSeconds(inBrowser)} s`);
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
