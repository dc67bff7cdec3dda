// Loads the games' WebAssembly, and gives it what it needs from the browser.

import init, { connect } from "$generated/engine";

import { files } from "../storage/files.svelte";
import { advise } from "./adviser";
import { crash } from "./crash.svelte";

let started: Promise<void> | undefined;

async function load(): Promise<void> {
  await init();
  connect({
    files,
    advise,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    crashed: (message) => queueMicrotask(() => (crash.message = message)),
  });
}

export function start(): Promise<void> {
  return (started ??= load());
}
