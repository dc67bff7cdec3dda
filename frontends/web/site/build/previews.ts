// Records the home page's previews while the site is built. The real engine plays each game, so the
// home page can show them without downloading it.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import type { Plugin } from "vite";

import type * as Engine from "../generated/engine";
import type * as Print from "../generated/print";
import type { Film, Previews } from "../src/pages/home/film.ts";

const MODULE = "virtual:previews";
const GENERATED = new URL("../generated/", import.meta.url);

export function previews(): Plugin {
  return {
    name: "previews",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const rounded = (_: string, value: unknown): unknown =>
        typeof value === "number" ? Math.round(value * 100) / 100 : value;
      const previews: Previews = {
        ...recordAll(await startEngine()),
        printed: printedPages(await startModule<typeof Print>("print")),
      };
      return `export default ${JSON.stringify(previews, rounded)}`;
    },
  };
}

async function startModule<Module extends typeof Engine | typeof Print>(
  name: string,
): Promise<Module> {
  const started: Module = await import(new URL(`${name}.js`, GENERATED).href);
  const file = fileURLToPath(new URL(`${name}_bg.wasm`, GENERATED));
  started.initSync({ module: await readFile(file) });
  return started;
}

/** The pages are shown small, so their paths are rounded to save bytes. */
function printedPages({ PrintBooklet }: typeof Print): string[] {
  const booklet = new PrintBooklet({ grid: "weave,round,hex", difficulty: "3", paper: "a5" });
  const rounded = (path: string): string =>
    path.replace(/\d+\.\d+/g, (number) => (+number).toFixed(0));
  return [1, 2, 3].map((number) => booklet.page(number).svg.replace(/ d="[^"]*"/g, rounded));
}

async function startEngine(): Promise<typeof Engine> {
  const engine = await startModule<typeof Engine>("engine");

  const solver = new engine.SlideSolver();
  // The games that are recorded read no files, and use no randomness but their seeds.
  const host = {
    files: { keys: () => [], read: () => undefined },
    advise(request: Engine.AdviceRequest): void {
      solver.findPlans(request.board(), request.route(), (plan) => request.answer(plan));
      request.free();
    },
    crashed: console.error,
  };
  engine.connect(host as unknown as Engine.Host);
  return engine;
}

/** Keeps what `next` returns, until it returns nothing. Each frame holds only what has changed. */
function film<Scene extends object>(
  framesASecond: number,
  next: (milliseconds: number, frame: number) => Scene | false,
): Film<Scene> {
  const first = next(0, 0);
  if (!first) throw new Error("a preview has no frames");

  const changes: Partial<Scene>[] = [];
  let [before, scene] = [first, next(1000 / framesASecond, 1)];
  while (scene) {
    const isNew = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(before[name as keyof Scene]);
    changes.push(Object.fromEntries(Object.entries(scene).filter(isNew)) as Partial<Scene>);
    [before, scene] = [scene, next(1000 / framesASecond, changes.length + 1)];
  }
  return { framesASecond, first, changes };
}

/** Films a game that plays by itself, up to and including its first frame that `isOver`. */
function filmToEnd<View extends { scene: object }>(
  framesASecond: number,
  game: { advance(milliseconds: number): void; view(): View },
  isOver: (view: View, frame: number) => boolean,
): Film<View["scene"]> {
  let hasEnded = false;
  return film(framesASecond, (milliseconds, frame) => {
    if (hasEnded) return false;
    game.advance(milliseconds);
    hasEnded = isOver(game.view(), frame);
    return game.view().scene;
  });
}

function recordAll(engine: typeof Engine): Omit<Previews, "printed"> {
  const demo = new engine.PacmanDemo();
  const pacman = film(10, (_, frame) => {
    for (let tick = 0; tick < 6; tick++) demo.tick();
    return frame < 200 && demo.scene();
  });

  const slide = new engine.Slide({ board: "4 1 3/7 6 8/5 0 2" });
  slide.apply("solve");

  const watcher = new engine.MazeWatcher(
    { size: "9x6", seed: "5", solver: "breadth-first" },
    null,
    0,
    0,
  );
  const navigator = new engine.Navigate({ maze: "3", size: "21x15" });
  const mouse = new engine.Micromouse({ size: "10x10", seed: "2" });
  navigator.apply({ speed: -1 });
  mouse.apply({ speed: -1 });

  const walker = new engine.MazeWalker({ size: "8x8", seed: "7" }, null, 0, 0);
  const unsolved = walker.view().scene;
  // The shortest route is shown once the walker is out, so it follows the hints until then.
  for (let hints = 0; hints < 20; hints++) {
    walker.apply("hint");
    for (const tile of walker.view().scene.hint) walker.apply({ drag: tile });
  }

  return {
    pacman,
    pacmanShape: demo.shape(),
    slide: filmToEnd(30, slide, (view) => view.scene.isWhole),
    maze: filmToEnd(15, watcher, (view) => view.isOver),
    navigate: filmToEnd(10, navigator, (view) => view.status.isOver),
    mouse: filmToEnd(10, mouse, (_, frame) => frame === 120),
    solved: { ...unsolved, walker: null, line: [], route: walker.view().scene.route },
  };
}
