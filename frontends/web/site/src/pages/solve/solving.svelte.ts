// One maze file on the page: the player's choices, and what the worker has made of them.

import { onDestroy } from "svelte";

import type { Options, Point, SolveDownload, SolveView } from "$generated/solver";
import { type Preview, Solver } from "$src/engine/solver";
import { go, showOptions } from "$src/shell/address.svelte";
import { report, sentence } from "$src/shell/notices.svelte";
import { keepFile } from "$src/storage/keptFiles";
import { download } from "$src/storage/transfer";

export type End = "start" | "goal";

/** An option that is undefined is taken away. */
export type Changes = Record<string, string | undefined>;

export class Solving {
  readonly file: File;
  /** The options that `view` answers. */
  options = $state.raw<Options>({});
  view = $state.raw<SolveView>();
  preview = $state.raw<Preview>();
  /** What the worker is doing, if anything. */
  task = $state<string>();
  /** Why the worker has stopped, if it has. */
  problem = $state<string>();

  #solver: Solver | undefined;
  /** The options of the latest request, which may not have been answered yet. */
  #wanted: Options;
  #tasks = 0;

  constructor(file: File, options: Options) {
    this.file = file;
    this.#wanted = options;
    void this.choose({});
    onDestroy(() => this.stop());
  }

  /** Changes some options, and solves the maze again. */
  async choose(changes: Changes): Promise<void> {
    const entries = Object.entries({ ...this.#wanted, ...changes });
    const options = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    this.#wanted = options as Options;

    await this.#work("Solving…", async (solver) => {
      try {
        this.view = await solver.call("solve", options as Options);
        this.options = options as Options;
      } catch (error) {
        if (solver.hasEnded) throw error;
        // An option made no sense. The last good ones are kept, or else just the file.
        report(error);
        this.#wanted = this.view ? this.options : { file: options.file ?? "" };
        this.view = await solver.call("solve", this.#wanted);
        this.options = this.#wanted;
      }
      showOptions(this.options);
    });
  }

  /** Moves an end to the open tile that is nearest to `place`. */
  async touch(end: End, place: Point): Promise<void> {
    const tile = await this.#work("Solving…", (solver) => solver.call("tileNear", place));
    if (tile) await this.choose({ [end]: tile });
  }

  async download(kind: SolveDownload): Promise<void> {
    const file = await this.#work("Drawing…", (solver) => solver.call("download", kind));
    if (file) download(file.name, file);
  }

  /** Opens the maze on another `page`, with the ends that it has here. */
  async take(page: string): Promise<void> {
    const text = await this.#work("Opening…", (solver) => solver.call("mazeToWalk"));
    if (text) go(page, { file: await keepFile(new File([text], this.file.name)) });
  }

  stop(): void {
    this.#solver?.end();
  }

  async #work<Result>(
    task: string,
    work: (solver: Solver) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (!this.#solver || this.#solver.hasEnded) {
      this.#solver = new Solver(this.file, (preview) => (this.preview = preview));
    }
    const solver = this.#solver;
    [this.task, this.problem] = [task, undefined];
    this.#tasks++;

    try {
      return await work(solver);
    } catch (error) {
      if (solver.hasEnded) [this.view, this.problem] = [undefined, sentence(error)];
      else report(error);
      return undefined;
    } finally {
      if (--this.#tasks === 0) this.task = undefined;
    }
  }
}
