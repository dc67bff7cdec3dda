// Runs and grades the player's bot, one game at a time, and holds the results.

import { onDestroy } from "svelte";

import {
  botFiles,
  type BotGrades,
  BotGrading,
  BotRun,
  type BotTask,
  BotViewer,
  type Options,
} from "$generated/engine";
import { Running } from "$src/engine/running.svelte";
import { report } from "$src/shell/notices.svelte";

import { Rivals } from "./rivals";
import { type Loading, Sandbox } from "./sandbox/sandbox";

/** Grades that are kept across a reload, and the code that earned them. */
export interface Graded {
  code: string;
  snapshot: string;
}

type Activity = "running" | "grading";

export class Bench {
  readonly viewer: Running<BotViewer>;
  activity = $state<Activity | null>(null);
  loading = $state.raw<Loading | null>(null);
  grades: BotGrades;
  /** The code that the grades belong to, and the code whose game is being shown. */
  gradedCode: string | null;
  shownCode = $state<string | null>(null);

  readonly #options: Options;
  readonly #grading: BotGrading;
  readonly #sandbox: Sandbox;
  readonly #rivals: Rivals;
  #current = new AbortController();

  constructor(task: BotTask, viewerOptions: Options, graded?: Graded) {
    this.#options = task.options;
    this.viewer = new Running(new BotViewer(viewerOptions));
    this.#grading = new BotGrading(task.options, graded?.snapshot);
    this.grades = $state.raw(this.#grading.view());
    this.gradedCode = $state(graded?.code ?? null);

    this.#sandbox = new Sandbox(task.language, (loading) => (this.loading = loading));
    this.#rivals = new Rivals((outcome) => {
      this.#grading.addRivalGame(outcome);
      this.#showGrades();
    });
    this.#showGrades();

    onDestroy(() => {
      this.#current.abort();
      this.#sandbox.close();
      this.#rivals.close();
      // The component's other clean-ups may still ask for a snapshot.
      queueMicrotask(() => this.#grading.free());
    });
  }

  graded(): Graded | undefined {
    if (this.gradedCode === null) return undefined;
    return { code: this.gradedCode, snapshot: this.#grading.snapshot() };
  }

  /** Plays the seed that is being shown. */
  run(code: string): void {
    const { seed } = this.viewer.view.status;
    this.#begin("running", (signal) => {
      this.#showStart(seed);
      return this.#play(code, seed, signal, {
        onstart: (run) => {
          this.viewer.act((viewer) => viewer.showRun(run));
          this.shownCode = code;
        },
      });
    });
  }

  grade(code: string): void {
    this.stop();
    this.#grading.restart();
    this.gradedCode = code;
    this.resumeGrading();
  }

  resumeGrading(): void {
    const [grading, code] = [this.#grading, this.gradedCode ?? ""];
    grading.resume();
    this.#begin("grading", async (signal) => {
      this.#showGrades();
      for (let seed; !signal.aborted && (seed = grading.nextSeed());) {
        await this.#play(code, seed, signal, { onend: (run) => grading.add(run) });
        signal.throwIfAborted();
        this.#showGrades();
      }
    });
  }

  /** Shows `code` playing the seed `change` places after `seed`. With null it shows only the board. */
  show(code: string | null, seed: string, change = 0): void {
    if (this.activity === "running") this.stop();
    if (!this.#showStart(seed, change) || code === null) return;

    const wasKept =
      code === this.gradedCode && this.viewer.act((viewer) => viewer.showGraded(this.#grading));
    if (wasKept) this.shownCode = code;
    else this.run(code);
  }

  stop(): void {
    if (this.activity === "running") this.#showStart(this.viewer.view.status.seed);
    this.#current.abort();
    this.activity = null;
  }

  #begin(activity: Activity, work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    this.activity = activity;

    work(signal).then(
      () => signal.aborted || (this.activity = null),
      (error) => {
        if (signal.aborted) return;
        this.stop();
        report(error);
      },
    );
  }

  async #play(
    code: string,
    seed: string,
    signal: AbortSignal,
    { onstart, onend }: Partial<Record<"onstart" | "onend", (run: BotRun) => void>>,
  ): Promise<void> {
    const options = this.#options;
    const job = { options, seed, files: botFiles(options, code) };
    const run = new BotRun(options, seed);
    try {
      await this.#sandbox.play(job, run, signal, () => onstart?.(run));
      if (!signal.aborted) onend?.(run);
    } finally {
      run.free();
    }
  }

  /** Returns whether `seed` was a good one. */
  #showStart(seed: string, change = 0): boolean {
    const wasShown = this.viewer.act((viewer) => {
      viewer.showStart(seed, change);
      return true;
    });
    if (wasShown) this.shownCode = null;
    return wasShown ?? false;
  }

  #showGrades(): void {
    const grades = (this.grades = this.#grading.view());
    const isWanted = this.activity === "grading" || !grades.haveRivalsCaughtUp;
    const game = isWanted && this.#grading.nextRivalGame();
    if (game) this.#rivals.offer(game);
  }
}
