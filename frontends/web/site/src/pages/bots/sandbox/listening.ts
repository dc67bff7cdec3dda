// Listens to a bot's worker, and takes nothing that it says on trust.

import type { BotRun } from "$generated/engine";

import type { FromWorker } from "./messages";

/** How often a run is told the time while its bot is silent. */
const TICK_MILLISECONDS = 50;
/** A bot that is still running this long after its verdict is ended, along with its frame. */
const EXIT_MILLISECONDS = 500;
/** A browser may end a sandbox without a word, for example when it is short of memory. */
const START_MILLISECONDS = 120_000;

/** Waits for the worker's next message, which must be of this `kind`. */
export function expectMessage<Kind extends "ready" | "started">(
  port: MessagePort,
  kind: Kind,
  signal: AbortSignal,
): Promise<Extract<FromWorker, { kind: Kind }>> {
  let timer: ReturnType<typeof setTimeout> | undefined;

  const message = new Promise<Extract<FromWorker, { kind: Kind }>>((resolve, reject) => {
    function fail(reason: unknown): void {
      const why = typeof reason === "string" ? reason.slice(0, 200) : "its sandbox did not answer";
      reject(new Error(`the bot could not be started: ${why}`));
    }
    timer = setTimeout(fail, START_MILLISECONDS);
    port.onmessage = ({ data }) => (data?.kind === kind ? resolve(data) : fail(data?.reason));
  });
  return unlessAborted(message, signal).finally(() => clearTimeout(timer));
}

/** What has become of a bot's worker by the end of its run. */
type Ending = "reusable" | "spent" | "running";

/** Passes the worker's news to `run`, and lets its time pass, until it has an outcome. */
export function follow(port: MessagePort, run: BotRun, signal: AbortSignal): Promise<Ending> {
  let ending: Ending = "running";
  let [lastTime, timeSinceVerdict] = [performance.now(), 0];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const ended = new Promise<Ending>((resolve) => {
    function advance(): void {
      const elapsed = performance.now() - lastTime;
      lastTime += elapsed;
      if (run.isOver()) timeSinceVerdict += elapsed;
      else run.advance(elapsed);

      clearTimeout(timer);
      const hasHadItsTime = ending !== "running" || timeSinceVerdict > EXIT_MILLISECONDS;
      if (run.isOver() && hasHadItsTime) resolve(ending);
      else timer = setTimeout(advance, run.isBehind() ? 0 : TICK_MILLISECONDS);
    }

    port.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) run.hear(data);
      else if (data?.kind === "ended") ending = data.isReusable === true ? "reusable" : "spent";
      advance();
    };
    advance();
  });

  return unlessAborted(ended, signal).finally(() => {
    clearTimeout(timer);
    port.onmessage = null;
  });
}

function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
