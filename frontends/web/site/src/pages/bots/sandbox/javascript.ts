// Runs a JavaScript bot as `node bot.js` would, with only the few parts of Node.js that it needs.

import { inspect } from "loupe";

import type { BotFile, BotFiles } from "$generated/engine";

import { describeError } from "./stack";
import type { Streams } from "./streams";

/** Thrown by `process.exit`, to leave the bot's code. */
const EXIT = Symbol("exit");
const MAX_SHOWN_CHARACTERS = 2000;

export async function runJavaScript({ main, support }: BotFiles, streams: Streams): Promise<void> {
  const files = [main, ...support];
  const { fs, process, console } = partsOfNode(streams);
  Object.assign(globalThis, { process, console });

  const modules = new Map<BotFile, { exports: unknown }>();
  let compiling: BotFile | undefined;

  function require(name: string): unknown {
    if (name === "fs" || name === "node:fs") return fs;
    const file = files.find((file) => [name, `${name}.js`].includes(`./${file.name}`));
    if (!file) throw new Error(`Cannot find module '${name}'. A browser has only the bot's files`);

    let module = modules.get(file);
    if (!module) {
      modules.set(file, (module = { exports: {} }));
      compiling = file;
      const body = compile(file);
      compiling = undefined;
      body(module.exports, Object.assign(require, { main: modules.get(main) }), module);
    }
    return module.exports;
  }

  function crash(error: unknown): void {
    if (error !== EXIT) streams.exit(1, describeError(error, files, compiling));
  }
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  try {
    require(`./${main.name}`);
  } catch (error) {
    crash(error);
  }
  // An async function runs on after that, and its error is reported one task later still.
  await new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
  streams.exit(0);
}

/** The function's header shares the first line, so that the lines keep their numbers. */
function compile({ name, text }: BotFile): (...parts: unknown[]) => void {
  const body = text.replace(/^#!/, "//");
  return (0, eval)(`(function (exports, require, module) {${body}\n})\n//# sourceURL=${name}`);
}

function partsOfNode(streams: Streams): Record<"fs" | "process" | "console", object> {
  const encoder = new TextEncoder();

  function write(descriptor: unknown, data: string | Uint8Array): number {
    if (descriptor !== 1 && descriptor !== 2) throw new Error("A bot has no files in a browser");
    const bytes = data instanceof Uint8Array ? data : encoder.encode(data);
    return streams.write(descriptor === 1 ? "output" : "errors", bytes);
  }

  function readSync(descriptor: unknown, buffer: Uint8Array, start = 0, length?: number): number {
    if (descriptor !== 0) throw new Error("A bot has no files in a browser");
    return streams.read(buffer.subarray(start).subarray(0, length));
  }

  function printer(descriptor: number): (...values: unknown[]) => void {
    const shown = (value: unknown): string =>
      typeof value === "string" ? value : inspect(value, { truncate: MAX_SHOWN_CHARACTERS });
    return (...values) => void write(descriptor, `${values.map(shown).join(" ")}\n`);
  }

  function exit(status = 0): never {
    streams.exit(status & 255);
    throw EXIT;
  }

  const [log, error] = [printer(1), printer(2)];
  return {
    fs: { readSync, writeSync: write, writeFileSync: write },
    process: {
      exit,
      stdout: { write: (data: string) => write(1, data) },
      stderr: { write: (data: string) => write(2, data) },
    },
    console: { ...console, log, info: log, debug: log, error, warn: error },
  };
}
