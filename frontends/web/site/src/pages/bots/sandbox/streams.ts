// A bot's standard input, output and error, which lead to the judge in the same worker.

import type { BotHost } from "$generated/engine";

const now = performance.now.bind(performance);

/** Passing this many arguments takes as much of the stack as the judge could need. */
const STACK_PROBE = new Array(8192).fill(0);

export class Streams {
  readonly #host: BotHost;
  #unread: Uint8Array = new Uint8Array();
  /** When the bot was last given control. */
  #resumed = now();

  constructor(host: BotHost) {
    this.#host = host;
  }

  /** Fills the start of `buffer`, and returns how much. That is 0 once the input has ended. */
  read(buffer: Uint8Array): number {
    if (this.#unread.length === 0) this.#unread = this.#callHost((host) => host.read());

    const part = this.#unread.subarray(0, buffer.length);
    this.#unread = this.#unread.subarray(part.length);
    buffer.set(part);
    return part.length;
  }

  /** Fails as a closed pipe does once the judge has stopped listening, which ends most bots. */
  write(stream: "output" | "errors", bytes: Uint8Array): number {
    const start = now();
    const isHeard = this.#callHost((host) => host.write(bytes, stream === "errors"));
    // Printing is on the bot's own clock, or an endless print would long outlast its time limit.
    if (stream === "errors") this.#resumed = start;

    if (!isHeard) throw Object.assign(new Error("EPIPE: broken pipe"), { code: "EPIPE" });
    return bytes.length;
  }

  /** Ends the bot's game. `complaint` is added to its standard error first. */
  exit(status: number, complaint = ""): void {
    this.#callHost((host) => {
      host.write(new TextEncoder().encode(complaint), true);
      host.exit(status);
    });
  }

  /** Only the time between these calls counts against the bot. */
  #callHost<Result>(call: (host: BotHost) => Result): Result {
    const time = now() - this.#resumed;
    // In an endless recursion, the stack must overflow here and not in the middle of the judge.
    Reflect.apply(Boolean, undefined, STACK_PROBE);

    this.#host.addTime(time);
    const result = call(this.#host);
    this.#resumed = now();
    return result;
  }
}
