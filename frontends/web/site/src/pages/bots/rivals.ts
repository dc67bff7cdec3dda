// Has the built-in bots play the games of a grading, in a worker.

import type { BotRivalGame } from "$generated/engine";
import { report } from "$src/shell/notices.svelte";

export class Rivals {
  readonly #onoutcome: (outcome: string) => void;
  #worker?: Worker;
  #isBusy = false;

  constructor(onoutcome: (outcome: string) => void) {
    this.#onoutcome = onoutcome;
  }

  /** Starts `game`, unless the last one is still being played. */
  offer(game: BotRivalGame): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    (this.#worker ??= this.#start()).postMessage(game);
  }

  close(): void {
    this.#worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./rivals.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: outcome }: MessageEvent<string>) => {
      this.#isBusy = false;
      this.#onoutcome(outcome);
    };
    // It stays busy, since the next game would only fail again.
    worker.onerror = (event) => {
      event.preventDefault();
      report("the built-in bots could not play; check your connection, and reload the page");
    };
    return worker;
  }
}
