// Takes Slide's requests for hints to a worker, one at a time.

import type { AdviceRequest, SlidePlan } from "$generated/engine";

import { report } from "../shell/notices.svelte";

/**
 * A search can only be stopped by ending its worker, whose tables must then be built again. So a
 * search that is no longer wanted gets this long to end by itself.
 */
const GRACE_MILLISECONDS = 1500;

/** The first request is the one that the worker has. */
const queue: AdviceRequest[] = [];
let worker: Worker | undefined;
let watch: ReturnType<typeof setInterval> | undefined;

export function advise(request: AdviceRequest): void {
  queue.push(request);
  // The engine is in the middle of a call, and does not yet hold on to the request.
  if (queue.length === 1) queueMicrotask(sendFirst);
}

function sendFirst(): void {
  while (queue[0] && !queue[0].isWanted()) queue.shift()?.free();
  const request = queue[0];
  if (!request) return;

  worker ??= startWorker();
  worker.postMessage([request.board(), request.route()]);
  watch = setInterval(() => {
    if (request.isWanted()) return;
    worker?.terminate();
    worker = undefined;
    finishFirst();
  }, GRACE_MILLISECONDS);
}

function finishFirst(): void {
  clearInterval(watch);
  queue.shift()?.free();
  sendFirst();
}

function startWorker(): Worker {
  const started = new Worker(new URL("./adviser.worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data: plan }: MessageEvent<SlidePlan | null>) => {
    if (plan) queue[0]?.answer(plan);
    else finishFirst();
  };
  // The request is left waiting, since the game would at once send another to fail again.
  started.onerror = (event) => {
    event.preventDefault();
    report("the solver could not run; check your connection, and reload the page");
  };
  return started;
}
