// Runs Python bots in Pyodide.
//
// Starting Python takes seconds, which is too long to do for each game. So a copy is taken of its
// whole memory before any bot runs, and is put back before each game. Nothing of the last game is
// then left: no variable, no imported module, and no change to one.

import type { loadPyodide, PyodideAPI } from "pyodide";

import type { BotFiles } from "$generated/engine";

import type { PythonKit } from "./messages";
import type { Streams } from "./streams";

/** A bot that wants more gets a `MemoryError`, and does not bring a small computer down. */
const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/** The parts of Pyodide that its types leave out. */
interface Internals {
  _module: { HEAPU8: Uint8Array; FS: { streams: unknown[]; close(stream: unknown): void } };
}

/** The functions of `runner.py`. */
interface Runner {
  preload(source: string): void;
  run(filesAsJson: string): number;
}

export class Python {
  /** See `PythonKit`. There is none if this Python was itself started from one. */
  readonly snapshot?: Blob;
  readonly #pyodide: PyodideAPI & Internals;
  readonly #runner: Runner;
  #cleanMemory: Uint8Array;
  #preparedSource?: string;

  static async start(kit: PythonKit): Promise<Python> {
    const pyodide = await startPyodide(kit);
    const snapshot = kit.snapshot ? undefined : pyodide.makeMemorySnapshot();
    limitMemory();
    return new Python(pyodide, kit.runner, snapshot && new Blob([snapshot as BlobPart]));
  }

  private constructor(pyodide: PyodideAPI, runner: string, snapshot?: Blob) {
    this.snapshot = snapshot;
    this.#pyodide = pyodide as PyodideAPI & Internals;
    // A bot that used these would not run anywhere else.
    pyodide.unregisterJsModule("js");
    pyodide.unregisterJsModule("pyodide_js");

    pyodide.runPython(runner);
    this.#runner = { preload: pyodide.globals.get("preload"), run: pyodide.globals.get("run") };
    this.#cleanMemory = this.#memory().slice();
  }

  /** Gets ready for a game. This is not part of the bot's time. */
  prepare({ main }: BotFiles): void {
    this.#memory().set(this.#cleanMemory);
    const { FS } = this.#pyodide._module;
    FS.streams.slice(3).forEach((leftOpen) => leftOpen && FS.close(leftOpen));

    if (main.text !== this.#preparedSource) {
      this.#pyodide.setStdout({ write: (bytes: Uint8Array) => bytes.length });
      this.#pyodide.setStderr({ write: (bytes: Uint8Array) => bytes.length });
      this.#runner.preload(main.text);
      this.#preparedSource = main.text;
      this.#cleanMemory = this.#memory().slice();
    }
  }

  /** Plays a game, and returns whether this Python is fit for another. */
  run({ main, support }: BotFiles, streams: Streams): boolean {
    this.#pyodide.setStdin({ read: (buffer: Uint8Array) => streams.read(buffer) });
    this.#pyodide.setStdout({ write: (bytes: Uint8Array) => streams.write("output", bytes) });
    this.#pyodide.setStderr({ write: (bytes: Uint8Array) => streams.write("errors", bytes) });

    const texts = Object.fromEntries([main, ...support].map(({ name, text }) => [name, text]));
    try {
      streams.exit(this.#runner.run(JSON.stringify(texts)));
    } catch (error) {
      // Python itself has died, as it does when a deep recursion overflows the browser's stack.
      streams.exit(1, `\nPython has crashed with ${error}\n`);
      return false;
    }
    // Memory never shrinks, so only a new worker gives back what a hungry bot took.
    return this.#memory().length <= MAX_MEMORY_BYTES / 2;
  }

  #memory(): Uint8Array {
    return this.#pyodide._module.HEAPU8;
  }
}

async function startPyodide({ files, snapshot }: PythonKit): Promise<PyodideAPI> {
  function load<Module>(name: string): Promise<Module> {
    const script = new Blob([files[name] ?? ""], { type: "text/javascript" });
    return import(/* @vite-ignore */ URL.createObjectURL(script));
  }

  // Pyodide fetches its own files, and refuses to run in a worker that has `importScripts`.
  const [realFetch, headers] = [fetch, { "Content-Type": "application/wasm" }];
  Object.assign(globalThis, {
    fetch: async (url: URL) => new Response(files[url.pathname.slice(1)], { headers }),
    importScripts: undefined,
  });

  const [loader, runtime] = await Promise.all([
    load<{ loadPyodide: typeof loadPyodide }>("pyodide.mjs"),
    load<{ default: never }>("pyodide.asm.mjs"),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///",
    createPyodideModule: runtime.default,
    lockFileContents: await files["pyodide-lock.json"]?.text(),
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    const bytes = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (bytes > MAX_MEMORY_BYTES) throw new RangeError("the bot has used up its memory");
    return grow.call(this, pages);
  };
}
