// Talks to the worker that reads and solves a maze file, so that the page never waits for it.

import type { Calls, Preview, Reply } from "./solver.worker";

export type { Preview };

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

export class Solver {
  readonly #worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  /** The call that the worker has, and the promise of the last call that waits for it. */
  #current: { resolve: (result: never) => void; reject: (error: Error) => void } | undefined;
  #last: Promise<unknown>;
  #whyEnded: Error | undefined;

  constructor(file: File, onpreview: (preview: Preview) => void = ({ bitmap }) => bitmap.close()) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("bitmap" in data) onpreview(data);
      else if ("result" in data) this.#current?.resolve(data.result as never);
      else if (data.isFatal) this.end(new Error(data.error));
      else this.#current?.reject(new Error(data.error));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error("the solver could not run. Check your connection, and try again"));
    };
    this.#last = this.#send("open", file).catch((error) => this.end(error));
  }

  /** Whether it can answer no more calls. */
  get hasEnded(): boolean {
    return this.#whyEnded !== undefined;
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...[argument]: Parameters<Calls[Name]>
  ): Promise<Result<Name>> {
    const result = this.#last.then(() => this.#send<Result<Name>>(name, argument));
    this.#last = result.catch(() => {});
    return result;
  }

  /** Stops any work at once, and frees its memory. Every call then fails with `why`. */
  end(why = new Error("you stopped the solver")): void {
    this.#whyEnded ??= why;
    this.#worker.terminate();
    this.#current?.reject(this.#whyEnded);
  }

  #send<Answer>(name: keyof Calls, argument: unknown): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#whyEnded) return reject(this.#whyEnded);
      this.#current = { resolve, reject };
      this.#worker.postMessage([name, argument]);
    });
  }
}
