// The code in the editor: the player's own, which is saved at every change, or that of a link.

import { onDestroy } from "svelte";
import { on } from "svelte/events";

import { BotStore, type BotTask } from "$generated/engine";
import { report, tell } from "$src/shell/notices.svelte";

export class Draft {
  readonly store: BotStore;
  #own: string;
  #linked: string | null;
  /** What has just replaced the code, and the code as it was. The next edit forgets it. */
  #replaced = $state.raw<{ note: string; before: string } | null>(null);

  /** `linkWord` is the option `code` of the address. */
  constructor(task: BotTask, linkWord?: string) {
    this.#linked = $state(linkWord === undefined ? null : BotStore.fromLink(linkWord));
    this.store = new BotStore(task.options);
    this.#own = $state(attempt(() => this.store.open()) ?? task.starter.main.text);

    // Every change here is already saved, so another tab's code can take its place.
    const stopListening = on(window, "storage", () => {
      if (!this.store.hasChanged()) return;
      this.#own = attempt(() => this.store.open()) ?? this.#own;
      this.#replaced = null;
    });
    onDestroy(() => {
      stopListening();
      this.store.free();
    });
  }

  get text(): string {
    return this.#linked ?? this.#own;
  }

  get isFromLink(): boolean {
    return this.#linked !== null;
  }

  get replacementNote(): string | undefined {
    return this.#replaced?.note;
  }

  edit(text: string): void {
    this.#own = text;
    this.#replaced = null;
    if (attempt(() => this.store.save(text))) {
      tell("This bot had been changed elsewhere. That code is now among its earlier versions.");
    }
  }

  /** Puts `text` in place of the player's own code, which becomes an earlier version. */
  replace(text: string, note: string): void {
    const before = this.#own;
    this.closeLink();
    if (text === before) return;

    attempt(() => this.store.keep(before));
    this.edit(text);
    this.#replaced = { note, before };
  }

  undoReplacement(): void {
    if (this.#replaced) this.edit(this.#replaced.before);
  }

  closeLink(): void {
    this.#linked = null;
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    report(error);
    return undefined;
  }
}
