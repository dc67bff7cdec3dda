// Fetches what the sandbox needs, once for each visit, since the sandbox can fetch nothing itself.

import engineUrl from "$generated/engine_bg.wasm?url";

import type { PythonKit } from "./messages";
import runner from "./runner.py?raw";

let engine: Blob | undefined;
let python: PythonKit | undefined;

async function download(
  url: string,
  signal: AbortSignal,
  count?: (bytes: number) => void,
): Promise<Blob> {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`status ${status}`);

  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, queue) {
      count?.(chunk.length);
      queue.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

export async function engineFile(signal: AbortSignal): Promise<Blob> {
  try {
    return (engine ??= await download(engineUrl, signal));
  } catch (cause) {
    throw new Error("the judge could not be fetched; check your connection", { cause });
  }
}

/** `onprogress` hears what fraction has come. The kit is shared, and so is any snapshot put in it. */
export async function pythonKit(
  signal: AbortSignal,
  onprogress: (fraction: number) => void,
): Promise<PythonKit> {
  if (python) return python;

  const sizes = Object.entries(__PYODIDE__.sizes);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;

  async function entry([name, size]: [string, number]): Promise<[string, Blob]> {
    const count = (bytes: number): void => onprogress((received += bytes) / total);
    const file = await download(__PYODIDE__.folder + name, signal, count);
    if (file.size === size) return [name, file];

    // A school's filter may answer with a page of its own, which must not be kept for offline use.
    await globalThis.caches?.delete("parlour-python");
    throw new Error(`${name} has the wrong size`);
  }

  try {
    onprogress(0);
    python = { files: Object.fromEntries(await Promise.all(sizes.map(entry))), runner };
    return python;
  } catch (cause) {
    throw new Error("Python could not be fetched; check your connection, and try again", { cause });
  }
}
