// A worker's side of a `Caller`.

export type Calls = Record<string, (argument: never) => unknown>;
export type Reply<News> =
  { result: unknown } | { error: string; isFatal: boolean } | { news: News };

/** Answers each call in turn. If the WebAssembly stops, the caller is told `whyStopped`. */
export function answer(calls: Calls, whyStopped: string): void {
  onmessage = async ({ data: [name, argument] }: MessageEvent<[string, never]>) => {
    try {
      postMessage({ result: await calls[name]?.(argument) } satisfies Reply<never>);
    } catch (error) {
      // WebAssembly stops in this way when it cannot get more memory.
      const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
      const message = isFatal ? whyStopped : (error as Error).message;
      postMessage({ error: message, isFatal } satisfies Reply<never>);
    }
  };
}

/** Tells the caller something before its call is answered. */
export function sendNews(news: unknown, transfer: Transferable[] = []): void {
  postMessage({ news } satisfies Reply<unknown>, { transfer });
}
