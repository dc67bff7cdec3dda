// Starts one of the games' WebAssembly modules, and gives it what it needs from the browser.

import type { Host } from "$generated/engine";

import { files } from "../storage/files.svelte";
import { advise } from "./adviser";
import { crash } from "./crash.svelte";

export interface Engine {
  default(): Promise<unknown>;
  connect(host: Host): void;
}

const started = new Map<Engine["connect"], Promise<unknown>>();
const crashes = new Map<Engine["connect"], string>();

export async function start(engine: Engine): Promise<void> {
  if (!started.has(engine.connect)) started.set(engine.connect, engine.default());
  await started.get(engine.connect);

  crash.message = crashes.get(engine.connect) ?? "";
  if (crash.message) return;

  engine.connect({
    files,
    advise,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    crashed(message) {
      crashes.set(engine.connect, message);
      queueMicrotask(() => (crash.message = message));
    },
  });
}
