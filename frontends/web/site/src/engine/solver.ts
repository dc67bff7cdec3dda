// Talks to the worker that reads and solves a maze file.

import { Caller } from "./caller";
import type { Calls, Preview } from "./solver.worker";

export type { Preview };

export class Solver extends Caller<Calls, Preview> {
  constructor(file: File, onpreview: (preview: Preview) => void = ({ bitmap }) => bitmap.close()) {
    const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
    super(worker, "the solver", onpreview);
    this.begin("open", file);
  }
}
