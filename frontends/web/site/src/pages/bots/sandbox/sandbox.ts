// The page's end of the sandbox: a frame that has no origin, and the worker inside it.

import type { BotRun } from "$generated/engine";

import { engineFile, pythonKit } from "./downloads";
import frameSource from "./frame.html?raw";
import { expectMessage, follow } from "./listening";
import type { Job } from "./messages";

/** What a bot is waiting for before it can play. */
export type Loading = { step: "fetching"; fraction: number } | { step: "starting" };

export class Sandbox {
  readonly #isPython: boolean;
  readonly #onloading: (loading: Loading | null) => void;
  #frame?: HTMLIFrameElement;
  /** The port of a worker that is ready for a job. */
  #idle?: MessagePort;

  constructor(language: string, onloading: (loading: Loading | null) => void) {
    this.#isPython = language === "python";
    this.#onloading = onloading;
  }

  /** Plays `job` until `run` has its outcome. `onstart` hears when the bot begins. */
  async play(job: Job, run: BotRun, signal: AbortSignal, onstart?: () => void): Promise<void> {
    let port = this.#idle;
    this.#idle = undefined;
    // This happens at once, so that the next job can follow straight away.
    const abandon = (): void => this.close();
    signal.addEventListener("abort", abandon);

    try {
      port ??= await this.#startWorker(signal);
      port.postMessage(job);
      await expectMessage(port, "started", signal);
      this.#onloading(null);
      onstart?.();

      const ending = await follow(port, run, signal);
      if (ending === "reusable") [this.#idle, port] = [port, undefined];
      if (ending === "running") this.close();
    } catch (error) {
      if (!signal.aborted) this.close();
      throw error;
    } finally {
      signal.removeEventListener("abort", abandon);
      port?.close();
    }
  }

  /** Ends any bot. The next job starts a new frame. */
  close(): void {
    this.#idle?.close();
    this.#frame?.remove();
    this.#frame = this.#idle = undefined;
    this.#onloading(null);
  }

  async #startWorker(signal: AbortSignal): Promise<MessagePort> {
    const onprogress = (fraction: number): void => this.#onloading({ step: "fetching", fraction });
    const python = this.#isPython ? await pythonKit(signal, onprogress) : undefined;
    if (python && !python.snapshot) this.#onloading({ step: "starting" });
    const engine = await engineFile(signal);
    const { default: script } = await import("./worker.ts?script");
    signal.throwIfAborted();

    const frame = this.#frame ?? (await this.#openFrame());
    const { port1: port, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script, engine, python }, "*", [port2]);

    // No bot has run in this worker yet, so its snapshot can be trusted.
    const { snapshot } = await expectMessage(port, "ready", signal);
    if (python) python.snapshot ??= snapshot;
    return port;
  }

  #openFrame(): Promise<HTMLIFrameElement> {
    const frame = (this.#frame = document.createElement("iframe"));
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, { hidden: true, title: "The bot's sandbox", srcdoc: frameSource });

    return new Promise((resolve) => {
      frame.onload = () => resolve(frame);
      document.body.append(frame);
    });
  }
}
