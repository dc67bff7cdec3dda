// The booklet that is being designed, and the page of it that is shown.

import type { Options, PrintChoices, PrintPage } from "$generated/print";
import { Printer } from "$src/engine/printer";
import { showOptions } from "$src/shell/address.svelte";
import { sentence } from "$src/shell/notices.svelte";

import { bookletOf, changed, type Changes, firstMazePage } from "./options";

export class Proof {
  options = $state.raw<Options>({});
  choices = $state.raw<PrintChoices>();
  /** The last page that could be made. It stays while the options are wrong. */
  page = $state.raw<PrintPage>();
  problem = $state("");
  isBusy = $state(false);

  #printer = new Printer();
  #wantedPage: number;
  #isStale = false;

  constructor(address: Options) {
    this.options = bookletOf(address);
    this.#wantedPage = Number(address.page) || firstMazePage(this.options);
    this.#refresh();
  }

  /** Changes some options, and turns to a page that shows the change. */
  choose(changes: Changes): void {
    const wasOnCover = this.#wantedPage < firstMazePage(this.options);
    this.options = changed(this.options, changes);

    if ("title" in changes) this.#wantedPage = 1;
    else if (wasOnCover && !("paper" in changes)) this.#wantedPage = firstMazePage(this.options);
    this.#refresh();
  }

  turnTo(page: number): void {
    this.#wantedPage = page;
    this.#refresh();
  }

  /** Turns from the page that was last asked for, which may not be shown yet. */
  turnBy(pages: number): void {
    this.turnTo(Math.max(1, Math.min(this.#wantedPage + pages, this.page?.pageCount ?? 1)));
  }

  png(): Promise<Uint8Array> {
    return this.#printer.call("png", this.#wantedPage);
  }

  close(): void {
    this.#isStale = false;
    this.#printer.end();
  }

  /** Changes that come while a page is being made are all answered by one more. */
  async #refresh(): Promise<void> {
    this.#showAddress();
    this.#isStale = true;
    if (this.isBusy) return;

    this.isBusy = true;
    while (this.#isStale) {
      this.#isStale = false;
      try {
        await this.#makePage();
        this.problem = "";
      } catch (error) {
        this.problem = sentence(error);
      }
    }
    this.isBusy = false;
  }

  async #makePage(): Promise<void> {
    if (this.#printer.hasEnded) this.#printer = new Printer();
    this.choices ??= await this.#printer.call("choices");
    await this.#printer.open(this.options);
    this.page = await this.#printer.call("page", this.#wantedPage);
    if (!this.#isStale) this.#wantedPage = this.page.number;
    this.#showAddress();
  }

  #showAddress(): void {
    showOptions({ ...this.options, page: String(this.#wantedPage) });
  }
}
