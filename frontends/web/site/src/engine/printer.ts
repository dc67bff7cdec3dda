// Talks to the worker that makes mazes to print.

import type { Options } from "$generated/print";

import { keptFile } from "../storage/keptFiles";
import { Caller } from "./caller";
import type { Calls } from "./printer.worker";

export class Printer extends Caller<Calls, number> {
  /** `onprogress` gets the share of a PDF that is done. */
  constructor(onprogress: (share: number) => void = () => {}) {
    const worker = new Worker(new URL("./printer.worker.ts", import.meta.url), { type: "module" });
    super(worker, "the maze maker", onprogress);
    this.begin("start");
  }

  /** Chooses the booklet that later calls are about. */
  async open(options: Options): Promise<void> {
    const mask = options.mask === undefined ? undefined : await keptFile(options.mask);
    await this.call("open", { options, mask });
  }
}
