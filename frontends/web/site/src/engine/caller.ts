// Calls the functions of a worker, one at a time, so that the page never waits for them.

import type { Calls, Reply } from "./answer";

type Result<Call extends Calls[string]> = Awaited<ReturnType<Call>>;

export class Caller<Offered extends Calls, News = never> {
  readonly #worker: Worker;
  readonly #name: string;
  /** The call that the worker has, and the promise of the last call that waits for it. */
  #current: { resolve: (result: never) => void; reject: (error: Error) => void } | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #whyEnded: Error | undefined;

  /** Messages call the worker by its `name`, such as "the solver". */
  constructor(worker: Worker, name: string, onnews: (news: News) => void) {
    [this.#worker, this.#name] = [worker, name];
    worker.onmessage = ({ data }: MessageEvent<Reply<News>>) => {
      if ("news" in data) onnews(data.news);
      else if ("result" in data) this.#current?.resolve(data.result as never);
      else if (data.isFatal) this.end(new Error(data.error));
      else this.#current?.reject(new Error(data.error));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(`${name} could not run. Check your connection, and try again`));
    };
  }

  /** Whether it can answer no more calls. */
  get hasEnded(): boolean {
    return this.#whyEnded !== undefined;
  }

  call<Name extends keyof Offered>(
    name: Name,
    ...[argument]: Parameters<Offered[Name]>
  ): Promise<Result<Offered[Name]>> {
    return this.#queue(() => this.#send(name, argument));
  }

  /** Makes a call without which no later one can work. If it fails, the worker ends. */
  protected begin<Name extends keyof Offered>(
    name: Name,
    ...[argument]: Parameters<Offered[Name]>
  ): void {
    this.#queue(() => this.#send(name, argument).catch((error) => this.end(error)));
  }

  /** Stops any work at once, and frees its memory. Every call then fails with `why`. */
  end(why = new Error(`you stopped ${this.#name}`)): void {
    this.#whyEnded ??= why;
    this.#worker.terminate();
    this.#current?.reject(this.#whyEnded);
  }

  #queue<Answer>(send: () => Promise<Answer>): Promise<Answer> {
    const result = this.#last.then(send);
    this.#last = result.catch(() => {});
    return result;
  }

  #send<Answer>(name: keyof Offered, argument: unknown): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#whyEnded) return reject(this.#whyEnded);
      this.#current = { resolve, reject };
      this.#worker.postMessage([name, argument]);
    });
  }
}
