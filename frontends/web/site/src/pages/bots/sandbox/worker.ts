// Runs inside the sandbox. It plays each job's game, with the bot and a referee on this one thread.

import { BotHost, initSync } from "$generated/engine";

import { runJavaScript } from "./javascript";
import type { FromWorker, Job, Start } from "./messages";
import { Python } from "./python";
import { Streams } from "./streams";

async function serve(port: MessagePort, { engine, python: kit }: Start): Promise<void> {
  const send: (message: FromWorker) => void = port.postMessage.bind(port);

  async function play({ options, seed, files }: Job, python?: Python): Promise<void> {
    python?.prepare(files);
    const host = new BotHost(options, seed, send);
    send({ kind: "started" });

    const streams = new Streams(host);
    // Only a new worker gives JavaScript a fresh start, since a bot can change any global.
    let isReusable = false;
    if (python) isReusable = python.run(files, streams);
    else await runJavaScript(files, streams);

    host.free();
    send({ kind: "ended", isReusable });
  }

  function giveUp(error: unknown): void {
    send({ kind: "broken", reason: String(error) });
  }

  try {
    initSync({ module: engine });
    const python = kit && (await Python.start(kit));
    port.onmessage = ({ data: job }: MessageEvent<Job>) => play(job, python).catch(giveUp);
    send({ kind: "ready", snapshot: python?.snapshot });
  } catch (error) {
    giveUp(error);
  }
}

onmessage = ({ data, ports: [port] }: MessageEvent<Start>) => port && serve(port, data);
