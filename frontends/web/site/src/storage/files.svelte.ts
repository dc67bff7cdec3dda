// The data folder. Each file is one item of localStorage, which every tab shares, and which answers
// at once, as the games need. Nothing is cached, so a tab always sees what another has written.
//
// An item's key is `parlour/` and the file's key. Its value is the time of writing in milliseconds,
// a colon, and one character for each byte.

import { SvelteMap } from "svelte/reactivity";

import type { Files } from "$generated/engine";

import { Claims } from "./claims";

const PREFIX = "parlour/";

type Trouble = "full" | "forbidden";

/** A file that the browser refused to store. */
interface Held {
  value: string;
  trouble: Trouble;
  /** What storage had under its key when it was first refused. */
  stored: string | null;
}

function storage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

function stored(key: string): string | null {
  return storage()?.getItem(PREFIX + key) ?? null;
}

class BrowserFiles extends Claims implements Files {
  readonly #held = new SvelteMap<string, Held>();
  #lastWritten = 0;

  /** Why some files are only in memory, if any are. */
  get trouble(): Trouble | null {
    const [first] = this.#held.values();
    return first?.trouble ?? null;
  }

  keys(): string[] {
    const own = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
    const keys = own.map((key) => key.slice(PREFIX.length));
    return [...keys.filter((key) => !this.#held.has(key)), ...this.#held.keys()];
  }

  modified(key: string): number {
    return parseInt(this.#value(key) ?? "") || 0;
  }

  read(key: string): Uint8Array<ArrayBuffer> | undefined {
    const value = this.#value(key);
    if (value === null) return undefined;

    const start = value.indexOf(":") + 1;
    const bytes = new Uint8Array(value.length - start);
    for (let place = 0; place < bytes.length; place++) {
      bytes[place] = value.charCodeAt(start + place);
    }
    return bytes;
  }

  write(key: string, bytes: Uint8Array): void {
    // No two files get the same time, so that the latest is always known.
    this.#lastWritten = Math.max(Date.now(), this.#lastWritten + 1);
    let value = `${this.#lastWritten}:`;
    for (let start = 0; start < bytes.length; start += 8192) {
      value += String.fromCharCode(...bytes.subarray(start, start + 8192));
    }
    this.#store(key, value);
  }

  remove(key: string): void {
    this.#held.delete(key);
    storage()?.removeItem(PREFIX + key);

    // There may be room now.
    for (const [key, { value }] of [...this.#held]) this.#store(key, value);
  }

  #value(key: string): string | null {
    return this.#held.get(key)?.value ?? stored(key);
  }

  #store(key: string, value: string): void {
    const [before, held] = [stored(key), this.#held.get(key)];
    try {
      // Another tab has written the file while this one held its own version, so both are kept.
      if (held && before !== null && before !== held.stored) {
        localStorage.setItem(`${PREFIX}${key}.original-${parseInt(before)}`, before);
      }
      localStorage.setItem(PREFIX + key, value);
      this.#held.delete(key);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const trouble = isFull ? "full" : "forbidden";
      this.#held.set(key, { value, trouble, stored: held ? held.stored : before });
    }
  }
}

export const files = new BrowserFiles();
