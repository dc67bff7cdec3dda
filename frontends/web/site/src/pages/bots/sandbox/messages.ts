// What the page and a bot's worker say to each other.

import type { BotFiles, Options } from "$generated/engine";

/** All that Python needs, since the worker can fetch nothing. */
export interface PythonKit {
  files: Record<string, Blob>;
  runner: string;
  /** Python's memory just after it first started. Starting from it takes a tenth of the time. */
  snapshot?: Blob;
}

/** A worker's first message, which comes with the port for all the rest. */
export interface Start {
  engine: WebAssembly.Module;
  /** Without it, the worker runs JavaScript. */
  python?: PythonKit;
}

/** One game to play. */
export interface Job {
  options: Options;
  seed: string;
  files: BotFiles;
}

/** Once a bot has run in a worker, any of its messages could be the bot's own work. */
export type FromWorker =
  | { kind: "ready"; snapshot?: Blob }
  | { kind: "broken"; reason: string }
  | { kind: "started" }
  | { kind: "ended"; isReusable: boolean }
  /** News for the judge. */
  | Uint8Array;
